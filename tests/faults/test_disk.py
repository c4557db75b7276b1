"""A disk that is full, cannot be written, or has damaged what it was given."""

import errno
import random
import re
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest

from firmware_py.devices.keys import Key, Press
from firmware_py.store import database
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, Refusal, agree
from tests.tools import NO_MORE_TIPS, Running, json_lines, scaled, starboard

GAME = find_game("blast-off")
PAGE = 4096


def fill_the_disk(running, full):
    """For this one process, no file can be written to."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("prlimit is only on Linux")
    limit = 0 if full else resource.RLIM_INFINITY
    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


@contextmanager
def locked_disk(box):
    box.folder.lock.unlink()
    box.folder.lock.mkdir()
    box.restart()
    yield
    box.folder.lock.rmdir()


def saved_step():
    return json_lines(starboard("resume", "--json").stdout)[0]["step"]


def test_on_a_full_disk_the_table_is_told_plays_on_and_is_saved_later():
    with Running("sim", "--headless", "--seed", 1) as box:
        for key in ("2", "ok", *NO_MORE_TIPS, "ok"):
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
    with locked_disk(box):
        assert box.text[0] == rolled
        box.press("ok", "ok")
        box.hold_back()
        box.pick("Power off", "Power off")
        assert not box.simulator.board.powered_off
    box.wait(5)
    box.restart()
    assert box.match.step == 3


def test_games_that_are_finished_unsaved_all_reach_the_disk_in_order(box):
    box.watchful = False
    box.start("cosmic-race", bots=[1])
    results = []
    with locked_disk(box):
        for _ in range(2):
            box.follow_hints()
            results.append(box.match.result)
            box.pick("Play again", "Yes, start")
    box.wait(5)
    box.restart()
    store = box.store
    assert [game.result for game in store.listings()] == [None, *reversed(results)]
    assert [store.load(id).match.settings.seed for id in (1, 2, 3)] == [1, 2, 3]


def test_a_folder_that_vanishes_is_noticed_and_caught_up_with_when_it_is_back(box, tmp_path):
    box.start("blast-off")
    box.folder.path.rename(tmp_path / "pulled")
    box.press("ok")
    assert box.shows("NOT SAVED!")
    box.wait(10)
    assert box.shows("NOT SAVED!") and not box.folder.path.exists()
    (tmp_path / "pulled").rename(box.folder.path)
    box.wait(5)
    assert not box.shows("NOT SAVED!")
    box.restart()
    assert box.match.step == 1


def test_a_deleted_database_is_written_again_with_every_game(box):
    box.start("cosmic-race")
    box.hold_back()
    box.pick("Other games")
    box.start("blast-off")
    for file in box.folder.path.iterdir():
        file.unlink()
    box.press("ok")
    box.restart()
    games = box.store.listings()
    assert [(game.game, game.step) for game in games] == [("blast-off", 1), ("cosmic-race", 0)]


def test_on_another_stick_the_game_takes_no_other_games_place(box, tmp_path):
    starboard("play", "uranus", "--json", "--state-dir", tmp_path / "other")
    box.start("blast-off")
    box.press("ok")
    box.folder.path.rename(tmp_path / "pulled")
    (tmp_path / "other").rename(box.folder.path)
    box.press("ok")
    box.restart()
    games = box.store.listings()
    assert [(game.game, game.step) for game in games] == [("blast-off", 2), ("uranus", 0)]


def test_a_script_is_told_that_its_folder_has_gone(tmp_path):
    with Running("play", "blast-off", "--json") as game:
        shutil.rmtree(tmp_path / "state")
        assert game.send({"do": "answer", "option": "roll"})["code"] == "store"
        assert game.send({"do": "prompt"})["step"] == 0


def test_an_unfinished_game_is_not_left_until_it_is_saved(box):
    box.start("blast-off")
    with locked_disk(box):
        box.press("ok")
        box.hold_back()
        box.pick("Other games", "Cosmic Race")
        box.pick("Start", settle=False)
        assert box.shows("not saved yet") and (box.match.game, box.match.step) == (GAME, 1)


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


# The first four games' settings are moved once, as the fifth's outgrow their page: cut after that.
@pytest.mark.parametrize("share", [0.65, 0.8, 0.97])
def test_a_truncated_file_is_kept_and_its_whole_games_rescued(library, tmp_path, build_box, share):
    whole, views = library
    with closing(database.empty()) as empty:
        tables = len(empty.serialize())
    damaged = whole[: tables + int((len(whole) - tables) * share) // PAGE * PAGE]
    box = boot_on(damaged, tmp_path, build_box)
    assert (tmp_path / "state/games.damaged-1.sqlite").read_bytes() == damaged
    store = box.store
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


def garble(folder, update):
    with closing(sqlite3.connect(folder.database)) as db, db:
        db.execute(f"UPDATE {update}")


def test_a_game_that_lost_an_early_step_goes_on_from_its_last(library, tmp_path):
    folder = StateFolder(tmp_path)
    folder.database.write_bytes(library[0])
    garble(folder, "steps SET step = '{' WHERE game = 8 AND number = 24")
    garble(folder, "games SET names = '{' WHERE id = 8")
    with Store(folder, "a test") as store:
        match = store.load().match
        assert (match.step, match.view(), len(store.listings())) == (30, library[1][7][30], 8)
        with pytest.raises(Refusal, match="lost"):
            for _ in range(30):
                match.undo()
        assert match.step > 24 and match.view() == library[1][7][match.step]


def test_damage_that_is_found_in_play_costs_none_of_the_moves_on_the_table(box):
    box.start("blast-off")
    box.follow_hints(most=12)
    view = box.match.view()
    garble(box.folder, "steps SET step = '{' WHERE number >= 5")
    garble(box.folder, "games SET names = '{'")
    box.hold_back()
    box.pick("Other games", settle=False)
    assert box.shows("Saves were damaged")
    box.restart()
    assert (box.match.step, box.match.view()) == (12, view)
    for _ in range(12):
        box.match.undo()


def test_through_a_rescue_the_box_takes_keys_and_shows_how_far_it_is(library, tmp_path, build_box):
    box = boot_on(library[0], tmp_path, build_box)
    garble(box.folder, "games SET names = '{' WHERE id = 1")
    store, shown, steps = box.store, [], []
    store.listings()
    while store.progress:
        if len(shown) == 8:
            box.daemon.rig.presses.append(Press("wired-0", Key.OK, box.headless.clock.now))
        box.daemon.step()
        shown += re.findall(r"Repairing saves: (\d+)%", " ".join(box.text))
        box.headless.clock.now += 3
        steps += [box.match.step] * bool(store.progress)
    percents = list(map(int, shown))
    assert len(set(percents)) > 4 and percents == sorted(percents) and steps[-1] == 31
    box.restart()
    assert box.match.step == 31 and len(box.store.listings()) == 8


def test_a_rescue_that_finds_no_room_is_not_begun_again_at_every_press(box, monkeypatch):
    def no_room(path):
        tries.append(path)
        raise OSError(errno.ENOSPC, "No space left on device")

    tries = []
    box.start("blast-off")
    garble(box.folder, "games SET names = '{'")
    with monkeypatch.context() as patch:
        patch.setattr("firmware_py.store.rebuilding.Copy.write", lambda copy, path: no_room(path))
        box.hold_back()
        box.pick("Other games")
        box.press("next", "next")
    assert len(tries) == 1
    box.wait(61)
    box.hold_back()
    box.pick("Other games")
    assert len(box.store.listings()) == 1


def test_a_damaged_file_on_a_locked_disk_stops_no_new_game(box):
    box.start("blast-off")
    garble(box.folder, "games SET names = '{'")
    with locked_disk(box):
        box.start("cosmic-race", mode="assist")
        box.pick("Red", "Faster")
    box.wait(5)
    box.restart()
    assert box.shows("Red at speed 2")
    assert box.store.listings() == []
    box.settle()
    games = box.store.listings()
    assert [game.game for game in games] == ["cosmic-race", "blast-off"]


def test_in_a_long_game_the_turn_in_progress_outlives_every_row(tmp_path):
    folder, chaos = StateFolder(tmp_path), random.Random(1)
    with Store(folder, "a test") as store:
        saved = SavedMatch(Match(GAME, agree(GAME, seed=1)))
        for step in range(1, 215):
            saved.match.answer(chaos.choice(saved.match.prompt.options).id)
            store.save(saved)
            if step > 198:
                garble(folder, "steps SET step = '{'")
                garble(folder, "games SET names = '{'")
                assert store.listings() == []
                store.save(saved)
                assert store.load().match.view() == saved.match.view()


def test_damage_that_an_undo_meets_is_rescued_once_and_the_game_goes_on(library, tmp_path):
    folder = StateFolder(tmp_path)
    folder.database.write_bytes(library[0])
    garble(folder, "steps SET step = '{' WHERE game = 8 AND number IN (3, 20)")
    with Store(folder, "a test") as store:
        match = store.load().match
        with pytest.raises(Refusal, match="lost"):
            for _ in range(30):
                match.undo()
        assert match.view() == library[1][7][match.step]
        assert list(match.past_events()) and store.rescues == 1


class PowerCut(BaseException):
    pass


def test_a_rescue_that_is_cut_short_at_any_rename_is_finished_next_time(
    library, tmp_path, monkeypatch
):
    damaged, rename = library[0][:-PAGE], Path.rename
    for cut_at in count():
        folder, renames = StateFolder(tmp_path / str(cut_at)), count()
        folder.path.mkdir()
        folder.database.write_bytes(damaged)

        def rename_or_die(path, to, renames=renames, cut_at=cut_at):
            if next(renames) == cut_at:
                raise PowerCut
            return rename(path, to)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "rename", rename_or_die)
            try:
                with Store(folder, "a test"):
                    break
            except PowerCut:
                pass
        with Store(folder, "a test") as store:
            assert store.rescues == 1 and len(store.listings()) >= 7
        assert [path.read_bytes() for path in folder.path.glob("*damaged-?.sqlite")] == [damaged]
    assert cut_at > 2


@pytest.mark.parametrize("room", [0, 0.1, 0.5, 0.95])
def test_a_rescue_waits_for_room_on_the_disk(library, tmp_path, room):
    folder, damaged = StateFolder(tmp_path / "state"), library[0][:-PAGE]
    folder.path.mkdir()
    folder.database.write_bytes(damaged)
    limit = (int(len(damaged) * room), resource.RLIM_INFINITY)
    done = starboard("resume", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit))
    assert done.returncode == 2 and folder.database.read_bytes() == damaged
    with Store(folder, "a test") as store:
        assert len(store.listings()) >= 7
