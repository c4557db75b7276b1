"""Taking the rows out of a file in any format and any state. The file is left as it is."""

import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from firmware_py.store import database
from firmware_py.store.errors import Damaged

Row = dict[str, Any]

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
_ROWS_AT_ONCE = 2000
_MOST_BAD_ROWS = 2000


@dataclass
class GameRows:
    """One game's rows, by their columns' names. Any of them may be missing or garbled."""

    id: int
    game: Row
    settings: Row
    primers: Iterator[Row]
    steps: Iterator[Row]


class Salvage:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_whole = True
        """Whether every page could be read, so far."""
        self.rows_found = 0
        self._rowids: dict[str, defaultdict[int, array[int]]] = {}
        self.connection = database.connect_to_any(path)
        try:
            self.format = self._format()
            # A reader's transaction: what the box saves meanwhile is left out whole.
            self.connection.execute("BEGIN")
        except BaseException:
            self.connection.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.connection.close()

    def survey(self) -> Iterator[None]:
        """Finds each game's rows without the indexes, which may be the damaged part."""
        for table in ("games", *database.PARTS_OF_A_GAME):
            self._rowids[table] = defaultdict(lambda: array("q"))
            if table == "primers" and not self._has_primers():
                continue
            for batch in self._scan(table, "id" if table == "games" else "game"):
                for rowid, id in batch:
                    if isinstance(id, int) and id > 0:
                        self._rowids[table][id].append(rowid)
                self.rows_found += len(batch) * (table == "steps")
                yield

    def games(self) -> Iterator[GameRows]:
        for id in sorted({*self._rowids["games"], *self._rowids["settings"]}):
            game, settings = (next(self._rows(table, id), {}) for table in ("games", "settings"))
            yield GameRows(id, game, settings, self._rows("primers", id), self._rows("steps", id))

    def pairs(self, table: str, columns: str) -> list[tuple[Any, Any]]:
        return [
            (first, second) for batch in self._scan(table, columns) for _, first, second in batch
        ]

    def games_begun(self) -> int:
        counts = (count for _, count in self.pairs("sqlite_sequence", "name, seq"))
        return max((n for n in counts if isinstance(n, int) and n < 2**32), default=0)

    def _format(self) -> int:
        try:
            with database.errors_named(self.path):
                self.connection.execute("SELECT 1 FROM sqlite_schema").fetchall()
            return database.format_of(self.connection, self.path)
        except Damaged:
            self.is_whole = False
        # This makes SQLite read a file that is shorter than its header says.
        self.connection.execute("PRAGMA writable_schema = ON")
        with suppress(Damaged):
            return database.format_of(self.connection, self.path)
        return database.FORMAT if self._has_primers() else 1

    def _has_primers(self) -> bool:
        with suppress(*_UNREADABLE):
            return bool(self.connection.execute("PRAGMA table_info(primers)").fetchall())
        return False

    def _scan(self, table: str, columns: str) -> Iterator[list[Any]]:
        """Many rows at a time; but one by one past those on pages that cannot be read."""
        query = f"SELECT rowid, {columns} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT ?"
        last, failures, at_once = 0, 0, _ROWS_AT_ONCE
        while failures < _MOST_BAD_ROWS and self.format:
            try:
                batch = self.connection.execute(query, (last, at_once)).fetchall()
            except _UNREADABLE:
                self.is_whole = False
                last, failures, at_once = last + (at_once == 1), failures + 1, 1
                continue
            if not batch or batch[-1][0] >= 2**62:
                return
            last, failures = max(batch[-1][0], last + 1), 0
            at_once = min(2 * at_once, _ROWS_AT_ONCE)
            yield batch

    def _rows(self, table: str, id: int) -> Iterator[Row]:
        for rowid in self._rowids[table].get(id, ()):
            try:
                found = self.connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
                names = [column[0] for column in found.description]
                yield from [dict(zip(names, row, strict=True)) for row in found]
            except _UNREADABLE:
                self.is_whole = False
