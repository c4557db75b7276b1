"""A game's components on paper, as a few general shapes that the printer knows."""

from enum import Enum

from msgspec import Struct

from rules_core.engine.widgets import Checklist, Dial, Grid, Icon, Meter, Orbits, Roster, Text


class Board(Struct, frozen=True):
    """Printed with its coordinates, over several pages if it is large. Small ones share a page."""

    layout: Grid | Orbits
    """Its title is printed. A piece's token is printed as a plain letter."""
    square_mm: int = 20
    """The side of a square, or the width of a ring."""


class Cut(Enum):
    """Width and height in millimetres."""

    TOKEN = (18, 18)
    TILE = (36, 36)
    CARD = (44, 62)


class Face(Struct, frozen=True):
    title: str
    lines: list[str] = []
    icon: Icon | None = None
    copies: int = 1


class Deck(Struct, frozen=True):
    """Cards, tiles or tokens to cut out."""

    title: str
    cut: Cut
    faces: list[Face]


class Handout(Struct, frozen=True):
    """A sheet to keep, for one player or for the table. A roster's empty values are to fill in."""

    title: str
    widgets: list[Text | Checklist | Dial | Meter | Roster]


class Kit(Struct, frozen=True):
    guide: list[Text]
    """One page on playing it with the box: a titled section each, a paragraph to a line."""
    parts: list[Board | Deck | Handout]
