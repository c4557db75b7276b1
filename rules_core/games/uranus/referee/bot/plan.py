"""What a seat still lacks for the win, and so what each resource is worth to it."""

from collections import Counter
from collections.abc import Iterable

from rules_core.engine import Draws
from rules_core.games.uranus.board import URANUS, distance
from rules_core.games.uranus.cards import Contract
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TYPE_STEPS, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource
from rules_core.games.uranus.referee.holdings import antitoxin, owned_effects
from rules_core.games.uranus.referee.state import GameState, Gate, Holding

_WORTH_WHEN_NEEDED = {
    Resource.FUEL: 1.0,
    Resource.SCRAPS: 1.15,
    Resource.DUST: 1.5,
    Resource.KNOWLEDGE: 4.5,
    Resource.ORE: 4.0,
    Resource.URANIUM: 5.0,
    Resource.FUSION: 9.0,
}
_SHARE_WHEN_SAVED, _SHARE_WHEN_SPARE = 0.5, 0.15
_GUESSED_PRICE = 3
_DUST_FOR_A_KNOWLEDGE = 2


class Plan:
    def __init__(self, state: GameState, seat: int, draws: Draws) -> None:
        self.state, self.seat, self.draws = state, seat, draws
        self.pack = state.pack
        self.player = state.players[seat]
        self.civ = self.player.civ
        self.stock = self.civ.stock
        self.antitoxin = antitoxin(state, seat)
        self.layers = layers_cleared(self.antitoxin)
        cards = (self.pack.cards[held.name] for held in self.player.holdings)
        self.contracts = [card.contract for card in cards if card.contract]
        self.is_insured = bool(owned_effects(state, seat, Rule.WARSHIP))
        """With a Warship ready, losing the ship costs only the way back."""
        self._gifts_to_come = added(self.pack.advances.gifts[self.civ.step :])
        self._savings = self._to_save()
        self.antitoxin_to_make = self._antitoxin_to_make()
        self.to_make = self._to_make()
        self.needs = self._needs()

    def whim(self) -> float:
        """From 0 to 1, so that bots differ in their luxuries."""
        return self.draws.below("whim", 100) / 100

    def appraise(self, name: str) -> float | None:
        """A card's worth on the tableau, for a bot that knows. With None it goes by whim."""
        return None

    def setback_to_rivals(self, after: GameState) -> float:
        """What a move is worth for where it leaves the other ships."""
        return 0

    def card_with(self, rule: Rule) -> Holding | None:
        """One that has the rule, or will have it once it is built or upgraded."""
        carriers = self.pack.carriers[rule]
        return next((held for held in self.player.holdings if held.name in carriers), None)

    @property
    def open_contracts(self) -> list[Contract]:
        return self.contracts if Gate.RED in self.player.gates else []

    def _to_save(self) -> Counter[Resource]:
        """Enough to do each terraforming action once."""
        return added(work.cost for work in self.pack.terraforming.values())

    def _antitoxin_to_make(self) -> int:
        """What upgrading an Absorber will not bring."""
        absorber = self.card_with(Rule.ABSORB)
        upgrades = self.pack.cards[absorber.name].top_level - absorber.level if absorber else 0
        return max(0, FULL_ANTITOXIN - self.antitoxin - upgrades)

    def _to_make(self) -> dict[Resource, int]:
        """The conversions still to come, once the civ track's gifts are counted."""
        fusion = max(0, self.antitoxin_to_make - self.stock[Resource.FUSION])
        make = {Resource.FUSION: fusion}
        for rare in (Resource.ORE, Resource.URANIUM):
            wanted = fusion * self.pack.conversions.fusion.get(rare, 0)
            make[rare] = max(0, wanted - self.stock[rare] - self._gifts_to_come[rare])
        return make

    def _needs(self) -> Counter[Resource]:
        """All that it must yet have in stock before it can terraform."""
        pack, needs = self.pack, Counter({Resource.FUSION: self.antitoxin_to_make})
        for product, count in self.to_make.items():
            needs.update(_times(count, getattr(pack.conversions, product)))
        needs.update(_times(TYPE_STEPS[-1] - self.civ.step, pack.advances.civ))
        needs[Resource.KNOWLEDGE] -= self._gifts_to_come[Resource.KNOWLEDGE]
        if self.antitoxin_to_make or self.civ.step < TYPE_STEPS[-1]:
            needs[Resource.KNOWLEDGE] = max(1, needs[Resource.KNOWLEDGE])
        if (unknown := needs[Resource.KNOWLEDGE] - self.stock[Resource.KNOWLEDGE]) > 0:
            needs[Resource.DUST] += unknown * _DUST_FOR_A_KNOWLEDGE
        needs.update(self._ship_costs())
        return needs

    def lacks(self, resource: Resource) -> bool:
        return self.stock[resource] < self.needs[resource]

    def worth(self, goods: Goods) -> float:
        """Of gaining these."""
        return sum(self._span(kind, self.stock[kind], amount) for kind, amount in goods.items())

    def cost(self, goods: Goods) -> float:
        """Of paying these."""
        return sum(self._span(kind, self.stock[kind] - n, n) for kind, n in goods.items())

    def _span(self, resource: Resource, first: int, count: int) -> float:
        need = self.needs[resource]
        needed = min(count, max(0, need - first))
        saved = min(count, max(0, need + self._savings[resource] - first)) - needed
        spare = count - needed - saved
        units = needed + saved * _SHARE_WHEN_SAVED + spare * _SHARE_WHEN_SPARE
        return units * _WORTH_WHEN_NEEDED[resource]

    def _ship_costs(self) -> Counter[Resource]:
        costs = Counter(self.pack.repair)
        if self.civ.slot:
            common = (Resource.FUEL, Resource.SCRAPS, Resource.DUST)
            return costs + Counter({kind: self._savings[kind] for kind in common})
        costs[Resource.FUEL] += distance(self.player.cell, URANUS) // (1 if self.layers else 2)
        for rule, wanted in ((Rule.LAND_ON_URANUS, True), (Rule.ABSORB, self.layers < 3)):
            if (held := self.card_with(rule)) is None:
                costs[Resource.SCRAPS] += 2 * _GUESSED_PRICE * (rule is Rule.LAND_ON_URANUS)
            elif wanted:
                for upgrade in self.pack.cards[held.name].upgrades[max(0, held.level - 1) :]:
                    costs.update(upgrade)
        return costs


def _times(count: int, goods: Goods) -> Goods:
    return {resource: amount * count for resource, amount in goods.items()}


def added(bundles: Iterable[Goods]) -> Counter[Resource]:
    added: Counter[Resource] = Counter()
    for goods in bundles:
        added.update(goods)
    return added
