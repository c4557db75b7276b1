"""The options that are open beside the round's own press."""

from collections.abc import Iterator
from functools import partial

from rules_core.engine import Option
from rules_core.games.uranus.assist import entries
from rules_core.games.uranus.assist.entries import Entry
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.assist.view import counters_at_a_glance
from rules_core.games.uranus.board import SLOTS
from rules_core.games.uranus.civilization import (
    ADVANCE_ABOUT,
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
from rules_core.games.uranus.table_options import goal

_UP_OR_DOWN = (1, -1)
_POINT_STEPS = (1, 2, 3, 4, -1)

_ROLLS: list[Option[Entry]] = [
    Option(f"roll:{id}", label, entry, ("Roll",))
    for id, label, entry in (
        ("d6", "D6", partial(entries.roll_pips, 1)),
        ("2d6", "2 D6", partial(entries.roll_pips, 2)),
        ("letter", "Letter", partial(entries.roll_letter)),
        ("colour", "Colour", partial(entries.roll_colour)),
        ("comets", "Comets", partial(entries.roll_comets)),
        ("satellite", "Satellite", partial(entries.roll_satellite)),
    )
]


def menu(pad: Notepad) -> Iterator[Option[Entry]]:
    if pad.moment is Moment.TURN:
        yield from _conversions(pad)
        yield from _advances(pad)
    for seat in pad.round.order_from(pad.round.active):
        yield from _hit_and_repair(pad, seat)
        yield from _adjustments(pad, seat)
        yield from _more(pad, seat)
    yield from _ROLLS
    label = f"Rares {'off' if pad.rare_resources else 'on'}"
    why = "Whether each round's end rolls for rare resources"
    yield Option("rare-resources", label, entries.switch_rare_resources, ("Roll",), why=why)


def _conversions(pad: Notepad) -> Iterator[Option[Entry]]:
    civ, pack, group = pad.civs[pad.round.active], pad.setup.pack, ("Convert",)
    lines = [
        line
        for line in Conversion
        if knows_how(civ, line, antitoxin=civ.antitoxin) and affords(civ.stock, line.price(pack))
    ]
    if lines and pad.section_four is None:
        for pips in range(MOST_PIPS + 1):
            label = f"Sect. 4: {pips or 'none'}"
            entry = partial(entries.set_section_four, pips)
            why = "The die in production section 4 adds its pips in conversions"
            yield Option(f"section-4:{pips}", label, entry, group, why=why, stay=True)
    elif pad.conversions_left:
        for line in lines:
            yield Option(
                f"convert:{line}",
                line.capitalize(),
                partial(entries.convert, line),
                group,
                why=f"It takes {spelled(line.price(pack))}",
                stay=True,
                preview=partial(counters_at_a_glance, pad, pad.round.active),
            )


def _advances(pad: Notepad) -> Iterator[Option[Entry]]:
    seat, pack = pad.round.active, pad.setup.pack
    for track in advances(pad.civs[seat], pack):
        yield Option(
            f"advance:{track}",
            f"{track.capitalize()} +1",
            partial(entries.advance, track),
            ("Advance",),
            why=f"{spelled(track.price(pack))} for {ADVANCE_ABOUT[track]}",
            stay=True,
            preview=partial(counters_at_a_glance, pad, seat),
        )


def _hit_and_repair(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    if pad.civs[seat].hearts:
        yield Option(f"hit:{seat}", "Hit", partial(entries.hit, seat), seat=seat)
    if can_repair(pad.civs[seat], pad.most_hearts[seat], pad.setup.pack):
        yield Option(f"repair:{seat}", "Repair", partial(entries.mend, seat), seat=seat)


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
        ("step", "Civ step", _UP_OR_DOWN, 0, TYPE_STEPS[-1]),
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
                f"{track}={value}:{seat}", str(value or "Off"), entry, ("More", label), seat
            )
    most = HEARTS if pad.most_hearts[seat] > HEARTS else FORTIFIED_HEARTS
    fortify = partial(entries.set_most_hearts, seat, most)
    yield Option(f"most-hearts={most}:{seat}", f"{most} hearts max", fortify, ("More",), seat)
    yield Option(f"destroyed:{seat}", "Destroyed", partial(entries.destroy, seat), ("More",), seat)
