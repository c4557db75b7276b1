"""Terraforming Uranus on the box, through its pins and its screen alone."""

import pytest

from firmware_py.table.actions import Correct
from rules_core.engine.draws import Draws
from tests.firmware_py.box import Box
from tests.tools import scaled


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path, seed=3) as box:
        yield box


def play_as_the_bot_would(box, most=5000):
    """Real dice, where the table has them, fall as a seeded draw says."""
    dice = Draws(1)
    for _ in range(most):
        if (prompt := box.match.prompt) is None:
            return
        if prompt.chance:
            option = dice.pick("die", prompt.options)
        else:
            option = prompt.option(box.match.hint())
        box.answer(option)
        if option.stay and box.shows(option.group[0]) and not box.shows(box.match.prompt.text[-7:]):
            box.press("back")


@pytest.mark.soak
@pytest.mark.parametrize(("players", "dice"), scaled([(2, "table")], [(3, "box"), (2, "table")]))
def test_a_refereed_game_is_played_to_the_podium(box, players, dice):
    preset = scaled("evening", "original")
    box.start("uranus", players=players, dice=dice, bots=range(1, players), preset=preset)
    play_as_the_bot_would(box)
    result = box.match.result
    winner = box.match.setup.names[result.winners[0]]
    assert max(result.scores) >= 20
    assert box.shows(f"{winner} wins!")
    assert box.has_pixels_of("Play again")


def test_a_card_shows_where_every_ship_would_end_up_before_it_is_played(box):
    box.start("uranus", players=2)
    while box.match.prompt.ask != "move":
        play_as_the_bot_would(box, most=1)
    if box.shows("Pass the box"):
        box.pick("Show")
    assert box.shows("A4")
    step = box.match.step
    box.move_to(next(o.short for o in box.match.prompt.options if o.id.startswith("play:fwd")))
    assert {*box.text} >= {"Blue 1 nearer", "Green 1 nearer"}
    assert box.match.step == step


@pytest.fixture
def four_keys(tmp_path):
    with Box(tmp_path, "adafruit-bonnet", seed=3) as box:
        box.start("uranus", players=4, mode="assist")
        yield box


def test_each_roll_of_an_assisted_round_waits_and_can_be_seen_again(four_keys):
    box, four_keys.goes_on = four_keys, False
    for rolled in ("Blue sector:", *["a Hit on ships"] * 3, "sector counter-clockwise"):
        box.press("ok")
        box.wait(20)
        assert box.shows(rolled) and box.cursor == "OK"
        box.press("ok", "prev")
        assert box.shows(rolled) and box.cursor == "Show again"
        box.press("next")
    box.press("ok")
    assert box.shows("opens the market")
    assert not box.clipped


@pytest.mark.parametrize(
    ("keys", "stock"),
    [
        ("next ok ok ok next ok back", "4 fuel, 3 scraps, 2 dust"),
        ("next ok ok back next ok next ok back", "3 fuel, 1 scrap, 2 dust"),
        ("next next ok ok ok ok next next ok back", "0 fuel, 2 scraps, 1 dust"),
    ],
)
def test_two_resources_change_in_ten_presses_and_one_too_many_adds_nothing(four_keys, keys, stock):
    four_keys.press(*keys.split())
    assert four_keys.shows(stock) and four_keys.shows("opens the market")
    assert four_keys.presses <= 10


def test_each_icon_is_named_once_before_it_stands_alone(tmp_path):
    with Box(tmp_path, tips=True) as box:
        box.start("uranus", mode="assist")
        told = []
        while box.text[0] == "Tip":
            told += box.text
            box.pick("Got it")
        assert [told.count(word) for word in ("Fuel", "Fusion", "Terra points")] == [1, 1, 1]
        assert not box.clipped


def test_a_second_hit_is_one_more_press(four_keys):
    four_keys.pick("Hit")
    four_keys.press("ok")
    assert four_keys.shows("WRECK!")


def test_a_counter_is_entered_as_a_number(box):
    box.start("uranus", players=2, mode="assist", options={"counters": "numbers"})
    box.pick("Set", "Scraps")
    box.enter(14)
    assert box.shows("2 fuel, 14 scraps")


@pytest.mark.parametrize("dice", ["box", "table"])
def test_an_assisted_game_is_played_to_the_podium(box, dice):
    box.start("uranus", players=2, mode="assist", dice=dice)
    for _ in range(4):
        box.answer(box.match.prompt.option("points+4:1"))
        box.answer(box.match.prompt.options[0])
        while box.match.prompt.chance:
            box.press("ok")
    box.answer(box.match.prompt.option("points+4:1"))
    box.pick("Game won")
    assert box.shows("Green wins!")
    assert box.match.result.scores == [0, 20]


def test_a_table_with_its_own_dice_is_told_how_to_roll_the_rocks(box):
    box.start("uranus", players=4, mode="assist", dice="table")
    box.goes_on = False
    box.press("ok")
    assert box.shows("C or E: 2 asteroids") and box.shows("Roll the letter die")
    assert not box.clipped


@pytest.mark.parametrize("mode", ["assist", "referee"])
def test_why_gives_the_odds_before_the_box_rolls_a_storm_die(box, mode):
    box.start("uranus", players=2, mode=mode)
    if mode == "assist":
        box.pick("Close for all")
        box.answer(box.match.prompt.option("slot=4:0"))
    else:
        while box.match.prompt.ask != "move":
            play_as_the_bot_would(box, most=1)
        box.perform(Correct("slot:0", 4))
        box.wait(5)
        box.pick("Show")
    box.hold_back()
    box.pick("Why")
    assert box.shows("hit 67%, miss 33%")


def test_a_seat_cuts_in_from_its_own_panel_and_sees_nothing_of_the_question(tmp_path):
    with Box(tmp_path, "wired-table", seed=3) as box:
        box.start("uranus", players=2, preset="rulebook")
        box.watchful, panels = False, [box.panel(1), box.panel(2)]
        for panel in panels:
            panel.press("ok")
        while box.match.prompt.ask != "move":
            box.match.answer(box.match.hint())
        box.perform(Correct("fuel:0", 9))
        active = box.match.prompt.seat
        onlooker = panels[1 - active]
        question = onlooker.front_end.page.game.question
        assert [option.id for option in question.listed] == [f"cut-in:{1 - active}"]
        assert (question.ask, question.why(None)) == ("out-of-turn", "")
        assert box.front_end.page.game.question is None and not onlooker.shows("to Uranus")
        onlooker.pick("Cut in")
        assert onlooker.shows("out of turn") and panels[active].shows("waits for")
        onlooker.pick("Done")
        assert panels[active].shows("fly? 10 to Uranus")
