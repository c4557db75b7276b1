"""Whole words for any screen, and players by seat."""

import re

import pytest

from rules_core.engine import Tone
from rules_core.games.cosmic_race import GAME
from tests.rules_core import wording
from tests.rules_core.games.cosmic_race.table import BLUE, RED, Table

each_table = pytest.mark.parametrize(
    ("mode", "players"), [(mode, players) for mode in GAME.modes for players in (1, 3)]
)
ABBREVIATION = re.compile(r"Spd|\b\w:\w|\b\d(s|st|nd|rd|th)\b|\+|Smoke(?! Screen)")
NOT_READ = wording.NOT_READ | {"facts", "token"}


@each_table
def test_nothing_is_abbreviated_outside_the_short_forms(mode, players):
    for match in wording.hinted_game(GAME, mode, players, seed=players):
        words = wording.texts([wording.shown_by_match(match, players), match.news], NOT_READ)
        assert [text for text in words if ABBREVIATION.search(text)] == []


@each_table
def test_players_are_mentioned_by_seat_so_that_no_name_can_be_taken_for_a_word(mode, players):
    wording.check_that_names_change_no_words(GAME, mode, players, NOT_READ)


@each_table
def test_a_question_begins_with_its_player_and_an_event_names_its_owner(mode, players):
    for match in wording.hinted_game(GAME, mode, players, seed=2):
        wording.check_that_the_question_and_news_name_their_players(match, players)


def test_a_name_that_begins_a_word_of_the_game_leaves_that_word_alone():
    table = Table((10, 2), bonus="rocket", stars=[(11, 2, 1), (12, 2, 3)], names=["Ro", "Al"])
    table.answer("rocket")
    flight, worth = table.events
    assert flight.text == "Ro plays the Rocket bonus. Ro takes 2 stars"
    assert flight.short == "Ro: Rocket, +2 stars"
    assert worth.text == "Ro finds 2 stars worth 1 point and 3 points"
    assert worth.to_owner == "You take 2 stars: 4 points"


def test_a_push_is_the_pushers_and_the_star_is_the_pushed_players():
    table = Table((5, 1), (6, 4), asteroids=[(7, 4)], stars=[(6, 3)])
    table.reveal("racetrack")
    push, worth = table.events[1:]
    assert (push.text, push.owner) == ("Red pushes Blue. Blue takes 1 star", RED)
    assert (worth.seats, worth.owner) == ((BLUE,), BLUE)


def test_the_smoke_screen_has_its_whole_name_and_says_what_it_does():
    table = Table((10, 2), bonus="smoke-screen")
    option = table.prompt.option("smoke-screen")
    assert (option.label, option.short) == ("Smoke Screen", "Smoke")
    assert option.detail == "Swap 3 tiles in secret"
    assert table.widget("Racers").rows[RED].values[-1] == "Smoke Screen"


def test_a_players_stars_are_counters_by_worth():
    stars = Table((10, 2), held=[2, 5, 2]).widget("Your stars", RED)
    counted = [(item.value, item.label) for item in stars.items]
    assert counted == [(9, "points"), (1, "star worth 5"), (2, "stars worth 2")]
    assert (stars.owner, stars.short.lines) == (RED, ["9 points", "1 worth 5", "2 worth 2"])


def test_a_players_values_are_theirs_to_correct_and_the_rivals_are_nobodys():
    fields = Table((10, 2), rival=(3, 1)).runner.fields()
    assert {field.id: field.owner for field in fields} == {
        **dict.fromkeys(["speed-0", "row-0", "lane-0", "stars-0"], RED),
        **dict.fromkeys(["row-rival", "lane-rival"]),
    }


def test_a_ship_goes_by_its_players_present_name_and_not_by_the_saved_one():
    table = Table((5, 1), (6, 3), drones=[(8, 2)])
    table.state.track.ship_of(BLUE).name = "Saved"
    table.reveal("racetrack")
    assert table.labels == ["Blue", "Drone 1"]


def news(table):
    return [event for event in table.events if event.tone is Tone.PLAIN]


def test_a_stars_points_are_news_only_to_a_lone_person():
    alone, in_company = (Table((5, 2), stars=[(6, 2, 3)], bots=bots) for bots in ([BLUE], []))
    alone.reveal("forward")
    in_company.reveal("forward")
    assert [(e.to_owner, e.seats) for e in news(alone)] == [("You take 1 star: 3 points", (RED,))]
    assert [e.short for e in news(in_company)] == ["Red: Forward 1, +1 star"]


@pytest.mark.parametrize("row", [16, 26])
def test_a_move_to_the_station_or_the_finish_leaves_the_telling_to_their_pictures(row):
    table = Table((row, 2))
    table.reveal("forward")
    assert news(table) == [] and any(event.show for event in table.events)


@pytest.mark.parametrize("speed", [1, 3])
def test_a_speed_tile_that_gives_no_choice_says_so(speed):
    table = Table((5, 2), speed=speed)
    table.reveal("speed")
    assert [event.short for event in news(table)] == [f"Speed {speed} can only go to 2"]


def test_the_odds_are_in_words_where_no_tile_or_every_tile_would_crash():
    table = Table((5, 2), speed=2, face_up=[2, 3, 4, 5, 6, 8, 9], asteroids=[(7, 2)])
    table.reveal("speed")
    details = [option.detail for option in table.prompt.options]
    assert details == ["No tile left would crash", "Any tile left would crash"]


def test_stop_says_what_it_ends():
    assert Table((5, 2)).prompt.option("stop").detail == "End your turn, not the race"


def test_a_small_screen_calls_the_ships_to_push_ships_and_springs_no_name():
    table = Table((5, 1), drones=[(8, 2), (9, 4)])
    table.reveal("racetrack")
    assert [option.short for option in table.prompt.options] == ["Ship 1", "Ship 2"]
    table.answer("drone-1")
    assert table.prompt.short == "Red pushes it where?"
