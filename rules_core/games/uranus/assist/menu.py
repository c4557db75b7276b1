"""The options that are open beside the round's own press. One that is shut keeps its place."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import Flow, Number, Option
from rules_core.games.uranus.assist import entries
from rules_core.games.uranus.assist.entries import TRACKS, Entry
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.assist.view import (
    advances_at_a_glance,
    conversions_at_a_glance,
    counters_at_a_glance,
)
from rules_core.games.uranus.board import SLOTS
from rules_core.games.uranus.civilization import (
    FORTIFIED_HEARTS,
    FULL_ANTITOXIN,
    HEARTS,
    MOST_PIPS,
    TYPE_STEPS,
    Advance,
    Conversion,
    bar_to,
    bar_to_advancing,
    bar_to_repair,
)
from rules_core.games.uranus.counters import MOST_OFFERED
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.ending import most_points
from rules_core.games.uranus.goods import Resource, as_counters, lack_of
from rules_core.games.uranus.spending import (
    LAST_KNOWLEDGE,
    advance_option,
    conversion_option,
    stops_fusion,
)
from rules_core.games.uranus.table_options import COUNTERS, varies

_POINT_GAINS = (1, 2, 3, 4)
_Writer: TypeAlias = Callable[[int, Notepad], Flow[None]]


def menu(pad: Notepad) -> Iterator[Option[Entry]]:
    """Gain and Spend come first, since nearly every turn needs them."""
    for seat in pad.round.order_from(pad.in_focus):
        yield from _gains_and_spending(pad, seat)
        if varies(pad.setup, COUNTERS):
            yield from _numbers(pad, seat)
        yield from _hit_and_repair(pad, seat)
        if pad.moment is Moment.TURN and seat == pad.round.active:
            for option in (*_conversions(pad), *_advances(pad)):
                yield replace(option, only_for=seat)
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
    detail = "Rare resources appear once a ship has reached orbit G"
    yield Option("rare-resources", label, switch, group, short=f"Rares {to}", detail=detail)


def _conversions(pad: Notepad) -> Iterator[Option[Entry]]:
    civ, pack = pad.civs[pad.round.active], pad.setup.pack
    bars = {
        line: bar_to(civ, line, antitoxin=civ.antitoxin) or lack_of(civ.stock, line.price(pack))
        for line in Conversion
    }
    if pad.section_four is None and not all(bars.values()):
        yield from _section_four()
        return
    preview = partial(conversions_at_a_glance, pad)
    for line, bar in bars.items():
        why_not = bar if pad.conversions_left else "No conversions left"
        entry = partial(entries.convert, line)
        yield conversion_option(line, pack, line.price(pack), entry, preview, why_not)


def _section_four() -> Iterator[Option[Entry]]:
    for pips in range(MOST_PIPS + 1):
        yield Option(
            f"section-4:{pips}",
            f"A {pips} in section 4" if pips else "No die in section 4",
            partial(entries.set_section_four, pips),
            ("Convert",),
            why="The die in production section 4 adds its pips in conversions",
            stay=True,
            preview=list,
            detail="Which die did you put there?",
        )


def _advances(pad: Notepad) -> Iterator[Option[Entry]]:
    civ, pack = pad.civs[pad.round.active], pad.setup.pack
    preview = partial(advances_at_a_glance, pad)
    for track in Advance:
        entry, bar = partial(entries.advance, track), bar_to_advancing(civ, track, pack)
        option = advance_option(track, pack, entry, preview, bar)
        gifts = pack.advances.gifts[civ.step : civ.step + (track is Advance.CIV)]
        is_risky = stops_fusion(civ, civ.antitoxin, track.price(pack), gifts)
        yield replace(option, detail=LAST_KNOWLEDGE) if is_risky else option


def _hit_and_repair(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    civ, pack, preview = pad.civs[seat], pad.setup.pack, partial(counters_at_a_glance, pad, seat)
    yield Option(
        f"hit:{seat}",
        "Hit",
        partial(entries.hit, seat),
        seat=seat,
        stay=True,
        preview=preview,
        detail="Lose 1 heart",
        unavailable="" if civ.hearts else "No hearts left",
    )
    yield Option(
        f"repair:{seat}",
        "Repair",
        partial(entries.mend, seat),
        seat=seat,
        stay=True,
        preview=preview,
        cost=as_counters(pack.repair),
        unavailable=bar_to_repair(civ, pad.most_hearts[seat], pack),
    )


def _gains_and_spending(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    for resource in Resource:
        yield _resource_step(pad, seat, resource, 1, "Gain")
    for by in _POINT_GAINS:
        yield _track_step(pad, seat, "points", by, "Gain", "Points")
    yield _track_step(pad, seat, "antitoxin", 1, "Gain")
    for resource in Resource:
        yield _resource_step(pad, seat, resource, -1, "Spend")
    yield _track_step(pad, seat, "points", -1, "Spend")
    yield _track_step(pad, seat, "antitoxin", -1, "Spend")


def _span(pad: Notepad, seat: int, track: str) -> tuple[int, int]:
    """The least and the most of a track that can be stepped."""
    return {
        "hearts": (0, pad.most_hearts[seat]),
        "antitoxin": (1, FULL_ANTITOXIN),
        "step": (0, TYPE_STEPS[-1]),
        "points": (0, most_points(pad.setup) + max(_POINT_GAINS)),
    }[track]


def _resource_step(pad: Notepad, seat: int, kind: Resource, by: int, group: str) -> Option[Entry]:
    amount = pad.civs[seat].stock[kind] + by
    return Option(
        f"{kind}{by:+}:{seat}",
        f"{kind.capitalize()} {by:+}",
        partial(entries.set_resource, seat, kind, amount),
        (group,),
        seat,
        stay=True,
        preview=partial(counters_at_a_glance, pad, seat),
        unavailable=f"No {kind} left" if amount < 0 else "",
    )


def _track_step(pad: Notepad, seat: int, track: str, by: int, *group: str) -> Option[Entry]:
    value, (least, most) = getattr(pad.civs[seat], track) + by, _span(pad, seat, track)
    return Option(
        f"{track}{by:+}:{seat}",
        f"{TRACKS[track].capitalize()} {by:+}",
        partial(entries.set_track, seat, track, value),
        group,
        seat,
        stay=True,
        preview=partial(counters_at_a_glance, pad, seat),
        unavailable="" if least <= value <= most else _limit(track, by, least, most),
    )


def _limit(track: str, by: int, least: int, most: int) -> str:
    if by > 0:
        return f"{most} is the most"
    return f"{least} is the least" if least else f"No {TRACKS[track]} left"


def _numbers(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    civ, preview = pad.civs[seat], partial(counters_at_a_glance, pad, seat)

    def setter(
        id: str, label: str, now: int, span: tuple[int, int], write: _Writer
    ) -> Option[Entry]:
        number = Number(span[0], max(span[1], now), lambda value: partial(write, value), now)
        id, unchanged = f"set-{id}:{seat}", number.read(now)
        return Option(id, label, unchanged, ("Set",), seat, preview=preview, number=number)

    for kind in Resource:
        write = partial(entries.set_resource, seat, kind)
        yield setter(kind, kind.capitalize(), civ.stock[kind], (0, MOST_OFFERED), write)
    for track in ("hearts", "antitoxin", "step", "points"):
        label, write = TRACKS[track].capitalize(), partial(entries.set_track, seat, track)
        yield setter(track, label, getattr(civ, track), _span(pad, seat, track), write)


def _more(pad: Notepad, seat: int) -> Iterator[Option[Entry]]:
    for track in ("step", "hearts"):
        for by in (1, -1):
            yield _track_step(pad, seat, track, by, "More", TRACKS[track].capitalize())
    civ, pips = pad.civs[seat], range(1, MOST_PIPS + 1)
    for track, label, values in (
        ("slot", "Uranus slot", (*SLOTS, 0)),
        ("black", "Black die", pips),
        ("purple", "Purple die", pips),
    ):
        for value in values:
            entry = partial(entries.set_track, seat, track, value)
            id, group = f"{track}={value}:{seat}", ("More", label)
            now = f"Now: {getattr(civ, track) or 'in space'}"
            yield Option(id, str(value or "In space"), entry, group, seat, detail=now)
    most = HEARTS if pad.most_hearts[seat] > HEARTS else FORTIFIED_HEARTS
    fortify = partial(entries.set_most_hearts, seat, most)
    id, label = f"most-hearts={most}:{seat}", f"Room for {most} hearts"
    having = "With" if most > HEARTS else "Without"
    detail = f"{having} {pad.setup.pack.cards_with(Rule.HEARTS)}"
    yield Option(id, label, fortify, ("More",), seat, short=f"{most} hearts", detail=detail)
    destroy, detail = partial(entries.destroy, seat), "Start again from the base"
    yield Option(f"destroyed:{seat}", "Destroyed", destroy, ("More",), seat, detail=detail)
