"""Writing a file of saved games afresh: to migrate it, repair it, check it or back it up.

The old file keeps its place until the new one is whole and on the disk. So after a power cut or a
full disk at any point, the next try starts again or finishes the job.
"""

import os
import sqlite3
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from firmware_py.store import database, writing
from firmware_py.store.errors import OldFormat, Unwritable
from firmware_py.store.folder import StateFolder
from firmware_py.store.migrations import migrated
from firmware_py.store.reading import SavedGames
from firmware_py.store.rescue import rescue_game, title_in
from firmware_py.store.salvage import Salvage

_ENDINGS = ("-wal", "-shm", "")
"""The main file is last: while it stands, a move that was cut short picks the same new name."""
_STEPS_AT_A_TIME = 25
_STEPS_A_COMMIT = 2000


@dataclass
class Copy:
    """A copy in the present format, made a little at a time."""

    source: Salvage
    faults: dict[int, str] = field(default_factory=dict)
    """What was wrong with each game that did not read whole."""
    share_done: float = 0

    @property
    def findings(self) -> list[str]:
        """All that was wrong."""
        unread = ["parts of the file cannot be read at all"] * (not self.source.is_whole)
        return [*self.faults.values(), *unread]

    def write(self, path: Path) -> Iterator[None]:
        """Each stretch between two yields is short enough for a key not to wait on it."""
        yield from self.source.survey()
        with closing(database.connect(path)) as db, database.errors_named(path):
            into = SavedGames(path, db)
            for steps, _ in enumerate(self._copy_games(into), 1):
                if steps % _STEPS_A_COMMIT == 0:
                    db.commit()
                if steps % _STEPS_AT_A_TIME == 0:
                    self.share_done = min(steps / max(self.source.rows_found, 1), 0.99)
                    yield
            for pair in self.source.pairs("preferences", "name, value"):
                if all(isinstance(text, str) for text in pair):
                    into.rows("REPLACE INTO preferences VALUES (?, ?)", *pair)
            writing.count_as_begun(into, self.source.games_begun())
            db.commit()
            # Unlike closing, this raises if the log cannot be folded into the file.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def write_at_once(self, path: Path) -> None:
        for _ in self.write(path):
            pass

    def _copy_games(self, into: SavedGames) -> Iterator[None]:
        for rows in self.source.games():
            if fault := (yield from rescue_game(migrated(rows, self.source.format), into)):
                self.faults[rows.id] = f"game {rows.id} ({title_in(rows)}): {fault}"


class Rebuild:
    """Of a folder's own database, by its writer."""

    def __init__(self, folder: StateFolder, *, is_damaged: bool) -> None:
        self.is_damaged = is_damaged
        self.copy = Copy(Salvage(folder.database))
        self._folder = folder
        self._work = self._rebuild()

    def advance(self) -> bool:
        """Do a little more, and say whether it is done."""
        return next(self._work, True) is True

    def close(self) -> None:
        self._work.close()
        self.copy.source.connection.close()

    def _rebuild(self) -> Generator[None, None, None]:
        folder = self._folder
        with disk_errors_named(folder.database):
            try:
                remove(folder.draft)
                yield from self.copy.write(folder.draft)
                self.copy.source.connection.close()
                self.is_damaged = self.is_damaged or bool(self.copy.findings)
                if self.is_damaged:
                    folder.draft.rename(folder.rescued)
                else:
                    _empty_the_log(folder.database)
                    folder.draft.rename(folder.database)
                sync(folder.path)
            finally:
                remove(folder.draft)


def put_rescue_in_place(folder: StateFolder) -> Path:
    """Move the damaged file aside, to a name that nothing has yet, and return that."""
    path = folder.database
    with disk_errors_named(path):
        free = next(n for n in count(1) if not folder.damaged(n).exists())
        # Where it is gone, the last try had moved it already.
        aside = folder.damaged(free if path.exists() else max(free - 1, 1))
        for ending in _ENDINGS:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        sync(folder.path)
        folder.rescued.rename(path)
        sync(folder.path)
    return aside


@contextmanager
def scratch_copy(path: Path, near: Path) -> Iterator[tuple[Copy, SavedGames]]:
    """A file as it would be after a rebuild. It is made `near`, because /tmp may be memory."""
    roomy = near if os.access(near, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix=".scratch-", dir=roomy) as scratch:
        with Salvage(path) as source:
            (copy := Copy(source)).write_at_once(copied := Path(scratch, "games"))
        with closing(database.connect(copied)) as connection:
            yield copy, SavedGames(path, connection)


@contextmanager
def reading(folder: StateFolder) -> Iterator[SavedGames]:
    """Without the lock, and changing nothing: a file in an old format is read through a copy."""
    path = folder.database_to_read
    try:
        connection = database.connect_to_read(path)
    except OldFormat:
        with scratch_copy(path, folder.path) as (_, games):
            yield games
        return
    with closing(connection):
        yield SavedGames(path, connection)


@contextmanager
def disk_errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unwritable(f"{path} cannot be written afresh yet: {error.strerror}") from None


def remove(path: Path) -> None:
    for ending in (*_ENDINGS, "-journal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _empty_the_log(path: Path) -> None:
    """Then the old file is whole by itself, and the new one cannot take that log for its own."""
    with database.errors_named(path), closing(sqlite3.connect(path, timeout=1)) as db:
        (is_held, *_) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_held:
        raise Unwritable(f"{path} is being read, and can be brought up to date only after that")
    for ending in _ENDINGS[:-1]:
        Path(f"{path}{ending}").unlink(missing_ok=True)
    sync(path.parent)
