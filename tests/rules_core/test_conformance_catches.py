"""The conformance suite fails the games that it should."""

import itertools

import pytest

from rules_core.conformance import BrokenContract, check_game
from rules_core.engine import GameFault, Mode, Option, Text, choose
from tests.rules_core import pig


def check(game):
    return check_game(game, Mode.REFEREE, players=2, seed=3, scramble=pig.scramble)


def test_a_sound_game_passes():
    assert check(pig.PIG).step > 10


def test_a_mask_that_hides_nothing():
    with pytest.raises(BrokenContract, match="shows through"):
        check(pig.pig_with(mask=lambda state, seat: None))


def test_state_kept_outside_the_state():
    turns = itertools.count()

    def turn(state):
        yield from pig.turn(state)
        state.banked[0] = next(turns) % 2

    with pytest.raises(BrokenContract, match="different game"):
        check(pig.pig_with(turn=turn))


def test_a_question_without_options():
    with pytest.raises(GameFault, match="no options"):
        check(pig.pig_with(turn=lambda state: choose(0, "move", "Move", [])))


@pytest.mark.parametrize(
    "peeking",
    [
        lambda state: {"why": lambda: f"Blue has {state.charms[1]}"},
        lambda state: {"preview": lambda: [Text([f"Blue has {state.charms[1]}"])]},
    ],
    ids=["why", "preview"],
)
def test_a_reason_or_a_preview_that_reads_a_secret(peeking):
    def turn(state):
        options = [Option("go", "Go", True, **peeking(state)), Option("stay", "Stay", False)]
        yield from choose(state.seat, "ready", "Ready?", options)
        yield from pig.turn(state)

    with pytest.raises(BrokenContract, match="a preview or a reason in 'ready'"):
        check(pig.pig_with(turn=turn, bot=None))
