"""Saved games must stay small, and quick however long a game or the list of games grows.

The release's figures come from its own code, taken out of git and run in this same run.
"""

import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from firmware_py.history.records import PastGames
from firmware_py.store.folder import StateFolder
from firmware_py.store.rebuilding import reading
from firmware_py.store.store import SavedMatch, Store
from firmware_py.table.actions import Resume
from rules_core.catalog import find_game
from rules_core.engine import Match, agree
from tests.benchmarks.figures import Figure
from tests.firmware_py.box import Box
from tests.samples.record import Release
from tests.tools import ROOT

GAME = find_game("blast-off")
RELEASE = "174f675"
USUAL_STEPS = 100
ROUNDS = 40

# For the release and for this checkout alike. It saves after every answer, as a table does.
A_GAME_OF_URANUS = """
import json, sys, time
from pathlib import Path
from firmware_py.store.folder import StateFolder
try:
    from firmware_py.store.store import SavedMatch, Store
except ImportError:
    from firmware_py.store.games import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, agree

folder, game = StateFolder(Path(sys.argv[1])), find_game("uranus")
if not folder.database.exists():
    with Store(folder, "a benchmark") as store:
        saved = SavedMatch(Match(game, agree(game, seed=1, players=4)))
        while saved.match.prompt:
            saved.match.answer(saved.match.hint())
            store.save(saved)
        for _ in range(300):
            saved.match.undo()
        store.save(saved)
resumes, views, undos = [], [], []
for _ in range(10):
    with Store(folder, "a benchmark") as store:
        began = time.perf_counter()
        saved = store.load()
        resumes.append(time.perf_counter() - began)
        saved.match.view()
        views.append(time.perf_counter() - began)
        began = time.perf_counter()
        for change in [Match.undo] * 8 + [Match.redo] * 8:
            change(saved.match)
            store.save(saved)
        undos.append((time.perf_counter() - began) / 16)
best = [min(times) * 1e3 for times in (undos, resumes, views)]
print(json.dumps([folder.database.stat().st_size / 1e6, *best]))
"""


def wander(steps):
    """A game that is still going after so many random answers."""
    match, chaos = Match(GAME, agree(GAME, seed=1, players=1)), random.Random(1)
    while match.step < steps:
        flights = [option for option in match.prompt.options if not option.id.startswith("land")]
        match.answer(chaos.choice(flights or match.prompt.options).id)
    return match


def multiply(db, games):
    """Copies of game 1, up to so many games."""
    ids = f"WITH RECURSIVE ids(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM ids WHERE n < {games})"
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
    for table in {"games", "settings", "steps", "primers"} & tables if games > 1 else ():
        key, *columns = (row[1] for row in db.execute(f"PRAGMA table_info({table})"))
        rest = ", ".join("n" if column == "played" else column for column in columns)
        copies = f"SELECT n, {rest} FROM ids CROSS JOIN {table} WHERE {key} = 1"
        db.execute(f"{ids} INSERT INTO {table} {copies}")
    db.commit()


def fill(folder, games, steps):
    with Store(folder, "a benchmark") as store:
        store.save(SavedMatch(wander(steps)))
        multiply(store.games.connection, games)
    return folder


def resume(folder):
    with Store(folder, "a benchmark") as store:
        began = time.perf_counter()
        store.load().match.view()
        return time.perf_counter() - began


def undo(folder):
    with Store(folder, "a benchmark") as store:
        saved, began = store.load(), time.perf_counter()
        for change in [Match.undo] * 4 + [Match.redo] * 4:
            change(saved.match)
            store.save(saved)
        return (time.perf_counter() - began) / 8


def boot(folder):
    """To the last game's prompt on the screen, and then through the list to resume another."""
    began = time.perf_counter()
    with Box(folder.path) as box:
        store = box.store
        box.perform(Resume(store.listings(unfinished=True, most=20)[-1].id))
        return time.perf_counter() - began


def first_page(folder):
    began = time.perf_counter()
    with reading(folder) as games:
        assert list(PastGames(games).games(1)) and PastGames(games).has_page(2)
    return time.perf_counter() - began


def compare(label, action, large, small, at_most=1.5):
    """The best of some alternating rounds, so that a busy machine slows both sides alike."""
    ours, baseline = map(
        min, zip(*((action(large), action(small)) for _ in range(ROUNDS)), strict=True)
    )
    return Figure(label, ours * 1000, baseline * 1000, "ms", at_most)


def against_the_release(scratch):
    def run(code, folder):
        command = [sys.executable, "-c", A_GAME_OF_URANUS, scratch / folder]
        return json.loads(subprocess.check_output(command, cwd=code))

    (scratch / "code").mkdir()
    release = Release(RELEASE, scratch / "code").folder
    rounds = [(*run(ROOT, "ours"), *run(release, "released")) for _ in range(5)]
    best = list(map(min, zip(*rounds, strict=True)))
    size, undo, resume, view, old_size, old_undo, old_resume, old_view = best
    yield Figure("a game of Uranus on the disk", size, None, "MB", at_most=1)
    yield Figure("the same, against format 1", size, old_size, "MB")
    yield Figure("undo in it, against format 1", undo, old_undo, "ms", at_most=1.5)
    yield Figure("resume in it, against format 1", resume, old_resume, "ms", at_most=1.5)
    yield Figure("the same with a whole view", view, old_view, "ms")


def rebuilding(folder):
    """135 such games in format 1, which is 700 MB, are migrated as the daemon would."""
    with closing(sqlite3.connect(folder.database)) as db:
        multiply(db, 135)
    with Store(folder, "a benchmark", stepwise=True) as store:
        turns = []
        while store.progress:
            began = time.perf_counter()
            store.advance()
            turns.append(time.perf_counter() - began)
    yield Figure("migrating 700 MB, in all", sum(turns), None, "s")
    yield Figure("the longest that a key waits on it", max(turns) * 1000, None, "ms", at_most=250)


def measure():
    # Beside the checkout, because /tmp may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=ROOT) as scratch:
        yield from against_the_release(Path(scratch))
        yield from rebuilding(StateFolder(Path(scratch, "released")))
        usual, long, few, many, hundreds, thousands = (
            fill(StateFolder(Path(scratch, f"{games}-{steps}")), games, steps)
            for games, steps in (
                (1, USUAL_STEPS),
                (1, 10 * USUAL_STEPS),
                (20, USUAL_STEPS),
                (2000, USUAL_STEPS),
                (200, 10),
                (20_000, 10),
            )
        )
        yield compare("undo at step 1,000, against step 100", undo, long, usual)
        yield compare("resume at step 1,000, against step 100", resume, long, usual)
        yield compare("boot and resume with 2,000 games, against 20", boot, many, few)
        label = "the first page of 20,000 games, against 200"
        yield compare(label, first_page, thousands, hundreds, at_most=2)
