import pytest

from rules_core.engine import Mode
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.teaching import guide_of, met_in_play, words_of


@pytest.mark.parametrize("mode", Mode)
def test_every_question_has_a_tip_and_every_icon_a_legend(mode):
    guide = guide_of(GAME, mode)
    asks, icons = met_in_play(GAME, mode, games=80, answers=60)
    assert (asks, icons) == (set(guide.tips), set(guide.legend))
    assert max(map(len, guide.tips.values())) <= 70


@pytest.mark.parametrize("mode", Mode)
def test_rivals_are_taught_only_where_they_race(mode):
    assert "rival" in words_of(guide_of(GAME, mode))
    assert "rival" not in words_of(guide_of(GAME, mode, options={"npcs": "none"}))


def test_stopping_early_replaces_spending_all_the_speed():
    usual = words_of(guide_of(GAME, Mode.REFEREE))
    relaxed = words_of(guide_of(GAME, Mode.REFEREE, options={"movement": "up-to-speed"}))
    assert "must spend all" in usual and "may stop" not in usual
    assert "may stop" in relaxed and "must spend all" not in relaxed
