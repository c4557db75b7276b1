import sqlite3
from contextlib import closing

import pytest

from firmware_py.store.errors import StoreError
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, Refusal, agree

GAME = find_game("blast-off")


@pytest.fixture
def folder(tmp_path):
    return StateFolder(tmp_path / "state")


def play(store, answers, seed=1):
    saved = SavedMatch(Match(GAME, agree(GAME, seed=seed, names=["'); DROP TABLE games;--"])))
    store.save(saved)
    for _ in range(answers):
        saved.match.answer(saved.match.hint())
        store.save(saved)
    return saved


def test_a_game_comes_back_with_all_its_undo_and_redo(folder):
    with Store(folder, "a test") as store:
        saved = play(store, 30)
        end = saved.match.view()
        saved.match.undo()
        store.save(saved)
    with Store(folder, "a test") as store:
        match = store.load().match
        assert (match.step, match.rev) == (29, 31)
        match.redo()
        assert match.view() == end
        for _ in range(30):
            match.undo()
        assert match.view() == Match(GAME, match.settings).view()


def test_an_answer_after_an_undo_replaces_what_was_undone(folder):
    with Store(folder, "a test") as store:
        saved = play(store, 6)
        for _ in range(3):
            saved.match.undo()
        saved.match.answer(saved.match.prompt.options[-1].id)
        store.save(saved)
        match = store.load().match
        assert (match.step, match.redoable, match.view()) == (4, None, saved.match.view())


def test_the_last_played_is_first_whatever_its_id(folder):
    with Store(folder, "a test") as store:
        first, second = play(store, 1), play(store, 2)
        store.save(first)
        assert [game.id for game in store.listings()] == [first.id, second.id]
        assert store.load().id == first.id
        with pytest.raises(Refusal, match="no saved game 99"):
            store.load(99)


def test_each_commit_is_synced(folder):
    with Store(folder, "a test") as store:
        assert store.games.connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert store.games.connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_second_writer_is_refused_by_the_name_of_the_first(folder):
    with Store(folder, "starboard sim"), pytest.raises(StoreError, match="in use by starboard sim"):
        Store(folder, "starboard play")


def test_a_newer_format_is_refused_untouched(folder):
    folder.path.mkdir()
    with closing(sqlite3.connect(folder.database)) as db:
        db.execute("PRAGMA user_version = 99")
    before = folder.database.read_bytes()
    with pytest.raises(StoreError, match="needs a newer Starboard"):
        Store(folder, "a test")
    assert folder.database.read_bytes() == before


def test_a_damaged_file_is_moved_aside_and_never_overwritten(folder):
    folder.path.mkdir()
    for rubbish in (b"first " * 500, b"second " * 500):
        folder.database.write_bytes(rubbish)
        with Store(folder, "a test") as store:
            assert store.listings() == [] and store.rescues == 1
    kept = sorted(folder.path.glob("games.damaged-?.sqlite"))
    assert [path.read_bytes()[:5] for path in kept] == [b"first", b"secon"]


def test_in_a_groups_folder_the_whole_group_can_write_every_file(folder):
    folder.path.mkdir()
    folder.path.chmod(0o2770)
    with Store(folder, "a test") as store:
        play(store, 1)
        assert {path.stat().st_mode & 0o777 for path in folder.path.iterdir()} == {0o660}
