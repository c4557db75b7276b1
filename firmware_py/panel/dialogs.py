"""The ways a panel takes keys: picking from a sheet, turning pages, and dismissing."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeAlias

from msgspec.structs import replace

from firmware_py.devices.keys import Key
from firmware_py.panel.sheets import (
    CLOSE,
    Chapter,
    Context,
    Effect,
    Item,
    Post,
    Read,
    Sheet,
    SheetFor,
    starting_item,
)
from firmware_py.screens.layout import fits_at_once, has_a_strip, room_under
from firmware_py.screens.paging import pages_of
from firmware_py.screens.scenes import Entry, Layout, Scene
from firmware_py.table.page import Page
from rules_core.engine import Checklist, Counters, Dice, Text, Widget
from rules_core.engine.mentions import with_names
from rules_core.engine.requests import SHORTCUTS

_STEPS = {Key.PREV: -1, Key.NEXT: 1}
_ROW_STEPS = {"1": -1, "2": 1}
_ROW_KEYS = "1▲ 2▼"
_WIDEST_PLACE = "◀88/88▶"


class Menu:
    def __init__(self, build: SheetFor, has_dial: bool, cursor_on: str = "") -> None:
        self.cursor_on = cursor_on
        self.sheet = Sheet("")
        self._build = build
        self._has_dial = has_dial
        self._first: Layout | None = None
        """How the sheet was first drawn."""

    @property
    def item(self) -> Item | None:
        """The one under the cursor."""
        return self.sheet.items[self._cursor] if self.sheet.items else None

    def refresh(self, context: Context) -> bool:
        """Take in a change at the table. False once it has nothing more to show."""
        sheet = self._build(context)
        if (sheet and _outline_of(sheet)) != _outline_of(self.sheet):
            self._first = None
        self.sheet = sheet or Sheet("")
        items = self.sheet.items
        if items and all(item.name != self.cursor_on for item in items):
            self.cursor_on = starting_item(items).name
        return sheet is not None

    def scene(self) -> Scene:
        sheet, item = self.sheet, self.item
        entries = [
            Entry(item.label, key, item.value, item.opens, bool(item.key), item.unavailable)
            for item, key in zip(sheet.items, self._keys(), strict=True)
        ]
        layout = Layout(
            sheet.heading,
            item.preview() if item and item.preview else sheet.pictures,
            entries,
            self._cursor,
            item.option.mark if item and item.option else None,
            (item and item.note) or self._note,
            sheet.who,
            sheet.banner,
            sheet.columns,
            sheet.corner,
            longest_note=max((each.note for each in sheet.items), key=len, default=""),
        )
        self._first = self._first or layout
        if layout.cursor == self._first.cursor or not layout.pictures:
            return layout
        return replace(layout, strip=has_a_strip(self._first))

    def press(self, key: Key) -> Sequence[Effect]:
        items = self.sheet.items
        if not items:
            return self.sheet.on_any_key
        if key in _STEPS:
            self.cursor_on = items[(self._cursor + _STEPS[key]) % len(items)].name
        elif self.sheet.jumps_rows and key in _ROW_STEPS:
            self.cursor_on = items[self._in_the_next_row(_ROW_STEPS[key])].name
        elif self.sheet.columns and key in SHORTCUTS:
            # On a keypad, a number is its own key's label.
            return next((item.effects for item in items if item.label == key), ())
        elif key is Key.OK or key in self._keys():
            item = items[self._cursor if key is Key.OK else self._keys().index(key)]
            self.cursor_on = item.name
            return item.effects
        return ()

    def _in_the_next_row(self, step: int) -> int:
        columns, count = self.sheet.columns, len(self.sheet.items)
        row, column = divmod(self._cursor, columns)
        return min((row + step) % ceil(count / columns) * columns + column, count - 1)

    @property
    def _note(self) -> str:
        has_row_keys = self.sheet.jumps_rows and self._has_dial
        return f"{self.sheet.note}. {_ROW_KEYS}" if has_row_keys else self.sheet.note

    @property
    def _cursor(self) -> int:
        places = (n for n, item in enumerate(self.sheet.items) if item.name == self.cursor_on)
        return next(places, 0)

    def _keys(self) -> Sequence[str | None]:
        items = self.sheet.items
        if not self._has_dial or self.sheet.columns:
            return [None] * len(items)
        if any(item.key for item in items) or not self.sheet.numbered or len(items) == 1:
            return [item.key for item in items]
        return [*SHORTCUTS, *[None] * len(items)][: len(items)]


def _outline_of(sheet: Sheet) -> object:
    return sheet.heading, [item.name for item in sheet.items]


class Reader:
    """A screenful at a time. OK turns the page, and closes it after the last."""

    def __init__(
        self, reading: Read, page_for: Callable[[int | None], Page], names: Sequence[str]
    ) -> None:
        """The names go in first, because how many screens it takes depends on them."""
        self._reading, self._page_for, self._names = reading, page_for, names
        self._pages: list[Layout] = []
        self._number = 0

    def refresh(self, context: Context) -> bool:
        reading, game = self._reading, context.page.game
        if reading.peeking is not None and not (game and reading.peeking in (game.may_peek or ())):
            return False
        content = reading.content(self._page_for(reading.peeking))
        chapters = [
            _screens_of(_as_chapter(each, reading.heading), self._names) for each in content
        ]
        if not self._pages:
            self._number = sum(map(len, chapters[: reading.opens_at]))
        self._pages = [page for pages in chapters for page in pages]
        self._pages = self._pages or [Layout(reading.heading, [Text(["Nothing yet"])])]
        self._number = min(self._number, len(self._pages) - 1)
        return True

    def scene(self) -> Scene:
        page, count = self._pages[self._number], len(self._pages)
        return replace(page, corner=f"◀{self._number + 1}/{count}▶" * (count > 1))

    def press(self, key: Key) -> Sequence[Effect]:
        if key is Key.OK and self._number == len(self._pages) - 1:
            return [CLOSE]
        if key is Key.OK or key in _STEPS:
            self._number = (self._number + _STEPS.get(key, 1)) % len(self._pages)
        return ()


def _as_chapter(content: Widget | Chapter, heading: str) -> Chapter:
    if isinstance(content, Chapter):
        return content
    draws_its_title = isinstance(content, Text | Dice | Checklist | Counters)
    picture = replace(content, title="") if draws_its_title else content
    return Chapter(content.title or heading, picture)


def _screens_of(chapter: Chapter, names: Sequence[str]) -> list[Layout]:
    """Its picture has the first paragraph under it, if that is short enough."""
    title, paragraphs = with_names(chapter.title, names), with_names([*chapter.paragraphs], names)
    room = room_under(Layout(title, corner=_WIDEST_PLACE))
    parts = pages_of(with_names(chapter.picture, names), room) if chapter.picture else []
    screens = [Layout(title, [part]) for part in parts]
    if paragraphs and screens:
        captioned = replace(screens[-1], note=paragraphs[0])
        if fits_at_once(replace(captioned, corner=_WIDEST_PLACE)):
            screens[-1], paragraphs = captioned, paragraphs[1:]
    return [*screens, *(Layout(title, [page]) for page in pages_of(Text(paragraphs), room))]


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
