"""The bot for a child. It heads for the win, and makes a beginner's mistakes on the way."""

from rules_core.engine import BotSeat
from rules_core.games.uranus.board import LAYERS
from rules_core.games.uranus.civilization import TOP_TYPE
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee import exchanges, production, shortcuts, turn
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.bot import normal, shopper, steward
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.errands import Visit, shop_yield
from rules_core.games.uranus.referee.state import Die, GameState

_EAGERNESS = 0.6
_GREED = 1.0
_GIVES_UP_CARDS = (exchanges.exchange, turn.throw_away, turn.redraw)


class _Beginner(Plan):
    def whim(self) -> float:
        """Every card looks like fun, whether or not it leads anywhere."""
        return super().whim() + _EAGERNESS


def _biggest_die(plan: Plan, choice: tuple[Die, Shop | None]) -> float:
    """It forgets that the colour opens a gate."""
    return choice[0].pips


def _biggest_heap(plan: Plan, visit: Visit) -> float:
    """A big heap of anything draws it to a shop."""
    heap = sum(shop_yield(plan.state, visit.shop, visit.die).values()) if visit.shop else 0
    return shopper.placement(plan, visit) + _GREED * heap


def _hoarding(plan: Plan, candidate: Action) -> float:
    """It clings to its cards until only the flight is left, and takes goods over conversions."""
    if candidate.rule in _GIVES_UP_CARDS and plan.layers < len(LAYERS):
        return steward.NEVER
    worth = steward.action(plan, candidate)
    return worth / 2 if _buys_conversions(candidate) and plan.civ.type < TOP_TYPE else worth


def _buys_conversions(candidate: Action) -> bool:
    if candidate.rule is shortcuts.produce_all:
        return bool(candidate.details[0].conversions)
    is_a_die = candidate.rule is production.produce
    return is_a_die and candidate.details[-1] == production.CONVERSION_SECTION


_JUDGES: normal.Judges = {
    # It lets a rival's card or a roll stand, with the answer in its hand.
    **{ask: j for ask, j in normal.JUDGES.items() if not ask.startswith(("respond", "alter-"))},
    "place": _biggest_heap,
    "take": _biggest_die,
    "produce": _hoarding,
}


def decide(seat: BotSeat[GameState]) -> str:
    assert seat.seat is not None
    return normal.best_option(seat, _JUDGES, _Beginner(seat.state, seat.seat, seat.draws)).id
