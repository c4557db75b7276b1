"""Constellations from across the room: the sky, the match and the points."""

from collections import Counter as Multiset
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Card,
    Cards,
    Counter,
    Icon,
    Overview,
    Standing,
    Widget,
    counted,
    leaders,
    mention,
)
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.matching import star_cards
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.scoring import Contest, tally
from rules_core.games.constellations.stars import NAMES, TINTS
from rules_core.games.constellations.views import REMINDER, sets


def referee_overview(cosmos: Cosmos) -> Overview:
    points = _points(cosmos)
    standings = [
        replace(standing, counters=[*standing.counters, Counter("in hand", len(hand), Icon.CARD)])
        for standing, hand in zip(points.standings, cosmos.hands, strict=True)
    ]
    return replace(points, standings=standings, widgets=list(_on_the_table(cosmos)))


def assist_overview(contest: Contest) -> Overview:
    return replace(_points(contest), widgets=[sets(contest, None), REMINDER])


def _points(contest: Contest) -> Overview:
    standings, merits = [], []
    for seat in contest.setup.seats:
        side = contest.side_of(seat)
        held = tally(contest, side)
        claims = sum(held.of_size.values())
        note = f"Team {contest.sides.index(side) + 1}" if contest.in_teams else ""
        counters = [Counter("claimed", claims, Icon.STAR)]
        unit = "point" if held.points == 1 else "points"
        standings.append(Standing(held.points, unit, note=note, counters=counters))
        merits.append(held.standing)
    return Overview(standings, leaders(merits))


def _on_the_table(cosmos: Cosmos) -> Iterator[Widget]:
    yield _sky(cosmos.face_up, f"{counted(cosmos.unclaimed, 'constellation')} left to claim")
    when = "" if cosmos.slots else "Last match: "
    for slot in cosmos.slots or cosmos.last_match:
        title = f"{when}{mention(slot.attacker)} against {mention(slot.defender)}"
        yield star_cards([slot.laid, slot.answer], 2, title)


def _sky(face_up: Sequence[Constellation], title: str) -> Cards:
    cards = [
        Card(
            card.name,
            text=counted(card.points, "point"),
            cost=[Counter(NAMES[star], count) for star, count in Multiset(card.price).items()],
            figure=[TINTS[star] for star in card.price],
        )
        for card in face_up
    ]
    return Cards(cards, title=title)
