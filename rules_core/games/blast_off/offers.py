"""Plans and moves as options, worded to steer a player towards their goal."""

from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from rules_core.engine import Option, counted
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
    moves,
    must_turn,
    plans,
)
from rules_core.games.blast_off.pack import EARTH, MOON, body_id, spoken
from rules_core.games.blast_off.sky import Heading
from rules_core.games.blast_off.variants import SIX_SIXTY, TURNING_MANOEUVRE

WAYS = {Heading.ALONG: "Along", Heading.OUTWARD: "Out", Heading.INWARD: "In"}

_ROLL: Option[Plan] = Option("roll", "Roll", Roll(), rolls=True)


class Prospect(NamedTuple):
    """How a flight leaves the goal. The lesser of two is the more promising."""

    out_of_reach: bool
    """No roll lands there next turn."""
    steps: int


def plan_options(flight: Flight) -> list[Option[Plan]]:
    return [_plan_option(flight, plan) for plan in plans(flight)]


def move_options(flight: Flight, roll: int) -> list[Option[Move]]:
    """Landings, then flights with the most promising first, then collisions."""
    goal = flight.goal(flight.order.mover)
    assert goal is not None, "a complete tour has ended the game"
    legal = moves(flight, roll)
    flights = {move: _prospect(flight, goal, move) for move in legal if isinstance(move, Fly)}
    options = [_move_option(flight, move) for move in legal if isinstance(move, Land | StayPut)]
    options += [
        _flight_option(flight, goal, move, flights[move])
        for move in sorted(flights, key=flights.__getitem__)
    ]
    options += [_move_option(flight, move) for move in legal if isinstance(move, Collide)]
    return _by_spoke(flight, goal, options) if flight.craft.landed_on == EARTH else options


def _plan_option(flight: Flight, plan: Plan) -> Option[Plan]:
    match plan:
        case Roll():
            return _ROLL
        case Wait():
            why = f"Stay in orbit for {spoken(plan.body)}, at no penalty"
            return Option("wait", "Wait", plan, why=why)
        case Turn():
            why = "Turning Manoeuvre: turn now, land next turn"
            return Option(f"turn-{plan.heading}", f"Face {plan.body}", plan, why=why)
        case Ride():
            why = "Moon Hop: ride for up to two turns"
            return Option("stay", "Ride Moon", plan, why=why, rolls=flight.setup.is_on(SIX_SIXTY))


def _move_option(flight: Flight, move: Land | Collide | StayPut) -> Option[Move]:
    match move:
        case Land():
            points = flight.pays(move.body)
            label = f"{move.body} +{points}" if points else f"Land {move.body}"
            why = "Land for an extra turn" if move.body == MOON else "Landing needs no exact roll"
            return Option(f"land-{body_id(move.body)}", label, move, mark=move.space, why=why)
        case Collide():
            label = f"Ram {flight.setup.names[move.victim]}"
            why = "Collision Course: both go back to Earth"
            return Option(f"collide-{move.heading}", label, move, mark=move.space, why=why)
        case StayPut():
            return Option("stay-put", "Stay put", move, why="A collision is never forced")


def _prospect(flight: Flight, goal: str, move: Fly) -> Prospect:
    sky, turning = flight.sky, flight.setup.is_on(TURNING_MANOEUVRE)
    for seen in sky.sightings(move.space):
        if seen.body == goal and not must_turn(seen, move.heading, turning):
            return Prospect(False, max(seen.steps, 1))
    return Prospect(True, sky.steps_to(goal, move.space))


def _flight_option(flight: Flight, goal: str, move: Fly, prospect: Prospect) -> Option[Move]:
    left = f"{prospect.steps} away" if prospect.out_of_reach else f"need {prospect.steps}+"
    label, why = f"{WAYS[move.heading]}: {left}", partial(_destination, flight, goal, move)
    return Option(move.heading.value, label, move, mark=move.space, why=why)


def _destination(flight: Flight, goal: str, move: Fly) -> str:
    steps = counted(flight.sky.steps_to(goal, move.space), "step")
    return f"To {flight.sky.address(move.space)}: {steps} from {goal}"


def _by_spoke(flight: Flight, goal: str, options: list[Option[Move]]) -> list[Option[Move]]:
    """A blast-off: the spokes by quarters, after any landing or else a short cut to the goal."""
    sky = flight.sky
    quarter = ceil(sky.spokes / 4)
    planet_on = {space.spoke: body for space, body in sky.body_at.items() if body != EARTH}
    goal_spoke = None if goal == EARTH else sky.spaces_of[goal][0].spoke
    first: list[Option[Move]] = []
    spokes: dict[int, Option[Move]] = {}
    for option in options:
        if not isinstance(move := option.value, Fly | Collide):
            first.append(option)
            continue
        spoke = move.space.spoke
        if isinstance(move, Collide):
            label = f"{spoke + 1} {option.label}"
        elif spoke in planet_on:
            label = f"{spoke + 1} {planet_on[spoke]}"
        else:
            label = f"Spoke {spoke + 1}"
        if spoke == goal_spoke and isinstance(move, Fly) and not first:
            first.append(replace(option, label=f"To {goal}"))
        low = spoke - spoke % quarter
        group = f"Spoke {low + 1}-{min(low + quarter, sky.spokes)}"
        spokes[spoke] = replace(option, id=f"spoke-{spoke + 1}", label=label, group=(group,))
    return first + [spokes[spoke] for spoke in sorted(spokes)]
