"""The rules that the `rulebook` and `evening` presets switch on."""

import pytest

from rules_core.engine import BadFile, Mode
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import Table
from tests.rules_core.games.levels import check_preset
from tests.rules_core.games.teaching import guide_of, words_of
from tests.rules_core.scene import Scene


def lined_up(lanes, **settings):
    scene = Scene(GAME, players=len(lanes), **settings)
    while scene.prompt.ask != "start":
        scene.answer(scene.options[0])
    scene.answer(*(f"lane-{lane}" for lane in lanes))
    return [(cart.square.line, cart.square.lane) for cart in scene.state.carts]


def with_head_starts(text):
    return GAME.house_pack_text().replace("[2, 2, 2, 1, 0, 0]", text)


@pytest.mark.parametrize(("limit", "cards"), [("on", 2), ("off", 3)])
def test_a_third_card_is_drawn_only_without_the_limit(limit, cards):
    table = Table(grub=(5, 1), holding=["Bomb", "Bomb"], rules={"item-limit": limit})
    table.stack("Javelin")
    table.answer("forward")
    assert len(table.hand("grub")) == cards


def test_with_a_level_start_the_npcs_join_line_one_until_it_is_full():
    squares = lined_up([1, 3, 4, 6], preset="rulebook")
    assert squares == [(1, 1), (1, 3), (1, 4), (1, 6), (1, 2), (1, 5), (2, 1), (2, 2)]


def test_a_staggered_start_goes_by_lane_and_the_npcs_line_up_behind():
    squares = lined_up([1, 4, 6], preset="evening")
    assert squares == [(3, 1), (2, 4), (1, 6), (1, 1), (1, 2), (1, 3), (1, 4)]


def test_two_carts_in_one_lane_both_get_its_head_start():
    assert lined_up([1, 1, 2, 2, 3], preset="evening")[:2] == [(3, 1), (4, 1)]


def test_a_head_start_stops_short_of_a_barrel_and_a_lane_without_one_has_none():
    squares = lined_up([3, 4], preset="evening", pack=with_head_starts("[0, 0, 9]"))
    assert squares[:2] == [(4, 3), (1, 4)]


def test_a_negative_head_start_is_refused_by_its_key():
    with pytest.raises(BadFile, match=r"head-starts\[2]"):
        Scene(GAME, pack=with_head_starts("[0, -1]"))


@pytest.mark.parametrize(("faster", "line"), [("off", 4), ("on", 5)])
def test_a_leading_npc_moves_two_or_with_the_house_rule_three(faster, line):
    table = Table(grub=(1, 6), bonk=(2, 2), rules={"faster-npcs": faster})
    table.state.mover = table.numbers["bonk"]
    table.begin_turn()
    assert table.at("bonk") == (line, 2)


def test_the_assist_screen_and_the_kit_show_the_faster_npcs():
    scene = Scene(GAME, mode=Mode.ASSIST, players=1, preset="evening").finish_set_up()
    scene.answer("keep")
    (sheet,) = [p for p in GAME.kit(scene.runner.setup).parts if "The rivals" in repr(p)]
    for table in (scene.view()[0], sheet.widgets[1]):
        assert ["/".join(row.values) for row in table.rows] == ["3/2", "4/2", "4/3", "5/3"]


def rounds_of_assist(count, **settings):
    scene = Scene(GAME, mode=Mode.ASSIST, players=3, **settings).finish_set_up()
    for _ in range(count):
        seats = []
        while scene.prompt.ask == "turn":
            seats.append(scene.prompt.seat)
            scene.answer("keep")
        yield tuple(seats)
        scene.answer("done")


def test_a_new_order_gives_everyone_one_turn_a_round_and_anyone_may_be_first():
    rounds = list(rounds_of_assist(30, options={"new-order": "on"}))
    assert {tuple(sorted(seats)) for seats in rounds} == {(0, 1, 2)}
    assert {seats[0] for seats in rounds} == {0, 1, 2}
    assert set(rounds_of_assist(5)) == {rounds[0]}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("preset", "words"),
    [
        ("evening", "2 in lane 1"),
        ("evening", "draws a new order"),
        ("evening", "1 more speed"),
        ("rulebook", "may hold any number"),
        ("rulebook", "may stop with speed left"),
    ],
)
def test_a_rule_is_taught_only_where_it_is_played(mode, preset, words):
    assert words in words_of(guide_of(GAME, mode, preset=preset))
    assert words not in words_of(guide_of(GAME, mode))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_the_contract_holds(preset, mode):
    check_preset(GAME, mode, preset)
