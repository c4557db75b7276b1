"""Terraforming Uranus on the box, through its pins and its screen alone."""

import pytest

from firmware_py.table.actions import Correct
from rules_core.engine.draws import Draws
from tests.firmware_py.box import Box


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


@pytest.mark.parametrize(("players", "dice"), [(3, "box"), (2, "table")])
def test_a_refereed_game_is_played_to_the_podium(box, players, dice):
    box.start("uranus", players=players, dice=dice, bots=range(1, players))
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
    assert {line[:4] for line in box.text} >= {"B B4", "G B4"}
    assert box.match.step == step


def test_a_quiet_assisted_round_takes_six_presses_and_keeps_its_rolls_on_show(box):
    box.start("uranus", players=4, mode="assist")
    box.press("ok")
    assert box.shows("NEW ROCKS")
    for _ in range(3):
        box.press("ok")
        box.wait(20)
        assert box.shows("COMETS")
    box.press("ok")
    assert box.shows("STORM")
    box.press("ok")
    assert box.shows("opens the market")
    assert box.presses == 6
    assert not box.clipped


@pytest.mark.parametrize("dice", ["box", "table"])
def test_an_assisted_game_is_played_to_the_podium(box, dice):
    box.start("uranus", players=2, mode="assist", dice=dice)
    for _ in range(5):
        box.pick("Green", "Adjust", "Points", "Points +4")
        if box.match.prompt.ask == "win":
            break
        box.press("back", "back", "back")
        box.pick(box.match.prompt.options[0].label)
        while box.match.prompt.chance:
            box.press("ok")
    box.pick("Game won")
    assert box.shows("Green wins!")
    assert box.match.result.scores == [0, 20]


def test_a_table_with_its_own_dice_is_told_how_to_roll_the_rocks(box):
    box.start("uranus", players=4, mode="assist", dice="table")
    box.press("ok")
    assert box.shows("ROLL NEW ROCKS")
    assert not box.clipped


@pytest.mark.parametrize("mode", ["assist", "referee"])
def test_why_gives_the_odds_before_the_box_rolls_a_storm_die(box, mode):
    box.start("uranus", players=2, mode=mode)
    if mode == "assist":
        box.pick("Done", "Blue", "More", "Uranus slot", "4")
    else:
        while box.match.prompt.ask != "move":
            play_as_the_bot_would(box, most=1)
        box.perform(Correct("slot:0", 4))
        box.wait(5)
        box.pick("Show")
    box.hold_back()
    box.pick("Why")
    assert box.shows("hit 67%, miss 33%")
