import json
from fractions import Fraction

import pytest

from rules_core.catalog import find_game
from tests.tools import json_lines, starboard


def as_json(*arguments):
    done = starboard(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def counts(*arguments):
    result = as_json("simulate", *arguments)
    assert result.pop("seconds") > 0
    return result


def test_the_odds_of_hits_are_binomial():
    expected = {"0": "1/81", "1": "8/81", "2": "8/27", "3": "32/81", "4": "16/81"}
    assert as_json("odds", "4d6", "--dc", 3) == expected


def test_the_odds_of_margins_sums_and_faces():
    assert as_json("odds", "d6", "--dc", 4, "--against", "2d6") == {
        "-2": "1/8",
        "-1": "3/8",
        "0": "3/8",
        "1": "1/8",
    }
    assert as_json("odds", "2d6")["7"] == "1/6"
    assert as_json("odds", "storm3") == {"hit": "2/3", "miss": "1/3"}
    assert (
        sum(map(Fraction, as_json("odds", "100d6", "--dc", 5, "--against", "100d6").values())) == 1
    )


def test_odds_as_a_chart():
    chart = starboard("odds", "4d6", "--dc", 3).stdout
    assert "█" in chart and "39.51%" in chart and "32/81" in chart


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("odds 101d6 --dc 3", "limit of 100 dice"),
        ("odds 3d6 --against 2d6", "--against needs --dc"),
        ("odds letter --dc 3", "pools of d6"),
        ("simulate blast-off --games 0", "--games"),
        ("simulate blast-off --compare-option hop=on", "no option 'hop'"),
        ("simulate blast-off --report nowhere/r.html", "no folder nowhere"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    done = starboard(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_the_same_seed_gives_the_same_counts_for_any_number_of_jobs():
    run = ("cosmic-race", "--games", 24, "--players", 3, "--policy", "random", "--seed")
    one, three, other_seed = (
        counts(*run, 1, "--jobs", 1),
        counts(*run, 1, "--jobs", 3),
        counts(*run, 2),
    )
    assert one == three and one["steps"] != other_seed["steps"]
    assert (one["games"], one["finished"], sum(one["wins"]), len(one["wins"])) == (24, 24, 24, 3)
    assert one["events"]["start"] == 24 * 3


def test_a_simulated_game_is_the_game_that_bots_play_with_that_seed():
    simulated = counts("blast-off", "--games", 1, "--seed", 9)
    (over,) = json_lines(
        starboard("play", "blast-off", "--seed", 9, "--bot", 0, "--bot", 1, "--json").stdout
    )
    assert [seat for seat, wins in enumerate(simulated["wins"]) if wins] == over["winners"]
    assert sum(simulated["events"].values()) == len(over["events"])


def test_a_game_that_is_given_up_is_listed_with_a_seed_that_plays_it_again():
    run = ("blast-off", "--policy", "random", "--max-steps", 100)
    result = counts(*run, "--games", 3, "--seed", 1)
    assert (result["finished"], result["wins"], len(result["unfinished"])) == (0, [0, 0], 3)
    alone = [counts(*run, "--games", 1, "--seed", game["seed"]) for game in result["unfinished"]]
    assert sum(game["events"]["roll"] for game in alone) == result["events"]["roll"]


def test_a_report_compares_two_packs_and_keeps_their_names_as_text(tmp_path):
    pack, page = tmp_path / "<b>mine.toml", tmp_path / "report.html"
    pack.write_text(find_game("blast-off").house_pack_text())
    run = ("blast-off", "--games", 6, "--compare-pack", pack, "--compare-option", "six-sixty=on")
    result = as_json("simulate", *run, "--seed", 1, "--report", page)
    assert result["compared"]["games"] == 6 and result["compared"]["steps"] != result["steps"]
    html = page.read_text()
    assert "<th>House pack</th><th>&lt;b&gt;mine.toml, six-sixty=on</th>" in html
    assert "<b>mine" not in html and html.count("<line") == 4


def test_the_summary_for_people():
    summary = starboard("simulate", "cosmic-race", "--games", 4, "--policy", "duel").stdout
    assert "4 of 4 games finished" in summary and "The bot, in any seat" in summary
