"""The one way to save. Only its answer to a failing disk depends on who is playing."""

import logging
from math import inf

from firmware_py.store.errors import StoreError
from firmware_py.store.store import SavedMatch, Store
from firmware_py.table.news import News
from rules_core.engine import Refusal

_RETRY_SAVE_SECONDS = 5.0
_RETRY_REBUILD_SECONDS = 60.0

_log = logging.getLogger(__name__)


class Saving:
    def __init__(self, store: Store, news: News, *, plays_on: bool) -> None:
        """A table of people is warned and `plays_on`. A script gets an error, and no change."""
        self.current: SavedMatch | None = None
        self._store, self._news, self._plays_on = store, news, plays_on
        self._backlog: list[SavedMatch] = []
        """The games that the disk has not taken yet, oldest first."""
        self._retry_at = -inf
        self._rebuild_at = inf
        self._rescues_told = 0

    @property
    def is_behind(self) -> bool:
        return bool(self._backlog)

    @property
    def games_begun(self) -> int:
        return self._store.games_begun() + sum(saved.id is None for saved in self._backlog)

    def find(self, id: int | None) -> SavedMatch:
        in_memory = (
            s for s in (self.current, *self._backlog) if s and id is not None and s.id == id
        )
        return next(in_memory, None) or self._store.load(id, bots_wait=self._plays_on)

    def switch_to(self, saved: SavedMatch) -> None:
        if self._has_untold_rescue:
            self.save()
        # A finished game can wait in the backlog. No menu could bring an unfinished one back.
        if self.current and self.current is not saved and self.current.match.result is None:
            self.insist()
        self.current = saved
        self.save()

    def delete(self, id: int) -> None:
        self._store.delete(id)
        self._backlog = [saved for saved in self._backlog if saved.id != id]
        if self.current and self.current.id == id:
            self.current = None

    def save(self) -> None:
        was_behind = self.is_behind
        if current := self.current:
            self._backlog = [*(saved for saved in self._backlog if saved is not current), current]
        try:
            while self._backlog:
                self._store.save(self._backlog[0])
                del self._backlog[0]
        except StoreError as error:
            if not self._plays_on:
                self._take_it_back()
                raise
            if not was_behind and not self._store.progress:
                _log.error("the game cannot be saved: %s", error)
                self.warn()
        if was_behind and not self.is_behind:
            self._news.announce("Saved again", "Every move is on the disk")
        self.tell_of_damage()

    def insist(self) -> None:
        if self.is_behind:
            self.save()
        if self.is_behind:
            raise Refusal("unsaved", "A game is not saved yet, and would be lost")

    def warn(self) -> None:
        why = "The disk is full, locked or gone. Play on, and keep the power on"
        self._news.announce("Cannot save!", why)

    def tell_of_damage(self) -> None:
        if self._has_untold_rescue:
            self._rescues_told = self._store.rescues
            why = "The box kept the file, and rescued what it could"
            self._news.announce("Saves were damaged", why)

    def rebuild_a_little(self, now: float) -> bool:
        """So little that no key or watchdog waits for it. True if the file is worth a new try."""
        if now >= self._rebuild_at:
            self._rebuild_at = inf
            self._store.allow_another_rebuild()
            return True
        if (before := self._store.progress) is None:
            return False
        try:
            self._store.advance()
        except StoreError as error:
            _log.error("the saved games cannot be put in order: %s", error)
            self._rebuild_at = now + _RETRY_REBUILD_SECONDS
            self.warn()
            return False
        if self._store.progress != before:
            self._news.touch()
        return self._store.progress is None

    def catch_up(self, now: float) -> float:
        """Returns when to try again."""
        if self._store.progress:
            return now
        # A rescue may have lost steps that the game on the table can give back.
        if self._has_untold_rescue or (self.is_behind and now >= self._retry_at):
            self._retry_at = now + _RETRY_SAVE_SECONDS
            self.save()
        return self._retry_at if self.is_behind else self._rebuild_at

    @property
    def _has_untold_rescue(self) -> bool:
        return self._rescues_told != self._store.rescues

    def _take_it_back(self) -> None:
        id = self.current and self.current.id
        self._backlog, self.current = [], None
        if isinstance(id, int):
            self.current = self._store.load(id)
