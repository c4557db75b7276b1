"""What the easy bot gets wrong, and what the hard one sees and says."""

from rules_core.engine import Level
from rules_core.games.blast_off import GAME
from tests.rules_core.games.blast_off.table import BLUE, RED, Board
from tests.rules_core.games.levels import advice, check_every_level


def test_every_level_finishes_under_each_preset_and_with_every_rule_on():
    check_every_level(GAME, preset="evening")
    check_every_level(GAME, preset="rulebook")
    check_every_level(GAME, options={option.id: "on" for option in GAME.options})


def test_easy_flies_past_a_full_planet_where_hard_waits():
    board = Board()
    board.set_down(BLUE, "Mars")
    board.fly(RED, 11, 8, needs="Mars")
    assert advice(board, Level.EASY).option == "roll"
    assert advice(board, Level.HARD) == ("wait", "You are better placed here")


def test_easy_rams_when_it_has_more_to_lose():
    board = Board("collision-course")
    board.fly(BLUE, 14, 17)
    board.fly(RED, 14, 15, needs="Uranus")
    board.roll(2)
    assert advice(board, Level.EASY).option == "collide-along"
    assert advice(board, Level.HARD).option != "collide-along"


def test_hard_names_the_planet_that_it_lines_up_with():
    board = Board()
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(2)
    assert advice(board, Level.HARD) == ("outward", "It lines you up with Mars")


def test_hard_gets_in_the_moons_way_for_the_lift_or_for_the_short_cut_home():
    def after_a_two(*rules):
        board = Board(*rules, moon=4)
        board.fly(RED, 6, 5, needs="Neptune")
        board.roll(2)
        return advice(board, Level.HARD)

    assert after_a_two() == ("outward", "The Moon should pick you up")
    assert after_a_two("crush-landing") == ("outward", "Starting again from Earth is quicker")
