"""A folder's database as its one writer holds it: locked, open, in the present format and sound."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from firmware_py.store import database
from firmware_py.store.errors import Busy, Damaged, OldFormat, StoreError, Unwritable
from firmware_py.store.folder import StateFolder
from firmware_py.store.lock import WriterLock
from firmware_py.store.reading import SavedGames
from firmware_py.store.rebuilding import Rebuild, put_rescue_in_place

_log = logging.getLogger(__name__)


class GamesFile:
    def __init__(self, folder: StateFolder, writer: str, *, stepwise: bool) -> None:
        """A `stepwise` file leaves a rebuild to `advance`, and is Busy until that is done."""
        self.folder = folder
        self.games = SavedGames(folder.database, database.empty())
        self.writable = False
        self.rebuild: Rebuild | None = None
        self.failure: StoreError | None = None
        """Why a stepwise rebuild stopped. None begins until this has been cleared."""
        self.rescues = 0
        """How often damage has been mended since it was opened."""
        self.edition = 0
        """Rises whenever another file takes this one's place, which may lack what this one had."""
        self._writer, self._stepwise = writer, stepwise
        self._lock: WriterLock | None = None
        self._opened: os.stat_result | None = None

    def close(self) -> None:
        self._drop_the_rebuild()
        self.games.connection.close()
        self._unlock()

    def open(self) -> None:
        if self.rebuild:
            raise Busy("The saved games are being put in order. Try again in a moment")
        self._find_the_folder()
        if self.folder.rescued.exists():
            self._take_up_the_rescue()
        try:
            self._use(database.connect(self.folder.database))
        except (Damaged, OldFormat) as error:
            self._begin_a_rebuild(is_damaged=isinstance(error, Damaged))
        else:
            self.writable, self._opened = True, _status(self.folder.database)

    def open_to_read(self) -> None:
        """For while it cannot be written. Of an old format, only the preferences will read."""
        with suppress(StoreError):
            if self.folder.database.exists():
                self._use(database.connect_to_any(self.folder.database))

    def mend(self, edition: int) -> None:
        """Rescue the file, unless another has taken its place since it was that edition."""
        self._make_sure_of_it()
        if edition == self.edition:
            self._begin_a_rebuild(is_damaged=True)

    def advance(self) -> None:
        """Take the rebuild a little further."""
        if rebuild := self.rebuild:
            is_over = True
            try:
                is_over = rebuild.advance()
            except StoreError as error:
                self.failure = error if self._stepwise else None
                raise
            finally:
                if is_over:
                    self._drop_the_rebuild()
            if is_over:
                self.open()

    @contextmanager
    def transaction(self) -> Iterator[SavedGames]:
        self._make_sure_of_it()
        with database.errors_named(self.folder.database), self.games.connection:
            yield self.games
        if self._has_vanished():
            raise Unwritable(f"{self.folder.path} has gone")

    def _make_sure_of_it(self) -> None:
        if self.writable and self._has_vanished():
            self.writable = False
            self.edition += 1
            self._unlock()
        if not self.writable:
            self.open()

    def _has_vanished(self) -> bool:
        """SQLite would write on to a file that has been deleted, or whose card has been pulled."""
        now = _status(self.folder.database)
        return not (now and self._opened and os.path.samestat(now, self._opened))

    def _find_the_folder(self) -> None:
        folder = self.folder
        is_lost = self._opened and not folder.database.exists() and not folder.rescued.exists()
        try:
            if not self._opened:
                folder.path.mkdir(parents=True, exist_ok=True)
            elif is_lost and folder.path.stat().st_dev != self._opened.st_dev:
                # This is only the place where a stick was. Games saved here would be hidden by it.
                raise Unwritable(f"the disk of {folder.path} has gone")
            self._lock = self._lock or WriterLock(folder.lock, self._writer)
        except OSError as error:
            raise Unwritable(f"{folder.path} cannot hold saved games: {error.strerror}") from None
        if is_lost:
            self._write_back_the_deleted_file()

    def _write_back_the_deleted_file(self) -> None:
        """It can be read for as long as it is open."""
        folder = self.folder
        with suppress(Damaged), database.errors_named(folder.draft):
            with closing(database.connect(folder.draft)) as draft:
                self.games.connection.backup(draft)
            self._use(database.empty())
            for ending in ("-wal", "-shm"):
                Path(f"{folder.database}{ending}").unlink(missing_ok=True)
            folder.draft.rename(folder.database)

    def _begin_a_rebuild(self, *, is_damaged: bool) -> None:
        if self.failure:
            raise Unwritable(str(self.failure))
        self.writable = False
        self.rebuild = Rebuild(self.folder, is_damaged=is_damaged)
        self._use(database.empty())
        if self._stepwise:
            self.open_to_read()
            self.open()
        while self.rebuild:
            self.advance()

    def _drop_the_rebuild(self) -> None:
        if self.rebuild:
            self.rebuild.close()
            self.rebuild = None

    def _take_up_the_rescue(self) -> None:
        self._use(database.empty())
        self.rescues += 1
        self.edition += 1
        aside = put_rescue_in_place(self.folder)
        _log.warning("The saved games were damaged. The old file is kept as %s.", aside.name)

    def _use(self, connection: sqlite3.Connection) -> None:
        self.games.connection.close()
        self.games.connection = connection

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _status(path: Path) -> os.stat_result | None:
    with suppress(OSError):
        return path.stat()
    return None
