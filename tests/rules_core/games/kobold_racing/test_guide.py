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


def test_the_tips_name_the_steering_and_any_rivals():
    tips = guide_of(GAME, Mode.REFEREE).tips
    assert "Step" in tips["move"] and "Swerve" in tips["move"] and "Carts 1 to 4" in tips["start"]
    assert "rival" not in guide_of(GAME, Mode.REFEREE, options={"npcs": "none"}).tips["start"]


def test_house_rules_come_after_the_turn_and_the_flags_are_the_finish_throughout():
    goal, *lessons, house, end = guide_of(GAME, Mode.REFEREE, preset="evening").lessons
    assert [line.startswith("House rule") for line in house.lines] == [True] * 3
    assert not any("House rule" in line for lesson in lessons for line in lesson.lines)
    assert "flags" in goal.lines[0] and "flags" in end.lines[0]
