"""Asteroids, comets, storms, toxin, damage and destruction."""

import pytest

from rules_core.engine import Tone
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import RED, Seated, hold, stock


@pytest.fixture
def scene():
    return Seated()


def test_an_asteroid_moves_one_sector_counter_clockwise_between_turns(scene):
    scene.begin(Stage.ASTEROIDS).answer("A", "C", 2, *["A", 4] * 3)
    assert scene.state.asteroids == [(8, 18)]
    scene.gap(*"GGGG")
    assert scene.state.asteroids == [(18, 12)]
    scene.gap(*"GGGG")
    assert scene.state.asteroids == [(12, 2)]


def test_an_asteroid_is_skipped_on_a_ship_a_base_or_another_asteroid(scene):
    scene.blue.cell = (7, 19)
    scene.begin(Stage.ASTEROIDS).answer("G", "B", 1, "C", 1, "C", 1, *["A", 4] * 9)
    assert scene.state.asteroids == [(7, 18)]


def test_each_sector_keeps_its_newest_three_asteroids(scene):
    scene.state.asteroids = [(7, 14), (8, 14), (14, 7)]
    scene.begin(Stage.ASTEROIDS).answer("C", "B", 1, "B", 2, *["A", 4] * 6)
    assert scene.state.asteroids == [(8, 14), (14, 7), (7, 19), (8, 19)]


def test_an_asteroid_that_comes_down_on_a_ship_hurts_it_and_breaks_up(scene):
    scene.state.asteroids, scene.red.cell = [(8, 18)], (18, 12)
    scene.gap(*"GGGG")
    assert (scene.red.civ.hearts, scene.state.asteroids) == (1, [])


def test_comets_add_up_and_the_owner_gets_a_turn_to_repair(scene):
    scene.red.cell = (19, 10)
    scene.gap(*"BBFG")
    assert (scene.state.seat, scene.red.civ.hearts, scene.red.cell) == (RED, 0, (19, 10))
    scene.answer("done", "repair", "done")
    assert (scene.red.civ.hearts, scene.red.civ.stock["scraps"], scene.red.cell) == (1, 1, (19, 10))


def test_comets_reach_deep_space_and_bases_but_spare_rocks(scene):
    scene.blue.cell, scene.state.asteroids = (1, 19), [(8, 19)]
    scene.gap(*"ABGG")
    assert (scene.hearts, len(scene.state.asteroids)) == ([1, 1, 1, 1], 1)


def test_the_part_between_turns_is_summed_up_on_one_screen(scene):
    scene.blue.cell = (10, 19)
    scene.gap(*"BGGG")
    summary, next_turn = [event for event in scene.events if event.tone is not Tone.QUIET]
    assert next_turn.kind == "turn"
    assert summary.text == "Comets in orbits B and G (x3). Blue takes 1 comet damage"
    assert summary.show.lines == ["Blue takes 1 comet damage"]


def test_empty_seats_get_asteroids_but_roll_no_comet():
    scene = Seated(players=2)
    scene.begin(Stage.ASTEROIDS).answer("A", *["B", 1] * 4)
    assert len(scene.state.asteroids) == 4
    scene.gap("G", "G")
    assert scene.prompt.text.startswith("Green: play")


def test_no_gap_follows_the_last_turn(scene):
    scene.state.round.active = 3
    scene.end_turn()
    assert scene.prompt.text == "Cosmic storm: letter?"


def test_the_cosmic_storm_pushes_all_in_its_orbit_and_harms_nobody(scene):
    scene.state.asteroids = [(7, 20), (7, 19)]
    satellite = scene.orbit(scene.blue, "Jammer", (8, 20))
    scene.green.cell = (10, 1)
    scene.end_round("A")
    assert scene.cells == [(20, 10), (10, 0), (10, 1), (10, 20)]
    assert (scene.state.asteroids, satellite.cell) == ([(20, 13), (7, 19)], (20, 12))
    assert scene.hearts == [2, 2, 2, 2]
    assert scene.blue.civ.stock["knowledge"] == 2


def test_rare_resources_wait_until_a_ship_has_reached_orbit_g(scene):
    scene.blue.cell = (10, 15)
    assert scene.begin(Stage.ROUND_ENDS).prompt.text == "Cosmic storm: letter?"
    scene.play("Fwd")
    scene.end_round("blue", "red", "green", "E")
    assert scene.state.rare_resources == {1: (10, 13), 2: (12, 10), 3: (10, 9)}


def test_the_next_ship_takes_a_rare_resource_and_only_that_layer_gets_another(scene):
    scene.state.rare_resources = {1: (10, 13), 2: (12, 10), 3: (10, 9)}
    scene.blue.cell, scene.blue.civ.antitoxin = (10, 14), 3
    scene.play("Fwd")
    assert (scene.blue.civ.stock["ore"], scene.blue.civ.hearts) == (1, 2)
    scene.end_round("yellow", "E")
    assert scene.state.rare_resources[1] == (7, 10)


def test_an_uncleared_layer_destroys_a_ship_that_ends_its_turn_there(scene):
    blue = scene.blue
    blue.cell, blue.civ.antitoxin = (10, 13), 4
    scene.fit(blue, "Absorber")
    scene.play("Fwd", "done")
    assert (blue.cell, blue.civ.hearts) == ((10, 12), 0)
    assert "repair" not in scene.options
    scene.answer("done", "lose-ship")
    assert (blue.cell, blue.civ.hearts, blue.holdings) == ((10, 20), 2, [])
    assert (blue.civ.antitoxin, len(blue.hand)) == (4, 5)


def test_toxin_strikes_on_entering_a_layer_not_on_moving_along_it_and_nothing_stops_it(scene):
    scene.blue.cell, scene.blue.loot, scene.blue.civ.hearts = (10, 14), ["Phase Shell"], 3
    scene.fit(scene.blue, "Fortify")
    scene.fit(scene.blue, "Force Field", store=1)
    scene.play("Fwd")
    scene.play("Left")
    assert scene.blue.civ.hearts == 1
    scene.end_turn()
    assert scene.blue.cell == (10, 20)


def test_the_box_warns_before_a_fatal_end_of_turn(scene):
    scene.blue.civ.hearts = 0
    scene.produce("done")
    assert scene.prompt.ask == "doomed"
    scene.answer("back", "repair")
    assert scene.blue.civ.hearts == 1


@pytest.mark.parametrize(("rule", "kept"), [("full", ["Codex"]), ("mild", ["Thrusters", "Codex"])])
def test_destruction_takes_augments_and_powers_and_leaves_the_rest(rule, kept):
    scene = Seated(destruction=rule)
    blue = scene.blue
    scene.fit(blue, "Thrusters")
    scene.bench(blue, "Alchemy")
    scene.fit(blue, "Codex")
    hold(blue, ore=3)
    blue.loot, blue.civ.hearts, blue.civ.points, blue.civ.purple = ["Wreckage"], 0, 7, 4
    scene.end_turn()
    assert [held.name for held in blue.holdings] == kept
    assert (stock(blue), blue.loot, blue.civ.points) == ({"ore": 3}, ["Wreckage"], 7)
    assert len(blue.hand) == 5


def test_each_layers_rare_resource_is_announced(scene):
    scene.state.inner_orbit_reached = True
    scene.end_round("blue", "red", "green", "E")
    told = [event.text for event in scene.events if event.kind == "rare-resource"]
    assert told == [
        "Ore appears in layer 1, to the south",
        "Uranium appears in layer 2, to the east",
        "Fusion appears in layer 3, to the north",
    ]


def test_a_ship_that_catches_an_asteroid_is_told_of_between_turns(scene):
    scene.fit(scene.red, "Landing Gear")
    scene.red.cell, scene.state.asteroids = (18, 12), [(8, 18)]
    scene.gap(*"GGGG")
    assert scene.events[-2].show.lines == ["Red lands on a rock"]
