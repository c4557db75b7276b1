"""The end of the game, and Planet Points."""

import pytest

from tests.rules_core.games.blast_off.table import (
    BLUE,
    GREEN,
    PLANETS,
    RED,
    YELLOW,
    Board,
    Scorepad,
)


def land_on_pluto(board):
    board.fly(RED, 15, 3, needs="Pluto")
    board.roll(2)
    board.answer("land-pluto")


def test_landing_on_pluto_wins_at_once():
    board = Board()
    board.needs(BLUE, "Mars")
    land_on_pluto(board)
    assert (board.result.scores, board.result.winners, board.moon) == ([8, 2], [RED], 14)


def test_a_solo_result_counts_every_turn():
    pad = Scorepad(players=1)
    pad.play("on-moon")
    pad.answer("no-roll")
    for _ in PLANETS:
        pad.play("landed")
    assert pad.result.headline == "Done in 10 turns"


def test_return_to_earth_adds_a_last_leg():
    board = Board("return-to-earth")
    land_on_pluto(board)
    assert (board.result, board.state.goal(RED)) == (None, "Earth")


@pytest.mark.parametrize(
    ("needs", "pips", "lands"),
    [("Earth", 2, False), ("Earth", 3, True), ("Earth", 6, True), ("Pluto", 3, False)],
)
def test_earth_is_a_step_inside_orbit_1_and_opens_after_the_planets(needs, pips, lands):
    board = Board("return-to-earth", "turning-manoeuvre")
    board.fly(RED, 3, 20, needs=needs)
    board.roll(pips)
    assert ("land-earth" in board.options) == lands


def test_being_sent_home_is_not_a_landing():
    board = Board("return-to-earth", "crush-landing", players=1, moon=4)
    board.fly(RED, "M", 5, needs="Earth")
    board.answer("wait")
    assert (board.where(RED), board.result) == ("Earth", None)
    board.roll(2)
    assert "land-earth" not in board.options
    board.answer("spoke-1")
    board.roll(2)
    board.answer("land-earth")
    assert board.result.winners == [RED]


def test_the_fourth_landing_closes_venus_to_a_player_who_lacks_it():
    pad = Scorepad("planet-points", players=4)
    for presses in (["landed"], ["landed"], [], []), (["landed"], [], [], []):
        for turn in presses:
            pad.play(*turn)
    pad.play("reland-venus")
    pad.play()
    pad.play("landed")
    red_from_mercury = 5
    assert [pad.state.score(seat) for seat in range(4)] == [6 + red_from_mercury, 3, 1, 0]
    assert pad.state.goal(YELLOW) == "Mercury"
    assert "Venus" not in [item.label for item in pad.view(YELLOW)[1].items]


def test_one_player_may_make_all_four_landings_but_never_two_running():
    pad = Scorepad("planet-points", players=1)
    pad.play("landed")
    for _ in range(3):
        pad.play("on-moon")
        pad.play()
        assert "reland-venus" not in pad.options
        pad.answer("landed")
        pad.play("reland-venus")
    pad.play("landed")
    pad.play()
    assert "reland-venus" not in pad.options
    venus, mercury_to_saturn = 4 + 3 + 2 + 1, 5 + 5 + 6 + 6
    assert pad.state.score(RED) == venus + mercury_to_saturn


def test_the_referee_offers_a_visited_planet_with_its_points():
    board = Board("planet-points")
    board.state.landings["Venus"] = 2
    board.fly(RED, 10, 2, needs="Mars")
    board.roll(1)
    assert board.details["land-venus"] == "Venus scores 2 points"


def test_first_landings_pay_48_in_all():
    pad = Scorepad("planet-points", players=1)
    for _ in PLANETS:
        pad.play("landed")
    assert pad.result.scores == [4 + 5 + 5 + 6 + 6 + 7 + 7 + 8]


@pytest.mark.parametrize(
    ("blue", "green", "winners"),
    [(7, 0, [RED]), (8, 8, [RED]), (9, 8, [BLUE]), (9, 9, [BLUE, GREEN])],
)
def test_points_decide_and_a_tie_goes_to_whoever_ended_the_game(blue, green, winners):
    board = Board("planet-points", players=3)
    board.state.logbooks[BLUE].points, board.state.logbooks[GREEN].points = blue, green
    land_on_pluto(board)
    assert (board.result.scores, board.result.winners) == ([8, blue, green], winners)


@pytest.mark.parametrize(("earlier", "closes"), [(2, False), (3, True)])
def test_the_table_is_told_when_a_planet_closes(earlier, closes):
    pad = Scorepad("planet-points")
    pad.correct("landings-venus", earlier)
    pad.play("landed")
    assert ("planet-closed" in pad.kinds) == closes


def test_the_referee_tells_of_a_closed_planet_and_a_completed_tour():
    board = Board("planet-points")
    board.fly(RED, 15, 4, needs="Pluto")
    board.correct("landings-pluto", 3)
    board.roll(1)
    board.answer("land-pluto")
    assert board.kinds == ["landing", "planet-closed", "tour-complete"]
