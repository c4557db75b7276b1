"""A menu as plain data: its entries, and what picking each one does."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from firmware_py.panel.box import BoxCommand, BoxStatus
from firmware_py.screens.scenes import Picture, Scene
from firmware_py.table.actions import Action, Actor
from firmware_py.table.library import Library
from firmware_py.table.page import Page, Submenu
from rules_core.engine import Event, Option, Widget


class Context(NamedTuple):
    """All that a menu is made from."""

    page: Page
    box: BoxStatus
    actor: Actor
    last_word: Event | None
    """The latest event, which stays under the question."""
    places: Mapping[Submenu, str]
    """Where the cursor was left in the submenus that remember it."""

    @property
    def library(self) -> Library:
        assert self.page.library is not None
        return self.page.library


SheetFor: TypeAlias = Callable[[Context], "Sheet | None"]
"""It gives None once it has nothing more to show."""


@dataclass(frozen=True)
class Open:
    sheet: SheetFor
    cursor_on: str = ""


@dataclass(frozen=True)
class Prepare:
    """For effects that cost too much to work out for an entry that may never be picked."""

    build: Callable[[Context], Sequence["Effect"]]


class Chapter(NamedTuple):
    """Part of something to read. It takes as many screens as it needs."""

    title: str
    picture: Picture | None = None
    paragraphs: Sequence[str] = ()


@dataclass(frozen=True)
class Read:
    heading: str
    """For the widgets that have no title."""
    content: Callable[[Page], Sequence[Widget | Chapter]]
    peeking: int | None = None
    """The seat whose secrets its page has."""
    opens_at: int = 0
    """The place in the content."""


@dataclass(frozen=True)
class Post:
    scenes: Callable[[Context], Sequence[Scene]]


@dataclass(frozen=True)
class Close:
    everything: bool = False


@dataclass(frozen=True)
class Assign:
    """A choice in a menu's own draft, which the table knows nothing of yet."""

    draft: Any
    name: str
    value: object


@dataclass(frozen=True)
class KeepPlace:
    path: Submenu
    option: str


@dataclass(frozen=True)
class Say:
    text: str
    why: str = ""


Effect: TypeAlias = (
    Action | BoxCommand | Open | Prepare | Read | Post | Close | Assign | KeepPlace | Say
)

CLOSE, CLOSE_ALL = Close(), Close(everything=True)


@dataclass(frozen=True)
class Item:
    label: str
    effects: Sequence[Effect]
    """In order, as far as the first that is refused."""
    id: str = ""
    """What the cursor keeps to while the sheet changes. By default, the label."""
    key: str | None = None
    value: str = ""
    opens: bool = False
    note: str = ""
    """Replaces the sheet's note while the cursor is here."""
    option: Option[Any] | None = None
    preview: Callable[[], Sequence[Picture]] | None = None
    usual: bool = False
    """The cursor starts here."""
    unavailable: bool = False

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
    """What goes on the heading's tab."""
    banner: bool = False
    numbered: bool = True
    """Where no item has a key, the first three get 1, 2 and 3."""
    on_any_key: Sequence[Effect] = ()
    """For a sheet with no items."""
    on_back: Sequence[Effect] = ()
    erase: Effect | None = None
    """What back does in place of closing it."""
    columns: int = 0
    """Its items are a keypad, this many keys wide."""
    jumps_rows: bool = False
    """On that keypad, keys 1 and 2 go up and down."""
    corner: str = ""
    ticks: bool = False
    """It shows a running time, and is made again whenever that changes."""
    purpose: Hashable = None
    """A double tap never crosses from one purpose to another. Plain menus have none."""


def starting_item(items: Sequence[Item]) -> Item:
    return max(items, key=lambda item: (not item.unavailable, item.usual))


def submenu(label: str, sheet: SheetFor, value: str = "", note: str = "") -> Item:
    return Item(label, [Open(sheet)], value=value, opens=True, note=note)


def confirmation(heading: str, items: Sequence[Item], note: str = "") -> Sheet:
    return Sheet(heading, items, note=note, numbered=False, purpose=heading)
