"""Which answer is sensible, going by what the whole table can see: for the cursor and the bot."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from rules_core.engine import Option
from rules_core.games.cosmic_race.components import Tile
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import AHEAD, HEADINGS, Flight, Space

T = TypeVar("T")

_ROAD_AHEAD = 6


def favouring(options: list[Option[T]], worth: Callable[[T], float]) -> list[Option[T]]:
    """The same options, with the cursor starting on the first of the best."""
    best = max(options, key=lambda option: worth(option.value))
    return [replace(option, usual=True) if option is best else option for option in options]


def open_road(race: Race, start: Space) -> float:
    path = race.track.flight(start, AHEAD, _ROAD_AHEAD).path
    return len(path) + 2 * len(race.track.stars_on(path))


def worth_of_flight(race: Race, flight: Flight) -> float:
    """No crash; then the most stars; then room to fly on."""
    if flight.obstacle:
        return -1
    onward = race.track.flight(flight.end, AHEAD, race.pilot.speed)
    return 2 * len(race.track.stars_on(flight.path)) + (onward.obstacle is None)


def worth_of_speed(race: Race, speed: int) -> float:
    """Slow, unless going fast is no more of a risk."""
    return -len(crashing_tiles(race, speed))


def worth_of_pushing(race: Race, ship_at: Space) -> float:
    """Rather a drone than a racer, who might gain by it, and best of all one in the way."""
    is_drone = race.track.ship_at(ship_at).racer is None
    return 2 * is_drone + (ship_at.lane == race.ship.space.lane)


def worth_of_push_to(race: Race, end: Space) -> float:
    """Not onto a star, and not into the pusher's own lane."""
    return -2 * len(race.track.stars_on([end])) - (end.lane == race.ship.space.lane)


def crashing_tiles(race: Race, speed: int) -> list[Tile]:
    """The face-down tiles that would end in an accident, known from the mix and not the grid."""
    track, start, steering = race.track, race.ship.space, race.steering
    unseen = race.setup.pack.steering.tiles
    for place in steering.face_up:
        unseen.remove(steering.tiles[place])
    fatal = [
        tile
        for tile, ways in HEADINGS.items()
        if tile in unseen and all(track.flight(start, way, speed).obstacle for way in ways)
    ]
    return [tile for tile in unseen if tile in fatal]
