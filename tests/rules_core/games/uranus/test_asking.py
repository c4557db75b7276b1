"""How the referee's questions and news are fitted to four keys and a small screen."""

from collections import Counter

import pytest

from rules_core.engine import Cue, Dice, Option, Text, Tone
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import BLUE, Seated, dice, hold


@pytest.fixture
def scene():
    return Seated()


def asked(scene, options, stage=Stage.PRODUCE, **manner):
    scene.state.stage = stage
    choice = next(ask(scene.state, BLUE, "any", "which?", options, **manner))
    return choice.lay_out(choice.options)


def numbers(count, *group):
    return [Option(f"{group}{n}", str(n), n, group) for n in range(count)]


def sizes(options):
    return Counter("/".join(option.group) for option in options)


def lines(option):
    return option.preview()[0].lines


@pytest.mark.parametrize(
    ("count", "pages"),
    [(12, {"": 12}), (13, {"": 11, "More": 2}), (24, {"": 11, "More": 11, "More/More": 2})],
)
def test_a_list_longer_than_twelve_goes_on_under_more(scene, count, pages):
    options = asked(scene, numbers(count))
    assert (sizes(options), [option.value for option in options]) == (pages, list(range(count)))


def test_a_submenu_counts_as_one_entry_and_has_its_own_more(scene):
    options = asked(scene, numbers(11) + numbers(13, "Cards"))
    assert sizes(options) == {"": 11, "Cards": 11, "Cards/More": 2}
    options = asked(scene, numbers(12) + numbers(2, "Cards"))
    assert sizes(options) == {"": 11, "More": 1, "More/Cards": 2}


def test_options_that_look_alike_are_numbered_and_true_twins_merged(scene):
    options = asked(scene, [Option(id, "Refuel", id) for id in "abba"] + [Option("c", "Done", 0)])
    assert [option.label for option in options] == ["Refuel", "Refuel #2", "Done"]


@pytest.mark.parametrize(
    ("stage", "manner", "key"),
    [(Stage.MOVE, {}, "1"), (Stage.MARKET, {}, None), (Stage.MARKET, {"browse": True}, "1")],
)
def test_beside_a_picture_only_each_lists_first_option_has_a_key(scene, stage, manner, key):
    options = asked(scene, numbers(2) + numbers(2, "Cards"), stage, **manner)
    assert [option.key for option in options] == [key, None, key, None]


def test_production_options_say_what_they_give(scene):
    scene.fit(scene.blue, "Codex")
    scene.blue.dice = dice("red", 1)
    options = [o for o in scene.begin(Stage.PRODUCE).prompt.options if o.id.startswith("produce")]
    assert [(option.label, [(c.value, c.label) for c in option.cost]) for option in options] == [
        ("Gain 2 fuel, 1 scrap", []),
        ("Draw 1 card, ore takes 1 fuel less this turn", []),
        ("Gain 1 knowledge", [(1, "dust")]),
        ("1 more conversion this turn", []),
    ]
    scene.blue.dice = dice("red", 1, 5)
    assert scene.begin(Stage.PRODUCE).prompt.option("produce:5:1").group == ("Use the 5",)


def usual(scene):
    (id,) = [option.id for option in scene.prompt.options if option.usual]
    return id


def test_the_cursor_walks_through_the_chores_and_keeps_the_last_knowledge_for_fusion(scene):
    hold(scene.blue, scraps=1, knowledge=1, ore=1, uranium=1)
    scene.blue.civ.hearts, scene.blue.civ.step, scene.blue.civ.black = 0, 2, 2
    scene.blue.dice, done = dice("red", 5), []
    scene.begin(Stage.PRODUCE)
    while scene.state.seat == BLUE and scene.prompt.ask == "produce":
        done.append(usual(scene))
        assert scene.prompt.option(done[-1]).group == ()
        scene.answer(done[-1])
    chores = ["repair", "exchange:fuel:back", "produce:5:2", "convert:fusion", "convert:antitoxin"]
    assert done == [*chores, "done"]


def test_an_exchange_names_its_card_and_a_racer_keeps_those_that_fly_forward(scene):
    scene.blue.dice, scene.blue.hand, scene.blue.civ.antitoxin = dice("red", 5), ["Fwd", "Red"], 3
    prompt = scene.begin(Stage.PRODUCE).prompt
    spare, kept = prompt.option("exchange:fuel:red"), prompt.option("exchange:fuel:fwd")
    assert (spare.group, spare.short, spare.detail) == (
        (),
        "Card for fuel",
        "Discard Red for 2 fuel",
    )
    assert (kept.group, kept.label) == (
        ("Other card", "Card for fuel"),
        "Discard Forward for 2 fuel",
    )
    scene.answer(spare.id)
    assert scene.events[0].text == "Blue discards Red for 2 fuel"


def test_an_option_with_a_key_is_never_put_under_more(scene):
    options = asked(scene, [*numbers(13), Option("done", "Done", 0, key="3")])
    assert (options[-1].id, options[-1].group, sizes(options)["More"]) == ("done", (), 3)


def test_each_shop_keeps_its_place_with_its_best_die_its_yield_and_its_prices(scene):
    scene.blue.unplaced = dice("red", 2, 5)
    scene.state.market.shops["scrap-yard"] += dice("green", 2, 5)
    prompt = scene.begin(Stage.MARKET).prompt
    shops = [(o.short or o.label, o.unavailable or o.detail) for o in prompt.listed if not o.group]
    assert shops == [
        ("Fuel depot", "Your 5 gets 4 fuel"),
        ("Scrap yard", "Already has a 2 and a 5"),
        ("Cosmic dust", "Your 5 gets 3 dust"),
        ("Uranium/ore", "Needs civilization 5"),
        ("Powers", "Your 5 gets 1 dust"),
        ("Hangar", "Your 5 gets 1 dust. Sells augments from 2 scraps"),
        ("Drafts", "Your 5 gets 1 dust. Sells mandates, satellites, techs"),
    ]
    assert prompt.option("hangar:red-2").group == ("Other dice", "Hangar")
    assert usual(scene) == "cosmic-dust:red-5"


def test_a_shop_lists_the_cards_that_are_too_dear_and_starts_on_one_that_leads_to_the_win(scene):
    hold(scene.blue, scraps=3)
    scene.state.market.displays["augments"].row = ["Fortify", "Absorber", "Maneuver", "Thrusters"]
    scene.shop("hangar")
    too_dear = {o.label: o.unavailable for o in scene.prompt.listed if o.unavailable}
    assert too_dear == {"Thrusters": "Needs 4 scraps", "Landing Gear": "Needs 5 scraps"}
    assert usual(scene) == "buy:absorber"


def test_dice_that_open_a_gate_come_first_and_twins_name_their_shop(scene):
    scene.blue.gates.remove("blue")
    scene.state.market.shops["scrap-yard"] += dice("green", 2) + dice("blue", 3)
    scene.shop("fuel-depot")
    blue, *_, twin = scene.prompt.options
    assert blue.detail == "One use: 2 fuel, 1 scrap. Swaps a card for scraps"
    assert lines(blue) == ["In your turn a 3 makes 2 fuel, 1 scrap, or 2 dust, or 3 conversions"]
    assert [(option.label, option.short) for option in scene.prompt.options] == [
        ("Blue die 3", "Blue die 3"),
        ("Green die 1", "Green die 1"),
        ("Green die 2, in no shop", "Green die 2"),
        ("Green die 2, in Scrap yard", "Green die 2 #2"),
    ]
    assert twin.preview()[0].short == Dice(["2"], title="in Scrap yard")
    assert usual(scene) == "scrap-yard:blue-3"


def test_a_wreck_is_marked_before_the_move_as_it_happens_and_afterwards(scene):
    scene.blue.cell, scene.blue.hand, scene.blue.civ.hearts = (10, 18), ["Fwd", "Back"], 1
    assert lines(scene.begin().prompt.option("play:fwd"))[0].endswith("a wreck")
    scene.answer("play:fwd")
    assert "Blue takes 1 radiation damage, and is a wreck" in [e.text for e in scene.events]
    assert scene.view(BLUE)[0].short.title == "Wreck!"


def test_a_preview_takes_it_that_nobody_responds(scene):
    scene.blue.cell, scene.blue.loot, scene.blue.hand = (10, 18), ["Phase Shell"], ["Fwd"]
    assert lines(scene.begin().prompt.option("play:fwd"))[0].endswith("with radiation damage")


def test_a_split_card_is_named_beside_its_way_and_a_wild_card_has_no_forecast(scene):
    scene.blue.hand = ["Fwd/Left", "Wild"]
    prompt = scene.begin().prompt
    left = prompt.option("play:fwd-left:left")
    assert left.label == "West (forward/left)"
    assert (left.short, left.short_cost) == ("Left", "1 fuel, Forward/Left")
    assert prompt.option("play:wild").why() == "The colour die picks the way"
    assert lines(prompt.option("play:wild")) == ["The colour die picks the way"]


def test_a_quiet_gap_shows_the_orbits_and_a_busy_one_waits_to_be_read(scene):
    scene.gap(*"GGGG")
    (summary,) = [event for event in scene.events if event.kind == "comets"]
    assert (summary.tone, summary.short) == (Tone.LOUD, "Comets in orbit G (x4) hurt nobody")
    assert (summary.cue, summary.show.lit) == (Cue.ROLL, [0])
    scene = Seated()
    scene.bench(scene.blue, "Comet Ward")
    scene.gap(*"AAGG")
    (summary,) = [event for event in scene.events if event.kind == "comets"]
    assert summary.tone is Tone.LASTING
    assert summary.short.endswith("hurt Blue, Red, Green and Yellow")
    wrecks = [f"Comet: {name} is a wreck" for name in ("Red", "Green", "Yellow")]
    told = ["Blue blocks comet", "Comet: Blue loses 1 heart", *wrecks]
    told.append("A wreck must repair in its turn, or it is destroyed")
    assert (summary.cue, summary.show.short) == (Cue.ACCIDENT, Text(told))
    assert summary.show.lines[-2] == "Yellow takes 2 comet damage, and is a wreck"


@pytest.mark.parametrize(
    ("name", "caption"),
    [
        ("Absorber", "Antitoxin counts 1 higher. Level 2 (4 scraps): antitoxin counts 2 higher."),
        ("Solar Sail", "Each turn, gain 1 fuel. Terra Tech: each Uranus step, terra points +1"),
        ("Gravity Anchor", "Block 1 storm push a round."),
        ("Comet Ward", "Block 1 comet damage a round."),
        ("Four Horseman", "In one turn, play 4 different colours. Reward: gain 1 fuel, 1 scrap"),
        ("Frugal Spender", "In one turn, play 3 cards in a row for 1 fuel at most."),
        ("Forging Rarities", "In one turn, make 3 conversions of ore and uranium."),
        (
            "Forger",
            "You may buy powers, and trade them for knowledge. Building it takes 1 dust more",
        ),
    ],
)
def test_a_card_explains_its_levels_moments_and_conditions(scene, name, caption):
    assert scene.state.pack.cards[name].caption().startswith(caption)


def test_targets_are_listed_nearest_first_with_their_distances(scene):
    scene.fit(scene.blue, "Weapons System")
    scene.orbit(scene.red, "Jammer", (10, 18))
    scene.green.cell = (9, 20)
    scene.begin().answer("use:weapons-system")
    assert scene.prompt.options[1].label == "Red's Jammer, 2 cells away"
    labels = [option.short for option in scene.prompt.options]
    assert labels == ["Green, 1", "Jammer, 2", "Red, 20", "Yellow, 20"]


def test_using_a_card_is_told_unless_the_map_is_needed_for_aiming(scene):
    scene.fit(scene.blue, "Greedy Display")
    scene.fit(scene.blue, "Weapons System")
    scene.begin().answer("use:greedy-display")
    assert (scene.events[0].text, scene.events[0].tone) == ("Blue uses Greedy Display", Tone.PLAIN)
    scene.answer("use:weapons-system")
    assert (scene.events[0].text, scene.events[0].tone) == ("Blue uses Weapons System", Tone.QUIET)
