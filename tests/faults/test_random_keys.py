"""A toddler at the table: random keys, unplugging and restarts. The soak is 1,000,000 of them."""

import random
from itertools import cycle

import pytest

from firmware_py.devices.profile import BUILT_IN
from rules_core.catalog import built_in_games
from tests.tools import scaled

pytestmark = pytest.mark.soak

GAMES = [(game.id, mode.value) for game in built_in_games() for mode in game.modes]
# The quick run has each game and mode on one profile; the soak, on all five.
TABLES = scaled(
    list(zip(GAMES, cycle(BUILT_IN))), [(game, profile) for game in GAMES for profile in BUILT_IN]
)
ROUNDS = scaled(1, 20)
PRESSES = scaled(200, 1000)


def position(box):
    match = box.match
    return match and (match.step, match.rev, match.prompt and match.prompt.text, match.view())


def mash(box, chaos):
    """Some stretches are mostly OK, so that games get somewhere."""
    eagerness = chaos.choice(scaled([4], [1, 4, 30]))
    for press in range(PRESSES):
        box.watchful = press % scaled(1, 25) == 0
        panel, luck = box.panel(chaos.randrange(len(box.headless.panels))), chaos.random()
        if luck < 0.012:
            panel.hold_back()
        elif luck < 0.017 and panel.number:
            box.plug(panel.number, not panel.mock.plugged_in)
        elif 0.017 < luck < 0.019:
            before = position(box)
            box.restart()
            assert before is None or position(box) == before
        else:
            keys = [*panel.mock.keys, *["ok", "ok", "next"] * eagerness]
            panel.press(chaos.choice(keys), settle=luck < 0.3)
    box.watchful = True


def start_afresh(box, game, mode):
    """From wherever the toddler left it, which is how a stuck box would show."""
    box.settle()
    for _ in range(2):
        box.hold_back()
    box.pick("Other games")
    box.start(game, mode=mode, players=3)
    assert (box.match.game.id, box.match.step) == (game, 0)


@pytest.mark.parametrize(("table", "profile"), TABLES, ids=str)
def test_it_never_crashes_sticks_or_loses_an_answer(build_box, table, profile):
    box, chaos = build_box(profile), random.Random(f"{table} {profile}")
    for _ in range(ROUNDS):
        start_afresh(box, *table)
        mash(box, chaos)
    start_afresh(box, *table)


def test_from_the_first_screen(box):
    mash(box, random.Random(1))
    start_afresh(box, "blast-off", "referee")
