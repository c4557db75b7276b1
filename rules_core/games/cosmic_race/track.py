"""The racetrack: its spaces, what stands on them, and where a move would lead."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from rules_core.games.cosmic_race.components import DRONES, STARS, Tile
from rules_core.games.cosmic_race.maps import ASTEROID, DRONE, STAR
from rules_core.games.cosmic_race.pack import STATION, RacePack


class Heading(Struct, frozen=True):
    """One step. Ships fly to the right of a screen, so the pilot's left is shown as up."""

    id: str
    label: str
    rows: int
    lanes: int


AHEAD = Heading("forward", "Forward", 1, 0)
SIDES = (Heading("left", "Up", 0, -1), Heading("right", "Down", 0, 1))
DIAGONALS = (Heading("left", "Up", 1, -1), Heading("right", "Down", 1, 1))
HEADINGS = {Tile.FORWARD: (AHEAD,), Tile.DIAGONAL: DIAGONALS, Tile.SIDEWAYS: SIDES}


class Space(Struct, frozen=True, order=True, array_like=True):
    """Row 0 is the Starting Line, and lane 1 is on the pilot's left."""

    row: int
    lane: int

    def step(self, heading: Heading) -> "Space":
        return Space(self.row + heading.rows, self.lane + heading.lanes)

    @property
    def square(self) -> tuple[int, int]:
        """Its (x, y) on a screen's grid."""
        return self.row, self.lane - 1


class Ship(Struct, array_like=True):
    name: str
    """Shown only for a drone: a player may have been renamed since it was saved."""
    space: Space
    racer: int | None = None
    """A seat, or the rival. None for an Obstacle Spaceship, which the code calls a drone."""


class Star(Struct, frozen=True, array_like=True, omit_defaults=True):
    space: Space
    points: int
    """0 where it is hidden."""
    lost_by: int | None = None
    """The seat that dropped it, where the table's rules keep it from that seat."""


class Obstacle(StrEnum):
    EDGE = "the edge"
    ASTEROID = "an asteroid"
    SHIP = "a ship"


class Flight(Struct, frozen=True):
    """Where a move leads: the spaces entered, the last one reached, and what cut it short."""

    path: tuple[Space, ...]
    end: Space
    obstacle: Obstacle | None = None


class Track(Struct):
    lanes: int = 0
    station_row: int = 0
    finish_row: int = 0
    asteroids: list[Space] = []
    ships: list[Ship] = []
    stars: list[Star] = []
    spare_stars: list[int] = []

    def ship_of(self, racer: int) -> Ship:
        for ship in self.ships:
            if ship.racer == racer:
                return ship
        raise LookupError(f"racer {racer} is not on the track")

    def ship_at(self, space: Space) -> Ship:
        return next(ship for ship in self.ships if ship.space == space)

    @property
    def racers(self) -> dict[int, Ship]:
        return {ship.racer: ship for ship in self.ships if ship.racer is not None}

    def obstacle_at(self, space: Space) -> Obstacle | None:
        if not 1 <= space.lane <= self.lanes:
            return Obstacle.EDGE
        if space in self.asteroids:
            return Obstacle.ASTEROID
        for ship in self.ships:
            if ship.space == space:
                return Obstacle.SHIP
        return None

    def is_free(self, space: Space) -> bool:
        return self.obstacle_at(space) is None

    def free_steps(self, start: Space, headings: Iterable[Heading]) -> list[Heading]:
        return [heading for heading in headings if self.is_free(start.step(heading))]

    def free_space_behind(self, space: Space) -> Space | None:
        behind = (Space(row, space.lane) for row in reversed(range(space.row)))
        return next(filter(self.is_free, behind), None)

    def flight(self, start: Space, heading: Heading, steps: int) -> Flight:
        path: list[Space] = []
        end = start
        while len(path) < steps and end.row < self.finish_row:
            space = end.step(heading)
            if obstacle := self.obstacle_at(space):
                return Flight(tuple(path), end, obstacle)
            path.append(end := space)
        return Flight(tuple(path), end)

    def stars_for(self, seat: int) -> list[Star]:
        """Those that are not kept from that seat."""
        return [star for star in self.stars if star.lost_by != seat]

    def stars_on(self, spaces: Sequence[Space], seat: int) -> list[Star]:
        return [star for star in self.stars if star.space in spaces and star.lost_by != seat]


def lay_track(pack: RacePack, drawn: Sequence[int], star_pile: Sequence[int]) -> Track:
    """The course of those sides, with its drones, and stars from the top of the pile."""
    rows: list[str] = []
    first_rows = {}
    for name, stretch in pack.course(drawn).items():
        first_rows[name] = len(rows) + 1
        rows += stretch.rows

    def spaces_with(wanted: str) -> Iterator[Space]:
        for row, symbols in enumerate(rows, 1):
            yield from (Space(row, n) for n, symbol in enumerate(symbols, 1) if symbol == wanted)

    stars = list(map(Star, spaces_with(STAR), star_pile))
    return Track(
        lanes=pack.lanes,
        station_row=first_rows[STATION],
        finish_row=1 + len(rows),
        asteroids=list(spaces_with(ASTEROID)),
        ships=list(map(Ship, DRONES, spaces_with(DRONE))),
        stars=stars,
        spare_stars=list(star_pile[len(stars) :]),
    )


def all_stars() -> list[int]:
    return [points for points, count in STARS.items() for _ in range(count)]
