"""Drawing and discarding movement cards and loot."""

from collections.abc import Iterable, Iterator

from rules_core.engine import Event, Flow, Option, Tone, shuffle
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
        text = f"You draw {', '.join(drawn)}"
        yield Event("draw", text, why, (seat,), Tone.QUIET, reveals=True)


def draw_loot(state: GameState, seat: int, count: int, why: str) -> Flow[None]:
    loot = state.players[seat].loot
    for _ in range(count):
        if name := (yield from draw(state.loot, "loot")):
            loot.append(name)
            yield Event("loot", f"You find {name}", why, (seat,), reveals=True)
    while len(loot) > state.pack.hand.most_loot:
        options = [Option(slug(n), n, n, why=state.pack.captions[n]) for n in loot]
        name = yield from ask(state, seat, "drop-loot", "drop a loot", options, secret=True)
        loot.remove(name)
        state.loot.discards.append(name)


def discard(state: GameState, seat: int, cards: Iterable[str]) -> None:
    for card in list(cards):
        state.players[seat].hand.remove(card)
        state.movement.discards.append(card)


def card_options(cards: Iterable[str]) -> Iterator[Option[str]]:
    return (Option(slug(card), card, card) for card in sorted(cards))


def discard_by_choice(state: GameState, seat: int, count: int) -> Flow[None]:
    hand = state.players[seat].hand
    if count >= len(hand):
        return discard(state, seat, hand)
    for _ in range(count):
        card = yield from ask(state, seat, "discard", "discard", card_options(hand), secret=True)
        discard(state, seat, [card])
