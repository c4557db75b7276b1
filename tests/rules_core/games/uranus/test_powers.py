"""The twelve cosmic powers: each passive, and each Terra Tech."""

import pytest

from rules_core.games.uranus.referee.table import Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def table():
    return Seated()


def with_terra_tech(table, name, slot=4):
    """Blue has 10 points, and stands on the slot from which the power works."""
    table.land(table.blue, slot, points=10)
    table.bench(table.blue, name, place=slot)
    hold(table.blue, fuel=9, scraps=9, dust=9, ore=1, uranium=1)
    table.blue.hand = ["Back"] * 3


@pytest.mark.parametrize(
    ("name", "kind"), [("Solar Sail", "fuel"), ("Scrap Magnet", "scraps"), ("Nebula Heart", "dust")]
)
def test_an_income_pays_as_the_turn_starts_and_two_copies_do_not_stack(table, name, kind):
    hold(table.blue)
    table.bench(table.blue, name, 1)
    table.bench(table.blue, name, 2)
    table.begin(Stage.TURN_OPENS)
    assert stock(table.blue) == {kind: 1}


def test_star_furnace_returns_a_fuel_for_each_ore(table):
    table.bench(table.blue, "Star Furnace")
    table.produce("convert:ore")
    assert table.blue.civ.stock["fuel"] == 1


def test_time_fold_allows_a_fourth_card(table):
    table.bench(table.blue, "Time Fold")
    hold(table.blue, fuel=9)
    table.blue.hand = ["Back"] * 5
    table.begin().answer(*["play:back"] * 4)
    assert not table.offered("play")


def test_deep_memory_refills_one_more(table):
    table.bench(table.blue, "Deep Memory")
    table.end_turn()
    assert len(table.blue.hand) == 6


def test_alchemy_adds_two_conversions(table):
    table.bench(table.blue, "Alchemy")
    hold(table.blue, fuel=8, scraps=8)
    table.produce(*["convert:ore"] * 3)
    assert not table.offered("convert")


def test_far_sight_adds_two_to_a_shot(table):
    table.bench(table.blue, "Far Sight")
    table.fit(table.blue, "Weapons System")
    table.red.cell = (13, 18)
    table.begin().answer("use:weapons-system", "ship:1", 3)
    assert table.red.civ.hearts == 1


def test_comet_ward_blocks_one_point_a_round_before_a_force_field(table):
    table.bench(table.blue, "Comet Ward")
    field = table.fit(table.blue, "Force Field", store=1)
    table.gap(*"AGGG")
    assert (table.blue.civ.hearts, field.store) == (2, 1)
    table.gap(*"AAGG")
    assert (table.blue.civ.hearts, field.store) == (1, 0)
    table.end_round("G")
    table.gap(*"AGGG")
    assert table.blue.civ.hearts == 1


def test_gravity_anchor_blocks_the_cosmic_storm(table):
    table.bench(table.blue, "Gravity Anchor")
    table.end_round("A")
    assert table.cells[:2] == [(10, 20), (10, 0)]


def test_void_leech_steals_from_the_richest_rival_and_the_next_on_a_tie(table):
    table.bench(table.blue, "Void Leech")
    table.green.civ.stock["fuel"] = table.yellow.civ.stock["fuel"] = 5
    table.begin(Stage.TURN_OPENS)
    assert [player.civ.stock["fuel"] for player in table.state.players] == [3, 2, 4, 5]


def test_entropy_veil_blocks_a_point_of_an_attack(table):
    table.bench(table.red, "Entropy Veil")
    table.fit(table.blue, "Weapons System", 2)
    table.red.cell = (11, 20)
    table.begin().answer("use:weapons-system", "ship:1", 2)
    assert table.red.civ.hearts == 1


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
def test_a_terra_tech_adds_to_the_score(table, name, answers, points):
    with_terra_tech(table, name)
    table.produce("done", *answers)
    assert table.blue.civ.points == 10 + points


def test_time_fold_allows_a_fourth_terraforming_action(table):
    with_terra_tech(table, "Time Fold")
    works = ("chart-the-winds", "heat-the-core", "raise-platforms", "seed-clouds")
    table.produce("done", *(f"terraform:{work}" for work in works))
    assert not table.offered("terraform")


def test_comet_ward_blocks_a_storm_die(table):
    with_terra_tech(table, "Comet Ward")
    table.end_round("E", "hit")
    assert table.blue.civ.hearts == 2


def test_gravity_anchor_holds_its_slot_in_the_storm(table):
    with_terra_tech(table, "Gravity Anchor")
    table.end_round("E", "miss")
    assert (table.blue.civ.slot, len(table.blue.hand)) == (4, 3)


def test_void_leech_steals_a_point_but_locks_no_bench_place_again(table):
    with_terra_tech(table, "Void Leech")
    table.land(table.red, 1, points=2)
    table.bench(table.red, "Entropy Veil", 1)
    table.produce("done", "terraform:heat-the-core")
    assert (table.blue.civ.points, table.red.civ.points) == (10 + 1 + 1, 1)


@pytest.mark.parametrize(
    ("reflector", "first", "points"),
    [(1, "seed-clouds", 3), (1, "chart-the-winds", 3), (2, "seed-clouds", 4)],
)
def test_entropy_veil_taxes_a_rivals_first_score_down_to_one(table, reflector, first, points):
    with_terra_tech(table, "Time Fold")
    table.fit(table.blue, "Ray Reflector", reflector)
    table.land(table.red, 1, points=2)
    table.bench(table.red, "Entropy Veil", 1)
    table.produce("done", f"terraform:{first}", "terraform:heat-the-core")
    assert table.blue.civ.points == 10 + points


@pytest.mark.parametrize(
    ("place", "slot", "points", "works"), [(6, 2, 12, 1), (6, 2, 11, 0), (6, 3, 12, 0)]
)
def test_a_terra_tech_needs_its_place_unlocked_and_its_slot(table, place, slot, points, works):
    table.land(table.blue, slot, points=points)
    table.bench(table.blue, "Solar Sail", place)
    table.produce("done")
    assert table.blue.civ.points == points + works


def test_an_anchored_ship_passes_on_no_bump(table):
    table.land(table.red, 1, points=2)
    table.bench(table.red, "Gravity Anchor")
    table.land(table.green, 2)
    table.blue.cell, table.blue.civ.antitoxin = (10, 11), 9
    table.fit(table.blue, "Landing Gear", 2)
    table.green.hand = []
    table.play("Fwd")
    assert [player.civ.slot for player in table.state.players] == [1, 1, 2, 0]
