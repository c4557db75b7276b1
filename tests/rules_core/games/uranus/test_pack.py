"""Packs: the house decks, cards that a designer adds, and packs that are refused."""

import re
from pathlib import Path

import pytest

from rules_core.engine import BadFile, agree
from rules_core.games.uranus import GAME
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.table import Stage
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
    assert pack.captions["Weapons LASER"] == caption


def test_the_manual_lists_every_rule_and_every_house_card():
    manual = (Path(__file__).parents[4] / "docs/games/uranus-cards.md").read_text("utf-8")
    assert [rule for rule in Rule if f"| `{rule}` |" not in manual] == []
    assert [name for name in read(HOUSE).cards if name not in manual] == []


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
    table = Seated(pack=HOUSE + card)
    assert sum(stack.count("Dust Mill") for stack in table.state.market.stacks[Deck.TECHS]) == 2
    table.fit(table.blue, "Dust Mill")
    table.begin(Stage.TURN_OPENS).answer("done", "use:dust-mill", "done")
    assert stock(table.blue) == {"fuel": 2, "scraps": 2, "ore": 1, "knowledge": 1}
    assert len(table.blue.hand) == 7


def test_a_contract_that_completes_itself_does_not_pay_for_ever():
    card = """
    [mandates.Spiral]
    copies = 1
    contract = { feat = "gain" }
    effects = [{ rule = "gain", goods = { ore = 1 } }]
    """
    table = Seated(pack=HOUSE + card)
    table.fit(table.blue, "Spiral")
    table.produce("convert:ore")
    assert stock(table.blue)["ore"] == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('rule = "thrust"', 'rule = "thrusst"', "did you mean 'thrust'"),
        (
            'rule = "thrust"',
            'rule = "scramble"',
            "augments.Thrusters.effects.0. .* only satellites",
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
