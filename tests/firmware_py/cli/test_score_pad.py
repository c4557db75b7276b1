import json

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from firmware_py.cli import games, history
from firmware_py.store.packs import pack_text
from rules_core.catalog import find_game
from rules_core.engine import BadFile
from tests.tools import Running, starboard


def printed(command, *arguments):
    return CliRunner().invoke(command.command, arguments, catch_exceptions=False).output


def test_a_script_gives_numbers_and_corrects_them():
    with Running("play", "score-pad", "--players", 2, "--json") as game:
        first, _, finish = game.opening["options"]
        assert (first["id"], first["seat"], first["number"]) == ("score:0", 0, [-999_999, 999_999])
        assert game.opening["seat"] is None and "number" not in finish
        for wrong in ({}, *({"value": v} for v in (None, 1.5, "3", True, [3], 1_000_000, 10**30))):
            assert (
                game.send({"do": "answer", "option": "score:0", **wrong})["code"] == "illegal-value"
            )
        assert game.send({"do": "answer", "option": "score:0", "value": -24})["step"] == 1
        field = game.send({"do": "fields"})["fields"][0]
        assert (field["id"], field["value"], field["number"]) == ("round:0:1", -24, first["number"])
        game.send({"do": "correct", "field": "round:0:1", "value": 420})
        over = game.send({"do": "answer", "option": "finish"})
        assert (over["scores"], over["winners"]) == ([420, 0], [0])


def test_people_type_their_scores_and_records_are_kept_by_title(tmp_path):
    def play(title, *typed):
        table = ("--name", "Ada", "--name", "Bo Jo", "--option", "wins=lowest", "--title", title)
        return starboard("play", "score-pad", *table, stdin="\n".join([*typed, "finish"])).stdout

    said = play("golf", "bo jo 1,000", "", "4.5", "1", "-3", "2", "", "correct", "1", "70")
    assert "'4.5' is not a whole number" in said
    assert "1. Ada: 70 points" in said and "2. Bo Jo: 997 points" in said
    play("Golf", "ada 80", "score:1 75")
    assert json.loads(printed(history, "--records", "--json")) == [
        {"title": "Golf", "name": "Ada", "played": 2, "won": 1, "best": 70},
        {"title": "Golf", "name": "Bo Jo", "played": 2, "won": 1, "best": 75},
    ]
    assert len(json.loads(printed(history, "--title", " GOLF", "--json"))) == 2
    assert json.loads(printed(history, "--title", "Darts", "--json")) == []


def test_the_terminal_says_why_an_entry_is_not_on_offer():
    said = starboard("play", "score-pad", "--pack", "yacht", "--players", 1, stdin="ones 3\n1\n\n")
    assert "Ones: Filled, with 3" in said.stdout and "Twos, 0 to 5" in said.stdout


def test_it_is_the_one_tool():
    listed = json.loads(printed(games, "--json"))
    assert [game["id"] for game in listed if game["kind"] != "game"] == ["score-pad"]
    assert listed[-1]["kind"] == "tool" and "yacht" in listed[-1]["packs"]


def test_a_wrong_sheet_or_roll_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = tmp_path.joinpath("yacht").relative_to(tmp_path)
    with pytest.raises(BadFile, match=r"did you mean.*yacht"):
        pack_text(mine.with_name("yatch"), find_game("score-pad"))
    mine.write_text('game = "score-pad"\ndice = ["5x6"]')
    with pytest.raises(BadFile, match="yacht: the tray cannot throw '5x6'"):
        pack_text(mine, find_game("score-pad"))


def test_a_paper_sheet_is_one_page_with_its_rules(tmp_path):
    pdf = tmp_path / "yacht.pdf"
    starboard("print", "score-pad", "--pack", "yacht", "--name", "Ada", "--out", pdf)
    (page,) = PdfReader(pdf).pages
    words = " ".join(page.extract_text().split())
    assert all(
        part in words
        for part in ("Ada", "show 2. Worth 2 points each", "Total", "highest total wins")
    )
