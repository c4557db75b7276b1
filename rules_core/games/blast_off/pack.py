"""The shape of a pack: the board's size, the Moon's path and the planets."""

from functools import cached_property
from itertools import pairwise, product
from typing import Annotated

from msgspec import Meta

from rules_core.engine import Impossible, Name, Pack, PackPart, as_id
from rules_core.games.blast_off.sky import EARTH, MOON, Sky

NOTHING = "nothing"
"""What a correction says that a flying craft has landed on."""
LANDINGS_A_PLANET = 4

_Number = Annotated[int, Meta(ge=1, le=48)]
_Run = Annotated[tuple[_Number, ...], Meta(min_length=1, max_length=4)]
_Points = Annotated[int, Meta(ge=0, le=20)]


class Planet(PackPart, frozen=True):
    name: Name
    orbits: _Run
    spokes: _Run
    points: tuple[_Points, ...]

    def __post_init__(self) -> None:
        if len(self.points) != LANDINGS_A_PLANET:
            raise Impossible("points", f"needs {LANDINGS_A_PLANET} numbers, one for each landing")
        if any(outer != inner + 1 for inner, outer in pairwise(self.orbits)):
            raise Impossible("orbits", "must be neighbours, listed outward")

    @property
    def places(self) -> list[tuple[int, int]]:
        """The orbit and spoke of each space that it covers."""
        return list(product(self.orbits, self.spokes))


class BlastOffPack(Pack, frozen=True, dict=True):
    orbits: Annotated[int, Meta(ge=6, le=24)]
    spokes: Annotated[int, Meta(ge=8, le=48)]
    moon_after_orbit: _Number
    moon_starts_on_spoke: _Number
    reach: Annotated[int, Meta(ge=1, le=6)]
    most_owed_turns: Annotated[int, Meta(ge=2, le=6)]
    planets: Annotated[tuple[Planet, ...], Meta(min_length=1, max_length=12)]

    def __post_init__(self) -> None:
        if self.moon_after_orbit >= self.orbits:
            raise Impossible("moon-after-orbit", f"must be inside the last orbit, {self.orbits}")
        if self.moon_starts_on_spoke > self.spokes:
            raise Impossible("moon-starts-on-spoke", f"is past the last spoke, {self.spokes}")
        for number, planet in enumerate(self.planets):
            self._check_place(f"planets[{number}]", planet)
            _check_apart(f"planets[{number}]", planet, self.planets[:number])

    # Laying out the board takes as long as several hundred turns, and every turn reads it.
    @cached_property
    def sky(self) -> Sky:
        planets = {planet.name: planet.places for planet in self.planets}
        return Sky(self.orbits, self.spokes, self.moon_after_orbit, planets)

    def _check_place(self, key: str, planet: Planet) -> None:
        if max(planet.orbits) > self.orbits:
            raise Impossible(f"{key}.orbits", f"go past the last orbit, {self.orbits}")
        if planet.orbits[0] <= self.moon_after_orbit < planet.orbits[-1]:
            raise Impossible(f"{key}.orbits", "lie across the Moon's path")
        if max(planet.spokes) > self.spokes:
            raise Impossible(f"{key}.spokes", f"go past the last spoke, {self.spokes}")
        if any(ahead != spoke % self.spokes + 1 for spoke, ahead in pairwise(planet.spokes)):
            raise Impossible(f"{key}.spokes", "must be neighbours, listed clockwise")


def _check_apart(key: str, planet: Planet, earlier: tuple[Planet, ...]) -> None:
    taken = [EARTH, MOON, NOTHING, *(other.name for other in earlier)]
    if as_id(planet.name) in map(as_id, taken):
        raise Impossible(f"{key}.name", f"cannot be {planet.name!r}: that name is taken")
    for other in earlier:
        if set(planet.places).intersection(other.places):
            raise Impossible(key, f"shares a space with {other.name}")
