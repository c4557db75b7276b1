"""The easy bot flies as a beginner does.

It counts the steps to its planet, where it should line up with it. It never waits, and it cannot
resist the Moon or a crash, wherever those leave it.
"""

from rules_core.engine import BotSeat
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.moves import Collide, Fly, Land, Move, Plan, Ride, Roll, Turn
from rules_core.games.blast_off.sky import EARTH, MOON

_PLANET, _FUN, _ONWARD, _DULL = range(4)
"""From the most tempting to the least."""


def answer(asked: BotSeat[Flight]) -> str:
    return min(asked.options, key=lambda option: _rank(asked.state, option.value)).id


def _rank(flight: Flight, choice: Plan | Move) -> tuple[int, int]:
    goal = flight.goal(flight.order.mover) or EARTH
    match choice:
        case Land(body=body) | Turn(body=body) if body != MOON:
            return _PLANET, body != goal
        case Land() | Ride() | Collide():
            return _FUN, 0
        case Fly():
            return _ONWARD, flight.sky.steps_to[goal][choice.space]
        case Roll():
            return _ONWARD, 0
    return _DULL, 0
