"""The five directives and the ten contracts."""

import pytest

from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.state import Feat, Gate, Stage
from tests.rules_core.games.uranus.seating import RED, Seated, dice, hold, stock


@pytest.fixture
def scene():
    scene = Seated()
    hold(scene.blue, fuel=9)
    scene.blue.civ.purple = 4
    return scene


def fuel(player):
    return player.civ.stock["fuel"]


def test_manufacturer_sets_a_die_as_it_enters_production(scene):
    scene.fit(scene.blue, "Manufacturer")
    scene.blue.dice = dice("red", 1, 2)
    scene.produce("set-pips:1", "produce:5:2")
    assert (stock(scene.blue), scene.blue.unused_dice) == ({"fuel": 8, "dust": 2}, dice("red", 2))
    assert not scene.offered("set-pips")


def test_gods_hand_turns_away_a_comet_in_its_own_orbit_once_a_round(scene):
    scene.fit(scene.blue, "God's Hand")
    scene.blue.cell = (10, 19)
    scene.gap(*"CGGG")
    assert scene.prompt.ask == "move"
    scene.gap(*"BGGG", "set:B:A")
    assert (scene.hearts, fuel(scene.blue)) == ([2, 1, 1, 1], 6)
    scene.gap(*"BGGG")
    assert scene.blue.civ.hearts == 1


def test_gods_hand_alters_a_rivals_wild_roll(scene):
    scene.fit(scene.red, "God's Hand")
    hold(scene.red, fuel=3)
    scene.play("Wild", "green", "set:green:yellow")
    assert (scene.blue.cell, fuel(scene.red)) == ((9, 20), 0)


def test_gods_hand_alters_one_die_of_a_shot_at_its_owner(scene):
    scene.fit(scene.red, "God's Hand")
    hold(scene.red, fuel=3)
    hold(scene.blue)
    scene.fit(scene.blue, "Weapons System", 2)
    scene.red.cell = (13, 18)
    scene.begin().answer("use:weapons-system", "ship:1", 6, 2, "set:6:1")
    assert scene.red.civ.hearts == 2


def test_gods_hand_calms_a_storm_die(scene):
    scene.fit(scene.blue, "God's Hand")
    scene.land(scene.blue, 1)
    scene.end_round("E", "hit", "set:hit:miss")
    assert scene.blue.civ.hearts == 2


@pytest.mark.parametrize(
    ("card", "way", "other"), [("Fwd", "left", "red"), ("Green", "yellow", "left")]
)
def test_devils_hand_turns_a_card_for_all_ships_within_its_kind(scene, card, way, other):
    scene.fit(scene.red, "Devil's Hand")
    scene.play(card)
    assert scene.prompt.seat == RED
    assert f"use:devils-hand:{other}" not in scene.options
    scene.answer(f"use:devils-hand:{way}")
    assert (scene.blue.cell, fuel(scene.red)) == ((9, 20), 0)
    assert scene.green.cell == ((11, 0) if way == "left" else (9, 0))


def test_greedy_display_allows_one_more_card_for_a_fuel(scene):
    scene.fit(scene.blue, "Greedy Display")
    scene.blue.civ.purple, scene.blue.hand = 1, ["Back"] * 5
    scene.begin().answer(*["play:back"] * 3, "use:greedy-display", "play:back")
    assert (fuel(scene.blue), scene.offered("play"), scene.offered("use")) == (4, [], [])


def test_recast_repeats_a_card_with_new_choices_outside_the_limit_and_contracts(scene):
    scene.fit(scene.blue, "Recast")
    scene.fit(scene.blue, "No Free Will")
    scene.play("Right")
    scene.play("Fwd/Left", "use:recast", "play:fwd-left:left", side="forward")
    assert (scene.blue.cell, fuel(scene.blue)) == ((10, 19), 9 - 2 - 2 - 1)
    assert scene.state.turn.plays == 2


def test_recast_repeats_loot(scene):
    scene.fit(scene.blue, "Recast")
    scene.blue.loot = ["Ore Vein"]
    scene.begin().answer("loot:ore-vein", "use:recast")
    assert stock(scene.blue) == {"fuel": 7, "ore": 2}


def test_no_free_will_refunds_the_first_card_on_each_of_three_headings(scene):
    scene.fit(scene.blue, "No Free Will")
    for card in ("Left x2", "Yellow", "Right"):
        scene.play(card)
    assert fuel(scene.blue) == 5
    scene.play("Fwd")
    assert fuel(scene.blue) == 4 + 2 + 1 + 1


def test_a_contract_needs_the_red_gate_and_counts_only_one_turn(scene):
    scene.fit(scene.blue, "No Free Will")
    scene.play("Left")
    scene.play("Right")
    scene.begin(Stage.TURN_OPENS)
    scene.play("Fwd")
    scene.blue.gates = [Gate.BLUE]
    scene.play("Left")
    scene.play("Right")
    assert fuel(scene.blue) == 4


def test_four_horseman_pays_for_all_four_colours_with_a_wild_but_not_a_direction(scene):
    scene.fit(scene.blue, "Four Horseman")
    for card in ("Blue", "Red", "Green", "Left"):
        scene.play(card)
    assert stock(scene.blue) == {"fuel": 5}
    scene.play("Wild", "yellow")
    assert stock(scene.blue) == {"fuel": 5, "scraps": 1, "dust": 1, "ore": 1}


def test_armageddon_adds_a_loot_and_any_resource_but_fusion(scene):
    scene.fit(scene.blue, "Armageddon")
    scene.fit(scene.blue, "Excavator")
    scene.blue.comet_sample = True
    scene.produce("use:excavator")
    assert set(scene.options) == {"fuel", "scraps", "dust", "knowledge", "ore", "uranium"}
    scene.answer("knowledge")
    assert (len(scene.blue.loot), stock(scene.blue)["knowledge"]) == (2, 1)


@pytest.mark.parametrize(("charges", "paid"), [(0, True), (1, False)])
def test_full_assault_pays_only_for_a_heart_removed(scene, charges, paid):
    scene.fit(scene.blue, "Full Assault")
    scene.fit(scene.blue, "Weapons System")
    scene.fit(scene.red, "Force Field", store=charges)
    scene.red.cell, scene.red.hand = (11, 20), ["Wild"]
    scene.begin().answer("use:weapons-system", "ship:1", 1)
    assert stock(scene.blue) == ({"fuel": 11, "scraps": 2} if paid else {"fuel": 9})
    assert ("Wild" in scene.blue.hand) is paid


def test_loaded_to_win_draws_three_after_the_refill(scene):
    scene.fit(scene.blue, "Loaded to Win")
    for _ in range(5):
        scene.play("Back")
    scene.end_turn()
    assert len(scene.blue.hand) == 4 + 4 + 3


def test_enlightenment_gives_a_die_for_antitoxin_knowledge_and_a_step(scene):
    scene.fit(scene.blue, "Enlightenment")
    scene.blue.loot = ["Fossil Record", "Pure Spore"]
    scene.produce("loot:fossil-record", "advance:civ")
    assert scene.blue.extra_dice == []
    scene.answer("loot:pure-spore")
    assert scene.blue.extra_dice == ["Enlightenment"]


@pytest.mark.parametrize(("side", "hearts"), [("blue", [1, 2]), ("green", [2, 1]), ("red", [2, 2])])
def test_collect_to_kill_shoots_whoever_sits_at_the_colour(side, hearts):
    scene = Seated(players=2)
    scene.fit(scene.blue, "Collect To Kill")
    scene.blue.civ.step = 2
    scene.blue.loot = [
        "Ice Pocket",
        "Wreckage",
        "Dust Geode",
        "Ore Vein",
        "Hot Rock",
        "Fossil Record",
    ]
    scene.produce()
    scene.answer(*scene.offered("loot"), "convert:fusion", side)
    assert scene.hearts == hearts


def test_forging_rarities_gives_two_free_dice_that_last_through_the_next_turn(scene):
    scene.fit(scene.blue, "Forging Rarities")
    hold(scene.blue, fuel=6, scraps=6, dust=2, knowledge=1)
    scene.blue.civ.black, scene.blue.dice = 4, dice("red", 1)
    scene.produce(*["convert:ore"] * 3)
    assert not scene.offered("set-pips")
    scene.answer("convert:uranium", "set-pips:1", "produce:6:2")
    scene.end_turn()
    assert len(scene.blue.luck) == 1
    scene.end_turn()
    assert scene.blue.luck == []


def test_frugal_spender_pays_for_three_cards_in_a_row_on_one_fuel_from_stock(scene):
    scene.fit(scene.blue, "Frugal Spender")
    scene.play("Back x2")
    scene.play("Back")
    scene.fit(scene.blue, "Fuel Pack", 2, store=6, capacity=6)
    scene.play("Back")
    assert fuel(scene.blue) == 6
    scene.play("Back")
    assert fuel(scene.blue) == 10


def test_a_contract_pays_again_in_the_same_turn(scene):
    scene.fit(scene.blue, "Frugal Spender")
    scene.fit(scene.blue, "Fuel Pack", 2, store=6, capacity=6)
    paid = []
    for _ in range(6):
        scene.play("Back")
        paid.append(fuel(scene.blue) - 9)
    assert paid == [0, 0, 4, 4, 4, 8]


def test_controlled_assault_takes_two_cards_from_a_crashed_rival(scene):
    scene.fit(scene.blue, "Controlled Assault")
    scene.state.asteroids, scene.red.hand = [(19, 10)], ["Wild"] * 5
    scene.state.movement.deck[-3:] = ["Left"] * 3
    scene.play("Fwd")
    assert (scene.blue.hand, scene.red.hand) == (["Back", "Wild", "Wild"], ["Left"] * 3)


def test_a_third_kind_of_contract_gives_a_knowledge(scene):
    scene.blue.completed = ["Armageddon", "Full Assault"]
    scene.fit(scene.blue, "No Free Will")
    for card in ("Left", "Right", "Fwd") * 2:
        scene.play(card)
    assert scene.blue.civ.stock["knowledge"] == 1


def test_enlightenment_gives_a_die_each_time(scene):
    scene.fit(scene.blue, "Enlightenment")
    hold(scene.blue)
    scene.blue.loot = ["Pure Spore", "Fossil Record"] * 2
    scene.produce(*["loot:pure-spore", "loot:fossil-record", "advance:civ"] * 2)
    assert scene.blue.extra_dice == ["Enlightenment"] * 2


def test_gods_hand_turns_away_a_stray_shot_only_for_its_target(scene):
    scene.fit(scene.blue, "Collect To Kill")
    for rival in (scene.red, scene.green):
        scene.fit(rival, "God's Hand")
        hold(rival, fuel=3)
    scene.state.turn.feats = [Feat(FeatKind.GAIN, resource) for resource in Resource]
    scene.play("Back", "green")
    assert scene.prompt.seat == 2
    scene.answer("set:green:yellow")
    assert scene.hearts == [2, 2, 2, 1]


def test_recast_repeats_loot_that_was_used_inside_a_window(scene):
    scene.fit(scene.blue, "Recast")
    scene.fit(scene.blue, "Devil's Hand")
    scene.blue.loot = ["Ore Vein"]
    scene.play("Back", "loot:ore-vein", "pass", "use:recast", "loot:ore-vein")
    assert stock(scene.blue)["ore"] == 2


def test_a_directive_works_once_a_round_but_an_augment_each_turn(scene):
    scene.fit(scene.blue, "Greedy Display")
    scene.fit(scene.blue, "Weapons System")
    scene.begin().answer("use:greedy-display")
    scene.answer("use:weapons-system", "ship:1", 1)
    assert scene.begin(Stage.TURN_OPENS).offered("use") == ["use:weapons-system"]


def test_one_contracts_reward_can_complete_another(scene):
    scene.fit(scene.blue, "Collect To Kill")
    scene.fit(scene.blue, "Four Horseman")
    scene.state.turn.feats = [
        *(Feat(FeatKind.GAIN, kind) for kind in ("knowledge", "uranium", "fusion")),
        *(Feat(FeatKind.COLOUR, colour) for colour in ("blue", "red", "green")),
    ]
    scene.play("Yellow", "red")
    assert scene.blue.completed == ["Four Horseman", "Collect To Kill"]


@pytest.mark.parametrize(("augment", "dice"), [("Absorber", 1), ("Thrusters", 0)])
def test_only_an_absorbers_upgrade_is_antitoxin_for_enlightenment(scene, augment, dice):
    scene.fit(scene.blue, "Enlightenment")
    scene.fit(scene.blue, augment)
    hold(scene.blue, scraps=4)
    scene.blue.loot = ["Fossil Record"]
    scene.produce("loot:fossil-record", "advance:civ", f"upgrade:{augment.lower()}")
    assert len(scene.blue.extra_dice) == dice
