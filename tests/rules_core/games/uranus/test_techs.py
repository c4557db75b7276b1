"""The seven civ techs."""

import pytest

from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def scene():
    scene = Seated()
    scene.state.loot.deck[-2:] = ["Hot Rock", "Wreckage"]
    return scene


@pytest.mark.parametrize(
    ("name", "dust"),
    [
        *((name, 1) for name in ("Excavator", "Cosmic Capsule", "Forger", "Codex")),
        *((name, 2) for name in ("Hyperdrive", "Factory Ramp")),
        ("Warship", 3),
    ],
)
def test_a_tech_is_built_with_dust_through_the_green_gate_in_phase_two(scene, name, dust):
    hold(scene.blue, dust=3, fuel=1)
    tech = scene.fit(scene.blue, name, level=0)
    assert not scene.begin().offered("build")
    scene.blue.gates = []
    assert not scene.begin(Stage.PRODUCE).offered("build")
    scene.blue.gates = [Gate.GREEN]
    scene.produce(f"build:{name.lower().replace(' ', '-')}")
    assert (tech.level, scene.blue.civ.stock["dust"]) == (1, 3 - dust)


def test_a_hyperdrive_stores_two_pips_an_ore_up_to_six(scene):
    hold(scene.blue, ore=4)
    drive = scene.fit(scene.blue, "Hyperdrive")
    scene.produce(*["use:hyperdrive:charge"] * 3)
    assert (drive.store, scene.offered("use")) == (6, ["use:hyperdrive:jump"])


def test_a_jump_skips_what_lies_between_spends_every_pip_and_ends_the_turn(scene):
    drive = scene.fit(scene.blue, "Hyperdrive", store=6)
    scene.state.asteroids = [(10, 19)]
    scene.produce("use:hyperdrive:jump")
    assert "north:1" not in scene.options
    scene.answer("north:4")
    assert (scene.blue.cell, scene.blue.civ.hearts, drive.store) == ((10, 16), 2, 0)
    assert (scene.prompt.text, len(scene.blue.hand)) == ("Blue's comet?", 5)


def test_a_jump_cannot_end_on_uranus_and_meets_the_hazard_where_it_ends(scene):
    scene.fit(scene.blue, "Hyperdrive", store=4)
    scene.blue.cell = (10, 14)
    scene.produce("use:hyperdrive:jump")
    assert "north:4" not in scene.options
    scene.answer("south:3")
    assert scene.blue.civ.hearts == 1


def test_a_ship_in_hyperdrive_ignores_cards_asteroids_and_shots(scene):
    scene.red.in_hyperdrive, scene.red.cell = True, (18, 12)
    scene.fit(scene.blue, "Weapons System")
    scene.play("Fwd", "use:weapons-system")
    assert "ship:1" not in scene.options
    scene.state.asteroids = [(8, 18)]
    scene.gap(*"GGGG")
    assert (scene.red.cell, scene.red.civ.hearts) == ((18, 12), 2)


def test_a_comet_in_a_hyperdrives_path_deals_two_despite_landing_gear(scene):
    scene.red.in_hyperdrive = True
    scene.fit(scene.red, "Landing Gear")
    scene.gap(*"AGGG")
    assert (scene.red.civ.hearts, scene.red.in_hyperdrive) == (0, False)


def test_the_rounds_last_comets_hit_only_ships_in_hyperdrive_and_end_it(scene):
    scene.red.in_hyperdrive = scene.green.in_hyperdrive = True
    scene.green.cell = (10, 1)
    scene.end_round(*"AGGG", "B")
    assert scene.hearts == [2, 0, 2, 2]
    assert scene.green.cell == (1, 10)


def test_an_excavator_takes_one_loot_a_turn_and_uses_up_the_asteroid(scene):
    scene.fit(scene.blue, "Excavator")
    scene.blue.cell, scene.blue.comet_sample, scene.state.asteroids = (8, 18), True, [(8, 18)]
    scene.produce("use:excavator", "asteroid")
    assert (scene.blue.loot, scene.state.asteroids) == (["Wreckage"], [])
    assert "use:excavator" not in scene.options


def test_an_excavator_spends_a_comet_sample(scene):
    scene.fit(scene.blue, "Excavator")
    scene.blue.comet_sample = True
    assert not scene.begin().offered("use")
    scene.produce("use:excavator")
    assert (scene.blue.loot, scene.blue.comet_sample) == (["Wreckage"], False)


@pytest.mark.parametrize(
    ("moon", "kind"),
    [((5, 5), "ore"), ((15, 15), "ore"), ((15, 5), "uranium"), ((5, 15), "uranium")],
)
def test_a_moon_gives_its_resource_with_the_loot(scene, moon, kind):
    hold(scene.blue)
    scene.fit(scene.blue, "Excavator")
    scene.blue.cell = moon
    scene.produce("use:excavator")
    assert (scene.blue.loot, stock(scene.blue)) == (["Wreckage"], {kind: 1})


def test_a_warship_keeps_everything_once_and_must_be_built_again(scene):
    blue = scene.blue
    warship = scene.fit(blue, "Warship")
    scene.fit(blue, "Fortify")
    scene.bench(blue, "Alchemy")
    blue.cell, blue.civ.hearts, blue.hand = (10, 15), 0, ["Wild"] * 6
    scene.end_turn()
    assert (blue.cell, blue.civ.hearts, blue.hand) == ((10, 20), 3, ["Wild"] * 6)
    assert (len(blue.holdings), warship.level) == (3, 0)
    blue.civ.hearts = 0
    scene.end_turn()
    assert blue.holdings == [warship]


def test_a_cosmic_capsule_fills_over_three_turns_and_opens_only_when_full(scene):
    capsule = scene.fit(scene.blue, "Cosmic Capsule")
    for _ in range(3):
        assert not scene.begin(Stage.PRODUCE).offered("use")
        scene.begin(Stage.TURN_OPENS)
    scene.begin(Stage.TURN_OPENS).answer("done", "use:cosmic-capsule")
    assert (scene.blue.civ.stock["dust"], capsule.store) == (5, 0)


def test_a_factory_ramp_gives_a_die_when_built_and_later_for_two_ore(scene):
    hold(scene.blue, dust=2, ore=2)
    scene.fit(scene.blue, "Factory Ramp", level=0)
    scene.produce("build:factory-ramp")
    assert (scene.blue.extra_dice, scene.offered("use")) == (["Factory Ramp"], [])
    scene.blue.extra_dice = []
    scene.produce("use:factory-ramp")
    assert (scene.blue.extra_dice, stock(scene.blue)) == (["Factory Ramp"], {})


@pytest.mark.parametrize(("hearts", "jump"), [(2, "north:1"), (1, "south:3"), (0, "east:1")])
def test_the_box_warns_before_a_jump_that_would_destroy_the_ship(scene, hearts, jump):
    drive = scene.fit(scene.blue, "Hyperdrive", store=4)
    scene.blue.cell, scene.blue.civ.hearts = (10, 14), hearts
    scene.produce("use:hyperdrive:jump", jump, "back")
    assert (scene.blue.cell, scene.blue.civ.hearts, drive.store) == ((10, 14), hearts, 4)
    scene.answer("use:hyperdrive:jump", jump, "lose-ship")
    assert "destroyed" in scene.kinds
