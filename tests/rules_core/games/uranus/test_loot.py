"""Loot, and responses out of turn."""

import pytest

from rules_core.games.uranus.cards import Deck
from tests.rules_core.games.uranus.seating import GREEN, RED, YELLOW, Seated, dice, hold, stock


@pytest.fixture
def scene():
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
def test_natural_loot_is_free_and_is_discarded(scene, name, goods):
    hold(scene.blue)
    scene.blue.loot = [name]
    scene.begin().answer(f"loot:{name.lower().replace(' ', '-')}")
    assert (stock(scene.blue), scene.blue.loot, scene.state.loot.discards) == (goods, [], [name])


def test_a_pure_spore_gives_antitoxin_at_type_zero(scene):
    scene.blue.loot, scene.blue.gates = ["Pure Spore"], []
    scene.produce("loot:pure-spore")
    assert scene.blue.civ.antitoxin == 2


def test_a_seventh_loot_makes_its_finder_drop_one(scene):
    scene.fit(scene.blue, "Excavator")
    scene.blue.loot, scene.blue.comet_sample = ["Wreckage"] * 6, True
    scene.state.loot.deck.append("Hot Rock")
    scene.produce("use:excavator", "wreckage")
    assert scene.blue.loot == ["Wreckage"] * 5 + ["Hot Rock"]


def test_a_stasis_shard_keeps_only_its_owner_still(scene):
    scene.red.loot = ["Stasis Shard"]
    scene.play("Fwd", "use:stasis-shard")
    assert (scene.cells, scene.red.loot) == ([(10, 19), (20, 10), (10, 1), (1, 10)], [])


def test_an_echo_compass_flies_a_card_of_ones_own_instead_and_cannot_be_answered(scene):
    scene.red.loot, scene.red.hand = ["Echo Compass"], ["Green x2"]
    scene.fit(scene.blue, "Devil's Hand")
    hold(scene.blue, fuel=3)
    scene.play("Fwd", "pass", "use:echo-compass:green-x2")
    assert scene.cells == [(10, 19), (20, 8), (10, 1), (1, 10)]
    assert (scene.red.hand, scene.red.civ.stock["fuel"]) == ([], 0)


def test_a_phase_shell_cancels_a_whole_hit(scene):
    scene.red.loot = ["Phase Shell"]
    scene.gap(*"AAGG", "use:phase-shell")
    assert scene.hearts == [0, 2, 0, 0]


def test_a_warp_splinter_takes_up_to_three_direct_steps_in_phase_one(scene):
    scene.blue.loot, scene.blue.cell = ["Warp Splinter"], (1, 19)
    scene.produce()
    assert not scene.offered("loot")
    scene.begin().answer("loot:warp-splinter", "east:3")
    assert scene.cells[:2] == [(4, 19), (20, 10)]


def test_a_traders_sigil_brings_a_dearer_card_within_reach(scene):
    scene.state.market.displays[Deck.AUGMENTS].row = ["Thrusters"] * 3 + ["Absorber"]
    scene.blue.loot = ["Trader's Sigil"]
    scene.shop("hangar", "buy:absorber")
    assert (scene.blue.civ.stock["scraps"], scene.blue.loot) == (0, [])


def test_only_seats_with_a_usable_response_are_asked_in_turn_order(scene):
    scene.red.loot = ["Ice Pocket", "Phase Shell"]
    scene.fit(scene.red, "Devil's Hand")
    hold(scene.red, fuel=1)
    scene.green.loot = scene.yellow.loot = ["Stasis Shard"]
    scene.play("Fwd")
    asked = []
    while scene.prompt.ask == "respond":
        asked.append((scene.prompt.seat, scene.prompt.secret))
        scene.answer("pass")
    assert asked == [(GREEN, True), (YELLOW, True)]


def test_a_draft_answers_out_of_turn_only_through_an_open_gate(scene):
    scene.fit(scene.red, "Devil's Hand")
    scene.red.gates = []
    scene.play("Fwd")
    assert scene.prompt.ask == "move"


def test_exchanges_and_natural_loot_work_inside_a_window(scene):
    hold(scene.red)
    scene.red.loot, scene.red.dice = ["Stasis Shard", "Ore Vein"], dice("red", 1)
    scene.play("Fwd", "loot:ore-vein", "exchange:fuel:back")
    assert (scene.prompt.ask, stock(scene.red)) == ("respond", {"ore": 1, "fuel": 2})


def test_a_seat_can_ask_not_to_be_asked_again_this_round(scene):
    hold(scene.blue, fuel=3)
    scene.red.loot = ["Stasis Shard"]
    scene.play("Fwd", "stop-asking")
    scene.play("Fwd")
    assert scene.red.cell == (18, 10)
    scene.end_round("G")
    scene.play("Back")
    assert (scene.prompt.ask, scene.prompt.seat) == ("respond", RED)


def test_only_natural_loot_can_be_used_inside_a_window(scene):
    scene.red.loot = ["Stasis Shard", "Warp Splinter", "Hot Rock"]
    scene.play("Fwd")
    assert scene.offered("loot") == ["loot:hot-rock"]


def test_dropped_loot_goes_to_the_discards(scene):
    scene.fit(scene.blue, "Excavator")
    scene.blue.comet_sample, scene.blue.loot = True, ["Hot Rock"] * 6
    scene.state.loot.deck = ["Wreckage"]
    scene.produce("use:excavator")
    assert scene.prompt.secret
    scene.answer("wreckage")
    assert scene.state.loot.discards == ["Wreckage"]


def test_a_sigil_makes_a_cheap_card_free_and_may_be_kept(scene):
    scene.state.market.displays[Deck.AUGMENTS].waste = ["Fortify"]
    scene.blue.loot = ["Trader's Sigil"]
    hold(scene.blue, scraps=1)
    scene.shop("hangar", "buy:fortify")
    assert (scene.options, scene.prompt.secret) == (["use:traders-sigil", "pass"], True)
    scene.answer("use:traders-sigil")
    assert (stock(scene.blue), scene.blue.loot) == ({"fuel": 1, "scraps": 1}, [])


def test_a_warp_into_a_rock_crashes_only_once(scene):
    scene.blue.loot, scene.state.asteroids = ["Warp Splinter"], [(10, 19)]
    scene.begin().answer("loot:warp-splinter", "north:3")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((10, 20), 1)


def test_a_phase_shell_is_used_up(scene):
    scene.blue.cell, scene.blue.loot = (10, 18), ["Phase Shell"]
    scene.play("Fwd", "use:phase-shell")
    assert (scene.blue.loot, scene.state.loot.discards) == ([], ["Phase Shell"])


def test_a_pure_spore_used_out_of_turn_clears_a_layer_at_once(scene):
    scene.red.civ.antitoxin, scene.red.loot = 2, ["Stasis Shard", "Pure Spore"]
    scene.play("Fwd", "loot:pure-spore")
    assert scene.red.civ.stock["knowledge"] == 1
