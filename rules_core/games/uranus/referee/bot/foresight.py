"""The hard bot's plan. It looks ahead to the scoring, knows the cards, and watches its rivals."""

from collections import Counter
from math import ceil

from rules_core.engine import Draws
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TYPE_STEPS
from rules_core.games.uranus.effects import Effect, Rule, Trigger
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.bot import pilot
from rules_core.games.uranus.referee.bot.plan import Plan, added
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.terraforming import expected_points
from rules_core.games.uranus.table_options import goal

_THRIFT = 0.3
"""In place of a whim: a luxury is had only for what it can spare."""
_RIVALRY = 0.3
"""What a rival's loss is worth, against the same gain of its own."""
_TURNS_SAVED_FOR = 2
_PROGRESS_A_ROUND = 2.5
"""Civilization steps and antitoxin, together."""
_POINTS_A_ROUND = 7
_TRINKET = 0.3
_A_ROUND = {Rule.CAPSULE: 1.1, Rule.EXCAVATE: 1.0, Rule.HARVEST: 1.2, Rule.REFUEL: 0.4}
"""What a card brings in each round that is left."""
_IN_FLIGHT = {Rule.THRUST: 3.0, Rule.REFLECT_RAYS: 1.5, Rule.HEARTS: 1.0, Rule.VEER: 1.0}
_EXTRA_DIE = 7
_ROUNDS_TO_SCOUT = 3
_SHARE_OF_INCOME = 0.8
_SHARE_OF_A_TERRA_TECH = 0.5
"""It needs the right slot, and points to unlock it."""
_SCORING = (Rule.POINTS, Rule.TERRA_POINTS, Rule.TERRA_ACTIONS, Rule.STEAL_POINTS)


class Foresight(Plan):
    def __init__(self, state: GameState, seat: int, draws: Draws) -> None:
        super().__init__(state, seat, draws)
        to_build = FULL_ANTITOXIN - self.antitoxin + TYPE_STEPS[-1] - self.civ.step
        self.rounds_to_build = to_build / _PROGRESS_A_ROUND
        self.rounds_left = self.rounds_to_build + self._points_to_score() / _POINTS_A_ROUND
        self._rivals: dict[int, Plan] = {}

    def whim(self) -> float:
        return _THRIFT

    def _points_to_score(self) -> int:
        return max(1, goal(self.state.setup) - self.civ.points)

    def _to_save(self) -> Counter[Resource]:
        """Enough for the best terraforming actions, turn after turn."""
        works = sorted(self.pack.terraforming.values(), key=expected_points, reverse=True)
        turns = min(_TURNS_SAVED_FOR, ceil(self._points_to_score() / _POINTS_A_ROUND))
        return added(work.cost for work in works[: self.pack.planet.actions + 1] * turns)

    def _to_make(self) -> dict[Resource, int]:
        """Once the antitoxin is seen to, it makes the ore and uranium that score."""
        make = super()._to_make()
        if not make[Resource.FUSION] and self.civ.step >= TYPE_STEPS[-1] - 1:
            for rare in (Resource.ORE, Resource.URANIUM):
                in_sight = self.stock[rare] + self._gifts_to_come[rare]
                make[rare] = max(0, self._savings[rare] - in_sight)
        return make

    def appraise(self, name: str) -> float:
        """Less what it takes to build or launch. A blind buy is a trinket."""
        if not name:
            return _TRINKET
        card = self.pack.cards[name]
        is_satellite = self.pack.deck_of[name] is Deck.SATELLITES
        setting_up = self.cost(self.pack.orbiting.launch if is_satellite else card.build)
        return max(_TRINKET, self.worth_in_use(name) - setting_up)

    def worth_in_use(self, name: str) -> float:
        card = self.pack.cards[name]
        if card.contract:
            is_likely = card.contract.feat is FeatKind.EXCAVATE and self.card_with(Rule.EXCAVATE)
            return self.rounds_left * bool(is_likely)
        return sum(self._brings(effect) for effect in card.effects_at(1))

    def _brings(self, effect: Effect) -> float:
        rule = effect.rule
        if effect.terra:
            return pilot.POINT * effect.amount * _SHARE_OF_A_TERRA_TECH * (rule in _SCORING)
        if effect.when is Trigger.TURN_START:
            return self.rounds_left * _SHARE_OF_INCOME * sum(effect.goods.values())
        if rule is Rule.EXTRA_DIE:
            return _EXTRA_DIE * (effect.when is Trigger.ACTIVATED)
        if rule is Rule.SCOUT:
            found = self.worth({Resource.KNOWLEDGE: self.pack.knowledge.contact})
            return found * (self.rounds_to_build > _ROUNDS_TO_SCOUT)
        if rule in _IN_FLIGHT:
            return _IN_FLIGHT[rule] * (not self.civ.slot)
        return _A_ROUND.get(rule, 0) * max(0, self.rounds_left - 1)

    def setback_to_rivals(self, after: GameState) -> float:
        setback = 0.0
        for rival in self.state.rivals(self.seat):
            was, now = self.state.players[rival].cell, after.players[rival].cell
            if was != now:
                if rival not in self._rivals:
                    self._rivals[rival] = Plan(self.state, rival, self.draws)
                theirs = self._rivals[rival]
                setback += pilot.berth(theirs, was) - pilot.berth(theirs, now)
        return _RIVALRY * setback / (len(self.state.players) - 1)
