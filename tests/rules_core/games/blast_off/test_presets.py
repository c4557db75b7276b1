"""The rules that the `rulebook` and `evening` presets switch on."""

import pytest

from rules_core.engine import Mode, Tone
from rules_core.games.blast_off import GAME
from tests.rules_core.games.blast_off.table import BLUE, GREEN, RED, YELLOW, Board
from tests.rules_core.games.levels import check_preset
from tests.rules_core.scene import Scene


@pytest.mark.parametrize(
    ("rules", "blue_on", "may_stay"),
    [([], 13, False), (["stay-put"], 13, True), (["stay-put"], 14, False)],
)
def test_a_craft_may_stay_put_only_when_its_roll_ends_on_another(rules, blue_on, may_stay):
    board = Board(*rules)
    board.fly(BLUE, 10, blue_on)
    board.fly(RED, 10, 10)
    board.roll(3)
    assert ("stay-put" in board.options) == may_stay
    assert "outward" in board.options


def test_staying_put_costs_that_turn_alone():
    board = Board("stay-put")
    board.fly(BLUE, 10, 13)
    board.fly(RED, 10, 10)
    board.roll(3)
    board.answer("stay-put")
    assert board.where(RED) == (10, 10)
    assert board.movers(2) == [BLUE, RED]


def test_a_moon_with_a_rider_is_an_occupied_space():
    board = Board("stay-put", moon=14)
    board.set_down(BLUE, "Moon")
    board.fly(RED, "M", 12)
    board.roll(2)
    assert "stay-put" in board.options and "land-moon" not in board.options


def test_mars_holds_two_craft_each_on_its_own_space():
    board = Board("shared-planets", players=3)
    board.set_down(BLUE, "Mars")
    board.fly(GREEN, 9, 9, needs="Mars")
    board.fly(RED, 10, 9, needs="Mars")
    board.roll(1)
    board.answer("land-mars")
    assert [board.address(board.state.fleet[seat].space) for seat in (BLUE, RED)] == [
        (11, 9),
        (12, 9),
    ]
    board.give_turn(GREEN)
    assert board.plans == ["roll", "wait"]
    board.roll(4)
    assert "land-mars" not in board.options


def test_jupiter_holds_four_craft_and_the_moon_still_one():
    board = Board("shared-planets", players=4)
    for seat in (BLUE, GREEN, YELLOW):
        board.correct(f"landed-{seat}", "jupiter")
    assert len({craft.space for craft in board.state.fleet[1:]}) == 3
    assert "jupiter" in board.choices("landed-0")
    board.set_down(BLUE, "Moon")
    assert "moon" not in board.choices("landed-0")


@pytest.mark.parametrize(
    ("orbit", "spoke", "needs", "pips", "may"),
    [
        (10, 6, "Mercury", 2, True),
        (10, 7, "Mercury", 2, False),
        (10, 6, "Mars", 2, False),
        (6, 6, "Mercury", 4, False),
        (12, 14, "Mars", 2, True),
        (10, 7, "Earth", 2, True),
    ],
    ids=["at Mercury", "beside it", "not its goal", "past it", "at the Moon", "homeward"],
)
def test_inward_flight_has_to_head_for_a_landing(orbit, spoke, needs, pips, may):
    board = Board("inward-to-land", "return-to-earth", moon=14)
    board.fly(RED, orbit, spoke, needs=needs)
    board.roll(pips)
    assert ("inward" in board.options) == may


def test_any_flying_craft_may_wait_but_a_landed_one_has_to_leave():
    board = Board("wait-anywhere")
    board.set_down(BLUE, "Mars")
    board.fly(RED, 2, 20)
    board.answer("wait")
    assert board.where(RED) == (2, 20) and board.events[0].text == "Red waits in orbit"
    assert board.plans == ["roll"]


@pytest.mark.parametrize("seed", range(3))
def test_each_later_player_starts_an_orbit_further_out_on_the_spoke_of_venus(seed):
    tour = Scene(GAME, players=4, seed=seed, preset="evening").state
    in_order = [tour.fleet[(tour.order.mover + place) % 4] for place in range(4)]
    assert in_order[0].landed_on == "Earth"
    assert [tour.sky.address(craft.space) for craft in in_order[1:] if craft.flying] == [
        f"orbit {orbit}, spoke 2" for orbit in (1, 2, 3)
    ]


def test_a_table_with_its_own_board_is_told_the_head_start():
    scene = Scene(GAME, mode=Mode.ASSIST, preset="evening")
    second, told = ["Blue", "Red"][scene.state.order.mover], scene.events[-1]
    assert (told.text, told.tone) == (f"Start on Venus's spoke: {second} in orbit 1", Tone.LASTING)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_the_contract_holds(preset, mode):
    check_preset(GAME, mode, preset)
