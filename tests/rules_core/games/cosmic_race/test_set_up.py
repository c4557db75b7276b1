from collections import Counter

import pytest

from rules_core.engine import Mode
from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.maps import ASTEROID
from rules_core.games.cosmic_race.track import Space, lay_track
from tests.rules_core.scene import Scene


def test_the_first_player_lines_up_first_and_each_start_space_takes_one_ship():
    scene = Scene(GAME, players=4)
    assert scene.options == ["seat-0", "seat-1", "seat-2", "seat-3", "random"]
    scene.answer("seat-2", "lane-2")
    assert (scene.prompt.seat, scene.options) == (3, ["lane-1", "lane-3", "lane-4"])
    scene.answer("lane-4", "lane-1")
    lanes = {seat: ship.space.lane for seat, ship in scene.state.track.racers.items()}
    assert lanes == {2: 2, 3: 4, 0: 1, 1: 3}
    assert (scene.prompt.seat, scene.prompt.text) == (2, "Green: flip a tile? Speed 1, row 0 of 27")


def test_a_random_start_can_fall_to_anyone():
    scenes = [Scene(GAME, players=3, seed=seed) for seed in range(20)]
    for scene in scenes:
        scene.answer("random")
    assert {scene.prompt.seat for scene in scenes} == {0, 1, 2}


def test_the_station_lies_between_the_second_and_third_tiles():
    track = lay_track(Scene(GAME).state.setup.pack, [0, 1, 3], [1] * 20)
    assert (track.lanes, track.station_row, track.finish_row) == (4, 17, 27)
    assert [(ship.name, ship.space) for ship in track.ships] == [
        ("Fredino", Space(4, 3)),
        ("Furbizarre", Space(11, 2)),
        ("General Duck", Space(15, 3)),
        ("Discoking", Space(24, 1)),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_a_race_has_three_different_tiles_and_uses_the_twenty_stars(seed):
    race = Scene(GAME, seed=seed).state
    track = race.track

    def rocks_from(first):
        return {(s.row - first, s.lane) for s in track.asteroids if first <= s.row < first + 8}

    def rocks_of(tile):
        rows = enumerate(tile.rows)
        return {(r, n) for r, row in rows for n, mark in enumerate(row, 1) if mark == ASTEROID}

    printed = [rocks_of(tile) for tile in race.setup.pack.tiles]
    assert len({printed.index(rocks_from(first)) for first in (1, 9, 19)}) == 3
    points = [star.points for star in track.stars] + track.spare_stars
    assert Counter(points) == {1: 7, 2: 8, 3: 4, 5: 1}
    mix = {"forward": 3, "diagonal": 2, "sideways": 1, "speed": 2, "racetrack": 1}
    assert Counter(race.steering.tiles.values()) == mix


@pytest.mark.parametrize(
    ("players", "offered"),
    [
        (1, ["beginner-0", "rival-steps", "dropped-star", "blast-off"]),
        (
            2,
            [
                "beginner-0",
                "beginner-1",
                "trophy-points",
                "head-start",
                "dropped-star",
                "blast-off",
            ],
        ),
    ],
)
def test_a_table_is_offered_the_options_for_its_number_of_players(players, offered):
    assert list(GAME.player_counts) == [1, 2, 3, 4]
    assert [
        option.id for option in GAME.options if option.matters(players, Mode.REFEREE)
    ] == offered


def test_tiles_stars_and_steering_are_all_shuffled():
    one, other = (Scene(GAME, seed=seed).state for seed in (1, 2))
    assert one.track.asteroids != other.track.asteroids
    assert [s.points for s in one.track.stars[:9]] != [s.points for s in other.track.stars[:9]]
    assert one.steering.tiles != other.steering.tiles


def test_nobody_knows_a_face_down_star_or_tile():
    known = Scene(GAME).finish_set_up().runner.masked(0)
    assert {star.points for star in known.track.stars} == set(known.track.spare_stars) == {0}
    assert known.steering.tiles == {}
