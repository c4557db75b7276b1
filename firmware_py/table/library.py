"""What the state folder holds, for a front end to choose from."""

from pathlib import Path
from typing import TypeVar, cast

from firmware_py.store.names import add_name, remove_name
from firmware_py.store.packs import PackFile, checked_pack, file_stem, packs_for, save_pack
from firmware_py.store.reading import Listing
from firmware_py.store.store import Progress, Store
from rules_core.engine import Game

__all__ = ["Library", "Listing", "PackFile", "Progress", "checked_pack", "file_stem"]

T = TypeVar("T")

_GAMES_RECALLED = 200


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._remembered: dict[str, object] = {}
        """A choice holds until the box is switched off, even if the disk would not take it."""

    def saved_games(self, *, unfinished: bool = False, most: int, skip: int = 0) -> list[Listing]:
        return self._store.listings(unfinished=unfinished, most=most, skip=skip)

    def titles(self, game: Game) -> list[str]:
        """What has lately been played with a tool, the last first."""
        lately = self._store.listings(most=_GAMES_RECALLED)
        return list(dict.fromkeys(saved.title for saved in lately if saved.game == game.id))

    def names(self) -> tuple[list[str], list[str]]:
        """And what is wrong with any of their lines."""
        return self._store.folder.names()

    def add_name(self, name: str) -> None:
        """For the table to call, like `remove_name`."""
        add_name(self._store.folder, name)

    def remove_name(self, name: str) -> None:
        remove_name(self._store.folder, name)

    def packs(self, game: Game) -> list[PackFile]:
        return packs_for(game, self._store.folder)

    def save_pack(self, game: Game, text: str, over: str) -> None:
        """For the table to call."""
        save_pack(self._store.folder, game, text, over)

    def write_backup(self, path: Path) -> None:
        """It has a connection of its own, so any thread may call it while the box plays."""
        from firmware_py.store.backup import back_up

        back_up(self._store.folder, path)

    def preference(self, name: str, kind: type[T], default: T) -> T:
        if name in self._remembered:
            return cast(T, self._remembered[name])
        return self._store.preference(name, kind, default)

    def remember(self, name: str, value: object) -> None:
        """For the table to call: front ends send `Remember`."""
        self._remembered[name] = value
        self._store.prefer(name, value)
