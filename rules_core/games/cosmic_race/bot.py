"""A bot for referee mode. It knows its seat's view, and what it recalls of earlier turns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rules_core.engine import BotSeat, Option
from rules_core.games.cosmic_race.advice import (
    open_road,
    worth_of_bonus,
    worth_of_push_to,
    worth_of_pushing,
)
from rules_core.games.cosmic_race.bonuses import rocket_flight
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.lookahead import Lookahead
from rules_core.games.cosmic_race.memory import recall
from rules_core.games.cosmic_race.race import Race, tile_id
from rules_core.games.cosmic_race.track import Flight

Bot = BotSeat[Race]

_STALLS_BORNE = 3


def answer(bot: Bot) -> str:
    return _POLICIES.get(bot.ask, _any)(bot)


def _any(bot: Bot) -> str:
    return bot.draws.pick("whim", bot.options).id


def _best(bot: Bot, worth: Callable[[Any], float], options: Sequence[Option[Any]] = ()) -> str:
    """The option whose value is worth the most, with ties broken at random."""
    worths = {option.id: worth(option.value) for option in options or bot.options}
    most = max(worths.values())
    return bot.draws.pick("tie", [id for id in worths if worths[id] == most])


def _steer(bot: Bot) -> str:
    race, offered = bot.state, {option.id for option in bot.options}
    if (bonus := race.pilot.bonus) and bonus in offered and _is_the_moment_for(bonus, race):
        return bonus.value
    if "end-race" in offered and not has_stars_to_chase(race):
        return "end-race"
    worths = Lookahead(race, recall(bot)).worth_of_places(race.steering.face_down)
    most = max(worths.values(), default=0)
    # It always tries one tile, or a cautious ship behind an asteroid would wait for ever.
    if most <= 0 and race.steering.face_up:
        return "stop"
    return tile_id(bot.draws.pick("tile", [place for place in worths if worths[place] == most]))


def _is_the_moment_for(bonus: Bonus, race: Race) -> bool:
    if bonus is Bonus.ROCKET and (flight := rocket_flight(race)):
        return race.is_solo or bool(race.track.stars_on(flight.path, race.seat))
    if bonus is Bonus.TELESCOPE:
        return not race.steering.face_up
    # Swapped tiles are there to baffle other players.
    return bonus is not Bonus.SMOKE_SCREEN or not race.is_solo


def has_stars_to_chase(race: Race) -> bool:
    track, row = race.track, race.ship.space.row
    stars = track.stars_for(race.seat)
    return any(star.space.row >= row and track.is_free(star.space) for star in stars)


def _side(bot: Bot) -> str:
    return _best(bot, Lookahead(bot.state, recall(bot)).worth_of_flight, safe_side_first(bot))


def safe_side_first(bot: Bot) -> list[Option[Flight]]:
    """The order in which bots break a tie between sides."""
    return sorted(bot.options, key=lambda option: bool(option.value.obstacle))


def _speed(bot: Bot) -> str:
    return _best(bot, Lookahead(bot.state, recall(bot)).worth_of_speed)


def _by_advice(worth: Callable[[Race, Any], float]) -> Callable[[Bot], str]:
    return lambda bot: _best(bot, partial(worth, bot.state))


def _telescope(bot: Bot) -> str:
    recalled = recall(bot)
    return _best(bot, lambda place: place not in recalled)


def _stall(bot: Bot) -> str:
    race = bot.state
    is_hopeless = race.stalled_rounds >= _STALLS_BORNE * race.setup.pack.stall_rounds
    return "end-race" if is_hopeless else "play-on"


_POLICIES: dict[str, Callable[[Bot], str]] = {
    "first-player": lambda bot: "random",
    "start-lane": _by_advice(open_road),
    "steer": _steer,
    "side": _side,
    "speed": _speed,
    "push-ship": _by_advice(worth_of_pushing),
    "push-to": _by_advice(worth_of_push_to),
    "shield": lambda bot: "shield",
    "bonus": _by_advice(worth_of_bonus),
    "telescope": _telescope,
    "stall": _stall,
}
