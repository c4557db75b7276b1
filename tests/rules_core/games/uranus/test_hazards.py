"""Asteroids, comets, storms, toxin, damage and destruction."""

import pytest

from rules_core.engine import Tone
from rules_core.games.uranus.referee.table import Stage
from tests.rules_core.games.uranus.seating import RED, Seated, hold, stock


@pytest.fixture
def table():
    return Seated()


def test_an_asteroid_moves_one_sector_counter_clockwise_between_turns(table):
    table.begin(Stage.ASTEROIDS).answer("A", "C", 2, *["A", 4] * 3)
    assert table.state.asteroids == [(8, 18)]
    table.gap(*"GGGG")
    assert table.state.asteroids == [(18, 12)]
    table.gap(*"GGGG")
    assert table.state.asteroids == [(12, 2)]


def test_an_asteroid_is_skipped_on_a_ship_a_base_or_another_asteroid(table):
    table.blue.cell = (7, 19)
    table.begin(Stage.ASTEROIDS).answer("G", "B", 1, "C", 1, "C", 1, *["A", 4] * 9)
    assert table.state.asteroids == [(7, 18)]


def test_each_sector_keeps_its_newest_three_asteroids(table):
    table.state.asteroids = [(7, 14), (8, 14), (14, 7)]
    table.begin(Stage.ASTEROIDS).answer("C", "B", 1, "B", 2, *["A", 4] * 6)
    assert table.state.asteroids == [(8, 14), (14, 7), (7, 19), (8, 19)]


def test_an_asteroid_that_comes_down_on_a_ship_hurts_it_and_breaks_up(table):
    table.state.asteroids, table.red.cell = [(8, 18)], (18, 12)
    table.gap(*"GGGG")
    assert (table.red.civ.hearts, table.state.asteroids) == (1, [])


def test_comets_add_up_and_the_owner_gets_a_turn_to_repair(table):
    table.red.cell = (19, 10)
    table.gap(*"BBFG")
    assert (table.state.seat, table.red.civ.hearts, table.red.cell) == (RED, 0, (19, 10))
    table.answer("done", "repair", "done")
    assert (table.red.civ.hearts, table.red.civ.stock["scraps"], table.red.cell) == (1, 1, (19, 10))


def test_comets_reach_deep_space_and_bases_but_spare_rocks(table):
    table.blue.cell, table.state.asteroids = (1, 19), [(8, 19)]
    table.gap(*"ABGG")
    assert (table.hearts, len(table.state.asteroids)) == ([1, 1, 1, 1], 1)


def test_the_part_between_turns_is_summed_up_on_one_screen(table):
    table.blue.cell = (10, 19)
    table.gap(*"BGGG")
    (summary,) = [event for event in table.events if event.tone is not Tone.QUIET]
    assert (summary.text, summary.show.lines) == ("Comets B G G G", ["Blue: comet -1"])


def test_empty_seats_get_asteroids_but_roll_no_comet():
    table = Seated(players=2)
    table.begin(Stage.ASTEROIDS).answer("A", *["B", 1] * 4)
    assert len(table.state.asteroids) == 4
    table.gap("G", "G")
    assert table.prompt.text.startswith("Green: play")


def test_no_gap_follows_the_last_turn(table):
    table.state.round.active = 3
    table.end_turn()
    assert table.prompt.text == "Cosmic storm: letter?"


def test_the_cosmic_storm_pushes_all_in_its_orbit_and_harms_nobody(table):
    table.state.asteroids = [(7, 20), (7, 19)]
    satellite = table.orbit(table.blue, "Jammer", (8, 20))
    table.green.cell = (10, 1)
    table.end_round("A")
    assert table.cells == [(20, 10), (10, 0), (10, 1), (10, 20)]
    assert (table.state.asteroids, satellite.cell) == ([(20, 13), (7, 19)], (20, 12))
    assert table.hearts == [2, 2, 2, 2]
    assert table.blue.civ.stock["knowledge"] == 2


def test_rare_resources_wait_until_a_ship_has_reached_orbit_g(table):
    table.blue.cell = (10, 15)
    assert table.begin(Stage.ROUND_ENDS).prompt.text == "Cosmic storm: letter?"
    table.play("Fwd")
    table.end_round("blue", "red", "green", "E")
    assert table.state.rare_resources == {1: (10, 13), 2: (12, 10), 3: (10, 9)}


def test_the_next_ship_takes_a_rare_resource_and_only_that_layer_gets_another(table):
    table.state.rare_resources = {1: (10, 13), 2: (12, 10), 3: (10, 9)}
    table.blue.cell, table.blue.civ.antitoxin = (10, 14), 3
    table.play("Fwd")
    assert (table.blue.civ.stock["ore"], table.blue.civ.hearts) == (1, 2)
    table.end_round("yellow", "E")
    assert table.state.rare_resources[1] == (7, 10)


def test_an_uncleared_layer_destroys_a_ship_that_ends_its_turn_there(table):
    blue = table.blue
    blue.cell, blue.civ.antitoxin = (10, 13), 4
    table.fit(blue, "Absorber")
    table.play("Fwd", "done")
    assert (blue.cell, blue.civ.hearts) == ((10, 12), 0)
    assert "repair" not in table.options
    table.answer("done", "lose-ship")
    assert (blue.cell, blue.civ.hearts, blue.holdings) == ((10, 20), 2, [])
    assert (blue.civ.antitoxin, len(blue.hand)) == (4, 5)


def test_toxin_strikes_on_entering_a_layer_not_on_moving_along_it_and_nothing_stops_it(table):
    table.blue.cell, table.blue.loot, table.blue.civ.hearts = (10, 14), ["Phase Shell"], 3
    table.fit(table.blue, "Fortify")
    table.fit(table.blue, "Force Field", store=1)
    table.play("Fwd")
    table.play("Left")
    assert table.blue.civ.hearts == 1
    table.end_turn()
    assert table.blue.cell == (10, 20)


def test_the_box_warns_before_a_fatal_end_of_turn(table):
    table.blue.civ.hearts = 0
    table.produce("done")
    assert table.prompt.ask == "doomed"
    table.answer("back", "repair")
    assert table.blue.civ.hearts == 1


@pytest.mark.parametrize(("rule", "kept"), [("full", ["Codex"]), ("mild", ["Thrusters", "Codex"])])
def test_destruction_takes_augments_and_powers_and_leaves_the_rest(rule, kept):
    table = Seated(destruction=rule)
    blue = table.blue
    table.fit(blue, "Thrusters")
    table.bench(blue, "Alchemy")
    table.fit(blue, "Codex")
    hold(blue, ore=3)
    blue.loot, blue.civ.hearts, blue.civ.points, blue.civ.purple = ["Wreckage"], 0, 7, 4
    table.end_turn()
    assert [held.name for held in blue.holdings] == kept
    assert (stock(blue), blue.loot, blue.civ.points) == ({"ore": 3}, ["Wreckage"], 7)
    assert len(blue.hand) == 5


def test_each_layers_rare_resource_is_announced(table):
    table.state.inner_orbit_reached = True
    table.end_round("blue", "red", "green", "E")
    told = [event.text for event in table.events if event.kind == "rare-resource"]
    assert told == ["Ore in layer 1, south", "Uranium in layer 2, east", "Fusion in layer 3, north"]


def test_a_ship_that_catches_an_asteroid_is_told_of_between_turns(table):
    table.fit(table.red, "Landing Gear")
    table.red.cell, table.state.asteroids = (18, 12), [(8, 18)]
    table.gap(*"GGGG")
    assert table.events[-2].show.lines == ["Red lands on a rock"]
