"""The match phase: two stars go face down, each is answered, and both are turned over."""

from collections.abc import Sequence

from rules_core.engine import Card, Cards, Cue, Event, Flow, Option, Tone, choose
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.stars import FACES, Star, spelt

MATCH_RULES = (
    "Same star: defender wins",
    "Different: attacker wins",
    "A supernova always loses",
    "Two supernovae: discard",
)
_SAME, _DIFFERENT, _SUPERNOVA, _TWO_SUPERNOVAE = MATCH_RULES
HOW_TO_MATCH = ". ".join(MATCH_RULES)

_PLAY = {star: Option(star.name.lower(), star.label, star, mark=star.value) for star in FACES}
_CARDS = {star: Card(star or "", face_down=star is Star.UNSEEN) for star in (*Star, None)}


def star_options(hand: Sequence[Star]) -> list[Option[Star]]:
    return [option for star, option in _PLAY.items() if star in hand]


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


def outcome(cosmos: Cosmos, winner: int | None, stars: Sequence[Star]) -> str:
    if winner is None:
        return f"{spelt(stars)} discarded"
    return f"{cosmos.setup.names[winner]} wins {spelt(stars)}"


def play_match(cosmos: Cosmos, opening: Star) -> Flow[None]:
    """From the mover's first star on."""
    names = cosmos.setup.names
    first, second = cosmos.slots = line_up(cosmos)
    yield from _lay(cosmos, first, opening)
    target = "a 2nd star" if cosmos.setup.players == 2 else f"against {names[second.defender]}"
    yield from _lay(cosmos, second, (yield from _ask(cosmos, second.attacker, "lay", target)))
    # The next mover answers last, and so keeps a shared box for their own turn.
    for slot in sorted(cosmos.slots, key=lambda slot: slot.defender == first.defender):
        yield from _answer(cosmos, slot)
    yield from _turn_over(cosmos)


def _ask(cosmos: Cosmos, seat: int, verb: str, target: str, *, owed: int = 1) -> Flow[Star]:
    hand = cosmos.hands[seat]
    # To skip a player with one type of star would tell the table what they keep.
    keeps_some = len(hand) > owed
    text, why = f"{cosmos.setup.names[seat]}: {verb} {target}", HOW_TO_MATCH
    options = star_options(hand)
    return (yield from choose(seat, verb, text, options, wait=keeps_some, secret=True, why=why))


def _lay(cosmos: Cosmos, slot: Slot, star: Star) -> Flow[None]:
    cosmos.hands[slot.attacker].remove(star)
    slot.laid = star
    text = f"{cosmos.setup.names[slot.attacker]} lays a star"
    yield Event("lay", text, "A match opens with two stars face down", tone=Tone.QUIET)
    yield Event("laid", f"You laid {star.label}", seats=(slot.attacker,), tone=Tone.QUIET)


def _answer(cosmos: Cosmos, slot: Slot) -> Flow[None]:
    names, seat = cosmos.setup.names, slot.defender
    unanswered = [other.defender for other in cosmos.slots if not other.answer]
    if cosmos.setup.players == 2:
        target = "1st star" if slot is cosmos.slots[0] else "2nd star"
    else:
        target = names[slot.attacker]
    star = yield from _ask(cosmos, seat, "answer", target, owed=unanswered.count(seat))
    cosmos.hands[seat].remove(star)
    slot.answer = star
    tone = Tone.PLAIN if len(unanswered) > 1 else Tone.QUIET
    text = f"{names[seat]} plays {star.label}"
    yield Event("answer", text, "An answer lies face up", tone=tone, reveals=True)


def _turn_over(cosmos: Cosmos) -> Flow[None]:
    slots = cosmos.last_match = cosmos.slots
    cosmos.slots = []
    first, second = (_settle(cosmos, slot) for slot in slots)
    yield first
    yield second
    text = f"{first.text}, {second.text}"
    why = first.why if first.why == second.why else f"{first.why}. {second.why}"
    yield Event("match", text, why, tone=Tone.LOUD, show=layout(slots), cue=Cue.ROLL, reveals=True)


def _settle(cosmos: Cosmos, slot: Slot) -> Event:
    (winner, why), stars = verdict(slot), stakes(slot)
    (cosmos.discards if winner is None else cosmos.hands[winner]).extend(stars)
    facts: tuple[int | str, ...] = (slot.attacker, slot.defender, *stars)
    return Event("slot", outcome(cosmos, winner, stars), why, tone=Tone.QUIET, facts=facts)


def layout(slots: Sequence[Slot], title: str = "") -> Cards:
    """As on the table: the laid stars, each above its answer."""
    cards = [_CARDS[slot.laid] for slot in slots] + [_CARDS[slot.answer] for slot in slots]
    return Cards(cards, len(slots), title=title)
