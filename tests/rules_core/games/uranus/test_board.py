"""The board's geometry."""

from collections import Counter
from itertools import product

import pytest

from rules_core.games.uranus import board
from rules_core.games.uranus.board import Side, Way

CELLS = list(product(range(21), repeat=2))


def test_the_board_has_nine_sectors_of_seven_by_seven():
    sectors = Counter(map(board.sector_of, CELLS))
    assert [sectors[side] for side in Side] == [49] * 4
    assert sum(map(board.in_deep_space, CELLS)) == 4 * 49
    assert Counter(map(board.layer_of, CELLS)) == {0: 8 * 49, 1: 24, 2: 16, 3: 8 + 1}


def test_the_belt_is_orbit_d_corners_included():
    belt = [cell for cell in CELLS if board.in_belt(cell)]
    assert len(belt) == 56
    assert (3, 3) in belt
    assert {board.orbit_of(cell) for cell in belt} == {"D"}


@pytest.mark.parametrize(("i", "n"), [(0, 1), (2, 2), (6, 7)])
def test_columns_count_from_each_owners_left(i, n):
    cells = [board.cell_at(side, "ABCDEFG"[i], n) for side in Side]
    assert cells == [(6 + n, 20 - i), (20 - i, 14 - n), (14 - n, i), (i, 6 + n)]
    assert board.place_name(cells[1]) == f"Red {'ABCDEFG'[i]}{n}"


def test_bases_stand_on_a4():
    assert list(board.BASES) == [(10, 20), (20, 10), (10, 0), (0, 10)]


def test_deep_space_orbits_into_deep_space():
    assert all(board.in_deep_space(board.orbited(c)) == board.in_deep_space(c) for c in CELLS)


def test_forward_and_left_follow_the_owners_seat():
    seen = [(Way.FORWARD.heading(side).compass, Way.LEFT.heading(side).compass) for side in Side]
    assert seen == [("north", "west"), ("west", "south"), ("south", "east"), ("east", "north")]


def test_a_direct_step_takes_the_longer_axis_and_x_on_a_tie():
    assert board.heading_towards((5, 5), (6, 8)).compass == "south"
    assert board.heading_towards((5, 5), (3, 7)).compass == "west"
