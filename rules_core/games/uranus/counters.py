"""A player's counters as the table sees and corrects them, in either mode."""

from collections.abc import Sequence
from functools import partial

from rules_core.engine import Field, Roster, Row, Text, attribute_field
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, MOST_PIPS, TYPE_STEPS, Civ
from rules_core.games.uranus.goods import Resource, short

_MOST_OFFERED = 30


def stock_lines(civ: Civ) -> list[str]:
    words = [f"{short(resource).capitalize()} {amount}" for resource, amount in civ.stock.items()]
    return [" ".join(words[:3]), " ".join(words[3:])]


def counters(name: str, civ: Civ, antitoxin: int, *, glance: bool = False) -> Text:
    lines = [
        *stock_lines(civ),
        f"Hearts {civ.hearts} Antitox {antitoxin} Pts {civ.points}",
        f"Type {civ.type} Step {civ.step} Blk {civ.black} Pur {civ.purple}",
    ]
    return Text(lines, title=name, glance=glance)


def standings(
    names: Sequence[str], civs: Sequence[Civ], antitoxins: Sequence[int], active: int
) -> Roster:
    rows = [
        Row(name, [str(n) for n in (civ.hearts, civ.type, level, civ.points)], seat == active)
        for seat, (name, civ, level) in enumerate(zip(names, civs, antitoxins, strict=True))
    ]
    return Roster(["HP", "Type", "Tox", "Pts"], rows, title="Standings")


def counter_fields(seat: int, name: str, civ: Civ, *, most_hearts: int, goal: int) -> list[Field]:
    resources = [
        Field(
            f"{resource}:{seat}",
            f"{name} {resource}",
            civ.stock[resource],
            range(max(_MOST_OFFERED, civ.stock[resource]) + 1),
            partial(civ.stock.__setitem__, resource),
        )
        for resource in Resource
    ]
    tracks = (
        ("hearts", "hearts", range(most_hearts + 1)),
        ("antitoxin", "antitoxin", range(1, FULL_ANTITOXIN + 1)),
        ("step", "civ step", range(TYPE_STEPS[-1] + 1)),
        ("black", "black die", range(1, MOST_PIPS + 1)),
        ("purple", "purple die", range(1, MOST_PIPS + 1)),
        ("points", "points", range(max(goal, civ.points) + 1)),
    )
    return resources + [
        attribute_field(f"{track}:{seat}", f"{name} {label}", civ, track, values)
        for track, label, values in tracks
    ]
