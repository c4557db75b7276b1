"""What a bot expects to gain from the next tiles, in rough points."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules_core.games.cosmic_race.components import Tile
from rules_core.games.cosmic_race.contest import NEXT_SPEEDS
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import HEADINGS, Flight, Space

TILES_AHEAD = 2

_STAR = 2.0
_ROW = 0.3
_ROW_AGAINST_THE_RIVAL = 1.5
_LOST_TURN = 0.5


class Prospect(Struct, frozen=True):
    """A moment in a turn: the ship, and the face-down tiles that it can and cannot place."""

    space: Space
    speed: int
    known: Counter[Tile]
    unknown: Counter[Tile]
    depth: int = TILES_AHEAD

    def after(self, tile: Tile, *, known: bool) -> "Prospect":
        spent = Counter((tile,))
        if known:
            return replace(self, known=self.known - spent, depth=self.depth - 1)
        return replace(self, unknown=self.unknown - spent, depth=self.depth - 1)


class Lookahead:
    """It lifts the pilot's ship off the track, so give it a copy of the race."""

    def __init__(self, race: Race, recalled: Mapping[int, Tile]) -> None:
        ship, steering, pilot = race.ship, race.steering, race.pilot
        self._track, self._seat = race.track, race.seat
        self._track.ships.remove(ship)
        self._row = _ROW_AGAINST_THE_RIVAL if race.is_solo else _ROW
        self._has_stars = bool(pilot.stars)
        self._lost_star = 0 if race.is_beginner(race.seat) else _STAR
        self._recalled = {p: tile for p, tile in recalled.items() if p not in steering.face_up}
        known = Counter(self._recalled.values())
        face_up = Counter(steering.tiles[place] for place in steering.face_up)
        unknown = Counter(race.setup.pack.steering.tiles) - face_up - known
        self._now = Prospect(ship.space, pilot.speed, known, unknown)

    def worth_of_places(self, places: list[int]) -> dict[int, float]:
        now = self._now
        known = {tile: self._reveal(tile, now.after(tile, known=True)) for tile in now.known}
        guess = self._guess(now)
        return {p: known[self._recalled[p]] if p in self._recalled else guess for p in places}

    def worth_of_speed(self, speed: int) -> float:
        return self._go_on(replace(self._now, speed=speed))

    def worth_of_flight(self, flight: Flight) -> float:
        return self._fly(flight, replace(self._now, depth=TILES_AHEAD - 1))

    def _go_on(self, now: Prospect) -> float:
        """The best of stopping, a tile that it can place, and a guess."""
        if not now.depth:
            return 0
        known = (self._reveal(tile, now.after(tile, known=True)) for tile in now.known)
        return max(0, self._guess(now), *known)

    def _guess(self, now: Prospect) -> float:
        tiles = now.unknown.total()
        return sum(
            count / tiles * self._reveal(tile, now.after(tile, known=False))
            for tile, count in now.unknown.items()
        )

    def _reveal(self, tile: Tile, now: Prospect) -> float:
        if tile is Tile.SPEED:
            return max(self._go_on(replace(now, speed=speed)) for speed in NEXT_SPEEDS[now.speed])
        if tile is Tile.RACETRACK:
            return self._go_on(now)
        flights = (self._track.flight(now.space, way, now.speed) for way in HEADINGS[tile])
        return max(self._fly(flight, now) for flight in flights)

    def _fly(self, flight: Flight, now: Prospect) -> float:
        stars = len(self._track.stars_on(flight.path, self._seat))
        gain = stars * _STAR + (flight.end.row - now.space.row) * self._row
        if flight.obstacle:
            return gain - _LOST_TURN - (self._lost_star if stars or self._has_stars else 0)
        if flight.end.row == self._track.finish_row:
            return gain
        return gain + self._go_on(replace(now, space=flight.end))
