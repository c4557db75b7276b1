"""What the rest of a turn is worth to the hard bot, in rough points.

The normal bot's `Lookahead` has to stay as it was released. This sees further, and counts the
stars that a move leaves behind.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.contest import NEXT_SPEEDS
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import HEADINGS, Flight, Space

STAR = 2.0
FORESIGHT = 5
"""A tile that the bot can place uses one of these, and a guess two."""

_ROW = 0.3
_ROW_AGAINST_THE_RIVAL = 1.5
_STAR_PASSED = 0.7
_STAR_PASSED_BY_THE_LAST_RACER = 1.0
_IMPATIENCE = 0.5
"""What each stalled round adds to a row."""
_LOST_TURN = 1.0

Tiles = tuple[Tile, ...]


class Moment(NamedTuple):
    """The ship, and the face-down tiles that its pilot can and cannot place."""

    space: Space
    speed: int
    known: Tiles
    unknown: Tiles
    foresight: int


class Planner:
    """It remembers its sums, so make a new one whenever anything on the track has moved."""

    def __init__(
        self, race: Race, recalled: Mapping[int, Tile], foresight: int = FORESIGHT
    ) -> None:
        steering, ship, pilot = race.steering, race.ship, race.pilot
        self._track = replace(race.track, ships=[s for s in race.track.ships if s is not ship])
        self._seat = race.seat
        self._rows = _worth_of_rows(race)
        self._has_stars = bool(pilot.stars)
        keeps_stars = race.is_beginner(race.seat) or pilot.bonus is Bonus.SHIELD
        self._lost_star = 0 if keeps_stars else STAR
        self._places = {place: recalled.get(place) for place in steering.face_down}
        known = [tile for tile in self._places.values() if tile]
        placed = Counter([*known, *(steering.tiles[place] for place in steering.face_up)])
        unknown = (Counter(race.setup.pack.steering.tiles) - placed).elements()
        self._now = Moment(ship.space, pilot.speed, (*sorted(known),), (*unknown,), foresight)
        self._moments: dict[Moment, float] = {}
        self._moves: dict[tuple[Space, int, Tile], list[tuple[Flight, float]]] = {}

    def worth(self) -> float:
        return self._go_on(self._now)

    def worth_of_places(self) -> dict[int, float]:
        now = self._now
        return {
            place: self._reveal_known(tile, now) if tile else self._guess(now)
            for place, tile in self._places.items()
        }

    def worth_of_speed(self, speed: int) -> float:
        return self._go_on(self._now._replace(speed=speed))

    def worth_of_flight(self, flight: Flight) -> float:
        return self._gain(self._now.space, flight) + self._after(flight, self._now)

    def _go_on(self, now: Moment) -> float:
        """The best of stopping, a tile that it can place, and a guess."""
        if now.foresight <= 0:
            return 0
        if now not in self._moments:
            known = (self._reveal_known(tile, now) for tile in dict.fromkeys(now.known))
            self._moments[now] = max(0, self._guess(now), *known)
        return self._moments[now]

    def _reveal_known(self, tile: Tile, now: Moment) -> float:
        # Pushes are not planned, so this tile would only use up foresight.
        if tile is Tile.RACETRACK:
            return 0
        space, speed, known, unknown, foresight = now
        return self._obey(tile, Moment(space, speed, _less(known, tile), unknown, foresight - 1))

    def _guess(self, now: Moment) -> float:
        space, speed, known, unknown, foresight = now
        worth = 0.0
        for tile in dict.fromkeys(unknown):
            then = Moment(space, speed, known, _less(unknown, tile), foresight - 2)
            worth += unknown.count(tile) / len(unknown) * self._obey(tile, then)
        return worth

    def _obey(self, tile: Tile, now: Moment) -> float:
        if tile is Tile.SPEED:
            return max(
                self._go_on(Moment(now.space, to, *now[2:])) for to in NEXT_SPEEDS[now.speed]
            )
        if tile is Tile.RACETRACK:
            return self._go_on(now)
        move = now.space, now.speed, tile
        if move not in self._moves:
            flights = (self._track.flight(now.space, way, now.speed) for way in HEADINGS[tile])
            self._moves[move] = [(flight, self._gain(now.space, flight)) for flight in flights]
        return max(gain + self._after(flight, now) for flight, gain in self._moves[move])

    def _gain(self, start: Space, flight: Flight) -> float:
        stars = len(self._track.stars_on(flight.path, self._seat))
        gain = STAR * stars + sum(self._rows[start.row + 1 : flight.end.row + 1])
        if flight.obstacle:
            return gain - _LOST_TURN - (self._lost_star if stars or self._has_stars else 0)
        return gain

    def _after(self, flight: Flight, now: Moment) -> float:
        is_over = flight.obstacle or flight.end.row == self._track.finish_row
        return 0 if is_over else self._go_on(Moment(flight.end, *now[1:]))


def _worth_of_rows(race: Race) -> list[float]:
    """Being ahead gives the first pick of the stars, but there is no way back to those passed."""
    rows = range(race.track.finish_row + 1)
    if race.is_solo:
        return [_ROW_AGAINST_THE_RIVAL for _ in rows]
    stars = Counter(star.space.row for star in race.track.stars_for(race.seat))
    passed = _STAR_PASSED_BY_THE_LAST_RACER if race.has_last_racer else _STAR_PASSED
    return [_ROW + _IMPATIENCE * race.stalled_rounds - passed * stars[row] for row in rows]


def _less(tiles: Tiles, tile: Tile) -> Tiles:
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]
