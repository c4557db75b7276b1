"""The ways a panel takes keys: picking from a sheet, turning pages, and dismissing."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from firmware_py.devices.keys import Key
from firmware_py.panel.sheets import CLOSE, Context, Effect, Item, Post, Read, Sheet, SheetFor
from firmware_py.screens.paging import pages_of
from firmware_py.screens.scenes import Entry, Layout, Scene
from firmware_py.table.page import Page
from rules_core.engine import Checklist, Counters, Dice, Text, Widget
from rules_core.engine.requests import SHORTCUTS

_STEPS = {Key.PREV: -1, Key.NEXT: 1}


class Menu:
    def __init__(self, build: SheetFor, has_dial: bool, cursor_on: str = "") -> None:
        self.cursor_on = cursor_on
        self.sheet = Sheet("")
        self._build = build
        self._has_dial = has_dial

    @property
    def item(self) -> Item | None:
        """The one under the cursor."""
        return self.sheet.items[self._cursor] if self.sheet.items else None

    def refresh(self, context: Context) -> bool:
        """Take in a change at the table. False once it has nothing more to show."""
        sheet = self._build(context)
        self.sheet = sheet or Sheet("")
        return sheet is not None

    def scene(self) -> Scene:
        sheet, item = self.sheet, self.item
        entries = [
            Entry(item.label, key, item.value, item.opens)
            for item, key in zip(sheet.items, self._keys(), strict=True)
        ]
        return Layout(
            sheet.heading,
            item.preview() if item and item.preview else sheet.pictures,
            entries,
            self._cursor,
            item.option.mark if item and item.option else None,
            (item and item.note) or sheet.note,
            sheet.who,
            sheet.banner,
        )

    def press(self, key: Key) -> Sequence[Effect]:
        items = self.sheet.items
        if not items:
            return self.sheet.on_any_key
        if key in _STEPS:
            self.cursor_on = items[(self._cursor + _STEPS[key]) % len(items)].name
        elif key is Key.OK or key in self._keys():
            item = items[self._cursor if key is Key.OK else self._keys().index(key)]
            self.cursor_on = item.name
            return item.effects
        return ()

    @property
    def _cursor(self) -> int:
        names = [item.name for item in self.sheet.items]
        return names.index(self.cursor_on) if self.cursor_on in names else 0

    def _keys(self) -> Sequence[str | None]:
        items = self.sheet.items
        if not self._has_dial:
            return [None] * len(items)
        if any(item.key for item in items) or not self.sheet.numbered or len(items) == 1:
            return [item.key for item in items]
        return [*SHORTCUTS, *[None] * len(items)][: len(items)]


class Reader:
    """Widgets, a screenful at a time. OK turns the page, and closes it after the last."""

    def __init__(
        self,
        reading: Read,
        page_for: Callable[[int | None], Page],
        named: Callable[[Widget], Widget],
    ) -> None:
        """It is `named` first, because how many screens it takes depends on the names."""
        self._reading, self._page_for, self._named = reading, page_for, named
        self._pages: list[Widget] = []
        self._number = 0

    def refresh(self, context: Context) -> bool:
        game, peeking = context.page.game, self._reading.peeking
        if peeking is not None and not (game and peeking in (game.may_peek or ())):
            return False
        widgets = self._reading.widgets(self._page_for(peeking))
        pages = [page for widget in widgets for page in pages_of(self._named(widget))]
        self._pages = pages or [Text(["Nothing yet"])]
        self._number = min(self._number, len(self._pages) - 1)
        return True

    def scene(self) -> Scene:
        widget, count = self._pages[self._number], len(self._pages)
        place = f" ◀{self._number + 1}/{count}▶" if count > 1 else ""
        heading = (widget.title or self._reading.heading) + place
        if isinstance(widget, Text | Dice | Checklist | Counters):
            widget = replace(widget, title="")
        return Layout(heading, [widget])

    def press(self, key: Key) -> Sequence[Effect]:
        if key is Key.OK and self._number == len(self._pages) - 1:
            return [CLOSE]
        if key is Key.OK or key in _STEPS:
            self._number = (self._number + _STEPS.get(key, 1)) % len(self._pages)
        return ()


class Poster:
    """Scenes that may change while they are up. Any key goes on to the next, or closes it."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._scenes: Sequence[Scene] = ()
        self._number = 0

    def refresh(self, context: Context) -> bool:
        self._scenes = self._post.scenes(context)
        self._number = min(self._number, max(len(self._scenes) - 1, 0))
        return bool(self._scenes)

    def scene(self) -> Scene:
        return self._scenes[self._number]

    def press(self, key: Key) -> Sequence[Effect]:
        if key is Key.PREV and self._number:
            self._number -= 1
        elif self._number + 1 < len(self._scenes):
            self._number += 1
        else:
            return [CLOSE]
        return ()


Dialog: TypeAlias = Menu | Reader | Poster
