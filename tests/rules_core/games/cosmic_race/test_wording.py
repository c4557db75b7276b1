"""Whole words for any screen, and players by seat."""

import re

import pytest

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
    assert worth.to_owner == "You find 2 stars worth 1 point and 3 points"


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
