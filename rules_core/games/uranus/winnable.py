"""Whether a pack leaves any way to win. It errs towards yes: all luck is taken to be good."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf
from typing import TYPE_CHECKING, TypeAlias

from rules_core.engine import Impossible
from rules_core.games.uranus.board import LAYERS, MOONS, SIDES
from rules_core.games.uranus.cards import Card, Deck
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TYPE_STEPS, Conversion, new_civ
from rules_core.games.uranus.effects import Effect, Rule
from rules_core.games.uranus.goods import Goods, Resource

if TYPE_CHECKING:
    from rules_core.games.uranus.pack import UranusPack

Supply: TypeAlias = dict[Resource, float]
"""The most of each resource that one player could ever get."""


def check_winnable(pack: UranusPack) -> None:
    supply = _supply(pack)
    if supply[Resource.FUEL] < inf:
        raise Impossible("market.shops", "needs a lasting source of fuel, or no ship can fly")
    _check_price("advances.civ", supply, pack.advances.civ, TYPE_STEPS[-1], "Type 3")
    _check_antitoxin(pack, supply)
    _check_landing(pack, supply)
    works = [work for work in pack.terraforming.values() if work.cards <= pack.hand.most]
    if not any(_times_payable(supply, work.cost) == inf for work in works):
        raise Impossible("terraforming", "has no action that can be paid for turn after turn")


def _check_price(key: str, supply: Supply, price: Goods, times: int, aim: str) -> None:
    for resource, amount in price.items():
        if (needed := amount * times) > supply[resource]:
            problem = f"puts {aim} at {needed} {resource}, but a player can get"
            raise Impossible(key, f"{problem} only {supply[resource]:g}")


def _check_antitoxin(pack: UranusPack, supply: Supply) -> None:
    if _effects(pack, Rule.ANTITOXIN):
        return
    absorbed = sum(effect.amount for effect in _effects(pack, Rule.ABSORB, top_level=True))
    levels = FULL_ANTITOXIN - new_civ(pack).antitoxin - absorbed
    _check_price("conversions.antitoxin", supply, pack.conversions.antitoxin, levels, "immunity")


def _check_landing(pack: UranusPack, supply: Supply) -> None:
    """A Terra Tech is no use here, as it works only for a ship that has landed."""
    prices = [
        _summed([card.build, *card.upgrades[: effect.level - 1]])
        for card in _in_play(pack.cards.values())
        for effect in card.effects
        if effect.rule is Rule.LAND_ON_URANUS and not effect.terra
    ]
    if not prices:
        raise Impossible("augments", "needs a card with the rule land-on-uranus")
    if not any(_times_payable(supply, price) for price in prices):
        raise Impossible("augments", "has land-on-uranus only at a price that nobody can pay")


def _supply(pack: UranusPack) -> Supply:
    once = _summed([pack.starting_stock, *pack.advances.gifts, _knowledge_bonuses(pack)])
    supply: Supply = {resource: once.get(resource, 0) for resource in Resource}
    trades = list(_trades(pack))
    # A chain of trades has at most one link for each resource.
    for _ in Resource:
        made: Supply = dict.fromkeys(Resource, 0)
        for price, goods in trades:
            for resource in filter(goods.get, goods):
                made[resource] += goods[resource] * _times_payable(supply, price)
        supply = {resource: once.get(resource, 0) + made[resource] for resource in Resource}
    return supply


def _knowledge_bonuses(pack: UranusPack) -> Goods:
    bonus = pack.knowledge
    repeated = bonus.contact * (len(SIDES) - 1) + bonus.layer * len(LAYERS)
    return {Resource.KNOWLEDGE: repeated + bonus.full_ship + bonus.satellites + bonus.contracts}


def _trades(pack: UranusPack) -> Iterator[tuple[Goods, Goods]]:
    """Each price and yield that can be had again and again."""
    exchange, production = pack.hand.exchange, pack.production
    yield {}, {Resource.FUEL: exchange, Resource.SCRAPS: exchange}
    yield {}, dict.fromkeys(pack.sky.rare_resources, 1)
    yield from (({}, goods) for slots in pack.market.shops.values() for goods in slots)
    codex = production.section_3 if _effects(pack, Rule.CODEX) else ()
    for slot in (*production.section_1, *production.section_2, *codex):
        yield slot.cost, slot.gain
    for line in (Conversion.ORE, Conversion.URANIUM, Conversion.FUSION):
        yield line.price(pack), {Resource(line): 1}
    for effect in _effects(pack, Rule.GAIN, Rule.GAIN_ONE):
        yield effect.cost, {**effect.goods, **dict.fromkeys(effect.kinds, effect.amount)}
    for rule, goods in (
        (Rule.EXCAVATE, dict.fromkeys(MOONS.values(), pack.sky.moon_yield)),
        (Rule.REFUEL, {Resource.FUEL: 1}),
        (Rule.CAPSULE, {Resource.DUST: 1}),
    ):
        if _effects(pack, rule):
            yield {}, goods
    if _effects(pack, Rule.FORGE) and _in_play(pack.deck(Deck.POWERS).values()):
        yield {Resource.DUST: 1}, {Resource.KNOWLEDGE: pack.knowledge.power}


def _times_payable(supply: Supply, price: Goods) -> float:
    scarce = (resource for resource, amount in price.items() if amount and supply[resource] < inf)
    return min((supply[resource] // price[resource] for resource in scarce), default=inf)


def _summed(bundles: Iterable[Goods]) -> Goods:
    return sum(map(Counter, bundles), Counter[Resource]())


def _in_play(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.copies]


def _effects(pack: UranusPack, *rules: Rule, top_level: bool = False) -> list[Effect]:
    return [
        effect
        for card in _in_play(pack.cards.values())
        for effect in (card.effects_at(card.top_level) if top_level else card.effects)
        if effect.rule in rules
    ]
