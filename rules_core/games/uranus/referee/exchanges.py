"""Exchanging a card for fuel or scraps at a gate, in a turn or in a response."""

from collections.abc import Iterator
from functools import cache

from rules_core.engine import Flow, Option
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.gains import gain
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.state import GameState, Gate

EXCHANGES = {Gate.RED: Resource.FUEL, Gate.BLUE: Resource.SCRAPS}


def exchange_options(state: GameState, seat: int) -> Iterator[Option[Action]]:
    """A gate's free slot works once for each die of its colour."""
    player = state.players[seat]
    colours = [die.colour for die in player.dice]
    for gate in EXCHANGES:
        if colours.count(gate) > player.exchanged.count(gate):
            amount = state.pack.hand.exchange
            for card in sorted(set(player.hand)):
                yield _exchange_option(seat, gate, card, amount)


@cache
def _exchange_option(seat: int, gate: Gate, card: str, amount: int) -> Option[Action]:
    resource, swap = EXCHANGES[gate], action(exchange, seat, gate, card)
    why = f"The {gate} gate: discard this card for {amount} {resource}"
    return Option(f"exchange:{resource}:{slug(card)}", card, swap, (f"Get {resource}",), why=why)


def exchange(state: GameState, seat: int, gate: Gate, card: str) -> Flow[None]:
    state.players[seat].exchanged.append(gate)
    discard(state, seat, [card])
    goods = {EXCHANGES[gate]: state.pack.hand.exchange}
    yield gain(state, seat, goods, f"The {gate} gate's exchange", state.routine(seat))
