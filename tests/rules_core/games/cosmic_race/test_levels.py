"""The easy bot, and the hard one that gives the hints."""

import pytest

from rules_core.engine import Event, Level, Match, Mode, settings_for
from rules_core.games.cosmic_race import GAME, hard_bot
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.easy_bot import easy_answer
from rules_core.games.cosmic_race.hard_bot import hard_answer
from tests.rules_core.games.cosmic_race.table import LAYOUT, RED, Table
from tests.rules_core.games.cosmic_race.test_bot import seat_at

ALL_SEEN = [Event("reveal", "", facts=(place, tile.value)) for place, tile in LAYOUT.items()]


def hard(table, past=()):
    return hard_answer(seat_at(table, past))


def play_turn(table, past):
    """Red's, by the hard bot. Returns its answers."""
    past, answers = list(past), []
    while table.prompt and table.prompt.seat == RED:
        answers.append(hard(table, past).option)
        table.answer(answers[-1])
        past += table.events
    return answers


def test_hard_finds_a_way_of_four_tiles_to_a_star():
    table = Table((5, 1), stars=[(9, 1)])
    play_turn(table, ALL_SEEN)
    assert table.red.stars == [2]


def test_hard_stops_before_a_likely_crash_and_says_the_odds():
    table = Table((5, 1), held=[3], face_up=[7], asteroids=[(6, 1), (6, 2)])
    assert hard(table) == ("stop", "5 of 8 tiles would crash")


def test_hard_pushes_a_drone_off_the_star_that_it_wants():
    walls = [(6, 2), (5, 2), (7, 2)]
    table = Table((5, 1), drones=[(6, 1)], stars=[(6, 1)], asteroids=walls, face_up=[7, 8])
    assert play_turn(table, ALL_SEEN)[0] == "tile-9"
    assert table.red.stars == [2]


def test_hard_looks_through_the_telescope_only_at_tiles_that_it_cannot_place():
    table = Table((5, 1), bonus="telescope")
    assert hard(table, ALL_SEEN).option != "telescope"
    assert play_turn(table, ALL_SEEN[:6])[:5] == ["telescope", "tile-7", "tile-8", "tile-9", "done"]


def test_hard_lays_smoke_late_in_its_turn_over_three_kinds_of_tile():
    wall = [(8, lane) for lane in range(1, 5)]
    table = Table((5, 1), bonus="smoke-screen", stars=[(6, 1)], asteroids=wall)
    answers = play_turn(table, ALL_SEEN)
    assert answers.index("smoke-screen") > 0
    assert sum(tile != LAYOUT[place] for place, tile in table.state.steering.tiles.items()) == 3


@pytest.mark.parametrize(
    ("stars", "jumps"), [([(15, 1)], True), ([(r, 1) for r in (4, 5, 6)], False)]
)
def test_hard_blasts_off_towards_stars_but_not_past_them(stars, jumps):
    table = Table((3, 1), (16, 1), bonus="blast-off", stars=stars, preset="evening")
    assert (hard(table, ALL_SEEN).option == "blast-off") == jumps


def at_the_station(*, taken=None, **track):
    """Red arrives, and Blue is to pick a bonus."""
    table = Table((16, 1), (2, 1), (16, 4), **track)
    table.state.pilots[2].bonus = taken
    table.reveal("forward")
    assert table.asked == (1, "bonus")
    return table


def test_hard_picks_the_bonus_that_suits_the_moment():
    assert hard(at_the_station(stars=[(20, 1)]), ALL_SEEN).option == "blast-off"
    crowd = [(row, 2 + row % 2) for row in range(18, 27)]
    blocked = {"asteroids": [(15, 4)]}
    assert hard(at_the_station(stars=crowd, **blocked), ALL_SEEN).option == "smoke-screen"
    smoked = at_the_station(taken=Bonus.SMOKE_SCREEN, **blocked)
    assert hard(smoked, ALL_SEEN).option == "telescope"


def test_easy_speeds_up_in_front_of_an_asteroid_and_hard_slows_down():
    table = Table((5, 1), speed=2, held=[3], asteroids=[(7, 1), (7, 3)])
    table.reveal("speed")
    assert (easy_answer(seat_at(table)), hard(table).option) == ("speed-3", "speed-1")


def test_easy_grabs_a_star_though_it_crashes_just_beyond():
    table = Table((5, 3), speed=2, held=[3], stars=[(6, 4)])
    table.reveal("diagonal")
    assert (easy_answer(seat_at(table)), hard(table).option) == ("right", "left")


@pytest.mark.parametrize(("players", "preset"), [(1, "rulebook"), (3, None)])
def test_hints_finish_a_race_and_each_has_a_short_reason(players, preset):
    levels = dict.fromkeys(range(1, players), Level.EASY)
    match = Match(GAME, settings_for(GAME, seed=3, players=players, levels=levels, preset=preset))
    while match.prompt and match.step < 500:
        option, why = match.advice()
        assert 0 < len(why) <= 40
        match.answer(option)
    assert match.result


def test_hard_has_a_reason_for_every_question():
    asks = GAME.guide(Mode.REFEREE, Table((5, 1)).state.setup).tips
    assert {*hard_bot._POLICIES, *hard_bot._PLAIN_REASONS} == set(asks)
