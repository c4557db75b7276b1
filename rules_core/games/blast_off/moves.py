"""What the mover may do: the moves that a roll allows, and the ways to spend a turn without one."""

from typing import TypeAlias

from msgspec import Struct

from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.pack import EARTH, MOON
from rules_core.games.blast_off.sky import Heading, Sighting, Space
from rules_core.games.blast_off.variants import COLLISION_COURSE, MOON_HOP, TURNING_MANOEUVRE

MOST_TURNS_ABOARD = 2


class Fly(Struct, frozen=True):
    heading: Heading
    space: Space


class Land(Struct, frozen=True):
    body: str
    space: Space


class Collide(Struct, frozen=True):
    heading: Heading
    space: Space
    victim: int


class StayPut(Struct, frozen=True):
    """The roll leads nowhere, or only into other craft."""


class Roll(Struct, frozen=True):
    """Roll, and move."""


class Wait(Struct, frozen=True):
    body: str


class Turn(Struct, frozen=True):
    heading: Heading
    body: str
    moon_lock: int | None


class Ride(Struct, frozen=True):
    """Stay on the Moon."""


Move: TypeAlias = Fly | Land | Collide | StayPut
Plan: TypeAlias = Roll | Wait | Turn | Ride


def plans(flight: Flight) -> list[Plan]:
    """The ways to open the turn."""
    craft = flight.craft
    if craft.flying:
        near = [seen for seen in _sightings(flight) if seen.steps <= flight.setup.pack.reach]
        return [Roll(), *_turns(flight, near), *_waits(flight, near)]
    may_ride = flight.setup.is_on(MOON_HOP) and craft.turns_aboard < MOST_TURNS_ABOARD
    return [Roll(), Ride()] if craft.landed_on == MOON and may_ride else [Roll()]


def moves(flight: Flight, roll: int) -> list[Move]:
    """Landings first, then the straight lines of exactly the roll. Never empty."""
    sky = flight.sky
    landings = _landings(flight, roll)
    found: list[Move] = [*landings.values()]
    for heading, spaces in sky.lines(flight.craft.space):
        if roll > len(spaces):
            continue
        space = spaces[roll - 1]
        if space == flight.moon or sky.body_at.get(space) in landings:
            continue
        if (victim := flight.flyer_at(space)) is None:
            found.append(Fly(heading, space))
        elif flight.setup.is_on(COLLISION_COURSE):
            found.append(Collide(heading, space, victim))
    if all(isinstance(move, Collide) for move in found):
        found.insert(0, StayPut())
    return found


def must_turn(seen: Sighting, facing: Heading, turning_manoeuvre: bool) -> bool:
    """Whether a craft has to face a body before it can land there."""
    return turning_manoeuvre and seen.heading not in (Heading.ALONG, facing) and seen.body != EARTH


def _sightings(flight: Flight) -> list[Sighting]:
    """The bodies within a roll that the mover is allowed on, taken or not."""
    sky, start, moon = flight.sky, flight.craft.space, flight.moon
    seat = flight.order.mover
    sightings = [seen for seen in sky.sightings(start) if flight.may_land_on(seat, seen.body)]
    if start == moon:
        sightings.append(Sighting(MOON, Heading.ALONG, 0, moon))
    for heading, spaces in sky.lines(start):
        if moon in spaces:
            sightings.append(Sighting(MOON, heading, spaces.index(moon) + 1, moon))
    return sightings


def _landings(flight: Flight, roll: int) -> dict[str, Land]:
    craft, turning = flight.craft, flight.setup.is_on(TURNING_MANOEUVRE)
    reached = {
        seen.body: seen.space
        for seen in _sightings(flight)
        if seen.steps <= roll
        and not must_turn(seen, craft.facing, turning)
        and seen.body != craft.landed_on
    }
    if craft.moon_lock is not None and craft.moon_lock <= roll:
        reached[MOON] = flight.moon
    return {body: Land(body, at) for body, at in reached.items() if not flight.is_taken(body)}


def _turns(flight: Flight, near: list[Sighting]) -> list[Turn]:
    """One for each way, named for a planet where the Moon lies that way too."""
    turns: dict[Heading, Turn] = {}
    for seen in near:
        if must_turn(seen, flight.craft.facing, flight.setup.is_on(TURNING_MANOEUVRE)):
            body = turns[seen.heading].body if seen.heading in turns else seen.body
            lock = seen.steps if seen.body == MOON else None
            turns[seen.heading] = Turn(seen.heading, body, lock)
    return list(turns.values())


def _waits(flight: Flight, near: list[Sighting]) -> list[Wait]:
    for seen in near:
        if flight.is_taken(seen.body):
            return [Wait(seen.body)]
    space, moon = flight.craft.space, flight.moon
    by_moon_path = abs(space.ring - moon.ring) <= 1
    if by_moon_path and 1 <= flight.sky.spokes_between(moon, space) <= flight.setup.pack.reach:
        return [Wait(MOON)]
    return []
