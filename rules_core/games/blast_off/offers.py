"""Plans and moves as options, worded to steer a player towards their goal."""

from functools import cache
from math import ceil
from operator import itemgetter
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import Option, counted
from rules_core.engine.wording import as_id
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.moves import (
    Collide,
    Fly,
    Hold,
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
    must_turn,
)
from rules_core.games.blast_off.pack import EARTH, MOON, spoken
from rules_core.games.blast_off.sky import Heading, Sky
from rules_core.games.blast_off.variants import SIX_SIXTY, TURNING_MANOEUVRE

WAYS = {Heading.ALONG: "Along", Heading.OUTWARD: "Out", Heading.INWARD: "In"}

_ROLL: Option[Plan] = Option("roll", "Roll", Roll(), rolls=True)
_BY_PROSPECT = itemgetter(0)


Prospect: TypeAlias = tuple[bool, int]
"""After a flight: whether no roll can land on the goal, and the steps to it. Less is better."""


def plan_options(flight: Flight) -> list[Option[Plan]]:
    options = [_ROLL]
    for hold in holds(flight):
        options.append(_hold_option(flight, hold))
    return options


def move_options(flight: Flight, roll: int) -> list[Option[Move]]:
    """Landings, then flights with the most promising first, then collisions."""
    goal = flight.goal(flight.order.mover)
    assert goal is not None, "a complete tour has ended the game"
    sky, turning = flight.sky, flight.setup.is_on(TURNING_MANOEUVRE)
    options, flights, collisions = [], [], []
    for move in moves(flight, roll):
        if isinstance(move, Fly):
            flights.append((_prospect(sky, goal, move, turning), move))
        elif isinstance(move, Collide):
            collisions.append(_move_option(flight, move))
        else:
            options.append(_move_option(flight, move))
    flights.sort(key=_BY_PROSPECT)
    for prospect, move in flights:
        options.append(_flight_option(sky, goal, move, prospect))
    options += collisions
    return _by_spoke(flight, goal, options) if flight.craft.landed_on == EARTH else options


def _hold_option(flight: Flight, plan: Hold) -> Option[Plan]:
    match plan:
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
            return Option(f"land-{as_id(move.body)}", label, move, mark=move.space, why=why)
        case Collide():
            label = f"Ram {flight.setup.names[move.victim]}"
            why = "Collision Course: both go back to Earth"
            return Option(f"collide-{move.heading}", label, move, mark=move.space, why=why)
        case StayPut():
            return Option("stay-put", "Stay put", move, why="A collision is never forced")


def _prospect(sky: Sky, goal: str, move: Fly, turning: bool) -> Prospect:
    for seen in sky.sightings(move.space):
        if seen.body == goal and not must_turn(seen, move.heading, turning):
            return False, seen.steps or 1
    return True, sky.steps_to(goal, move.space)


def _flight_option(sky: Sky, goal: str, move: Fly, prospect: Prospect) -> Option[Move]:
    id, label = _flight_names(move.heading, prospect)
    return Option(id, label, move, mark=move.space, why=lambda: _destination(sky, goal, move))


@cache
def _flight_names(heading: Heading, prospect: Prospect) -> tuple[str, str]:
    out_of_reach, steps = prospect
    left = f"{steps} away" if out_of_reach else f"need {steps}+"
    return heading.value, f"{WAYS[heading]}: {left}"


def _destination(sky: Sky, goal: str, move: Fly) -> str:
    steps = counted(sky.steps_to(goal, move.space), "step")
    return f"To {sky.address(move.space)}: {steps} from {goal}"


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
