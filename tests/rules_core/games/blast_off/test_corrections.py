"""Putting things right."""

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
