"""A saved match being played from the command line."""

from collections.abc import Callable

from firmware_py.store.errors import StoreError
from firmware_py.store.reports import write_report
from firmware_py.store.store import SavedMatch, Store
from rules_core.engine import GameFault, Match


class Sitting:
    """Each change is saved before it returns. One that cannot be saved has not happened."""

    def __init__(self, store: Store, saved: SavedMatch) -> None:
        self._store, self._saved = store, saved
        store.save(saved)

    @property
    def match(self) -> Match:
        return self._saved.match

    @property
    def id(self) -> int | None:
        return self._saved.id

    def play(self, change: Callable[[Match], None]) -> None:
        try:
            change(self.match)
        except GameFault as fault:
            path = write_report(self._store.folder, self.match, "answering", fault)
            raise GameFault(f"{fault}; the report is {path}") from fault
        try:
            self._store.save(self._saved)
        except StoreError:
            self._saved = self._store.load(self._saved.id)
            raise
