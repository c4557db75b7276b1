"""Reading saved games. It needs no lock, so history can be read while the box plays."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import msgspec

from firmware_py.store import database
from firmware_py.store.errors import Damaged, StoreError
from firmware_py.store.folder import StateFolder
from rules_core.engine import Refusal, Result, Settings
from rules_core.engine.journal import Journal, Step

T = TypeVar("T")

_LISTING = "SELECT id, game, title, mode, names, step, result FROM games"
_LARGEST_ID = 2**63 - 1


class Listing(msgspec.Struct, frozen=True):
    """A saved game, as far as a list needs it."""

    id: int
    game: str
    title: str
    mode: str
    names: list[str]
    step: int
    result: Result | None


class Shelf:
    def __init__(self, folder: StateFolder, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.connection = connection

    def listings(self, *, unfinished: bool = False, most: int = -1) -> list[Listing]:
        """The last played first."""
        where = "WHERE result IS NULL" if unfinished else ""
        rows = self.rows(f"{_LISTING} {where} ORDER BY played DESC LIMIT ?", most)
        return [self._listing(row) for row in rows]

    def listing(self, id: int | None) -> Listing:
        """That game, or with None the last one played."""
        if id is None:
            rows = self.rows(f"{_LISTING} ORDER BY played DESC LIMIT 1")
        else:
            rows = self.rows(f"{_LISTING} WHERE id = ?", id) if abs(id) <= _LARGEST_ID else []
        if not rows:
            which = "" if id is None else f" {id}"
            raise Refusal("no-game", f"there is no saved game{which} in {self.folder.path}")
        return self._listing(rows[0])

    def settings(self, id: int) -> Settings:
        return self._one("SELECT settings FROM settings WHERE game = ?", Settings, id)

    def journal(self, id: int) -> Journal:
        query = "SELECT json_array(step, length, rev) FROM games WHERE id = ?"
        step, length, rev = self._one(query, tuple[int, int, int], id)
        return Journal(length=length, step=step, rev=rev, recall=partial(self.step, id))

    def step(self, id: int, number: int) -> Step:
        return self._one("SELECT step FROM steps WHERE game = ? AND number = ?", Step, id, number)

    def standing_steps(self, shape: type[T], id: int | None = None) -> Iterator[T]:
        """Of one game or of all, in order, and only as much of each as `shape` asks for."""
        query = f"""SELECT steps.step FROM games JOIN steps ON steps.game = games.id
                    WHERE number <= games.step {"" if id is None else "AND games.id = ?"}
                    ORDER BY games.id, number"""
        with database.errors_named(self.folder.database):
            for (text,) in self.connection.execute(query, () if id is None else (id,)):
                yield self.decode(text, shape)

    def preference(self, name: str, kind: type[T], default: T) -> T:
        with suppress(StoreError):
            return self._one("SELECT value FROM preferences WHERE name = ?", kind, name)
        return default

    def rows(self, query: str, *values: object) -> list[Any]:
        with database.errors_named(self.folder.database):
            return self.connection.execute(query, values).fetchall()

    def decode(self, text: str, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
            raise Damaged(f"{self.folder.database} is damaged: {error}") from error

    def _one(self, query: str, kind: type[T], *values: object) -> T:
        for (text,) in self.rows(query, *values):
            return self.decode(text, kind)
        raise Damaged(f"{self.folder.database} is damaged: part of a game is missing")

    def _listing(self, row: Any) -> Listing:
        id, game, title, mode, names, step, result = row
        if not all(isinstance(text, str) for text in (game, title, mode)) or type(step) is not int:
            raise Damaged(f"{self.folder.database} is damaged: game {id} is garbled")
        outcome = None if result is None else self.decode(result, Result)
        return Listing(id, game, title, mode, self.decode(names, list[str]), step, outcome)


@contextmanager
def reading(folder: StateFolder) -> Iterator[Shelf]:
    with closing(database.connect_to_read(folder.database)) as connection:
        yield Shelf(folder, connection)
