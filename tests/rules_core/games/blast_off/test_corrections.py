"""Putting things right."""

import pytest

from tests.rules_core.games.blast_off.table import BLUE, GREEN, RED, Board, Scorepad


def test_a_forgotten_landing_is_ticked_with_all_before_it():
    pad = Scorepad()
    pad.correct("next-1", "jupiter")
    assert pad.state.logbooks[BLUE].visited == ["Venus", "Mercury", "Mars"]


def test_the_table_may_choose_who_starts():
    pad = Scorepad(players=3)
    pad.correct("turn", GREEN)
    assert pad.labels == {"roll": "Green rolls"}


def test_play_goes_on_from_a_corrected_turn():
    board = Board(players=3)
    board.correct("turn", GREEN)
    assert board.movers(2) == [GREEN, RED]


def test_extra_turns_can_be_given_and_taken_away():
    board = Board(players=3)
    board.correct("owed-2", 2)
    board.correct("owed-2", 1)
    assert board.movers(3) == [RED, GREEN, BLUE]


def test_a_craft_moved_after_the_roll_gets_fresh_moves():
    board = Board()
    board.roll(4)
    board.correct("orbit-0", 10)
    board.correct("spoke-0", 2)
    assert board.marks["land-venus"] == (9, 2)


def test_no_correction_puts_two_craft_in_one_place():
    board = Board(players=3, moon=5)
    board.set_down(GREEN, "Mars")
    board.fly(BLUE, 12, 5)
    board.fly(RED, 10, 5)
    assert not {"12", "M"} & set(board.choices("orbit-0"))
    assert "mars" not in board.choices("landed-0")


def test_a_corrected_moon_takes_its_rider_along():
    board = Board()
    board.correct("landed-0", "moon")
    board.correct("moon", 20)
    board.roll(1)
    assert board.marks["outward"] == (8, 20)


def test_closing_the_last_planet_that_a_player_lacks_ends_the_game():
    pad = Scorepad("planet-points")
    pad.needs(BLUE, "Pluto")
    pad.correct("points-0", 3)
    pad.correct("landings-pluto", 4)
    assert pad.result.winners == [RED]


def test_keeping_an_extra_turn_costs_nobody_a_regular_one():
    board = Board(players=3)
    board.correct("owed-2", 1)
    board.play()
    board.correct("turn", GREEN)
    assert board.movers(2) == [GREEN, BLUE]


def test_a_corrected_tour_skips_closed_planets_and_bars_the_last_one_ticked():
    pad = Scorepad("planet-points")
    pad.correct("landings-mercury", 4)
    pad.correct("next-0", "saturn")
    assert pad.state.logbooks[RED].visited == ["Venus", "Mars", "Jupiter"]
    assert pad.state.revisits(RED) == ["Venus", "Mars"]


def test_counters_can_be_set_as_far_as_the_rules_allow():
    board = Board("planet-points", "return-to-earth")
    every_landing = 10 + 14 + 14 + 18 + 18 + 22 + 22 + 26
    assert board.choices("points-0") == list(range(every_landing + 1))
    assert board.choices("owed-0") == [0, 1, 2]
    assert board.choices("landings-mars") == [0, 1, 2, 3, 4]
    assert board.choices("next-0")[-2:] == ["pluto", "earth"]
    assert board.choices("moon") == list(range(1, 25))


def test_after_the_roll_all_but_the_turn_and_the_landings_can_be_corrected():
    board = Board("planet-points", "turning-manoeuvre")
    board.fly(RED, 3, 3)
    board.roll(1)
    kinds = {field.id.partition("-")[0] for field in board.runner.fields()}
    assert kinds == {"next", "owed", "points", "orbit", "spoke", "landed", "facing", "moon"}


def test_a_solo_game_has_no_turn_to_correct():
    assert "turn" not in [field.id for field in Board(players=1).runner.fields()]


def test_a_craft_turned_by_a_correction_can_land_that_way():
    board = Board("turning-manoeuvre")
    board.fly(RED, 11, 2)
    board.correct("facing-0", "inward")
    board.roll(2)
    assert "land-venus" in board.options


def test_a_craft_is_set_down_on_the_space_beneath_it_and_can_be_lifted_again():
    board = Board()
    board.fly(RED, 13, 13)
    board.correct("landed-0", "jupiter")
    assert (board.where(RED), board.state.goal(RED)) == ("Jupiter", "Venus")
    board.correct("landed-0", "nothing")
    assert board.where(RED) == (13, 13)


def test_a_craft_cannot_be_lifted_off_earth_or_into_another():
    board = Board()
    assert "nothing" not in board.choices("landed-0")
    board.set_down(RED, "Mars")
    board.fly(BLUE, 11, 9)
    assert "nothing" not in board.choices("landed-0")
    assert board.choices("landed-1")[0] == "nothing"


def test_setting_who_rolls_next_drops_the_owed_turns():
    pad = Scorepad(players=3)
    pad.play("caught-2")
    pad.correct("turn", RED)
    assert pad.labels["roll"] == "Red rolls"


@pytest.mark.parametrize(("rules", "faced"), [([], []), (["turning-manoeuvre"], ["facing-0"])])
def test_only_a_flying_craft_that_has_to_turn_has_a_facing(rules, faced):
    board = Board(*rules)
    board.fly(RED, 3, 3)
    assert [field.id for field in board.runner.fields() if "facing" in field.id] == faced
