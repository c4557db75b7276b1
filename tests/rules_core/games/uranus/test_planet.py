"""Landing on Uranus, holding on to it, and terraforming it."""

import pytest

from rules_core.engine.requests import explain
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import BLUE, GREEN, Seated, hold, stock


@pytest.fixture
def scene():
    return Seated()


def approach(scene, player, cell, gear=2, antitoxin=9):
    player.cell, player.civ.antitoxin = cell, antitoxin
    scene.fit(player, "Landing Gear", gear)


def slots(scene):
    return [player.civ.slot for player in scene.state.players]


@pytest.mark.parametrize(("gear", "antitoxin", "slot"), [(2, 9, 1), (1, 9, 0), (2, 8, 0)])
def test_landing_takes_gear_two_and_full_antitoxin_at_any_type(scene, gear, antitoxin, slot):
    approach(scene, scene.blue, (10, 11), gear, antitoxin)
    scene.play("Fwd x2")
    assert (scene.blue.civ.slot, scene.blue.cell) == (slot, (10, 10) if slot else (10, 11))
    assert scene.blue.civ.hearts == 2


def test_a_rivals_card_can_land_a_ship(scene):
    approach(scene, scene.red, (11, 10))
    scene.play("Fwd")
    assert slots(scene) == [0, 1, 0, 0]


def test_a_landing_bumps_ships_in_a_chain_that_stops_at_a_gap(scene):
    approach(scene, scene.blue, (10, 11))
    for player, slot in ((scene.red, 1), (scene.green, 2), (scene.yellow, 4)):
        scene.land(player, slot)
    scene.play("Fwd", "give-way", "give-way")
    assert slots(scene) == [1, 2, 3, 4]


def test_a_card_keeps_a_bumped_ship_in_its_place(scene):
    approach(scene, scene.blue, (10, 11))
    scene.land(scene.red, 1)
    scene.land(scene.green, 2)
    scene.play("Fwd", "resist")
    assert (slots(scene), scene.red.hand) == ([1, 1, 2, 0], [])


def test_on_uranus_a_card_shifts_only_its_own_ship_for_a_fuel_a_slot(scene):
    scene.land(scene.blue, 2)
    scene.blue.hand = ["Left x2"]
    assert scene.begin().offered("play") == [f"play:left-x2:{n}" for n in ("-1", "+1", "+2")]
    scene.answer("play:left-x2:+1")
    assert (scene.blue.civ.slot, scene.blue.civ.stock["fuel"]) == (3, 1)
    assert scene.red.cell == (20, 10)


def test_rivals_cards_and_comets_do_not_reach_a_ship_on_uranus(scene):
    scene.land(scene.red, 1)
    scene.play("Back x2")
    scene.gap(*"ABCG")
    assert (scene.red.cell, scene.red.civ.hearts) == ((10, 10), 2)


def test_the_storm_knocks_a_ship_off_slot_four(scene):
    green = scene.green
    scene.land(green, 4, points=12)
    scene.end_round("E")
    assert scene.prompt.text == "Green's storm die 3?"
    scene.answer("hit", "red")
    assert (scene.prompt.ask, scene.prompt.seat) == ("fall", GREEN)
    assert {option.value for option in scene.prompt.options} == {(11, 9), (11, 10), (11, 11)}
    scene.answer("north")
    assert (green.cell, green.civ.slot, green.civ.hearts) == ((11, 9), 0, 1)
    assert (green.hand, green.civ.points) == (["Back"], 12)


@pytest.mark.parametrize(("slot", "die", "cards"), [(1, 1, 1), (2, 1, 1), (3, 2, 2), (4, 3, 2)])
def test_each_slot_has_its_storm_die_and_its_price_for_staying(scene, slot, die, cards):
    scene.land(scene.blue, slot)
    scene.blue.hand = ["Back"] * 3
    scene.end_round("E")
    assert scene.prompt.text == f"Blue's storm die {die}?"
    scene.answer("miss", "resist")
    assert (scene.blue.civ.slot, len(scene.blue.hand), scene.blue.civ.hearts) == (
        slot,
        3 - cards,
        2,
    )


def test_the_storms_push_bumps_nobody(scene):
    scene.land(scene.blue, 1)
    scene.land(scene.red, 2)
    scene.end_round("E", "miss", "give-way", "miss", "resist")
    assert slots(scene)[:2] == [2, 2]


@pytest.mark.parametrize(
    ("name", "lowest", "price", "rolled", "points"),
    [
        ("heat-the-core", 1, {"fuel": 4}, [], 2),
        ("raise-platforms", 1, {"scraps": 4}, [], 2),
        ("seed-clouds", 2, {"dust": 3}, [], 2),
        ("tame-lightning", 3, {"fuel": 1}, [8], 3),
        ("tame-lightning", 3, {"fuel": 1}, [7], 0),
        ("kindle-a-sun", 4, {"ore": 1, "uranium": 1}, [], 4),
    ],
)
def test_a_terraforming_action_has_its_slots_price_and_points(
    scene, name, lowest, price, rolled, points
):
    hold(scene.blue, **price)
    scene.land(scene.blue, lowest - 1)
    assert f"terraform:{name}" not in scene.begin(Stage.TERRAFORM).options
    scene.land(scene.blue, lowest)
    scene.produce("done", f"terraform:{name}", *rolled)
    assert (scene.blue.civ.points, stock(scene.blue)) == (points, {})


def test_a_turn_has_three_different_terraforming_actions(scene):
    scene.land(scene.blue, 4)
    hold(scene.blue, fuel=9, scraps=9, dust=9)
    scene.blue.hand = ["Back"] * 5
    scene.produce("done", "terraform:chart-the-winds")
    assert (scene.blue.civ.points, len(scene.blue.hand)) == (1, 3)
    assert "terraform:chart-the-winds" not in scene.options
    scene.answer("terraform:heat-the-core", "terraform:seed-clouds")
    assert not scene.offered("terraform")


def test_only_type_three_has_a_uranus_step(scene):
    scene.land(scene.blue, 1)
    scene.blue.civ.step = 8
    hold(scene.blue, fuel=4)
    scene.produce("done")
    assert scene.prompt.text == "Blue's comet?"


@pytest.mark.parametrize("goal", [20, 12])
def test_reaching_the_goal_wins_at_once_even_with_no_hearts(goal):
    scene = Seated(goal=str(goal))
    scene.land(scene.blue, 1, points=goal - 2)
    scene.blue.civ.hearts = 0
    hold(scene.blue, fuel=4)
    scene.produce("done", "lose-ship", "terraform:heat-the-core")
    assert (scene.result.winners, scene.result.scores) == ([BLUE], [goal, 0, 0, 0])


@pytest.mark.parametrize("stage", [Stage.MOVE, Stage.PRODUCE])
def test_any_turn_gives_each_landed_ships_storm_odds_under_why(scene, stage):
    scene.land(scene.red, 4)
    scene.blue.hand = ["Back", "Fwd"]
    why = explain(scene.begin(stage).prompt.why)
    assert why.endswith(". Red on slot 4 rolls Storm 3: hit 67%, miss 33%")
    assert why.count("%") == 2


def test_a_shift_and_the_storm_die_itself_give_the_odds_under_why(scene):
    scene.land(scene.blue, 2)
    shift = scene.begin().prompt.option("play:back:+1")
    assert explain(shift.why).endswith("hit 50%, miss 50%. Adds Tame Lightning: 3 points")
    scene.end_round("E")
    assert explain(scene.prompt.why) == "Storm 1: hit 33%, miss 67%"


def test_a_terraforming_action_needs_both_its_goods_and_its_cards(scene):
    scene.land(scene.blue, 1)
    hold(scene.blue, fuel=4, scraps=3)
    assert scene.begin(Stage.TERRAFORM).offered("terraform") == ["terraform:heat-the-core"]
    assert scene.prompt.option("terraform:heat-the-core").why == "4 fuel: scores 2 points"


def test_a_ship_destroyed_on_uranus_leaves_it_with_its_points(scene):
    scene.land(scene.blue, 3, points=7)
    scene.blue.civ.hearts = 0
    scene.end_turn()
    assert (scene.blue.cell, scene.blue.civ.slot, scene.blue.civ.points) == ((10, 20), 0, 7)


def test_the_podium_ranks_the_others_by_their_points(scene):
    scene.land(scene.blue, 1, points=18)
    scene.green.civ.points, scene.yellow.civ.points = 5, 9
    hold(scene.blue, fuel=4)
    scene.produce("done", "terraform:heat-the-core")
    assert list(scene.result.ranking) == [0, 3, 2, 1]
