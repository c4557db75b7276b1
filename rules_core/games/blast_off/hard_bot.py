"""The hard bot: it plays each choice out to its next turn, to see where the Moon will be by then.

From there it goes by the normal bot's chart. Every answer comes with its reason, for a hint.
"""

from copy import deepcopy
from math import inf
from typing import NamedTuple

from rules_core.engine import Advice, BotSeat
from rules_core.games.blast_off import referee
from rules_core.games.blast_off.bot import Navigator
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.moves import (
    Collide,
    Fly,
    Land,
    Move,
    Plan,
    Ride,
    Roll,
    StayPut,
    Turn,
    Wait,
    holds,
    moves,
)
from rules_core.games.blast_off.sky import EARTH, HIGHEST_ROLL, MOON, ROLLS, spoken


class Verdict(NamedTuple):
    turns: float
    """Still to go once this turn is over, less the extra ones gained."""
    why: str


def answer(asked: BotSeat[Flight]) -> Advice:
    if len(asked.options) == 1:
        return Advice(asked.options[0].id, "There is nothing else to do")
    navigator = Navigator(asked.state)
    verdicts = {option.id: _judge(navigator, option.value) for option in asked.options}
    best = min(verdicts, key=lambda id: verdicts[id].turns)
    return Advice(best, verdicts[best].why)


def _judge(navigator: Navigator, choice: Plan | Move) -> Verdict:
    flight = navigator.flight
    match choice:
        case Roll():
            best = [min(_judge(navigator, move) for move in moves(flight, roll)) for roll in ROLLS]
            return Verdict(sum(turns for turns, _ in best) / len(best), "A roll gains the most")
        case Collide():
            return Verdict(navigator.cost(choice), "They lose more than you do")
        case Land(body) if body != MOON:
            if body != flight.goal(navigator.seat):
                return Verdict(navigator.cost(choice), "The points are worth the detour")
            if body in navigator.targets and navigator.ends_the_game(body):
                return Verdict(-inf, "It completes your tour")
            return Verdict(navigator.cost(choice), f"{body} is your next stop")
    later = _at_the_next_turn(flight, choice)
    extra_turns = later.order.owed.count(navigator.seat) - flight.order.owed.count(navigator.seat)
    turns = 1 + min(map(Navigator(later).cost, [Roll(), *holds(later)]))
    return Verdict(turns - navigator.worth(extra_turns), _why(choice, later, extra_turns))


def _at_the_next_turn(flight: Flight, choice: Plan | Move) -> Flight:
    """A copy, played on by the referee. Rivals who move meanwhile are taken off the board."""
    later, seat = deepcopy(flight, {id(flight.setup): flight.setup}), flight.order.mover
    match choice:
        case Fly():
            later.craft.fly_to(choice.space, choice.heading)
        case Land():
            list(referee.land(later, choice))
        case Wait() | Turn():
            referee.hold_still(later, choice)
        case Ride():
            later.craft.turns_aboard += 1
    for _ in flight.setup.seats:
        list(referee.step_moon(later))
        if seat in later.order.owed:
            break
        for craft in later.fleet:
            if craft is not later.craft:
                craft.send_home()
    return later


def _why(choice: Plan | Move, later: Flight, extra_turns: int) -> str:
    goal = later.goal(later.order.mover) or EARTH
    in_reach = [move.body for move in moves(later, HIGHEST_ROLL) if isinstance(move, Land)]
    match choice:
        case Land():
            return "The Moon gives an extra turn"
        case Ride():
            return "The Moon carries you to a better place"
        case _ if extra_turns:
            return "The Moon should pick you up"
        case _ if later.craft.landed_on == EARTH:
            return "Starting again from Earth is quicker"
        case Turn():
            return f"Face {spoken(choice.body)} now, to land next turn"
        case Wait() | StayPut():
            return "You are better placed here"
    if in_reach:
        return f"It lines you up with {spoken(in_reach[0])}"
    return f"The quickest way on to {goal}"
