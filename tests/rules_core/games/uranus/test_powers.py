"""The twelve cosmic powers: each passive, and each Terra Tech."""

import pytest

from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def scene():
    return Seated()


def with_terra_tech(scene, name, slot=4):
    """Blue has 10 points, and stands on the slot from which the power works."""
    scene.land(scene.blue, slot, points=10)
    scene.bench(scene.blue, name, place=slot)
    hold(scene.blue, fuel=9, scraps=9, dust=9, ore=1, uranium=1)
    scene.blue.hand = ["Back"] * 3


@pytest.mark.parametrize(
    ("name", "kind"), [("Solar Sail", "fuel"), ("Scrap Magnet", "scraps"), ("Nebula Heart", "dust")]
)
def test_an_income_pays_as_the_turn_starts_and_two_copies_do_not_stack(scene, name, kind):
    hold(scene.blue)
    scene.bench(scene.blue, name, 1)
    scene.bench(scene.blue, name, 2)
    scene.begin(Stage.TURN_OPENS)
    assert stock(scene.blue) == {kind: 1}


def test_star_furnace_returns_a_fuel_for_each_ore(scene):
    scene.bench(scene.blue, "Star Furnace")
    scene.produce("convert:ore")
    assert scene.blue.civ.stock["fuel"] == 1


def test_time_fold_allows_a_fourth_card(scene):
    scene.bench(scene.blue, "Time Fold")
    hold(scene.blue, fuel=9)
    scene.blue.hand = ["Back"] * 5
    scene.begin().answer(*["play:back"] * 4)
    assert not scene.offered("play")


def test_deep_memory_refills_one_more(scene):
    scene.bench(scene.blue, "Deep Memory")
    scene.end_turn()
    assert len(scene.blue.hand) == 6


def test_alchemy_adds_two_conversions(scene):
    scene.bench(scene.blue, "Alchemy")
    hold(scene.blue, fuel=8, scraps=8)
    scene.produce(*["convert:ore"] * 3)
    assert not scene.offered("convert")


def test_far_sight_adds_two_to_a_shot(scene):
    scene.bench(scene.blue, "Far Sight")
    scene.fit(scene.blue, "Weapons System")
    scene.red.cell = (13, 18)
    scene.begin().answer("use:weapons-system", "ship:1", 3)
    assert scene.red.civ.hearts == 1


def test_comet_ward_blocks_one_point_a_round_before_a_force_field(scene):
    scene.bench(scene.blue, "Comet Ward")
    field = scene.fit(scene.blue, "Force Field", store=1)
    scene.gap(*"AGGG")
    assert (scene.blue.civ.hearts, field.store) == (2, 1)
    scene.gap(*"AAGG")
    assert (scene.blue.civ.hearts, field.store) == (1, 0)
    scene.end_round("G")
    scene.gap(*"AGGG")
    assert scene.blue.civ.hearts == 1


def test_gravity_anchor_blocks_the_cosmic_storm(scene):
    scene.bench(scene.blue, "Gravity Anchor")
    scene.end_round("A")
    assert scene.cells[:2] == [(10, 20), (10, 0)]


def test_void_leech_steals_from_the_richest_rival_and_the_next_on_a_tie(scene):
    scene.bench(scene.blue, "Void Leech")
    scene.green.civ.stock["fuel"] = scene.yellow.civ.stock["fuel"] = 5
    scene.begin(Stage.TURN_OPENS)
    assert [player.civ.stock["fuel"] for player in scene.state.players] == [3, 2, 4, 5]


def test_entropy_veil_blocks_a_point_of_an_attack(scene):
    scene.bench(scene.red, "Entropy Veil")
    scene.fit(scene.blue, "Weapons System", 2)
    scene.red.cell = (11, 20)
    scene.begin().answer("use:weapons-system", "ship:1", 2)
    assert scene.red.civ.hearts == 1


@pytest.mark.parametrize(
    ("name", "answers", "points"),
    [
        ("Solar Sail", [], 1),
        ("Scrap Magnet", ["terraform:raise-platforms"], 3),
        ("Scrap Magnet", ["terraform:heat-the-core"], 2),
        ("Nebula Heart", ["terraform:seed-clouds"], 3),
        ("Star Furnace", ["terraform:heat-the-core"], 3),
        ("Deep Memory", ["terraform:chart-the-winds"], 2),
        ("Alchemy", ["terraform:kindle-a-sun"], 6),
        ("Far Sight", ["terraform:tame-lightning", 6], 3),
    ],
)
def test_a_terra_tech_adds_to_the_score(scene, name, answers, points):
    with_terra_tech(scene, name)
    scene.produce("done", *answers)
    assert scene.blue.civ.points == 10 + points


@pytest.mark.parametrize(
    ("name", "work", "promise"),
    [
        ("Nebula Heart", "seed-clouds", "Scores 3 points"),
        ("Nebula Heart", "heat-the-core", "Scores 2 points"),
        ("Far Sight", "tame-lightning", "Scores 3 points if two dice reach 6"),
    ],
)
def test_an_action_says_what_it_scores_with_the_players_terra_techs(scene, name, work, promise):
    with_terra_tech(scene, name)
    scene.produce("done")
    assert scene.prompt.option(f"terraform:{work}").detail == promise
    assert "3 actions left" in scene.prompt.text


def test_time_fold_allows_a_fourth_terraforming_action(scene):
    with_terra_tech(scene, "Time Fold")
    works = ("chart-the-winds", "heat-the-core", "raise-platforms", "seed-clouds")
    scene.produce("done", *(f"terraform:{work}" for work in works))
    assert not scene.offered("terraform")


def test_comet_ward_blocks_a_storm_die(scene):
    with_terra_tech(scene, "Comet Ward")
    scene.end_round("E", "hit")
    assert scene.blue.civ.hearts == 2


def test_gravity_anchor_holds_its_slot_in_the_storm(scene):
    with_terra_tech(scene, "Gravity Anchor")
    scene.end_round("E", "miss")
    assert (scene.blue.civ.slot, len(scene.blue.hand)) == (4, 3)


def test_void_leech_steals_a_point_but_locks_no_bench_place_again(scene):
    with_terra_tech(scene, "Void Leech")
    scene.land(scene.red, 1, points=2)
    scene.bench(scene.red, "Entropy Veil", 1)
    scene.produce("done", "terraform:heat-the-core")
    assert (scene.blue.civ.points, scene.red.civ.points) == (10 + 1 + 1, 1)


@pytest.mark.parametrize(
    ("reflector", "first", "points"),
    [(1, "seed-clouds", 3), (1, "chart-the-winds", 3), (2, "seed-clouds", 4)],
)
def test_entropy_veil_taxes_a_rivals_first_score_down_to_one(scene, reflector, first, points):
    with_terra_tech(scene, "Time Fold")
    scene.fit(scene.blue, "Ray Reflector", reflector)
    scene.land(scene.red, 1, points=2)
    scene.bench(scene.red, "Entropy Veil", 1)
    scene.produce("done", f"terraform:{first}", "terraform:heat-the-core")
    assert scene.blue.civ.points == 10 + points


@pytest.mark.parametrize(
    ("place", "slot", "points", "works"), [(6, 2, 12, 1), (6, 2, 11, 0), (6, 3, 12, 0)]
)
def test_a_terra_tech_needs_its_place_unlocked_and_its_slot(scene, place, slot, points, works):
    scene.land(scene.blue, slot, points=points)
    scene.bench(scene.blue, "Solar Sail", place)
    scene.produce("done")
    assert scene.blue.civ.points == points + works


def test_an_anchored_ship_passes_on_no_bump(scene):
    scene.land(scene.red, 1, points=2)
    scene.bench(scene.red, "Gravity Anchor")
    scene.land(scene.green, 2)
    scene.blue.cell, scene.blue.civ.antitoxin = (10, 11), 9
    scene.fit(scene.blue, "Landing Gear", 2)
    scene.green.hand = []
    scene.play("Fwd")
    assert [player.civ.slot for player in scene.state.players] == [1, 1, 2, 0]
