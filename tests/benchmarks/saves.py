"""Undo, resume and boot must not slow down as a game, or the shelf of games, grows."""

import random
import tempfile
import time
from pathlib import Path

from firmware_py.store.folder import StateFolder
from firmware_py.store.games import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Match, agree
from tests.benchmarks.figures import Figure
from tests.firmware_py.box import Box

GAME = find_game("blast-off")
USUAL_STEPS = 100
ROUNDS = 40


def wander(steps):
    """A game that is still going after so many random answers."""
    match, chaos = Match(GAME, agree(GAME, seed=1, players=1)), random.Random(1)
    while match.step < steps:
        flights = [option for option in match.prompt.options if not option.id.startswith("land")]
        match.answer(chaos.choice(flights or match.prompt.options).id)
    return match


def shelve(folder, games, steps):
    match = wander(steps)
    with Store(folder, "a benchmark") as store:
        store.shelf.connection.execute("PRAGMA synchronous = OFF")
        first = SavedMatch(match)
        store.save(first)
        with store.shelf.connection as db:
            for id in range(2, games + 1):
                columns = "game, title, mode, names, step, length, rev, result"
                db.execute(
                    f"INSERT INTO games SELECT ?, ?, {columns} FROM games WHERE id = 1", (id, id)
                )
                db.execute(
                    "INSERT INTO settings SELECT ?, settings FROM settings WHERE game = 1", (id,)
                )
                db.execute(
                    "INSERT INTO steps SELECT ?, number, step FROM steps WHERE game = 1", (id,)
                )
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
        store = box.daemon.table.store
        box.daemon.table.resume(store.listings(unfinished=True, most=20)[-1].id)
        box.daemon.step()
        return time.perf_counter() - began


def compare(label, action, large, small):
    """The best of some alternating rounds, so that a busy machine slows both sides alike."""
    ours, baseline = map(
        min, zip(*((action(large), action(small)) for _ in range(ROUNDS)), strict=True)
    )
    return Figure(label, ours * 1000, baseline * 1000, "ms", at_most=1.5)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        usual, long, few, many = (
            shelve(StateFolder(Path(scratch, f"{games}-{steps}")), games, steps)
            for games, steps in (
                (1, USUAL_STEPS),
                (1, 10 * USUAL_STEPS),
                (20, USUAL_STEPS),
                (2000, USUAL_STEPS),
            )
        )
        yield compare("undo at step 1,000, against step 100", undo, long, usual)
        yield compare("resume at step 1,000, against step 100", resume, long, usual)
        yield compare("boot and resume with 2,000 games, against 20", boot, many, few)
