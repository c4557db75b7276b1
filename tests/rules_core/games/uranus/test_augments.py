"""The ten augments, at every level."""

import pytest

from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def scene():
    return Seated()


def on_sale(scene, name):
    scene.state.market.displays[Deck.AUGMENTS].waste = [name]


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
def test_upgrades_are_paid_in_scraps_in_phase_two(scene, name, prices):
    hold(scene.blue, scraps=20, fuel=1)
    augment = scene.fit(scene.blue, name)
    assert not scene.begin().offered("upgrade")
    scene.produce(*[f"upgrade:{name.lower().replace(' ', '-')}"] * len(prices))
    assert (augment.level, scene.blue.civ.stock["scraps"]) == (1 + len(prices), 20 - sum(prices))
    assert not scene.offered("upgrade")


def test_a_fuel_pack_holds_what_was_first_paid_in_and_refills_one_a_turn(scene):
    on_sale(scene, "Fuel Pack")
    scene.shop("hangar", "buy:fuel-pack", 2)
    pack = scene.blue.holding("Fuel Pack")
    assert (pack.store, scene.blue.civ.stock["fuel"]) == (2, 1)
    pack.store, stores = 0, []
    for _ in range(3):
        scene.begin(Stage.TURN_OPENS)
        stores.append(pack.store)
    assert stores == [1, 2, 2]


def test_a_level_one_fuel_pack_pays_for_augments_but_not_cards(scene):
    pack = scene.fit(scene.blue, "Fuel Pack", store=3, capacity=3)
    scene.fit(scene.blue, "Force Field")
    scene.play("Fwd", "done", "use:force-field")
    assert (pack.store, scene.blue.civ.stock["fuel"]) == (2, 1)


def test_a_level_two_fuel_pack_pays_for_cards_before_the_stock(scene):
    pack = scene.fit(scene.blue, "Fuel Pack", 2, store=1, capacity=3)
    scene.play("Fwd x2")
    assert (pack.store, scene.blue.civ.stock["fuel"]) == (0, 1)


@pytest.mark.parametrize(("level", "hearts"), [(1, 1), (2, 2)])
def test_a_force_field_comes_charged_and_soaks_up_its_level(scene, level, hearts):
    on_sale(scene, "Force Field")
    hold(scene.blue, scraps=4)
    scene.shop("hangar", "buy:force-field")
    scene.produce(*["upgrade:force-field"] * (level - 1))
    scene.gap(*"AAGG")
    assert (scene.blue.civ.hearts, scene.blue.holding("Force Field").store) == (hearts, 0)


def test_a_force_field_regains_one_charge_a_turn_for_a_fuel(scene):
    field = scene.fit(scene.blue, "Force Field", 2)
    scene.produce("use:force-field")
    assert (field.store, scene.blue.civ.stock["fuel"]) == (1, 1)
    assert "use:force-field" not in scene.options


def test_a_force_field_does_not_stop_a_storm_die(scene):
    scene.land(scene.blue, 1)
    scene.fit(scene.blue, "Force Field", store=1)
    scene.end_round("E", "hit")
    assert scene.blue.civ.hearts == 1


def test_thrusters_double_only_their_own_ships_move_for_a_discard(scene):
    scene.fit(scene.blue, "Thrusters")
    scene.blue.hand.append("Wild")
    scene.play("Fwd", "thrust:back")
    assert (scene.cells[:2], scene.blue.hand) == ([(10, 18), (19, 10)], ["Wild"])
    assert scene.blue.civ.stock["fuel"] == 1


def test_level_two_thrusters_add_a_point_at_home_after_doubling(scene):
    scene.fit(scene.blue, "Thrusters", 2)
    scene.play("Left", "thrust:back")
    assert scene.blue.cell == (7, 20)


def test_level_two_thrusters_cross_deep_space_freely_even_in_its_belt(scene):
    scene.fit(scene.blue, "Thrusters", 2)
    scene.blue.cell = (3, 16)
    scene.play("Red x2", "go")
    assert scene.blue.cell == (4, 16)


def test_maneuver_steers_the_last_point_of_its_own_ship_once_a_turn(scene):
    hold(scene.blue, fuel=3)
    scene.fit(scene.blue, "Maneuver")
    scene.play("Fwd x2", "veer:east")
    assert scene.cells[:2] == [(11, 19), (18, 10)]
    scene.play("Back")
    assert scene.prompt.ask != "boost"


def test_level_two_maneuver_pays_with_a_card_of_the_same_colour(scene):
    hold(scene.blue)
    scene.fit(scene.blue, "Maneuver", 2)
    scene.blue.hand = ["Red/Green", "Wild", "Blue"]
    scene.play("Green x2", "go")
    assert (scene.blue.cell, scene.blue.hand) == ((10, 18), ["Wild", "Blue"])


@pytest.mark.parametrize(("level", "base"), [(1, 2), (2, 1), (3, 0)])
def test_each_absorber_level_counts_as_antitoxin(scene, level, base):
    scene.fit(scene.blue, "Absorber", level)
    scene.blue.cell, scene.blue.civ.antitoxin = (10, 13), base + 3
    scene.play("Fwd")
    assert scene.blue.civ.hearts == 2
    scene.play("Fwd")
    assert scene.blue.civ.hearts == 0


def test_clearing_a_layer_with_an_absorber_gives_its_knowledge_once(scene):
    hold(scene.blue, scraps=9)
    scene.fit(scene.blue, "Absorber")
    scene.produce("upgrade:absorber", "upgrade:absorber")
    assert stock(scene.blue) == {"knowledge": 1}


def test_giving_up_an_absorber_inside_a_layer_poisons_the_ship(scene):
    for name in ("Absorber", "Fuel Pack", "Force Field", "Maneuver", "Thrusters", "Gravity Shot"):
        scene.fit(scene.blue, name)
    scene.blue.cell, scene.blue.civ.antitoxin = (10, 13), 2
    on_sale(scene, "Ray Reflector")
    scene.shop("hangar", "buy:ray-reflector", "absorber")
    assert scene.blue.civ.hearts == 0


def test_the_belt_scrambles_augments(scene):
    scene.fit(scene.blue, "Weapons System")
    scene.blue.cell = (10, 17)
    assert not scene.begin().offered("use")


def test_a_ray_reflector_ignores_radiation_and_storms_but_not_the_belts_drag(scene):
    scene.fit(scene.blue, "Ray Reflector")
    scene.fit(scene.blue, "Weapons System")
    scene.blue.cell = (10, 18)
    scene.play("Fwd x2")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((10, 17), 2)
    assert "use:weapons-system" in scene.options
    scene.blue.cell = (10, 18)
    scene.end_round("C")
    assert scene.blue.cell == (10, 18)


@pytest.mark.parametrize(("level", "works"), [(1, False), (2, True)])
def test_a_level_two_ray_reflector_ignores_a_tech_scrambler(scene, level, works):
    scene.fit(scene.blue, "Ray Reflector", level)
    scene.fit(scene.blue, "Weapons System")
    scene.orbit(scene.red, "Tech Scrambler", (9, 18))
    assert ("use:weapons-system" in scene.begin().options) is works


def test_a_level_two_ray_reflector_ignores_gravity_and_theft(scene):
    scene.fit(scene.red, "Ray Reflector", 2)
    scene.red.cell, scene.red.civ.stock["fuel"] = (10, 18), 9
    scene.fit(scene.blue, "Gravity Shot")
    scene.bench(scene.blue, "Void Leech")
    scene.orbit(scene.blue, "Gravity Pull", (9, 20))
    scene.begin(Stage.TURN_OPENS).answer("inward:gravity-pull")
    assert "use:gravity-shot" not in scene.options
    assert (scene.red.cell, scene.red.civ.stock["fuel"]) == ((10, 18), 9)


def test_landing_gear_lands_on_a_rock_and_stops_there(scene):
    scene.fit(scene.blue, "Landing Gear")
    scene.state.asteroids = [(10, 19)]
    scene.play("Fwd x2")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((10, 19), 2)


def test_landing_gear_catches_an_asteroid_but_does_not_ride_it(scene):
    scene.fit(scene.red, "Landing Gear")
    scene.state.asteroids, scene.red.cell = [(8, 18)], (18, 12)
    scene.gap(*"GGGG")
    assert (scene.red.civ.hearts, scene.state.asteroids) == (2, [(18, 12)])
    scene.gap(*"GGGG")
    assert scene.red.cell == (18, 12)


def test_landing_gear_takes_a_comet_sample_that_keeps_until_its_next_turn_ends(scene):
    scene.fit(scene.red, "Landing Gear")
    scene.gap(*"AAGG")
    assert (scene.red.civ.hearts, scene.red.comet_sample) == (2, True)
    scene.end_turn()
    assert not scene.red.comet_sample


@pytest.mark.parametrize(
    ("level", "answers", "hearts", "fuel"),
    [(1, [5], 1, 2), (1, [3, "pay"], 1, 0), (1, [4, "miss"], 2, 2), (1, [2], 2, 2), (2, [7], 0, 2)],
)
def test_a_weapon_hits_if_its_roll_and_fuel_reach(scene, level, answers, hearts, fuel):
    scene.fit(scene.blue, "Weapons System", level)
    scene.red.cell = (13, 18)
    scene.begin().answer("use:weapons-system", "ship:1", *answers)
    assert (scene.red.civ.hearts, scene.blue.civ.stock["fuel"]) == (hearts, fuel)
    assert "use:weapons-system" not in scene.options


def test_a_gravity_shot_pulls_its_own_ship_two_cells_whatever_the_terrain(scene):
    scene.fit(scene.blue, "Gravity Shot")
    scene.blue.cell = (6, 18)
    scene.begin().answer("use:gravity-shot")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((6, 16), 1)
    assert (scene.blue.civ.stock["fuel"], scene.red.cell) == (0, (20, 10))


@pytest.mark.parametrize(
    ("level", "x", "reaches"), [(1, 14, True), (1, 15, False), (2, 18, True), (2, 19, False)]
)
def test_a_gravity_shot_pulls_a_rival_within_four_or_eight(scene, level, x, reaches):
    scene.fit(scene.blue, "Gravity Shot", level)
    scene.red.cell = (x, 20)
    assert ("use:gravity-shot" in scene.begin().options) is reaches
    if reaches:
        scene.answer("use:gravity-shot")
        assert scene.red.cell == (x - 2, 20)


def test_fortify_adds_a_third_heart(scene):
    on_sale(scene, "Fortify")
    scene.shop("hangar", "buy:fortify")
    assert scene.blue.civ.hearts == 3
    scene.blue.civ.hearts = 2
    scene.produce("repair")
    assert scene.blue.civ.hearts == 3


def test_a_fuel_pack_filled_with_nothing_holds_one(scene):
    scene.state.market.displays[Deck.AUGMENTS].row[0] = "Fuel Pack"
    hold(scene.blue, fuel=9, scraps=2)
    scene.shop("hangar", "buy:fuel-pack")
    assert scene.options == list("6543210")
    scene.answer("0")
    assert (scene.blue.holding("Fuel Pack").store, scene.blue.holding("Fuel Pack").capacity) == (
        0,
        1,
    )


def test_a_fuel_pack_alone_can_pay_for_an_augment_but_not_for_a_mandate(scene):
    hold(scene.blue)
    scene.fit(scene.blue, "Fuel Pack", store=2, capacity=2)
    scene.fit(scene.blue, "Force Field")
    scene.fit(scene.blue, "Greedy Display")
    scene.blue.loot = ["Hot Rock"]
    assert scene.begin(Stage.PRODUCE).offered("use") == ["use:force-field"]
    assert scene.begin(Stage.MOVE).offered("use") == []


def test_a_weapon_fires_once_a_turn_and_never_from_uranus(scene):
    scene.fit(scene.blue, "Weapons System")
    scene.begin().answer("use:weapons-system", "ship:1", 1)
    assert not scene.offered("use")
    scene.state.turn.used = []
    scene.land(scene.blue, 1)
    assert not scene.begin().offered("use")


def test_a_gravity_shot_into_a_rock_crashes_only_once(scene):
    scene.fit(scene.blue, "Gravity Shot")
    hold(scene.blue, fuel=2)
    scene.state.asteroids = [(10, 19)]
    scene.begin().answer("use:gravity-shot")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((10, 20), 1)


def test_a_gravity_shot_needs_something_at_a_distance(scene):
    scene.fit(scene.blue, "Gravity Shot")
    hold(scene.blue, fuel=2)
    scene.red.cell = scene.blue.cell
    assert not scene.begin().offered("use")


def test_a_pulled_rival_stops_on_the_pullers_cell(scene):
    scene.fit(scene.blue, "Gravity Shot")
    hold(scene.blue, fuel=2)
    scene.red.cell = (11, 20)
    scene.begin().answer("use:gravity-shot")
    assert scene.red.cell == (10, 20)
