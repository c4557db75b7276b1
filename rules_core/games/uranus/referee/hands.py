"""Drawing and discarding movement cards and loot."""

from collections.abc import Iterable

from rules_core.engine import Event, Flow, Option, Tone, mention, shuffle
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.state import GameState, Pile


def draw(pile: Pile, purpose: str) -> Flow[str | None]:
    """The top card, after a reshuffle if need be; None if there are no cards left at all."""
    if not pile.deck:
        pile.deck, pile.discards = pile.discards, []
        yield from shuffle(purpose, pile.deck)
    return pile.deck.pop() if pile.deck else None


def draw_cards(state: GameState, seat: int, count: int, why: str) -> Flow[None]:
    hand, drawn = state.players[seat].hand, []
    for _ in range(min(count, state.pack.hand.most - len(hand))):
        if card := (yield from draw(state.movement, "movement")):
            drawn.append(card)
    hand += drawn
    if drawn:
        cards = ", ".join([state.pack.moves[card].label for card in drawn])
        text, own = f"{mention(seat)} draws: {cards}", f"You draw: {cards}"
        yield Event("draw", text, why, (seat,), Tone.QUIET, reveals=True, owner=seat, to_owner=own)


def draw_loot(state: GameState, seat: int, count: int, why: str) -> Flow[None]:
    loot = state.players[seat].loot
    for _ in range(count):
        if name := (yield from draw(state.loot, "loot")):
            loot.append(name)
            text, own = f"{mention(seat)} finds {name}", f"You find {name}"
            yield Event("loot", text, why, (seat,), reveals=True, owner=seat, to_owner=own)
    while len(loot) > state.pack.hand.most_loot:
        options = [Option(slug(n), n, n, why=state.pack.cards[n].caption) for n in loot]
        name = yield from ask(state, seat, "drop-loot", "drop which loot?", options, secret=True)
        loot.remove(name)
        state.loot.discards.append(name)


def discard(state: GameState, seat: int, cards: Iterable[str]) -> None:
    for card in list(cards):
        state.players[seat].hand.remove(card)
        state.movement.discards.append(card)


def discard_by_choice(state: GameState, seat: int, count: int, purpose: str) -> Flow[None]:
    hand = state.players[seat].hand
    if count >= len(hand):
        return discard(state, seat, hand)
    for _ in range(count):
        options = [Option(slug(card), state.pack.moves[card].label, card) for card in sorted(hand)]
        text, short = f"discard which card {purpose}?", "discard which card?"
        card = yield from ask(state, seat, "discard", text, options, short=short, secret=True)
        discard(state, seat, [card])
