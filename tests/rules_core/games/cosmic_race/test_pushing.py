from tests.rules_core.games.cosmic_race.table import BLUE, FINISH, RED, STATION, Table


def test_the_only_legal_push_is_made_unasked_and_the_racer_takes_the_star():
    table = Table((5, 1), (6, 4), drones=[(5, 3)], asteroids=[(7, 4)], stars=[(6, 3)])
    table.reveal("racetrack")
    assert (table.at(BLUE), table.state.pilots[BLUE].stars) == ((6, 3), [2])
    assert table.asked == (RED, "steer")


def test_the_pilot_picks_a_ship_ahead_and_then_a_free_space():
    table = Table((5, 1), (9, 2), drones=[(4, 1), (9, 3)], asteroids=[(10, 3)])
    table.reveal("racetrack")
    assert table.options == ["seat-1", "drone-2"]
    table.answer("seat-1")
    assert table.options == ["left", "forward"]


def test_with_no_ship_to_push_the_turn_goes_on():
    table = Table((5, 1), drones=[(8, 1)], asteroids=[(9, 1), (8, 2)])
    table.reveal("racetrack")
    assert (table.drones, table.asked) == ([(8, 1)], (RED, "steer"))


def test_a_drone_blocks_a_star_until_it_is_pushed_off_again():
    table = Table((5, 1), (5, 2), drones=[(6, 3)], stars=[(6, 2)])
    table.reveal("racetrack", "left", "stop")
    assert (table.drones, table.stars) == ([(6, 2)], [(6, 2)])
    table.reveal("racetrack", "forward")
    table.reveal("forward")
    assert table.state.pilots[BLUE].stars == [2]


def test_a_drone_pushed_over_the_finish_leaves_play():
    table = Table((5, 1), drones=[(FINISH - 1, 2)])
    table.reveal("racetrack", "forward")
    assert (table.drones, table.state.finishers) == ([], [])


def test_a_racer_pushed_over_the_finish_takes_the_trophy():
    table = Table((5, 1), (FINISH - 1, 2))
    table.reveal("racetrack", "forward")
    assert (table.state.finishers, table.asked) == ([BLUE], (RED, "steer"))


def test_a_racer_pushed_to_the_station_earns_the_pusher_a_bonus():
    table = Table((5, 1), (STATION - 1, 2))
    table.reveal("racetrack", "forward")
    assert table.asked == (RED, "bonus")
