"""The five directives and the ten contracts."""

import pytest

from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.table import Feat, Gate, Stage
from tests.rules_core.games.uranus.seating import RED, Seated, dice, hold, stock


@pytest.fixture
def table():
    table = Seated()
    hold(table.blue, fuel=9)
    table.blue.civ.purple = 4
    return table


def fuel(player):
    return player.civ.stock["fuel"]


def test_manufacturer_sets_a_die_as_it_enters_production(table):
    table.fit(table.blue, "Manufacturer")
    table.blue.dice = dice("red", 1, 2)
    table.produce("set-pips:1", "produce:5:2")
    assert (stock(table.blue), table.blue.unused_dice) == ({"fuel": 8, "dust": 2}, dice("red", 2))
    assert not table.offered("set-pips")


def test_gods_hand_turns_away_a_comet_in_its_own_orbit_once_a_round(table):
    table.fit(table.blue, "God's Hand")
    table.blue.cell = (10, 19)
    table.gap(*"CGGG")
    assert table.prompt.ask == "move"
    table.gap(*"BGGG", "set:B:A")
    assert (table.hearts, fuel(table.blue)) == ([2, 1, 1, 1], 6)
    table.gap(*"BGGG")
    assert table.blue.civ.hearts == 1


def test_gods_hand_alters_a_rivals_wild_roll(table):
    table.fit(table.red, "God's Hand")
    hold(table.red, fuel=3)
    table.play("Wild", "green", "set:green:yellow")
    assert (table.blue.cell, fuel(table.red)) == ((9, 20), 0)


def test_gods_hand_alters_one_die_of_a_shot_at_its_owner(table):
    table.fit(table.red, "God's Hand")
    hold(table.red, fuel=3)
    hold(table.blue)
    table.fit(table.blue, "Weapons System", 2)
    table.red.cell = (13, 18)
    table.begin().answer("use:weapons-system", "ship:1", 6, 2, "set:6:1")
    assert table.red.civ.hearts == 2


def test_gods_hand_calms_a_storm_die(table):
    table.fit(table.blue, "God's Hand")
    table.land(table.blue, 1)
    table.end_round("E", "hit", "set:hit:miss")
    assert table.blue.civ.hearts == 2


@pytest.mark.parametrize(
    ("card", "way", "other"), [("Fwd", "left", "red"), ("Green", "yellow", "left")]
)
def test_devils_hand_turns_a_card_for_all_ships_within_its_kind(table, card, way, other):
    table.fit(table.red, "Devil's Hand")
    table.play(card)
    assert table.prompt.seat == RED
    assert f"use:devils-hand:{other}" not in table.options
    table.answer(f"use:devils-hand:{way}")
    assert (table.blue.cell, fuel(table.red)) == ((9, 20), 0)
    assert table.green.cell == ((11, 0) if way == "left" else (9, 0))


def test_greedy_display_allows_one_more_card_for_a_fuel(table):
    table.fit(table.blue, "Greedy Display")
    table.blue.civ.purple, table.blue.hand = 1, ["Back"] * 5
    table.begin().answer(*["play:back"] * 3, "use:greedy-display", "play:back")
    assert (fuel(table.blue), table.offered("play"), table.offered("use")) == (4, [], [])


def test_recast_repeats_a_card_with_new_choices_outside_the_limit_and_contracts(table):
    table.fit(table.blue, "Recast")
    table.fit(table.blue, "No Free Will")
    table.play("Right")
    table.play("Fwd/Left", "use:recast", "play:fwd-left:left", side="forward")
    assert (table.blue.cell, fuel(table.blue)) == ((10, 19), 9 - 2 - 2 - 1)
    assert table.state.turn.plays == 2


def test_recast_repeats_loot(table):
    table.fit(table.blue, "Recast")
    table.blue.loot = ["Ore Vein"]
    table.begin().answer("loot:ore-vein", "use:recast")
    assert stock(table.blue) == {"fuel": 7, "ore": 2}


def test_no_free_will_refunds_the_first_card_on_each_of_three_headings(table):
    table.fit(table.blue, "No Free Will")
    for card in ("Left x2", "Yellow", "Right"):
        table.play(card)
    assert fuel(table.blue) == 5
    table.play("Fwd")
    assert fuel(table.blue) == 4 + 2 + 1 + 1


def test_a_contract_needs_the_red_gate_and_counts_only_one_turn(table):
    table.fit(table.blue, "No Free Will")
    table.play("Left")
    table.play("Right")
    table.begin(Stage.TURN_OPENS)
    table.play("Fwd")
    table.blue.gates = [Gate.BLUE]
    table.play("Left")
    table.play("Right")
    assert fuel(table.blue) == 4


def test_four_horseman_pays_for_all_four_colours_with_a_wild_but_not_a_direction(table):
    table.fit(table.blue, "Four Horseman")
    for card in ("Blue", "Red", "Green", "Left"):
        table.play(card)
    assert stock(table.blue) == {"fuel": 5}
    table.play("Wild", "yellow")
    assert stock(table.blue) == {"fuel": 5, "scraps": 1, "dust": 1, "ore": 1}


def test_armageddon_adds_a_loot_and_any_resource_but_fusion(table):
    table.fit(table.blue, "Armageddon")
    table.fit(table.blue, "Excavator")
    table.blue.comet_sample = True
    table.produce("use:excavator")
    assert set(table.options) == {"fuel", "scraps", "dust", "knowledge", "ore", "uranium"}
    table.answer("knowledge")
    assert (len(table.blue.loot), stock(table.blue)["knowledge"]) == (2, 1)


@pytest.mark.parametrize(("charges", "paid"), [(0, True), (1, False)])
def test_full_assault_pays_only_for_a_heart_removed(table, charges, paid):
    table.fit(table.blue, "Full Assault")
    table.fit(table.blue, "Weapons System")
    table.fit(table.red, "Force Field", store=charges)
    table.red.cell, table.red.hand = (11, 20), ["Wild"]
    table.begin().answer("use:weapons-system", "ship:1", 1)
    assert stock(table.blue) == ({"fuel": 11, "scraps": 2} if paid else {"fuel": 9})
    assert ("Wild" in table.blue.hand) is paid


def test_loaded_to_win_draws_three_after_the_refill(table):
    table.fit(table.blue, "Loaded to Win")
    for _ in range(5):
        table.play("Back")
    table.end_turn()
    assert len(table.blue.hand) == 4 + 4 + 3


def test_enlightenment_gives_a_die_for_antitoxin_knowledge_and_a_step(table):
    table.fit(table.blue, "Enlightenment")
    table.blue.loot = ["Fossil Record", "Pure Spore"]
    table.produce("loot:fossil-record", "advance:civ")
    assert table.blue.extra_dice == []
    table.answer("loot:pure-spore")
    assert table.blue.extra_dice == ["Enlightenment"]


@pytest.mark.parametrize(("side", "hearts"), [("blue", [1, 2]), ("green", [2, 1]), ("red", [2, 2])])
def test_collect_to_kill_shoots_whoever_sits_at_the_colour(side, hearts):
    table = Seated(players=2)
    table.fit(table.blue, "Collect To Kill")
    table.blue.civ.step = 2
    table.blue.loot = [
        "Ice Pocket",
        "Wreckage",
        "Dust Geode",
        "Ore Vein",
        "Hot Rock",
        "Fossil Record",
    ]
    table.produce()
    table.answer(*table.offered("loot"), "convert:fusion", side)
    assert table.hearts == hearts


def test_forging_rarities_gives_two_free_dice_that_last_through_the_next_turn(table):
    table.fit(table.blue, "Forging Rarities")
    hold(table.blue, fuel=6, scraps=6, dust=2, knowledge=1)
    table.blue.civ.black, table.blue.dice = 4, dice("red", 1)
    table.produce(*["convert:ore"] * 3)
    assert not table.offered("set-pips")
    table.answer("convert:uranium", "set-pips:1", "produce:6:2")
    table.end_turn()
    assert len(table.blue.luck) == 1
    table.end_turn()
    assert table.blue.luck == []


def test_frugal_spender_pays_for_three_cards_in_a_row_on_one_fuel_from_stock(table):
    table.fit(table.blue, "Frugal Spender")
    table.play("Back x2")
    table.play("Back")
    table.fit(table.blue, "Fuel Pack", 2, store=6, capacity=6)
    table.play("Back")
    assert fuel(table.blue) == 6
    table.play("Back")
    assert fuel(table.blue) == 10


def test_a_contract_pays_again_in_the_same_turn(table):
    table.fit(table.blue, "Frugal Spender")
    table.fit(table.blue, "Fuel Pack", 2, store=6, capacity=6)
    paid = []
    for _ in range(6):
        table.play("Back")
        paid.append(fuel(table.blue) - 9)
    assert paid == [0, 0, 4, 4, 4, 8]


def test_controlled_assault_takes_two_cards_from_a_crashed_rival(table):
    table.fit(table.blue, "Controlled Assault")
    table.state.asteroids, table.red.hand = [(19, 10)], ["Wild"] * 5
    table.state.movement.deck[-3:] = ["Left"] * 3
    table.play("Fwd")
    assert (table.blue.hand, table.red.hand) == (["Back", "Wild", "Wild"], ["Left"] * 3)


def test_a_third_kind_of_contract_gives_a_knowledge(table):
    table.blue.completed = ["Armageddon", "Full Assault"]
    table.fit(table.blue, "No Free Will")
    for card in ("Left", "Right", "Fwd") * 2:
        table.play(card)
    assert table.blue.civ.stock["knowledge"] == 1


def test_enlightenment_gives_a_die_each_time(table):
    table.fit(table.blue, "Enlightenment")
    hold(table.blue)
    table.blue.loot = ["Pure Spore", "Fossil Record"] * 2
    table.produce(*["loot:pure-spore", "loot:fossil-record", "advance:civ"] * 2)
    assert table.blue.extra_dice == ["Enlightenment"] * 2


def test_gods_hand_turns_away_a_stray_shot_only_for_its_target(table):
    table.fit(table.blue, "Collect To Kill")
    for rival in (table.red, table.green):
        table.fit(rival, "God's Hand")
        hold(rival, fuel=3)
    table.state.turn.feats = [Feat(FeatKind.GAIN, resource) for resource in Resource]
    table.play("Back", "green")
    assert table.prompt.seat == 2
    table.answer("set:green:yellow")
    assert table.hearts == [2, 2, 2, 1]


def test_recast_repeats_loot_that_was_used_inside_a_window(table):
    table.fit(table.blue, "Recast")
    table.fit(table.blue, "Devil's Hand")
    table.blue.loot = ["Ore Vein"]
    table.play("Back", "loot:ore-vein", "pass", "use:recast", "loot:ore-vein")
    assert stock(table.blue)["ore"] == 2


def test_a_directive_works_once_a_round_but_an_augment_each_turn(table):
    table.fit(table.blue, "Greedy Display")
    table.fit(table.blue, "Weapons System")
    table.begin().answer("use:greedy-display")
    table.answer("use:weapons-system", "ship:1", 1)
    assert table.begin(Stage.TURN_OPENS).offered("use") == ["use:weapons-system"]


def test_one_contracts_reward_can_complete_another(table):
    table.fit(table.blue, "Collect To Kill")
    table.fit(table.blue, "Four Horseman")
    table.state.turn.feats = [
        *(Feat(FeatKind.GAIN, kind) for kind in ("knowledge", "uranium", "fusion")),
        *(Feat(FeatKind.COLOUR, colour) for colour in ("blue", "red", "green")),
    ]
    table.play("Yellow", "red")
    assert table.blue.completed == ["Four Horseman", "Collect To Kill"]


@pytest.mark.parametrize(("augment", "dice"), [("Absorber", 1), ("Thrusters", 0)])
def test_only_an_absorbers_upgrade_is_antitoxin_for_enlightenment(table, augment, dice):
    table.fit(table.blue, "Enlightenment")
    table.fit(table.blue, augment)
    hold(table.blue, scraps=4)
    table.blue.loot = ["Fossil Record"]
    table.produce("loot:fossil-record", "advance:civ", f"upgrade:{augment.lower()}")
    assert len(table.blue.extra_dice) == dice
