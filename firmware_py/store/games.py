"""The saved games. Each change to a match is one transaction, on the disk before it is shown."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar

import msgspec

from firmware_py.store import database
from firmware_py.store.errors import Damaged, StoreError
from firmware_py.store.folder import StateFolder
from firmware_py.store.lock import WriterLock
from rules_core.catalog import find_game
from rules_core.engine import Match, Refusal, Result, Settings
from rules_core.engine.journal import Journal, Step

T = TypeVar("T")

_LARGEST_ID = 2**63 - 1


@dataclass
class SavedMatch:
    match: Match
    id: int | None = None
    """None until it is first saved."""


class Listing(msgspec.Struct, frozen=True):
    """A saved game, as far as a list needs it."""

    id: int
    game: str
    title: str
    mode: str
    names: list[str]
    step: int
    result: Result | None


class Store:
    def __init__(self, folder: StateFolder, writer: str) -> None:
        """Open a folder's games for `writer`, which is named to any second writer."""
        self.folder = folder
        self.warnings: list[str] = []
        """What the table should be told about the file. The caller empties it."""
        try:
            folder.path.mkdir(parents=True, exist_ok=True)
            self._lock = WriterLock(folder.lock, writer)
        except OSError as error:
            raise StoreError(f"{folder.path} cannot hold saved games: {error.strerror}") from None
        try:
            try:
                self._db = database.connect(folder.database)
            except Damaged:
                self._start_afresh()
        except BaseException:
            self._lock.release()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._db.close()
        self._lock.release()

    def save(self, saved: SavedMatch) -> None:
        """Write whatever is new, and make this the last game played."""
        saved.id = self._mending(partial(self._write, saved))
        saved.match.journal.mark_saved(partial(self.step, saved.id))

    def load(self, id: int | None = None) -> SavedMatch:
        """That game, or the last one played."""
        return self._mending(partial(self._read, id))

    def listings(self, *, unfinished: bool = False, most: int = -1) -> list[Listing]:
        """The last played first."""
        where = "WHERE result IS NULL" if unfinished else ""
        query = f"""SELECT id, game, title, mode, names, step, result FROM games {where}
                    ORDER BY played DESC LIMIT ?"""

        def read() -> list[Listing]:
            return [
                Listing(
                    id,
                    game,
                    title,
                    mode,
                    self._decode(names, list[str]),
                    step,
                    result and self._decode(result, Result),
                )
                for id, game, title, mode, names, step, result in self._rows(query, most)
            ]

        return self._mending(read)

    def games_begun(self) -> int:
        rows = self._mending(lambda: self._rows("SELECT coalesce(max(id), 0) FROM games"))
        return int(rows[0][0])

    def step(self, id: int, number: int) -> Step:
        rows = self._rows("SELECT step FROM steps WHERE game = ? AND number = ?", id, number)
        if not rows:
            raise Damaged(f"step {number} of game {id} is missing from {self.folder.database}")
        return self._decode(rows[0][0], Step)

    def delete(self, id: int) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (id,))
            db.execute("DELETE FROM settings WHERE game = ?", (id,))
            db.execute("DELETE FROM steps WHERE game = ?", (id,))

    def preference(self, name: str, kind: type[T], default: T) -> T:
        with suppress(StoreError):
            for (value,) in self._rows("SELECT value FROM preferences WHERE name = ?", name):
                return self._decode(value, kind)
        return default

    def prefer(self, name: str, value: object) -> None:
        """Remember a choice if the disk allows. Nothing is lost that is worth stopping for."""
        with suppress(StoreError), self._transaction() as db:
            db.execute("REPLACE INTO preferences VALUES (?, ?)", (name, _json(value)))

    def _write(self, saved: SavedMatch) -> int:
        match, journal, settings = saved.match, saved.match.journal, saved.match.settings
        with self._transaction() as db:
            id = db.execute(
                """REPLACE INTO games VALUES
                   (?, (SELECT coalesce(max(played), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?)""",
                (
                    saved.id,
                    settings.game,
                    match.game.title,
                    settings.mode,
                    _json(settings.names),
                    journal.step,
                    journal.length,
                    journal.rev,
                    match.result and _json(match.result),
                ),
            ).lastrowid
            assert id is not None
            if not db.execute("SELECT 1 FROM settings WHERE game = ?", (id,)).fetchone():
                db.execute("INSERT INTO settings VALUES (?, ?)", (id, _json(settings)))
            if unsaved := journal.unsaved():
                db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", (id, unsaved.start))
                rows = [(id, number, _json(journal[number])) for number in unsaved]
                db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
        return id

    def _read(self, id: int | None) -> SavedMatch:
        query = "SELECT id, step, length, rev FROM games"
        if id is None:
            rows = self._rows(f"{query} ORDER BY played DESC LIMIT 1")
        else:
            rows = self._rows(f"{query} WHERE id = ?", id) if abs(id) <= _LARGEST_ID else []
        if not rows:
            which = "" if id is None else f" {id}"
            raise Refusal("no-game", f"there is no saved game{which} in {self.folder.path}")
        found, step, length, rev = rows[0]
        settings = self._settings(found)
        journal = Journal(length=length, step=step, rev=rev, recall=partial(self.step, found))
        return SavedMatch(Match(find_game(settings.game), settings, journal), found)

    def _settings(self, id: int) -> Settings:
        for (text,) in self._rows("SELECT settings FROM settings WHERE game = ?", id):
            return self._decode(text, Settings)
        raise Damaged(f"the settings of game {id} are missing from {self.folder.database}")

    def _mending(self, action: Callable[[], T]) -> T:
        """Do it; and if the file turns out to be damaged, do it again on what can be rescued."""
        try:
            return action()
        except Damaged:
            self._db.close()
            self._start_afresh()
            return action()

    def _start_afresh(self) -> None:
        try:
            aside = database.move_aside(self.folder.database)
        except OSError as error:
            raise StoreError(f"{self.folder.database} is damaged: {error.strerror}") from None
        self._db = database.connect(self.folder.database)
        database.copy_readable_rows(aside, self._db)
        for id, step, length in self._rows("SELECT id, step, length FROM games"):
            self._keep_what_is_whole(id, step, length)
        with self._transaction() as db:
            for table in ("settings", "steps"):
                db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
        self.warnings.append(
            f"The saved games were damaged. Rescued: {len(self.listings())}. "
            f"The old file is kept as {aside.name}."
        )

    def _keep_what_is_whole(self, id: int, step: Any, length: Any) -> None:
        """Cut a rescued game back to its last unbroken step, or drop it if it has none."""
        whole = 0
        with suppress(Damaged):
            names = self._settings(id).names
            while self.step(id, whole):
                whole += 1
        if not whole:
            self.delete(id)
            return
        with self._transaction() as db:
            db.execute("UPDATE games SET names = ? WHERE id = ?", (_json(names), id))
            if whole != length or step not in range(whole) or not self._result_is_whole(id):
                db.execute(
                    "UPDATE games SET step = ?, length = ?, result = NULL WHERE id = ?",
                    (step if step in range(whole) else whole - 1, whole, id),
                )

    def _result_is_whole(self, id: int) -> bool:
        with suppress(Damaged):
            for (result,) in self._rows("SELECT result FROM games WHERE id = ?", id):
                return result is None or bool(self._decode(result, Result))
        return False

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with database.errors_named(self.folder.database), self._db:
            yield self._db

    def _rows(self, query: str, *values: object) -> list[Any]:
        with database.errors_named(self.folder.database):
            return self._db.execute(query, values).fetchall()

    def _decode(self, text: str, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
            raise Damaged(f"{self.folder.database} is damaged: {error}") from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
