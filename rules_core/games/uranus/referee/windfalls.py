"""The two quick ways to resources, open in a turn and in a response: exchanges and natural loot."""

from collections.abc import Iterator
from functools import cache

from rules_core.engine import Flow, Option
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.gains import gain, gain_antitoxin, gain_goods
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import loot_effects, spend
from rules_core.games.uranus.referee.table import Gate, Table

EXCHANGES = {Gate.RED: Resource.FUEL, Gate.BLUE: Resource.SCRAPS}

_NATURAL = {Rule.GAIN: gain_goods, Rule.ANTITOXIN: gain_antitoxin}


def exchange_options(table: Table, seat: int) -> Iterator[Option[Action]]:
    """A gate's free slot works once for each die of its colour."""
    player = table.players[seat]
    colours = [die.colour for die in player.dice]
    for gate in EXCHANGES:
        if colours.count(gate) > player.exchanged.count(gate):
            amount = table.pack.hand.exchange
            for card in sorted(set(player.hand)):
                yield _exchange_option(seat, gate, card, amount)


@cache
def _exchange_option(seat: int, gate: Gate, card: str, amount: int) -> Option[Action]:
    resource, swap = EXCHANGES[gate], action(exchange, seat, gate, card)
    why = f"The {gate} gate: discard this card for {amount} {resource}"
    return Option(f"exchange:{resource}:{slug(card)}", card, swap, (f"Get {resource}",), why=why)


def exchange(table: Table, seat: int, gate: Gate, card: str) -> Flow[None]:
    table.players[seat].exchanged.append(gate)
    discard(table, seat, [card])
    goods = {EXCHANGES[gate]: table.pack.hand.exchange}
    yield gain(table, seat, goods, f"The {gate} gate's exchange", table.routine(seat))


def natural_loot_options(table: Table, seat: int) -> Iterator[Option[Action]]:
    for name in table.players[seat].loot:
        uses = loot_effects(table, seat, name)
        if uses and all(use.effect.rule in _NATURAL for use in uses):
            yield loot_option(table, name, action(cash_loot, seat, name))


def loot_option(table: Table, name: str, use: Action) -> Option[Action]:
    return Option(f"loot:{slug(name)}", name, use, ("Loot",), why=table.pack.captions[name])


def cash_loot(table: Table, seat: int, name: str) -> Flow[None]:
    uses = loot_effects(table, seat, name)
    yield spend(table, uses[0])
    if seat == table.seat:
        table.turn.played.append(name)
    for use in uses:
        yield from _NATURAL[use.effect.rule](table, use)
