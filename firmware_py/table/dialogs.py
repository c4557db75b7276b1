"""The ways a panel takes keys: picking from a sheet, turning pages, and dismissing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from firmware_py.devices.keys import Key
from firmware_py.screens.paging import pages_of
from firmware_py.screens.scenes import Entry, Page, Picture, Scene
from rules_core.engine import Checklist, Dice, Text, Widget
from rules_core.engine.requests import SHORTCUTS, Explanation, Mark

_STEPS = {Key.PREV: -1, Key.NEXT: 1}


@dataclass(frozen=True)
class Item:
    label: str
    action: Callable[[], object]
    id: str = ""
    """What the cursor keeps to while the sheet changes. By default, the label."""
    key: str | None = None
    value: str = ""
    opens: bool = False
    note: str = ""
    """Replaces the sheet's note while the cursor is here."""
    mark: Mark | None = None
    preview: Callable[[], Sequence[Picture]] | None = None
    why: Explanation = ""

    @property
    def name(self) -> str:
        return self.id or self.label


@dataclass(frozen=True)
class Sheet:
    heading: str
    items: Sequence[Item] = ()
    pictures: Sequence[Picture] = ()
    note: str = ""
    who: str = ""
    banner: bool = False
    numbered: bool = True
    """Where no item has a key, the first three get 1, 2 and 3."""


class Dialog(Protocol):
    def scene(self) -> Scene: ...

    def press(self, key: Key) -> None: ...

    def refresh(self) -> bool:
        """Take in a change at the table. False once it has nothing more to show."""


class Menu:
    def __init__(
        self, build: Callable[[], Sheet | None], has_dial: bool, cursor_on: str = ""
    ) -> None:
        self.cursor_on = cursor_on
        self._build = build
        self._has_dial = has_dial
        self._sheet = Sheet("")

    @property
    def item(self) -> Item | None:
        """The one under the cursor."""
        return self._sheet.items[self._cursor] if self._sheet.items else None

    def refresh(self) -> bool:
        sheet = self._build()
        self._sheet = sheet or Sheet("")
        return sheet is not None

    def scene(self) -> Scene:
        sheet, item = self._sheet, self.item
        entries = [
            Entry(item.label, key, item.value, item.opens)
            for item, key in zip(sheet.items, self._keys(), strict=True)
        ]
        return Page(
            sheet.heading,
            item.preview() if item and item.preview else sheet.pictures,
            entries,
            self._cursor,
            item.mark if item else None,
            (item and item.note) or sheet.note,
            sheet.who,
            sheet.banner,
        )

    def press(self, key: Key) -> None:
        items = self._sheet.items
        if not items:
            return
        if key in _STEPS:
            self.cursor_on = items[(self._cursor + _STEPS[key]) % len(items)].name
        elif key is Key.OK or key in self._keys():
            item = items[self._cursor if key is Key.OK else self._keys().index(key)]
            self.cursor_on = item.name
            item.action()

    @property
    def _cursor(self) -> int:
        names = [item.name for item in self._sheet.items]
        return names.index(self.cursor_on) if self.cursor_on in names else 0

    def _keys(self) -> Sequence[str | None]:
        items = self._sheet.items
        if not self._has_dial:
            return [None] * len(items)
        if any(item.key for item in items) or not self._sheet.numbered or len(items) == 1:
            return [item.key for item in items]
        return [*SHORTCUTS, *[None] * len(items)][: len(items)]


class Reader:
    """Widgets, a screenful at a time. OK turns the page, and closes it after the last."""

    def __init__(
        self, heading: str, widgets: Callable[[], Sequence[Widget]], close: Callable[[], None]
    ) -> None:
        self._heading, self._widgets, self._close = heading, widgets, close
        self._pages: list[Widget] = []
        self._number = 0

    def refresh(self) -> bool:
        pages = [page for widget in self._widgets() for page in pages_of(widget)]
        self._pages = pages or [Text(["Nothing yet"])]
        self._number = min(self._number, len(self._pages) - 1)
        return True

    def scene(self) -> Scene:
        widget, count = self._pages[self._number], len(self._pages)
        place = f" ◀{self._number + 1}/{count}▶" if count > 1 else ""
        heading = (widget.title or self._heading) + place
        if isinstance(widget, Text | Dice | Checklist):
            widget = replace(widget, title="")
        return Page(heading, [widget])

    def press(self, key: Key) -> None:
        if key is Key.OK and self._number == len(self._pages) - 1:
            self._close()
        elif key is Key.OK or key in _STEPS:
            self._number = (self._number + _STEPS.get(key, 1)) % len(self._pages)


class Poster:
    """Scenes that may change while they are up. Any key goes on to the next, or closes it."""

    def __init__(self, scenes: Callable[[], Sequence[Scene]], close: Callable[[], None]) -> None:
        self._build, self._close = scenes, close
        self._scenes: Sequence[Scene] = ()
        self._number = 0

    def refresh(self) -> bool:
        self._scenes = self._build()
        self._number = min(self._number, max(len(self._scenes) - 1, 0))
        return bool(self._scenes)

    def scene(self) -> Scene:
        return self._scenes[self._number]

    def press(self, key: Key) -> None:
        if key is Key.PREV and self._number:
            self._number -= 1
        elif self._number + 1 < len(self._scenes):
            self._number += 1
        else:
            self._close()
