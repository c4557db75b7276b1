"""Packs: the house decks, cards that a designer adds, and packs that are refused."""

import re
from functools import partial

import pytest

from rules_core.engine import BadFile, agree
from rules_core.engine.packs import read_pack
from rules_core.games.uranus import GAME
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import Seated, stock

HOUSE = GAME.house_pack_text()


def read(text):
    return agree(GAME, seed=1, pack=text).setup(GAME).pack


def test_the_house_decks_have_their_sizes():
    pack = read(HOUSE)
    sizes = {deck.value: sum(card.copies for card in pack.deck(deck).values()) for deck in Deck}
    drafts = dict.fromkeys(("mandates", "satellites", "techs"), 20)
    assert sizes == {"augments": 40, "powers": 36, "loot": 30, **drafts}
    assert sum(card.copies for card in pack.movement) == 72


def test_a_card_explains_itself_with_the_packs_numbers():
    pack = read(HOUSE.replace('"laser", amount = 1, range = 4', '"laser", amount = 2, range = 7'))
    caption = "For 1 fuel, 2 damage to a rival ship or satellite (range 7)"
    assert pack.cards["Weapons LASER"].caption() == caption


def test_a_designer_adds_a_card_made_of_existing_effects():
    card = """
    [techs."Dust Mill"]
    copies = 2
    effects = [
        { rule = "gain", goods = { ore = 1 }, cost = { dust = 2 } },
        { rule = "gain", goods = { knowledge = 1 }, when = "turn-start" },
        { rule = "refill", amount = 2 },
    ]
    """
    scene = Seated(pack=HOUSE + card)
    assert sum(stack.count("Dust Mill") for stack in scene.state.market.stacks[Deck.TECHS]) == 2
    scene.fit(scene.blue, "Dust Mill")
    scene.begin(Stage.TURN_OPENS).answer("done", "use:dust-mill", "done")
    assert stock(scene.blue) == {"fuel": 2, "scraps": 2, "ore": 1, "knowledge": 1}
    assert len(scene.blue.hand) == 7


def test_a_contract_that_completes_itself_does_not_pay_for_ever():
    card = """
    [mandates.Spiral]
    copies = 1
    contract = { feat = "gain" }
    effects = [{ rule = "gain", goods = { ore = 1 } }]
    """
    scene = Seated(pack=HOUSE + card)
    scene.fit(scene.blue, "Spiral")
    scene.produce("convert:ore")
    assert stock(scene.blue)["ore"] == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('rule = "thrust"', 'rule = "thrusst"', "did you mean 'thrust'"),
        (
            'rule = "thrust"',
            'rule = "scramble"',
            "augments.Thrusters.effects.1. .* only satellites",
        ),
        ('rule = "thrust"', 'rule = "gain"', "goods is missing"),
        ('rule = "thrust"', 'rule = "thrust", level = 3', "upgrades reach only level 2"),
        ('rule = "thrust"', 'rule = "thrust", when = "turn-start"', "when cannot be given"),
        ('rule = "thrust"', 'rule = "thrust", terra = true', "only powers have"),
        ('rule = "thrust"', 'rule = "rob"', "only a contract's reward"),
        ('rule = "negate"', 'rule = "refill"', "loot cannot have"),
        ('rule = "refund"', 'rule = "refill"', "cannot be a reward"),
        ('rule = "land-on-uranus"', 'rule = "cruise"', "needs a card with the rule land-on-uranus"),
        ('action = "Seed Clouds"', 'action = "Seed"', "is not a terraforming action"),
        ("[techs.Codex]", '[techs."!"]', "needs a letter or a digit"),
        ('["ore", "uranium"] }', '["ore", "gold"] }', "each-of cannot hold 'gold'"),
        ('["left", "right"]', '["left", "left"]', "names the same way twice"),
        ("most = 12", "most = 4", "hand.start is more than a hand's most of 4"),
        ('threat = "comet"', 'threat = "toxin"', "which nothing blocks"),
        ('rule = "thrust"', 'rule = "thrust", cost.fuel = 1', "works by itself"),
        ('when = "ore-made"', 'when = "ore-made", cost.fuel = 1', "works by itself"),
        ('rule = "discount"', 'rule = "discount", cost.fuel = 1', "given for a discount"),
        ('rule = "negate"', 'rule = "negate", cost.fuel = 1', "loot and rewards are free"),
        ('rule = "refund"', 'rule = "refund", when = "fitted"', "loot and rewards are free"),
        ('rule = "negate"', 'rule = "draw-loot"', "loot cannot have"),
        ("[augments.Fortify]", "[augments.Fortify]\nbuild.ore = 1", "build cannot be given"),
        ("[powers.Alchemy]", "[powers.Alchemy]\nspecial-order = 1", "order cannot be given"),
        ('"Tame Lightning" = {', '"Codex" = {', "that name is taken"),
        ("[techs.Codex]", "[techs.thrusters]", "that name is taken"),
        ("start = 5", "start = 19", "has 72 cards, but four players are dealt 76"),
        ("[{ uranium = 1 }, {}, {}, {}, {}, { ore = 1 }]", "[{}, {}, {}, {}, {}, {}]", "one slot"),
    ],
)
def test_an_impossible_pack_is_refused(old, new, message):
    assert old in HOUSE
    with pytest.raises(BadFile, match=message):
        read(HOUSE.replace(old, new))


def test_a_movement_deck_that_never_reaches_uranus_is_refused():
    deck = 'movement = [{ ways = ["back"], copies = 20 }, { ways = ["green"], copies = 20 }]'
    with pytest.raises(BadFile, match="no card that takes Red towards Uranus"):
        read(re.sub(r"(?ms)^movement = .*?^]", deck, HOUSE))


def edited(*changes):
    text = HOUSE
    for pattern, new in changes:
        text, count = re.subn(pattern, new, text)
        assert count, pattern
    return text


NO_LOOT = (r"(?m)(?<= = \{ copies = )\d", "0")
NO_POWER_TRADE = (r"power = 1", "power = 0")
NO_CODEX = (r"(?<=Codex]\ncopies = )2", "0")
NO_ARMAGEDDON = (r"(?<=Armageddon]\ncopies = )1", "0")
ONLY_BONUSES = (NO_LOOT, NO_POWER_TRADE, NO_CODEX, NO_ARMAGEDDON)
NO_FUSION = (
    (r'"uranium", "fusion"]  #', '"uranium", "ore"]  #'),
    (r"fusion = \{ uranium = 1, ore = 1 }", "fusion = { fusion = 1 }"),
)
NO_FUEL = (
    (r" fuel = \d", " fuel = 0"),
    ("exchange = 2", "exchange = 0"),
    (r"(?<=Refueler]\ncopies = )2", "0"),
    NO_ARMAGEDDON,
)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        # Three bases give 6, three layers 3, a full ship 3, the two other bonuses 2, and gifts 2.
        (
            [*ONLY_BONUSES, ("civ = { knowledge = 1", "civ = { knowledge = 2")],
            "advances.civ puts Type 3 at 18 knowledge, but a player can get only 16",
        ),
        # Antitoxin starts at 1, and an Absorber adds 3.
        ([*NO_FUSION, NO_LOOT], "conversions.antitoxin puts immunity at 5 fusion, .* only 0"),
        (
            [*NO_FUSION, (r"\[\{ scraps = 4 }]", "[{ fusion = 1 }]")],
            "land-on-uranus only at a price that nobody can pay",
        ),
        (
            [*NO_FUSION, (r"cost = \{ [^}]* }(?=.*points =)|cards = 2(?=, p)", "cost.fusion = 1")],
            "terraforming has no action that can be paid for",
        ),
        (
            [
                ('"land-on-uranus"', '"cruise"'),
                ('rule = "tax", amount = 1', 'rule = "land-on-uranus"'),
            ],
            "needs a card with the rule land-on-uranus",
        ),
        ([(r'(?<=Gear"]\ncopies = )4', "0")], "needs a card with the rule land-on-uranus"),
        (NO_FUEL, "needs a lasting source of fuel"),
    ],
)
def test_a_pack_that_nobody_could_win_is_refused(changes, message):
    with pytest.raises(BadFile, match=message):
        read(edited(*changes))


@pytest.mark.parametrize("source", ONLY_BONUSES)
def test_any_one_lasting_source_of_knowledge_pays_for_dear_civ_steps(source):
    others = [change for change in ONLY_BONUSES if change != source]
    pack = read(edited(*others, ("civ = { knowledge = 1", "civ = { knowledge = 20")))
    assert pack.advances.civ == {"knowledge": 20}


def test_the_bonuses_alone_can_pay_for_type_three():
    assert read(edited(*ONLY_BONUSES)).knowledge.power == 0


def test_a_pack_may_deal_its_whole_deck_and_fill_a_hand():
    pack = read(edited(("start = 5", "start = 18"), ("most = 12", "most = 18")))
    assert pack.hand.start == pack.hand.most == 18


def test_only_the_upgrades_up_to_landing_count_towards_its_price():
    dear_third_level = (r"\[\{ scraps = 4 }]", "[{ scraps = 4 }, { fusion = 1 }]")
    assert read(edited(*NO_FUSION, dear_third_level)).augments["Landing Gear"].top_level == 3


@pytest.mark.parametrize(
    "source",
    [
        ("exchange = 0", "exchange = 1"),
        (r"(?<=Refueler]\ncopies = )0", "1"),
        (r"fuel-depot = \[\n    \{ fuel = 0", "fuel-depot = [{ fuel = 1"),
        (r"section-1 = \[\n    \{ gain = \{ fuel = 0", "section-1 = [{ gain = { fuel = 1"),
        (r"goods = \{ fuel = 0", "goods = { fuel = 1"),
        (r'rare-resources = \["ore"', 'rare-resources = ["fuel"'),
    ],
)
def test_any_one_lasting_source_of_fuel_will_do(source):
    assert read(edited(*NO_FUEL, source)).starting_stock["fuel"] == 0


def test_just_enough_knowledge_for_type_three_is_enough():
    dear = ("civ = { knowledge = 1", "civ = { knowledge = 2")
    assert (
        read(edited(*ONLY_BONUSES, dear, ("full-ship = 3", "full-ship = 5"))).knowledge.power == 0
    )


def test_an_action_and_a_contracts_subjects_may_be_in_any_letter_case():
    house = GAME.house_pack_text()
    shouted, changes = re.subn(
        r'(action = |each-of = )(".*?"|\[.*?])', lambda m: m[1] + m[2].upper(), house
    )
    read = partial(read_pack, shape=GAME.pack, game_id=GAME.id, source="ours")
    assert changes > 2 and read(shouted) == read(house)
