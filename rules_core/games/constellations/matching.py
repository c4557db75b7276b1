"""The match phase: two stars go face down, each is answered, and both are turned over."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Card,
    Cards,
    Cover,
    Cue,
    Event,
    Flow,
    Option,
    Tone,
    choose,
    listed,
    mention,
)
from rules_core.games.constellations.cosmos import Cosmos, Slot, secret_event
from rules_core.games.constellations.stars import FACES, IDS, NAMES, TINTS, Star, in_order, initials

MATCH_RULES = (
    "A right guess wins both",
    "A wrong guess loses both",
    "A Supernova always loses",
    "Two Supernovae: discard",
)
_SAME, _DIFFERENT, _SUPERNOVA, _TWO_SUPERNOVAE = MATCH_RULES
HOW_TO_MATCH = ". ".join(MATCH_RULES)

_PLAIN_OPTIONS = {star: Option(IDS[star], NAMES[star], star) for star in FACES}
"""For a bot, whose options nobody reads."""

_CARDS: dict[Star | None, Card] = {
    **{star: Card(NAMES[star], tint=TINTS[star]) for star in FACES},
    Star.UNSEEN: Card(NAMES[Star.UNSEEN], face_down=True),
    None: Card("Not played yet"),
}
_SHORT_CARDS = {star: Card(star or "", face_down=card.face_down) for star, card in _CARDS.items()}


def star_options(cosmos: Cosmos, seat: int, verb: str, aim: str = "") -> list[Option[Star]]:
    """`aim` follows each label, where there is room."""
    hand = cosmos.hands[seat]
    if seat in cosmos.setup.bots:
        return [option for star, option in _PLAIN_OPTIONS.items() if star in hand]
    usual = _easiest_to_spare(cosmos, hand)
    labels = {star: f"{verb} {NAMES[star]}" for star in FACES if star in hand}
    return [
        Option(
            IDS[star],
            label + aim,
            star,
            mark=star,
            usual=star is usual,
            short=aim and label,
            detail=_SUPERNOVA * (star is Star.SUPERNOVA),
        )
        for star, label in labels.items()
    ]


def aim_of(cosmos: Cosmos, slot: Slot, number: int) -> str:
    """Whom a star is laid against, and which of the match's two it is."""
    rival = f" against {mention(slot.defender)}" if cosmos.setup.players > 2 else ""
    return f"{rival}, {number} of 2"


def _easiest_to_spare(cosmos: Cosmos, hand: Sequence[Star]) -> Star:
    """The star that the face-up constellations would miss least."""

    def surplus(star: Star) -> tuple[bool, int]:
        needed = max(card.price.count(star) for card in cosmos.face_up)
        return star is not Star.SUPERNOVA, hand.count(star) - needed

    return max(in_order(hand), key=surplus)


def line_up(cosmos: Cosmos) -> list[Slot]:
    """Who lays each star, and who answers it."""
    mover = cosmos.mover
    second = cosmos.left_of(mover, 2) if cosmos.in_teams else mover
    return [Slot(mover, cosmos.left_of(mover)), Slot(second, cosmos.left_of(mover, -1))]


def verdict(slot: Slot) -> tuple[int | None, str]:
    """Who takes both stars (None: the discard pile), and by what rule."""
    if slot.laid is slot.answer is Star.SUPERNOVA:
        return None, _TWO_SUPERNOVAE
    if slot.laid is Star.SUPERNOVA:
        return slot.defender, _SUPERNOVA
    if slot.answer is Star.SUPERNOVA:
        return slot.attacker, _SUPERNOVA
    return (slot.defender, _SAME) if slot.laid is slot.answer else (slot.attacker, _DIFFERENT)


def stakes(slot: Slot) -> list[Star]:
    return [star for star in (slot.laid, slot.answer) if star]


def outcome(winner: int | None, stars: Sequence[Star]) -> str:
    laid, answer = stars
    if winner is None:
        return f"{NAMES[laid]} against {NAMES[answer]}: both are discarded"
    return f"{NAMES[laid]} against {NAMES[answer]}: {mention(winner)} wins both"


def short_outcome(winner: int | None, stars: Sequence[Star]) -> str:
    if winner is None:
        return f"{initials(stars)} discarded"
    return f"{mention(winner)} wins {initials(stars)}"


def play_match(cosmos: Cosmos, opening: Star) -> Flow[None]:
    """From the mover's first star on."""
    first, second = cosmos.slots = line_up(cosmos)
    yield from _lay(cosmos, first, opening)
    yield from _lay(cosmos, second, (yield from _ask_for_second_star(cosmos, second)))
    # The next mover answers last, and so keeps a shared box for their own turn.
    for slot in sorted(cosmos.slots, key=lambda slot: slot.defender == first.defender):
        yield from _answer(cosmos, slot)
    yield from _turn_over(cosmos)


def _ask_for_second_star(cosmos: Cosmos, slot: Slot) -> Flow[Star]:
    name, rival = mention(slot.attacker), mention(slot.defender)
    if cosmos.setup.players == 2:
        what, short = "a second star", f"{name}: lay a 2nd star"
    else:
        what, short = f"a star against {rival}", f"{name}: lay against {rival}"
    options = star_options(cosmos, slot.attacker, "Lay", aim_of(cosmos, slot, 2))
    text, seen = f"{name}: lay {what}", f"{name} is laying {what}"
    return _ask(cosmos, slot.attacker, "lay", options, (text, short, seen), owed=1)


def _ask_for_answer(cosmos: Cosmos, slot: Slot, owed: int) -> Flow[Star]:
    name = mention(slot.defender)
    if cosmos.setup.players > 2:
        rival = mention(slot.attacker)
        what, short = f"{rival}'s star", f"{name}: guess {rival}'s"
    elif slot is cosmos.slots[0]:
        what, short = "the first star", f"{name}: guess 1st star"
    else:
        what, short = "the second star", f"{name}: guess 2nd star"
    options = star_options(cosmos, slot.defender, "Guess")
    text, seen = f"{name}: guess {what}", f"{name} is guessing {what}"
    return _ask(cosmos, slot.defender, "answer", options, (text, short, seen), owed)


def _ask(
    cosmos: Cosmos,
    seat: int,
    ask: str,
    options: list[Option[Star]],
    words: tuple[str, str, str],
    owed: int,
) -> Flow[Star]:
    """`words` are the question, its short form, and what the others are shown."""
    hand, (text, short, seen) = cosmos.hands[seat], words
    # To skip a player with one type of star would tell the table what they keep.
    keeps_some = len(hand) > owed
    cover = Cover(seat, seen)
    return choose(
        seat, ask, text, options, wait=keeps_some, cover=cover, why=HOW_TO_MATCH, short=short
    )


def _lay(cosmos: Cosmos, slot: Slot, star: Star) -> Flow[None]:
    seat, name = slot.attacker, mention(slot.attacker)
    cosmos.hands[seat].remove(star)
    slot.laid = star
    why = "A match opens with two stars face down"
    if cosmos.hands[seat]:
        is_first = slot is cosmos.slots[0]
        text = f"{name} lays a star face down{aim_of(cosmos, slot, 1 if is_first else 2)}"
        tone, short = (Tone.QUIET, "") if is_first else (Tone.PLAIN, "2 stars are laid face down")
        yield Event("lay", text, why, tone=tone, owner=seat, short=short)
    else:
        # Nobody was asked, so it has to be said.
        yield Event(
            "lay", f"{name} has one star left, so the box lays it face down", why, owner=seat
        )
    yield secret_event("laid", seat, f"{name} laid {NAMES[star]}", f"You laid {NAMES[star]}")


def _answer(cosmos: Cosmos, slot: Slot) -> Flow[None]:
    seat = slot.defender
    unanswered = [other.defender for other in cosmos.slots if not other.answer]
    hand, owed = cosmos.hands[seat], unanswered.count(seat)
    is_forced = len(hand) <= owed and len(set(hand)) == 1
    star = yield from _ask_for_answer(cosmos, slot, owed)
    hand.remove(star)
    slot.answer = star
    name, first = mention(seat), cosmos.slots[0]
    text, is_news = f"{name} guesses {NAMES[star]}", len(unanswered) > 1
    was_foretold = first is not slot and (first.defender, first.answer) == (seat, star)
    if is_forced and not was_foretold:
        held, what = (f"2 {NAMES[star]}", "both") if hand else (NAMES[star], "it")
        text, is_news = f"{name} has only {held} left, so the box guesses with {what}", True
    tone = Tone.PLAIN if is_news else Tone.QUIET
    yield Event("answer", text, "A guess lies face up", tone=tone, reveals=True, owner=seat)


def _turn_over(cosmos: Cosmos) -> Flow[None]:
    slots = cosmos.last_match = cosmos.slots
    cosmos.slots = []
    first, second = [_settle(cosmos, slot) for slot in slots]
    yield first
    yield second
    text = _in_sum(first.owner, second.owner)
    yield Event(
        "match",
        text,
        _how_it_went({first.why, second.why}),
        tone=Tone.LOUD,
        show=turned_over(slots),
        cue=Cue.ROLL,
        reveals=True,
        short=text if first.owner == second.owner else f"{first.short}. {second.short}",
    )


def _in_sum(left: int | None, right: int | None) -> str:
    """Each pair has had an event of its own."""
    winners = [mention(seat) for seat in (left, right) if seat is not None]
    if left == right:
        return f"{winners[0]} wins all 4 stars" if winners else "All 4 stars are discarded"
    if len(winners) == 1:
        return f"{winners[0]} wins 2 stars, and 2 are discarded"
    return f"{listed(winners)} win 2 stars each"


def _how_it_went(rules: set[str]) -> str:
    """One line for both pairs, from the rules that settled them."""
    if rules == {_SAME}:
        return "Both guesses were right"
    if rules == {_DIFFERENT}:
        return "Both guesses were wrong"
    return "One right guess, one wrong" if rules == {_SAME, _DIFFERENT} else _SUPERNOVA


def _settle(cosmos: Cosmos, slot: Slot) -> Event:
    (winner, why), stars = verdict(slot), stakes(slot)
    (cosmos.discards if winner is None else cosmos.hands[winner]).extend(stars)
    facts: tuple[int | str, ...] = (slot.attacker, slot.defender, *stars)
    text, short = outcome(winner, stars), short_outcome(winner, stars)
    return Event("slot", text, why, tone=Tone.QUIET, facts=facts, owner=winner, short=short)


def layout(slots: Sequence[Slot], title: str = "") -> Cards:
    """As on the table: the laid stars, each above its answer."""
    stars = [slot.laid for slot in slots] + [slot.answer for slot in slots]
    return star_cards(stars, len(slots), title)


def turned_over(slots: Sequence[Slot]) -> Cards:
    """The match, with whose row is whose."""
    first, second = slots
    attackers = _one_or_both(first.attacker, second.attacker)
    defenders = _one_or_both(first.defender, second.defender)
    return with_row_titles(layout(slots), f"{attackers}\nlaid", f"{defenders}\nguessed")


def _one_or_both(seat: int, other: int) -> str:
    return mention(seat) if seat == other else f"{mention(seat)} and {mention(other)}"


def with_row_titles(cards: Cards, *titles: str) -> Cards:
    assert isinstance(cards.short, Cards)
    return replace(cards, short=replace(cards.short, row_titles=list(titles)))


def star_cards(
    stars: Sequence[Star | None], columns: int = 0, title: str = "", current: int | None = None
) -> Cards:
    """By name, and by initial on a small screen. None is a place that is still to be filled."""
    cards, short = [_CARDS[star] for star in stars], [_SHORT_CARDS[star] for star in stars]
    if current is not None:
        short[current] = replace(short[current], current=True)
    return Cards(cards, columns, title=title, short=Cards(short, columns, title=title))
