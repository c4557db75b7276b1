"""A player's counters as the table sees and corrects them, in either mode."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from rules_core.engine import (
    Counter,
    Counters,
    Field,
    Icon,
    Roster,
    Row,
    attribute_field,
    counted,
    mention,
)
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, MOST_PIPS, TYPE_STEPS, Civ
from rules_core.games.uranus.goods import Resource, as_counter

MOST_OFFERED = 30
"""Of a resource that is entered outright, unless there is more already."""


def stock_counters(civ: Civ, resources: Iterable[Resource]) -> list[Counter]:
    return [as_counter(resource, civ.stock[resource]) for resource in resources]


def count_of(value: int, singular: str, plural: str, icon: Icon | None = None) -> Counter:
    return Counter(singular if value == 1 else plural, value, icon)


def hearts_counter(civ: Civ) -> Counter:
    return count_of(civ.hearts, "heart", "hearts", Icon.HEART)


def antitoxin_counter(level: int) -> Counter:
    return Counter("antitoxin", level, Icon.FLASK)


def points_counter(civ: Civ) -> Counter:
    return count_of(civ.points, "terra point", "terra points", Icon.TROPHY)


def step_counter(civ: Civ) -> Counter:
    return Counter("civilization", civ.step, Icon.FLAG)


def dice_counters(civ: Civ) -> list[Counter]:
    return [
        Counter("on the black die", civ.black, Icon.DARK_DIE),
        Counter("on the purple die", civ.purple, Icon.LIGHT_DIE),
    ]


def main_counters(civ: Civ, antitoxin: int) -> list[Counter]:
    return [
        *stock_counters(civ, Resource),
        hearts_counter(civ),
        antitoxin_counter(antitoxin),
        step_counter(civ),
        points_counter(civ),
    ]


def all_counters(civ: Civ, antitoxin: int) -> list[Counter]:
    return [*main_counters(civ, antitoxin), *dice_counters(civ)]


def converting_counters(seat: int, civ: Civ, antitoxin: int, left: int) -> Counters:
    items = [*stock_counters(civ, Resource), antitoxin_counter(antitoxin)]
    short = Counters(items, title=f"Converts: {left}")
    title = f"{counted(left, 'conversion')} left"
    return Counters(items, seat, title=title, glance=True, short=short)


def advancing_counters(seat: int, civ: Civ) -> Counters:
    currencies = stock_counters(civ, [Resource.KNOWLEDGE, Resource.URANIUM])
    items = [*currencies, step_counter(civ)]
    # On a small screen the two dice would be icons with nothing to explain them.
    short = Counters(items, title=f"Step {civ.step} of {TYPE_STEPS[-1]}")
    title = f"civilization {civ.step} of {TYPE_STEPS[-1]}"
    return Counters([*items, *dice_counters(civ)], seat, title=title, glance=True, short=short)


def wreck_mark(civ: Civ) -> str:
    """A title for its counters, so that a ship with no hearts is not missed."""
    return "" if civ.hearts else "Wreck!"


def standings(civs: Sequence[Civ], antitoxins: Sequence[int], active: int) -> Roster:
    rows = [
        Row(
            mention(seat),
            [str(n) for n in (civ.hearts or "wreck", civ.step, level, civ.points)],
            seat == active,
        )
        for seat, (civ, level) in enumerate(zip(civs, antitoxins, strict=True))
    ]
    # A small screen has room for whole words over three columns only.
    fewer = [replace(row, values=row.values[1:]) for row in rows]
    short = Roster(["Step", "Antitoxin", "Points"], fewer, title="Standings")
    return Roster(
        ["Hearts", "Civilization", "Antitoxin", "Terra points"],
        rows,
        title="Standings",
        short=short,
    )


def counter_fields(seat: int, civ: Civ, *, most_hearts: int, most_points: int) -> list[Field]:
    resources = [
        Field(
            f"{resource}:{seat}",
            f"{mention(seat)}'s {resource}",
            civ.stock[resource],
            range(max(MOST_OFFERED, civ.stock[resource]) + 1),
            partial(civ.stock.__setitem__, resource),
            owner=seat,
        )
        for resource in Resource
    ]
    tracks = (
        ("hearts", "hearts", range(most_hearts + 1)),
        ("antitoxin", "antitoxin", range(1, FULL_ANTITOXIN + 1)),
        ("step", "civilization", range(TYPE_STEPS[-1] + 1)),
        ("black", "black die", range(1, MOST_PIPS + 1)),
        ("purple", "purple die", range(1, MOST_PIPS + 1)),
        ("points", "points", range(max(most_points, civ.points) + 1)),
    )
    return resources + [
        attribute_field(
            f"{track}:{seat}", f"{mention(seat)}'s {label}", civ, track, values, owner_seat=seat
        )
        for track, label, values in tracks
    ]
