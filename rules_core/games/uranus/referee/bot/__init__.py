"""A bot that plans towards the win from its own seat's view.

It gives each option a worth, in units of one needed fuel, and takes the best.
"""

from collections.abc import Callable
from typing import Any

from rules_core.engine import BotSeat
from rules_core.games.uranus.referee.bot import pilot, reflexes, shopper, steward
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.state import GameState

_JUDGES: dict[str, Callable[[Plan, Any], float]] = {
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


def decide(seat: BotSeat[GameState]) -> str:
    """Any other question is answered with its usual option, which stands first."""
    judge = _JUDGES.get(seat.ask)
    if judge is None or seat.seat is None:
        return seat.options[0].id
    plan = Plan(seat.state, seat.seat, seat.draws)
    return max(seat.options, key=lambda option: judge(plan, option.value)).id
