"""What the players see: a hand, the sky, the match and the score."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Card,
    Cards,
    Counter,
    Counters,
    Roster,
    Row,
    Text,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.matching import (
    MATCH_RULES,
    layout,
    outcome,
    short_outcome,
    stakes,
    star_cards,
    verdict,
)
from rules_core.games.constellations.pack import SIZES, Constellation
from rules_core.games.constellations.scoring import (
    SET,
    SET_BONUS,
    Contest,
    Tally,
    name_of,
    short_name_of,
    tally,
)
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
    hand = [] if seat is None else [hand_cards(cosmos.hands[seat], cosmos.drawn.get(seat, ()))]
    return [
        sky(cosmos.face_up, glance=True),
        *([_this_match(cosmos.slots, seat)] if cosmos.slots else []),
        *([] if cosmos.slots or seat is None else [_so_far(cosmos, seat)]),
        *hand,
        *([_last_match(cosmos.last_match)] if cosmos.last_match else []),
        scoreboard(cosmos, seat, glance=seat is None),
        sets(cosmos, seat),
        _counts(cosmos),
        REMINDER,
    ]


def scoreboard(contest: Contest, seat: int | None, *, glance: bool) -> Roster:
    rows, short_rows = _rows(contest, seat, lambda t: (sum(t.of_size.values()), t.bonus, t.points))
    short = Roster(["Cards", "Bonus", "Points"], short_rows, title="Score")
    columns = ["Constellations", "Set bonus", "Points"]
    return Roster(columns, rows, title="Score", glance=glance, short=short)


def _so_far(cosmos: Cosmos, seat: int) -> Text:
    """The score in the corner that a match takes, which is too narrow for names."""
    own = tally(cosmos, cosmos.side_of(seat)).points
    best = max(tally(cosmos, side).points for side in cosmos.sides if seat not in side)
    us, them = ("Us", "Them") if cosmos.in_teams else ("You", "Rival")
    title = "Score in short"
    short = Roster([""], [Row(us, [str(own)], True), Row(them, [str(best)], True)], title=title)
    left = counted(cosmos.unclaimed, "constellation")
    return Text(
        [f"{counted(own, 'point')} against {best}, with {left} left"], glance=True, short=short
    )


def sets(contest: Contest, seat: int | None) -> Roster:
    rows, short_rows = _rows(contest, seat, lambda held: held.of_size.values())
    columns = [f"{size}-star" for size in SIZES]
    short = Roster(columns, short_rows, title=f"Sets: {SET} of a size, +{SET_BONUS}")
    title = f"Sets: {SET} with as many stars score {SET_BONUS} more"
    return Roster(columns, rows, title=title, short=short)


def _rows(
    contest: Contest, seat: int | None, figures: Callable[[Tally], Iterable[int]]
) -> tuple[list[Row], list[Row]]:
    """One for each side: under its name, and under its short name."""
    rows, short_rows = [], []
    for side in contest.sides:
        values = [str(figure) for figure in figures(tally(contest, side))]
        rows.append(Row(name_of(side), values, seat in side))
        short_rows.append(Row(short_name_of(side), values, seat in side))
    return rows, short_rows


def sky(cards: Sequence[Constellation], *, glance: bool = False) -> Roster:
    rows = [Row(card.name, [in_words(card.price), str(card.points)]) for card in cards]
    short_rows = [Row(card.name, [initials(card.price), f"+{card.points}"]) for card in cards]
    short = Roster(["", ""], short_rows, title="Face up")
    return Roster(
        ["Cost", "Points"], rows, title="Constellations to claim", glance=glance, short=short
    )


def hand_cards(hand: Sequence[Star], drawn: Sequence[Star]) -> Cards:
    """Card by card while they fit in a row; after that a stack for each type."""
    if len(hand) <= _MOST_FANNED:
        cards = [Card(NAMES[star], id=star, tint=TINTS[star]) for star in in_order(hand)]
        short = [Card(star, id=star) for star in in_order(hand)]
        places = _MOST_FANNED + 2
    else:
        stacks = {star: hand.count(star) for star in FACES if star in hand}
        cards = [
            Card(f"{count} {NAMES[star]}", id=star, tint=TINTS[star])
            for star, count in stacks.items()
        ]
        short = [Card(f"{count}x{star}", id=star) for star, count in stacks.items()]
        places = len(FACES) + 1
    # A row as wide as a small screen, whatever it holds, keeps everything else in its place.
    row = Cards(short, places, title=f"Hand\n({initials(drawn)} new)" if drawn else "Hand")
    return Cards(cards, title="Your hand", glance=True, short=row)


def _this_match(slots: Sequence[Slot], seat: int | None) -> Cards:
    """Beside a player's hand there is room for only the stars that they lay or have to guess."""
    plain = layout(slots, "This match")
    whole = _with_owners(plain, slots)
    if seat is None:
        return whole
    own = [slot for slot in slots if seat in (slot.attacker, slot.defender)]
    to_guess = (n for n, slot in enumerate(own) if slot.defender == seat and not slot.answer)
    current = next(to_guess, None) if all(slot.laid for slot in slots) else None
    laid = star_cards([slot.laid for slot in own], len(own), plain.title, current)
    return replace(whole, glance=True, short=laid.short)


def _with_owners(pairs: Cards, slots: Sequence[Slot]) -> Cards:
    """A card that lies face down has no words, so the title says who laid the top row."""
    attackers = listed(list(dict.fromkeys(mention(slot.attacker) for slot in slots)))
    places = [(slot.attacker, slot.laid, "lay") for slot in slots]
    places += [(slot.defender, slot.answer, "guess") for slot in slots]
    cards = [
        replace(
            card, label=f"{mention(seat)}: {card.label}" if star else f"{mention(seat)} to {verb}"
        )
        for card, (seat, star, verb) in zip(pairs.cards, places, strict=True)
    ]
    return replace(pairs, cards=cards, title=f"This match, laid by {attackers}")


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
        "In hand: " + ", ".join(f"{name} {count}" for name, count in hands.items()),
        f"Pile {pile}, discards {discards}",
        f"Constellations left: {left}",
    ]
    return Counters(items, title="Cards", short=Text(short, title="Cards"))
