"""The options of the preset `evening`."""

from itertools import pairwise

import pytest

from rules_core.engine import DiceSource, Mode
from rules_core.engine.draws import Draws
from rules_core.games.uranus import GAME
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee import shortcuts
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, dice, hold, stock
from tests.rules_core.scene import Scene


@pytest.mark.parametrize("mode", list(Mode))
def test_the_head_start_is_the_packs(mode):
    pack = GAME.house_pack_text().replace("antitoxin = 5", "antitoxin = 7")
    state = Scene(GAME, mode=mode, pack=pack, options={"start": "ahead"}).state
    civs = state.civs if mode is Mode.ASSIST else [player.civ for player in state.players]
    assert [(civ.step, civ.antitoxin, civ.stock["dust"]) for civ in civs] == [(4, 7, 4)] * 2


def test_a_layer_that_is_clear_from_the_start_gives_no_knowledge():
    table = Seated(start="ahead")
    table.begin().answer("done")
    assert stock(table.blue)["knowledge"] == 1


def test_the_round_is_played_out():
    table = Seated(2, ending="round")
    table.land(table.blue, 1, points=19)
    hold(table.blue, fuel=4)
    table.begin(Stage.TERRAFORM).answer("terraform:heat-the-core")
    assert "last-round" in table.kinds
    table.answer("done", "G", "G")
    assert table.result is None and table.prompt.seat == RED


@pytest.mark.parametrize(
    ("points", "fuel", "winner"), [(22, 9, 1), (20, 0, BLUE), (21, 3, BLUE), (21, 2, 1)]
)
def test_most_points_win_then_most_resources_then_the_later_turn(points, fuel, winner):
    table = Seated(2, ending="round")
    blue, last = table.state.players
    blue.civ.points, last.civ.points, table.state.round.active = 21, points, 1
    hold(blue, fuel=fuel)
    hold(last, dust=2)
    table.end_turn()
    assert table.result.winners == [winner] and table.kinds[-1] == "win"


def test_assist_mode_plays_the_round_out_too():
    table = Scene(GAME, mode=Mode.ASSIST, dice=DiceSource.BOX, options={"ending": "round"})
    first = table.state.round.first
    table.answer("done", *[f"points+4:{first}"] * 5, "end-turn", *[f"points+4:{1 - first}"] * 6)
    assert table.prompt.text.endswith("last round")
    table.answer("end-turn", "win")
    assert (table.result.winners, sorted(table.result.scores)) == ([1 - first], [20, 24])


@pytest.mark.parametrize(("opener", "steps"), [("rotates", {1}), ("by-lot", {0, 1, 2})])
def test_the_lot_may_give_the_market_to_anyone_and_leaves_the_turn_order_alone(opener, steps):
    options = {"opener": opener}
    table = Scene(GAME, mode=Mode.ASSIST, dice=DiceSource.BOX, players=3, options=options)
    rounds, first = [], table.state.round.first
    for _ in range(16):
        rounds.append(table.state.round.opener)
        table.answer("done", *["end-turn"] * 3, "next-round")
    assert {(after - before) % 3 for before, after in pairwise(rounds)} == steps
    assert table.state.round.first == first


def at_market(**goods):
    table = Seated(pace="quick")
    hold(table.blue, **goods)
    table.blue.unplaced, table.state.market.gold = dice("red", 1, 3, 6), dice("green", 1, 2)
    table.state.market.shopper = BLUE
    return table


def test_one_answer_places_the_lowest_die_that_pays_and_buys_the_card():
    table = at_market(scraps=1)
    table.state.market.displays[Deck.AUGMENTS].row[0] = "Absorber"
    table.begin(Stage.MARKET).answer("hangar:red-3:buy:absorber")
    assert [held.name for held in table.blue.holdings] == ["Absorber"]
    assert (table.prompt.ask, stock(table.blue)) == ("take", {})


def test_one_answer_buys_two_powers_and_trades_them_in():
    table = at_market(dust=1)
    table.fit(table.blue, "Forger")
    waste = table.state.market.displays[Deck.POWERS].waste = ["Alchemy", "Time Fold", "Far Sight"]
    table.begin(Stage.MARKET).answer("powers:red-6:trade:2")
    assert (table.prompt.ask, stock(table.blue), waste) == ("take", {"knowledge": 2}, ["Alchemy"])


def test_a_seat_that_may_hold_a_discount_still_shops_in_secret():
    table = at_market(scraps=9)
    table.blue.loot = ["Wreckage"]
    assert not [id for id in table.begin(Stage.MARKET).options if ":buy:" in id]


def test_one_answer_exchanges_the_spare_card_uses_every_die_and_repairs():
    table = Seated(pace="quick")
    hold(table.blue)
    table.blue.civ.hearts, table.blue.civ.antitoxin = 1, 3
    table.blue.milestones = ["layer 1 clear"]
    table.blue.hand, table.blue.dice = ["Fwd", "Left"], dice("blue", 5) + dice("green", 5)
    table.produce("produce-all:1")
    # Each section has one slot for a 5: 2 scraps and 1 fuel, and 2 dust.
    assert stock(table.blue) == {"fuel": 1, "scraps": 2 + 2 - 1, "dust": 2}
    assert (table.blue.hand, table.blue.civ.hearts, table.blue.unused_dice) == (["Fwd"], 2, [])


def test_one_answer_converts_all_the_way_to_antitoxin_and_keeps_the_last_knowledge():
    table = Seated(pace="quick")
    hold(table.blue, fuel=2, scraps=2, dust=4, knowledge=2)
    table.blue.civ.step, table.blue.civ.black = 2, 6
    table.produce()
    assert table.offered("convert-all") == ["convert-all:4"]
    table.answer("convert-all:4")
    assert (table.blue.civ.antitoxin, stock(table.blue)) == (2, {"dust": 2, "knowledge": 1})


def test_one_answer_climbs_several_steps_with_the_knowledge_that_they_give():
    table = Seated(pace="quick")
    hold(table.blue, knowledge=2)
    table.blue.civ.step = 3
    table.produce()
    assert table.offered("advance:civ") == ["advance:civ:3", "advance:civ:4", "advance:civ"]
    table.answer("advance:civ:4")
    assert (table.blue.civ.step, stock(table.blue)) == (7, {"dust": 2, "ore": 2, "uranium": 1})


def test_one_answer_redraws_all_but_the_cards_that_lead_to_uranus():
    table = Seated(pace="quick")
    table.blue.hand = ["Back", "Green", "Left", "Fwd/Back"]
    table.produce("redraw")
    assert table.state.movement.discards == ["Back", "Left"] and len(table.blue.hand) == 5


def test_every_step_of_a_plan_is_one_that_the_rules_offer():
    draws = Draws(1)
    for _ in range(25):
        table = Seated(2, pace="quick")
        table.fit(table.blue, "Codex")
        hold(table.blue, **{kind: draws.below(kind, 3) for kind in ("fuel", "scraps", "dust")})
        table.blue.civ.hearts, table.blue.hand = draws.below("hearts", 3), ["Back", "Red"]
        for colour in ("red", "blue", "red", "green"):
            table.blue.dice += dice(colour, 1 + draws.below("pips", 6))
        table.produce()
        plans = [o.value for o in table.prompt.options if o.value.rule is shortcuts.produce_all]
        (batch,), before = draws.pick("plan", plans).details, dict(table.blue.civ.stock)
        for step in batch.steps:
            # Dice of one number are one option, whatever their colours.
            offered = {(o.value.rule, o.value.details[1:]): o.id for o in table.prompt.options}
            table.answer(offered[step.rule, step.details[1:]])
        assert tuple(n - before[kind] for kind, n in table.blue.civ.stock.items()) == batch.change


@pytest.mark.parametrize(
    ("responses", "card", "rocks", "is_asked"),
    [
        ("all", "Fwd", [], True),
        ("threats", "Fwd", [], False),
        ("threats", "Fwd", [(18, 10)], True),
        ("threats", "Back", [], True),
    ],
)
def test_only_a_card_that_sets_a_ship_back_asks_for_a_response(responses, card, rocks, is_asked):
    table = Seated(responses=responses)
    table.red.cell, table.red.loot, table.state.asteroids = (19, 10), ["Stasis Shard"], rocks
    table.play(card)
    assert (table.prompt.ask == "respond") == is_asked
