"""The easy bot drives as a beginner does.

It shifts up whatever lies ahead, swerves only when something is right in front of it, and forgets
its items and its full action.
"""

from rules_core.engine import BotSeat
from rules_core.games.kobold_racing import bot
from rules_core.games.kobold_racing.contest import Shift
from rules_core.games.kobold_racing.effects import Attack
from rules_core.games.kobold_racing.offers import Play
from rules_core.games.kobold_racing.pack import Action
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.track import FORWARD, Step

_ATTACK, _FORWARD, _SWERVE, _CRASH, _FORGOTTEN = range(5)
"""From the most tempting to the least."""


def decide(asked: BotSeat[Race]) -> str:
    if asked.ask not in ("move", "shift"):
        return bot.decide(asked)
    return min(asked.options, key=lambda option: _rank(asked.state, option.value)).id


def _rank(race: Race, play: Play) -> tuple[int, int]:
    match play:
        case Action(effect=Attack()):
            return _ATTACK, 0
        case Step() if race.is_free(onto := race.cart.square + play):
            return (_FORWARD if play == FORWARD else _SWERVE), race.distances[onto]
        case Step():
            return _CRASH, play.swerves
        case Shift(gear) if race.move_so_far().has_crashed:
            # A crash frightens it for one turn.
            return _FORWARD, abs(gear - race.cart.gear)
        case Shift(gear):
            return _FORWARD, -gear
    return _FORGOTTEN, 0
