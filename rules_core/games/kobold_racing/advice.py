"""Where a driver's cursor starts: on the plainest move that need not end in a crash.

It looks no further than one move, and leaves items, rams and tactics to the player.
"""

from collections.abc import Sequence, Set
from typing import TypeVar

from rules_core.engine import Option
from rules_core.games.kobold_racing.contest import Shift
from rules_core.games.kobold_racing.effects import Attack
from rules_core.games.kobold_racing.offers import Play, Stop, StraightOn
from rules_core.games.kobold_racing.pack import Action, Pace
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.track import FORWARD, Ground, Square, Step, steps_with

P = TypeVar("P", bound=Play)

_ATTACK, _CLEAR_RUN, _CLEAR_STEP, _STOP, _CRASH_LATER, _RAM, _WALL, _NEVER = range(8)
"""From the most sensible to the least."""
_LONG_RUN = 4
"""A shorter one is stepped in no more presses than it takes to pick, with swerves at hand."""
_CLOSE = 2


def usual_of(race: Race, options: Sequence[Option[P]]) -> Option[P]:
    return min(options, key=lambda option: _rank(race, option.value))


def _rank(race: Race, play: Play) -> tuple[int, ...]:
    cart, move = race.cart, race.move_so_far()
    match play:
        case Action(effect=Attack()):
            # A first turn should open on the steering, which a short list would scroll away.
            is_setting_off = cart.gear == 1 and not move.has_moved
            return (_STOP if is_setting_off and _can_advance(race) else _ATTACK,)
        case StraightOn(squares) if squares >= _LONG_RUN:
            end, left = cart.square + Step(squares, 0), Pace(move.speed - squares, move.swerves)
            return (_CLEAR_RUN if _is_clear(race, end, left, race.taken()) else _NEVER,)
        case Step():
            return _rank_step(race, play, Pace(move.speed - 1, move.swerves - play.swerves))
        case Stop():
            return (_STOP,)
        case Shift(gear) if in_the_way(race, gear):
            return _CRASH_LATER, gear
        case Shift(gear):
            return _CLEAR_RUN, gear > cart.gear and faces_a_wall(race), -gear
    return (_NEVER,)


def _can_advance(race: Race) -> bool:
    return any(step.lines and race.is_free(race.cart.square + step) for step in steps_with(1))


def faces_a_wall(race: Race) -> bool:
    """The way round it needs a swerve at once, and another cart may have taken it by then."""
    ahead = (race.cart.square + Step(lines, 0) for lines in range(1, _CLOSE + 1))
    return any(race.track.ground.get(square) is Ground.WALL for square in ahead)


def leads_to_a_crash(race: Race, step: Step) -> bool:
    """The step itself is free, but the speed left after it cannot be spent safely."""
    return _rank(race, step)[0] == _CRASH_LATER and not race.may_stop


def in_the_way(race: Race, gear: int) -> Ground | None:
    """What no full move in that gear could avoid. By then the other carts will have moved."""
    start, pace = race.cart.square, race.sheet(race.cart).pace(gear)
    if _is_clear(race, start, pace, race.barrels):
        return None
    return Ground.BARREL if _is_clear(race, start, pace, frozenset()) else Ground.WALL


def _rank_step(race: Race, step: Step, left: Pace) -> tuple[int, ...]:
    onto = race.cart.square + step
    if race.track.is_wall(onto):
        return _WALL, step.swerves
    if race.occupant(onto):
        return _RAM, -step.lines, step.swerves
    kind = _CLEAR_STEP if _is_clear(race, onto, left, race.taken()) else _CRASH_LATER
    return kind, race.distances[onto], step != FORWARD


def _is_clear(race: Race, start: Square, pace: Pace, taken: Set[Square]) -> bool:
    """Whether some path spends all the speed, or finishes, without a crash."""
    track, ends = race.track, {(start, pace.swerves)}
    for _ in range(pace.speed):
        if any(square.line == track.finish for square, _ in ends):
            return True
        ends = {
            (onto, swerves - step.swerves)
            for square, swerves in ends
            for step in steps_with(swerves)
            if (onto := track.exits[square].get(step)) and onto not in taken
        }
    return bool(ends)
