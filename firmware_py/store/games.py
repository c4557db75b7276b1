"""Writing saved games. Each change to a match is one transaction, on the disk before it shows."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeVar

from firmware_py.store import database
from firmware_py.store.database import as_json
from firmware_py.store.errors import Damaged, StoreError, Unwritable
from firmware_py.store.folder import StateFolder
from firmware_py.store.lock import WriterLock
from firmware_py.store.shelf import Listing, Shelf
from rules_core.catalog import find_game
from rules_core.engine import Match, Settings
from rules_core.engine.journal import LOST_STEP, Journal, Step

T = TypeVar("T")

_log = logging.getLogger(__name__)


@dataclass
class SavedMatch:
    match: Match
    id: int | None = None
    """None until it is first saved."""
    saved_settings: Settings | None = None
    rescues: int = 0
    """The store's count when it was last saved. A rescue since then may have lost its steps."""


class Store:
    def __init__(self, folder: StateFolder, writer: str, *, patient: bool = False) -> None:
        """Open a folder's games for `writer`, which is named to any second writer.

        On a disk that cannot be written, a `patient` store opens anyway and tries at each save.
        """
        self.folder = folder
        self.rescues = 0
        """How often damage has been found since it was opened."""
        self._writer = writer
        self._lock: WriterLock | None = None
        self.shelf = Shelf(folder, database.empty())
        self.writable = False
        try:
            self._open(patient)
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.shelf.connection.close()
        if self._lock:
            self._lock.release()

    def save(self, saved: SavedMatch) -> None:
        """Write whatever is new, and make this the last game played."""
        saved.id = self._mending(partial(self._write, saved))
        saved.saved_settings, saved.rescues = saved.match.settings, self.rescues
        saved.match.journal.mark_saved(partial(self._recall, saved.id, self.rescues))

    def load(self, id: int | None = None) -> SavedMatch:
        """That game, or the last one played."""

        def read() -> SavedMatch:
            found = self.shelf.listing(id).id
            settings = self.shelf.settings(found)
            match = Match(find_game(settings.game), settings, self.shelf.journal(found))
            match.journal.recall = partial(self._recall, found, self.rescues)
            return SavedMatch(match, found, settings, self.rescues)

        return self._mending(read)

    def listings(self, *, unfinished: bool = False, most: int = -1) -> list[Listing]:
        """Empty while damage cannot be rescued, so that a new game can still be played."""
        with suppress(Unwritable):
            return self._mending(partial(self.shelf.listings, unfinished=unfinished, most=most))
        return []

    def games_begun(self) -> int:
        query = "SELECT coalesce(max(id), 0) FROM games"
        with suppress(Unwritable):
            return int(self._mending(partial(self.shelf.rows, query))[0][0])
        return 0

    def delete(self, id: int) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (id,))
            db.execute("DELETE FROM settings WHERE game = ?", (id,))
            db.execute("DELETE FROM steps WHERE game = ?", (id,))

    def preference(self, name: str, kind: type[T], default: T) -> T:
        return self.shelf.preference(name, kind, default)

    def prefer(self, name: str, value: object) -> None:
        """Remember a choice if the disk allows. Nothing is lost that is worth stopping for."""
        with suppress(StoreError), self._transaction() as db:
            db.execute("REPLACE INTO preferences VALUES (?, ?)", (name, as_json(value)))

    def _open(self, patient: bool) -> None:
        try:
            self._open_to_write()
        except Unwritable:
            if not patient:
                raise
            with suppress(Unwritable, Damaged):
                self._use(database.connect_to_read(self.folder.database))

    def _open_to_write(self) -> None:
        try:
            self.folder.path.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or WriterLock(self.folder.lock, self._writer)
        except OSError as error:
            problem = f"{self.folder.path} cannot hold saved games: {error.strerror}"
            raise Unwritable(problem) from None
        if self.folder.rescued.exists():
            self._take_up_the_rescue()
            return
        try:
            self._use(database.connect(self.folder.database))
            self.writable = True
        except Damaged:
            self._start_afresh()

    def _use(self, connection: sqlite3.Connection) -> None:
        self.shelf.connection.close()
        self.shelf.connection = connection

    def _write(self, saved: SavedMatch) -> int:
        match, journal, settings = saved.match, saved.match.journal, saved.match.settings
        with self._transaction() as db:
            id = db.execute(
                """REPLACE INTO games VALUES
                   (?, (SELECT coalesce(max(played), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?)""",
                (
                    *(saved.id, settings.game, match.game.title, settings.mode),
                    *(as_json(settings.names), journal.step, journal.length, journal.rev),
                    match.result and as_json(match.result),
                ),
            ).lastrowid
            assert id is not None
            kept = db.execute("SELECT 1 FROM settings WHERE game = ?", (id,)).fetchone()
            if not kept or settings is not saved.saved_settings:
                db.execute("REPLACE INTO settings VALUES (?, ?)", (id, as_json(settings)))
            if unsaved := journal.unsaved():
                db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", (id, unsaved.start))
                rows = [(id, number, as_json(journal[number])) for number in unsaved]
                db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
            if saved.rescues != self.rescues:
                _fill_gaps(db, id, journal)
        return id

    def _recall(self, id: int, rescues: int, number: int) -> Step:
        """An old step. Damage first met here starts a rescue, which may not bring it back."""
        with suppress(Damaged):
            return self.shelf.step(id, number)
        self._mend(rescues)
        with suppress(Damaged):
            return self.shelf.step(id, number)
        return LOST_STEP

    def _mending(self, action: Callable[[], T]) -> T:
        """Do it; and if the file turns out to be damaged, do it again on what can be rescued."""
        try:
            return action()
        except Damaged:
            self._mend(self.rescues)
            return action()

    def _mend(self, rescues: int) -> None:
        """Rescue the file, unless that has been done since the count stood at `rescues`."""
        if not self.writable:
            self._open_to_write()
        if rescues == self.rescues:
            self._start_afresh()

    def _start_afresh(self) -> None:
        from firmware_py.store.rescue import rescue

        rescue(self.folder)
        self._take_up_the_rescue()

    def _take_up_the_rescue(self) -> None:
        from firmware_py.store.rescue import put_rescue_in_place

        self._use(database.empty())
        self.writable = False
        self.rescues += 1
        aside = put_rescue_in_place(self.folder)
        self._use(database.connect(self.folder.database))
        self.writable = True
        _log.warning(
            "The saved games were damaged. Rescued: %d. The old file is kept as %s.",
            len(self.shelf.listings()),
            aside.name,
        )

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        if not self.writable:
            self._open_to_write()
        with database.errors_named(self.folder.database), self.shelf.connection as db:
            yield db


def _fill_gaps(db: sqlite3.Connection, id: int, journal: Journal) -> None:
    """Give back to a rescued file the steps that are still in memory, and mark the rest as lost."""
    known = [(id, number, as_json(step)) for number, step in journal.at_hand().items()]
    db.executemany("REPLACE INTO steps VALUES (?, ?, ?)", known)
    gaps = [(id, number, as_json(LOST_STEP)) for number in range(journal.length)]
    db.executemany("INSERT OR IGNORE INTO steps VALUES (?, ?, ?)", gaps)
