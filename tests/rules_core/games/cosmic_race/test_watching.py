"""What a phone and the table view show of a race."""

import pytest

from rules_core.games.cosmic_race.overview import referee_overview
from tests.rules_core.games.cosmic_race.table import BLUE, RED, Table


def test_a_ship_to_push_says_where_it_is():
    table = Table((2, 1), (4, 4), drones=[(9, 2)])
    table.reveal("racetrack")
    details = [option.detail for option in table.prompt.options]
    assert details == ["Blue: 2 ahead, lane 4", "Obstacle: 7 ahead, lane 2"]


def test_a_waiting_phone_has_the_track_the_tiles_and_its_points():
    table = Table((2, 1), options={"head-start": "on"})
    table.state.first = RED
    assert [w.title for w in table.view(BLUE) if w.glance_if_room] == ["Track", "Steering"]
    (points,) = table.widget("Your stars", BLUE).items
    assert (points.value, points.label) == (1, "point for starting last")


def test_stars_lead_the_table_view_and_not_rows():
    table = Table((2, 1), (9, 4), held=[1], options={"head-start": "on"})
    table.state.first = RED
    overview = referee_overview(table.runner.masked(None))
    red, blue = overview.standings
    assert (red.value, red.unit, overview.leaders) == (1, "star", [RED])
    assert [(counter.value, counter.label) for counter in blue.counters] == [(1, "extra point")]


@pytest.mark.parametrize(
    ("row", "asteroids", "answers", "words"),
    [
        (5, [], ["stop"], "Red took 1 star, and stops on row 7 of 27"),
        (5, [(7, 2)], [], "Red took 1 star, and hits an asteroid on row 6!"),
        (25, [], [], "Red took 1 star this turn, and crosses the line"),
    ],
)
def test_a_bots_turn_ends_with_its_stars_and_where_it_got_to(row, asteroids, answers, words):
    table = Table(
        (row, 2), speed=2, held=[5], stars=[(row + 1, 2)], asteroids=asteroids, bots=[RED]
    )
    table.reveal("forward", *answers)
    assert words in [event.text for event in table.events if event.show]
    assert table.state.stars_this_turn == 0


@pytest.mark.parametrize("tile", ["speed", "racetrack"])
def test_the_table_keeps_the_track_and_the_tiles_through_a_bots_questions(tile):
    table = Table((2, 2), speed=2, drones=[(9, 2)], bots=[RED])
    table.reveal(tile)
    assert table.prompt.ask != "steer"
    assert [widget.title for widget in table.view() if widget.glance] == ["Track", "Steering"]
