import pytest

from tests.rules_core.games.cosmic_race.table import (
    BLUE,
    FINISH,
    GREEN,
    LAYOUT,
    RED,
    STATION,
    YELLOW,
    Table,
)


def test_the_furthest_behind_picks_first_then_the_younger_and_the_leader_plays_on():
    table = Table((STATION - 1, 1), (12, 2), (9, 3), (12, 4))
    table.reveal("forward")
    assert (table.asked, len(table.options)) == ((GREEN, "bonus"), 6)
    table.answer("magnet")
    assert (table.asked, table.options) == ((None, "youngest"), ["seat-1", "seat-3"])
    table.answer("seat-3")
    assert table.asked == (YELLOW, "bonus")
    assert "magnet" not in table.options
    table.answer("rocket", "shield")
    assert [pilot.bonus for pilot in table.state.pilots] == [None, "shield", "magnet", "rocket"]
    assert (table.asked, table.faces()) == ((RED, "steer"), {1: "Forward"})


def test_a_person_picks_before_a_bot_on_the_same_row():
    table = Table((STATION - 1, 1), (12, 2), (12, 3), bots=[BLUE])
    table.reveal("forward")
    assert table.asked == (GREEN, "bonus")


def test_an_accident_past_the_station_is_settled_before_the_bonuses():
    table = Table((STATION - 1, 1), speed=3, held=[1], asteroids=[(STATION + 2, 1)])
    table.reveal("forward")
    assert (table.asked, table.red.stars) == ((BLUE, "bonus"), [])
    table.answer("shield")
    assert table.asked == (BLUE, "steer")


def test_bonuses_are_dealt_only_once():
    table = Table((STATION - 1, 1), (STATION - 1, 2))
    table.reveal("forward", "shield", "stop")
    table.reveal("forward")
    assert (table.asked, table.red.bonus) == ((BLUE, "steer"), None)


def test_the_rocket_flies_over_obstacles_and_takes_uncovered_stars():
    track = {"asteroids": [(11, 2)], "stars": [(12, 2), (13, 2)], "drones": [(13, 2)]}
    table = Table((10, 2), bonus="rocket", speed=2, **track)
    assert table.prompt.option("rocket").key == "2"
    table.answer("rocket")
    assert (table.at(RED), table.red.stars, table.stars) == ((14, 2), [2], [(13, 2)])
    assert table.prompt.text == "Red: flip a tile? Speed 2, row 14 of 27"
    assert "rocket" not in table.options


def test_the_rocket_may_cross_the_finish():
    table = Table((FINISH - 2, 2), bonus="rocket")
    table.answer("rocket")
    assert (table.state.finishers, table.asked) == ([RED], (BLUE, "steer"))


@pytest.mark.parametrize(
    ("bonus", "ships", "arrangement"),
    [
        ("rocket", [], {"asteroids": [(14, 2)]}),
        ("magnet", [], {"stars": [(12, 2)]}),
        ("smoke-screen", [], {"face_up": range(1, 8)}),
        ("shield", [], {}),
        ("blast-off", [(10, 3)], {"drones": [(14, 1)]}),
        ("blast-off", [(13, 3), (15, 1)], {"asteroids": [(12, 3)]}),
        ("blast-off", [(11, 2)], {}),
    ],
)
def test_a_bonus_that_could_do_nothing_is_not_offered(bonus, ships, arrangement):
    table = Table((10, 2), *ships, bonus=bonus, **arrangement)
    assert table.asked == (RED, "steer")
    assert bonus not in table.options


def test_no_bonus_comes_between_a_tile_and_its_effect():
    table = Table((10, 2), bonus="rocket")
    table.reveal("diagonal")
    assert table.options == ["left", "right"]


def test_the_telescope_shows_three_tiles_to_its_owner_until_a_press():
    table = Table((10, 2), bonus="telescope")
    table.answer("telescope", "tile-1", "tile-6", "tile-9")
    assert (table.prompt.secret, table.options) == (True, ["done"])
    assert table.faces(RED) == {1: "Forward", 6: "Sideways", 9: "Racetrack"}
    assert [widget.title for widget in table.view(RED) if widget.glance] == ["Steering"]
    assert table.faces(BLUE) == table.faces() == {}
    assert [event.kind for event in table.events if event.visible_to(BLUE)] == ["telescope"]
    table.answer("done")
    assert (table.faces(RED), table.asked) == ({}, (RED, "steer"))


def test_the_telescope_shows_the_last_tiles_unasked():
    table = Table((10, 2), bonus="telescope", face_up=range(1, 8))
    table.answer("telescope")
    assert (table.options, len(table.faces(RED))) == (["done"], 9)


def test_the_smoke_screen_moves_three_tiles_round_in_secret():
    table = Table((10, 2), bonus="smoke-screen")
    table.answer("smoke-screen", "tile-1", "tile-6")
    assert (table.prompt.secret, table.faces(RED)) == (True, {})
    table.answer("tile-9")
    assert table.state.steering.tiles == LAYOUT | {6: "forward", 9: "sideways", 1: "racetrack"}
    assert not [event for event in table.events if event.visible_to(BLUE)]


def test_with_three_tiles_left_the_smoke_screen_asks_only_which_way_round():
    table = Table((10, 2), bonus="smoke-screen", face_up=[2, 3, 4, 5, 7, 8])
    table.answer("smoke-screen", "tile-9")
    assert table.state.steering.tiles == LAYOUT | {9: "forward", 6: "racetrack", 1: "sideways"}


def test_the_magnet_takes_the_stars_all_round_but_not_from_under_a_ship():
    near, covered, far = [(9, 1), (10, 3), (11, 2)], [(9, 2), (11, 3)], [(10, 4), (12, 2)]
    table = Table((10, 2), (9, 2), bonus="magnet", drones=[(11, 3)], stars=near + covered + far)
    table.answer("magnet")
    assert (table.red.stars, table.stars) == ([2, 2, 2], sorted(covered + far))


def test_the_shield_halts_the_ship_and_saves_its_speed_stars_and_turn():
    table = Table((10, 2), bonus="shield", speed=3, held=[5], asteroids=[(12, 2)])
    table.reveal("forward", "shield")
    assert (table.at(RED), table.red.stars, table.red.speed) == ((11, 2), [5], 3)
    assert table.asked == (RED, "steer")
    table.reveal("forward")
    assert "accident" in table.kinds


def test_the_shield_can_be_saved_for_later():
    table = Table((10, 2), bonus="shield", asteroids=[(11, 2)])
    table.reveal("forward", "crash")
    assert (table.red.bonus, table.asked) == ("shield", (BLUE, "steer"))


def test_blast_off_jumps_behind_the_nearest_racer_and_takes_only_the_stars_there():
    stars = [(5, 2), (7, 4), (8, 4, 5)]
    table = Table((3, 2), (9, 4), (12, 2), bonus="blast-off", drones=[(6, 1)], stars=stars)
    table.answer("blast-off")
    assert (table.at(RED), table.red.stars) == ((8, 4), [5])


def test_blast_off_lets_the_pilot_choose_between_racers_on_one_row():
    table = Table((3, 2), (9, 4), (9, 1), bonus="blast-off")
    table.answer("blast-off")
    assert table.options == ["seat-1", "seat-2"]
    table.answer("seat-2")
    assert table.at(RED) == (8, 1)
