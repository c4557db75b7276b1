"""The board's geometry: spaces, the straight lines from them, and the bodies on those lines."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct

EARTH = "Earth"
MOON = "Moon"
HIGHEST_ROLL = 6
ROLLS = range(1, HIGHEST_ROLL + 1)
MOON_PATH = "M"


def spoken(body: str) -> str:
    """A body's name within a sentence."""
    return "the Moon" if body == MOON else body


class Space(NamedTuple):
    """Both count from 0. The rings are the orbits and, among them, the Moon's path."""

    ring: int
    spoke: int


CENTRE = Space(-1, 0)


def is_under(space: Space, craft: Space) -> bool:
    """A craft there is on that space, or would reach it by flying inward."""
    return space == CENTRE or (space.spoke == craft.spoke and space.ring <= craft.ring)


class Heading(StrEnum):
    ALONG = "along"
    OUTWARD = "outward"
    INWARD = "inward"


WAYS = {Heading.ALONG: "clockwise", Heading.OUTWARD: "outward", Heading.INWARD: "inward"}


Line: TypeAlias = tuple[Heading, tuple[Space, ...]]
"""Where rolls of 1, 2, 3... lead. It is short where the board ends."""


class Sighting(Struct, frozen=True):
    """A body in a straight line. From the body's own spaces it is 0 steps along."""

    body: str
    heading: Heading
    steps: int
    space: Space


class Sky:
    """A board. Each planet is given as the orbits and spokes that it covers, counted from 1."""

    def __init__(
        self,
        orbits: int,
        spokes: int,
        moon_after_orbit: int,
        planets: Mapping[str, Iterable[tuple[int, int]]],
    ) -> None:
        self.spokes = spokes
        self.moon_ring = moon_after_orbit
        self.ring_names = [str(orbit) for orbit in range(1, orbits + 1)]
        self.ring_names.insert(self.moon_ring, MOON_PATH)
        self.ring_labels = [
            "Moon's path" if name == MOON_PATH else name for name in self.ring_names
        ]
        self.rings = [[Space(ring, spoke) for spoke in range(spokes)] for ring in range(orbits + 1)]
        self.spaces_of = {
            planet: [self.space_at(orbit, spoke - 1) for orbit, spoke in places]
            for planet, places in planets.items()
        }
        self.spaces_of[EARTH] = [CENTRE]
        self.body_at = {space: body for body, spaces in self.spaces_of.items() for space in spaces}
        everywhere = [CENTRE, *(space for ring in self.rings for space in ring)]
        self.lines = {space: self._lines(space) for space in everywhere}
        self.sightings = {space: self._sightings(space) for space in everywhere}
        """The planets and Earth within a roll of each space."""
        self.steps_to = {
            body: {space: self._steps_to(body, space) for space in everywhere}
            for body in self.spaces_of
        }

    def space_at(self, orbit: int, spoke: int) -> Space:
        """The orbit is numbered as on the board, and the spoke from 0."""
        return Space(self.ring_names.index(str(orbit)), spoke)

    def ahead(self, space: Space, steps: int = 1) -> Space:
        return self.rings[space.ring][(space.spoke + steps) % self.spokes]

    def spokes_between(self, behind: Space, ahead: Space) -> int:
        return (ahead.spoke - behind.spoke) % self.spokes

    def address(self, space: Space) -> str:
        on_path = space.ring == self.moon_ring
        ring = "the Moon's path" if on_path else f"orbit {self.ring_names[space.ring]}"
        return f"{ring}, spoke {space.spoke + 1}"

    def _steps_to(self, body: str, start: Space) -> int:
        """The shortest way to a planet or Earth, never flying anticlockwise."""
        if body == EARTH:
            return start.ring + 1
        return min(
            self.spokes_between(start, space) + abs(space.ring - start.ring)
            for space in self.spaces_of[body]
        )

    def moon_sighting(self, start: Space, moon: Space) -> Sighting | None:
        """The Moon, if a straight line leads there, however long."""
        if start.ring == moon.ring:
            return Sighting(MOON, Heading.ALONG, self.spokes_between(start, moon), moon)
        if start.spoke == moon.spoke or start == CENTRE:
            heading = Heading.OUTWARD if start.ring < moon.ring else Heading.INWARD
            return Sighting(MOON, heading, abs(moon.ring - start.ring), moon)
        return None

    def _lines(self, start: Space) -> tuple[Line, ...]:
        def radial(heading: Heading, spoke: int, rings: list[list[Space]]) -> Line:
            return heading, tuple(ring[spoke] for ring in rings[:HIGHEST_ROLL])

        if start == CENTRE:
            return tuple(radial(Heading.OUTWARD, spoke, self.rings) for spoke in range(self.spokes))
        return (
            (Heading.ALONG, tuple(self.ahead(start, steps) for steps in ROLLS)),
            radial(Heading.OUTWARD, start.spoke, self.rings[start.ring + 1 :]),
            radial(Heading.INWARD, start.spoke, self.rings[: start.ring][::-1]),
        )

    def _sightings(self, start: Space) -> tuple[Sighting, ...]:
        """Each body is seen by the nearest of its spaces."""
        nearest: dict[str, Sighting] = {}
        for heading, steps, space in self._within_a_roll(start):
            if (body := self.body_at.get(space)) and body not in nearest:
                nearest[body] = Sighting(body, heading, steps, space)
        return tuple(nearest.values())

    def _within_a_roll(self, start: Space) -> Iterator[tuple[Heading, int, Space]]:
        yield Heading.ALONG, 0, start
        for heading, spaces in self.lines[start]:
            for steps, space in enumerate(spaces, 1):
                yield heading, steps, space
        if 0 <= start.ring < HIGHEST_ROLL:
            yield Heading.INWARD, start.ring + 1, CENTRE
