"""The market: dice, shops, rows, waste piles and drafts."""

from collections import Counter
from itertools import cycle

import pytest

from rules_core.games.uranus import GAME
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.table import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, GREEN, RED, Seated, dice, hold, stock
from tests.rules_core.scene import Scene


@pytest.fixture
def table():
    table = Seated()
    hangar = table.state.market.displays[Deck.AUGMENTS]
    hangar.row = ["Thrusters", "Maneuver", "Absorber", "Fortify"]
    hangar.waste = ["Fuel Pack", "Ray Reflector", "Gravity Shot", "Weapons System"]
    hangar.deck = ["Landing Gear", "Fortify", "Force Field"]
    table.hangar = hangar
    return table


def names(player):
    return [held.name for held in player.holdings]


def shop_through(table):
    """The dice differ, and everyone takes the first option. Returns who took each die."""
    takers, faces = [], cycle("123456")
    while table.state.at_market:
        if table.prompt.ask == "take":
            takers.append(table.prompt.seat)
        table.answer(next(faces) if table.prompt.chance else table.options[0])
    return takers


def test_each_player_places_three_dice_in_turn_and_ends_with_three(table):
    table.state.round.opener = RED
    assert shop_through(table.begin(Stage.MARKET_OPENS)) == [1, 2, 3, 0] * 3
    assert [len(player.dice) for player in table.state.players] == [3] * 4
    assert table.prompt.text == "Asteroid count: letter?"


def test_a_new_round_shuts_the_gates_moves_the_opener_and_turns_the_stacks(table):
    stack = table.state.market.stacks[Deck.TECHS][0]
    top, second = stack[-1], stack[-2]
    table.end_round("E")
    assert (table.blue.gates, table.state.round.opener, table.state.seat) == ([], RED, BLUE)
    assert (stack[0], stack[-1]) == (top, second)


def test_a_market_before_every_turn_renews_dice_and_keeps_gates_open():
    table = Seated(players=2, market="turn")
    table.blue.exchanged = [Gate.RED]
    table.gap("G", "G")
    assert len(shop_through(table)) == 6
    assert (table.blue.exchanged, table.blue.gates) == ([], list(Gate))
    assert table.prompt.text.startswith("Green: play")


def test_extra_dice_have_a_chosen_colour_and_five_is_the_most(table):
    table.blue.civ.made_die, table.blue.extra_dice = True, ["Factory Ramp", "Enlightenment"]
    table.begin(Stage.MARKET_OPENS).answer(*[1] * 6, "green", "green", 1, 2, 3, 4, 5)
    assert table.blue.unplaced[2:] == dice("green", 3, 4, 5)
    assert table.prompt.text == "Red's red die?"
    assert table.blue.extra_dice == []


@pytest.mark.parametrize(
    ("shop", "pips", "goods"),
    [
        ("fuel-depot", 2, {"fuel": 2, "scraps": 1}),
        ("fuel-depot", 3, {"fuel": 3}),
        ("fuel-depot", 5, {"fuel": 4}),
        ("scrap-yard", 1, {"scraps": 2, "fuel": 1}),
        ("scrap-yard", 4, {"scraps": 3}),
        ("scrap-yard", 6, {"scraps": 4}),
        ("cosmic-dust", 3, {"dust": 2}),
        ("cosmic-dust", 4, {"dust": 3}),
        ("cosmic-dust", 6, {"dust": 1, "ore": 1}),
        ("uranium-ore", 1, {"uranium": 1}),
        ("uranium-ore", 6, {"ore": 1}),
        ("powers", 2, {"fuel": 1}),
        ("hangar", 3, {"scraps": 1}),
        ("drafts", 5, {"dust": 1}),
    ],
)
def test_a_shop_pays_by_the_pips(table, shop, pips, goods):
    hold(table.blue)
    table.blue.civ.step = 5
    table.shop(shop, pips=pips)
    assert stock(table.blue) == goods


def test_a_die_needs_an_empty_slot_and_the_rare_shop_needs_type_two(table):
    table.state.market.shops[Shop.HANGAR] = dice("blue", 1)
    table.blue.unplaced, table.blue.civ.step = dice("red", 1), 4
    shops = [id.split(":")[0] for id in table.begin(Stage.MARKET).options]
    assert shops == ["fuel-depot", "scrap-yard", "cosmic-dust", "powers", "drafts"]


def test_a_die_with_no_slot_goes_to_a_gold_slot_for_nothing(table):
    for shop in set(Shop) - {Shop.URANIUM_ORE}:
        table.state.market.shops[shop] = dice("blue", 3)
    table.blue.unplaced = dice("red", 3)
    table.begin(Stage.MARKET)
    assert (table.state.market.gold, table.prompt.ask) == (dice("red", 3), "take")
    assert stock(table.blue) == {"fuel": 2, "scraps": 2, "dust": 2}


def test_any_die_but_the_one_just_placed_may_be_taken_and_opens_its_gate(table):
    table.blue.gates = []
    table.state.market.shops[Shop.FUEL_DEPOT] = dice("blue", 5)
    table.shop("fuel-depot")
    assert table.options == ["gold:green-1", "gold:green-2", "fuel-depot:blue-5"]
    table.answer("fuel-depot:blue-5")
    assert (table.blue.dice, table.blue.gates) == (dice("blue", 5), [Gate.BLUE])


def test_three_scraps_reach_three_row_cards_the_blind_card_and_three_of_the_waste(table):
    table.shop("hangar", pips=3)
    row, waste = {"thrusters", "maneuver", "absorber"}, {"weapons-system", "gravity-shot"}
    assert {id[4:] for id in table.offered("buy")} == {*row, "blind", *waste, "ray-reflector"}
    table.answer("buy:ray-reflector")
    assert table.blue.civ.stock["scraps"] == 0
    assert table.hangar.row == ["Thrusters", "Maneuver", "Absorber", "Fortify"]
    assert table.hangar.waste == ["Fuel Pack", "Gravity Shot", "Weapons System"]


def test_after_a_purchase_newer_cards_slide_down(table):
    table.shop("hangar", "buy:maneuver", pips=3)
    assert table.hangar.row == ["Thrusters", "Absorber", "Fortify", "Force Field"]
    assert table.prompt.ask == "take"


def test_after_every_turn_the_oldest_card_tops_the_waste(table):
    table.end_turn()
    assert table.hangar.waste[-1] == "Thrusters"
    assert table.hangar.row == ["Maneuver", "Absorber", "Fortify", "Force Field"]


def test_an_empty_deck_takes_back_the_discards_and_all_but_four_of_the_waste(table):
    table.hangar.deck, table.hangar.discards = [], ["Landing Gear"]
    table.end_turn()
    assert table.hangar.waste == ["Ray Reflector", "Gravity Shot", "Weapons System", "Thrusters"]
    assert {*table.hangar.deck, table.hangar.row[-1]} == {"Fuel Pack", "Landing Gear"}


def test_an_owned_augment_is_not_offered_and_a_blind_duplicate_is_redrawn(table):
    table.fit(table.blue, "Force Field")
    table.fit(table.blue, "Thrusters")
    table.shop("hangar", pips=3)
    assert "buy:thrusters" not in table.options
    table.answer("buy:blind")
    assert (names(table.blue)[-1], table.hangar.discards) == ("Fortify", ["Force Field"])


def test_landing_gear_can_be_ordered_from_the_deck_for_five_scraps(table):
    hold(table.blue, scraps=5)
    table.shop("hangar", "buy:landing-gear")
    assert (names(table.blue), stock(table.blue)) == (["Landing Gear"], {"fuel": 1})
    assert "Landing Gear" not in table.hangar.deck


def test_a_buried_forger_can_be_ordered_for_four_dust(table):
    table.state.market.stacks[Deck.TECHS] = [["Forger", "Codex"], ["Warship"]]
    hold(table.blue, dust=4)
    table.shop("drafts", "buy:forger")
    assert (names(table.blue), stock(table.blue)) == (["Forger"], {"fuel": 1})


def test_a_sixth_augment_gives_three_knowledge_and_a_seventh_replaces_one(table):
    hold(table.blue, scraps=9)
    for name in ("Fuel Pack", "Force Field", "Ray Reflector", "Gravity Shot", "Landing Gear"):
        table.fit(table.blue, name)
    table.shop("hangar", "buy:thrusters")
    table.shop("hangar", "buy:maneuver", "fuel-pack", pips=2)
    assert table.blue.civ.stock["knowledge"] == 3
    assert (len(table.blue.holdings), table.hangar.discards) == (6, ["Fuel Pack"])


@pytest.mark.parametrize(
    ("deck", "name", "paid"),
    [
        ("mandates", "Recast", "fuel"),
        ("satellites", "Hauler", "scraps"),
        ("techs", "Codex", "dust"),
    ],
)
def test_a_draft_costs_two_of_its_colours_resource(table, deck, name, paid):
    table.state.market.stacks[Deck(deck)][1].append(name)
    table.shop("drafts", f"buy:{name.lower()}")
    assert table.blue.civ.stock[paid] == (1 if paid == "fuel" else 0)


@pytest.mark.parametrize(("step", "kept"), [(4, ["Warship"]), (5, ["Excavator", "Warship"])])
def test_a_gate_holds_two_drafts_and_three_from_type_two(table, step, kept):
    stacks = table.state.market.stacks[Deck.TECHS] = [["Codex"], ["Warship"]]
    table.blue.civ.step = step
    table.fit(table.blue, "Excavator")
    table.fit(table.blue, "Warship")
    table.shop("drafts")
    assert "buy:warship" not in table.options
    table.answer("buy:codex", *["excavator"] * (step < 5))
    assert names(table.blue) == [*kept, "Codex"]
    assert stacks[0] == ["Excavator"] * (step < 5)


def test_powers_need_a_built_forger_and_two_may_be_bought(table):
    table.state.market.displays[Deck.POWERS].waste = ["Far Sight", "Alchemy", "Time Fold"]
    hold(table.blue, dust=9)
    forger = table.fit(table.blue, "Forger", level=0)
    table.shop("powers")
    assert table.prompt.ask == "take"
    forger.level = 1
    table.shop("powers", "buy:time-fold", "bench:3", "buy:alchemy", "trade", pips=2)
    assert table.prompt.ask == "take"
    assert (table.blue.holding("Time Fold").place, stock(table.blue)["dust"]) == (3, 7)
    assert table.blue.civ.stock["knowledge"] == 1


def test_on_a_full_bench_one_power_is_traded_in_first(table):
    table.state.market.displays[Deck.POWERS].waste = ["Time Fold"]
    table.fit(table.blue, "Forger")
    for place in range(1, 9):
        table.bench(table.blue, "Alchemy", place)
    table.shop("powers", "buy:time-fold", "bench:5")
    assert (table.blue.holding("Time Fold").place, len(table.blue.holdings)) == (5, 9)
    assert table.blue.civ.stock["knowledge"] == 1


def test_a_moving_first_player_opens_the_market():
    table = Seated(first_player="moving")
    table.end_round("E")
    table.end_round("E")
    round = table.state.round
    assert (round.first, round.opener, round.active) == (GREEN, GREEN, GREEN)


def test_with_a_market_before_every_turn_a_promised_die_waits_for_its_owners_turn():
    table = Seated(market="turn")
    table.red.extra_dice = ["Factory Ramp"]
    table.begin(Stage.MARKET_OPENS).answer(*[1] * 18)
    assert (table.prompt.ask, table.red.extra_dice) == ("place", ["Factory Ramp"])
    table.state.round.active = 1
    table.begin(Stage.MARKET_OPENS).answer(*[1] * 9)
    assert (table.prompt.ask, table.prompt.seat, table.red.extra_dice) == ("extra-die", 1, [])


def test_the_game_opens_with_rows_of_four_stacks_of_ten_and_hands_of_five():
    state = Scene(GAME, players=3).state
    assert [len(display.row) for display in state.market.displays.values()] == [4, 4]
    assert [len(stack) for pair in state.market.stacks.values() for stack in pair] == [10] * 6
    assert [len(player.hand) for player in state.players] == [5, 5, 5]
    assert (len(state.loot.deck), state.round.number) == (30, 1)
    for deck, pair in state.market.stacks.items():
        printed = {name: card.copies for name, card in state.pack.deck(deck).items()}
        assert Counter(pair[0] + pair[1]) == printed


def test_a_new_market_clears_every_die_from_the_board(table):
    table.state.market.gold = dice("red", 2)
    table.state.market.shops["hangar"] += dice("blue", 3)
    table.begin(Stage.MARKET_OPENS).answer(*[1] * 18)
    assert table.state.market.gold == dice("red", 1, 1) + dice("blue", 1, 1) + dice("green", 1, 1)
    assert not any(table.state.market.shops.values())
