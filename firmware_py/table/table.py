"""The game on the table. Every change goes through here, and is saved before anyone hears of it."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from firmware_py.seeds import seed_or_fresh
from firmware_py.store.errors import StoreError
from firmware_py.store.reports import write_report
from firmware_py.store.store import SavedMatch, Store
from firmware_py.table.seating import Seating
from rules_core.engine import (
    Event,
    GameFault,
    Match,
    Refusal,
    Settings,
    StarboardError,
    Text,
    Tone,
    Widget,
)
from rules_core.engine.game import Game
from rules_core.tray import Tray

_RETRY_SAVE_SECONDS = 5.0
_RETRY_REBUILD_SECONDS = 60.0

_log = logging.getLogger(__name__)


def notice(text: str, why: str = "") -> Event:
    """Something that the box says, and that is no part of the game."""
    return Event("box", text, why, tone=Tone.LOUD)


def is_fault(error: Exception) -> bool:
    """Whether it is a fault in the code, and not something that a player can be told."""
    return isinstance(error, GameFault) or not isinstance(error, StarboardError)


class News(NamedTuple):
    events: Sequence[Event]
    moved: bool = False
    """The match is not where it was."""
    new_match: bool = False


class Table:
    def __init__(self, store: Store, seed: int | None = None) -> None:
        """With a `seed`, each game's own is that plus the number of games begun before it."""
        self.store = store
        self.seating = Seating(store, self.refresh)
        self.tray = Tray(seed_or_fresh(seed))
        self.muted = store.preference("muted", bool, False)
        self.news: deque[News] = deque()
        """For the daemon to pass on to the panels."""
        self._seed = seed
        self._saved: SavedMatch | None = None
        self._backlog: list[SavedMatch] = []
        """The games that the disk has not taken yet, oldest first."""
        self._retry_at = -inf
        self._rebuild_at = inf
        self._rescues_told = 0
        self._faults_told: set[str] = set()

    @property
    def unsaved(self) -> bool:
        return bool(self._backlog)

    @property
    def match(self) -> Match | None:
        return self._saved.match if self._saved else None

    @property
    def game_id(self) -> int | None:
        return self._saved.id if self._saved else None

    def restore_last_game(self) -> None:
        if self.store.progress:
            return
        try:
            saved = self.store.load()
            if saved.match.journal.unsaved():
                self._put_on_table(saved)
            else:
                self._saved = saved
        except StarboardError as error:
            if self.store.progress:
                return
            if is_fault(error):
                self.report("opening the last game", error)
            elif error.code != "no-game":
                self.announce("The last game cannot be opened", str(error))
        if not self.store.writable:
            self._warn_unsaved()
        self._tell_of_damage()

    def next_seed(self) -> int:
        not_on_the_disk = sum(saved.id is None for saved in self._backlog)
        return seed_or_fresh(self._seed) + self.store.games_begun() + not_on_the_disk

    def begin(self, game: Game, settings: Settings) -> None:
        self._put_on_table(SavedMatch(Match(game, settings)))

    def play_again(self) -> None:
        if match := self.match:
            self.begin(match.game, replace(match.settings, seed=self.next_seed(), dice=match.dice))

    def resume(self, id: int) -> None:
        if self._saved and id == self._saved.id:
            self.news.append(News((), moved=True, new_match=True))
        else:
            waiting = next((saved for saved in self._backlog if saved.id == id), None)
            self._put_on_table(waiting or self.store.load(id))

    def delete(self, id: int) -> None:
        self.store.delete(id)
        self._backlog = [saved for saved in self._backlog if saved.id != id]
        if id == self.game_id:
            self._saved = None
            self.news.append(News((), moved=True, new_match=True))

    def play(self, request: Callable[[Match], None]) -> None:
        if match := self.match:
            request(match)
            self._save()
            self.news.append(News(match.news, moved=True))

    def view(self, seat: int | None) -> list[Widget]:
        """A view that breaks is reported, and leaves the question answerable."""
        try:
            return self.match.view(seat) if self.match else []
        except GameFault as fault:
            self.report("working out a view", fault, once=True)
            return [Text(["No picture"], glance=True)]

    def rename(self, seat: int, name: str) -> None:
        """From here on. The log keeps the name that it was written with."""
        if (saved := self._saved) and saved.match.setup.names[seat] != name:
            saved.match = saved.match.renamed(seat, name)
            self._save()

    def refresh(self) -> None:
        """Something outside the game has changed, and screens may have to show it."""
        self.news.append(News(()))

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self.store.prefer("muted", self.muted)

    def announce(self, text: str, why: str = "") -> None:
        self.news.append(News([notice(text, why)]))

    def report(self, doing: str, fault: Exception, *, once: bool = False) -> None:
        """`once` is for a fault that comes back at every try, with nobody pressing anything."""
        if once and repr(fault) in self._faults_told:
            return
        self._faults_told.add(repr(fault))
        path = write_report(self.store.folder, self.match, doing, fault)
        _log.error("a fault while %s: %s; report: %s", doing, fault, path)
        self.announce("That went wrong", f"Nothing is lost. See {path.name}" if path else "")

    def tick(self, now: float) -> float:
        if now >= self._rebuild_at:
            self._rebuild_at = inf
            self.store.allow_another_rebuild()
            self._save() if self.match else self.restore_last_game()
        if self.store.progress:
            self._carry_on_rebuilding(now)
            return now
        self._save_after_a_rescue()
        if not self.unsaved:
            return self._rebuild_at
        if now >= self._retry_at:
            self._retry_at = now + _RETRY_SAVE_SECONDS
            self._save()
        return self._retry_at

    def insist_on_saving(self) -> None:
        """Refuse to go on while any move is only in memory."""
        if self.unsaved:
            self._save()
        if self.unsaved:
            raise Refusal("unsaved", "A game is not saved yet, and would be lost")

    def _put_on_table(self, saved: SavedMatch) -> None:
        self._save_after_a_rescue()
        # A finished game can wait in the backlog. No menu could bring an unfinished one back.
        if self.match and self.match.prompt:
            self.insist_on_saving()
        self._saved = saved
        self._faults_told.clear()
        self._save()
        self.news.append(News(saved.match.news, moved=True, new_match=True))

    def _carry_on_rebuilding(self, now: float) -> None:
        """A little at each turn of the loop, so that keys and the watchdog never wait for it."""
        before = self.store.progress
        try:
            self.store.advance()
        except StoreError as error:
            _log.error("the saved games cannot be put in order: %s", error)
            self._rebuild_at = now + _RETRY_REBUILD_SECONDS
            self._warn_unsaved()
            return
        if self.store.progress is None:
            self._save() if self.match else self.restore_last_game()
            self.news.append(News((), moved=bool(self.match)))
        elif self.store.progress != before:
            self.refresh()

    @property
    def _has_untold_rescue(self) -> bool:
        return self._rescues_told != self.store.rescues

    def _save_after_a_rescue(self) -> None:
        """It may have lost steps that the game on the table can give back."""
        if self._has_untold_rescue:
            self._save()

    def _save(self) -> None:
        was_unsaved = self.unsaved
        if current := self._saved:
            self._backlog = [*(saved for saved in self._backlog if saved is not current), current]
        try:
            while self._backlog:
                self.store.save(self._backlog[0])
                del self._backlog[0]
        except StoreError as error:
            if not was_unsaved and not self.store.progress:
                _log.error("the game cannot be saved: %s", error)
                self._warn_unsaved()
        if was_unsaved and not self.unsaved:
            self.announce("Saved again", "Every move is on the disk")
        self._tell_of_damage()

    def _warn_unsaved(self) -> None:
        self.announce(
            "Cannot save!", "The disk is full, locked or gone. Play on, and keep the power on"
        )

    def _tell_of_damage(self) -> None:
        if self._has_untold_rescue:
            self._rescues_told = self.store.rescues
            self.announce("Saves were damaged", "The box kept the file, and rescued what it could")
