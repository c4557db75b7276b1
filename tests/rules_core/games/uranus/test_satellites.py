"""Running satellites, and the eleven kinds."""

import pytest

from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, hold, stock


@pytest.fixture
def scene():
    scene = Seated()
    hold(scene.blue, fuel=9, scraps=9)
    return scene


def test_three_dice_launch_a_satellite_for_two_scraps_through_the_blue_gate(scene):
    satellite = scene.fit(scene.blue, "Hauler", level=0)
    scene.blue.gates = [Gate.RED]
    assert not scene.begin().offered("launch")
    scene.blue.gates = [Gate.BLUE]
    scene.begin().answer("launch:hauler", "red", "C", 2)
    assert (satellite.cell, satellite.hearts, stock(scene.blue)["scraps"]) == ((18, 12), 2, 7)


def test_a_third_kind_launched_gives_a_knowledge(scene):
    scene.blue.launched = ["Hauler", "Scouter"]
    scene.fit(scene.blue, "Hauler", level=0)
    scene.fit(scene.blue, "Jammer", level=0)
    scene.begin().answer("launch:hauler", "red", "C", 2)
    assert "knowledge" not in stock(scene.blue)
    scene.answer("launch:jammer", "red", "C", 2)
    assert stock(scene.blue)["knowledge"] == 1


def test_a_satellite_drifts_between_turns_and_comets_spare_it(scene):
    satellite = scene.orbit(scene.blue, "Hauler", (8, 18))
    scene.gap(*"CCCC")
    assert (satellite.cell, satellite.hearts) == ((18, 12), 2)


def test_calling_and_changing_orbit_each_work_once_a_turn(scene):
    satellite = scene.orbit(scene.blue, "Jammer", (12, 2))
    scene.begin().answer("call:jammer", "outward:jammer")
    assert (satellite.cell, stock(scene.blue)["fuel"]) == ((8, 19), 6)
    assert not scene.offered(("call", "inward", "outward"))


@pytest.mark.parametrize(("cell", "way"), [((8, 20), "inward"), ((8, 14), "outward")])
def test_a_satellite_stays_between_orbits_a_and_g(scene, cell, way):
    scene.orbit(scene.blue, "Jammer", cell)
    assert scene.begin().offered(("inward", "outward")) == [f"{way}:jammer"]


def test_a_satellite_is_repaired_for_a_scrap(scene):
    satellite = scene.orbit(scene.blue, "Jammer", (8, 18))
    satellite.hearts = 1
    scene.begin().answer("repair:jammer")
    assert (satellite.hearts, stock(scene.blue)["scraps"]) == (2, 8)


def test_a_satellite_shot_down_goes_back_unlaunched_with_its_counters_reset(scene):
    pirate = scene.orbit(scene.red, "Piratellite", (8, 20), level=4)
    scene.fit(scene.blue, "Weapons System", 2)
    scene.begin().answer("use:weapons-system", "piratellite:1", 2)
    assert (pirate.level, pirate.cell) == (0, None)


def test_a_satellite_in_the_belt_does_nothing_but_can_be_moved(scene):
    scene.orbit(scene.blue, "Scouter", (8, 17))
    assert not scene.begin().offered("use")
    scene.answer("inward:scouter")
    assert scene.offered("use") == ["use:scouter"]


def test_a_drone_harvester_loots_an_asteroid_in_range_or_a_comet_in_its_orbit(scene):
    scene.orbit(scene.blue, "Drone Harvester", (8, 18))
    scene.state.asteroids, scene.state.comets = [(10, 19), (11, 19)], ["C"]
    scene.begin().answer("use:drone-harvester")
    assert scene.options == ["comet", "asteroid:10,19"]
    scene.answer("asteroid:10,19")
    assert (len(scene.blue.loot), scene.state.asteroids) == (1, [(11, 19)])


@pytest.mark.parametrize(("cell", "hearts"), [((9, 18), 1), ((8, 18), 2)])
def test_a_tech_scrambler_switches_off_a_rivals_augments_within_three(scene, cell, hearts):
    scene.orbit(scene.red, "Tech Scrambler", cell)
    scene.fit(scene.blue, "Landing Gear")
    scene.state.asteroids = [(10, 19)]
    scene.play("Fwd")
    assert scene.blue.civ.hearts == hearts


def test_a_laser_deals_one_within_four_for_a_fuel(scene):
    scene.orbit(scene.blue, "Weapons LASER", (18, 13))
    assert not scene.begin().offered("use")
    scene.red.cell = (19, 10)
    scene.begin().answer("use:weapons-laser")
    assert (scene.red.civ.hearts, stock(scene.blue)["fuel"], scene.offered("use")) == (1, 8, [])


def test_a_gravity_pull_holds_a_ship_against_cards_and_stays_with_it(scene):
    pull = scene.orbit(scene.blue, "Gravity Pull", (9, 19))
    scene.gap(*"GGGG")
    assert scene.red.cell == pull.cell == (19, 11)
    scene.state.round.active = BLUE
    scene.play("Fwd x2")
    scene.gap(*"GGGG")
    scene.end_round("B")
    assert scene.red.cell == pull.cell == (11, 1)
    assert scene.red.held


def test_leaving_a_gravity_pull_takes_three_points(scene):
    scene.orbit(scene.red, "Gravity Pull", (10, 20))
    scene.blue.held = True
    scene.play("Fwd x2")
    assert scene.blue.cell == (10, 20)
    scene.play("Fwd x2")
    assert (scene.blue.cell, scene.blue.held) == ((10, 18), False)


def test_thrusters_leave_a_gravity_pull_at_the_normal_cost(scene):
    scene.orbit(scene.red, "Gravity Pull", (10, 20))
    scene.fit(scene.blue, "Thrusters")
    scene.blue.held = True
    scene.play("Fwd", "thrust:back")
    assert scene.blue.cell == (10, 18)


def test_a_scouter_shares_its_record_of_contacts_with_the_ship(scene):
    scene.orbit(scene.blue, "Scouter", (9, 18))
    scene.gap(*"GGGG")
    assert stock(scene.blue)["knowledge"] == 2
    scene.state.round.active, scene.blue.cell = BLUE, (19, 10)
    scene.play("Red")
    assert stock(scene.blue)["knowledge"] == 2


def test_a_scouters_forecast_is_secret_and_comes_true(scene):
    scene.orbit(scene.blue, "Scouter", (9, 18))
    scene.land(scene.blue, 1)
    scene.begin().answer("use:scouter")
    orbit, pips = scene.state.forecast, scene.blue.forecast
    assert [event.seats for event in scene.events if event.kind == "forecast"] == [(BLUE,)]
    assert scene.runner.masked(RED).forecast == ""
    scene.end_round("resist")
    assert (scene.state.storm, scene.blue.civ.hearts) == (orbit, 1 if pips <= 2 else 2)


def test_a_refueler_starts_with_two_and_gains_two_a_round_up_to_six(scene):
    tanker = scene.fit(scene.blue, "Refueler", level=0)
    scene.begin().answer("launch:refueler", "red", "C", 2)
    stores = []
    for _ in range(4):
        stores.append(tanker.store)
        scene.end_round("G")
    assert stores == [2, 4, 6, 6]


def test_any_ship_in_range_may_empty_a_refueler_without_a_gate(scene):
    tanker = scene.orbit(scene.red, "Refueler", (9, 19), store=4)
    scene.blue.gates = []
    scene.begin().answer("refuel:refueler:1")
    assert (stock(scene.blue)["fuel"], tanker.store) == (13, 0)


@pytest.mark.parametrize(("cell", "hearts"), [((8, 18), 1), ((7, 18), 0)])
def test_a_resupply_depot_repairs_one_heart_a_round_within_four(scene, cell, hearts):
    scene.orbit(scene.blue, "Resupply Depot", cell)
    scene.state.asteroids = [(10, 19)]
    scene.play("Fwd")
    scene.play("Fwd")
    assert scene.blue.civ.hearts == hearts


def test_a_hauler_lifts_the_deep_space_toll_and_tows_one_step(scene):
    scene.orbit(scene.blue, "Hauler", (7, 19))
    scene.blue.cell = (4, 19)
    scene.play("Red", "use:hauler", "north:1")
    assert scene.blue.cell == (5, 18)


def test_an_interceptor_shields_its_owner_from_a_rival_in_its_sector(scene):
    scene.orbit(scene.red, "Interceptor", (7, 14))
    scene.bench(scene.blue, "Void Leech")
    scene.red.civ.stock["fuel"] = 5
    scene.begin(Stage.TURN_OPENS)
    scene.play("Fwd")
    assert scene.cells[:3] == [(10, 19), (20, 10), (10, 1)]
    assert scene.red.civ.stock["fuel"] == 5


def switch_on_reds_jammer(scene):
    scene.orbit(scene.red, "Jammer", (7, 14))
    hold(scene.red, ore=1)
    scene.state.round.active = RED
    scene.begin().answer("use:jammer")
    scene.state.round.active = BLUE


def test_a_jammer_reverses_only_the_players_own_ship_until_the_round_ends(scene):
    switch_on_reds_jammer(scene)
    scene.play("Left")
    assert (scene.cells[:2], stock(scene.red)) == ([(11, 20), (20, 11)], {})
    scene.end_round("E")
    scene.play("Left")
    assert scene.blue.cell == (10, 20)


def test_a_jammer_with_an_interceptor_reverses_the_rival_and_moves_its_owner_not_at_all(scene):
    switch_on_reds_jammer(scene)
    scene.orbit(scene.red, "Interceptor", (8, 14))
    scene.play("Left")
    assert scene.cells == [(11, 20), (20, 10), (11, 0), (0, 9)]


@pytest.mark.parametrize(
    ("level", "answers", "taken"),
    [
        (1, ["", "fuel:1"], {"fuel": 1}),
        (2, ["", "scraps:1"], {"scraps": 1}),
        (3, ["", "fuel:1", "scraps:1"], {"fuel": 1, "scraps": 1}),
        (4, ["", "fuel:1", "fuel:1"], {"fuel": 2}),
        (5, [":take-dust"], {"dust": 1}),
        (6, [":take-ore-uranium", "uranium:1"], {"uranium": 1}),
    ],
)
def test_a_piratellite_takes_more_at_each_level(scene, level, answers, taken):
    hold(scene.blue, scraps=2 * (level - 1))
    hold(scene.red, fuel=3, scraps=3, dust=3, ore=3, uranium=3)
    scene.orbit(scene.blue, "Piratellite", (18, 11))
    scene.begin().answer(*["upgrade:piratellite"] * (level - 1))
    scene.answer(f"use:piratellite{answers[0]}", *answers[1:])
    assert stock(scene.blue) == taken
    assert sum(stock(scene.red).values()) == 15 - sum(taken.values())
    assert not scene.offered("use")


def test_a_ray_reflectors_second_level_frees_a_ship_that_is_held(scene):
    scene.orbit(scene.red, "Gravity Pull", (9, 19))
    scene.blue.cell, scene.blue.held = (9, 19), True
    scene.fit(scene.blue, "Ray Reflector")
    hold(scene.blue, scraps=3, fuel=1)
    scene.produce("upgrade:ray-reflector")
    scene.play("Fwd")
    assert scene.blue.cell == (9, 18)


def test_a_satellite_acts_where_an_order_takes_it(scene):
    scene.orbit(scene.blue, "Gravity Pull", (17, 10))
    hold(scene.blue, fuel=1)
    scene.begin().answer("outward:gravity-pull")
    assert (scene.red.cell, scene.red.held) == ((18, 10), True)


def test_a_ship_that_an_interceptor_keeps_still_is_told_why(scene):
    scene.orbit(scene.red, "Interceptor", (9, 19))
    scene.play("Fwd")
    (told,) = [event for event in scene.events if event.kind == "intercept"]
    assert (told.text, told.why.split(":")[0]) == ("Red is not moved", "Interceptor")


def test_a_satellite_acts_where_it_is_launched(scene):
    scene.fit(scene.blue, "Scouter", 0)
    scene.begin().answer("launch:scouter", "red", "B", 4)
    assert scene.blue.contacts == ["red"]
