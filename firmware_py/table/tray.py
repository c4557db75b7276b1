"""The dice tray on the table: each actor has its own, and none touches a game's dice."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from firmware_py.table.library import Library
from rules_core.tray import Handful, Tray


class Throw(Struct, frozen=True):
    handful: Handful


TrayAction: TypeAlias = Throw


class TrayPage(NamedTuple):
    handful: Handful
    faces: list[str]
    throws: int


class Trays:
    def __init__(self, seed: int, library: Library) -> None:
        self._tray, self._library = Tray(seed), library
        self._throws: dict[str, TrayPage] = {}

    def perform(self, holder: str, action: TrayAction) -> None:
        throws = self._throws[holder].throws if holder in self._throws else 0
        faces = self._tray.throw(action.handful)
        self._throws[holder] = TrayPage(action.handful, faces, throws + 1)

    def page_for(self, holder: str) -> TrayPage | None:
        return self._throws.get(holder)
