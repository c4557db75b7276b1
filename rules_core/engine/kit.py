"""A game's components on paper, as a few general shapes that the printer knows."""

from collections.abc import Sequence
from enum import Enum

from msgspec import Struct

from rules_core.engine.widgets import Checklist, Dial, Grid, Icon, Meter, Orbits, Roster, Text

Square = tuple[int, int]


class Board(Struct, frozen=True):
    """Printed with its coordinates, over several pages if it is large. Small ones share a page."""

    layout: Grid | Orbits
    """Its title is printed. A piece's token is printed as a plain letter."""
    square_mm: int = 18
    """The side of a square, or the width of a ring."""
    captions: dict[Square, str] = {}
    """Small print at the top of a grid's squares."""
    zones: dict[Square, str] = {}
    """A heavy line runs between a grid's squares where their zones differ."""
    shaded: list[Square] = []


class Cut(Enum):
    """Width and height in millimetres."""

    COUNTER = (9, 9)
    TOKEN = (15, 15)
    TILE = (36, 36)
    SMALL_CARD = (38, 48)
    CARD = (47, 61)


class Face(Struct, frozen=True):
    """What is printed on a card, a tile or a token, and how many of it there are."""

    title: str
    lines: list[str] = []
    icon: Icon | None = None
    copies: int = 1


class Deck(Struct, frozen=True):
    """Cards, tiles or tokens to cut out. Each card carries its deck's title."""

    title: str
    cut: Cut
    faces: list[Face]


class Handout(Struct, frozen=True):
    """A sheet to keep, for one player or for the table. A roster's empty values are to fill in."""

    title: str
    widgets: list[Text | Checklist | Dial | Meter | Roster]
    wide: bool = False
    """It takes a page's whole width, rather than half."""


class Kit(Struct, frozen=True):
    """Everything that `starboard print` makes for a game."""

    guide: list[Text]
    """What only paper needs, printed after the modes' lessons: a titled section each."""
    parts: list[Board | Deck | Handout]


def seat_faces(tokens: Sequence[str], names: Sequence[str]) -> list[Face]:
    """A piece for each player."""
    return [Face(token, [name]) for token, name in zip(tokens, names, strict=True)]


def mode_sections(assist: list[str], referee: list[str]) -> list[Text]:
    """What the box does in each mode, for the kit of a game whose `Rules` have no `guide`."""
    return [Text(assist, title="Assist mode"), Text(referee, title="Referee mode")]
