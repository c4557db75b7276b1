"""The board's geometry: spaces, the straight lines from them, and the bodies on those lines."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from rules_core.games.blast_off.pack import EARTH, MOON, BlastOffPack, Planet

HIGHEST_ROLL = 6
ROLLS = range(1, HIGHEST_ROLL + 1)
MOON_PATH = "M"


class Space(NamedTuple):
    """Both count from 0. The rings are the orbits and, among them, the Moon's path."""

    ring: int
    spoke: int


CENTRE = Space(-1, 0)


class Heading(StrEnum):
    ALONG = "along"
    OUTWARD = "outward"
    INWARD = "inward"


Line: TypeAlias = tuple[Heading, tuple[Space, ...]]
"""Where rolls of 1, 2, 3... lead. It is short where the board ends."""


class Sighting(Struct, frozen=True):
    """A body that one roll could reach. From the body's own spaces it is 0 steps along."""

    body: str
    heading: Heading
    steps: int
    space: Space


class Sky:
    """A pack's board. Each answer about a space is worked out once, when it is first wanted."""

    def __init__(self, pack: BlastOffPack) -> None:
        self.spokes = pack.spokes
        self.moon_ring = pack.moon_after_orbit
        self.ring_names = [str(orbit) for orbit in range(1, pack.orbits + 1)]
        self.ring_names.insert(self.moon_ring, MOON_PATH)
        self.rings = [
            [Space(ring, spoke) for spoke in range(pack.spokes)]
            for ring in range(len(self.ring_names))
        ]
        self.spaces_of = {planet.name: self._spaces_under(planet) for planet in pack.planets}
        self.spaces_of[EARTH] = [CENTRE]
        self.body_at = {space: body for body, spaces in self.spaces_of.items() for space in spaces}
        self.lines = cache(self._lines)
        self.sightings = cache(self._sightings)
        self.moon_sightings = cache(self._moon_sightings)
        self.steps_to = cache(self._steps_to)
        self.ahead = cache(self._ahead)
        self.address = cache(self._address)

    def _ahead(self, space: Space, steps: int = 1) -> Space:
        return self.rings[space.ring][(space.spoke + steps) % self.spokes]

    def spokes_between(self, behind: Space, ahead: Space) -> int:
        return (ahead.spoke - behind.spoke) % self.spokes

    def ring_name(self, space: Space) -> str:
        on_path = space.ring == self.moon_ring
        return "the Moon's path" if on_path else f"orbit {self.ring_names[space.ring]}"

    def _address(self, space: Space) -> str:
        return f"{self.ring_name(space)}, spoke {space.spoke + 1}"

    def _spaces_under(self, planet: Planet) -> list[Space]:
        rings = [self.ring_names.index(str(orbit)) for orbit in planet.orbits]
        return [self.rings[ring][spoke - 1] for ring in rings for spoke in planet.spokes]

    def _lines(self, start: Space) -> tuple[Line, ...]:
        def radial(heading: Heading, spoke: int, rings: list[list[Space]]) -> Line:
            return heading, tuple(ring[spoke] for ring in rings[:HIGHEST_ROLL])

        if start == CENTRE:
            return tuple(radial(Heading.OUTWARD, spoke, self.rings) for spoke in range(self.spokes))
        return (
            (Heading.ALONG, tuple(self._ahead(start, steps) for steps in ROLLS)),
            radial(Heading.OUTWARD, start.spoke, self.rings[start.ring + 1 :]),
            radial(Heading.INWARD, start.spoke, self.rings[: start.ring][::-1]),
        )

    def _sightings(self, start: Space) -> tuple[Sighting, ...]:
        """The planets and Earth within a roll, each by the nearest of its spaces."""
        nearest: dict[str, Sighting] = {}
        for heading, steps, space in self._within_a_roll(start):
            if (body := self.body_at.get(space)) and body not in nearest:
                nearest[body] = Sighting(body, heading, steps, space)
        return tuple(nearest.values())

    def _moon_sightings(self, start: Space) -> dict[Space, Sighting]:
        """By where the Moon is, for each such space within a roll."""
        return {
            space: Sighting(MOON, heading, steps, space)
            for heading, steps, space in self._within_a_roll(start)
            if space.ring == self.moon_ring
        }

    def _within_a_roll(self, start: Space) -> Iterator[tuple[Heading, int, Space]]:
        yield Heading.ALONG, 0, start
        for heading, spaces in self.lines(start):
            for steps, space in enumerate(spaces, 1):
                yield heading, steps, space
        if 0 <= start.ring < HIGHEST_ROLL:
            yield Heading.INWARD, start.ring + 1, CENTRE

    def _steps_to(self, body: str, start: Space) -> int:
        """The shortest way to a planet or Earth, never flying anticlockwise."""
        if body == EARTH:
            return start.ring + 1
        return min(
            self.spokes_between(start, space) + abs(space.ring - start.ring)
            for space in self.spaces_of[body]
        )


@lru_cache(maxsize=4)
def sky_of(pack: BlastOffPack) -> Sky:
    return Sky(pack)
