from collections import Counter

import pytest

from rules_core.catalog import built_in_games
from rules_core.engine import agree
from rules_core.simulation import (
    MOST_UNFINISHED_LISTED,
    Experiment,
    Policy,
    Tally,
    confidence_interval,
)
from tests.rules_core.pig import PIG, pig_with

WITH_BOTS = [game for game in built_in_games() if game.modes[game.default_mode].bot]


def test_wilsons_interval_matches_the_textbook():
    assert confidence_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_lengths_by_share():
    tally = Tally(lengths=Counter({10: 1, 20: 8, 90: 1}))
    assert [tally.length_at(share) for share in (0, 0.1, 0.5, 0.9, 1)] == [10, 10, 20, 20, 90]


def test_games_that_break_are_counted_and_their_list_stays_short(monkeypatch):
    monkeypatch.setattr("rules_core.simulation.find_game", lambda id: pig_with(bot=lambda s: 1 / 0))
    tally = Experiment(agree(PIG, seed=1, bots=[0, 1])).run(range(300))
    assert (tally.games, tally.finished) == (300, 0)
    assert [game.number for game in tally.unfinished] == list(range(MOST_UNFINISHED_LISTED))
    assert "ZeroDivisionError" in tally.unfinished[0].reason


@pytest.mark.parametrize("game", WITH_BOTS, ids=lambda game: game.id)
def test_each_bot_beats_a_random_player(game):
    tally = Experiment(agree(game, seed=1, bots=[0, 1]), Policy.DUEL).run(range(10))
    assert tally.lone_bot_wins >= 7
