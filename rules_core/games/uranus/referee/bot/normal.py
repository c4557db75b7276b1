"""The bot that plans towards the win, and spends what it can spare by whim."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from rules_core.engine import BotSeat, Option
from rules_core.games.uranus.referee.bot import pilot, reflexes, shopper, steward
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.state import GameState

Judges: TypeAlias = Mapping[str, Callable[[Any, Any], float]]
"""For each kind of question, from a plan and an option's value to its worth."""

JUDGES: Judges = {
    "place": shopper.placement,
    "buy": shopper.purchase,
    "take": shopper.die,
    "bench": shopper.bench_place,
    "replace": shopper.dispensable,
    "drop-loot": shopper.dispensable,
    "resource": shopper.resource,
    "move": steward.action,
    "produce": steward.action,
    "terraform": steward.action,
    "cut-in": steward.action,
    "recast": steward.action,
    "set-pips": steward.action,
    "boost": pilot.play,
    "glide": pilot.move,
    "discard": pilot.spare,
    "respond": reflexes.reply,
    "shield": reflexes.shield,
    "resist": reflexes.resist,
    "shortfall": reflexes.shortfall,
    "doomed": reflexes.give_up,
    "alter-comets": reflexes.dodge,
    "alter-storm": reflexes.dodge,
    "alter-storm-die": reflexes.calm,
    "alter-terraform": reflexes.roll_high,
    "alter-shot": reflexes.shot,
}


def best_option(seat: BotSeat[GameState], judges: Judges, plan: Plan) -> Option[Any]:
    """A question with no judge is answered with its usual option, which stands first."""
    if (judge := judges.get(seat.ask)) is None:
        return seat.options[0]
    return max(seat.options, key=lambda option: judge(plan, option.value))


def decide(seat: BotSeat[GameState]) -> str:
    assert seat.seat is not None
    return best_option(seat, JUDGES, Plan(seat.state, seat.seat, seat.draws)).id
