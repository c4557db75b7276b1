import pytest

from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.contest import RIVAL
from rules_core.games.cosmic_race.track import Space
from tests.rules_core.games.cosmic_race.table import FINISH, RED, STATION, Table
from tests.rules_core.scene import Scene


def test_the_player_picks_the_rivals_side_where_there_are_two():
    middle, edge = Scene(GAME, players=1), Scene(GAME, players=1)
    middle.answer("lane-2", "left")
    edge.answer("lane-4")
    assert middle.state.track.ship_of(RIVAL).space == Space(0, 1)
    assert edge.state.track.ship_of(RIVAL).space == Space(0, 3)


@pytest.mark.parametrize(("steps", "end"), [("3", (6, 1)), ("4", (7, 1))])
def test_the_rival_flies_straight_and_takes_no_stars(steps, end):
    table = Table((0, 4), rival=(3, 1), stars=[(4, 1)], options={"rival-steps": steps})
    table.answer("stop")
    assert (table.at(RIVAL), table.stars) == (end, [(4, 1)])


def test_the_rival_swerves_round_an_asteroid_and_shoves_a_drone():
    table = Table((0, 4), rival=(3, 1), asteroids=[(4, 1), (5, 1)], drones=[(5, 2)])
    table.answer("stop")
    assert (table.at(RIVAL), table.drones, table.asked) == ((6, 2), [(5, 3)], (RED, "steer"))


def test_the_player_picks_between_two_sides():
    table = Table((0, 4), rival=(3, 2), asteroids=[(4, 2)], drones=[(5, 3)])
    table.answer("stop", "right", "right")
    assert (table.at(RIVAL), table.drones) == ((6, 3), [(5, 4)])


def test_the_rival_swerves_round_the_player_and_round_a_drone_with_no_room():
    table = Table((4, 1), rival=(3, 1), drones=[(5, 2)], asteroids=[(5, 1), (5, 3)])
    table.answer("stop")
    assert (table.at(RED), table.drones) == ((4, 1), [(5, 2)])
    assert table.at(RIVAL) == (5, 4)


def test_a_boxed_in_rival_stays_where_it_is():
    table = Table((3, 2), rival=(3, 1), asteroids=[(4, 1), (4, 2)])
    table.answer("stop")
    assert (table.at(RIVAL), table.asked) == ((3, 1), (RED, "steer"))


def test_the_rival_is_an_obstacle_and_moves_after_a_crash_too():
    table = Table((2, 1), rival=(3, 1))
    table.reveal("forward")
    assert "accident" in table.kinds
    assert (table.at(RED), table.at(RIVAL)) == ((2, 1), (6, 1))


def test_a_pushed_rival_takes_no_star():
    table = Table((2, 1), rival=(3, 1), stars=[(3, 2)])
    table.reveal("racetrack", "right")
    assert (table.at(RIVAL), table.stars) == ((3, 2), [(3, 2)])


def test_the_player_gets_a_bonus_if_the_rival_is_first_at_the_station():
    table = Table((2, 1), rival=(STATION - 1, 2))
    table.answer("stop")
    assert table.asked == (RED, "bonus")


def test_nobody_gets_a_bonus_if_the_player_is_first():
    table = Table((STATION - 1, 1), rival=(STATION - 1, 2))
    table.reveal("forward", "stop")
    assert (table.asked, table.red.bonus) == ((RED, "steer"), None)


def test_finishing_first_wins_with_the_stars_alone():
    options = {"trophy-points": "on"}
    table = Table((FINISH - 1, 1), rival=(FINISH - 1, 2), held=[3, 5], options=options)
    table.reveal("forward")
    assert (table.result.winners, table.result.scores) == ([RED], [8])


def test_the_stars_count_for_nothing_if_the_rival_finishes():
    table = Table((FINISH - 1, 1), rival=(FINISH - 1, 2), held=[3, 5])
    table.answer("stop")
    assert (table.result.winners, table.result.scores) == ([], [0])


def test_a_stalled_lap_that_is_given_up_is_lost():
    table = Table((3, 2), rival=(3, 1), asteroids=[(4, 1), (4, 2)])
    table.answer(*["stop"] * 5, "end-race")
    assert table.result.winners == []
