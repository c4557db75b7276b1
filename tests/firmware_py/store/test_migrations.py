"""From the released file to the present format."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from itertools import count

import pytest

from firmware_py.history.records import PastGames
from firmware_py.store import database, migrations
from firmware_py.store.folder import StateFolder
from firmware_py.store.rebuilding import reading
from firmware_py.store.store import Store
from tests.samples.corpus import SAMPLES
from tests.tools import ROOT, STARBOARD, need, scaled, starboard

RELEASED = SAMPLES / "format-1/games.sqlite"


def released_folder(path):
    """As a running box leaves it: its last change is only in the log."""
    live = path.with_suffix(".live")
    shutil.copy(RELEASED, live)
    path.mkdir()
    with closing(sqlite3.connect(live)) as db:
        with db:
            db.execute("UPDATE games SET title = 'Only in the log' WHERE id = 1")
            db.execute("UPDATE sqlite_sequence SET seq = 77")
        for ending in ("", "-wal"):
            shutil.copy(f"{live}{ending}", path / f"games.sqlite{ending}")
    return StateFolder(path)


def all_of(games):
    logs = [list(PastGames(games).log(game)) for game in PastGames(games).games()]
    return games.listings(), logs, games.games_begun(), games.preference("muted", bool, False)


def test_there_is_one_migration_for_each_old_format():
    assert len(migrations.MIGRATIONS) == database.FORMAT - 1


def test_every_row_comes_through_and_nothing_is_left_behind(tmp_path):
    folder = released_folder(tmp_path / "state")
    with closing(sqlite3.connect(f"file:{RELEASED}?immutable=1", uri=True)) as old:
        steps = old.execute("SELECT * FROM steps").fetchall()
    with Store(folder, "a test") as store:
        assert not store.rescues and store.games_begun() == 77
        assert store.listing(1).title == "Only in the log"
        assert all(store.games.step_text(id, n).decode() == text for id, n, text in steps)
    assert sorted(path.name for path in folder.path.iterdir()) == ["games.sqlite", "writer.lock"]


def test_migrations_run_in_order(tmp_path, monkeypatch):
    def retitle(rows):
        rows.game["title"] = f"Bots {rows.game['bots']}"
        return rows

    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, retitle])
    with Store(released_folder(tmp_path / "state"), "a test") as store:
        assert all(
            g.title.replace(" ", "") == f"Bots{g.bots}".replace(" ", "") for g in store.listings()
        )


@pytest.mark.soak
def test_it_survives_a_kill_at_any_change_to_the_disk(tmp_path):
    with reading(released_folder(tmp_path / "whole")) as games:
        expected = all_of(games)
    calls = "rename,renameat,renameat2,unlink,unlinkat,fsync,fdatasync,ftruncate"
    kills = 0
    for call in [*calls.split(","), "pwrite64"]:
        for nth in count(1, scaled(397, 7) if call == "pwrite64" else scaled(4, 1)):
            folder = released_folder(tmp_path / f"{call}-{nth}")
            killer = [need("strace"), "-o", "/dev/null", f"--inject=?{call}:signal=KILL:when={nth}"]
            command = [
                *killer,
                *STARBOARD,
                "history",
                "--delete",
                "999",
                "--state-dir",
                folder.path,
            ]
            if subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 2:
                break
            kills += 1
            with Store(folder, "a test") as store:
                assert all_of(store.games) == expected and not store.rescues
    assert kills > 10


def test_a_released_file_with_a_garbled_step_is_kept_and_loses_only_that(tmp_path):
    folder = released_folder(tmp_path / "state")
    with reading(folder) as games:
        listings = games.listings()
    won = next(game for game in listings if game.result)
    with closing(sqlite3.connect(folder.database)) as db, db:
        db.execute("UPDATE steps SET step = '{' WHERE game = ? AND number = 0", (won.id,))
    assert "lost" in starboard("history", won.id).stdout
    assert f"game {won.id} ({won.title})" in starboard("check").stdout
    with Store(folder, "a test") as store:
        assert store.listings() == listings and folder.damaged(1).exists()


def test_the_box_shows_its_progress_and_then_the_last_game(tmp_path, build_box):
    released_folder(tmp_path / "state")
    box = build_box()
    passed = " ".join(map(" ".join, box.headless.report()["screens"][0]["passed"]))
    assert passed.count("Updating saves") > 3 and box.match and not box.daemon.controls.status.sound
