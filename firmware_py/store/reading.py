"""Reading saved games. It needs no lock, so history can be read while the box plays."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from firmware_py.store import database
from firmware_py.store.errors import Damaged, StoreError
from firmware_py.store.packing import STEPS_A_PRIMER, needs_primer, unpack
from rules_core.engine import Refusal, Result, Settings
from rules_core.engine.journal import Journal, Step

T = TypeVar("T")

_LISTING = "SELECT id, game, title, mode, names, step, result, bots FROM games"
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
    bots: list[int]


def listing_from(row: Any) -> Listing | None:
    """None if the row is garbled."""
    id, game, title, mode, names, step, result, bots = row
    if not all(isinstance(text, str) for text in (game, title, mode)) or type(step) is not int:
        return None
    names, bots = decoded(names, list[str]), decoded(bots, list[int])
    outcome = decoded(result, Result)
    if names is None or bots is None or (result is not None and not _fits(outcome, names)):
        return None
    return Listing(id, game, title, mode, names, step, outcome, bots)


def decoded(text: object, kind: type[T]) -> T | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        if isinstance(text, str | bytes):
            return msgspec.json.decode(text, type=kind)
    return None


def _fits(result: Result | None, names: list[str]) -> bool:
    seats = range(len(names))
    return result is not None and all(seat in seats for seat in (*result.winners, *result.ranking))


class SavedGames:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.connection = connection
        self._last_primer: tuple[object, bytes] = (None, b"")

    def listings(self, *, unfinished: bool = False, most: int = -1, skip: int = 0) -> list[Listing]:
        """The last played first."""
        return [self._listing(row) for row in self._listed(unfinished, most, skip)]

    def readable_listings(self, *, most: int = -1, skip: int = 0) -> Iterator[Listing]:
        """The same, as they are needed, and without those that are garbled."""
        return filter(None, map(listing_from, self._listed(False, most, skip)))

    def listing(self, id: int | None) -> Listing:
        """That game, or with None the last one played."""
        if id is None:
            rows = self.rows(f"{_LISTING} ORDER BY played DESC LIMIT 1")
        else:
            rows = self.rows(f"{_LISTING} WHERE id = ?", id) if abs(id) <= _LARGEST_ID else []
        if not rows:
            which = "" if id is None else f" {id}"
            raise Refusal("no-game", f"there is no saved game{which} in {self.path.parent}")
        return self._listing(rows[0])

    def games_begun(self) -> int:
        """Deleted ones too."""
        return int(self.rows("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")[0][0])

    def settings(self, id: int) -> Settings:
        packed = self._one("SELECT settings FROM settings WHERE game = ?", id)
        return self._decode(unpack(packed), Settings)

    def journal(self, id: int) -> Journal:
        place = self._one("SELECT json_array(step, length, rev) FROM games WHERE id = ?", id)
        step, length, rev = self._decode(place, tuple[int, int, int])
        if not length:
            raise Refusal("lost", f"only the result of game {id} outlived a damaged file")
        if step not in range(length):
            raise self._damage(f"game {id} is garbled")
        return Journal(length=length, step=step, rev=rev, recall=partial(self.step, id))

    def step(self, id: int, number: int) -> Step:
        return self._decode(self.step_text(id, number), Step)

    def step_text(self, id: int, number: int) -> bytes | None:
        """None if it is garbled."""
        packed = self._one("SELECT step FROM steps WHERE game = ? AND number = ?", id, number)
        return unpack(packed, (needs_primer(packed) and self.primer(id, number)) or b"")

    def primer(self, id: int, number: int) -> bytes | None:
        """The one for that step, if it has been written."""
        query = "SELECT primer FROM primers WHERE game = ? AND number = ?"
        for (packed,) in self.rows(query, id, number // STEPS_A_PRIMER):
            if packed != self._last_primer[0]:
                if (primer := unpack(packed)) is None:
                    raise self._damage(f"part of game {id} is garbled")
                self._last_primer = packed, primer
            return self._last_primer[1]
        return None

    def standing_steps(self, shape: type[T], id: int | None = None) -> Iterator[T | None]:
        """Of one game or of all, in order: as much of each as `shape` asks for, or None."""
        which = ("", ()) if id is None else ("WHERE id = ?", (id,))
        query = f"SELECT id, min(step + 1, length) FROM games {which[0]} ORDER BY id"
        for game, steps in self.rows(query, *which[1]):
            for number in range(self._decode(str(steps), int)):
                try:
                    yield decoded(self.step_text(game, number), shape)
                except Damaged:
                    yield None
                    if not self._has_steps_after(game, number):
                        break

    def preference(self, name: str, kind: type[T], default: T) -> T:
        with suppress(StoreError):
            return self._decode(
                self._one("SELECT value FROM preferences WHERE name = ?", name), kind
            )
        return default

    def rows(self, query: str, *values: object) -> list[Any]:
        with database.errors_named(self.path):
            return self.connection.execute(query, values).fetchall()

    def _listed(self, unfinished: bool, most: int, skip: int) -> Iterator[Any]:
        where = "WHERE result IS NULL" if unfinished else ""
        query = f"{_LISTING} {where} ORDER BY played DESC LIMIT ? OFFSET ?"
        with database.errors_named(self.path):
            rows = self.connection.execute(query, (most, min(skip, _LARGEST_ID)))
            while row := rows.fetchone():
                yield row

    def _has_steps_after(self, id: int, number: int) -> bool:
        with suppress(Damaged):
            return bool(self.rows("SELECT 1 FROM steps WHERE game = ? AND number > ?", id, number))
        return False

    def _one(self, query: str, *values: object) -> object:
        for (value,) in self.rows(query, *values):
            return value
        raise self._damage("part of a game is missing")

    def _decode(self, text: object, kind: type[T]) -> T:
        if (value := decoded(text, kind)) is None:
            raise self._damage("part of a game is garbled")
        return value

    def _listing(self, row: Any) -> Listing:
        if (listing := listing_from(row)) is None:
            raise self._damage(f"game {row[0]} is garbled")
        return listing

    def _damage(self, what: str) -> Damaged:
        return Damaged(f"{self.path} is damaged: {what}; starboard check --repair mends it")
