"""Exchanging a card for fuel or scraps at a gate, in a turn or in a response."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules_core.engine import Flow, Option, mention
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.goods import Resource, spelled
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.gains import gain
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.state import GameState, Gate
from rules_core.games.uranus.table_options import LIMITS, varies

EXCHANGES = {Gate.RED: Resource.FUEL, Gate.BLUE: Resource.SCRAPS}


def unused_exchanges(state: GameState, seat: int) -> list[Gate]:
    """One for each red or blue die."""
    player = state.players[seat]
    colours = [die.colour for die in player.dice]
    return [g for g in EXCHANGES for _ in range(colours.count(g) - player.exchanged.count(g))]


def exchange_options(state: GameState, seat: int) -> Iterator[Option[Action]]:
    """A gate's free slot works once for each die of its colour, unless there are no limits."""
    player, is_limited = state.players[seat], not varies(state.setup, LIMITS)
    gates = unused_exchanges(state, seat) if is_limited else player.gates
    for gate, resource in EXCHANGES.items():
        if gate in gates:
            goods = spelled({resource: state.pack.hand.exchange})
            group = (f"Card for {resource}",)
            cards = f"one card for each {gate} die" if is_limited else "any number of cards"
            why = f"The {gate} gate exchanges {cards}"
            for card in sorted(set(player.hand)):
                id, swap = f"exchange:{resource}:{slug(card)}", action(exchange, seat, gate, card)
                face = state.pack.moves[card]
                label, detail = f"Discard {face.label} for {goods}", f"Discard it for {goods}"
                yield Option(id, label, swap, group, why=why, short=face.short, detail=detail)


def exchange(state: GameState, seat: int, gate: Gate, card: str) -> Flow[None]:
    state.players[seat].exchanged.append(gate)
    discard(state, seat, [card])
    goods = {EXCHANGES[gate]: state.pack.hand.exchange}
    told = gain(state, seat, goods, f"The {gate} gate's exchange", state.routine(seat))
    who, face = mention(seat), state.pack.moves[card]
    text = f"{who} discards {face.label} for {spelled(goods)}"
    yield replace(told, text=text, short=f"{face.short} for {spelled(goods)}")
