"""The SQLite file: its format, and opening it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import msgspec

from firmware_py.files import create_shared
from firmware_py.store.errors import Damaged, StoreError, Unwritable

FORMAT = 1

_WILDEST_FORMAT = 100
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
TABLES = ("games", "settings", "steps", "preferences")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code & 0xFF in _DAMAGE:
            raise Damaged(f"{path} is damaged: {error}") from error
        raise Unwritable(f"{path}: {error}") from error


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def connect(path: Path) -> sqlite3.Connection:
    """A connection on which a commit has reached the disk when it returns."""
    with suppress(OSError):
        create_shared(path)
    with errors_named(path), ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(sqlite3.connect(path)))
        is_new = not _has_tables(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # The default would let the cache grow to 2 MB, of steps that are seldom read again.
        connection.execute("PRAGMA cache_size = -256")
        if is_new:
            connection.executescript(_SCHEMA)
        for table in TABLES:
            connection.execute(f"SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1").fetchall()
        on_failure.pop_all()
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A missing file reads as one with no games."""
    if not os.path.lexists(path):
        return empty()
    # With no log to look through, SQLite need not make its shared-memory file, and may not be able.
    read_only = "mode=ro" if os.access(path.parent, os.W_OK) or _has_log(path) else "immutable=1"
    with errors_named(path), ExitStack() as on_failure:
        uri = f"{path.resolve().as_uri()}?{read_only}"
        connection = on_failure.enter_context(closing(sqlite3.connect(uri, uri=True)))
        if not _has_tables(connection, path):
            return empty()
        on_failure.pop_all()
    return connection


def empty() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    connection.executescript(_SCHEMA)
    return connection


def _has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def _has_tables(connection: sqlite3.Connection, path: Path) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version not in range(_WILDEST_FORMAT):
        raise Damaged(f"{path} has a garbled header")
    if version > FORMAT:
        raise StoreError(f"{path} is in format {version}; that needs a newer Starboard")
    if version < FORMAT and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise Damaged(f"{path} does not hold Starboard's games")
    return bool(version == FORMAT)
