"""The market: dice, shops, rows, waste piles and drafts."""

from collections import Counter
from itertools import cycle

import pytest

from rules_core.games.uranus import GAME
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, GREEN, RED, Seated, dice, hold, stock
from tests.rules_core.scene import Scene


@pytest.fixture
def scene():
    scene = Seated()
    hangar = scene.state.market.displays[Deck.AUGMENTS]
    hangar.row = ["Thrusters", "Maneuver", "Absorber", "Fortify"]
    hangar.waste = ["Fuel Pack", "Ray Reflector", "Gravity Shot", "Weapons System"]
    hangar.deck = ["Landing Gear", "Fortify", "Force Field"]
    scene.hangar = hangar
    return scene


def names(player):
    return [held.name for held in player.holdings]


def shop_through(scene):
    """The dice differ, and everyone takes the first option. Returns who took each die."""
    takers, faces = [], cycle("123456")
    while scene.state.at_market:
        if scene.prompt.ask == "take":
            takers.append(scene.prompt.seat)
        scene.answer(next(faces) if scene.prompt.chance else scene.options[0])
    return takers


def test_each_player_places_three_dice_in_turn_and_ends_with_three(scene):
    scene.state.round.opener = RED
    assert shop_through(scene.begin(Stage.MARKET_OPENS)) == [1, 2, 3, 0] * 3
    assert [len(player.dice) for player in scene.state.players] == [3] * 4
    assert scene.prompt.text == "Asteroid count: letter?"


def test_a_new_round_shuts_the_gates_moves_the_opener_and_turns_the_stacks(scene):
    stack = scene.state.market.stacks[Deck.TECHS][0]
    top, second = stack[-1], stack[-2]
    scene.end_round("E")
    assert (scene.blue.gates, scene.state.round.opener, scene.state.seat) == ([], RED, BLUE)
    assert (stack[0], stack[-1]) == (top, second)


def test_a_market_before_every_turn_renews_dice_and_keeps_gates_open():
    scene = Seated(players=2, market="turn")
    scene.blue.exchanged = [Gate.RED]
    scene.gap("G", "G")
    assert len(shop_through(scene)) == 6
    assert (scene.blue.exchanged, scene.blue.gates) == ([], list(Gate))
    assert scene.prompt.text.startswith("Green: play")


def test_extra_dice_have_a_chosen_colour_and_five_is_the_most(scene):
    scene.blue.civ.made_die, scene.blue.extra_dice = True, ["Factory Ramp", "Enlightenment"]
    scene.begin(Stage.MARKET_OPENS).answer(*[1] * 6, "green", "green", 1, 2, 3, 4, 5)
    assert scene.blue.unplaced[2:] == dice("green", 3, 4, 5)
    assert scene.prompt.text == "Red's red die?"
    assert scene.blue.extra_dice == []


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
def test_a_shop_pays_by_the_pips(scene, shop, pips, goods):
    hold(scene.blue)
    scene.blue.civ.step = 5
    scene.shop(shop, pips=pips)
    assert stock(scene.blue) == goods


def test_a_die_needs_an_empty_slot_and_the_rare_shop_needs_type_two(scene):
    scene.state.market.shops[Shop.HANGAR] = dice("blue", 1)
    scene.blue.unplaced, scene.blue.civ.step = dice("red", 1), 4
    shops = [id.split(":")[0] for id in scene.begin(Stage.MARKET).options]
    assert shops == ["fuel-depot", "scrap-yard", "cosmic-dust", "powers", "drafts"]


def test_a_die_with_no_slot_goes_to_a_gold_slot_for_nothing(scene):
    for shop in set(Shop) - {Shop.URANIUM_ORE}:
        scene.state.market.shops[shop] = dice("blue", 3)
    scene.blue.unplaced = dice("red", 3)
    scene.begin(Stage.MARKET)
    assert (scene.state.market.gold, scene.prompt.ask) == (dice("red", 3), "take")
    assert stock(scene.blue) == {"fuel": 2, "scraps": 2, "dust": 2}


def test_any_die_but_the_one_just_placed_may_be_taken_and_opens_its_gate(scene):
    scene.blue.gates = []
    scene.state.market.shops[Shop.FUEL_DEPOT] = dice("blue", 5)
    scene.shop("fuel-depot")
    assert scene.options == ["gold:green-1", "gold:green-2", "fuel-depot:blue-5"]
    scene.answer("fuel-depot:blue-5")
    assert (scene.blue.dice, scene.blue.gates) == (dice("blue", 5), [Gate.BLUE])


def test_three_scraps_reach_three_row_cards_the_blind_card_and_three_of_the_waste(scene):
    scene.shop("hangar", pips=3)
    row, waste = {"thrusters", "maneuver", "absorber"}, {"weapons-system", "gravity-shot"}
    assert {id[4:] for id in scene.offered("buy")} == {*row, "blind", *waste, "ray-reflector"}
    scene.answer("buy:ray-reflector")
    assert scene.blue.civ.stock["scraps"] == 0
    assert scene.hangar.row == ["Thrusters", "Maneuver", "Absorber", "Fortify"]
    assert scene.hangar.waste == ["Fuel Pack", "Gravity Shot", "Weapons System"]


def test_after_a_purchase_newer_cards_slide_down(scene):
    scene.shop("hangar", "buy:maneuver", pips=3)
    assert scene.hangar.row == ["Thrusters", "Absorber", "Fortify", "Force Field"]
    assert scene.prompt.ask == "take"


def test_after_every_turn_the_oldest_card_tops_the_waste(scene):
    scene.end_turn()
    assert scene.hangar.waste[-1] == "Thrusters"
    assert scene.hangar.row == ["Maneuver", "Absorber", "Fortify", "Force Field"]


def test_an_empty_deck_takes_back_the_discards_and_all_but_four_of_the_waste(scene):
    scene.hangar.deck, scene.hangar.discards = [], ["Landing Gear"]
    scene.end_turn()
    assert scene.hangar.waste == ["Ray Reflector", "Gravity Shot", "Weapons System", "Thrusters"]
    assert {*scene.hangar.deck, scene.hangar.row[-1]} == {"Fuel Pack", "Landing Gear"}


def test_an_owned_augment_is_not_offered_and_a_blind_duplicate_is_redrawn(scene):
    scene.fit(scene.blue, "Force Field")
    scene.fit(scene.blue, "Thrusters")
    scene.shop("hangar", pips=3)
    assert "buy:thrusters" not in scene.options
    scene.answer("buy:blind")
    assert (names(scene.blue)[-1], scene.hangar.discards) == ("Fortify", ["Force Field"])


def test_landing_gear_can_be_ordered_from_the_deck_for_five_scraps(scene):
    hold(scene.blue, scraps=5)
    scene.shop("hangar", "buy:landing-gear")
    assert (names(scene.blue), stock(scene.blue)) == (["Landing Gear"], {"fuel": 1})
    assert "Landing Gear" not in scene.hangar.deck


def test_a_buried_forger_can_be_ordered_for_four_dust(scene):
    scene.state.market.stacks[Deck.TECHS] = [["Forger", "Codex"], ["Warship"]]
    hold(scene.blue, dust=4)
    scene.shop("drafts", "buy:forger")
    assert (names(scene.blue), stock(scene.blue)) == (["Forger"], {"fuel": 1})


def test_a_sixth_augment_gives_three_knowledge_and_a_seventh_replaces_one(scene):
    hold(scene.blue, scraps=9)
    for name in ("Fuel Pack", "Force Field", "Ray Reflector", "Gravity Shot", "Landing Gear"):
        scene.fit(scene.blue, name)
    scene.shop("hangar", "buy:thrusters")
    scene.shop("hangar", "buy:maneuver", "fuel-pack", pips=2)
    assert scene.blue.civ.stock["knowledge"] == 3
    assert (len(scene.blue.holdings), scene.hangar.discards) == (6, ["Fuel Pack"])


@pytest.mark.parametrize(
    ("deck", "name", "paid"),
    [
        ("mandates", "Recast", "fuel"),
        ("satellites", "Hauler", "scraps"),
        ("techs", "Codex", "dust"),
    ],
)
def test_a_draft_costs_two_of_its_colours_resource(scene, deck, name, paid):
    scene.state.market.stacks[Deck(deck)][1].append(name)
    scene.shop("drafts", f"buy:{name.lower()}")
    assert scene.blue.civ.stock[paid] == (1 if paid == "fuel" else 0)


@pytest.mark.parametrize(("step", "kept"), [(4, ["Warship"]), (5, ["Excavator", "Warship"])])
def test_a_gate_holds_two_drafts_and_three_from_type_two(scene, step, kept):
    stacks = scene.state.market.stacks[Deck.TECHS] = [["Codex"], ["Warship"]]
    scene.blue.civ.step = step
    scene.fit(scene.blue, "Excavator")
    scene.fit(scene.blue, "Warship")
    scene.shop("drafts")
    assert "buy:warship" not in scene.options
    scene.answer("buy:codex", *["excavator"] * (step < 5))
    assert names(scene.blue) == [*kept, "Codex"]
    assert stacks[0] == ["Excavator"] * (step < 5)


def test_powers_need_a_built_forger_and_two_may_be_bought(scene):
    scene.state.market.displays[Deck.POWERS].waste = ["Far Sight", "Alchemy", "Time Fold"]
    hold(scene.blue, dust=9)
    forger = scene.fit(scene.blue, "Forger", level=0)
    scene.shop("powers")
    assert scene.prompt.ask == "take"
    forger.level = 1
    scene.shop("powers", "buy:time-fold", "bench:3", "buy:alchemy", "trade", pips=2)
    assert scene.prompt.ask == "take"
    assert (scene.blue.holding("Time Fold").place, stock(scene.blue)["dust"]) == (3, 7)
    assert scene.blue.civ.stock["knowledge"] == 1


def test_on_a_full_bench_one_power_is_traded_in_first(scene):
    scene.state.market.displays[Deck.POWERS].waste = ["Time Fold"]
    scene.fit(scene.blue, "Forger")
    for place in range(1, 9):
        scene.bench(scene.blue, "Alchemy", place)
    scene.shop("powers", "buy:time-fold", "bench:5")
    assert (scene.blue.holding("Time Fold").place, len(scene.blue.holdings)) == (5, 9)
    assert scene.blue.civ.stock["knowledge"] == 1


def test_a_moving_first_player_opens_the_market():
    scene = Seated(first_player="moving")
    scene.end_round("E")
    scene.end_round("E")
    round = scene.state.round
    assert (round.first, round.opener, round.active) == (GREEN, GREEN, GREEN)


def test_with_a_market_before_every_turn_a_promised_die_waits_for_its_owners_turn():
    scene = Seated(market="turn")
    scene.red.extra_dice = ["Factory Ramp"]
    scene.begin(Stage.MARKET_OPENS).answer(*[1] * 18)
    assert (scene.prompt.ask, scene.red.extra_dice) == ("place", ["Factory Ramp"])
    scene.state.round.active = 1
    scene.begin(Stage.MARKET_OPENS).answer(*[1] * 9)
    assert (scene.prompt.ask, scene.prompt.seat, scene.red.extra_dice) == ("extra-die", 1, [])


def test_the_game_opens_with_rows_of_four_stacks_of_ten_and_hands_of_five():
    state = Scene(GAME, players=3).state
    assert [len(display.row) for display in state.market.displays.values()] == [4, 4]
    assert [len(stack) for pair in state.market.stacks.values() for stack in pair] == [10] * 6
    assert [len(player.hand) for player in state.players] == [5, 5, 5]
    assert (len(state.loot.deck), state.round.number) == (30, 1)
    for deck, pair in state.market.stacks.items():
        printed = {name: card.copies for name, card in state.pack.deck(deck).items()}
        assert Counter(pair[0] + pair[1]) == printed


def test_a_new_market_clears_every_die_from_the_board(scene):
    scene.state.market.gold = dice("red", 2)
    scene.state.market.shops["hangar"] += dice("blue", 3)
    scene.begin(Stage.MARKET_OPENS).answer(*[1] * 18)
    assert scene.state.market.gold == dice("red", 1, 1) + dice("blue", 1, 1) + dice("green", 1, 1)
    assert not any(scene.state.market.shops.values())
