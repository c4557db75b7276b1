"""What people stored with each format opens, whole, in this release.

The files in samples/ are in the format that their folder is named for. Never write them again.
"""

import shutil
from pathlib import Path

import pytest

from firmware_py.devices.profile import load_profile
from firmware_py.history.exchange import import_game
from firmware_py.history.records import PastGames
from firmware_py.store.backup import restore
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from rules_core.catalog import find_game
from rules_core.engine import Match, agree
from tests.tools import ROOT

SAMPLES = ROOT / "tests/samples"


def samples(pattern):
    found = sorted(SAMPLES.glob(f"format-*/{pattern}"))
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda path: str(path.relative_to(SAMPLES)))


def assert_whole(match, step):
    """At its step with no turn restarted, undoable to the start, and playable onward."""
    assert (match.step, match.news) == (step, [])
    views = [match.view(seat) for seat in match.setup.seats]
    for change in [Match.undo] * step + [Match.redo] * step:
        change(match)
        assert "restart" not in [event.kind for event in match.news]
    assert [match.view(seat) for seat in match.setup.seats] == views
    if match.prompt:
        match.answer(match.prompt.options[0].id)


@samples("games.sqlite")
def test_saved_games(path, tmp_path):
    shutil.copy(path, tmp_path)
    with Store(StateFolder(tmp_path), "a test") as store:
        listings = store.listings()
        assert len({(game.game, game.mode) for game in listings}) >= 10
        for game in listings:
            match = store.load(game.id).match
            assert (list(match.setup.names), match.result) == (game.names, game.result)
            assert_whole(match, game.step)
            assert list(PastGames(store.games).log(PastGames(store.games).game(game.id)))
        assert not store.rescues and store.preference("muted", bool, False)


@samples("backup.starboard")
def test_a_backup(path, tmp_path):
    with Store(StateFolder(tmp_path), "a test") as store:
        tally, faults = restore(Path(shutil.copy(path, tmp_path / "backup")), store)
        assert tally.games >= 10 and (tally.names, tally.packs, faults) == (2, 1, [])
        for game in store.listings():
            assert_whole(store.load(game.id).match, game.step)


@samples("exported-game.json")
def test_an_exported_game(path):
    assert_whole(import_game(path), 12)


@samples("packs/*.toml")
def test_packs(path):
    game = find_game(path.stem)
    assert Match(game, agree(game, seed=1, bots=[0, 1], pack=path.read_text("utf-8"))).result


@samples("profiles/*.toml")
def test_profiles(path, build_box):
    box = build_box(path)
    assert load_profile(str(path)).format == 1 and box.has_pixels_of("STARBOARD")
