"""What the players see: a hand, the sky, the match and the score."""

from collections.abc import Sequence

from rules_core.engine import Card, Cards, Roster, Row, Text, Widget
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.matching import MATCH_RULES, layout, outcome, stakes, verdict
from rules_core.games.constellations.pack import NUMERALS, SIZES
from rules_core.games.constellations.scoring import Contest, tally
from rules_core.games.constellations.stars import FACES, Star, in_order, spelt

_MOST_FANNED = 6

REMINDER = Text(list(MATCH_RULES), title="In a match")


def view(cosmos: Cosmos, seat: int | None) -> list[Widget]:
    hand = [] if seat is None else [_hand(cosmos.hands[seat])]
    return [
        _sky(cosmos),
        *hand,
        *_matches(cosmos),
        scoreboard(cosmos, seat, glance=seat is None),
        _counts(cosmos),
        REMINDER,
    ]


def scoreboard(contest: Contest, seat: int | None, *, glance: bool) -> Roster:
    rows = []
    for side in contest.sides:
        held = tally(contest, side)
        values = [*held.of_size.values(), held.bonus, held.points]
        rows.append(Row(contest.name_of(side), list(map(str, values)), seat in side))
    return Roster([*map(str, SIZES), "set", "pts"], rows, title="Score", glance=glance)


def _sky(cosmos: Cosmos) -> Roster:
    rows = [Row(card.name, [spelt(card.price), NUMERALS[card.points]]) for card in cosmos.face_up]
    return Roster(["", ""], rows, title="Face up", glance=True)


def _hand(hand: Sequence[Star]) -> Cards:
    """Card by card while they fit in a row; after that a stack for each type."""
    if len(hand) <= _MOST_FANNED:
        cards = [Card(star, id=star) for star in in_order(hand)]
    else:
        cards = [Card(f"{hand.count(star)}{star}", id=star) for star in FACES if star in hand]
    return Cards(cards, len(cards), title="Your hand", glance=True)


def _matches(cosmos: Cosmos) -> list[Widget]:
    shown: list[Widget] = [layout(cosmos.slots, "This match")] if cosmos.slots else []
    if cosmos.last_match:
        lines = [
            f"{slot.laid} v {slot.answer}: {outcome(cosmos, verdict(slot)[0], stakes(slot))}"
            for slot in cosmos.last_match
        ]
        shown.append(Text(lines, title="Last match"))
    return shown


def _counts(cosmos: Cosmos) -> Text:
    hands = zip(cosmos.setup.names, cosmos.hands, strict=True)
    lines = [
        ", ".join(f"{name} {len(hand)}" for name, hand in hands),
        f"Pile {len(cosmos.pile)}, discards {len(cosmos.discards)}",
        f"Constellations left: {cosmos.unclaimed}",
    ]
    return Text(lines, title="Cards")
