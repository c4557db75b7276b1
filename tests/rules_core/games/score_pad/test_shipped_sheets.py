"""Each sheet that ships, against a game whose scores are worked out from its rules."""

import pytest

from rules_core.engine import Refusal
from tests.rules_core.games.score_pad.pads import GAME, offered, outcome, pad, score, told, totals


def test_yacht():
    match = pad(sheet="yacht")
    # The category, then for each player: what is entered and the points. None is a made pattern.
    turns = [
        ("ones", (3, 3), (0, 0)),  # 1 1 1 4 6, and no ones
        ("twos", (2, 4), (5, 10)),
        ("threes", (4, 12), (1, 3)),
        ("fours", (3, 12), (2, 8)),
        ("fives", (1, 5), (4, 20)),
        ("sixes", (3, 18), (3, 18)),
        ("full-house", (19, 19), (0, 0)),  # 3 3 3 5 5
        ("four-of-a-kind", (5, 20), (2, 8)),  # 5 5 5 5 1: the odd die does not count
        ("little-straight", (None, 30), (None, 0)),
        ("big-straight", (None, 0), (None, 30)),
        ("choice", (22, 22), (26, 26)),
        ("yacht", (None, 0), (None, 50)),
    ]
    for category, *plays in turns:
        for seat, (entered, points) in enumerate(plays):
            assert match.prompt.owner == seat
            before, verb = (
                int(totals(match)[seat]),
                "zero" if (entered, points) == (None, 0) else "fill",
            )
            match.answer(f"{verb}:{seat}:{category}", value=entered)
            assert int(totals(match)[seat]) - before == points
    assert outcome(match) == ([145, 173], [1]) and GAME.tray(match.setup) == ("5d6",)


def test_a_yacht_category_is_filled_once_unless_it_is_rubbed_out():
    match = pad(sheet="yacht")
    match.answer("fill:0:yacht")
    assert not {"fill:0:yacht", "zero:0:yacht"} & set(offered(match))
    with pytest.raises(Refusal, match="from 0 to 5, not 6"):
        match.answer("fill:0:sixes", value=6)
    match.correct("line:0:yacht", 0)
    assert totals(match) == ["0", "0"] and "fill:0:yacht" not in offered(match)
    match.correct("rub-out:0", "line:yacht")
    assert "fill:0:yacht" in offered(match)


def test_hearts():
    match = pad(4, sheet="hearts")
    score(match, (13, 6, 4, 3), (20, 0, 1, 5))
    match.answer("score:2:shot-the-moon")
    assert totals(match) == ["59", "32", "5", "34"]
    score(match, (25, 1, 0, 0), (16, 2, 8))
    assert match.result is None and not told(match, "check")
    match.answer("score:3", value=0)
    assert outcome(match) == ([100, 35, 13, 34], [2])


def test_a_hand_of_hearts_has_26_points():
    match = pad(4, sheet="hearts")
    score(match, (13, 6, 4))
    assert match.prompt.option("score:3").number.usual == 3
    assert "score:3:shot-the-moon" not in offered(match)
    match.answer("score:3", value=4)
    assert told(match, "check") == ["That round adds up to 27, not 26"]


def test_cribbage_stops_at_121_before_the_dealer_can_count():
    match = pad(sheet="cribbage")
    # In the order of pegging: the play, the other's hand, the dealer's hand, the crib.
    deals = [
        [(0, 2), (1, 2), (1, 1), (1, 12), (0, 8), (0, 4)],
        [(1, 2), (0, 6), (0, 29), (1, 16), (1, 8)],
        [(0, 3), (1, 24), (0, 20), (0, 12)],
        [(1, 4), (0, 17), (1, 24), (1, 21)],
        [(0, 2), (1, 2), (1, 5)],
    ]
    for seat, points in (peg for deal in deals for peg in deal):
        match.answer(f"score:{seat}", value=points)
    assert outcome(match) == ([103, 121], [1])


def test_farkle_gives_the_others_one_last_turn():
    match = pad(3, sheet="farkle")
    score(match, (4000, 5500, 350), (4500, 4500))
    assert told(match, "target") == ["10000 is reached"] and "score:1" not in offered(match)
    match.answer("score:2:farkle")
    assert match.result is None and match.prompt.owner == 0
    match.answer("score:0", value=1550)
    assert outcome(match) == ([10_050, 10_000, 350], [0])


def test_the_last_with_any_life_wins():
    match = pad(3, sheet="life")
    match.answer("lose-1:0:life")
    match.answer("gain:1:life", value=5)
    match.answer("lose:2:life", value=22)
    assert totals(match) == ["19", "25", "out"] and told(match, "out") == ["Green is out"]
    match.answer("lose:1:life", value=25)
    assert outcome(match) == ([19, 0, -2], [0])


def test_a_sheets_options_yield_to_the_tables():
    options = pad(sheet="hearts", target="50").setup.options
    assert (options["wins"], options["target"]) == ("lowest", "50")
