"""What the mover may do: the moves that a roll allows, and the ways to spend a turn without one."""

from typing import TypeAlias

from msgspec import Struct

from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.sky import EARTH, MOON, Heading, Sighting, Space, is_under
from rules_core.games.blast_off.variants import (
    COLLISION_COURSE,
    INWARD_TO_LAND,
    MOON_HOP,
    STAY_PUT,
    TURNING_MANOEUVRE,
    WAIT_ANYWHERE,
)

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
    """The roll leads nowhere, or into another craft."""


class Roll(Struct, frozen=True):
    """Roll, and move."""


class Wait(Struct, frozen=True):
    body: str | None
    """What it waits for, if that is near."""


class Turn(Struct, frozen=True):
    heading: Heading
    body: str
    moon_lock: int | None


class Ride(Struct, frozen=True):
    """Stay on the Moon."""


Move: TypeAlias = Fly | Land | Collide | StayPut
Hold: TypeAlias = Wait | Turn | Ride
Plan: TypeAlias = Roll | Hold


def holds(flight: Flight) -> list[Hold]:
    """The ways to spend the turn without moving. To roll and move is always allowed."""
    craft = flight.craft
    if craft.flying:
        near = _sightings(flight, flight.setup.pack.reach)
        turns = _turns(flight, near) if flight.setup.is_on(TURNING_MANOEUVRE) else []
        return [*turns, *_waits(flight, near)]
    may_ride = flight.setup.is_on(MOON_HOP) and craft.turns_aboard < MOST_TURNS_ABOARD
    return [Ride()] if craft.landed_on == MOON and may_ride else []


def moves(flight: Flight, roll: int) -> list[Move]:
    """Landings, flights of exactly the roll, staying put, then collisions. Never empty."""
    sky = flight.sky
    landings = _landings(flight, roll)
    found: list[Move] = [*landings.values()]
    collisions: list[Move] = []
    is_blocked = False
    for heading, spaces in sky.lines[flight.craft.space]:
        if roll > len(spaces) or not _may_head(flight, heading, space := spaces[roll - 1]):
            continue
        if space == flight.moon:
            is_blocked |= flight.is_taken(MOON)
        elif (victim := flight.flyer_at(space)) is not None:
            is_blocked = True
            if flight.setup.is_on(COLLISION_COURSE):
                collisions.append(Collide(heading, space, victim))
        elif sky.body_at.get(space) not in landings:
            found.append(Fly(heading, space))
    if not found or (is_blocked and flight.setup.is_on(STAY_PUT)):
        found.append(StayPut())
    return found + collisions


def _may_head(flight: Flight, heading: Heading, end: Space) -> bool:
    """With Inward to land, an inward flight has to be on its way to a landing."""
    if heading is not Heading.INWARD or not flight.setup.is_on(INWARD_TO_LAND):
        return True
    sky, seat = flight.sky, flight.order.mover
    return is_under(flight.moon, end) or any(
        flight.may_land_on(seat, body) for at, body in sky.body_at.items() if is_under(at, end)
    )


def must_turn(seen: Sighting, facing: Heading, turning_manoeuvre: bool) -> bool:
    """Whether a craft has to face a body before it can land there."""
    return turning_manoeuvre and seen.heading not in (Heading.ALONG, facing) and seen.body != EARTH


def _sightings(flight: Flight, steps: int) -> list[Sighting]:
    """The bodies within so many steps that the mover is allowed on, taken or not."""
    sky, seat = flight.sky, flight.order.mover
    start = flight.fleet[seat].space
    sightings = [
        seen
        for seen in sky.sightings[start]
        if seen.steps <= steps and flight.may_land_on(seat, seen.body)
    ]
    if (moon := sky.moon_sighting(start, flight.moon)) and moon.steps <= steps:
        sightings.append(moon)
    return sightings


def _landings(flight: Flight, roll: int) -> dict[str, Land]:
    craft, turning = flight.craft, flight.setup.is_on(TURNING_MANOEUVRE)
    landings = {}
    for seen in _sightings(flight, roll):
        is_free = seen.body != craft.landed_on and not flight.is_taken(seen.body)
        if is_free and not must_turn(seen, craft.facing, turning):
            landings[seen.body] = Land(seen.body, flight.berth(seen.body, seen.space))
    if craft.moon_lock is not None and craft.moon_lock <= roll and not flight.is_taken(MOON):
        landings[MOON] = Land(MOON, flight.moon)
    return landings


def _turns(flight: Flight, near: list[Sighting]) -> list[Turn]:
    """One for each way, named for a planet where the Moon lies that way too."""
    turns: dict[Heading, Turn] = {}
    for seen in near:
        if must_turn(seen, flight.craft.facing, turning_manoeuvre=True):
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
    return [Wait(None)] if flight.setup.is_on(WAIT_ANYWHERE) else []
