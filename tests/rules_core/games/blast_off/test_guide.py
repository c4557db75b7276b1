import pytest

from rules_core.engine import Mode
from rules_core.games.blast_off import GAME
from tests.rules_core.games.teaching import guide_of, met_in_play, words_of


@pytest.mark.parametrize("mode", Mode)
def test_every_question_has_a_tip_and_every_icon_a_legend(mode):
    guide = guide_of(GAME, mode)
    asks, icons = met_in_play(GAME, mode, games=4, answers=150)
    assert (asks, icons) == (set(guide.tips), set(guide.legend))
    assert max(map(len, guide.tips.values())) <= 70


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("return-to-earth", "then back to Earth"),
        ("collision-course", "to ram it"),
        ("turning-manoeuvre", "must face"),
        ("moon-hop", "ride it for up to 2 turns"),
        ("crush-landing", "you crash"),
        ("six-sixty", "A roll of 6"),
        ("planet-points", "most points win"),
        ("stay-put", "you may stay put"),
        ("shared-planets", "a craft on each of its spaces"),
        ("inward-to-land", "inward only straight at"),
        ("wait-anywhere", "may always wait"),
        ("head-start", "House rule: later players"),
    ],
)
def test_an_optional_rule_is_taught_only_where_it_is_on(mode, option, words):
    assert words in words_of(guide_of(GAME, mode, options={option: "on"}))
    assert words not in words_of(guide_of(GAME, mode))
