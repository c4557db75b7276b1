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
from rules_core.games.cosmic_race.components import TOP_SPEED
from rules_core.games.cosmic_race.contest import RIVAL, Contest
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.views import dial, steering_cards, track_grid


def referee_overview(race: Race) -> Overview:
    finish = race.track.finish_row

    def row_of(racer: int) -> int:
        ship = race.track.racers.get(racer)
        return finish if racer in race.finishers else ship.space.row if ship else 0

    def standing(seat: int) -> Standing:
        pilot, trophy = race.pilots[seat], _trophy(race, seat)
        note = trophy or ", ".join([f"Speed {pilot.speed}", *_bonus(race, seat)])
        stars = Counter("star" if len(pilot.stars) == 1 else "stars", len(pilot.stars), Icon.STAR)
        return Standing(row_of(seat), f"of {finish} rows", finish, note, [stars])

    seats = race.setup.seats
    merits = [(row_of(seat), _head_start(race, seat)) for seat in seats]
    rivals = [(row_of(RIVAL), 0)] if race.is_solo else []
    return Overview(
        list(map(standing, seats)),
        leaders(merits, rivals),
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


def _head_start(race: Race, seat: int) -> int:
    """Of those who are home, the first has most."""
    return len(race.finishers) - race.finishers.index(seat) if seat in race.finishers else 0
