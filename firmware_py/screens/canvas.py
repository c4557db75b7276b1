"""A screen being drawn, which remembers the words on it and any that did not fit."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageDraw

from firmware_py.screens import bitmaps
from firmware_py.screens.fonts import ELLIPSIS, REGULAR, TINY, Font, RunsOn

WIDTH = 128
HEIGHT = 64
LIT = 255
DARK = 0


class Size(NamedTuple):
    width: int
    height: int


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past it."""
        return self.y + self.height

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right - 1, self.bottom - 1

    def cut_top(self, height: int) -> tuple["Area", "Area"]:
        """The top part, and the rest."""
        rest = Area(self.x, self.y + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def cut_bottom(self, height: int) -> tuple["Area", "Area"]:
        """The bottom part, and the rest."""
        rest, bottom = self.cut_top(self.height - height)
        return bottom, rest

    def cut_left(self, width: int) -> tuple["Area", "Area"]:
        """The left part, and the rest."""
        rest = Area(self.x + width, self.y, self.width - width, self.height)
        return self._replace(width=width), rest

    def centred(self, width: int, height: int) -> "Area":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Area(x, y, width, height)

    def inset(self, margin: int) -> "Area":
        return self.centred(self.width - 2 * margin, self.height - 2 * margin)


SCREEN = Area(0, 0, WIDTH, HEIGHT)


class Align(Enum):
    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Frame(NamedTuple):
    image: Image.Image
    text: list[str]
    clipped: list[str]
    """Whatever had to be cut short or left out."""
    parts: int = 1
    """A scene that does not fit is shown in this many parts, one after another."""
    wrapped: frozenset[int] = frozenset()
    """The places in `text` of lines that go on in the next."""

    @property
    def in_sentences(self) -> str:
        """For reading aloud: with a stop after each line but those."""
        return " ".join(
            line if place in self.wrapped or line.endswith((*".!?:", ELLIPSIS)) else f"{line}."
            for place, line in enumerate(self.text)
        )


class Canvas:
    def __init__(self) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.draw = ImageDraw.Draw(self.image)
        self.words: list[str] = []
        self.clipped: list[str] = []
        self._wrapped: set[int] = set()

    def frame(self) -> Frame:
        return Frame(self.image, self.words, self.clipped, wrapped=frozenset(self._wrapped))

    def text(
        self,
        area: Area,
        text: str,
        font: Font = REGULAR,
        align: Align = Align.LEFT,
        ink: int = LIT,
        *,
        noted: bool = True,
    ) -> None:
        """One line, at the top of an area. Lettering that is part of a picture is not `noted`."""
        shown = font.shorten(text, area.width)
        if shown != font.spell(text) or area.y + font.height > HEIGHT:
            self.clipped.append(text)
        x = area.x + (area.width - font.width(shown)) * align.value // 2
        self.stamp(x, area.y, font.render(shown), ink)
        if noted and shown:
            if isinstance(text, RunsOn):
                self._wrapped.add(len(self.words))
            self.words.append(shown)

    def lines(
        self, area: Area, lines: Sequence[str], font: Font = REGULAR, align: Align = Align.LEFT
    ) -> None:
        """Lines from the top down, as many as there is room for."""
        room = max((area.height + font.line - font.height) // font.line, 0)
        if len(lines) > room:
            self.clipped += lines[room:]
            lines = [*lines[: room - 1], lines[room - 1] + ELLIPSIS] if room else []
        for row, line in enumerate(lines):
            self.text(area._replace(y=area.y + row * font.line), line, font, align)

    def label(self, area: Area, text: str, font: Font, ink: int = LIT) -> None:
        """Lettering in the middle of part of a picture."""
        middle = area.centred(area.width, font.height)
        self.text(middle, text, font, Align.CENTRE, ink, noted=False)

    def stamp(self, x: int, y: int, picture: Image.Image, ink: int = LIT) -> None:
        if picture.width:
            self.image.paste(ink, (x, y), picture)

    def icon(self, area: Area, name: str, ink: int = LIT) -> None:
        picture = bitmaps.icon(name, min(area.width, area.height))
        place = area.centred(*picture.size)
        self.stamp(place.x, place.y, picture, ink)

    def token(self, area: Area, letter: str, ink: int = LIT) -> None:
        """A letter cut out of a small solid tile: a player on a board, or a key."""
        self.tile(area, ink)
        self.label(area, TINY.spell(letter)[:1], TINY, LIT - ink)

    def fill(self, area: Area, ink: int = LIT) -> None:
        self.image.paste(ink, (area.x, area.y, area.right, area.bottom))

    def tile(self, area: Area, ink: int = LIT) -> None:
        """A solid block with its corners off."""
        self.fill(Area(area.x + 1, area.y, area.width - 2, area.height), ink)
        self.fill(Area(area.x, area.y + 1, area.width, area.height - 2), ink)

    def outline(self, area: Area) -> None:
        self.tile(area)
        self.fill(area.inset(1), DARK)

    def dotted_row(self, x: int, y: int, width: int, spacing: int = 2) -> None:
        self.draw.point([(at, y) for at in range(x, x + width, spacing)], LIT)


def block_height(lines: int, font: Font = REGULAR) -> int:
    """The height of so many lines, down to the last one's tails."""
    return max(lines * font.line - 1, 0)
