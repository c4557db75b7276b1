"""Entering numbers on four keys."""

import pytest

from firmware_py.table.actions import Undo


@pytest.fixture
def pad(build_box):
    box = build_box("adafruit-bonnet")
    box.pick("Score pad")
    box.set("Players", 1)
    box.pick("Start")
    return box


def entered(box):
    return box.match.undoable.inputs[0].value


def test_any_score_up_to_200_takes_twelve_presses_or_fewer(pad):
    pad.watchful = False
    for score in range(201):
        pad.presses = 0
        pad.press("ok")
        pad.enter(score)
        assert entered(pad) == score and pad.presses <= 12
        pad.perform(Undo())


def test_the_last_score_again_takes_two(pad):
    pad.press("ok")
    pad.enter(137)
    pad.press("ok", "ok")
    assert (pad.match.step, entered(pad)) == (2, 137)


@pytest.mark.parametrize("score", [-26, 201, 999_999])
def test_any_other_score_is_typed(pad, score):
    pad.press("ok")
    pad.enter(score)
    assert entered(pad) == score


def test_back_erases_and_widens_before_it_leaves(pad):
    pad.press("ok")
    pad.pick("50-74", "55-59")
    pad.press("back", "back")
    pad.pick("Minus, other", "4", "2", "Done")
    pad.press("ok")
    pad.pick("Minus, other", "7")
    pad.press("back", "back", "back")
    assert (pad.match.step, entered(pad)) == (1, 42) and pad.shows("Finish")


def test_zero_is_on_the_first_screen_whatever_came_last(pad):
    pad.press("ok")
    pad.enter(45)
    pad.press("ok")
    assert pad.shows("OK gives 45")
    pad.pick("0")
    assert (pad.match.step, entered(pad)) == (2, 0)


def test_a_number_key_picks_its_number_on_a_keypad(box):
    box.pick("Dice tray", "Build a roll", "d6")
    box.press("2")
    assert box.text[0] == "2d6"


def test_keys_1_and_2_change_rows_on_the_keyboard(box):
    box.pick("Names", "New name")
    box.press("2", "2", "ok", "1", "ok")
    assert box.shows("Sj_") and box.shows("1▲ 2▼")
