import pytest

from rules_core.engine import Mode
from rules_core.games.constellations import GAME
from tests.rules_core.scene import Scene


@pytest.fixture
def pad():
    return Scene(GAME, mode=Mode.ASSIST)


def score_rows(pad):
    return [[row.name, *row.values] for row in pad.view()[0].rows]


def usual_claim(pad, size):
    return next(option for option in pad.options if option.startswith(f"claim-1-{size}-"))


def test_the_box_names_the_teams_and_the_first_player():
    pad = Scene(GAME, mode=Mode.ASSIST, players=4)
    assert pad.kinds == ["teams", "first-player"]
    assert pad.events[0].text == "Red and Green play against Blue and Yellow"


def test_the_score_shows_sizes_bonus_and_points(pad):
    pad.answer("claim-0-3-2", "claim-0-3-2", "claim-1-5-9", "claim-0-3-3")
    assert score_rows(pad) == [["Red", *"329"], ["Blue", *"109"]]
    (sets,) = (widget for widget in pad.view(None) if widget.title.startswith("Sets"))
    assert [row.values for row in sets.rows] == [[*"300"], [*"001"]]
    assert pad.prompt.text == "Who claims a constellation? 11 left"


def test_the_numeral_on_offer_is_the_last_one_entered_for_that_size(pad):
    assert usual_claim(pad, 4) == "claim-1-4-4"
    pad.answer("claim-0-4-7")
    assert (usual_claim(pad, 4), usual_claim(pad, 5)) == ("claim-1-4-7", "claim-1-5-5")


def test_the_fifteenth_claim_ends_the_game_whatever_the_sizes(pad):
    pad.answer(*["claim-1-3-3"] * 14)
    assert pad.result is None
    pad.answer("claim-0-3-3")
    assert (pad.result.scores, pad.result.ranking) == ([3, 44], [1, 0])


def test_a_tie_goes_to_the_side_with_more_constellations(pad):
    pad.answer("claim-0-5-6", "claim-1-3-3", "claim-1-3-3", "end-game")
    assert (pad.result.scores, pad.result.winners) == ([6, 6], [1])


def test_a_tie_in_constellations_too_is_shared(pad):
    pad.answer("claim-0-4-4", "claim-1-4-4", "end-game")
    assert pad.result.winners == [0, 1]


def test_an_old_claim_can_be_mended_or_struck_out(pad):
    pad.answer("claim-0-3-3", "claim-0-5-5")
    for field, value in [("holder-1", 1), ("size-1", 4), ("points-1", 6), ("holder-2", "nobody")]:
        pad.runner.correct(field, value)
    assert score_rows(pad) == [["Red", *"000"], ["Blue", *"106"]]
    assert pad.prompt.text == "Who claims a constellation? 14 left"


def test_the_numerals_run_from_one_to_ten(pad):
    usual, first, *_, last = (o for o in pad.prompt.options if o.id.startswith("claim-0-3-"))
    assert [option.short for option in (usual, first, last)] == ["+3 (III)", "+1 (I)", "+10 (X)"]
    assert (first.label, last.label) == ("1 point (numeral I)", "10 points (numeral X)")


def test_the_table_is_told_of_a_set_and_offered_the_latest_numeral(pad):
    pad.answer("claim-0-3-1", "claim-0-3-2", "claim-0-3-6")
    assert pad.events[-1].text == "Set bonus: 2 points for Red"
    assert usual_claim(pad, 3) == "claim-1-3-6"
