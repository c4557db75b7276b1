"""Running satellites, and the eleven kinds."""

import pytest

from rules_core.games.uranus.referee.table import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, hold, stock


@pytest.fixture
def table():
    table = Seated()
    hold(table.blue, fuel=9, scraps=9)
    return table


def test_three_dice_launch_a_satellite_for_two_scraps_through_the_blue_gate(table):
    satellite = table.fit(table.blue, "Hauler", level=0)
    table.blue.gates = [Gate.RED]
    assert not table.begin().offered("launch")
    table.blue.gates = [Gate.BLUE]
    table.begin().answer("launch:hauler", "red", "C", 2)
    assert (satellite.cell, satellite.hearts, stock(table.blue)["scraps"]) == ((18, 12), 2, 7)


def test_a_third_kind_launched_gives_a_knowledge(table):
    table.blue.launched = ["Hauler", "Scouter"]
    table.fit(table.blue, "Hauler", level=0)
    table.fit(table.blue, "Jammer", level=0)
    table.begin().answer("launch:hauler", "red", "C", 2)
    assert "knowledge" not in stock(table.blue)
    table.answer("launch:jammer", "red", "C", 2)
    assert stock(table.blue)["knowledge"] == 1


def test_a_satellite_drifts_between_turns_and_comets_spare_it(table):
    satellite = table.orbit(table.blue, "Hauler", (8, 18))
    table.gap(*"CCCC")
    assert (satellite.cell, satellite.hearts) == ((18, 12), 2)


def test_calling_and_changing_orbit_each_work_once_a_turn(table):
    satellite = table.orbit(table.blue, "Jammer", (12, 2))
    table.begin().answer("call:jammer", "outward:jammer")
    assert (satellite.cell, stock(table.blue)["fuel"]) == ((8, 19), 6)
    assert not table.offered(("call", "inward", "outward"))


@pytest.mark.parametrize(("cell", "way"), [((8, 20), "inward"), ((8, 14), "outward")])
def test_a_satellite_stays_between_orbits_a_and_g(table, cell, way):
    table.orbit(table.blue, "Jammer", cell)
    assert table.begin().offered(("inward", "outward")) == [f"{way}:jammer"]


def test_a_satellite_is_repaired_for_a_scrap(table):
    satellite = table.orbit(table.blue, "Jammer", (8, 18))
    satellite.hearts = 1
    table.begin().answer("repair:jammer")
    assert (satellite.hearts, stock(table.blue)["scraps"]) == (2, 8)


def test_a_satellite_shot_down_goes_back_unlaunched_with_its_counters_reset(table):
    pirate = table.orbit(table.red, "Piratellite", (8, 20), level=4)
    table.fit(table.blue, "Weapons System", 2)
    table.begin().answer("use:weapons-system", "piratellite:1", 2)
    assert (pirate.level, pirate.cell) == (0, None)


def test_a_satellite_in_the_belt_does_nothing_but_can_be_moved(table):
    table.orbit(table.blue, "Scouter", (8, 17))
    assert not table.begin().offered("use")
    table.answer("inward:scouter")
    assert table.offered("use") == ["use:scouter"]


def test_a_drone_harvester_loots_an_asteroid_in_range_or_a_comet_in_its_orbit(table):
    table.orbit(table.blue, "Drone Harvester", (8, 18))
    table.state.asteroids, table.state.comets = [(10, 19), (11, 19)], ["C"]
    table.begin().answer("use:drone-harvester")
    assert table.options == ["comet", "asteroid:10,19"]
    table.answer("asteroid:10,19")
    assert (len(table.blue.loot), table.state.asteroids) == (1, [(11, 19)])


@pytest.mark.parametrize(("cell", "hearts"), [((9, 18), 1), ((8, 18), 2)])
def test_a_tech_scrambler_switches_off_a_rivals_augments_within_three(table, cell, hearts):
    table.orbit(table.red, "Tech Scrambler", cell)
    table.fit(table.blue, "Landing Gear")
    table.state.asteroids = [(10, 19)]
    table.play("Fwd")
    assert table.blue.civ.hearts == hearts


def test_a_laser_deals_one_within_four_for_a_fuel(table):
    table.orbit(table.blue, "Weapons LASER", (18, 13))
    assert not table.begin().offered("use")
    table.red.cell = (19, 10)
    table.begin().answer("use:weapons-laser")
    assert (table.red.civ.hearts, stock(table.blue)["fuel"], table.offered("use")) == (1, 8, [])


def test_a_gravity_pull_holds_a_ship_against_cards_and_stays_with_it(table):
    pull = table.orbit(table.blue, "Gravity Pull", (9, 19))
    table.gap(*"GGGG")
    assert table.red.cell == pull.cell == (19, 11)
    table.state.round.active = BLUE
    table.play("Fwd x2")
    table.gap(*"GGGG")
    table.end_round("B")
    assert table.red.cell == pull.cell == (11, 1)
    assert table.red.held


def test_leaving_a_gravity_pull_takes_three_points(table):
    table.orbit(table.red, "Gravity Pull", (10, 20))
    table.blue.held = True
    table.play("Fwd x2")
    assert table.blue.cell == (10, 20)
    table.play("Fwd x2")
    assert (table.blue.cell, table.blue.held) == ((10, 18), False)


def test_thrusters_leave_a_gravity_pull_at_the_normal_cost(table):
    table.orbit(table.red, "Gravity Pull", (10, 20))
    table.fit(table.blue, "Thrusters")
    table.blue.held = True
    table.play("Fwd", "thrust:back")
    assert table.blue.cell == (10, 18)


def test_a_scouter_shares_its_record_of_contacts_with_the_ship(table):
    table.orbit(table.blue, "Scouter", (9, 18))
    table.gap(*"GGGG")
    assert stock(table.blue)["knowledge"] == 2
    table.state.round.active, table.blue.cell = BLUE, (19, 10)
    table.play("Red")
    assert stock(table.blue)["knowledge"] == 2


def test_a_scouters_forecast_is_secret_and_comes_true(table):
    table.orbit(table.blue, "Scouter", (9, 18))
    table.land(table.blue, 1)
    table.begin().answer("use:scouter")
    orbit, pips = table.state.forecast, table.blue.forecast
    assert [event.seats for event in table.events if event.kind == "forecast"] == [(BLUE,)]
    assert table.runner.masked(RED).forecast == ""
    table.end_round("resist")
    assert (table.state.storm, table.blue.civ.hearts) == (orbit, 1 if pips <= 2 else 2)


def test_a_refueler_starts_with_two_and_gains_two_a_round_up_to_six(table):
    tanker = table.fit(table.blue, "Refueler", level=0)
    table.begin().answer("launch:refueler", "red", "C", 2)
    stores = []
    for _ in range(4):
        stores.append(tanker.store)
        table.end_round("G")
    assert stores == [2, 4, 6, 6]


def test_any_ship_in_range_may_empty_a_refueler_without_a_gate(table):
    tanker = table.orbit(table.red, "Refueler", (9, 19), store=4)
    table.blue.gates = []
    table.begin().answer("refuel:refueler:1")
    assert (stock(table.blue)["fuel"], tanker.store) == (13, 0)


@pytest.mark.parametrize(("cell", "hearts"), [((8, 18), 1), ((7, 18), 0)])
def test_a_resupply_depot_repairs_one_heart_a_round_within_four(table, cell, hearts):
    table.orbit(table.blue, "Resupply Depot", cell)
    table.state.asteroids = [(10, 19)]
    table.play("Fwd")
    table.play("Fwd")
    assert table.blue.civ.hearts == hearts


def test_a_hauler_lifts_the_deep_space_toll_and_tows_one_step(table):
    table.orbit(table.blue, "Hauler", (7, 19))
    table.blue.cell = (4, 19)
    table.play("Red", "use:hauler", "north:1")
    assert table.blue.cell == (5, 18)


def test_an_interceptor_shields_its_owner_from_a_rival_in_its_sector(table):
    table.orbit(table.red, "Interceptor", (7, 14))
    table.bench(table.blue, "Void Leech")
    table.red.civ.stock["fuel"] = 5
    table.begin(Stage.TURN_OPENS)
    table.play("Fwd")
    assert table.cells[:3] == [(10, 19), (20, 10), (10, 1)]
    assert table.red.civ.stock["fuel"] == 5


def switch_on_reds_jammer(table):
    table.orbit(table.red, "Jammer", (7, 14))
    hold(table.red, ore=1)
    table.state.round.active = RED
    table.begin().answer("use:jammer")
    table.state.round.active = BLUE


def test_a_jammer_reverses_only_the_players_own_ship_until_the_round_ends(table):
    switch_on_reds_jammer(table)
    table.play("Left")
    assert (table.cells[:2], stock(table.red)) == ([(11, 20), (20, 11)], {})
    table.end_round("E")
    table.play("Left")
    assert table.blue.cell == (10, 20)


def test_a_jammer_with_an_interceptor_reverses_the_rival_and_moves_its_owner_not_at_all(table):
    switch_on_reds_jammer(table)
    table.orbit(table.red, "Interceptor", (8, 14))
    table.play("Left")
    assert table.cells == [(11, 20), (20, 10), (11, 0), (0, 9)]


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
def test_a_piratellite_takes_more_at_each_level(table, level, answers, taken):
    hold(table.blue, scraps=2 * (level - 1))
    hold(table.red, fuel=3, scraps=3, dust=3, ore=3, uranium=3)
    table.orbit(table.blue, "Piratellite", (18, 11))
    table.begin().answer(*["upgrade:piratellite"] * (level - 1))
    table.answer(f"use:piratellite{answers[0]}", *answers[1:])
    assert stock(table.blue) == taken
    assert sum(stock(table.red).values()) == 15 - sum(taken.values())
    assert not table.offered("use")


def test_a_ray_reflectors_second_level_frees_a_ship_that_is_held(table):
    table.orbit(table.red, "Gravity Pull", (9, 19))
    table.blue.cell, table.blue.held = (9, 19), True
    table.fit(table.blue, "Ray Reflector")
    hold(table.blue, scraps=3, fuel=1)
    table.produce("upgrade:ray-reflector")
    table.play("Fwd")
    assert table.blue.cell == (9, 18)


def test_a_satellite_acts_where_an_order_takes_it(table):
    table.orbit(table.blue, "Gravity Pull", (17, 10))
    hold(table.blue, fuel=1)
    table.begin().answer("outward:gravity-pull")
    assert (table.red.cell, table.red.held) == ((18, 10), True)


def test_a_ship_that_an_interceptor_keeps_still_is_told_why(table):
    table.orbit(table.red, "Interceptor", (9, 19))
    table.play("Fwd")
    (told,) = [event for event in table.events if event.kind == "intercept"]
    assert (told.text, told.why.split(":")[0]) == ("Red is not moved", "Interceptor")


def test_a_satellite_acts_where_it_is_launched(table):
    table.fit(table.blue, "Scouter", 0)
    table.begin().answer("launch:scouter", "red", "B", 4)
    assert table.blue.contacts == ["red"]
