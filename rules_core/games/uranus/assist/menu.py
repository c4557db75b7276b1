"""The options that are open beside the round's own press."""

from collections.abc import Iterator
from functools import partial

from rules_core.engine import Option
from rules_core.games.uranus.assist import entries
from rules_core.games.uranus.assist.entries import Entry
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.assist.view import conversions_at_a_glance, counters_at_a_glance
from rules_core.games.uranus.board import SLOTS
from rules_core.games.uranus.civilization import (
    FORTIFIED_HEARTS,
    FULL_ANTITOXIN,
    HEARTS,
    MOST_PIPS,
    TYPE_STEPS,
    Conversion,
    advances,
    can_repair,
    knows_how,
)
from rules_core.games.uranus.goods import Resource, affords, spelled
from rules_core.games.uranus.spending import advance_option, conversion_option
from rules_core.games.uranus.table_options import goal

_UP_OR_DOWN = (1, -1)
_POINT_STEPS = (1, 2, 3, 4, -1)


def menu(pad: Notepad) -> Iterator[Option[Entry]]:
    if pad.moment is Moment.TURN:
        yield from _conversions(pad)
        yield from _advances(pad)
    for seat in pad.round.order_from(pad.round.active):
        yield from _hit_and_repair(pad, seat)
        yield from _adjustments(pad, seat)
        yield from _more(pad, seat)
    yield from _rolls(pad)


def _rolls(pad: Notepad) -> Iterator[Option[Entry]]:
    group = ("Roll",)
    yield Option("roll:d6", "One die", partial(entries.roll_pips, 1), group)
    yield Option("roll:2d6", "Two dice", partial(entries.roll_pips, 2), group)
    yield Option("roll:letter", "Letter", entries.roll_letter, group)
    yield Option("roll:colour", "Colour", entries.roll_colour, group)
    yield Option("roll:comets", "Comets", entries.roll_comets, group)
    yield Option("roll:satellite", "Satellite", entries.roll_satellite, group)
    to = "off" if pad.rare_resources else "on"
    label, switch = f"Turn rare resources {to}", entries.switch_rare_resources
    why = "Whether each round's end rolls for rare resources"
    yield Option("rare-resources", label, switch, group, why=why, short=f"Rares {to}")


def _conversions(pad: Notepad) -> Iterator[Option[Entry]]:
    civ, pack = pad.civs[pad.round.active], pad.setup.pack
    lines = [
        line
        for line in Conversion
        if knows_how(civ, line, antitoxin=civ.antitoxin) and affords(civ.stock, line.price(pack))
    ]
    if lines and pad.section_four is None:
        for pips in range(MOST_PIPS + 1):
            yield Option(
                f"section-4:{pips}",
                f"A {pips} in section 4" if pips else "No die in section 4",
                partial(entries.set_section_four, pips),
                ("Convert",),
                why="The die in production section 4 adds its pips in conversions",
                stay=True,
                short=f"Sect. 4: {pips or 'none'}",
            )
    elif pad.conversions_left:
        preview = partial(conversions_at_a_glance, pad)
        for line in lines:
            yield conversion_option(line, line.price(pack), partial(entries.convert, line), preview)


def _advances(pad: Notepad) -> Iterator[Option[Entry]]:
    seat, pack = pad.round.active, pad.setup.pack
    preview = partial(counters_at_a_glance, pad, seat)
    for track in advances(pad.civs[seat], pack):
        yield advance_option(track, pack, partial(entries.advance, track), preview)


def _hit_and_repair(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    if pad.civs[seat].hearts:
        yield Option(f"hit:{seat}", "Hit", partial(entries.hit, seat), seat=seat)
    if can_repair(pad.civs[seat], pad.most_hearts[seat], pad.setup.pack):
        # The price is in the label, since a note would crowd the counters off a small screen.
        label = f"Repair, for {spelled(pad.setup.pack.repair)}"
        yield Option(
            f"repair:{seat}", label, partial(entries.mend, seat), seat=seat, short="Repair"
        )


def _adjustments(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    civ, preview = pad.civs[seat], partial(counters_at_a_glance, pad, seat)

    def stepper(counter: str, label: str, by: int, entry: Entry) -> Option[Entry]:
        id, group = f"{counter}{by:+}:{seat}", ("Adjust", label)
        return Option(id, f"{label} {by:+}", entry, group, seat, stay=True, preview=preview)

    for resource in Resource:
        amount = civ.stock[resource]
        for by in _UP_OR_DOWN if amount else (1,):
            entry = partial(entries.set_resource, seat, resource, amount + by)
            yield stepper(resource, resource.capitalize(), by, entry)
    for track, label, steps, least, most in (
        ("hearts", "Hearts", _UP_OR_DOWN, 0, pad.most_hearts[seat]),
        ("antitoxin", "Antitoxin", _UP_OR_DOWN, 1, FULL_ANTITOXIN),
        ("step", "Civilization", _UP_OR_DOWN, 0, TYPE_STEPS[-1]),
        ("points", "Points", _POINT_STEPS, 0, goal(pad.setup) + max(_POINT_STEPS)),
    ):
        for by in steps:
            if least <= (value := getattr(civ, track) + by) <= most:
                yield stepper(track, label, by, partial(entries.set_track, seat, track, value))


def _more(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    pips = range(1, MOST_PIPS + 1)
    for track, label, values in (
        ("slot", "Uranus slot", (*SLOTS, 0)),
        ("black", "Black die", pips),
        ("purple", "Purple die", pips),
    ):
        for value in values:
            entry = partial(entries.set_track, seat, track, value)
            yield Option(
                f"{track}={value}:{seat}", str(value or "In space"), entry, ("More", label), seat
            )
    most = HEARTS if pad.most_hearts[seat] > HEARTS else FORTIFIED_HEARTS
    fortify = partial(entries.set_most_hearts, seat, most)
    id, label, short = f"most-hearts={most}:{seat}", f"Room for {most} hearts", f"{most} hearts max"
    yield Option(id, label, fortify, ("More",), seat, short=short)
    yield Option(f"destroyed:{seat}", "Destroyed", partial(entries.destroy, seat), ("More",), seat)
