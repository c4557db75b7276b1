"""The bot when something happens to it. Passing is worth 0."""

from rules_core.engine import HIT
from rules_core.games.uranus.board import SLOTS, orbit_of
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.asking import action
from rules_core.games.uranus.referee.bot import pilot
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.luck import Reroll
from rules_core.games.uranus.referee.movement_cards import move_ships
from rules_core.games.uranus.referee.replies import Reply
from rules_core.games.uranus.referee.tug import fly_own_card

_PRICE_OF_A_RESPONSE = 1.5


def reply(plan: Plan, choice: object) -> float:
    announced = plan.state.turn.announced
    if not isinstance(choice, Reply) or announced is None:
        return 0
    instead = 0.0
    if choice.rule is Rule.ALTER_CARD and choice.play:
        instead = pilot.move(plan, action(move_ships, choice.play)) - _PRICE_OF_A_RESPONSE
    elif choice.play:
        flown = choice.play.way and pilot.move(plan, action(fly_own_card, plan.seat, choice.play))
        instead = (flown or 0) - 1
    return instead - pilot.move(plan, action(move_ships, announced)) - _PRICE_OF_A_RESPONSE


def shield(plan: Plan, choice: object) -> float:
    return isinstance(choice, int)


def resist(plan: Plan, resists: bool) -> float:
    """The higher slots offer more, so it lets itself be pushed as far as slot 3."""
    return resists == (plan.civ.slot >= SLOTS[-2])


def shortfall(plan: Plan, fuel: int) -> float:
    return 1.1 + 3 * bool(plan.open_contracts) - plan.cost({Resource.FUEL: fuel}) if fuel else 0


def give_up(plan: Plan, gives_up: bool) -> float:
    """It is asked only after it has tried all that it could."""
    return gives_up


def _can_spare_it(plan: Plan) -> bool:
    return bool(plan.player.luck) or not plan.lacks(Resource.FUEL)


def dodge(plan: Plan, choice: object) -> float:
    """Send a comet or a storm to a rival's orbit, if that is cheap or the ship is in danger."""
    if not (isinstance(choice, Reroll) and choice.is_own) or plan.card_with(Rule.LAND_ON_ROCKS):
        return 0
    rivals = (plan.state.players[rival] for rival in plan.state.rivals(plan.seat))
    struck = sum(orbit_of(rival.cell) == choice.face for rival in rivals)
    return 1 + struck if _can_spare_it(plan) or plan.civ.hearts == 1 else -1


def calm(plan: Plan, choice: object) -> float:
    is_hit = isinstance(choice, Reroll) and choice.is_own and choice.old == HIT
    return is_hit and _can_spare_it(plan)


def roll_high(plan: Plan, choice: object) -> float:
    if not (isinstance(choice, Reroll) and choice.is_own):
        return 0
    return int(choice.face) - int(choice.old) - 2


def shot(plan: Plan, choice: object) -> float:
    """Only free luck is worth spending on a shot of its own."""
    return roll_high(plan, choice) if plan.player.luck and plan.seat == plan.state.seat else 0
