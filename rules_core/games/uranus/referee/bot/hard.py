"""The bot that plays to win, and says why. Hints come from it."""

from collections.abc import Callable

from rules_core.engine import Advice, BotSeat
from rules_core.games.uranus.board import BASES, SLOTS, distance
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee import cutting_in, orbiting, tableau
from rules_core.games.uranus.referee.abilities import options
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.bot import normal, shopper, steward
from rules_core.games.uranus.referee.bot.foresight import Foresight
from rules_core.games.uranus.referee.bot.reasons import reason_for
from rules_core.games.uranus.referee.state import GameState

_TAKINGS = {Rule.HARVEST: 4.0, Rule.PLUNDER: 2.0, Rule.WEAPON: 1.0, Rule.LASER: 1.0}
"""Of one use."""


def _action(plan: Foresight, candidate: Action | None) -> float:
    """As the normal bot has it, unless it knows better."""
    judge = _ACTIONS.get(candidate.rule) if candidate else None
    known = judge(plan, *candidate.details) if candidate and judge else None
    return steward.action(plan, candidate) if known is None else known


def _launch(plan: Foresight, name: str) -> float:
    return plan.worth_in_use(name) + 0.5 - plan.cost(plan.pack.orbiting.launch)


def _improve(plan: Foresight, name: str) -> float | None:
    if plan.player.holding(name).level or shopper.essential(plan, name):
        return None
    return plan.worth_in_use(name) + 0.5 - plan.cost(plan.pack.cards[name].build)


def _steer(plan: Foresight, name: str, order: str, cell: tuple[int, int]) -> float | None:
    """A Scouter is worth its fuel while there are bases to find."""
    is_scouting = name in plan.pack.carriers[Rule.SCOUT] and plan.lacks(Resource.KNOWLEDGE)
    now = plan.player.holding(name).cell
    if not is_scouting or order == orbiting.CALL or now is None:
        return None
    (scout,) = (e for e in plan.pack.cards[name].effects if e.rule is Rule.SCOUT)
    before, after = (min(distance(at, base) for base in BASES) for at in (now, cell))
    return 3 if after < before > scout.range else steward.NEVER


def _use_card(plan: Foresight, name: str, index: int) -> float | None:
    effect = plan.pack.cards[name].effects[index]
    return _TAKINGS[effect.rule] - plan.cost(effect.cost) if effect.rule in _TAKINGS else None


def _trade(plan: Foresight, seat: int, place: int) -> float:
    """A power is kept for what it pays, until knowledge is all that holds the bot back."""
    power = next(held for held in plan.player.holdings if held.place == place)
    knowledge = plan.worth({Resource.KNOWLEDGE: plan.pack.knowledge.power})
    return knowledge - plan.worth_in_use(power.name) - 1 if plan.lacks(Resource.KNOWLEDGE) else -1


def _watch(plan: Foresight, is_watching: bool) -> float:
    """It cuts in once it has a card that takes something each time."""
    has_use = any(map(plan.card_with, (Rule.HARVEST, Rule.PLUNDER, Rule.EXCAVATE)))
    return 1 if has_use and is_watching else steward.NEVER


def _bench_place(plan: Foresight, number: int) -> float:
    """It means to stand on the last slot, where most can be scored."""
    if number == tableau.TRADED_IN:
        return 1 if plan.lacks(Resource.KNOWLEDGE) else -1
    place = plan.pack.planet.bench[number - 1]
    return -(place.points + 10 * (SLOTS[-1] - place.slot)) / 100


def _resist(plan: Foresight, resists: bool) -> float:
    """The storm's push is a free step up, from any slot but the last."""
    return resists == (plan.civ.slot == SLOTS[-1])


_ACTIONS: dict[object, Callable[..., float | None]] = {
    orbiting.launch: _launch,
    orbiting.steer: _steer,
    tableau.improve: _improve,
    tableau.trade_power: _trade,
    options.use_card: _use_card,
    cutting_in.watch: _watch,
}
_JUDGES: normal.Judges = {
    **{ask: _action if j is steward.action else j for ask, j in normal.JUDGES.items()},
    "bench": _bench_place,
    "resist": _resist,
}


def decide(seat: BotSeat[GameState]) -> Advice:
    assert seat.seat is not None
    plan = Foresight(seat.state, seat.seat, seat.draws)
    option = normal.best_option(seat, _JUDGES, plan)
    return Advice(option.id, reason_for(plan, seat.ask, option.value))
