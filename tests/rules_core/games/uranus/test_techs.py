"""The seven civ techs."""

import pytest

from rules_core.games.uranus.referee.table import Gate, Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def table():
    table = Seated()
    table.state.loot.deck[-2:] = ["Hot Rock", "Wreckage"]
    return table


@pytest.mark.parametrize(
    ("name", "dust"),
    [
        *((name, 1) for name in ("Excavator", "Cosmic Capsule", "Forger", "Codex")),
        *((name, 2) for name in ("Hyperdrive", "Factory Ramp")),
        ("Warship", 3),
    ],
)
def test_a_tech_is_built_with_dust_through_the_green_gate_in_phase_two(table, name, dust):
    hold(table.blue, dust=3, fuel=1)
    tech = table.fit(table.blue, name, level=0)
    assert not table.begin().offered("build")
    table.blue.gates = []
    assert not table.begin(Stage.PRODUCE).offered("build")
    table.blue.gates = [Gate.GREEN]
    table.produce(f"build:{name.lower().replace(' ', '-')}")
    assert (tech.level, table.blue.civ.stock["dust"]) == (1, 3 - dust)


def test_a_hyperdrive_stores_two_pips_an_ore_up_to_six(table):
    hold(table.blue, ore=4)
    drive = table.fit(table.blue, "Hyperdrive")
    table.produce(*["use:hyperdrive:charge"] * 3)
    assert (drive.store, table.offered("use")) == (6, ["use:hyperdrive:jump"])


def test_a_jump_skips_what_lies_between_spends_every_pip_and_ends_the_turn(table):
    drive = table.fit(table.blue, "Hyperdrive", store=6)
    table.state.asteroids = [(10, 19)]
    table.produce("use:hyperdrive:jump")
    assert "north:1" not in table.options
    table.answer("north:4")
    assert (table.blue.cell, table.blue.civ.hearts, drive.store) == ((10, 16), 2, 0)
    assert (table.prompt.text, len(table.blue.hand)) == ("Blue's comet?", 5)


def test_a_jump_cannot_end_on_uranus_and_meets_the_hazard_where_it_ends(table):
    table.fit(table.blue, "Hyperdrive", store=4)
    table.blue.cell = (10, 14)
    table.produce("use:hyperdrive:jump")
    assert "north:4" not in table.options
    table.answer("south:3")
    assert table.blue.civ.hearts == 1


def test_a_ship_in_hyperdrive_ignores_cards_asteroids_and_shots(table):
    table.red.in_hyperdrive, table.red.cell = True, (18, 12)
    table.fit(table.blue, "Weapons System")
    table.play("Fwd", "use:weapons-system")
    assert "ship:1" not in table.options
    table.state.asteroids = [(8, 18)]
    table.gap(*"GGGG")
    assert (table.red.cell, table.red.civ.hearts) == ((18, 12), 2)


def test_a_comet_in_a_hyperdrives_path_deals_two_despite_landing_gear(table):
    table.red.in_hyperdrive = True
    table.fit(table.red, "Landing Gear")
    table.gap(*"AGGG")
    assert (table.red.civ.hearts, table.red.in_hyperdrive) == (0, False)


def test_the_rounds_last_comets_hit_only_ships_in_hyperdrive_and_end_it(table):
    table.red.in_hyperdrive = table.green.in_hyperdrive = True
    table.green.cell = (10, 1)
    table.end_round(*"AGGG", "B")
    assert table.hearts == [2, 0, 2, 2]
    assert table.green.cell == (1, 10)


def test_an_excavator_takes_one_loot_a_turn_and_uses_up_the_asteroid(table):
    table.fit(table.blue, "Excavator")
    table.blue.cell, table.blue.comet_sample, table.state.asteroids = (8, 18), True, [(8, 18)]
    table.produce("use:excavator", "asteroid")
    assert (table.blue.loot, table.state.asteroids) == (["Wreckage"], [])
    assert "use:excavator" not in table.options


def test_an_excavator_spends_a_comet_sample(table):
    table.fit(table.blue, "Excavator")
    table.blue.comet_sample = True
    assert not table.begin().offered("use")
    table.produce("use:excavator")
    assert (table.blue.loot, table.blue.comet_sample) == (["Wreckage"], False)


@pytest.mark.parametrize(
    ("moon", "kind"),
    [((5, 5), "ore"), ((15, 15), "ore"), ((15, 5), "uranium"), ((5, 15), "uranium")],
)
def test_a_moon_gives_its_resource_with_the_loot(table, moon, kind):
    hold(table.blue)
    table.fit(table.blue, "Excavator")
    table.blue.cell = moon
    table.produce("use:excavator")
    assert (table.blue.loot, stock(table.blue)) == (["Wreckage"], {kind: 1})


def test_a_warship_keeps_everything_once_and_must_be_built_again(table):
    blue = table.blue
    warship = table.fit(blue, "Warship")
    table.fit(blue, "Fortify")
    table.bench(blue, "Alchemy")
    blue.cell, blue.civ.hearts, blue.hand = (10, 15), 0, ["Wild"] * 6
    table.end_turn()
    assert (blue.cell, blue.civ.hearts, blue.hand) == ((10, 20), 3, ["Wild"] * 6)
    assert (len(blue.holdings), warship.level) == (3, 0)
    blue.civ.hearts = 0
    table.end_turn()
    assert blue.holdings == [warship]


def test_a_cosmic_capsule_fills_over_three_turns_and_opens_only_when_full(table):
    capsule = table.fit(table.blue, "Cosmic Capsule")
    for _ in range(3):
        assert not table.begin(Stage.PRODUCE).offered("use")
        table.begin(Stage.TURN_OPENS)
    table.begin(Stage.TURN_OPENS).answer("done", "use:cosmic-capsule")
    assert (table.blue.civ.stock["dust"], capsule.store) == (5, 0)


def test_a_factory_ramp_gives_a_die_when_built_and_later_for_two_ore(table):
    hold(table.blue, dust=2, ore=2)
    table.fit(table.blue, "Factory Ramp", level=0)
    table.produce("build:factory-ramp")
    assert (table.blue.extra_dice, table.offered("use")) == (["Factory Ramp"], [])
    table.blue.extra_dice = []
    table.produce("use:factory-ramp")
    assert (table.blue.extra_dice, stock(table.blue)) == (["Factory Ramp"], {})


@pytest.mark.parametrize(("hearts", "jump"), [(2, "north:1"), (1, "south:3"), (0, "east:1")])
def test_the_box_warns_before_a_jump_that_would_destroy_the_ship(table, hearts, jump):
    drive = table.fit(table.blue, "Hyperdrive", store=4)
    table.blue.cell, table.blue.civ.hearts = (10, 14), hearts
    table.produce("use:hyperdrive:jump", jump, "back")
    assert (table.blue.cell, table.blue.civ.hearts, drive.store) == ((10, 14), hearts, 4)
    table.answer("use:hyperdrive:jump", jump, "lose-ship")
    assert "destroyed" in table.kinds
