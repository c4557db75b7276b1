"""The hard bot, which also gives the hints: a good memory, a long plan, and a reason each time."""

from collections.abc import Callable

from msgspec.structs import replace

from rules_core.engine import Advice, counted
from rules_core.games.cosmic_race.advice import crashing_tiles, risk_in_words
from rules_core.games.cosmic_race.bonus_plans import prospects, reason_to_play
from rules_core.games.cosmic_race.bot import Bot, answer, has_stars_to_chase, safe_side_first
from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.contest import seat_of
from rules_core.games.cosmic_race.memory import recall
from rules_core.games.cosmic_race.planning import FORESIGHT, STAR, Planner
from rules_core.games.cosmic_race.pushing import pushes
from rules_core.games.cosmic_race.race import Race, tile_id
from rules_core.games.cosmic_race.track import Flight, Ship, Space

_RECALL_PERCENT = (100,) * 6
_PUSH_FORESIGHT = 3
_WORTH_A_PUSH = 0.5
_STALLED_FOR_GOOD = 3

_PLAIN_REASONS = {
    "first-player": "A draw is fair to everyone",
    "rival-start": "Either side will do",
    "rival-swerve": "Either side will do",
    "rival-shove": "Either side will do",
    "shield": "It saves your speed, stars and turn",
    "youngest": "Only the table knows who is youngest",
    "telescope-done": "Remember them first",
}
"""For the questions that it answers as the normal bot does."""


def hard_answer(bot: Bot) -> Advice:
    if policy := _POLICIES.get(bot.ask):
        return policy(bot)
    return Advice(answer(bot), _PLAIN_REASONS[bot.ask])


def _recall(bot: Bot) -> dict[int, Tile]:
    return recall(bot, _RECALL_PERCENT)


def _as_mover(bot: Bot) -> Race:
    """Lanes and bonuses are picked out of turn."""
    return replace(bot.state, seat=bot.state.seat if bot.seat is None else bot.seat)


def _start_lane(bot: Bot) -> Advice:
    def worth(start: Space) -> float:
        race = _as_mover(bot)
        race.track = replace(race.track, ships=[*race.track.ships, Ship("", start, race.seat)])
        return Planner(race, {}, FORESIGHT + 2).worth()

    best = max(bot.options, key=lambda option: worth(option.value))
    return Advice(best.id, "The best mix of stars and room")


def _steer(bot: Bot) -> Advice:
    race, recalled = bot.state, _recall(bot)
    planner, offered = Planner(race, recalled), {option.id for option in bot.options}
    bonus = race.pilot.bonus
    if bonus and bonus in offered and (advice := reason_to_play(bonus, race, recalled, planner)):
        return advice
    if "end-race" in offered and not has_stars_to_chase(race):
        return Advice("end-race", "No star is left to chase")
    if "end-race" in offered and race.stalled_rounds >= _STALLED_FOR_GOOD:
        return Advice("end-race", "Your ship is getting nowhere")
    worths = planner.worth_of_places()
    if not worths:
        return Advice("stop", "Keep your bonus for a better moment")
    most = max(worths.values())
    best = bot.draws.pick("tile", [place for place in worths if worths[place] == most])
    racetrack = next((place for place in worths if recalled.get(place) is Tile.RACETRACK), None)
    if most <= 0 and racetrack and _a_push_helps(race, recalled):
        return Advice(tile_id(racetrack), "A push can clear your way")
    if most <= 0 and race.steering.face_up:
        return Advice("stop", _risk(race) or "Going on would leave stars behind")
    if best in recalled:
        return Advice(tile_id(best), f"That one is a {recalled[best].label} tile")
    risk = _risk(race)
    return Advice(tile_id(best), f"Any tile. {risk}" if risk else "Any tile: none can crash you")


def _risk(race: Race) -> str:
    speed = race.pilot.speed
    return risk_in_words(race, speed) if crashing_tiles(race, speed) else ""


def _side(bot: Bot) -> Advice:
    race, planner = bot.state, Planner(bot.state, _recall(bot))
    best = max(safe_side_first(bot), key=lambda option: planner.worth_of_flight(option.value))
    if stars := race.track.stars_on(best.value.path, race.seat):
        return Advice(best.id, f"It takes {counted(len(stars), 'star')}")
    if best.value.obstacle:
        return Advice(best.id, "This crash costs the least")
    other_crashes = any(option.value.obstacle for option in bot.options)
    return Advice(
        best.id, "The other side crashes" if other_crashes else "A better way on from there"
    )


def _speed(bot: Bot) -> Advice:
    planner = Planner(bot.state, _recall(bot))
    best = max(bot.options, key=lambda option: planner.worth_of_speed(option.value))
    is_faster = best.value > bot.state.pilot.speed
    return Advice(
        best.id, "Long moves gain more from here" if is_faster else "Short moves suit the way ahead"
    )


def _worth_of_push(race: Race, recalled: dict[int, Tile], start: Space, end: Space) -> float:
    """The mover's turn after it, less any star that it gives away."""
    track, ship = race.track, race.track.ship_at(start)
    seat = seat_of(ship.racer)
    gift = 0 if seat is None else len(track.stars_on([end], seat))
    ships = [replace(other, space=end) if other is ship else other for other in track.ships]
    pushed = replace(race, track=replace(track, ships=ships))
    # A racer that is pushed forward is a row nearer to the stars, or to the finish.
    help = _WORTH_A_PUSH * (ship.racer is not None and end.row > start.row)
    return Planner(pushed, recalled, _PUSH_FORESIGHT).worth() - STAR * gift - help


def _worth_of_pushing(race: Race, recalled: dict[int, Tile], start: Space) -> float:
    ends = (start.step(way) for way in pushes(race)[start])
    return max(_worth_of_push(race, recalled, start, end) for end in ends)


def _a_push_helps(race: Race, recalled: dict[int, Tile]) -> bool:
    return any(_worth_of_pushing(race, recalled, start) > _WORTH_A_PUSH for start in pushes(race))


def _push_ship(bot: Bot) -> Advice:
    race, recalled = bot.state, _recall(bot)
    best = max(bot.options, key=lambda option: _worth_of_pushing(race, recalled, option.value))
    as_it_is = Planner(race, recalled, _PUSH_FORESIGHT).worth()
    helps = _worth_of_pushing(race, recalled, best.value) > as_it_is
    return Advice(best.id, "It is in your way" if helps else "Moving it does the least harm")


def _push_to(bot: Bot) -> Advice:
    race, recalled, start = bot.state, _recall(bot), bot.state.pushed
    assert start is not None
    best = max(bot.options, key=lambda option: _worth_of_push(race, recalled, start, option.value))
    return Advice(best.id, "It costs you the least there")


def _bonus(bot: Bot) -> Advice:
    worths = prospects(_as_mover(bot), _recall(bot))
    best: Bonus = max((option.value for option in bot.options), key=lambda bonus: worths[bonus][0])
    return Advice(best.value, worths[best][1])


def _blast_off(bot: Bot) -> Advice:
    planner = Planner(bot.state, _recall(bot))
    best = max(bot.options, key=lambda o: planner.worth_of_flight(Flight((o.value,), o.value)))
    return Advice(best.id, "A better way on from there")


def _telescope(bot: Bot) -> Advice:
    recalled = _recall(bot)
    best = min(bot.options, key=lambda option: option.value in recalled)
    return Advice(best.id, "Any tile that you cannot place")


def _smoke_screen(bot: Bot) -> Advice:
    recalled, offered = _recall(bot), [option.value for option in bot.options]
    moved = [recalled.get(p) for p in bot.state.steering.face_down if p not in offered]
    unlike = [option for option in bot.options if recalled.get(option.value) not in moved]
    return Advice(
        bot.draws.pick("smoke", unlike or bot.options).id, "Swap tiles of different kinds"
    )


def _stall(bot: Bot) -> Advice:
    call = answer(bot)
    return Advice(call, "The way may still open" if call == "play-on" else "Nobody can get on")


_POLICIES: dict[str, Callable[[Bot], Advice]] = {
    "start-lane": _start_lane,
    "steer": _steer,
    "side": _side,
    "speed": _speed,
    "push-ship": _push_ship,
    "push-to": _push_to,
    "bonus": _bonus,
    "blast-off": _blast_off,
    "telescope": _telescope,
    "smoke-screen": _smoke_screen,
    "stall": _stall,
}
