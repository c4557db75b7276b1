import re

import pytest

from rules_core.engine import DiceSource, Mode
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import dice_asked, usual
from tests.rules_core.scene import Scene


def at_question(ask, **settings):
    scene = Scene(GAME, **settings)
    while scene.prompt.ask != ask:
        scene.answer(usual(scene))
    return scene


def kobolds(scene):
    return [scene.state.sheet(player).name for player in scene.state.players]


def squares(carts):
    return [(cart.square.line, cart.square.lane) for cart in carts]


def test_a_kobold_starts_in_gear_one_at_full_hp_with_no_items():
    grub = Scene(GAME).finish_set_up().state.carts[0]
    assert (grub.gear, grub.hp, grub.items) == (1, 10, [])


@pytest.mark.parametrize(
    ("fewer", "other", "chosen"), [(0, 1, ["Skit", "Cog"]), (1, 0, ["Cog", "Skit"])]
)
def test_whoever_plays_fewer_racing_games_wins_a_clash(fewer, other, chosen):
    scene = Scene(GAME)
    scene.answer("skit", "skit", f"seat-{fewer}")
    assert scene.prompt.seat == other
    assert "skit" not in scene.options
    scene.answer("cog")
    assert kobolds(scene.finish_set_up()) == chosen


def test_sheets_repeat_only_once_all_six_are_taken():
    chosen = kobolds(Scene(GAME, players=8).finish_set_up())
    assert chosen == ["Grub", "Skit", "Fletch", "Ember", "Howl", "Cog", "Grub", "Skit"]


def test_four_players_start_on_line_one_and_the_npcs_on_line_two():
    race = Scene(GAME, players=4).finish_set_up().state
    assert squares(race.players) == [(1, 1), (1, 2), (1, 3), (1, 4)]
    assert squares(race.npcs) == [(2, 1), (2, 2), (2, 3), (2, 4)]


def test_more_players_are_staggered_and_the_npcs_fill_the_gaps():
    race = Scene(GAME, players=6).finish_set_up().state
    assert squares(race.players) == [(1, 1), (2, 1), (1, 2), (2, 2), (1, 3), (2, 3)]
    assert squares(race.npcs) == [(2, 4), (2, 5), (2, 6), (1, 4)]


def test_the_most_hits_start_and_the_npcs_play_last():
    scene = at_question("dice", players=3)
    assert dice_asked(scene) == (3, 4)
    scene.answer(1, 3, 2)
    assert scene.state.order == [1, 0, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("mode", list(Mode))
def test_the_higher_total_breaks_a_tie_and_play_goes_to_the_right(mode):
    # Red rolls 4 4 1, Blue 6 3 3 and Green 5 4 2.
    scene = at_question("dice", players=3, mode=mode, options={"npcs": "none"})
    scene.answer(2, 1, 2)
    assert scene.options == [str(total) for total in range(9, 16)]
    scene.answer(9, 11)
    assert scene.state.order == [2, 1, 0]


def test_the_best_kobold_voice_breaks_a_tie_on_totals():
    scene = at_question("dice", players=3)
    scene.answer(2, 0, 2, 11, 11)
    assert scene.options == ["seat-0", "seat-2", "flip"]
    scene.answer("seat-2")
    assert scene.prompt.seat == 2


def test_a_coin_can_fall_for_either_tied_player():
    def flipped(seed):
        scene = at_question("dice", players=3, seed=seed)
        scene.answer(2, 0, 2, 11, 11, "flip")
        return scene.prompt.seat

    assert set(map(flipped, range(12))) == {0, 2}


def test_the_box_adds_up_its_own_dice():
    totals_decided = 0
    for seed in range(20):
        scene = at_question("start", dice=DiceSource.BOX, seed=seed)
        scene.answer("lane-1", "lane-2")
        rolled = [re.findall(r"\d", e.text)[:3] for e in scene.events if e.kind == "initiative"]
        red, blue = ((sum(pip >= "4" for pip in pips), sum(map(int, pips))) for pips in rolled)
        if red != blue:
            assert scene.prompt.seat == (0 if red > blue else 1)
            totals_decided += red[0] == blue[0]
    assert totals_decided


def test_a_starting_lane_points_at_its_square():
    scene = at_question("start", players=5)
    assert scene.prompt.option("lane-3").mark == (0, 2)
    scene.answer("lane-3")
    assert scene.prompt.option("lane-3").mark == (1, 2)


def test_a_bot_gives_up_its_kobold_without_a_question():
    scene = Scene(GAME, bots=[0])
    scene.answer("skit", "skit")
    assert (scene.prompt.ask, scene.prompt.seat) == ("kobold", 0)


def test_only_a_referee_asks_about_movement():
    movement = next(option for option in GAME.options if option.id == "movement")
    assert [mode for mode in Mode if movement.matters(2, mode)] == [Mode.REFEREE]


def test_a_lone_player_rolls_no_initiative():
    scene = at_question("start", players=1)
    scene.answer("lane-6")
    assert scene.prompt.ask == "move"
