from tests.rules_core.games.cosmic_race.table import BLUE, FINISH, RED, STATION, Table


def choices(table, id):
    return next(field.choices for field in table.runner.fields() if field.id == id)


def test_speed_and_position_can_be_corrected_between_two_tiles():
    table = Table((2, 2))
    table.reveal("forward")
    table.runner.correct("speed-0", 3)
    table.runner.correct("lane-0", 1)
    table.runner.correct("row-0", 6)
    table.reveal("forward")
    assert table.at(RED) == (9, 1)


def test_a_ship_can_be_put_only_on_a_free_space_short_of_the_finish():
    table = Table((2, 2), (2, 3), asteroids=[(5, 2)])
    assert choices(table, "lane-0") == [1, 2, 4]
    assert choices(table, "row-0") == [row for row in range(FINISH) if row != 5]


def test_a_ship_put_past_the_station_sets_off_the_bonuses_when_it_next_gains_a_row():
    table = Table((2, 2))
    table.runner.correct("row-0", STATION + 3)
    table.reveal("forward")
    assert table.asked == (BLUE, "bonus")


def test_handing_the_turn_over_turns_the_tiles_down():
    table = Table((2, 2), face_up=[1])
    table.runner.correct("turn", BLUE)
    assert (table.asked, table.faces()) == ((BLUE, "steer"), {})


def test_added_stars_come_from_the_spares():
    table = Table((2, 2), held=[1])
    table.state.track.spare_stars = [3, 5]
    table.begin_turn()
    assert choices(table, "stars-0") == [0, 1, 2, 3]
    table.runner.correct("stars-0", 2)
    assert (table.red.stars, table.state.track.spare_stars) == ([1, 3], [5])


def test_a_dial_goes_from_one_to_three():
    assert list(choices(Table((2, 2)), "speed-1")) == [1, 2, 3]


def test_the_turn_can_be_corrected_only_while_two_are_racing():
    table = Table((FINISH - 1, 2))
    table.reveal("forward")
    assert not {"turn", "speed-0"} & {field.id for field in table.runner.fields()}
