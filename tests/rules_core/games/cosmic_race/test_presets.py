"""The rules behind `rulebook` and `evening`."""

import pytest

from rules_core.conformance import check_game
from rules_core.engine import Icon, Mode
from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.views import LOST_STAR
from tests.rules_core.games.any_preset import held_to
from tests.rules_core.games.cosmic_race.hidden import scramble
from tests.rules_core.games.cosmic_race.table import BLUE, RED, Table
from tests.rules_core.scene import Scene


def star_dropped_beside_blue(preset):
    """Red crashes at (5, 2), and its star falls on (4, 2). Blue, at (4, 3), is to move."""
    table = Table((5, 2), (4, 3), held=[5], asteroids=[(6, 2)], preset=preset)
    table.reveal("forward")
    assert table.stars == [(4, 2)]
    return table


def put_red_at(table, row, lane):
    table.answer("stop")
    table.runner.correct("lane-0", lane)
    table.runner.correct("row-0", row)


@pytest.mark.parametrize(("preset", "held"), [(None, [5]), ("rulebook", []), ("evening", [])])
def test_as_written_a_pilot_flies_over_their_own_dropped_star(preset, held):
    table = star_dropped_beside_blue(preset)
    put_red_at(table, 3, 2)
    table.reveal("forward")
    assert (table.at(RED), table.red.stars) == ((4, 2), held)


def test_another_player_takes_a_dropped_star():
    table = star_dropped_beside_blue("rulebook")
    table.reveal("sideways", "left")
    assert table.state.pilots[BLUE].stars == [5]


def test_a_magnet_takes_a_dropped_star_for_anyone_but_its_loser_even_from_under_their_ship():
    table = star_dropped_beside_blue("rulebook")
    table.red.bonus = table.state.pilots[BLUE].bonus = Bonus.MAGNET
    put_red_at(table, 4, 2)
    assert "magnet" not in table.options
    table.answer("stop", "magnet")
    assert table.state.pilots[BLUE].stars == [5]


def test_a_dropped_star_looks_different_to_its_loser():
    table = star_dropped_beside_blue("rulebook")
    icons = [
        [piece.icon for piece in table.widget("Track", seat).pieces if (piece.x, piece.y) == (4, 1)]
        for seat in (RED, BLUE)
    ]
    assert icons == [[LOST_STAR], [Icon.STAR]]
    assert LOST_STAR in GAME.guide(Mode.REFEREE, table.state.setup).legend


@pytest.mark.parametrize(
    ("preset", "blue", "drones", "lands"),
    [
        (None, (12, 2), [(8, 2)], (11, 2)),
        ("rulebook", (12, 2), [(8, 2)], (7, 2)),
        ("rulebook", (12, 2), [(8, 3)], (11, 2)),
        ("rulebook", (7, 4), [(10, 2)], (9, 2)),
    ],
)
def test_as_written_blast_off_stops_behind_the_next_ship_of_any_kind_in_the_lane(
    preset, blue, drones, lands
):
    table = Table((3, 2), blue, drones=drones, asteroids=[(5, 2)], bonus="blast-off", preset=preset)
    table.answer("blast-off")
    assert table.at(RED) == lands


@pytest.mark.parametrize(
    "track", [{}, {"drones": [(4, 2)]}, {"drones": [(8, 2)], "asteroids": [(7, 2)]}]
)
def test_blast_off_needs_a_ship_in_the_lane_and_a_free_space_behind_it(track):
    table = Table((3, 2), (12, 3), bonus="blast-off", preset="rulebook", **track)
    assert "blast-off" not in table.options


@pytest.mark.parametrize(
    ("preset", "scores"),
    [
        ("evening", [1, 0]),
        ("evening", [3, 0, 0]),
        ("evening", [5, 0, 0, 0]),
        ("rulebook", [0, 0, 0, 0]),
    ],
)
def test_the_head_start_goes_to_the_player_before_the_first(preset, scores):
    race = Scene(GAME, mode=Mode.ASSIST, players=len(scores), preset=preset)
    race.answer("seat-1")
    assert ("head-start" in race.kinds) == any(scores)
    race.answer(*(f"finished-seat-{seat}" for seat in reversed(range(len(scores)))))
    while race.prompt:
        race.answer(0)
    assert race.result.scores == scores
    assert (race.result.winners == [RED]) == any(scores)


def test_the_warm_up_lap_has_no_head_start():
    table = Table((26, 1), rival=(0, 2), held=[2], preset="evening")
    table.reveal("forward")
    assert table.result.scores == [2]


@pytest.mark.parametrize("words", ["not take that star back", "ship in your lane", "gets 3 points"])
def test_the_lessons_follow_the_preset(words):
    def taught(preset):
        setup = Scene(GAME, players=3, preset=preset).state.setup
        return " ".join(x for each in GAME.guide(Mode.ASSIST, setup).lessons for x in each.lines)

    assert words in taught("evening") and words not in taught(None)


def test_the_order_of_play_is_known_once_the_first_player_is():
    race = Scene(GAME, players=3)
    assert race.runner.rules.order_of_play(race.state) == []
    race.answer("seat-1", "lane-1")
    assert race.runner.rules.order_of_play(race.state) == [1, 2, 0]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_each_preset_keeps_the_contract(preset, mode):
    secrets = scramble if mode is Mode.REFEREE else None
    check_game(held_to(GAME, preset), mode, players=3, seed=2, steps=50, scramble=secrets)
