"""Plans and moves as options, worded to steer a player towards their goal."""

from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import Option, as_id, counted, mention
from rules_core.games.blast_off.bot import Navigator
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
from rules_core.games.blast_off.sky import EARTH, HIGHEST_ROLL, MOON, WAYS, Sky, spoken
from rules_core.games.blast_off.variants import SIX_SIXTY, STAY_PUT, TURNING_MANOEUVRE

_QUARTERS = ("Upper right", "Lower right", "Lower left", "Upper left")
"""Of the board as it is drawn: clockwise, with spoke 1 at the top."""

_OTHER_WAYS = "Other ways"

_ROLL: Option[Plan] = Option("roll", "Roll", Roll(), rolls=True)

_COLLISION_RULE = "Collision Course: both go back to Earth"

Prospect: TypeAlias = tuple[bool, int]
"""After a flight: whether no roll can land on the goal, and the steps to it. Less is better."""


def plan_options(flight: Flight) -> list[Option[Plan]]:
    """The cursor starts on Roll, so that is where the reason for a Wait has to be read."""
    if not (others := holds(flight)):
        return [_ROLL]
    awaited = next((hold.body for hold in others if isinstance(hold, Wait)), None)
    detail = _why_wait(flight, awaited) if awaited else ""
    return [replace(_ROLL, detail=detail), *(_hold_option(flight, hold) for hold in others)]


def _why_wait(flight: Flight, body: str) -> str:
    if flight.is_taken(body):
        return f"Or skip a roll: {spoken(body)} is full"
    return "Or skip a roll to get the Moon"


def _what_waiting_does(flight: Flight, body: str | None) -> str:
    if body is None:
        return "Stay here, with no roll"
    if flight.is_taken(body):
        return f"No roll. Stay in reach until {spoken(body)} has room"
    return "No roll. Catch the Moon later, for an extra turn"


def move_options(flight: Flight, roll: int) -> list[Option[Move]]:
    """Where a craft is in the way, a person's cursor starts on the best of what is left."""
    options = _moves_in_order(flight, roll)
    if flight.order.mover in flight.setup.bots:
        return options
    kinds = {type(option.value) for option in options}
    if StayPut not in kinds or Land in kinds:
        return options
    navigator = Navigator(flight)
    harmless = (option for option in options if not isinstance(option.value, Collide))
    best = min(harmless, key=lambda option: navigator.cost(option.value))
    return [replace(option, usual=option is best) for option in options]


def _moves_in_order(flight: Flight, roll: int) -> list[Option[Move]]:
    """Landings, flights with the most promising first, staying put, then collisions."""
    goal = flight.goal(flight.order.mover)
    assert goal is not None, "a complete tour has ended the game"
    allowed = moves(flight, roll)
    if flight.craft.landed_on == EARTH:
        return _blast_off_options(flight, goal, allowed)
    prospects = {move: _prospect(flight, goal, move) for move in allowed if isinstance(move, Fly)}
    flights = sorted(prospects, key=prospects.__getitem__)
    flying = [_flight_option(flight.sky, goal, move, prospects[move]) for move in flights]
    if len(flights) > 1:
        # The best of a bad roll can look like the wrong way, so it says why it comes first.
        out_of_reach, steps = prospects[flights[0]]
        if out_of_reach:
            flying[0] = replace(flying[0], detail=f"Closest way: {counted(steps, 'step')} to go")
    return [
        *_landing_options(flight, allowed),
        *flying,
        *_staying_put(flight, allowed),
        *(_collision_option(move) for move in allowed if isinstance(move, Collide)),
    ]


def _hold_option(flight: Flight, plan: Hold) -> Option[Plan]:
    match plan:
        case Wait(body):
            return Option(
                "wait",
                f"Wait for {spoken(body)}" if body else "Wait in orbit",
                plan,
                why="Waiting in orbit has no penalty",
                short="Wait",
                detail=_what_waiting_does(flight, body),
            )
        case Turn(heading, body):
            return Option(
                f"turn-{heading}",
                f"Turn to face {spoken(body)}",
                plan,
                why="Turning Manoeuvre: face a body before you land on it",
                short=f"Face {body}",
                detail="No roll now; land next turn",
                usual=body == flight.goal(flight.order.mover),
            )
        case Ride():
            return Option(
                "stay",
                "Ride the Moon",
                plan,
                why="Moon Hop: ride for up to two turns",
                rolls=flight.setup.is_on(SIX_SIXTY),
                short="Ride",
                detail="Let the Moon carry you",
            )


def _staying_put(flight: Flight, allowed: list[Move]) -> list[Option[Move]]:
    if StayPut not in map(type, allowed):
        return []
    why, detail = "A collision is never forced", ""
    if flight.setup.is_on(STAY_PUT):
        why, detail = (
            "A roll that ends on a craft leaves you where you are",
            "A craft is in the way. Try again next turn",
        )
    return [Option("stay-put", "Stay put", StayPut(), why=why, detail=detail)]


def _landing_options(flight: Flight, allowed: list[Move]) -> list[Option[Move]]:
    return [_landing_option(flight, move) for move in allowed if isinstance(move, Land)]


def _landing_option(flight: Flight, move: Land) -> Option[Move]:
    body = move.body
    if body == MOON:
        detail = "The Moon gives an extra turn"
    elif points := flight.pays(body):
        detail = f"{body} scores {counted(points, 'point')}"
    else:
        detail = f"Ticks {body} off your tour"
    return Option(
        f"land-{as_id(body)}",
        f"Land on {spoken(body)}",
        move,
        mark=move.space,
        why="Landing needs no exact roll",
        short=f"Land: {body}",
        detail=detail,
    )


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
    way = WAYS[move.heading]
    return Option(
        str(move.heading),
        f"Fly {way}",
        move,
        mark=move.space,
        why=partial(_destination, sky, goal, move),
        short=way.capitalize(),
        detail=_steps_from(goal, steps) if out_of_reach else _roll_to_land(steps),
    )


def _roll_to_land(steps: int) -> str:
    if steps == 1:
        return "Then any roll can land"
    return f"Then roll {steps}{' or more' * (steps < HIGHEST_ROLL)} to land"


def _steps_from(goal: str, steps: int) -> str:
    return f"Ends {counted(steps, 'step')} from {goal}"


def _destination(sky: Sky, goal: str, move: Fly) -> str:
    steps = counted(sky.steps_to[goal][move.space], "step")
    return f"To {sky.address(move.space)}: {steps} from {goal}"


def _blast_off_options(flight: Flight, goal: str, allowed: list[Move]) -> list[Option[Move]]:
    """The spokes by quarters, after any landing or else a short cut to the goal."""
    sky = flight.sky
    by_spoke = {move.space.spoke: move for move in allowed if isinstance(move, Fly | Collide)}
    planet_on = {space.spoke: body for space, body in sky.body_at.items() if body != EARTH}
    options = _landing_options(flight, allowed)
    to_goal = None if goal == EARTH else by_spoke.get(sky.spaces_of[goal][0].spoke)
    if not options and isinstance(to_goal, Fly):
        label, short = f"Blast off towards {goal}", f"To {goal}"
        why = partial(_destination, sky, goal, to_goal)
        detail = _steps_from(goal, sky.steps_to[goal][to_goal.space])
        mark = to_goal.space
        options.append(
            Option("outward", label, to_goal, mark=mark, why=why, short=short, detail=detail)
        )
    spokes = [
        _spoke_option(sky, goal, by_spoke[spoke], planet_on.get(spoke))
        for spoke in sorted(by_spoke)
    ]
    if options:
        spokes = [replace(spoke, group=(_OTHER_WAYS, *spoke.group)) for spoke in spokes]
    return [*options, *spokes, *_staying_put(flight, allowed)]


def _spoke_option(sky: Sky, goal: str, move: Fly | Collide, planet: str | None) -> Option[Move]:
    number = move.space.spoke + 1
    id, label = f"spoke-{number}", f"Blast off along spoke {number}"
    quarter = (_QUARTERS[move.space.spoke * len(_QUARTERS) // sky.spokes],)
    if isinstance(move, Collide):
        label = f"{label}, and ram {mention(move.victim)}"
        ram = _collision_option(move)
        return replace(ram, id=id, label=label, group=quarter, short=ram.label)
    # A wide planet lies on two spokes, whose entries must not read alike.
    is_named = planet and sky.spaces_of[planet][0].spoke == move.space.spoke
    return Option(
        id,
        f"{label}, towards {planet}" if planet else label,
        move,
        quarter,
        mark=move.space,
        why=partial(_destination, sky, goal, move),
        short=f"To {planet}" if is_named else f"Spoke {number}",
        detail=_steps_from(goal, sky.steps_to[goal][move.space]),
    )
