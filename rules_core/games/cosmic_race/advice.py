"""Which answer is sensible, going by what the whole table can see: for the cursor and the bot."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from rules_core.engine import Option
from rules_core.games.cosmic_race.components import PLACES, TOP_SPEED, Bonus, Tile
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import AHEAD, HEADINGS, Flight, Space

T = TypeVar("T")

_FAVOURITE_BONUSES = (
    Bonus.MAGNET,
    Bonus.ROCKET,
    Bonus.SHIELD,
    Bonus.BLAST_OFF,
    Bonus.TELESCOPE,
    Bonus.SMOKE_SCREEN,
)
_ROAD_AHEAD = 6
_POOR_BET = 4
"""When one face-down tile in so many would crash."""


def favouring(
    race: Race, seat: int, options: list[Option[T]], worth: Callable[[Race, T], float]
) -> list[Option[T]]:
    """The same options, with a person's cursor starting on the first of the best."""
    if seat in race.setup.bots or len(options) == 1:
        return options
    available = (option for option in options if not option.unavailable)
    best = max(available, key=lambda option: worth(race, option.value))
    return [replace(option, usual=True) if option is best else option for option in options]


def open_road(race: Race, start: Space) -> float:
    path = race.track.flight(start, AHEAD, _ROAD_AHEAD).path
    return len(path) + 2 * len(race.track.stars_on(path, race.seat))


def worth_of_flight(race: Race, flight: Flight) -> float:
    """No crash; then the most stars; then room to fly on."""
    if flight.obstacle:
        return -1
    onward = race.track.flight(flight.end, AHEAD, race.pilot.speed)
    return 2 * len(race.track.stars_on(flight.path, race.seat)) + (onward.obstacle is None)


def worth_of_speed(race: Race, speed: int) -> float:
    """Slow, unless going fast is no more of a risk."""
    return speed - TOP_SPEED * len(crashing_tiles(race, speed))


def worth_of_bonus(race: Race, bonus: Bonus) -> float:
    return -_FAVOURITE_BONUSES.index(bonus)


def worth_of_pushing(race: Race, ship_at: Space) -> float:
    """Rather a drone than a racer, who might gain by it, and best of all one in the way."""
    is_drone = race.track.ship_at(ship_at).racer is None
    return 2 * is_drone + (ship_at.lane == race.ship.space.lane)


def worth_of_push_to(race: Race, end: Space) -> float:
    """Not onto a star, and not into the pusher's own lane."""
    return -2 * len(race.track.stars_on([end], race.seat)) - (end.lane == race.ship.space.lane)


def tile_to_try(race: Race) -> int | None:
    """One further on for each bad turn, whatever lies there, so that OK alone cannot loop."""
    bad_turns = race.bad_turns.get(race.seat)
    if not bad_turns or race.steering.face_up or race.is_bots_turn:
        return None
    return PLACES[bad_turns % len(PLACES)]


def is_time_to_stop(race: Race) -> bool:
    """The pilot has turned a tile over, and one more is a poor bet."""
    steering = race.steering
    if not steering.face_up:
        return False
    return len(crashing_tiles(race, race.pilot.speed)) * _POOR_BET >= len(steering.face_down)


def risk_in_words(race: Race, speed: int) -> str:
    """The odds of a blind flip."""
    fatal, left = len(crashing_tiles(race, speed)), len(race.steering.face_down)
    if not fatal:
        return "No tile left would crash"
    return f"{fatal} of {left} tiles would crash" if fatal < left else "Any tile left would crash"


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
