"""Cosmic Race from across the room: the track, the steering tiles and the order of the race."""

from rules_core.engine import (
    Counter,
    Icon,
    Overview,
    Roster,
    Row,
    Standing,
    Widget,
    leaders,
    mention,
)
from rules_core.games.cosmic_race.components import STARS, TOP_SPEED
from rules_core.games.cosmic_race.contest import RIVAL, Contest
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.views import dial, steering_cards, track_grid

_AVERAGE_STAR = sum(points * count for points, count in STARS.items()) / sum(STARS.values())


def referee_overview(race: Race) -> Overview:
    """Points win, but are secret, so stars stand for them. The Warm Up Lap is won by rows."""
    finish = race.track.finish_row

    def row_of(racer: int) -> int:
        ship = race.track.racers.get(racer)
        return finish if racer in race.finishers else ship.space.row if ship else 0

    def standing(seat: int) -> Standing:
        pilot, trophy = race.pilots[seat], _trophy(race, seat)
        note = trophy or ", ".join([f"Speed {pilot.speed}", *_bonus(race, seat)])
        stars = Counter("star" if len(pilot.stars) == 1 else "stars", len(pilot.stars), Icon.STAR)
        if race.is_solo:
            return Standing(row_of(seat), f"of {finish} rows", finish, note, [stars])
        points = _known_points(race, seat)
        extra = Counter("extra point" if points == 1 else "extra points", points)
        return Standing(stars.value, stars.label, note=note, counters=[extra] if points else [])

    seats = race.setup.seats
    if race.is_solo:
        ahead = leaders([row_of(0)], [row_of(RIVAL)])
    else:
        ahead = leaders([_likely_score(race, seat) for seat in seats])
    return Overview(
        list(map(standing, seats)),
        ahead,
        track_grid(race, glance=False),
        [_finishers(race)]
        if race.is_over
        else [steering_cards(race.steering), dial(race, None, glance=False)],
    )


def assist_overview(race: Contest, counting: list[Widget]) -> Overview:
    """The box knows who leads only once someone is home. `counting` is the stars, at the end."""
    standings = [
        Standing(note=trophy)
        if (trophy := _trophy(race, pilot.seat))
        else Standing(pilot.speed, "on the speed dial", TOP_SPEED)
        for pilot in race.pilots
    ]
    first_home = [racer for racer in race.finishers[:1] if racer != RIVAL]
    return Overview(standings, first_home, widgets=counting or [dial(race, None, glance=False)])


def _finishers(race: Race) -> Roster:
    rows = [
        Row(mention(seat), [race.trophy_of(seat) or "-", str(len(race.pilots[seat].stars))])
        for seat in race.setup.seats
    ]
    return Roster(["Trophy", "Stars"], rows, title="The race")


def _trophy(race: Contest, seat: int) -> str:
    trophy = race.trophy_of(seat)
    return f"{trophy.capitalize()} trophy" if trophy else ""


def _bonus(race: Race, seat: int) -> list[str]:
    bonus = race.pilots[seat].bonus
    return [bonus.label] if bonus else []


def _known_points(race: Race, seat: int) -> int:
    """Those that do not come from stars. Who flies last is settled once a ship has lined up."""
    head_start = race.head_start_of(seat) if race.track.racers or race.finishers else 0
    return head_start + (race.trophy_points_of(seat) if seat in race.finishers else 0)


def _likely_score(race: Race, seat: int) -> float:
    return len(race.pilots[seat].stars) * _AVERAGE_STAR + _known_points(race, seat)
