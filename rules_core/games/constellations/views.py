"""What the players see: a hand, the sky, the match and the score."""

from collections.abc import Sequence

from rules_core.engine import Card, Cards, Counter, Counters, Roster, Row, Text, Widget, mention
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.matching import (
    MATCH_RULES,
    layout,
    outcome,
    short_outcome,
    stakes,
    verdict,
)
from rules_core.games.constellations.pack import SIZES, Constellation
from rules_core.games.constellations.scoring import Contest, name_of, short_name_of, tally
from rules_core.games.constellations.stars import (
    FACES,
    NAMES,
    TINTS,
    Star,
    in_order,
    in_words,
    initials,
)

_MOST_FANNED = 6

REMINDER = Text(list(MATCH_RULES), title="In a match")


def view(cosmos: Cosmos, seat: int | None) -> list[Widget]:
    hand = [] if seat is None else [hand_cards(cosmos.hands[seat])]
    return [
        sky(cosmos.face_up, glance=True),
        *hand,
        *_matches(cosmos),
        scoreboard(cosmos, seat, glance=seat is None),
        _counts(cosmos),
        REMINDER,
    ]


def scoreboard(contest: Contest, seat: int | None, *, glance: bool) -> Roster:
    rows, short_rows = [], []
    for side in contest.sides:
        held = tally(contest, side)
        values = [str(value) for value in (*held.of_size.values(), held.bonus, held.points)]
        rows.append(Row(name_of(side), values, seat in side))
        short_rows.append(Row(short_name_of(side), values, seat in side))
    columns = [*(f"{size}-star claims" for size in SIZES), "Set bonus", "Points"]
    short = Roster([*map(str, SIZES), "set", "points"], short_rows, title="Score")
    return Roster(columns, rows, title="Score", glance=glance, short=short)


def sky(cards: Sequence[Constellation], *, glance: bool = False) -> Roster:
    rows = [Row(card.name, [in_words(card.price), str(card.points)]) for card in cards]
    short_rows = [Row(card.name, [initials(card.price), f"+{card.points}"]) for card in cards]
    short = Roster(["", ""], short_rows, title="Face up")
    return Roster(
        ["Cost", "Points"], rows, title="Constellations to claim", glance=glance, short=short
    )


def hand_cards(hand: Sequence[Star]) -> Cards:
    """Card by card while they fit in a row; after that a stack for each type."""
    if len(hand) <= _MOST_FANNED:
        cards = [Card(NAMES[star], id=star, tint=TINTS[star]) for star in in_order(hand)]
        short = [Card(star, id=star) for star in in_order(hand)]
    else:
        stacks = {star: hand.count(star) for star in FACES if star in hand}
        cards = [
            Card(f"{count} {NAMES[star]}", id=star, tint=TINTS[star])
            for star, count in stacks.items()
        ]
        short = [Card(f"{count}{star}", id=star) for star, count in stacks.items()]
    title = "Your hand"
    return Cards(cards, title=title, glance=True, short=Cards(short, len(short), title=title))


def _matches(cosmos: Cosmos) -> list[Widget]:
    shown: list[Widget] = [layout(cosmos.slots, "This match")] if cosmos.slots else []
    if cosmos.last_match:
        shown.append(_last_match(cosmos.last_match))
    return shown


def _last_match(slots: Sequence[Slot]) -> Text:
    lines, short = [], []
    for slot in slots:
        laid, answer = stars = stakes(slot)
        winner, _ = verdict(slot)
        lines.append(outcome(winner, stars))
        short.append(f"{laid} v {answer}: {short_outcome(winner, stars)}")
    return Text(lines, title="Last match", short=Text(short, title="Last match"))


def _counts(cosmos: Cosmos) -> Counters:
    hands = {mention(seat): len(hand) for seat, hand in enumerate(cosmos.hands)}
    pile, discards, left = len(cosmos.pile), len(cosmos.discards), cosmos.unclaimed
    items = [
        *(Counter(f"in {name}'s hand", count) for name, count in hands.items()),
        Counter("in the star pile", pile),
        Counter("discarded", discards),
        Counter("constellation left" if left == 1 else "constellations left", left),
    ]
    short = [
        ", ".join(f"{name} {count}" for name, count in hands.items()),
        f"Pile {pile}, discards {discards}",
        f"Constellations left: {left}",
    ]
    return Counters(items, title="Cards", short=Text(short, title="Cards"))
