"""The saved games, for the one program that may change them.

Each change to a match is one transaction, on the disk before it shows.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self, TypeVar

from firmware_py.store import writing
from firmware_py.store.database import as_json
from firmware_py.store.errors import Busy, Damaged, StoreError, Unwritable
from firmware_py.store.file import GamesFile
from firmware_py.store.folder import StateFolder
from firmware_py.store.packing import fingerprint
from firmware_py.store.reading import Listing, SavedGames
from rules_core.catalog import find_game
from rules_core.engine import Match, Settings
from rules_core.engine.journal import LOST_STEP, Step

T = TypeVar("T")


@dataclass
class SavedMatch:
    match: Match
    id: int | None = None
    """None until it is first saved."""
    saved_settings: Settings | None = None
    edition: int = 0
    """The file's when it was last saved. A later one may have lost its steps."""


class Progress(NamedTuple):
    is_repair: bool
    """Otherwise the file is being brought up to the present format."""
    percent: int


class Store:
    def __init__(
        self, folder: StateFolder, writer: str, *, patient: bool = False, stepwise: bool = False
    ) -> None:
        """Open a folder's games for `writer`, which is named to any second writer.

        On a disk that cannot be written, a `patient` store opens anyway and tries at each save.
        A `stepwise` one repairs and migrates only as far as `advance` is called.
        """
        self.folder = folder
        self._file = GamesFile(folder, writer, stepwise=stepwise)
        self.transaction = self._file.transaction
        self.advance = self._file.advance
        try:
            self._open(patient)
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    @property
    def games(self) -> SavedGames:
        return self._file.games

    @property
    def writable(self) -> bool:
        return self._file.writable

    @property
    def rescues(self) -> int:
        return self._file.rescues

    @property
    def progress(self) -> Progress | None:
        if (rebuild := self._file.rebuild) is None:
            return None
        return Progress(rebuild.is_damaged, int(100 * rebuild.copy.share_done))

    def save(self, saved: SavedMatch, origin: str = "") -> None:
        """Write whatever is new, and make this the last game played."""
        saved.id = self._mending(partial(self._write, saved, origin))
        saved.saved_settings, saved.edition = saved.match.settings, self._file.edition
        saved.match.journal.mark_saved(partial(self._recall, saved.id, saved.edition))

    def load(self, id: int | None = None, *, bots_wait: bool = False) -> SavedMatch:
        """That game, or the last one played."""

        def read() -> SavedMatch:
            found, edition = self.games.listing(id).id, self._file.edition
            journal, settings = self.games.journal(found), self.games.settings(found)
            match = Match(find_game(settings.game), settings, journal, bots_wait=bots_wait)
            match.journal.recall = partial(self._recall, found, edition)
            return SavedMatch(match, found, settings, edition)

        return self._mending(read)

    def listing(self, id: int) -> Listing:
        return self._mending(partial(self.games.listing, id))

    def listings(self, *, unfinished: bool = False, most: int = -1, skip: int = 0) -> list[Listing]:
        """Empty while damage cannot be rescued, so that a new game can still be played."""
        with suppress(Unwritable):
            return self._mending(
                partial(self.games.listings, unfinished=unfinished, most=most, skip=skip)
            )
        return []

    def games_begun(self) -> int:
        with suppress(StoreError):
            return self.games.games_begun()
        return 0

    def delete(self, id: int) -> None:
        def delete() -> None:
            with self.transaction() as games:
                writing.delete_game(games, id)

        self._mending(delete)

    def allow_another_rebuild(self) -> None:
        self._file.failure = None

    def repair(self) -> None:
        self._file.mend(self._file.edition)

    def preference(self, name: str, kind: type[T], default: T) -> T:
        return self.games.preference(name, kind, default)

    def prefer(self, name: str, value: object) -> None:
        """Remember a choice if the disk allows. Nothing is lost that is worth stopping for."""
        with suppress(StoreError), self.transaction() as games:
            games.rows("REPLACE INTO preferences VALUES (?, ?)", name, as_json(value))

    def _open(self, patient: bool) -> None:
        try:
            self._file.open()
        except Busy:
            pass
        except Unwritable:
            if not patient:
                raise
            self._file.open_to_read()

    def _write(self, saved: SavedMatch, origin: str) -> int:
        with self.transaction() as games:
            is_behind = saved.id is not None and saved.edition != self._file.edition
            id = None if is_behind and _is_anothers_id(games, saved) else saved.id
            with_settings = is_behind or saved.match.settings is not saved.saved_settings
            id = writing.write_match(games, id, saved.match, with_settings=with_settings)
            if is_behind:
                writing.fill_gaps(games, id, saved.match.journal)
            if origin:
                writing.write_origin(games, id, origin)
        return id

    def _recall(self, id: int, edition: int, number: int) -> Step:
        """An old step. Damage first met here starts a rescue, which may not bring it back."""
        with suppress(Damaged):
            return self.games.step(id, number)
        with suppress(Damaged, Busy):
            self._file.mend(edition)
            return self.games.step(id, number)
        return LOST_STEP

    def _mending(self, action: Callable[[], T]) -> T:
        """Do it; and if the file turns out to be damaged, do it again on what can be rescued."""
        try:
            return action()
        except Damaged:
            self._file.mend(self._file.edition)
            return action()


def _is_anothers_id(games: SavedGames, saved: SavedMatch) -> bool:
    """As it may be, where another stick has been put in."""
    kept = games.rows("SELECT fingerprint FROM settings WHERE game = ?", saved.id)
    return bool(kept and saved.saved_settings and kept[0][0] != fingerprint(saved.saved_settings))
