"""What the easy bot gets wrong, and what the hard one sees and says."""

import pytest

from rules_core.engine import Level
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import Table
from tests.rules_core.games.levels import advice, check_every_level


@pytest.mark.parametrize("preset", [None, "evening", "rulebook"])
def test_every_level_finishes_a_race(preset):
    check_every_level(GAME, preset=preset)


def test_easy_shifts_into_a_gear_that_cannot_miss_the_wall():
    table = Table(cog=(3, 1, 3), holding=["Pot Lid", "Pot Lid"])
    table.answer("straight-on")
    assert advice(table, Level.EASY).option == "shift-up"
    assert advice(table, Level.HARD) == ("keep", "Any faster would cost you later")


def test_both_swerve_round_a_wall_that_is_right_ahead():
    table = Table(grub=(8, 1, 3))
    assert advice(table, Level.EASY).option == "diagonal-down"
    assert advice(table, Level.HARD) == ("diagonal-down", "The way ahead is blocked")


def test_easy_forgets_the_pepper_that_would_win_the_race():
    table = Table(grub=(37, 4), holding=["Hot Pepper"])
    table.answer("straight-on")
    assert advice(table, Level.EASY).option == "shift-up"
    assert advice(table, Level.HARD) == ("item-hot-pepper", "The extra speed gains ground")


def test_hard_aims_at_the_cart_that_it_can_wreck():
    table = Table(grub=(2, 2), howl=(3, 2), skit=(2, 3))
    table["skit"].hp = 1
    table.answer("action")
    assert advice(table, Level.NORMAL).option == "seat-1"
    assert advice(table, Level.HARD).option == "seat-2"


def test_hard_rockets_for_the_finish_but_not_into_a_wreck():
    assert advice(Table(cog=(37, 4)), Level.HARD) == ("full-action", "It beats your usual move")
    assert advice(Table(cog=(1, 2), hp=2), Level.HARD).option != "full-action"
