import re

import pytest

from rules_core.engine import BadFile
from tests.rules_core.games.any_pack import check_pack
from tests.rules_core.games.score_pad.pads import GAME, offered, outcome, pad, told, totals
from tests.test_docs import block

HARVEST = block("docs/score-pad.md", "toml").partition("\n")[2]
EVERY_KEY = re.sub(r"^# (?=\[\[|[a-z-]+ = )", "", GAME.house_pack_text(), flags=re.MULTILINE)


def test_the_sheet_in_the_docs_scores_as_they_say():
    match = pad(lines=HARVEST)
    for seat, (fields, sheep) in enumerate([(4, 5), (7, 3)]):
        match.answer(f"fill:{seat}:fields", value=fields)
        match.answer(f"fill:{seat}:sheep", value=sheep)
    match.answer("tick:0:biggest-barn")
    match.answer("gain:0:coins", value=3)
    assert totals(match) == ["20", "17"] and match.prompt.option("finish").usual
    match.answer("gain:1:coins", value=9)
    match.answer("finish")
    assert outcome(match) == ([20, 20], [1])
    assert match.news[-1].why == "A tie goes to the most in Coins"


@pytest.mark.parametrize(("count", "points"), [(-1, 0), (0, -1), (1, 1), (3, 1), (4, 6), (90, 6)])
def test_a_count_takes_the_tables_row_at_or_below_it(count, points):
    match = pad(1, lines='[[category]]\nname = "Sets"\ntable = { 4 = 6, 0 = -1, 1 = 1 }')
    match.answer("fill:0:sets", value=count)
    assert outcome(match) == ([points], [0])


def test_a_bonus_comes_at_its_threshold_and_goes_with_a_correction():
    lines = """category = [{ name = "A", times = 10 }, { name = "B" }, { name = "C" }]
    bonus = [{ name = "Upper", of = ["a", "B"], at = 63, points = 35 }]"""
    match = pad(lines=lines)
    match.answer("fill:0:a", value=6)
    match.answer("fill:0:c", value=9)
    assert totals(match)[0] == "69"
    match.answer("fill:0:b", value=3)
    assert totals(match)[0] == "107" and told(match, "bonus") == ["Red gets 35 for Upper"]
    match.correct("line:0:b", 2)
    assert totals(match)[0] == "71"


def test_a_counter_stops_at_its_ends_and_a_box_unticks():
    lines = """counter = [{ name = "Poison", least = 0, most = 10, times = 0, out-at = 10 }]
    checkbox = [{ name = "Crown", points = 2 }]"""
    match = pad(3, lines=lines)
    assert "lose-1:0:poison" not in offered(match)
    match.answer("tick:1:crown")
    match.answer("gain:0:poison", value=99)
    assert told(match, "counter") == ["Red: Poison 0 to 10"] and totals(match) == ["out", "2", "0"]
    match.answer("tick:1:crown")
    match.answer("lose-1:0:poison")
    assert totals(match) == ["0", "0", "0"]


MISTAKES = {
    'catagory = [{ name = "A" }]': "did you mean.*category",
    'category = [{ name = "A" }]\ncounter = [{ name = "a" }]': r"counter\[1\].name repeats",
    'category = [{ name = "A", least = 3, most = 2 }]': "least is 3, which is more than most",
    'category = [{ name = "A", times = 2, table = { 1 = 1 } }]': "leave out times",
    'category = [{ name = "A", per = 0 }]': r"category\[1\].per",
    'category = [{ name = "A", points = 5, most = 3 }]': "points is fixed",
    'category = [{ name = "A" }]\nrounds = 3': "rounds needs a",
    'score = [{ name = "A", times = 2, adds-up-to = 5 }]': "adds-up-to cannot go with",
    'counter = [{ name = "A", start = 5, most = 3 }]': "start is 5",
    'counter = [{ name = "A", out-at = 0 }]': "nobody could play",
    'bonus = [{ name = "B", of = ["A"], at = 1, points = 1 }]': r"of\[1\] is 'A', but",
    'score = [{ name = "A", most = 3, usual = 4 }]': "usual is 4, but must be",
    'score = [{ name = "A", table = { "5+" = 1 } }]': r"score\[1\].table has the key '5\+'",
    'score = [{ name = "A", table = { 1 = 1, 01 = 2 } }]': "table.1 is given twice",
    "tie-break = [{}]": "must name a line",
}


@pytest.mark.parametrize(("lines", "words"), MISTAKES.items())
def test_a_mistake_is_named(lines, words):
    with pytest.raises(BadFile, match=words):
        pad(lines=lines)


@pytest.mark.parametrize("players", [1, 3, 8])
def test_every_sheet_keeps_the_contract(players):
    assert pad(lines=EVERY_KEY.replace('game = "score-pad"', "")).setup.pack.tie_break
    for seed, text in enumerate([EVERY_KEY, *(path.read_text() for path in GAME.packs.values())]):
        check_pack(GAME, text, players, seed)


@pytest.mark.parametrize("sheet", [None, *GAME.packs])
def test_the_one_question_has_a_tip(sheet):
    match = pad(sheet=sheet)
    assert 0 < len(match.guide.tips[match.prompt.ask]) <= 70
