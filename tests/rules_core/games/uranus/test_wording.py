"""What a player who has read nothing is told: gains, prices, reasons and risks."""

import pytest

from rules_core.engine import Checklist, Level, Mode, Tone
from rules_core.engine.bots import consult
from rules_core.games.uranus import GAME
from rules_core.games.uranus.referee.chart import chart
from rules_core.games.uranus.referee.overview import overview
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, dice, hold


@pytest.fixture
def scene():
    return Seated(pace="quick")


def test_every_terraforming_action_keeps_its_place_and_says_what_it_scores_or_needs(scene):
    scene.land(scene.blue, 2)
    hold(scene.blue, fuel=8, scraps=3, dust=3)
    scene.begin(Stage.TERRAFORM).answer("terraform:heat-the-core")
    assert [(o.label, o.unavailable or o.detail) for o in scene.prompt.listed[:6]] == [
        ("Chart the Winds", "Needs 2 cards"),
        ("Heat the Core", "Done this turn"),
        ("Raise Platforms", "Needs 4 scraps"),
        ("Seed Clouds", "Scores 2 points"),
        ("Tame Lightning", "Needs slot 3"),
        ("Kindle a Sun", "Needs slot 4"),
    ]


def test_a_landed_ship_sees_what_each_slot_adds_and_risks(scene):
    scene.land(scene.blue, 3)
    up, down = (scene.begin().prompt.option(f"play:back:{shift}") for shift in ("+1", "-1"))
    assert up.preview()[0].lines == ["Adds Kindle a Sun: 4 points", "Storm hits 4 times in 6"]
    assert down.preview()[0].lines == ["Gives up Tame Lightning", "Storm hits 2 times in 6"]
    _, slots = (widget for widget in scene.view(BLUE) if widget.glance)
    assert slots.lines == ["2: Seed Clouds", "3: Tame Lightning", "4: Kindle a Sun"]


def test_a_pushed_ship_is_told_by_what_and_weighs_both_slots(scene):
    scene.land(scene.blue, 3)
    scene.blue.hand = ["Back", "Back", "Left", "Left"]
    scene.end_round("E", "miss")
    assert "the storm pushes you" in scene.prompt.text
    assert [option.detail for option in scene.prompt.options] == [
        "Adds Kindle a Sun: 4 points. Storm hits 4 times in 6",
        "Storm hits 3 times in 6",
    ]
    scene.answer("resist")
    assert "which card to hold slot 3?" in scene.prompt.text


def test_a_colour_that_is_no_player_is_called_a_side_or_a_sector(scene):
    scene.blue.hand = ["Green x2"]
    assert scene.begin().prompt.option("play:green-x2").short == "To green side x2"
    scene.blue.cell = (10, 19)
    scene.end_round("B")
    (push,) = (event for event in scene.events if event.kind == "storm-push")
    assert push.text == "The storm blows Blue to red sector B4"
    assert push.short == "Storm moves Blue's ship"


@pytest.mark.parametrize(
    ("antitoxin", "cell", "reason"),
    [
        (1, (10, 19), "Get antitoxin, then fly in"),
        (6, (10, 14), "Toxin is close: wait for antitoxin"),
        (9, (10, 19), "No card gains ground safely"),
    ],
)
def test_done_says_why_the_cursor_starts_on_it(scene, antitoxin, cell, reason):
    scene.blue.civ.antitoxin, scene.blue.cell, scene.blue.hand = antitoxin, cell, ["Back"]
    assert scene.begin().prompt.option("done").detail == reason


@pytest.mark.parametrize(
    ("hearts", "harm"), [(2, "costs 1 heart"), (1, "wrecks you: repair this turn")]
)
def test_a_hint_into_the_belt_names_what_it_costs(scene, hearts, harm):
    scene.blue.civ.hearts = hearts
    scene.blue.cell, scene.blue.hand, scene.blue.civ.antitoxin = (10, 18), ["Fwd"], 9
    scene.blue.gates = []
    option, why = consult(scene.begin().runner, Level.HARD, (), "hint")
    assert (option.id, why) == ("play:fwd", f"The belt has to be crossed, and that {harm}")


def test_how_to_play_opens_with_the_way_to_win_and_says_where_the_gear_is_sold(scene):
    lessons = GAME.guide(Mode.REFEREE, scene.runner.setup).lessons
    assert isinstance(lessons[0].picture, Checklist)
    words = " ".join(line for lesson in lessons for line in lesson.lines)
    assert "Hangar sells augments: ship parts, like Landing Gear" in words
    assert "Ore costs 2 fuel, 2 scraps" in words and "Type" not in words


@pytest.mark.parametrize(("round", "tone"), [(1, Tone.LASTING), (2, Tone.LOUD)])
def test_the_way_to_win_waits_to_be_read_the_first_time(scene, round, tone):
    scene.state.round.number = round
    assert scene.begin(Stage.TURN_OPENS).events[0].tone is tone


@pytest.mark.parametrize("level", [0, 1])
def test_only_a_tech_that_is_not_built_has_the_price_of_building(scene, level):
    scene.fit(scene.blue, "Forger", level)
    page = next(w for w in scene.view(BLUE) if w.title == "Blue: goods and cards")
    assert ("Building it takes 1 dust" in page.lines[-1]) == (level == 0)


def test_a_purchase_names_its_die_and_the_kind_of_card(scene):
    hold(scene.blue, scraps=5)
    scene.blue.unplaced, scene.state.market.shopper = dice("red", 2), BLUE
    scene.state.market.displays["augments"].row = ["Fortify", "Absorber", "Maneuver", "Thrusters"]
    option = scene.begin(Stage.MARKET).prompt.option("hangar:red-2:buy:fortify")
    assert option.short_cost == "2 scraps and die 2"
    assert option.preview()[0].title == "Augment. Blue has 5 scraps"


def test_a_plan_names_the_card_that_it_spends(scene):
    scene.blue.dice = dice("red", 4)
    assert scene.begin(Stage.PRODUCE).prompt.option("produce-all:1").short_cost == "card Back"


def test_a_chain_of_conversions_shows_its_price_in_place_of_the_stock(scene):
    hold(scene.blue, ore=1, uranium=1, knowledge=1)
    scene.blue.civ.step, scene.blue.civ.black = 2, 3
    chain = scene.begin(Stage.PRODUCE).prompt.option("convert-all:2")
    assert chain.short_cost == "2 of 3 conversions"
    paid = chain.preview()[0].short.items
    assert [(each.value, each.label) for each in paid] == [(1, "ore"), (1, "uranium")]


def test_the_gift_of_a_step_is_told(scene):
    hold(scene.blue, knowledge=1)
    scene.produce("advance:civ")
    assert ("Gift: 1 ore", Tone.PLAIN) in [(event.short, event.tone) for event in scene.events]


@pytest.mark.parametrize(("first", "what"), [(BLUE, "round"), (RED, "turn")])
def test_the_last_round_is_called_that_only_while_others_have_a_turn_left(first, what):
    scene = Seated(ending="round")
    scene.state.round.first = first
    scene.land(scene.blue, 1, points=18)
    hold(scene.blue, fuel=4)
    scene.begin(Stage.TERRAFORM).answer("terraform:heat-the-core")
    assert f"This is the last {what}!" in [event.text for event in scene.events]


def top_of_the_list(scene):
    options = scene.prompt.listed or scene.prompt.options
    return list(dict.fromkeys(option.group[0] if option.group else option.id for option in options))


@pytest.mark.parametrize(("step", "usual"), [(8, "trade"), (9, "bench:2")])
def test_a_power_has_one_plain_way_to_keep_it_which_says_what_it_does(step, usual):
    scene = Seated()
    scene.fit(scene.blue, "Forger")
    scene.bench(scene.blue, "Far Sight")
    scene.blue.civ.step, scene.state.market.displays["powers"].row = step, ["Solar Sail"]
    hold(scene.blue, dust=4)
    scene.shop("powers", "buy:solar-sail")
    assert top_of_the_list(scene) == ["trade", "bench:2", "Keep for another slot"]
    assert scene.prompt.option("bench:2").label.startswith("Keep it. Each turn, gain 1 fuel")
    assert scene.prompt.option(usual).usual


def test_phase_two_lists_the_best_of_each_kind_and_shows_the_dice(scene):
    scene.blue.dice, scene.blue.civ.step = dice("green", 3, 4), 4
    hold(scene.blue, fuel=4, scraps=4, dust=4, knowledge=2)
    assert top_of_the_list(scene.begin(Stage.PRODUCE)) == [
        *("produce-all:1", "Other dice plans", "advance:civ:2"),
        *("Convert", "Improve", "done", "Discard"),
    ]
    shown = [f"{each.value} {each.label}" for each in scene.view(BLUE)[0].items]
    assert shown[-2:] == ["1 conversion left", "2 dice to use: 3, 4"]


def test_a_chain_is_the_only_antitoxin_at_the_top_and_is_told_as_a_sum(scene):
    hold(scene.blue, ore=1, uranium=1, knowledge=1)
    scene.blue.civ.step, scene.blue.civ.black, scene.blue.civ.antitoxin = 9, 2, 1
    top = top_of_the_list(scene.begin(Stage.PRODUCE))
    assert top[0] == "convert-all:2" and "convert:antitoxin" not in top
    scene.answer("convert-all:2")
    assert [event.text for event in scene.events if "antitoxin" in event.text] == [
        "Blue makes 1 antitoxin",
        "In all, Blue's 2 conversions come to 1 antitoxin",
    ]


def test_a_climb_says_what_it_reaches_and_leaves(scene):
    scene.blue.civ.step = 4
    hold(scene.blue, knowledge=2)
    two, three = (scene.begin(Stage.PRODUCE).prompt.option(f"advance:civ:{n}") for n in (2, 3))
    assert two.label == "Reach civilization 6, with a gift of 1 knowledge"
    assert (two.cost[0].value, two.detail) == (2, "Leaves 1 knowledge")
    assert (three.cost[0].value, three.detail) == (3, "Leaves no knowledge: fusion needs 1")


def test_the_black_die_warns_before_it_takes_the_last_knowledge(scene):
    hold(scene.blue, knowledge=1)
    pip = scene.begin(Stage.PRODUCE).prompt.option("advance:black")
    assert pip.label == "Conversions +1 every turn"
    assert pip.detail == "Leaves no knowledge: fusion needs 1"


def test_an_upgrade_says_only_what_its_level_adds(scene):
    scene.fit(scene.blue, "Absorber")
    hold(scene.blue, scraps=4)
    upgrade = scene.begin(Stage.PRODUCE).prompt.option("upgrade:absorber")
    assert upgrade.why() == "At level 2: antitoxin counts 2 higher"


def test_only_a_storm_that_is_still_to_come_and_was_foreseen_is_warned_of(scene):
    scene.blue.hand, scene.state.storm, scene.state.forecast = ["Fwd"], "B", "B"
    assert scene.begin().prompt.option("play:fwd").why() == "North to B4"
    assert [a.label for a in chart(scene.state, BLUE).areas if a.tint == "purple"] == [
        "Last storm: B"
    ]
    scene.blue.forecast = 3
    assert scene.begin().prompt.option("play:fwd").why().endswith("storm will blow there")


def test_the_suggested_shop_is_the_one_that_the_advice_names(scene):
    hold(scene.blue, scraps=4, dust=4)
    scene.blue.unplaced, scene.state.market.shopper = dice("red", 2), BLUE
    scene.state.market.displays["augments"].row = ["Absorber"]
    (usual,) = (option for option in scene.begin(Stage.MARKET).prompt.options if option.usual)
    assert usual.group == ("Drafts",) and "in Drafts" in scene.view(BLUE)[0].title
    assert scene.prompt.option("hangar:red-2").label == "Place your 2 first, then choose"


def test_a_card_that_wrecks_a_ship_where_it_stands_says_so():
    scene = Seated(players=2)
    scene.blue.cell, scene.state.asteroids = (10, 17), [(10, 1)]
    scene.state.players[1].civ.hearts = 1
    scene.play("Fwd")
    (told,) = (event.text for event in scene.events if event.kind == "move")
    assert told == "Blue's Forward card moves Blue partway north, and wrecks Green"


def test_no_card_is_asked_for_once_the_plays_are_used(scene):
    scene.blue.dice, scene.state.turn.plays = dice("red", 4), 3
    assert scene.begin().prompt.text == "Blue: no plays left. Done moving?"


def test_the_table_view_names_what_the_belt_turns_off_and_a_leader_only_by_points(scene):
    scene.blue.cell, scene.blue.civ.step = (10, 17), 9
    scene.fit(scene.blue, "Maneuver")
    table = overview(scene.begin().state)
    assert "Belt turns off Maneuver" in table.standings[BLUE].note and not table.leaders
    scene.red.civ.points = 1
    assert overview(scene.state).leaders == [RED]


@pytest.mark.parametrize(("points", "is_last"), [(19, False), (20, True)])
def test_the_others_are_told_when_a_round_is_the_last(points, is_last):
    scene = Seated(ending="round", goal="20")
    scene.land(scene.red, 1, points=points)
    status, *_ = scene.begin().view(BLUE)
    assert ("this is the last round" in status.title) is is_last
