"""What a phone and the table view show of a race."""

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
    assert (points.value, points.label) == (1, "point for flying last")


def test_stars_lead_the_table_view_and_not_rows():
    table = Table((2, 1), (9, 4), held=[1], options={"head-start": "on"})
    table.state.first = RED
    overview = referee_overview(table.runner.masked(None))
    red, blue = overview.standings
    assert (red.value, red.unit, overview.leaders) == (1, "star", [RED])
    assert [(counter.value, counter.label) for counter in blue.counters] == [(1, "extra point")]
