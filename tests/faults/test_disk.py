"""A disk that is full, cannot be written, or has damaged what it was given."""

import random
import resource
import sqlite3
from contextlib import closing

import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.games import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, Refusal, agree
from tests.tools import Running, json_lines, scaled, starboard

GAME = find_game("blast-off")
PAGE = 4096


def fill_the_disk(running, full):
    """For this one process, no file can be written to."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("prlimit is only on Linux")
    limit = 0 if full else resource.RLIM_INFINITY
    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def saved_step():
    return json_lines(starboard("resume", "--json").stdout)[0]["step"]


def test_on_a_full_disk_the_table_is_told_plays_on_and_is_saved_later():
    with Running("sim", "--headless", "--seed", 1) as box:
        for key in ("2", "ok", "ok"):
            box.send(key)
        fill_the_disk(box, True)
        first, *_, last = (str(box.send("ok")) for _ in range(4))
        assert "Cannot save!" in first and "NOT SAVED!" in last
        fill_the_disk(box, False)
        caught_up = box.send("wait 5000")["screens"][0]
        assert "Saved again" in str(caught_up["passed"]) and "NOT SAVED" not in str(
            caught_up["text"]
        )
    assert saved_step() == 5


def test_for_a_script_an_answer_that_cannot_be_saved_has_not_happened():
    roll = {"do": "answer", "option": "roll"}
    with Running("play", "blast-off", "--json") as game:
        fill_the_disk(game, True)
        assert game.send(roll)["code"] == "store"
        assert game.send({"do": "prompt"})["step"] == 0
        fill_the_disk(game, False)
        assert game.send(roll)["step"] == 1
    assert saved_step() == 1


def test_a_box_that_boots_on_a_locked_disk_has_its_game_and_guards_it(box):
    box.start("blast-off")
    box.press("ok")
    rolled = box.text[0]
    box.folder.lock.unlink()
    box.folder.lock.mkdir()
    box.restart()
    assert box.text[0] == rolled
    box.press("ok", "ok")
    box.hold_back()
    box.pick("Power off", "Power off")
    assert not box.simulator.board.powered_off
    box.folder.lock.rmdir()
    box.wait(5)
    box.restart()
    assert box.match.step == 3


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """A file of eight games, and the view at each step of each."""
    folder, views = StateFolder(tmp_path_factory.mktemp("library")), {}
    with Store(folder, "a test") as store:
        for seed in range(8):
            saved = SavedMatch(Match(GAME, agree(GAME, seed=seed)))
            views[seed] = [saved.match.view()]
            for _ in range(30):
                saved.match.answer(saved.match.hint())
                views[seed].append(saved.match.view())
            store.save(saved)
    return folder.database.read_bytes(), views


def boot_on(content, tmp_path, build_box):
    (tmp_path / "state").mkdir()
    (tmp_path / "state/games.sqlite").write_bytes(content)
    box = build_box()
    box.expects_faults = True
    return box


@pytest.mark.parametrize("share", [0.5, 0.8, 0.97])
def test_a_truncated_file_is_kept_and_its_whole_games_rescued(library, tmp_path, build_box, share):
    whole, views = library
    damaged = whole[: int(len(whole) * share) // PAGE * PAGE]
    box = boot_on(damaged, tmp_path, build_box)
    assert (tmp_path / "state/games.damaged-1.sqlite").read_bytes() == damaged
    store = box.daemon.table.store
    rescued = [store.load(listing.id).match for listing in store.listings()]
    assert sum(match.step == 30 for match in rescued) >= int(8 * share) - 1
    assert all(match.view() == views[match.settings.seed][match.step] for match in rescued)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(scaled(12, 300)))
def test_whatever_is_garbled_the_box_boots_and_plays(library, tmp_path, build_box, seed):
    chaos, content = random.Random(seed), bytearray(library[0])
    for _ in range(chaos.choice([1, 3, 30])):
        length = chaos.choice([1, 64, PAGE])
        start = chaos.randrange(chaos.choice([8 * PAGE, len(content)]) - length)
        content[start : start + length] = chaos.randbytes(length)
    box = boot_on(content, tmp_path, build_box)
    box.press("ok", "back", "ok")
    box.hold_back()
    box.pick("Other games")
    box.start("cosmic-race", mode="assist")
    box.pick("Red", "Faster")
    box.restart()
    assert box.shows("Red at speed 2")


def test_a_game_that_lost_an_early_step_goes_on_from_its_last(library, tmp_path):
    folder = StateFolder(tmp_path)
    folder.database.write_bytes(library[0])
    with closing(sqlite3.connect(folder.database)) as db, db:
        db.execute("UPDATE steps SET step = '{' WHERE game = 8 AND number = 24")
        db.execute("UPDATE games SET names = '{' WHERE id = 8")
    with Store(folder, "a test") as store:
        match = store.load().match
        assert (match.step, match.view(), len(store.listings())) == (30, library[1][7][30], 8)
        with pytest.raises(Refusal, match="lost"):
            for _ in range(30):
                match.undo()
        assert match.step > 24 and match.view() == library[1][7][match.step]
