"""A toddler at the table."""

import random

import pytest

from firmware_py.devices.profile import BUILT_IN
from rules_core.catalog import all_games


def mash(box, seed, presses):
    chaos = random.Random(seed)
    panels = box.headless.panels
    for _ in range(presses):
        panel, luck = box.panel(chaos.randrange(len(panels))), chaos.random()
        if luck < 0.015:
            panel.hold_back()
        elif luck < 0.02 and panel.number:
            box.plug(panel.number, not panel.mock.plugged_in)
        elif luck < 0.022:
            step = box.match and box.match.step
            box.restart()
            assert (box.match and box.match.step) == step
        else:
            keys = [*panel.mock.keys, *["ok"] * 3, "next"]
            panel.press(chaos.choice(keys), settle=luck < 0.6)


def assert_not_stuck(box):
    box.settle()
    box.hold_back()
    box.hold_back()
    box.pick("Other games", "Cosmic Race")
    box.set("Players", 2)
    box.pick("Start")
    assert box.shows("Who starts?")


@pytest.mark.parametrize("profile", BUILT_IN)
def test_from_the_first_screen(build_box, profile):
    box = build_box(profile)
    mash(box, seed=BUILT_IN.index(profile), presses=700)
    assert_not_stuck(box)


@pytest.mark.parametrize(
    ("game", "mode"),
    [(game.id, mode.value) for game in all_games() for mode in game.modes],
)
def test_in_a_game(box, game, mode):
    box.start(game, mode=mode, players=3)
    mash(box, seed=1, presses=500)
    assert_not_stuck(box)
