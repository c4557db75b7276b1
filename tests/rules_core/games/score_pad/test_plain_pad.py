import pytest

from rules_core.catalog import find_game
from rules_core.engine import Refusal, settings_for
from tests.rules_core.games.score_pad.pads import GAME, offered, outcome, pad, score, totals


def test_anyone_scores_at_any_time_and_the_totals_run():
    match = pad(3)
    assert match.prompt.seat is None
    assert offered(match) == ["score:0", "score:1", "score:2", "finish"]
    for seat, points in [(2, 7), (2, -10), (0, 999_999), (0, 1)]:
        match.answer(f"score:{seat}", value=points)
    assert totals(match) == ["1000000", "0", "-3"]
    match.answer("finish")
    assert outcome(match) == ([1_000_000, 0, -3], [0]) and match.result.ranking == [0, 1, 2]


@pytest.mark.parametrize(("wins", "winners"), [("highest", [0, 2]), ("lowest", [1])])
def test_those_who_tie_for_the_best_all_win(wins, winners):
    match = pad(3, wins=wins)
    score(match, (5, -1, 5))
    match.answer("finish")
    assert outcome(match) == ([5, -1, 5], winners)


def test_the_cursor_goes_to_whoever_is_missing_from_the_round_with_the_last_number_ready():
    match = pad(3)
    match.answer("score:2", value=4)
    match.answer("score:0", value=9)
    (usual,) = (option for option in match.prompt.options if option.usual)
    assert (usual.id, usual.number.usual, match.prompt.owner) == ("score:1", 9, 1)
    match.answer("score:1", value=0)
    assert match.prompt.text == "Green to score, round 2"


def test_a_neighbours_entry_leaves_the_question_open():
    match = pad(3)
    asked = match.question
    score(match, (1, 2))
    assert match.question == asked


def test_the_round_that_reaches_the_target_is_played_out():
    match = pad(target="50")
    score(match, (30, 20), (20,))
    assert match.result is None
    match.answer("score:1", value=31)
    assert outcome(match) == ([50, 51], [1])


def test_ending_a_round_gives_the_rest_nothing():
    match = pad(3, rounds="2")
    assert "end-round" not in offered(match)
    for seat in (1, 2):
        match.answer(f"score:{seat}", value=10 * seat)
        match.answer("end-round")
    assert outcome(match) == ([0, 10, 20], [2])


def test_nobody_scores_past_the_last_round():
    match = pad(rounds="1")
    match.answer("score:0", value=3)
    assert "score:0" not in offered(match)


def test_partners_sit_opposite_and_share_a_total_until_one_is_moved():
    match = pad(4, teams="2")
    score(match, (1, 20, 300, 4000))
    assert totals(match) == ["301", "4020"]
    match.correct("team:3", 0)
    match.answer("finish")
    assert outcome(match) == ([4301, 20, 4301, 4301], [0, 2, 3])


def test_any_earlier_entry_takes_any_number_and_that_can_be_undone():
    match = pad()
    score(match, (1, 2), (10, 20), (100, 200))
    match.correct("round:1:1", -5000)
    assert totals(match) == ["111", "-4780"]
    match.undo()
    assert totals(match) == ["111", "222"]
    for wrong in (1_000_000, "1.5", "many", True):
        with pytest.raises(Refusal, match="whole number from -999,999 to 999,999"):
            match.correct("round:1:1", wrong)


def test_a_correction_can_take_the_target_away_or_reach_it():
    match = pad(target="50")
    score(match, (5, 5), (60,))
    match.correct("round:0:2", 6)
    match.answer("score:1", value=0)
    assert match.result is None
    match.correct("round:1:1", 50)
    assert outcome(match) == ([11, 50], [1])


def test_a_score_given_to_the_wrong_player_is_rubbed_out():
    match = pad()
    score(match, (1, 2), (30,))
    match.correct("rub-out:0", "last-score")
    assert totals(match) == ["1", "2"] and match.prompt.text == "Red to score, round 2"


@pytest.mark.parametrize("target", ["0", "-5", "1e3", "1000000", ""])
def test_a_target_is_a_whole_number_in_range(target):
    with pytest.raises(Refusal, match="give none, or a whole number from 1 to 999,999"):
        pad(target=target)


def test_only_a_tool_takes_a_title():
    assert settings_for(GAME, seed=0, title=" Oh  Hell ").setup(GAME).title == "Oh Hell"
    assert pad(sheet="yacht").title == "Yacht" and pad().title == "Score pad"
    with pytest.raises(Refusal, match="over the limit of 40"):
        settings_for(GAME, seed=0, title="x" * 41)
    with pytest.raises(Refusal, match="has its own title"):
        settings_for(find_game("blast-off"), seed=0, title="Mine")


def test_a_second_score_in_one_round_says_that_it_is_for_the_next():
    match = pad(2)
    match.answer("score:0", value=5)
    ahead, behind = (match.prompt.option(f"score:{seat}") for seat in (0, 1))
    assert "for round 2" in ahead.detail and "round" not in behind.detail
