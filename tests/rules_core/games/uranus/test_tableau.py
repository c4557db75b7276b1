"""Gates, production, conversions, knowledge and the end of a turn."""

import pytest

from rules_core.engine import Tone
from tests.rules_core.games.uranus.seating import Seated, dice, hold, stock


@pytest.fixture
def table():
    return Seated()


def test_an_exchange_works_once_for_each_die_of_its_colour_even_after_production(table):
    hold(table.blue)
    table.blue.dice, table.blue.hand = dice("red", 3, 4), ["Back"] * 4
    table.produce("produce:3:2", "exchange:fuel:back", "exchange:fuel:back")
    assert (stock(table.blue), len(table.blue.hand)) == ({"fuel": 4, "dust": 2}, 2)
    assert not table.offered("exchange")


def test_the_blue_gate_exchanges_a_card_for_scraps_in_phase_one(table):
    table.blue.dice, table.blue.hand = dice("blue", 1), ["Back"] * 2
    table.begin().answer("exchange:scraps:back")
    assert table.blue.civ.stock["scraps"] == 4


@pytest.mark.parametrize(
    ("pips", "section", "left"),
    [
        (3, 1, {"fuel": 2, "scraps": 1, "dust": 3}),
        (4, 1, {"fuel": 1, "scraps": 2, "dust": 3}),
        (3, 2, {"dust": 5}),
        (2, 3, {"dust": 2, "knowledge": 1}),
        (4, 3, {"dust": 1, "knowledge": 1}),
        (5, 3, {"knowledge": 1}),
    ],
)
def test_a_production_slot_pays_at_once(table, pips, section, left):
    hold(table.blue, dust=3)
    table.fit(table.blue, "Codex")
    table.blue.dice = dice("green", pips)
    table.produce(f"produce:{pips}:{section}")
    assert stock(table.blue) == left


def test_a_slot_takes_one_die_and_section_three_needs_a_built_codex(table):
    table.fit(table.blue, "Codex", level=0)
    table.blue.dice = dice("green", 3, 3, 5)
    table.produce("produce:3:1", "produce:5:4")
    assert table.offered("produce") == ["produce:3:2"]


@pytest.mark.parametrize(("pips", "left"), [(1, {"fuel": 1}), (2, {"scraps": 1})])
def test_a_low_die_in_section_two_draws_a_card_and_makes_ore_cheaper(table, pips, left):
    hold(table.blue, fuel=2, scraps=2)
    table.blue.dice = dice("green", pips)
    table.produce(f"produce:{pips}:2", "convert:ore")
    assert (stock(table.blue), len(table.blue.hand)) == ({**left, "ore": 1}, 2)


def test_from_scraps_to_antitoxin_in_four_conversions(table):
    blue = table.blue
    hold(blue, fuel=2, scraps=2, dust=2, knowledge=2)
    blue.civ.step, blue.civ.antitoxin, blue.dice = 2, 2, dice("green", 3)
    table.produce(
        "produce:3:4", *(f"convert:{x}" for x in ("ore", "uranium", "fusion", "antitoxin"))
    )
    assert (blue.civ.antitoxin, stock(blue)) == (3, {"knowledge": 2})
    hold(blue, fuel=2, scraps=2)
    table.produce()
    assert not table.offered("convert")


@pytest.mark.parametrize(
    ("step", "gates", "knowledge", "antitoxin", "lines"),
    [
        (2, ["green"], 1, 8, ["fusion", "antitoxin"]),
        (2, ["green"], 1, 9, ["fusion"]),
        (1, ["green"], 1, 1, []),
        (2, ["red", "blue"], 1, 1, []),
        (2, ["green"], 0, 1, []),
    ],
)
def test_fusion_and_antitoxin_need_type_one_the_green_gate_and_knowledge(
    table, step, gates, knowledge, antitoxin, lines
):
    hold(table.blue, ore=1, uranium=1, fusion=1, knowledge=knowledge)
    table.blue.civ.step, table.blue.civ.antitoxin, table.blue.gates = step, antitoxin, gates
    table.produce()
    assert table.offered("convert") == [f"convert:{line}" for line in lines]


def test_a_production_die_can_be_made_once_a_game(table):
    hold(table.blue, fusion=2, dust=4)
    table.blue.civ.black = 2
    table.produce("convert:die")
    assert (table.blue.civ.made_die, stock(table.blue)) == (True, {"fusion": 1, "dust": 2})
    assert "convert:die" not in table.options


def test_the_black_die_works_at_once_and_stops_at_six(table):
    hold(table.blue, fuel=4, scraps=4, knowledge=1, uranium=2)
    table.blue.civ.purple = 5
    table.produce("convert:ore", "advance:black", "convert:ore", "advance:purple")
    assert stock(table.blue) == {"ore": 2, "uranium": 1}
    assert "advance:purple" not in table.options


def test_two_steps_from_step_three_reach_type_two_with_their_gifts(table):
    hold(table.blue, knowledge=2)
    table.blue.civ.step = 3
    table.produce("advance:civ", "advance:civ")
    assert (table.blue.civ.step, table.blue.civ.type) == (5, 2)
    assert stock(table.blue) == {"knowledge": 1, "ore": 1, "uranium": 1, "dust": 2}


def test_nine_steps_reach_type_three(table):
    hold(table.blue, knowledge=8)
    table.produce(*["advance:civ"] * 9)
    gifts = {"fuel": 5, "scraps": 5, "dust": 7, "ore": 3, "uranium": 3}
    assert (table.blue.civ.type, stock(table.blue)) == (3, {**gifts, "knowledge": 1})
    assert "advance:civ" not in table.options


def test_a_power_is_traded_for_knowledge_in_either_phase(table):
    table.bench(table.blue, "Alchemy", 2)
    table.bench(table.blue, "Far Sight", 4)
    table.begin().answer("trade:2", "done", "trade:4")
    assert (table.blue.civ.stock["knowledge"], table.blue.holdings) == (2, [])


@pytest.mark.parametrize(("purple", "cards"), [(1, 5), (3, 7)])
def test_the_hand_refills_to_four_plus_purple_after_any_discards(table, purple, cards):
    table.blue.civ.purple = purple
    table.state.movement.deck[-7:] = ["Wild"] * 7
    table.produce("discard:back", "done")
    assert table.blue.hand == ["Wild"] * cards


def test_a_hand_never_exceeds_twelve(table):
    table.blue.hand, table.blue.dice = ["Back"] * 12, dice("red", 1)
    table.produce("produce:1:2")
    assert len(table.blue.hand) == 12


def test_an_empty_deck_reshuffles_its_discards_and_then_the_draw_is_skipped(table):
    table.state.movement.deck, table.state.movement.discards = ["Red"], ["Wild"]
    table.end_turn()
    assert table.blue.hand == ["Back", "Red", "Wild"]


@pytest.mark.parametrize("track", ["black", "purple"])
def test_a_pip_brings_no_gift(table, track):
    table.blue.civ.step = 2
    hold(table.blue, knowledge=1, uranium=1)
    table.produce(f"advance:{track}")
    assert (getattr(table.blue.civ, track), sum(stock(table.blue).values())) == (2, 1)


def test_a_bots_chores_are_quiet_but_its_new_type_is_told():
    table = Seated(bots=[0])
    hold(table.blue, knowledge=3)
    tones = []
    for track in ("civ", "civ", "black"):
        table.produce(f"advance:{track}")
        tones.append(table.events[0].tone)
    assert tones == [Tone.QUIET, Tone.PLAIN, Tone.QUIET]
