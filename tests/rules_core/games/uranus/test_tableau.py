"""Gates, production, conversions, knowledge and the end of a turn."""

import pytest

from rules_core.engine import Tone
from tests.rules_core.games.uranus.seating import Seated, dice, hold, stock


@pytest.fixture
def scene():
    return Seated()


def test_an_exchange_works_once_for_each_die_of_its_colour_even_after_production(scene):
    hold(scene.blue)
    scene.blue.dice, scene.blue.hand = dice("red", 3, 4), ["Back"] * 4
    scene.produce("produce:3:2", "exchange:fuel:back", "exchange:fuel:back")
    assert (stock(scene.blue), len(scene.blue.hand)) == ({"fuel": 4, "dust": 2}, 2)
    assert not scene.offered("exchange")


def test_the_blue_gate_exchanges_a_card_for_scraps_in_phase_one(scene):
    scene.blue.dice, scene.blue.hand = dice("blue", 1), ["Back"] * 2
    scene.begin().answer("exchange:scraps:back")
    assert scene.blue.civ.stock["scraps"] == 4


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
def test_a_production_slot_pays_at_once(scene, pips, section, left):
    hold(scene.blue, dust=3)
    scene.fit(scene.blue, "Codex")
    scene.blue.dice = dice("green", pips)
    scene.produce(f"produce:{pips}:{section}")
    assert stock(scene.blue) == left


def test_a_slot_takes_one_die_and_section_three_needs_a_built_codex(scene):
    scene.fit(scene.blue, "Codex", level=0)
    scene.blue.dice = dice("green", 3, 3, 5)
    scene.produce("produce:3:1", "produce:5:4")
    assert scene.offered("produce") == ["produce:3:2"]


@pytest.mark.parametrize(("pips", "left"), [(1, {"fuel": 1}), (2, {"scraps": 1})])
def test_a_low_die_in_section_two_draws_a_card_and_makes_ore_cheaper(scene, pips, left):
    hold(scene.blue, fuel=2, scraps=2)
    scene.blue.dice = dice("green", pips)
    scene.produce(f"produce:{pips}:2", "convert:ore")
    assert (stock(scene.blue), len(scene.blue.hand)) == ({**left, "ore": 1}, 2)


def test_from_scraps_to_antitoxin_in_four_conversions(scene):
    blue = scene.blue
    hold(blue, fuel=2, scraps=2, dust=2, knowledge=2)
    blue.civ.step, blue.civ.antitoxin, blue.dice = 2, 2, dice("green", 3)
    scene.produce(
        "produce:3:4", *(f"convert:{x}" for x in ("ore", "uranium", "fusion", "antitoxin"))
    )
    assert (blue.civ.antitoxin, stock(blue)) == (3, {"knowledge": 2})
    hold(blue, fuel=2, scraps=2)
    scene.produce()
    assert not scene.offered("convert")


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
    scene, step, gates, knowledge, antitoxin, lines
):
    hold(scene.blue, ore=1, uranium=1, fusion=1, knowledge=knowledge)
    scene.blue.civ.step, scene.blue.civ.antitoxin, scene.blue.gates = step, antitoxin, gates
    scene.produce()
    assert scene.offered("convert") == [f"convert:{line}" for line in lines]


def test_a_production_die_can_be_made_once_a_game(scene):
    hold(scene.blue, fusion=2, dust=4)
    scene.blue.civ.black = 2
    scene.produce("convert:die")
    assert (scene.blue.civ.made_die, stock(scene.blue)) == (True, {"fusion": 1, "dust": 2})
    assert "convert:die" not in scene.options


def test_the_black_die_works_at_once_and_stops_at_six(scene):
    hold(scene.blue, fuel=4, scraps=4, knowledge=1, uranium=2)
    scene.blue.civ.purple = 5
    scene.produce("convert:ore", "advance:black", "convert:ore", "advance:purple")
    assert stock(scene.blue) == {"ore": 2, "uranium": 1}
    assert "advance:purple" not in scene.options


def test_two_steps_from_step_three_reach_type_two_with_their_gifts(scene):
    hold(scene.blue, knowledge=2)
    scene.blue.civ.step = 3
    scene.produce("advance:civ", "advance:civ")
    assert (scene.blue.civ.step, scene.blue.civ.type) == (5, 2)
    assert stock(scene.blue) == {"knowledge": 1, "ore": 1, "uranium": 1, "dust": 2}


def test_nine_steps_reach_type_three(scene):
    hold(scene.blue, knowledge=8)
    scene.produce(*["advance:civ"] * 9)
    gifts = {"fuel": 5, "scraps": 5, "dust": 7, "ore": 3, "uranium": 3}
    assert (scene.blue.civ.type, stock(scene.blue)) == (3, {**gifts, "knowledge": 1})
    assert "advance:civ" not in scene.options


def test_a_power_is_traded_for_knowledge_in_either_phase(scene):
    scene.bench(scene.blue, "Alchemy", 2)
    scene.bench(scene.blue, "Far Sight", 4)
    scene.begin().answer("trade:2", "done", "trade:4")
    assert (scene.blue.civ.stock["knowledge"], scene.blue.holdings) == (2, [])


@pytest.mark.parametrize(("purple", "cards"), [(1, 5), (3, 7)])
def test_the_hand_refills_to_four_plus_purple_after_any_discards(scene, purple, cards):
    scene.blue.civ.purple = purple
    scene.state.movement.deck[-7:] = ["Wild"] * 7
    scene.produce("discard:back", "done")
    assert scene.blue.hand == ["Wild"] * cards


def test_a_hand_never_exceeds_twelve(scene):
    scene.blue.hand, scene.blue.dice = ["Back"] * 12, dice("red", 1)
    scene.produce("produce:1:2")
    assert len(scene.blue.hand) == 12


def test_an_empty_deck_reshuffles_its_discards_and_then_the_draw_is_skipped(scene):
    scene.state.movement.deck, scene.state.movement.discards = ["Red"], ["Wild"]
    scene.end_turn()
    assert scene.blue.hand == ["Back", "Red", "Wild"]


@pytest.mark.parametrize("track", ["black", "purple"])
def test_a_pip_brings_no_gift(scene, track):
    scene.blue.civ.step = 2
    hold(scene.blue, knowledge=1, uranium=1)
    scene.produce(f"advance:{track}")
    assert (getattr(scene.blue.civ, track), sum(stock(scene.blue).values())) == (2, 1)


def test_a_bots_chores_are_quiet_but_its_new_type_is_told():
    scene = Seated(bots=[0])
    hold(scene.blue, knowledge=3)
    tones = []
    for track in ("civ", "civ", "black"):
        scene.produce(f"advance:{track}")
        tones.append(scene.events[0].tone)
    assert tones == [Tone.QUIET, Tone.PLAIN, Tone.QUIET]
