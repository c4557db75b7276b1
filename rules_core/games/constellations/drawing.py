"""Dealing and drawing, and finding stars when the pile has run out."""

from rules_core.engine import Event, Flow, Tone, counted, mention, pick, shuffle
from rules_core.games.constellations.cosmos import Cosmos, secret_event
from rules_core.games.constellations.stars import in_words

OPENING_HAND = 3
LEAST_HAND = 2
FACE_UP = 2


def deal(cosmos: Cosmos) -> Flow[None]:
    yield from shuffle("stars", cosmos.pile)
    yield from shuffle("constellations", cosmos.deck)
    for seat in cosmos.setup.seats:
        yield from _draw(cosmos, seat, OPENING_HAND, "deal", "A hand starts with three stars")
    cosmos.drawn = {}
    yield from fill_sky(cosmos)


def fill_sky(cosmos: Cosmos) -> Flow[None]:
    while cosmos.deck and len(cosmos.sky) < FACE_UP:
        cosmos.sky.append(cosmos.deck.pop())
        card = cosmos.face_up[-1]
        text = f"{card.name} is turned up, and costs {in_words(card.price)}"
        yield Event("rise", text, "Two constellations lie face up", tone=Tone.QUIET, reveals=True)


def draw_for_turn(cosmos: Cosmos) -> Flow[None]:
    cosmos.drawn = {}
    for places in cosmos.setup.seats:
        seat = cosmos.left_of(cosmos.mover, places)
        if (short := LEAST_HAND - len(cosmos.hands[seat])) > 0:
            yield from _draw(cosmos, seat, short, "top-up", "Every hand starts a turn with two")
    yield from _draw(cosmos, cosmos.mover, 1, "draw", "A turn begins with a draw")


def _draw(cosmos: Cosmos, seat: int, count: int, kind: str, why: str) -> Flow[None]:
    drawn = []
    for _ in range(count):
        if not cosmos.pile:
            yield from _make_new_pile(cosmos)
        drawn.append(cosmos.pile.pop())
        cosmos.hands[seat].append(drawn[-1])
    cosmos.drawn.setdefault(seat, []).extend(drawn)
    name, stars = mention(seat), in_words(drawn)
    text = f"{name} draws {counted(count, 'star')}"
    yield Event(kind, text, why, tone=Tone.QUIET, reveals=True, owner=seat)
    yield secret_event("drawn", seat, f"{name} drew {stars}", f"You drew {stars}")


def _make_new_pile(cosmos: Cosmos) -> Flow[None]:
    if cosmos.discards:
        cosmos.pile, cosmos.discards = cosmos.discards, []
        text = "The discards are shuffled into a new star pile"
        yield Event("reshuffle", text, "The star pile was empty", short="Discards reshuffled")
    else:
        yield from _cut_hands(cosmos)
    yield from shuffle("stars", cosmos.pile)


def _cut_hands(cosmos: Cosmos) -> Flow[None]:
    """The pack has more stars than all the hands may keep, so this always finds some."""
    limit = cosmos.setup.pack.stall_hand
    text, short = f"Hands are cut down to {limit} stars", f"Hands are cut to {limit}"
    yield Event("stall", text, "No star was left to draw", tone=Tone.LOUD, short=short)
    for seat, hand in enumerate(cosmos.hands):
        lost = []
        while len(hand) > limit:
            lost.append(hand.pop((yield from pick(f"stall:{seat}", range(len(hand))))))
        if lost:
            cosmos.pile += lost
            stars = in_words(lost)
            yield secret_event("lost", seat, f"{mention(seat)} lost {stars}", f"You lost {stars}")
