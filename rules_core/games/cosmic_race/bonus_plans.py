"""Which bonus the hard bot takes, and when it plays it."""

from collections.abc import Mapping

from rules_core.engine import Advice, counted
from rules_core.games.cosmic_race.bonuses import (
    TILES_HANDLED,
    rocket_flight,
    slipstreams,
    stars_in_reach,
)
from rules_core.games.cosmic_race.components import PLACES, Bonus, Tile
from rules_core.games.cosmic_race.planning import STAR, Planner
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import Flight, Space

_WORTH_KEEPING = 1.0
"""By how much a jump has to beat the tiles, while there may be a better moment for it."""
_LAST_ROWS = 5
_LAST_STARS = 4
_A_GOOD_HAUL = 2


def prospects(race: Race, recalled: Mapping[int, Tile]) -> dict[Bonus, tuple[float, str]]:
    """What each token may be worth to the mover, in rough points, and why."""
    track, row = race.track, race.ship.space.row
    smoke_is_coming = any(pilot.bonus is Bonus.SMOKE_SCREEN for pilot in race.pilots)
    unplaced = len(PLACES) - (0 if smoke_is_coming else len(recalled))
    others = [ship.space.row for seat, ship in track.racers.items() if seat != race.seat]
    contested = 0 if race.is_solo else _stars_beyond(race, min(others, default=track.finish_row))
    leap = max((option.value.row - row for option in slipstreams(race)), default=0)
    # A long jump is no gain if it passes most of the stars that are left.
    leap *= race.is_solo or 2 * _stars_beyond(race, row + leap) > _stars_beyond(race, row)
    return {
        Bonus.ROCKET: (3.0 if race.is_solo else 1.8, "It flies over anything in your way"),
        Bonus.TELESCOPE: (0.25 * unplaced, "Knowing the tiles saves crashes"),
        Bonus.SMOKE_SCREEN: (
            0.25 * contested * len(recalled) / len(PLACES),
            "The others will lose track of the tiles",
        ),
        Bonus.MAGNET: (0.25 * STAR * _best_haul(race), "Stars lie close together ahead"),
        Bonus.SHIELD: (0.8 + 0.1 * unplaced, "It pays for one risky tile"),
        Bonus.BLAST_OFF: (0.5 * leap, f"It could gain you {counted(leap, 'row')}"),
    }


def reason_to_play(
    bonus: Bonus, race: Race, recalled: Mapping[int, Tile], planner: Planner
) -> Advice | None:
    """For a token that can be played now. None if it is better kept."""
    match bonus:
        case Bonus.MAGNET:
            haul = len(stars_in_reach(race, race.ship.space))
            is_time = (
                haul >= _A_GOOD_HAUL or _stars_beyond(race, race.ship.space.row) <= _LAST_STARS
            )
            why = f"It takes {counted(haul, 'star')}"
        case Bonus.TELESCOPE:
            unplaced = [place for place in race.steering.face_down if place not in recalled]
            is_time, why = len(unplaced) >= TILES_HANDLED, "Look before you fly"
        case Bonus.SMOKE_SCREEN:
            # Late in the turn, so that few tiles are shown again before the others fly.
            is_late = planner.worth() <= 0 or len(race.steering.face_down) == TILES_HANDLED
            is_time = is_late and not (race.is_solo or race.has_last_racer)
            why = "Mix the tiles before the others fly"
        case _:
            is_time, why = _is_time_to_jump(bonus, race, planner), "It gains more than a tile would"
    return Advice(bonus.value, why) if is_time else None


def _is_time_to_jump(bonus: Bonus, race: Race, planner: Planner) -> bool:
    landings = [Flight((option.value,), option.value) for option in slipstreams(race)]
    flights = [rocket_flight(race)] if bonus is Bonus.ROCKET else landings
    is_last_chance = race.track.finish_row - race.ship.space.row <= _LAST_ROWS
    bar = planner.worth() + (0 if is_last_chance else _WORTH_KEEPING)
    return any(planner.worth_of_flight(flight) > bar for flight in flights if flight)


def _stars_beyond(race: Race, row: int) -> int:
    return sum(star.space.row > row for star in race.track.stars_for(race.seat))


def _best_haul(race: Race) -> int:
    """The most that the Magnet could take on a later row."""
    track = race.track
    rows = range(race.ship.space.row + 1, track.finish_row)
    spaces = (Space(row, lane + 1) for row in rows for lane in range(track.lanes))
    return max((len(stars_in_reach(race, at)) for at in spaces if track.is_free(at)), default=0)
