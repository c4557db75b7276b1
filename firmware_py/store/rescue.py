"""Saving what can be saved from a damaged file, which is itself left as it is.

The damaged file keeps its place until the rescue is whole and on the disk. So after a power cut
or a full disk at any point, the next try starts again or finishes the job.
"""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from firmware_py.store import database
from firmware_py.store.database import TABLES, as_json
from firmware_py.store.errors import Damaged, Unwritable
from firmware_py.store.folder import StateFolder
from firmware_py.store.shelf import Shelf
from rules_core.engine.journal import LOST_STEP, Step

_MOST_BAD_ROWS = 2000
_ENDINGS = ("-wal", "-shm", "")
"""The main file is last: while it stands, a move that was cut short picks the same new name."""
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def rescue(folder: StateFolder) -> None:
    """Write what can be read of the database to `folder.rescued`."""
    draft = folder.rescued.with_suffix(".draft")
    with _disk_errors_named(folder):
        try:
            _remove(draft)
            with closing(database.connect(draft)) as db, database.errors_named(draft):
                _fill(Shelf(folder, db))
                # Unlike closing, this raises if the log cannot be folded into the file.
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            draft.rename(folder.rescued)
            _sync(folder.path)
        finally:
            _remove(draft)


def put_rescue_in_place(folder: StateFolder) -> Path:
    """Move the damaged file aside, to a name that nothing has yet, and return that."""
    path = folder.database
    with _disk_errors_named(folder):
        free = next(n for n in count(1) if not folder.damaged(n).exists())
        # Where it is gone, the last try had moved it already.
        aside = folder.damaged(free if path.exists() else max(free - 1, 1))
        for ending in _ENDINGS:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        _sync(folder.path)
        folder.rescued.rename(path)
        _sync(folder.path)
    return aside


@contextmanager
def _disk_errors_named(folder: StateFolder) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = f"{folder.database} is damaged, and cannot be rescued yet: {error.strerror}"
        raise Unwritable(problem) from None


def _remove(path: Path) -> None:
    for ending in (*_ENDINGS, "-journal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _fill(into: Shelf) -> None:
    with into.connection as db:
        with tempfile.TemporaryDirectory() as scratch:
            _copy_rows(_workable_copy(into.folder.database, Path(scratch)), db)
        rows = {id: row for id, *row in into.rows("SELECT id, step, length, played FROM games")}
        for id in {id for (id,) in into.rows("SELECT game FROM settings")} | set(rows):
            _mend_game(into, id, rows.get(id))
        for table in ("settings", "steps"):
            db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")


def _workable_copy(damaged: Path, scratch: Path) -> Path:
    """As far as the card can read it."""
    copy = scratch / "games"
    for ending in ("", "-wal"):
        try:
            shutil.copyfile(f"{damaged}{ending}", f"{copy}{ending}")
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.EIO):
                raise
    return copy


def _copy_rows(damaged: Path, into: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(damaged)) as source:
        # This makes SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        for table in TABLES:
            for row in _readable_rows(source, table):
                try:
                    into.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
                except sqlite3.Error as error:
                    _raise_if_no_room(error)


def _raise_if_no_room(error: Exception) -> None:
    """A full disk must not pass for a bad row."""
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NO_ROOM:
        raise error


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """Row by row, stepping over those on pages that cannot be read."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    last, failures = 0, 0
    while failures < _MOST_BAD_ROWS:
        try:
            found = source.execute(query, (last,)).fetchone()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            _raise_if_no_room(error)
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
            whole = [(id, n, as_json(steps.get(n, LOST_STEP))) for n in range(step + 1)]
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
