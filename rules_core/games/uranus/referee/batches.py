"""Runs of Phase 2 actions worth offering as one: all the dice, or a chain of conversions."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Counter, Icon, listed
from rules_core.games.uranus import civilization
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, Conversion
from rules_core.games.uranus.counters import count_of
from rules_core.games.uranus.goods import Goods, Resource, Stock, affords, as_counters
from rules_core.games.uranus.referee import production
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.exchanges import EXCHANGES, exchange, unused_exchanges
from rules_core.games.uranus.referee.holdings import (
    antitoxin,
    can_manufacture,
    is_poisoned,
    most_hearts,
)
from rules_core.games.uranus.referee.production import CONVERSION_SECTION
from rules_core.games.uranus.referee.rules_of_thumb import cards_by_use, worth
from rules_core.games.uranus.referee.state import Die, GameState

_MOST_OFFERED = 4
_MOST_ALIKE = 2
"""Of those with the same die in the conversion section."""
_CONVERSION_WORTH = 2.5
_CARD_WORTH = 0.5


class Batch(Struct, frozen=True):
    """The turn's exchanges, a section for each die, and then any repairs."""

    steps: tuple[Action, ...]
    change: tuple[int, ...]
    """Of each resource, in all."""
    exchanged: tuple[str, ...]
    drawn: int
    conversions: int
    hearts: int

    @property
    def gains(self) -> Goods:
        return {kind: n for kind, n in zip(Resource, self.change, strict=True) if n > 0}

    @property
    def losses(self) -> Goods:
        return {kind: -n for kind, n in zip(Resource, self.change, strict=True) if n < 0}

    @property
    def takings(self) -> list[Counter]:
        others = (
            count_of(self.conversions, "conversion", "conversions"),
            count_of(self.drawn, "card", "cards", Icon.CARD),
            count_of(self.hearts, "heart", "hearts", Icon.HEART),
        )
        return as_counters(self.gains) + [counter for counter in others if counter.value]

    @property
    def price(self) -> list[Counter]:
        cards = count_of(len(self.exchanged), "card", "cards", Icon.CARD)
        return as_counters(self.losses) + [cards] * bool(self.exchanged)

    @property
    def outcome(self) -> str:
        return listed([f"{each.value} {each.label}" for each in self.takings]) or "nothing"


def good_batches(state: GameState) -> list[Batch]:
    """The best few by the rules of thumb, best first. There are none once a die has been used."""
    dice, civ = sorted(state.player.unused_dice, key=lambda die: die.pips), state.player.civ
    if state.turn.filled or not dice:
        return []

    def yield_worth(batch: Batch) -> float:
        return worth(civ, batch.gains) - worth(civ, batch.losses) + _CARD_WORTH * batch.drawn

    alike: dict[int, dict[object, Batch]] = {}
    for batch in _every_batch(state, dice):
        alike.setdefault(batch.conversions, {}).setdefault((batch.change, batch.drawn), batch)
    left, worths = production.conversions_left(state), {}
    for conversions, batches in alike.items():
        for batch in sorted(batches.values(), key=yield_worth, reverse=True)[:_MOST_ALIKE]:
            stock = {k: civ.stock[k] + n for k, n in zip(Resource, batch.change, strict=True)}
            more = conversions and len(towards_antitoxin(state, stock, left + conversions)) - left
            if more > 0 or not conversions:
                worths[batch] = yield_worth(batch) + _CONVERSION_WORTH * more
    return sorted(worths, key=worths.__getitem__, reverse=True)[:_MOST_OFFERED]


def _every_batch(state: GameState, dice: list[Die]) -> Iterator[Batch]:
    seat, civ, pack = state.seat, state.player.civ, state.pack
    swaps = list(zip(unused_exchanges(state, seat), cards_by_use(state), strict=False))
    exchanges = [action(exchange, seat, gate, card) for gate, card in swaps]
    exchanged, start = tuple(card for _, card in swaps), dict(civ.stock)
    for gate, _ in swaps:
        start[EXCHANGES[gate]] += pack.hand.exchange
    most = 0 if is_poisoned(state, seat) else most_hearts(state, seat)
    choices = (*production.yielding_sections(state, seat), CONVERSION_SECTION)
    for sections in product(choices, repeat=len(dice)):
        # What a die gains comes before what another pays.
        placed = sorted(zip(sections, dice, strict=True))
        trial = replace(civ, stock=dict(start))
        if (extras := _try_placing(state, placed, trial.stock)) is None:
            continue
        steps = exchanges + [action(production.produce, die, die.pips, n) for n, die in placed]
        while not civilization.bar_to_repair(trial, most, pack):
            civilization.repair(trial, pack)
            steps.append(action(production.repair))
        change = tuple(trial.stock[kind] - civ.stock[kind] for kind in Resource)
        yield Batch(tuple(steps), change, exchanged, *extras, trial.hearts - civ.hearts)


def _try_placing(
    state: GameState, placed: list[tuple[int, Die]], stock: Stock
) -> tuple[int, int] | None:
    """Changes the stock, and returns the cards drawn and the conversions; None if it cannot be."""
    filled: list[tuple[int, int]] = []
    drawn = conversions = 0
    for section, die in placed:
        if not production.has_room(filled, section, die.pips):
            return None
        filled.append((section, die.pips))
        if section == CONVERSION_SECTION:
            conversions = die.pips
            continue
        slot = state.pack.production.slot(section, die.pips)
        if not affords(stock, slot.cost):
            return None
        for resource in {*slot.gain, *slot.cost}:
            stock[resource] += slot.gain.get(resource, 0) - slot.cost.get(resource, 0)
        drawn += slot.cards
    return drawn, conversions


def towards_antitoxin(state: GameState, stock: Goods, most: int) -> list[Conversion]:
    """Up to `most` conversions, each the next that antitoxin needs. The last knowledge is kept."""
    trial = replace(state.player.civ, stock=dict(stock))
    level, green_gate = antitoxin(state, state.seat), can_manufacture(state, state.seat)
    prices = {line: production.conversion_price(state, line) for line in Conversion}

    def is_open(line: Conversion) -> bool:
        knowledge = prices[line].get(Resource.KNOWLEDGE, 0)
        return (
            affords(trial.stock, prices[line])
            and not (knowledge and knowledge == trial.stock[Resource.KNOWLEDGE])
            and not civilization.bar_to(trial, line, antitoxin=level, green_gate=green_gate)
        )

    def next_line() -> Conversion | None:
        lacking = FULL_ANTITOXIN - level - trial.stock[Resource.FUSION]
        lines = [Conversion.ANTITOXIN, *[Conversion.FUSION] * (lacking > 0)]
        for line in (Conversion.ORE, Conversion.URANIUM):
            lines += [line] * (lacking > 0 and not trial.stock[Resource(line)])
        return next(filter(is_open, lines), None)

    chain: list[Conversion] = []
    while len(chain) < most and (line := next_line()):
        civilization.convert(trial, line, prices[line])
        level += line is Conversion.ANTITOXIN
        chain.append(line)
    return chain
