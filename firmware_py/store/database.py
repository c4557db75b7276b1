"""The SQLite file: its present format, and opening it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import msgspec

from firmware_py.files import create_shared
from firmware_py.store.errors import Damaged, OldFormat, StoreError, Unwritable

FORMAT = 2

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
    length INTEGER NOT NULL,  -- 0 where damage has left only this row
    rev INTEGER NOT NULL,
    result TEXT,
    bots TEXT NOT NULL
);
CREATE INDEX games_by_played ON games (played);
CREATE INDEX unfinished_by_played ON games (played) WHERE result IS NULL;
CREATE TABLE settings (
    game INTEGER PRIMARY KEY,
    settings BLOB NOT NULL,
    fingerprint TEXT NOT NULL,  -- of the settings, to find a game's twins by
    origin TEXT  -- of the whole game as it came, if it came from a file
);
CREATE INDEX settings_by_fingerprint ON settings (fingerprint);
CREATE INDEX settings_by_origin ON settings (origin) WHERE origin IS NOT NULL;
CREATE TABLE steps (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE primers (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    primer BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
PARTS_OF_A_GAME = ("settings", "steps", "primers")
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
        for table in ("games", *PARTS_OF_A_GAME, "preferences"):
            connection.execute(f"SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1").fetchall()
        on_failure.pop_all()
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A missing file reads as one with no games."""
    if not os.path.lexists(path):
        return empty()
    with errors_named(path), ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(connect_to_any(path)))
        if not _has_tables(connection, path):
            return empty()
        on_failure.pop_all()
    return connection


def connect_to_any(path: Path) -> sqlite3.Connection:
    """Read-only, to a file in any format and any state."""
    # With no log to look through, SQLite need not make its shared-memory file, and may not be able.
    has_log = Path(f"{path}-wal").exists()
    read_only = "mode=ro" if os.access(path.parent, os.W_OK) or has_log else "immutable=1"
    with errors_named(path):
        return sqlite3.connect(f"{path.resolve().as_uri()}?{read_only}", uri=True)


def empty() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    connection.executescript(_SCHEMA)
    return connection


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a file with nothing in it yet."""
    with errors_named(path):
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version not in range(_WILDEST_FORMAT):
            raise Damaged(f"{path} has a garbled header")
        if version > FORMAT:
            raise StoreError(f"{path} is in format {version}; that needs a newer Starboard")
        if not version and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
            raise Damaged(f"{path} does not hold Starboard's games")
    return int(version)


def _has_tables(connection: sqlite3.Connection, path: Path) -> bool:
    if 0 < (version := format_of(connection, path)) < FORMAT:
        raise OldFormat(f"{path} is in format {version}")
    return version == FORMAT
