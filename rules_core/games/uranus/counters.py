"""A player's counters as the table sees and corrects them, in either mode."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules_core.engine import Counter, Field, Icon, Roster, Row, attribute_field, mention
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, MOST_PIPS, TYPE_STEPS, Civ
from rules_core.games.uranus.goods import Resource, as_counter, short_noun

_MOST_OFFERED = 30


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


def conversions_counter(left: int) -> Counter:
    return count_of(left, "conversion left", "conversions left")


def track_counters(civ: Civ) -> list[Counter]:
    return [
        count_of(civ.step, "civilization step", "civilization steps", Icon.FLAG),
        count_of(civ.black, "pip on the black die", "pips on the black die"),
        count_of(civ.purple, "pip on the purple die", "pips on the purple die"),
    ]


def all_counters(civ: Civ, antitoxin: int) -> list[Counter]:
    return [
        *stock_counters(civ, Resource),
        hearts_counter(civ),
        antitoxin_counter(antitoxin),
        points_counter(civ),
        *track_counters(civ),
    ]


def short_stock(civ: Civ, resources: Iterable[Resource]) -> list[str]:
    return [f"{short_noun(resource).capitalize()} {civ.stock[resource]}" for resource in resources]


def short_counters(civ: Civ, antitoxin: int) -> list[str]:
    """The most needed first, for a screen that has no room for all four lines."""
    stock = short_stock(civ, Resource)
    return [
        " ".join([*stock[:3], f"HP {civ.hearts}"]),
        " ".join(stock[3:]),
        f"Antitox {antitoxin} Step {civ.step} Pts {civ.points}",
        f"Type {civ.type} Black {civ.black} Purple {civ.purple}",
    ]


def standings(civs: Sequence[Civ], antitoxins: Sequence[int], active: int) -> Roster:
    rows = [
        Row(
            mention(seat),
            [str(n) for n in (civ.hearts, civ.type, level, civ.points)],
            seat == active,
        )
        for seat, (civ, level) in enumerate(zip(civs, antitoxins, strict=True))
    ]
    short = Roster(["HP", "Type", "Tox", "Pts"], rows, title="Standings")
    return Roster(
        ["Hearts", "Type", "Antitoxin", "Terra points"], rows, title="Standings", short=short
    )


def counter_fields(seat: int, civ: Civ, *, most_hearts: int, goal: int) -> list[Field]:
    resources = [
        Field(
            f"{resource}:{seat}",
            f"{mention(seat)}'s {resource}",
            civ.stock[resource],
            range(max(_MOST_OFFERED, civ.stock[resource]) + 1),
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
        ("points", "points", range(max(goal, civ.points) + 1)),
    )
    return resources + [
        attribute_field(
            f"{track}:{seat}", f"{mention(seat)}'s {label}", civ, track, values, owner_seat=seat
        )
        for track, label, values in tracks
    ]
