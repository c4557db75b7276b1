import pytest

from rules_core.engine import Counter, Dial, Grid
from tests.rules_core.games.cosmic_race.table import BLUE, FINISH, LAYOUT, RED, Table


def test_a_pilot_may_stop_before_revealing_anything():
    table = Table((2, 2))
    assert table.options == [*(f"tile-{place}" for place in range(1, 10)), "stop"]
    assert table.prompt.option("stop").key == "1"
    table.answer("stop")
    assert table.asked == (BLUE, "steer")


def test_stopping_turns_the_tiles_down_in_their_places_and_keeps_the_speed():
    table = Table((2, 2))
    table.reveal("speed")
    assert table.faces() == {7: "Speed"}
    assert "tile-7" not in table.options
    table.answer("stop")
    assert table.faces() == {}
    assert table.state.steering.tiles == LAYOUT
    table.answer("stop")
    assert table.prompt.text == "Red: flip a tile? Speed 2, row 2 of 27"


def test_the_ninth_tile_ends_the_turn():
    table = Table((2, 2), face_up=range(2, 10))
    table.reveal("forward")
    assert table.asked == (BLUE, "steer")


def test_after_the_ninth_tile_a_bonus_can_still_be_played():
    table = Table((2, 2), face_up=range(2, 10), bonus="rocket")
    table.reveal("forward")
    assert table.options == ["rocket", "stop"]


@pytest.mark.parametrize("speed", [1, 3])
def test_a_speed_tile_at_either_end_of_the_dial_goes_to_two_unasked(speed):
    table = Table((2, 2), speed=speed)
    table.reveal("speed")
    assert (table.red.speed, table.asked) == (2, (RED, "steer"))


def test_a_speed_tile_at_two_forces_a_change_and_shows_the_track_and_dial():
    table = Table((2, 2), speed=2)
    table.reveal("speed")
    assert [(o.id, o.key) for o in table.prompt.options] == [("speed-1", "1"), ("speed-3", "3")]
    assert [type(widget) for widget in table.view() if widget.glance] == [Grid, Dial]
    table.answer("speed-3")
    assert table.red.speed == 3
    assert Grid in [type(widget) for widget in table.view() if widget.glance]


@pytest.mark.parametrize(
    ("tile", "side", "end"),
    [("forward", [], (4, 1)), ("diagonal", ["right"], (4, 3)), ("sideways", ["right"], (2, 3))],
)
def test_a_ship_moves_exactly_its_speed(tile, side, end):
    table = Table((2, 1), speed=2)
    table.reveal(tile, *side)
    assert (table.at(RED), table.asked) == (end, (RED, "steer"))


def test_a_diagonal_slips_between_two_asteroids():
    table = Table((2, 2), asteroids=[(3, 2), (2, 3)])
    table.reveal("diagonal", "right")
    assert (table.at(RED), table.asked) == ((3, 3), (RED, "steer"))


def test_a_side_that_crashes_keeps_its_place_and_key_and_is_marked():
    table = Table((2, 1))
    table.reveal("sideways")
    assert table.labels == ["Up: crash", "Down"]
    assert [(o.key, o.usual) for o in table.prompt.options] == [("1", False), ("2", True)]


def test_no_side_is_asked_for_when_both_crash_on_the_spot():
    table = Table((2, 1), asteroids=[(2, 2)])
    table.reveal("sideways")
    assert (table.at(RED), table.asked) == ((2, 1), (BLUE, "steer"))


def test_no_side_is_asked_for_when_both_finish_alike():
    table = Table((FINISH - 1, 2))
    table.reveal("diagonal")
    assert table.state.finishers == [RED]


def test_a_ship_takes_whole_piles_on_its_way():
    table = Table((2, 2), speed=2, stars=[(3, 2, 1), (3, 2, 5), (4, 2, 3), (5, 2)])
    table.reveal("forward")
    assert (sorted(table.red.stars), table.stars) == ([1, 3, 5], [(5, 2)])


def test_all_see_how_many_stars_a_pilot_holds_but_only_the_pilot_their_points():
    table = Table((2, 2), stars=[(3, 2, 5)])
    table.reveal("forward")
    assert [event.seats for event in table.events if "5" in event.text] == [(RED,)]
    assert table.widget("Your stars", RED).items[0] == Counter("points", 5)
    assert table.widget("Racers", BLUE).rows[RED].values[2] == "1"
    assert table.runner.masked(BLUE).pilots[RED].stars == [0]


@pytest.mark.parametrize("place", [1, 4, 6, 7, 9])
def test_nothing_that_is_logged_tells_a_tiles_place(place):
    def log_of(tiles, picked):
        table = Table((2, 2), drones=[(5, 2)])
        table.state.steering.tiles = tiles
        table.answer(f"tile-{picked}")
        return [(event.text, event.why) for event in table.events if event.seats is None]

    moved = {10 - old: tile for old, tile in LAYOUT.items()}
    assert log_of(dict(LAYOUT), place) == log_of(moved, 10 - place) != []


def test_a_side_is_marked_where_the_ship_would_end():
    table = Table((2, 2))
    table.reveal("diagonal")
    assert [option.mark for option in table.prompt.options] == [(3, 0), (3, 2)]


def test_a_move_over_empty_spaces_finds_no_stars():
    table = Table((2, 2))
    table.reveal("forward")
    assert table.kinds == ["reveal", "move"]


def test_the_question_says_why_the_cursor_has_gone_to_stop():
    # Two Forward tiles of the eight left would hit the asteroid.
    table = Table((5, 2), asteroids=[(7, 2)])
    table.reveal("forward")
    assert table.prompt.option("stop").usual
    assert table.prompt.text == "Red at speed 1: 2 of 8 tiles would crash"
    assert table.prompt.short == "Red speed 1: 2/8 crash"
    assert table.prompt.option("stop").short == "Stop: safer"
