"""The SQLite file: its format, opening it, and rescuing what a damaged one still holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from firmware_py.files import create_shared
from firmware_py.store.errors import Damaged, StoreError

FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    played INTEGER NOT NULL,  -- rises with each save: a Pi has no clock
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    names TEXT NOT NULL,
    step INTEGER NOT NULL,
    length INTEGER NOT NULL,
    rev INTEGER NOT NULL,
    result TEXT
);
CREATE INDEX games_by_played ON games (played);
CREATE TABLE settings (game INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE steps (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_TABLES = ("games", "settings", "steps", "preferences")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_MOST_BAD_ROWS = 2000


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code & 0xFF in _DAMAGE:
            raise Damaged(f"{path} is damaged: {error}") from error
        raise StoreError(f"{path}: {error}") from error


def connect(path: Path) -> sqlite3.Connection:
    """A connection on which a commit has reached the disk when it returns."""
    with suppress(OSError):
        create_shared(path)
    with errors_named(path):
        connection = sqlite3.connect(path)
        try:
            _prepare(connection, path)
        except BaseException:
            connection.close()
            raise
    return connection


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise StoreError(f"{path} is in format {version}; that needs a newer Starboard")
    if version < FORMAT and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise Damaged(f"{path} does not hold Starboard's games")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    if version < FORMAT:
        connection.executescript(_SCHEMA)
    for table in _TABLES:
        connection.execute(f"SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1").fetchall()


def move_aside(path: Path) -> Path:
    """Rename a database and its log, to names that nothing has yet."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def copy_readable_rows(damaged: Path, into: sqlite3.Connection) -> None:
    uri = f"{damaged.resolve().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as source:
        # This makes SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        with into:
            for table in _TABLES:
                for row in _readable_rows(source, table):
                    with suppress(sqlite3.Error):
                        into.execute(
                            f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row
                        )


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
