"""The components that the rulebook does not picture: track tiles and the steering mix."""

from collections.abc import Callable, Sequence
from itertools import permutations, product
from typing import Annotated

from msgspec import Meta

from rules_core.engine import Impossible, Pack, PackPart, check_map, check_same_width, lanes_of
from rules_core.games.cosmic_race.components import DRONES, PLACES, STARS, TILES_IN_A_RACE, Tile
from rules_core.games.cosmic_race.maps import (
    DRONE,
    STAR,
    SYMBOLS,
    Rows,
    has_way_through,
    is_plugged,
)

_LANES = range(4, 9)
_MOST_ROWS = 20
_MOST_SIDES = 16
STATION = "Fuel Station"
_PLUG = "an Obstacle Spaceship that no push clears from the way"

_TileCount = Annotated[int, Meta(ge=1, le=5)]
_Points = Annotated[int, Meta(ge=0, le=99)]


class SteeringMix(PackPart, frozen=True):
    forward: _TileCount
    diagonal: _TileCount
    sideways: _TileCount
    speed: _TileCount
    racetrack: _TileCount

    def __post_init__(self) -> None:
        if (count := len(self.tiles)) != len(PLACES):
            raise Impossible("", f"has {count} tiles; the grid takes {len(PLACES)}")

    @property
    def tiles(self) -> list[Tile]:
        return [tile for tile in Tile for _ in range(getattr(self, tile))]


class Stretch(PackPart, frozen=True):
    """The rows of track that one side of a tile shows."""

    map: Annotated[str, Meta(max_length=2000)]

    def __post_init__(self) -> None:
        lanes = self.lanes
        check_map(lanes, SYMBOLS, _LANES, "spaces")
        if len(lanes[0]) > _MOST_ROWS:
            raise Impossible("map", f"is longer than the limit of {_MOST_ROWS} spaces")
        if not has_way_through([self.rows]):
            raise Impossible("map", "has no way through its asteroids")
        if is_plugged([self.rows]):
            raise Impossible("map", f"has {_PLUG}")

    @property
    def lanes(self) -> list[str]:
        return lanes_of(self.map.upper())

    @property
    def rows(self) -> Rows:
        return tuple("".join(row) for row in zip(*self.lanes, strict=True))

    def count(self, symbol: str) -> int:
        return self.map.upper().count(symbol)


class TrackTile(Stretch, frozen=True):
    back: Stretch | None = None


class RacePack(Pack, frozen=True):
    """A *side* is known by its number: the tiles' fronts from 0, and after them their backs."""

    trophy_points: tuple[_Points, _Points, _Points, _Points]
    stall_rounds: Annotated[int, Meta(ge=1, le=99)]
    steering: SteeringMix
    fuel_station: Stretch
    tiles: Annotated[
        tuple[TrackTile, ...], Meta(min_length=TILES_IN_A_RACE, max_length=_MOST_SIDES)
    ]
    start_tile: Stretch | None = None
    finish_tile: Stretch | None = None
    head_start: tuple[_Points, _Points, _Points] = (1, 3, 5)
    """With two, three and four players."""

    def __post_init__(self) -> None:
        if (count := len(self.sides)) > _MOST_SIDES:
            raise Impossible("tiles", f"have {count} sides; the limit is {_MOST_SIDES}")
        check_same_width({key: stretch.lanes for key, stretch in self._stretches_by_key.items()})
        self._check_supply(DRONE, len(DRONES), "Obstacle Spaceships")
        self._check_supply(STAR, sum(STARS.values()), "stars")
        self._check_ways_through()

    @property
    def lanes(self) -> int:
        return len(self.fuel_station.lanes)

    @property
    def sides(self) -> list[int]:
        return [side for tile in range(len(self.tiles)) for side in self.sides_of(tile)]

    def sides_of(self, tile: int) -> list[int]:
        return [tile, tile + len(self.tiles)] if self.tiles[tile].back else [tile]

    def side_label(self, side: int) -> str:
        """The third tile is "3", and its back "3B"."""
        is_back, tile = divmod(side, len(self.tiles))
        return f"{tile + 1}{'B' * is_back}"

    def course(self, sides: Sequence[int]) -> dict[str, Stretch]:
        """What lies between the two lines, in order, by the names on the printed kit."""
        *before, last = ((f"Track tile {self.side_label(n)}", self._side(n)) for n in sides)
        start, finish = ("Start tile", self.start_tile), ("Finish tile", self.finish_tile)
        laid = [start, *before, (STATION, self.fuel_station), last, finish]
        return {name: stretch for name, stretch in laid if stretch}

    def most_in_a_race(self, measure: Callable[[Stretch], int]) -> int:
        """The largest total that any draw of the tiles can reach."""
        tiles = (map(self._side, self.sides_of(tile)) for tile in range(len(self.tiles)))
        drawn = sorted(max(map(measure, sides)) for sides in tiles)[-TILES_IN_A_RACE:]
        always = filter(None, [self.start_tile, self.fuel_station, self.finish_tile])
        return sum(drawn) + sum(map(measure, always))

    def _side(self, side: int) -> Stretch:
        is_back, number = divmod(side, len(self.tiles))
        tile = self.tiles[number]
        return tile.back if is_back and tile.back else tile

    @property
    def _stretches_by_key(self) -> dict[str, Stretch]:
        stretches = {
            **{f"tiles[{number}]": tile for number, tile in enumerate(self.tiles)},
            **{f"tiles[{number}].back": tile.back for number, tile in enumerate(self.tiles)},
            "fuel-station": self.fuel_station,
            "start-tile": self.start_tile,
            "finish-tile": self.finish_tile,
        }
        return {key: stretch for key, stretch in stretches.items() if stretch}

    def _check_supply(self, symbol: str, supply: int, pieces: str) -> None:
        if (needed := self.most_in_a_race(lambda stretch: stretch.count(symbol))) > supply:
            raise Impossible("tiles", f"can need {needed} {pieces} in a race; there are {supply}")

    def _check_ways_through(self) -> None:
        rows = {stretch: stretch.rows for stretch in self._stretches_by_key.values()}
        for drawn in permutations(range(len(self.tiles)), TILES_IN_A_RACE):
            for sides in product(*map(self.sides_of, drawn)):
                course = [rows[stretch] for stretch in self.course(sides).values()]
                is_open = has_way_through(course)
                if not is_open or is_plugged(course):
                    order = ", ".join(map(self.side_label, sides))
                    problem = _PLUG if is_open else "no way through"
                    raise Impossible("tiles", f"{order} leave {problem} when laid in that order")
