"""A young pilot: forgetful, fond of speed, and unable to stop short of a star."""

from collections.abc import Callable

from rules_core.games.cosmic_race.advice import crashing_tiles
from rules_core.games.cosmic_race.bot import Bot, answer, has_stars_to_chase
from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.memory import recall
from rules_core.games.cosmic_race.race import Race, tile_id
from rules_core.games.cosmic_race.track import HEADINGS, Flight

_RECALL_PERCENT = (60, 50, 30)
_ENOUGH_TILES = 4


def easy_answer(bot: Bot) -> str:
    return _POLICIES.get(bot.ask, answer)(bot)


def _steer(bot: Bot) -> str:
    race = bot.state
    if bonus := next((o for o in bot.options if isinstance(o.value, Bonus)), None):
        return bonus.id
    if any(option.id == "end-race" for option in bot.options) and not has_stars_to_chase(race):
        return "end-race"
    places, recalled = race.steering.face_down, recall(bot, _RECALL_PERCENT)
    for place in places:
        if place in recalled and _leads_to_a_star(race, recalled[place]):
            return tile_id(place)
    fatal, turned = crashing_tiles(race, race.pilot.speed), len(race.steering.face_up)
    # It notices the danger only when half of the tiles would crash.
    if turned >= _ENOUGH_TILES or (turned and 2 * len(fatal) >= len(places)):
        return "stop"
    hopeful = [place for place in places if recalled.get(place) not in fatal]
    return tile_id(bot.draws.pick("tile", hopeful or places))


def _leads_to_a_star(race: Race, tile: Tile) -> bool:
    """Whatever lies just beyond it."""
    start, speed = race.ship.space, race.pilot.speed
    flights = (race.track.flight(start, way, speed) for way in HEADINGS.get(tile, ()))
    return any(race.track.stars_on(flight.path, race.seat) for flight in flights)


def _side(bot: Bot) -> str:
    def appeal(flight: Flight) -> tuple[int, bool]:
        return len(bot.state.track.stars_on(flight.path, bot.state.seat)), not flight.obstacle

    return max(bot.options, key=lambda option: appeal(option.value)).id


def _fastest(bot: Bot) -> str:
    return max(bot.options, key=lambda option: option.value).id


_POLICIES: dict[str, Callable[[Bot], str]] = {"steer": _steer, "side": _side, "speed": _fastest}
