"""The ten augments, at every level."""

import pytest

from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee.table import Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def table():
    return Seated()


def on_sale(table, name):
    table.state.market.displays[Deck.AUGMENTS].waste = [name]


@pytest.mark.parametrize(
    ("name", "prices"),
    [
        *((name, [3]) for name in ("Fuel Pack", "Force Field", "Thrusters", "Maneuver")),
        *((name, [3]) for name in ("Ray Reflector", "Gravity Shot")),
        *((name, [4]) for name in ("Landing Gear", "Weapons System")),
        ("Absorber", [4, 5]),
        ("Fortify", []),
    ],
)
def test_upgrades_are_paid_in_scraps_in_phase_two(table, name, prices):
    hold(table.blue, scraps=20, fuel=1)
    augment = table.fit(table.blue, name)
    assert not table.begin().offered("upgrade")
    table.produce(*[f"upgrade:{name.lower().replace(' ', '-')}"] * len(prices))
    assert (augment.level, table.blue.civ.stock["scraps"]) == (1 + len(prices), 20 - sum(prices))
    assert not table.offered("upgrade")


def test_a_fuel_pack_holds_what_was_first_paid_in_and_refills_one_a_turn(table):
    on_sale(table, "Fuel Pack")
    table.shop("hangar", "buy:fuel-pack", 2)
    pack = table.blue.holding("Fuel Pack")
    assert (pack.store, table.blue.civ.stock["fuel"]) == (2, 1)
    pack.store, stores = 0, []
    for _ in range(3):
        table.begin(Stage.TURN_OPENS)
        stores.append(pack.store)
    assert stores == [1, 2, 2]


def test_a_level_one_fuel_pack_pays_for_augments_but_not_cards(table):
    pack = table.fit(table.blue, "Fuel Pack", store=3, capacity=3)
    table.fit(table.blue, "Force Field")
    table.play("Fwd", "done", "use:force-field")
    assert (pack.store, table.blue.civ.stock["fuel"]) == (2, 1)


def test_a_level_two_fuel_pack_pays_for_cards_before_the_stock(table):
    pack = table.fit(table.blue, "Fuel Pack", 2, store=1, capacity=3)
    table.play("Fwd x2")
    assert (pack.store, table.blue.civ.stock["fuel"]) == (0, 1)


@pytest.mark.parametrize(("level", "hearts"), [(1, 1), (2, 2)])
def test_a_force_field_comes_charged_and_soaks_up_its_level(table, level, hearts):
    on_sale(table, "Force Field")
    hold(table.blue, scraps=4)
    table.shop("hangar", "buy:force-field")
    table.produce(*["upgrade:force-field"] * (level - 1))
    table.gap(*"AAGG")
    assert (table.blue.civ.hearts, table.blue.holding("Force Field").store) == (hearts, 0)


def test_a_force_field_regains_one_charge_a_turn_for_a_fuel(table):
    field = table.fit(table.blue, "Force Field", 2)
    table.produce("use:force-field")
    assert (field.store, table.blue.civ.stock["fuel"]) == (1, 1)
    assert "use:force-field" not in table.options


def test_a_force_field_does_not_stop_a_storm_die(table):
    table.land(table.blue, 1)
    table.fit(table.blue, "Force Field", store=1)
    table.end_round("E", "hit")
    assert table.blue.civ.hearts == 1


def test_thrusters_double_only_their_own_ships_move_for_a_discard(table):
    table.fit(table.blue, "Thrusters")
    table.blue.hand.append("Wild")
    table.play("Fwd", "thrust:back")
    assert (table.cells[:2], table.blue.hand) == ([(10, 18), (19, 10)], ["Wild"])
    assert table.blue.civ.stock["fuel"] == 1


def test_level_two_thrusters_add_a_point_at_home_after_doubling(table):
    table.fit(table.blue, "Thrusters", 2)
    table.play("Left", "thrust:back")
    assert table.blue.cell == (7, 20)


def test_level_two_thrusters_cross_deep_space_freely_even_in_its_belt(table):
    table.fit(table.blue, "Thrusters", 2)
    table.blue.cell = (3, 16)
    table.play("Red x2", "go")
    assert table.blue.cell == (4, 16)


def test_maneuver_steers_the_last_point_of_its_own_ship_once_a_turn(table):
    hold(table.blue, fuel=3)
    table.fit(table.blue, "Maneuver")
    table.play("Fwd x2", "veer:east")
    assert table.cells[:2] == [(11, 19), (18, 10)]
    table.play("Back")
    assert table.prompt.ask != "boost"


def test_level_two_maneuver_pays_with_a_card_of_the_same_colour(table):
    hold(table.blue)
    table.fit(table.blue, "Maneuver", 2)
    table.blue.hand = ["Red/Green", "Wild", "Blue"]
    table.play("Green x2", "go")
    assert (table.blue.cell, table.blue.hand) == ((10, 18), ["Wild", "Blue"])


@pytest.mark.parametrize(("level", "base"), [(1, 2), (2, 1), (3, 0)])
def test_each_absorber_level_counts_as_antitoxin(table, level, base):
    table.fit(table.blue, "Absorber", level)
    table.blue.cell, table.blue.civ.antitoxin = (10, 13), base + 3
    table.play("Fwd")
    assert table.blue.civ.hearts == 2
    table.play("Fwd")
    assert table.blue.civ.hearts == 0


def test_clearing_a_layer_with_an_absorber_gives_its_knowledge_once(table):
    hold(table.blue, scraps=9)
    table.fit(table.blue, "Absorber")
    table.produce("upgrade:absorber", "upgrade:absorber")
    assert stock(table.blue) == {"knowledge": 1}


def test_giving_up_an_absorber_inside_a_layer_poisons_the_ship(table):
    for name in ("Absorber", "Fuel Pack", "Force Field", "Maneuver", "Thrusters", "Gravity Shot"):
        table.fit(table.blue, name)
    table.blue.cell, table.blue.civ.antitoxin = (10, 13), 2
    on_sale(table, "Ray Reflector")
    table.shop("hangar", "buy:ray-reflector", "absorber")
    assert table.blue.civ.hearts == 0


def test_the_belt_scrambles_augments(table):
    table.fit(table.blue, "Weapons System")
    table.blue.cell = (10, 17)
    assert not table.begin().offered("use")


def test_a_ray_reflector_ignores_radiation_and_storms_but_not_the_belts_drag(table):
    table.fit(table.blue, "Ray Reflector")
    table.fit(table.blue, "Weapons System")
    table.blue.cell = (10, 18)
    table.play("Fwd x2")
    assert (table.blue.cell, table.blue.civ.hearts) == ((10, 17), 2)
    assert "use:weapons-system" in table.options
    table.blue.cell = (10, 18)
    table.end_round("C")
    assert table.blue.cell == (10, 18)


@pytest.mark.parametrize(("level", "works"), [(1, False), (2, True)])
def test_a_level_two_ray_reflector_ignores_a_tech_scrambler(table, level, works):
    table.fit(table.blue, "Ray Reflector", level)
    table.fit(table.blue, "Weapons System")
    table.orbit(table.red, "Tech Scrambler", (9, 18))
    assert ("use:weapons-system" in table.begin().options) is works


def test_a_level_two_ray_reflector_ignores_gravity_and_theft(table):
    table.fit(table.red, "Ray Reflector", 2)
    table.red.cell, table.red.civ.stock["fuel"] = (10, 18), 9
    table.fit(table.blue, "Gravity Shot")
    table.bench(table.blue, "Void Leech")
    table.orbit(table.blue, "Gravity Pull", (9, 20))
    table.begin(Stage.TURN_OPENS).answer("inward:gravity-pull")
    assert "use:gravity-shot" not in table.options
    assert (table.red.cell, table.red.civ.stock["fuel"]) == ((10, 18), 9)


def test_landing_gear_lands_on_a_rock_and_stops_there(table):
    table.fit(table.blue, "Landing Gear")
    table.state.asteroids = [(10, 19)]
    table.play("Fwd x2")
    assert (table.blue.cell, table.blue.civ.hearts) == ((10, 19), 2)


def test_landing_gear_catches_an_asteroid_but_does_not_ride_it(table):
    table.fit(table.red, "Landing Gear")
    table.state.asteroids, table.red.cell = [(8, 18)], (18, 12)
    table.gap(*"GGGG")
    assert (table.red.civ.hearts, table.state.asteroids) == (2, [(18, 12)])
    table.gap(*"GGGG")
    assert table.red.cell == (18, 12)


def test_landing_gear_takes_a_comet_sample_that_keeps_until_its_next_turn_ends(table):
    table.fit(table.red, "Landing Gear")
    table.gap(*"AAGG")
    assert (table.red.civ.hearts, table.red.comet_sample) == (2, True)
    table.end_turn()
    assert not table.red.comet_sample


@pytest.mark.parametrize(
    ("level", "answers", "hearts", "fuel"),
    [(1, [5], 1, 2), (1, [3, "pay"], 1, 0), (1, [4, "miss"], 2, 2), (1, [2], 2, 2), (2, [7], 0, 2)],
)
def test_a_weapon_hits_if_its_roll_and_fuel_reach(table, level, answers, hearts, fuel):
    table.fit(table.blue, "Weapons System", level)
    table.red.cell = (13, 18)
    table.begin().answer("use:weapons-system", "ship:1", *answers)
    assert (table.red.civ.hearts, table.blue.civ.stock["fuel"]) == (hearts, fuel)
    assert "use:weapons-system" not in table.options


def test_a_gravity_shot_pulls_its_own_ship_two_cells_whatever_the_terrain(table):
    table.fit(table.blue, "Gravity Shot")
    table.blue.cell = (6, 18)
    table.begin().answer("use:gravity-shot")
    assert (table.blue.cell, table.blue.civ.hearts) == ((6, 16), 1)
    assert (table.blue.civ.stock["fuel"], table.red.cell) == (0, (20, 10))


@pytest.mark.parametrize(
    ("level", "x", "reaches"), [(1, 14, True), (1, 15, False), (2, 18, True), (2, 19, False)]
)
def test_a_gravity_shot_pulls_a_rival_within_four_or_eight(table, level, x, reaches):
    table.fit(table.blue, "Gravity Shot", level)
    table.red.cell = (x, 20)
    assert ("use:gravity-shot" in table.begin().options) is reaches
    if reaches:
        table.answer("use:gravity-shot")
        assert table.red.cell == (x - 2, 20)


def test_fortify_adds_a_third_heart(table):
    on_sale(table, "Fortify")
    table.shop("hangar", "buy:fortify")
    assert table.blue.civ.hearts == 3
    table.blue.civ.hearts = 2
    table.produce("repair")
    assert table.blue.civ.hearts == 3


def test_a_fuel_pack_filled_with_nothing_holds_one(table):
    table.state.market.displays[Deck.AUGMENTS].row[0] = "Fuel Pack"
    hold(table.blue, fuel=9, scraps=2)
    table.shop("hangar", "buy:fuel-pack")
    assert table.options == list("6543210")
    table.answer("0")
    assert (table.blue.holding("Fuel Pack").store, table.blue.holding("Fuel Pack").capacity) == (
        0,
        1,
    )


def test_a_fuel_pack_alone_can_pay_for_an_augment_but_not_for_a_mandate(table):
    hold(table.blue)
    table.fit(table.blue, "Fuel Pack", store=2, capacity=2)
    table.fit(table.blue, "Force Field")
    table.fit(table.blue, "Greedy Display")
    table.blue.loot = ["Hot Rock"]
    assert table.begin(Stage.PRODUCE).offered("use") == ["use:force-field"]
    assert table.begin(Stage.MOVE).offered("use") == []


def test_a_weapon_fires_once_a_turn_and_never_from_uranus(table):
    table.fit(table.blue, "Weapons System")
    table.begin().answer("use:weapons-system", "ship:1", 1)
    assert not table.offered("use")
    table.state.turn.used = []
    table.land(table.blue, 1)
    assert not table.begin().offered("use")


def test_a_gravity_shot_into_a_rock_crashes_only_once(table):
    table.fit(table.blue, "Gravity Shot")
    hold(table.blue, fuel=2)
    table.state.asteroids = [(10, 19)]
    table.begin().answer("use:gravity-shot")
    assert (table.blue.cell, table.blue.civ.hearts) == ((10, 20), 1)


def test_a_gravity_shot_needs_something_at_a_distance(table):
    table.fit(table.blue, "Gravity Shot")
    hold(table.blue, fuel=2)
    table.red.cell = table.blue.cell
    assert not table.begin().offered("use")


def test_a_pulled_rival_stops_on_the_pullers_cell(table):
    table.fit(table.blue, "Gravity Shot")
    hold(table.blue, fuel=2)
    table.red.cell = (11, 20)
    table.begin().answer("use:gravity-shot")
    assert table.red.cell == (10, 20)
