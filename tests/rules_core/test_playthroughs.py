import pytest

from rules_core.catalog import built_in_games
from tests.rules_core.playthrough import path_for, transcript


@pytest.mark.parametrize("game", built_in_games(), ids=lambda game: game.id)
def test_the_recorded_game_still_plays_the_same(game):
    assert transcript(game) == path_for(game).read_text("utf-8"), "see `make playthroughs`"
