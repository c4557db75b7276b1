"""Whole words for any screen, and players by seat."""

import re

import pytest

from rules_core.engine import DiceSource, Mode
from rules_core.games.blast_off import GAME
from tests.rules_core import wording
from tests.rules_core.games.blast_off.table import BLUE, RED, Board
from tests.rules_core.wording import NOT_WORDS, shown_by_runner, texts

ABBREVIATION = re.compile(r"\b(pts?|Out|In|Along)\b|\d\+|\+\d|Spoke \d+-|^(out|in|Landed|No roll)$")


@pytest.fixture(params=[(mode, dice) for mode in Mode for dice in DiceSource], ids="-".join)
def moments(request):
    return wording.random_games(GAME, *request.param, value_numbers=(0, 1, 0, 1))


def test_nothing_is_abbreviated_even_for_a_small_screen(moments):
    for runner in moments:
        assert list(filter(ABBREVIATION.search, texts(shown_by_runner(runner), NOT_WORDS))) == []


def test_players_are_mentioned_and_never_spelt_out_or_saved_as_mentions(moments):
    for runner in moments:
        wording.check_that_no_name_is_spelt_out_and_no_mention_saved(runner)


def test_a_question_begins_with_its_player_and_an_event_names_its_owner(moments):
    for runner in moments:
        wording.check_that_the_question_and_events_name_their_players(runner)


def test_a_name_that_begins_another_word_leaves_it_whole():
    board = Board(names=["Ro", "Al"], dice=DiceSource.BOX)
    assert (board.prompt.text, board.labels) == ("Ro needs Venus", {"roll": "Roll"})


def test_positions_name_the_moons_path_and_the_way_a_craft_faces():
    board = Board("turning-manoeuvre", moon=3)
    board.fly(RED, "M", 9)
    assert [(row.name, *row.values) for row in board.view()[-1].rows] == [
        ("Red", "Moon's path", "9", "clockwise"),
        ("Blue", "Earth", "", "outward"),
        ("Moon", "Moon's path", "3", ""),
    ]


def test_roll_says_why_waiting_is_on_offer():
    board = Board()
    board.set_down(BLUE, "Venus", needs="Mercury")
    board.fly(RED, 6, 2)
    assert board.details["roll"] == "Or skip a roll: Venus is full"


def test_no_two_spokes_read_alike():
    board = Board()
    board.roll(1)
    spokes = [option.short for option in board.prompt.options if option.group]
    assert len(set(spokes)) == len(spokes) == 24
