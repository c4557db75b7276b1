"""Saving what can be saved from a damaged file, which is itself left as it is."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from firmware_py.store.database import TABLES, as_json
from firmware_py.store.errors import Damaged
from firmware_py.store.shelf import Shelf
from rules_core.engine.journal import Step

_MOST_BAD_ROWS = 2000
_LOST = Step("", [], [], lost=True)


def move_aside(path: Path) -> Path:
    """Rename a database and its log, to names that nothing has yet."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def rescue(damaged: Path, into: Shelf) -> None:
    with into.connection as db:
        with suppress(OSError, sqlite3.Error), tempfile.TemporaryDirectory() as folder:
            _copy_rows(_workable_copy(damaged, Path(folder)), db)
        rows = {id: row for id, *row in into.rows("SELECT id, step, length, played FROM games")}
        for id in {id for (id,) in into.rows("SELECT game FROM settings")} | set(rows):
            _mend_game(into, id, rows.get(id))
        for table in ("settings", "steps"):
            db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")


def _workable_copy(damaged: Path, folder: Path) -> Path:
    copy = Path(shutil.copyfile(damaged, folder / "games"))
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{damaged}-wal", f"{copy}-wal")
    return copy


def _copy_rows(damaged: Path, into: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(damaged)) as source:
        # This makes SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        for table in TABLES:
            for row in _readable_rows(source, table):
                with suppress(sqlite3.Error):
                    into.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """Row by row, stepping over those on pages that cannot be read."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    last, failures = 0, 0
    while failures < _MOST_BAD_ROWS:
        try:
            found = source.execute(query, (last,)).fetchone()
        except (sqlite3.Error, UnicodeDecodeError):
            last, failures = last + 1, failures + 1
            continue
        if found is None:
            return
        last, failures = max(found[0], last + 1), 0
        yield found[1:]


def _mend_game(shelf: Shelf, id: int, row: list[object] | None) -> None:
    """Stand it at its last step that can be replayed, or drop it if it has none."""
    db, steps = shelf.connection, _whole_steps(shelf, id)
    stood_at = row[0] if row and isinstance(row[0], int) else max(steps, default=0)
    step = next(
        (n for n in sorted(steps, reverse=True) if n <= stood_at and _replays(steps, n)), None
    )
    with suppress(Damaged):
        settings = shelf.settings(id)
        if step is not None:
            if row and row[:2] == [step, len(steps)] and _is_listed(shelf, id):
                return
            db.execute(
                "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                (
                    *(id, row[2] if row and isinstance(row[2], int) else id),
                    *(settings.game, settings.game, settings.mode, as_json(settings.names)),
                    *(step, step + 1, step),
                ),
            )
            db.execute("DELETE FROM steps WHERE game = ?", (id,))
            whole = [(id, n, as_json(steps.get(n, _LOST))) for n in range(step + 1)]
            db.executemany("INSERT INTO steps VALUES (?, ?, ?)", whole)
            return
    db.execute("DELETE FROM games WHERE id = ?", (id,))


def _whole_steps(shelf: Shelf, id: int) -> dict[int, Step]:
    steps = {}
    query = "SELECT number, step FROM steps WHERE game = ? AND number BETWEEN 0 AND 1000000"
    for number, text in shelf.rows(query, id):
        with suppress(Damaged):
            steps[int(number)] = shelf.decode(text, Step)
    return steps


def _replays(steps: dict[int, Step], number: int) -> bool:
    while number in steps and not steps[number].checkpoint and not steps[number].lost:
        number -= 1
    return number in steps and not steps[number].lost


def _is_listed(shelf: Shelf, id: int) -> bool:
    with suppress(Damaged):
        return bool(shelf.listing(id) and shelf.journal(id))
    return False
