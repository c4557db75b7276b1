"""A player's counters as the table sees and corrects them, in either mode."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules_core.engine import Field, Roster, Row, attribute_field
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, MOST_PIPS, TYPE_STEPS, Civ
from rules_core.games.uranus.goods import Resource, short

_MOST_OFFERED = 30


def amounts(civ: Civ, resources: Iterable[Resource]) -> list[str]:
    return [f"{short(resource).capitalize()} {civ.stock[resource]}" for resource in resources]


def counter_lines(civ: Civ, antitoxin: int) -> list[str]:
    """The most needed first, for a screen that has no room for all four."""
    stock = amounts(civ, Resource)
    return [
        " ".join([*stock[:3], f"HP {civ.hearts}"]),
        " ".join(stock[3:]),
        f"Antitox {antitoxin} Step {civ.step} Pts {civ.points}",
        f"Type {civ.type} Black {civ.black} Purple {civ.purple}",
    ]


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
