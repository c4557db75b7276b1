import pytest

from rules_core.games.cosmic_race.components import Bonus
from tests.rules_core.games.cosmic_race.table import BLUE, FINISH, RED, Table


def test_a_star_gathered_on_the_way_to_a_crash_drops_behind_the_ship():
    table = Table((2, 2), speed=3, stars=[(3, 2)], asteroids=[(5, 2)])
    table.reveal("forward")
    assert (table.at(RED), table.red.speed, table.red.stars) == ((4, 2), 1, [])
    assert table.stars == [(3, 2)]
    assert (table.asked, table.faces()) == ((BLUE, "steer"), {})


@pytest.mark.parametrize(("option", "kept"), [("beginner-0", [2]), ("beginner-1", [])])
def test_only_the_beginner_keeps_the_star_and_still_loses_speed(option, kept):
    table = Table((2, 2), speed=3, stars=[(3, 2)], asteroids=[(5, 2)], options={option: "on"})
    table.reveal("forward")
    assert (table.red.stars, table.red.speed, table.asked) == (kept, 1, (BLUE, "steer"))


def test_a_dropped_star_skips_an_asteroid():
    table = Table((4, 2), speed=2, held=[3], asteroids=[(4, 1)])
    table.reveal("diagonal", "left")
    assert (table.at(RED), table.stars) == ((5, 1), [(3, 1)])


def test_a_first_step_into_a_ship_is_an_accident_for_the_mover_alone():
    table = Table((1, 2), (2, 2), speed=2, held=[3])
    table.state.pilots[BLUE].speed = 3
    table.reveal("forward")
    assert (table.at(RED), table.red.speed, table.stars) == ((1, 2), 1, [(0, 2)])
    assert table.at(BLUE) == (2, 2)
    assert table.prompt.text == "Blue: flip a tile? Speed 3, row 2 of 27"


def test_with_no_free_space_behind_the_star_leaves_play():
    table = Table((1, 2), (0, 2), held=[3], asteroids=[(2, 2)])
    table.reveal("forward")
    assert (table.red.stars, table.stars) == ([], [])


def test_the_box_draws_the_lost_star_at_random():
    tables = [Table((2, 2), held=[1, 3, 5], asteroids=[(3, 2)], seed=seed) for seed in range(20)]
    for table in tables:
        table.reveal("forward")
    assert {tuple(table.red.stars) for table in tables} == {(3, 5), (1, 5), (1, 3)}


def test_a_pilot_can_take_back_the_star_they_dropped():
    table = Table((2, 2), held=[5], asteroids=[(3, 2)])
    table.reveal("forward")
    table.answer("stop")
    table.red.bonus = Bonus.MAGNET
    table.begin_turn()
    table.answer("magnet")
    assert table.red.stars == [5]


def test_leaving_the_side_is_an_accident_even_at_the_finish():
    table = Table((FINISH - 1, 1))
    table.reveal("diagonal", "left")
    assert "accident" in table.kinds
    assert (table.at(RED), table.state.finishers) == ((FINISH - 1, 1), [])


def test_the_table_sees_the_tile_that_caused_a_crash():
    table = Table((2, 2), asteroids=[(3, 2)])
    table.answer("tile-2")
    move, accident = (event for event in table.events if event.show)
    assert [card.label for card in move.show.cards[:3]] == ["1", "Forward", "3"]
    assert {(2, 1), (3, 1)} <= {(piece.x, piece.y) for piece in accident.show.pieces}
