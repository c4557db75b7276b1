"""Loot, and responses out of turn."""

import pytest

from rules_core.games.uranus.cards import Deck
from tests.rules_core.games.uranus.seating import GREEN, RED, YELLOW, Seated, dice, hold, stock


@pytest.fixture
def table():
    return Seated()


@pytest.mark.parametrize(
    ("name", "goods"),
    [
        ("Ice Pocket", {"fuel": 3}),
        ("Wreckage", {"scraps": 3}),
        ("Dust Geode", {"dust": 2}),
        ("Ore Vein", {"ore": 1}),
        ("Hot Rock", {"uranium": 1}),
        ("Fossil Record", {"knowledge": 1}),
    ],
)
def test_natural_loot_is_free_and_is_discarded(table, name, goods):
    hold(table.blue)
    table.blue.loot = [name]
    table.begin().answer(f"loot:{name.lower().replace(' ', '-')}")
    assert (stock(table.blue), table.blue.loot, table.state.loot.discards) == (goods, [], [name])


def test_a_pure_spore_gives_antitoxin_at_type_zero(table):
    table.blue.loot, table.blue.gates = ["Pure Spore"], []
    table.produce("loot:pure-spore")
    assert table.blue.civ.antitoxin == 2


def test_a_seventh_loot_makes_its_finder_drop_one(table):
    table.fit(table.blue, "Excavator")
    table.blue.loot, table.blue.comet_sample = ["Wreckage"] * 6, True
    table.state.loot.deck.append("Hot Rock")
    table.produce("use:excavator", "wreckage")
    assert table.blue.loot == ["Wreckage"] * 5 + ["Hot Rock"]


def test_a_stasis_shard_keeps_only_its_owner_still(table):
    table.red.loot = ["Stasis Shard"]
    table.play("Fwd", "use:stasis-shard")
    assert (table.cells, table.red.loot) == ([(10, 19), (20, 10), (10, 1), (1, 10)], [])


def test_an_echo_compass_flies_a_card_of_ones_own_instead_and_cannot_be_answered(table):
    table.red.loot, table.red.hand = ["Echo Compass"], ["Green x2"]
    table.fit(table.blue, "Devil's Hand")
    hold(table.blue, fuel=3)
    table.play("Fwd", "pass", "use:echo-compass:green-x2")
    assert table.cells == [(10, 19), (20, 8), (10, 1), (1, 10)]
    assert (table.red.hand, table.red.civ.stock["fuel"]) == ([], 0)


def test_a_phase_shell_cancels_a_whole_hit(table):
    table.red.loot = ["Phase Shell"]
    table.gap(*"AAGG", "use:phase-shell")
    assert table.hearts == [0, 2, 0, 0]


def test_a_warp_splinter_takes_up_to_three_direct_steps_in_phase_one(table):
    table.blue.loot, table.blue.cell = ["Warp Splinter"], (1, 19)
    table.produce()
    assert not table.offered("loot")
    table.begin().answer("loot:warp-splinter", "east:3")
    assert table.cells[:2] == [(4, 19), (20, 10)]


def test_a_traders_sigil_brings_a_dearer_card_within_reach(table):
    table.state.market.displays[Deck.AUGMENTS].row = ["Thrusters"] * 3 + ["Absorber"]
    table.blue.loot = ["Trader's Sigil"]
    table.shop("hangar", "buy:absorber")
    assert (table.blue.civ.stock["scraps"], table.blue.loot) == (0, [])


def test_only_seats_with_a_usable_response_are_asked_in_turn_order(table):
    table.red.loot = ["Ice Pocket", "Phase Shell"]
    table.fit(table.red, "Devil's Hand")
    hold(table.red, fuel=1)
    table.green.loot = table.yellow.loot = ["Stasis Shard"]
    table.play("Fwd")
    asked = []
    while table.prompt.ask == "respond":
        asked.append((table.prompt.seat, table.prompt.secret))
        table.answer("pass")
    assert asked == [(GREEN, True), (YELLOW, True)]


def test_a_draft_answers_out_of_turn_only_through_an_open_gate(table):
    table.fit(table.red, "Devil's Hand")
    table.red.gates = []
    table.play("Fwd")
    assert table.prompt.ask == "move"


def test_exchanges_and_natural_loot_work_inside_a_window(table):
    hold(table.red)
    table.red.loot, table.red.dice = ["Stasis Shard", "Ore Vein"], dice("red", 1)
    table.play("Fwd", "loot:ore-vein", "exchange:fuel:back")
    assert (table.prompt.ask, stock(table.red)) == ("respond", {"ore": 1, "fuel": 2})


def test_a_seat_can_ask_not_to_be_asked_again_this_round(table):
    hold(table.blue, fuel=3)
    table.red.loot = ["Stasis Shard"]
    table.play("Fwd", "stop-asking")
    table.play("Fwd")
    assert table.red.cell == (18, 10)
    table.end_round("G")
    table.play("Back")
    assert (table.prompt.ask, table.prompt.seat) == ("respond", RED)


def test_only_natural_loot_can_be_used_inside_a_window(table):
    table.red.loot = ["Stasis Shard", "Warp Splinter", "Hot Rock"]
    table.play("Fwd")
    assert table.offered("loot") == ["loot:hot-rock"]


def test_dropped_loot_goes_to_the_discards(table):
    table.fit(table.blue, "Excavator")
    table.blue.comet_sample, table.blue.loot = True, ["Hot Rock"] * 6
    table.state.loot.deck = ["Wreckage"]
    table.produce("use:excavator")
    assert table.prompt.secret
    table.answer("wreckage")
    assert table.state.loot.discards == ["Wreckage"]


def test_a_sigil_makes_a_cheap_card_free_and_may_be_kept(table):
    table.state.market.displays[Deck.AUGMENTS].waste = ["Fortify"]
    table.blue.loot = ["Trader's Sigil"]
    hold(table.blue, scraps=1)
    table.shop("hangar", "buy:fortify")
    assert (table.options, table.prompt.secret) == (["use:traders-sigil", "pass"], True)
    table.answer("use:traders-sigil")
    assert (stock(table.blue), table.blue.loot) == ({"fuel": 1, "scraps": 1}, [])


def test_a_warp_into_a_rock_crashes_only_once(table):
    table.blue.loot, table.state.asteroids = ["Warp Splinter"], [(10, 19)]
    table.begin().answer("loot:warp-splinter", "north:3")
    assert (table.blue.cell, table.blue.civ.hearts) == ((10, 20), 1)


def test_a_phase_shell_is_used_up(table):
    table.blue.cell, table.blue.loot = (10, 18), ["Phase Shell"]
    table.play("Fwd", "use:phase-shell")
    assert (table.blue.loot, table.state.loot.discards) == ([], ["Phase Shell"])


def test_a_pure_spore_used_out_of_turn_clears_a_layer_at_once(table):
    table.red.civ.antitoxin, table.red.loot = 2, ["Stasis Shard", "Pure Spore"]
    table.play("Fwd", "loot:pure-spore")
    assert table.red.civ.stock["knowledge"] == 1
