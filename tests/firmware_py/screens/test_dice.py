from rich.console import Console

from firmware_py.screens.layout import render
from firmware_py.screens.scenes import Notice
from firmware_py.terminal.dice import draw_dice
from rules_core.engine import Dice
from tests.firmware_py.pixels import has_lettering

SIDES = (4, 6, 8, 10, 12, 20, 100)


def on_screen(dice):
    return render(Notice("", dice)).image


def in_terminal(dice):
    console = Console(width=80)
    with console.capture() as captured:
        console.print(draw_dice(dice))
    return captured.get()


def test_each_kind_of_die_has_a_shape_of_its_own():
    dice = [Dice(["3"], sides=[sides]) for sides in SIDES]
    assert len({on_screen(each).tobytes() for each in dice}) == len(SIDES)
    assert len({tuple(in_terminal(each).splitlines()[:5]) for each in dice}) == len(SIDES)


def test_a_miss_a_dropped_die_and_a_held_one_all_look_different():
    marks = [{}, {"hits": [False]}, {"dropped": [True]}, {"held": [True]}]
    assert len({on_screen(Dice(["3"], **mark)).tobytes() for mark in marks}) == len(marks)


def test_the_numbers_and_the_total_are_shown():
    dice = Dice(["17", "4"], sides=[20, 20], dropped=[False, True], total="22")
    assert has_lettering(on_screen(dice), "17") and has_lettering(on_screen(dice), "=22")
    *picture, captions, total = in_terminal(dice).splitlines()
    assert "17" in picture[2] and captions.split() == ["d20", "dropped"] and total == "Total 22"
