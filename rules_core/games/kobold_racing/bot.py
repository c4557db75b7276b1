"""The bot: the best path for this turn, any attack on the way, and the gear that suits the next.

Plans are scored in steps gained towards the finish.
"""

from collections.abc import Set
from math import inf

from rules_core.engine import BotSeat
from rules_core.games.kobold_racing.actions import landing
from rules_core.games.kobold_racing.contest import Shift
from rules_core.games.kobold_racing.effects import Attack, Boost, Heal, Hurt
from rules_core.games.kobold_racing.offers import Play, Stop
from rules_core.games.kobold_racing.pack import Action, FullAction, Item
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.track import Square, Step, steps_with

_FINISH = 100.0
_ITEM = 0.4
_A_SWERVE = 0.01
_COLLISION = 1.5
_WALL_A_GEAR = 1.2
_A_GEAR_IN_HAND = 0.3
_AN_HP = 0.3
_THE_ACTION = 0.5


def decide(bot: BotSeat[Race]) -> str:
    if bot.ask in ("kobold", "start"):
        return bot.draws.pick(bot.ask, [option for option in bot.options if not option.group]).id
    if bot.ask not in ("move", "shift"):
        return bot.options[0].id
    driver = _Driver(bot.state)
    return max(bot.options, key=lambda option: driver.worth(option.value)).id


class _Planner:
    """The best that a cart in one gear can make of the track."""

    def __init__(self, race: Race, taken: Set[Square], gear: int) -> None:
        self._track, self._taken, self._gear = race.track, taken, gear
        self._distances, self._may_stop = race.distances, race.may_stop
        self._known: dict[tuple[Square, int, int], float] = {}

    def best(self, square: Square, speed: int, swerves: int) -> float:
        if not (distance := self._distances[square]):
            return _FINISH + speed
        if not speed:
            return -distance
        if (key := (square, speed, swerves)) not in self._known:
            onward = max(self.after(square, step, speed, swerves) for step in steps_with(swerves))
            self._known[key] = max(onward, -distance) if self._may_stop else onward
        return self._known[key]

    def after(self, square: Square, step: Step, speed: int, swerves: int) -> float:
        onto = square + step
        if onto in self._taken:
            return -self._distances[square] - _COLLISION
        if self._track.is_wall(onto):
            return -self._distances[square] - _WALL_A_GEAR * self._gear
        loot = _ITEM if step.lines and onto in self._track.items else 0
        onward = self.best(onto, speed - 1, swerves - step.swerves)
        return onward + loot - _A_SWERVE * step.swerves


class _Driver:
    def __init__(self, race: Race) -> None:
        self._race, self._cart, self._move = race, race.cart, race.move_so_far()
        self._sheet = race.sheet(race.cart)
        self._planner = _Planner(race, race.taken() - {race.cart.square}, race.cart.gear)

    def worth(self, play: Play) -> float:
        square, move = self._cart.square, self._move
        match play:
            case Step():
                return self._planner.after(square, play, move.speed, move.swerves)
            case Stop() if move.has_moved:
                return self._planner.best(square, 0, 0)
            case Action() | Item():
                return inf if self._is_timely(play) else -inf
            case FullAction():
                return self._full_action(play)
            case Shift():
                return self._next_turn(play.gear)
        return -inf

    def _is_timely(self, action: Action | Item) -> bool:
        square, move, best = self._cart.square, self._move, self._planner.best
        match action.effect:
            case Heal(hp):
                return self._sheet.hp - self._cart.hp >= min(hp, self._cart.hp)
            case Boost(speed, swerves):
                boosted = best(square, move.speed + speed, move.swerves + swerves)
                return boosted > best(square, move.speed, move.swerves) + _THE_ACTION
        return isinstance(action.effect, Attack)

    def _full_action(self, full_action: FullAction) -> float:
        cart = self._cart
        square = landing(self._race) if full_action.jump else cart.square
        pace = full_action.pace(self._sheet.pace(cart.gear))
        if square == cart.square and not pace.speed:
            return -inf
        worth = self._planner.best(square, *pace) - _THE_ACTION
        if isinstance(price := full_action.then, Hurt):
            # A wreck costs the gears and a whole turn.
            worth -= _AN_HP * price.damage if price.damage < cart.hp else 3 * cart.gear
        return worth

    def _next_turn(self, gear: int) -> float:
        """By then the other carts will have moved, so only the barrels count."""
        planner = _Planner(self._race, self._race.barrels, gear)
        worth = planner.best(self._cart.square, *self._sheet.pace(gear))
        return worth + _A_GEAR_IN_HAND * gear
