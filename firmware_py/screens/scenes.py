"""What a screen is to show, before any pixel is placed."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine.requests import Mark
from rules_core.engine.widgets import Icon, Widget


class Entry(Struct, frozen=True):
    """A line that can be picked."""

    label: str
    key: str | None = None
    value: str = ""
    opens: bool = False
    pinned: bool = False
    """It stays in sight while the others take turns."""
    unavailable: bool = False


class Place(Struct, frozen=True):
    name: str
    score: int
    won: bool


class Podium(Struct, frozen=True):
    places: list[Place]
    """Best first."""


class Legend(Struct, frozen=True):
    meanings: list[tuple[Icon, str]]


Picture: TypeAlias = Widget | Podium | Legend


class Layout(Struct, frozen=True):
    """A heading, pictures, entries and a note, whichever there are."""

    heading: str
    pictures: Sequence[Picture] = ()
    entries: Sequence[Entry] = ()
    cursor: int = 0
    mark: Mark | None = None
    note: str = ""
    who: str = ""
    """The name that the heading begins with, set on a tab. `heading` is the rest of it."""
    banner: bool = False
    """The heading is set large."""
    columns: int = 0
    """The entries are a keypad, this many keys wide."""
    corner: str = ""
    """A few letters at the heading's right: a page number, or the time."""
    strip: bool | None = None
    """Whether the entries were along the bottom before. They stay put while the pictures fit."""
    longest_note: str = ""
    """Of all its entries. A list leaves room for it."""


class Notice(Struct, frozen=True):
    """One thing, with the whole screen to itself."""

    text: str
    picture: Picture | None = None
    note: str = ""
    waits: bool = False
    """It stays until a press, and says so."""


class TestCard(Struct, frozen=True):
    """A border on the outermost pixels, so that a wrong chip or offset shows."""

    lines: list[str]


class Invitation(Struct, frozen=True):
    """A web address, as a QR code and in words."""

    address: str


class WifiInvitation(Struct, frozen=True):
    """A Wi-Fi network, as a QR code and in words."""

    name: str
    password: str


Scene: TypeAlias = Layout | Notice | TestCard | Invitation | WifiInvitation
