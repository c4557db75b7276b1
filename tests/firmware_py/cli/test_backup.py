"""`backup`, `restore` and `check`."""

import json
import sqlite3
from contextlib import closing

import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, agree
from tests.samples.corpus import SAMPLES, SCRIPTS, unpack_saves
from tests.tools import Running, starboard

GAME = find_game("blast-off")
ROLL = '{"do": "answer", "option": "roll"}'


def run(*arguments, status=0):
    done = starboard(*arguments)
    assert done.returncode == status, done.stdout + done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout


def play(folder, *steps_of_each, seed=1):
    with Store(StateFolder(folder), "a test") as store:
        for steps in steps_of_each:
            match = Match(GAME, agree(GAME, seed=seed))
            while match.prompt and match.step < steps:
                match.answer(match.hint())
            store.save(SavedMatch(match))
        store.prefer("muted", True)


def contents(folder):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db:
        rows = list(db.iterdump())
    return rows, {p.name: p.read_bytes() for p in [*folder.glob("*.txt"), *folder.glob("packs/*")]}


def steps_in(folder):
    return {game["id"]: game["steps"] for game in run("history", "--json", "--state-dir", folder)}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "state/packs").mkdir(parents=True)
    (tmp_path / "state/packs/ours.toml").write_text(GAME.house_pack_text())
    (tmp_path / "state/names.txt").write_bytes("Ada\r\nZoë\r\n".encode("cp1252"))
    return tmp_path / "state"


def test_a_backup_made_during_play_brings_a_new_box_to_the_same_prompt(home, tmp_path):
    play(home, 999, 5, 5)
    with Running("play", "blast-off", "--json") as game:
        prompt = game.send(ROLL)
        run("backup", tmp_path / "backup")
        run("check")
    new = ("--state-dir", tmp_path / "new")
    added = run("restore", tmp_path / "backup", "--json", *new)
    assert added == {"games": 4, "names": 2, "packs": 1, "preferences": 1}
    assert run("history", "--json", *new) == run("history", "--json")
    before = contents(tmp_path / "new")
    assert before[1] == contents(home)[1]
    assert "nothing" in run("restore", tmp_path / "backup", *new)
    assert contents(tmp_path / "new") == before
    assert run("resume", "--json", *new) == prompt | {"events": []}


def test_a_restore_adds_what_is_lacking_and_removes_nothing(home, tmp_path):
    play(home, 10, seed=1)
    play(home, 10, seed=2)
    play(home, 10, seed=3)
    run("backup", tmp_path / "backup")
    other = tmp_path / "other"
    play(other, 7, seed=9)
    play(other, 4, seed=2)
    play(other, 20, seed=3)
    (other / "packs").mkdir()
    (other / "packs/ours.toml").write_text("edited since")
    (other / "names.txt").write_text("ada\nCy")
    for _ in range(2):
        run("restore", tmp_path / "backup", "--state-dir", other)
        assert list(steps_in(other).items()) == [(3, 20), (2, 10), (1, 7), (4, 10)]
        assert StateFolder(other).names() == (["ada", "Cy", "Zoë"], [])
        assert sorted(path.read_text()[:6] for path in (other / "packs").iterdir()) == [
            GAME.house_pack_text()[:6],
            "edited",
        ]


def test_a_file_that_is_no_backup_changes_nothing(tmp_path):
    (tmp_path / "text").write_text("hello")
    with closing(sqlite3.connect(tmp_path / "foreign")) as db:
        db.execute("CREATE TABLE cats (name)")
    for name in ("text", "foreign", "missing"):
        done = starboard("restore", tmp_path / name)
        assert done.returncode == 2 and name in done.stderr
    assert not (tmp_path / "state").exists()


def test_a_pack_in_a_backup_cannot_leave_its_folder(home, tmp_path):
    run("backup", tmp_path / "backup")
    with closing(sqlite3.connect(tmp_path / "backup")) as db, db:
        db.execute("UPDATE files SET path = '../../out.toml' WHERE path LIKE 'packs/%'")
    run("restore", tmp_path / "backup", "--state-dir", tmp_path / "new")
    assert list(tmp_path.rglob("out.toml")) == [tmp_path / "new/packs/out.toml"]


def test_the_releases_own_file_is_restored_and_read_without_being_changed(tmp_path):
    old = unpack_saves(SAMPLES / "format-1", tmp_path / "old")
    before = (old / "games.sqlite").read_bytes()
    assert run("restore", old / "games.sqlite", "--json")["games"] == 4 * len(SCRIPTS)
    assert run("history", "--json") == run("history", "--json", "--state-dir", old)
    assert (old / "games.sqlite").read_bytes() == before


def garble(folder, update):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db, db:
        db.execute(f"UPDATE {update}")


@pytest.mark.parametrize(
    ("update", "lines_lost"),
    [
        ("steps SET step = '{' WHERE game = 1 AND number = 10", 1),
        ("steps SET step = substr(step, 2) WHERE game = 1 AND number = 0", 1),
        (
            "steps SET step = x'00' WHERE number + 1 = (SELECT max(length) FROM games)",
            1,
        ),
        ("games SET result = '{', title = x'00' WHERE id = 1", 0),
    ],
)
def test_damage_to_a_won_game_costs_only_that_steps_log(home, tmp_path, update, lines_lost):
    play(home, 999, 5)
    games, log = run("history", "--json"), run("history", 1).splitlines()
    run("backup", tmp_path / "backup")
    garble(home, update)
    damaged = (home / "games.sqlite").read_bytes()

    def assert_little_is_lost():
        left = run("history", 1).splitlines()
        assert len([line for line in left if line not in log]) == lines_lost
        assert len(left) > len(log) - 5 and run("history", "--json") == games

    if lines_lost:
        assert_little_is_lost()
    assert run("check", "--json", status=1)["damaged"] == [1]
    assert "game 1" in run("check", "--repair")
    assert (home / "games.damaged-1.sqlite").read_bytes() == damaged
    run("check")
    assert_little_is_lost()
    run("restore", tmp_path / "backup")
    assert run("history", "--json") == games


def test_a_won_game_whose_settings_are_garbled_keeps_its_result(home):
    play(home, 999)
    games = run("history", "--json")
    garble(home, "settings SET settings = x'00'")
    run("check", "--repair")
    run("check")
    assert run("history", "--json") == games
    assert "only the result" in starboard("resume").stderr


def test_a_sound_file_is_not_touched_by_a_repair(home):
    play(home, 5)
    assert "All is well: 1 saved game" in run("check", "--repair")
    assert not list(home.glob("*damaged*"))
