"""The next mover's draw follows each match at once. Here it is always a delta."""

import pytest

from rules_core.engine import Tone
from tests.rules_core.games.constellations.table import BLUE, GREEN, RED, YELLOW, Table


def test_the_defender_takes_a_matched_pair_and_the_attacker_an_unmatched_one():
    table = Table("ABG", "ADD")
    assert table.play("ABAD") == [RED, RED, BLUE, BLUE]
    assert table.hands == ["BGD", "AAD" + "D"]


def test_a_star_that_plays_itself_is_told_of():
    table = Table("AB", "GD")
    assert table.play("AG") == [RED, BLUE]
    told = [event.text for event in table.events if event.tone is Tone.PLAIN]
    assert told[-1] == "Blue has only Delta left, so the box guesses with it"


def test_a_supernova_loses_for_either_side_and_goes_to_the_winner():
    table = Table("AGS", "BDS")
    table.play("SGBS")
    assert table.hands == ["AGS", "BDDS"]


def test_two_supernovae_are_both_discarded():
    table = Table("AGGS", "ABS")
    table.play("SASA")
    assert table.hands == ["GG", "AAB" + "D"]
    assert table.state.discards == ["S", "S"]


def test_with_three_players_each_opponent_answers_one_star_and_the_next_mover_last():
    table = Table("ABG", "AGG", "GGD")
    assert table.play("ABDA") == [RED, RED, GREEN, BLUE]
    assert table.hands == ["BGD", "AAGG" + "D", "GG"]
    assert table.prompt.seat == BLUE


def test_in_teams_each_partner_lays_a_star_and_keeps_what_it_wins():
    table = Table("ABB", "ABB", "BBG", "BBD")
    assert table.play("AGDA") == [RED, GREEN, YELLOW, BLUE]
    assert table.hands == ["BB", "AABB" + "D", "BBGD", "BB"]


def test_a_defenders_last_star_plays_itself():
    table = Table("ABG", "GD")
    table.play("ABG")
    assert [event.text for event in table.events if event.kind == "slot"] == [
        "Alpha against Gamma: Red wins both",
        "Beta against Delta: Red wins both",
    ]


def test_a_player_with_one_type_is_still_asked_or_the_table_would_know_their_hand():
    table = Table("AAA", "BB", "GG")
    assert table.play("AAGB") == [RED, RED, GREEN, BLUE]


def test_options_name_types_not_cards():
    assert Table("BAABS", "DD", sky=["Orion"]).options == ["alpha", "beta", "supernova"]


@pytest.mark.parametrize(
    ("players", "questions"),
    [
        (
            2,
            [
                "Red: lay a second star",
                "Blue: guess the first star",
                "Blue: guess the second star",
            ],
        ),
        (
            3,
            [
                "Red: lay a star against Green",
                "Green: guess Red's star",
                "Blue: guess Red's star",
            ],
        ),
        (
            4,
            [
                "Green: lay a star against Yellow",
                "Yellow: guess Green's star",
                "Blue: guess Red's star",
            ],
        ),
    ],
)
def test_each_question_says_which_star_it_is_about(players, questions):
    table = Table(*["AAB"] * players)
    for question in questions:
        table.play("A")
        assert table.prompt.text == question


def test_a_settled_match_leaves_the_table_and_can_be_looked_up():
    table = Table("ABG", "ADD")
    table.play("ABAD")
    shown = {widget.title: widget for widget in table.view()}
    assert not any(title.startswith("This match") for title in shown)
    assert shown["Last match"].lines == [
        "Alpha against Alpha: Blue wins both",
        "Beta against Delta: Red wins both",
    ]
    assert shown["Last match"].short.lines == ["A v A: Blue wins AA", "B v D: Red wins BD"]
