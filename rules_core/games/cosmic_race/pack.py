"""The components that the rulebook does not picture: track tiles and the steering mix."""

from collections.abc import Sequence
from itertools import permutations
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


class TrackTile(PackPart, frozen=True):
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


class RacePack(Pack, frozen=True):
    trophy_points: tuple[_Points, _Points, _Points, _Points]
    stall_rounds: Annotated[int, Meta(ge=1, le=99)]
    steering: SteeringMix
    fuel_station: TrackTile
    tiles: Annotated[tuple[TrackTile, ...], Meta(min_length=TILES_IN_A_RACE, max_length=12)]

    def __post_init__(self) -> None:
        maps = {f"tiles[{number}]": tile.lanes for number, tile in enumerate(self.tiles)}
        check_same_width(maps | {"fuel-station": self.fuel_station.lanes})
        self._check_supply(DRONE, len(DRONES), "Obstacle Spaceships")
        self._check_supply(STAR, sum(STARS.values()), "stars")
        self._check_ways_through()

    @property
    def lanes(self) -> int:
        return len(self.fuel_station.lanes)

    def course(self, drawn: Sequence[int]) -> list[TrackTile]:
        """The tiles with those numbers, and the Fuel Station before the last."""
        *before, last = (self.tiles[number] for number in drawn)
        return [*before, self.fuel_station, last]

    def _check_supply(self, symbol: str, supply: int, pieces: str) -> None:
        busiest = sorted(tile.count(symbol) for tile in self.tiles)[-TILES_IN_A_RACE:]
        if (needed := sum(busiest) + self.fuel_station.count(symbol)) > supply:
            raise Impossible("tiles", f"can need {needed} {pieces} in a race; there are {supply}")

    def _check_ways_through(self) -> None:
        rows = {tile: tile.rows for tile in (*self.tiles, self.fuel_station)}
        for drawn in permutations(range(len(self.tiles)), TILES_IN_A_RACE):
            course = [rows[tile] for tile in self.course(drawn)]
            is_open = has_way_through(course)
            if not is_open or is_plugged(course):
                order = ", ".join(str(number + 1) for number in drawn)
                problem = _PLUG if is_open else "no way through"
                raise Impossible("tiles", f"{order} leave {problem} when laid in that order")
