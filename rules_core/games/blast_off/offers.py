"""Plans and moves as options, worded to steer a player towards their goal."""

from functools import partial
from typing import TypeAlias

from rules_core.engine import Option, as_id, counted, mention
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
from rules_core.games.blast_off.sky import EARTH, MOON, SHORT_WAYS, WAYS, Sky, spoken
from rules_core.games.blast_off.variants import SIX_SIXTY, TURNING_MANOEUVRE

_QUARTERS = ("Upper right", "Lower right", "Lower left", "Upper left")
"""Of the board as it is drawn: clockwise, with spoke 1 at the top."""

_COLLISION_RULE = "Collision Course: both go back to Earth"

Prospect: TypeAlias = tuple[bool, int]
"""After a flight: whether no roll can land on the goal, and the steps to it. Less is better."""


def plan_options(flight: Flight) -> list[Option[Plan]]:
    roll: Option[Plan] = Option("roll", "Roll", Roll(), rolls=True)
    return [roll, *(_hold_option(flight, hold) for hold in holds(flight))]


def move_options(flight: Flight, roll: int) -> list[Option[Move]]:
    """Landings, then flights with the most promising first, then collisions."""
    goal = flight.goal(flight.order.mover)
    assert goal is not None, "a complete tour has ended the game"
    allowed = moves(flight, roll)
    if flight.craft.landed_on == EARTH:
        return _blast_off_options(flight, goal, allowed)
    prospects = {move: _prospect(flight, goal, move) for move in allowed if isinstance(move, Fly)}
    flights = sorted(prospects, key=prospects.__getitem__)
    return [
        *_stopping_options(flight, allowed),
        *(_flight_option(flight.sky, goal, move, prospects[move]) for move in flights),
        *(_collision_option(move) for move in allowed if isinstance(move, Collide)),
    ]


def _hold_option(flight: Flight, plan: Hold) -> Option[Plan]:
    match plan:
        case Wait(body):
            why = "Waiting in orbit has no penalty"
            return Option("wait", f"Wait for {spoken(body)}", plan, why=why, short="Wait")
        case Turn(heading, body):
            label, short = f"Turn to face {spoken(body)}", f"Face {body}"
            why = "Turning Manoeuvre: turn now, land next turn"
            return Option(f"turn-{heading}", label, plan, why=why, short=short)
        case Ride():
            why, rolls = "Moon Hop: ride for up to two turns", flight.setup.is_on(SIX_SIXTY)
            return Option("stay", "Ride the Moon", plan, why=why, rolls=rolls, short="Ride Moon")


def _stopping_options(flight: Flight, allowed: list[Move]) -> list[Option[Move]]:
    """The landings; or staying put, where the roll leads nowhere."""
    if isinstance(allowed[0], StayPut):
        return [Option("stay-put", "Stay put", allowed[0], why="A collision is never forced")]
    return [_landing_option(flight, move) for move in allowed if isinstance(move, Land)]


def _landing_option(flight: Flight, move: Land) -> Option[Move]:
    body = move.body
    if points := flight.pays(body):
        label, short = f"Land on {body} for {counted(points, 'point')}", f"{body} +{points}"
    else:
        label, short = f"Land on {spoken(body)}", f"Land {body}"
    why = "Land for an extra turn" if body == MOON else "Landing needs no exact roll"
    return Option(f"land-{as_id(body)}", label, move, mark=move.space, why=why, short=short)


def _collision_option(move: Collide) -> Option[Move]:
    return Option(
        f"collide-{move.heading}",
        f"Ram {mention(move.victim)}",
        move,
        mark=move.space,
        why=_COLLISION_RULE,
        detail="Both go back to Earth",
    )


def _prospect(flight: Flight, goal: str, move: Fly) -> Prospect:
    sky, turning = flight.sky, flight.setup.is_on(TURNING_MANOEUVRE)
    for seen in sky.sightings[move.space]:
        if seen.body == goal and not must_turn(seen, move.heading, turning):
            return False, seen.steps or 1
    return True, sky.steps_to[goal][move.space]


def _flight_option(sky: Sky, goal: str, move: Fly, prospect: Prospect) -> Option[Move]:
    out_of_reach, steps = prospect
    way, short_way = WAYS[move.heading], SHORT_WAYS[move.heading].capitalize()
    if out_of_reach:
        label = f"Fly {way}, to {counted(steps, 'step')} from {goal}"
        short = f"{short_way}: {steps} away"
    else:
        label = f"Fly {way}, then {steps} or more reaches {goal}"
        short = f"{short_way}: need {steps}+"
    why = partial(_destination, sky, goal, move)
    return Option(move.heading.value, label, move, mark=move.space, why=why, short=short)


def _destination(sky: Sky, goal: str, move: Fly) -> str:
    steps = counted(sky.steps_to[goal][move.space], "step")
    return f"To {sky.address(move.space)}: {steps} from {goal}"


def _blast_off_options(flight: Flight, goal: str, allowed: list[Move]) -> list[Option[Move]]:
    """The spokes by quarters, after any landing or else a short cut to the goal."""
    sky = flight.sky
    by_spoke = {move.space.spoke: move for move in allowed if isinstance(move, Fly | Collide)}
    planet_on = {space.spoke: body for space, body in sky.body_at.items() if body != EARTH}
    options = _stopping_options(flight, allowed)
    to_goal = None if goal == EARTH else by_spoke.get(sky.spaces_of[goal][0].spoke)
    if not options and isinstance(to_goal, Fly):
        label, short = f"Blast off towards {goal}", f"To {goal}"
        why = partial(_destination, sky, goal, to_goal)
        options.append(Option("outward", label, to_goal, mark=to_goal.space, why=why, short=short))
    return options + [
        _spoke_option(sky, goal, by_spoke[spoke], planet_on.get(spoke))
        for spoke in sorted(by_spoke)
    ]


def _spoke_option(sky: Sky, goal: str, move: Fly | Collide, planet: str | None) -> Option[Move]:
    number = move.space.spoke + 1
    if isinstance(move, Collide):
        label = f"Blast off along spoke {number}, and ram {mention(move.victim)}"
        short = f"{number}, ram {mention(move.victim)}"
    elif planet:
        label = f"Blast off along spoke {number}, towards {planet}"
        short = f"{number}, to {planet}"
    else:
        label, short = f"Blast off along spoke {number}", f"Spoke {number}"
    quarter = _QUARTERS[move.space.spoke * len(_QUARTERS) // sky.spokes]
    why = _COLLISION_RULE if isinstance(move, Collide) else partial(_destination, sky, goal, move)
    return Option(f"spoke-{number}", label, move, (quarter,), mark=move.space, why=why, short=short)
