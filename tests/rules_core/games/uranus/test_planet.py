"""Landing on Uranus, holding on to it, and terraforming it."""

import pytest

from rules_core.engine.requests import explain
from rules_core.games.uranus.referee.table import Stage
from tests.rules_core.games.uranus.seating import BLUE, GREEN, Seated, hold, stock


@pytest.fixture
def table():
    return Seated()


def approach(table, player, cell, gear=2, antitoxin=9):
    player.cell, player.civ.antitoxin = cell, antitoxin
    table.fit(player, "Landing Gear", gear)


def slots(table):
    return [player.civ.slot for player in table.state.players]


@pytest.mark.parametrize(("gear", "antitoxin", "slot"), [(2, 9, 1), (1, 9, 0), (2, 8, 0)])
def test_landing_takes_gear_two_and_full_antitoxin_at_any_type(table, gear, antitoxin, slot):
    approach(table, table.blue, (10, 11), gear, antitoxin)
    table.play("Fwd x2")
    assert (table.blue.civ.slot, table.blue.cell) == (slot, (10, 10) if slot else (10, 11))
    assert table.blue.civ.hearts == 2


def test_a_rivals_card_can_land_a_ship(table):
    approach(table, table.red, (11, 10))
    table.play("Fwd")
    assert slots(table) == [0, 1, 0, 0]


def test_a_landing_bumps_ships_in_a_chain_that_stops_at_a_gap(table):
    approach(table, table.blue, (10, 11))
    for player, slot in ((table.red, 1), (table.green, 2), (table.yellow, 4)):
        table.land(player, slot)
    table.play("Fwd", "give-way", "give-way")
    assert slots(table) == [1, 2, 3, 4]


def test_a_card_keeps_a_bumped_ship_in_its_place(table):
    approach(table, table.blue, (10, 11))
    table.land(table.red, 1)
    table.land(table.green, 2)
    table.play("Fwd", "resist")
    assert (slots(table), table.red.hand) == ([1, 1, 2, 0], [])


def test_on_uranus_a_card_shifts_only_its_own_ship_for_a_fuel_a_slot(table):
    table.land(table.blue, 2)
    table.blue.hand = ["Left x2"]
    assert table.begin().offered("play") == [f"play:left-x2:{n}" for n in ("-1", "+1", "+2")]
    table.answer("play:left-x2:+1")
    assert (table.blue.civ.slot, table.blue.civ.stock["fuel"]) == (3, 1)
    assert table.red.cell == (20, 10)


def test_rivals_cards_and_comets_do_not_reach_a_ship_on_uranus(table):
    table.land(table.red, 1)
    table.play("Back x2")
    table.gap(*"ABCG")
    assert (table.red.cell, table.red.civ.hearts) == ((10, 10), 2)


def test_the_storm_knocks_a_ship_off_slot_four(table):
    green = table.green
    table.land(green, 4, points=12)
    table.end_round("E")
    assert table.prompt.text == "Green's S3 die?"
    table.answer("hit", "red")
    assert (table.prompt.ask, table.prompt.seat) == ("fall", GREEN)
    assert {option.value for option in table.prompt.options} == {(11, 9), (11, 10), (11, 11)}
    table.answer("north")
    assert (green.cell, green.civ.slot, green.civ.hearts) == ((11, 9), 0, 1)
    assert (green.hand, green.civ.points) == (["Back"], 12)


@pytest.mark.parametrize(("slot", "die", "cards"), [(1, 1, 1), (2, 1, 1), (3, 2, 2), (4, 3, 2)])
def test_each_slot_has_its_storm_die_and_its_price_for_staying(table, slot, die, cards):
    table.land(table.blue, slot)
    table.blue.hand = ["Back"] * 3
    table.end_round("E")
    assert table.prompt.text == f"Blue's S{die} die?"
    table.answer("miss", "resist")
    assert (table.blue.civ.slot, len(table.blue.hand), table.blue.civ.hearts) == (
        slot,
        3 - cards,
        2,
    )


def test_the_storms_push_bumps_nobody(table):
    table.land(table.blue, 1)
    table.land(table.red, 2)
    table.end_round("E", "miss", "give-way", "miss", "resist")
    assert slots(table)[:2] == [2, 2]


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
    table, name, lowest, price, rolled, points
):
    hold(table.blue, **price)
    table.land(table.blue, lowest - 1)
    assert f"terraform:{name}" not in table.begin(Stage.TERRAFORM).options
    table.land(table.blue, lowest)
    table.produce("done", f"terraform:{name}", *rolled)
    assert (table.blue.civ.points, stock(table.blue)) == (points, {})


def test_a_turn_has_three_different_terraforming_actions(table):
    table.land(table.blue, 4)
    hold(table.blue, fuel=9, scraps=9, dust=9)
    table.blue.hand = ["Back"] * 5
    table.produce("done", "terraform:chart-the-winds")
    assert (table.blue.civ.points, len(table.blue.hand)) == (1, 3)
    assert "terraform:chart-the-winds" not in table.options
    table.answer("terraform:heat-the-core", "terraform:seed-clouds")
    assert not table.offered("terraform")


def test_only_type_three_has_a_uranus_step(table):
    table.land(table.blue, 1)
    table.blue.civ.step = 8
    hold(table.blue, fuel=4)
    table.produce("done")
    assert table.prompt.text == "Blue's comet?"


@pytest.mark.parametrize("goal", [20, 12])
def test_reaching_the_goal_wins_at_once_even_with_no_hearts(goal):
    table = Seated(goal=str(goal))
    table.land(table.blue, 1, points=goal - 2)
    table.blue.civ.hearts = 0
    hold(table.blue, fuel=4)
    table.produce("done", "lose-ship", "terraform:heat-the-core")
    assert (table.result.winners, table.result.scores) == ([BLUE], [goal, 0, 0, 0])


@pytest.mark.parametrize("stage", [Stage.MOVE, Stage.PRODUCE])
def test_any_turn_gives_each_landed_ships_storm_odds_under_why(table, stage):
    table.land(table.red, 4)
    table.blue.hand = ["Back", "Fwd"]
    why = explain(table.begin(stage).prompt.why)
    assert why.endswith(". Red on slot 4 rolls Storm 3: hit 67%, miss 33%")
    assert why.count("%") == 2


def test_a_shift_and_the_storm_die_itself_give_the_odds_under_why(table):
    table.land(table.blue, 2)
    shift = table.begin().prompt.option("play:back:+1")
    assert explain(shift.why).endswith("slot 3 rolls Storm 2: hit 50%, miss 50%")
    table.end_round("E")
    assert explain(table.prompt.why) == "Storm 1: hit 33%, miss 67%"


def test_a_terraforming_action_needs_both_its_goods_and_its_cards(table):
    table.land(table.blue, 1)
    hold(table.blue, fuel=4, scraps=3)
    assert table.begin(Stage.TERRAFORM).offered("terraform") == ["terraform:heat-the-core"]
    assert table.prompt.option("terraform:heat-the-core").why == "4 fuel: 2 points"


def test_a_ship_destroyed_on_uranus_leaves_it_with_its_points(table):
    table.land(table.blue, 3, points=7)
    table.blue.civ.hearts = 0
    table.end_turn()
    assert (table.blue.cell, table.blue.civ.slot, table.blue.civ.points) == ((10, 20), 0, 7)


def test_the_podium_ranks_the_others_by_their_points(table):
    table.land(table.blue, 1, points=18)
    table.green.civ.points, table.yellow.civ.points = 5, 9
    hold(table.blue, fuel=4)
    table.produce("done", "terraform:heat-the-core")
    assert list(table.result.ranking) == [0, 3, 2, 1]
