"""Every registered game and mode, held to the one contract."""

from importlib import import_module
from importlib.util import find_spec

import pytest

from rules_core.catalog import all_games
from rules_core.conformance import check_game
from tests.tools import scaled

STEPS = scaled(90, 300)
TABLES = [
    pytest.param(game, mode, players, id=f"{game.id}-{mode}-{players}")
    for game in all_games()
    for mode in game.modes
    for players in scaled(sorted(set(game.players)), game.player_counts)
]


def scramble_for(game, mode):
    """A game with secrets says what they are in its tests' `hidden.py`."""
    module = f"tests.rules_core.games.{game.id.replace('-', '_')}.hidden"
    if game.modes[mode].mask and find_spec(module):
        return import_module(module).scramble
    return None


@pytest.mark.soak
@pytest.mark.parametrize(("game", "mode", "players"), TABLES)
def test_the_contract_holds_under_random_play(game, mode, players):
    for seed in range(players * 10, players * 10 + scaled(1, 10)):
        match = check_game(
            game, mode, players=players, seed=seed, steps=STEPS, scramble=scramble_for(game, mode)
        )
        assert match.result or match.step == STEPS
