"""Drawing on a PDF page in millimetres from its top left, with any text at all."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from anyascii import anyascii
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from firmware_py.screens.bitmaps import LARGE_ICON, icon_runs

INK, DARK, GREY, PALE, WHITE = 0.0, 0.3, 0.55, 0.88, 1.0
LEADING = 1.3
_THIN_LINE = 0.25

Point = tuple[float, float]

# Vera comes with reportlab. PDF readers bring the other two themselves.
_REGULAR, _BOLD = "Vera", "VeraBd"
_FALLBACKS = {"STSong-Light": "gbk", "HYSMyeongJo-Medium": "euc_kr"}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)


class Pen:
    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas

    def begin_page(self, height: float) -> None:
        self.canvas.translate(0, height * mm)
        self.canvas.scale(mm, -mm)

    @contextmanager
    def window(self, box: Box, shift_x: float, shift_y: float) -> Iterator[None]:
        """Draw through a box on the page, onto a larger picture that is shifted behind it."""
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.rect(*box.inset(-0.2))
        self.canvas.clipPath(path, stroke=0)
        self.canvas.translate(box.x - shift_x, box.y - shift_y)
        yield
        self.canvas.restoreState()

    @contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        """Draw round that point as the origin, turned clockwise."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(degrees)
        yield
        self.canvas.restoreState()

    def rectangle(self, box: Box, line: float | None = INK, fill: float | None = None) -> None:
        self.canvas.rect(*box, **self._paint(line, fill))

    def circle(
        self, x: float, y: float, radius: float, line: float | None = INK, fill: float | None = None
    ) -> None:
        self.canvas.circle(x, y, radius, **self._paint(line, fill))

    def line(
        self, start: Point, end: Point, ink: float = INK, thickness: float = _THIN_LINE
    ) -> None:
        self._paint(ink, None)
        self.canvas.setLineWidth(thickness)
        self.canvas.line(*start, *end)

    def polygon(self, corners: list[Point], fill: float) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self.canvas.drawPath(path, **self._paint(INK, fill))

    def icon(self, name: str, x: float, y: float, side: float, ink: float = INK) -> None:
        """The box's own picture, centred on a point."""
        dot, path = side / LARGE_ICON, self.canvas.beginPath()
        for left, top, length in icon_runs(name):
            path.rect(x - side / 2 + left * dot, y - side / 2 + top * dot, length * dot, dot)
        self.canvas.drawPath(path, **self._paint(None, ink))

    def dots(self, picture: Image.Image, x: float, y: float, dot: float) -> None:
        """A screen's lit pixels in ink, from their top left."""
        pixels, width, path = picture.convert("L").tobytes(), picture.width, self.canvas.beginPath()
        for row in range(picture.height):
            for run in re.finditer(rb"[^\0]+", pixels[row * width : (row + 1) * width]):
                path.rect(x + run.start() * dot, y + row * dot, len(run[0]) * dot, dot)
        self.canvas.drawPath(path, **self._paint(None, INK))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        bold: bool = False,
        centred: bool = False,
        ink: float = INK,
        room: float | None = None,
    ) -> None:
        """One line with its middle at `y`, made smaller if it is wider than `room`."""
        width = text_width(text, size, bold)
        if room is not None and width > room:
            size, width = size * room / width, room
        canvas = self.canvas
        canvas.saveState()
        canvas.translate(x - centred * width / 2, y + size * 0.36)
        canvas.scale(1, -1)
        canvas.setFillGray(ink)
        line = canvas.beginText()
        for font, run in _runs(text, bold):
            line.setFont(font, size)
            line.textOut(run)
        canvas.drawText(line)
        canvas.restoreState()

    def _paint(self, line: float | None, fill: float | None) -> dict[str, bool]:
        self.canvas.setLineWidth(_THIN_LINE)
        self.canvas.setStrokeGray(line or 0)
        self.canvas.setFillGray(fill or 0)
        return {"stroke": line is not None, "fill": fill is not None}


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_letter_width(letter, bold) for letter in text)


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(joined := f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines


def _runs(text: str, bold: bool) -> list[tuple[str, str]]:
    letters = (_in_some_font(letter, _BOLD if bold else _REGULAR) for letter in text)
    runs = groupby(letters, key=lambda letter: letter[0])
    return [(font, "".join(letter for _, letter in run)) for font, run in runs]


@cache
def _letter_width(letter: str, bold: bool) -> float:
    return sum(float(pdfmetrics.stringWidth(run, font, 1)) for font, run in _runs(letter, bold))


@cache
def _in_some_font(letter: str, usual: str) -> tuple[str, str]:
    """A font that has the letter; failing that, the letter as ASCII."""
    if ord(letter) in _registered(usual).face.charToGlyph:
        return usual, letter
    for font, encoding in _FALLBACKS.items():
        if not letter.isascii() and anyascii(letter) and letter.encode(encoding, "ignore"):
            return _registered(font).fontName, letter
    return usual, anyascii(letter) if letter.isprintable() else " "


@cache
def _registered(name: str) -> Any:
    font = UnicodeCIDFont(name) if name in _FALLBACKS else TTFont(name, f"{name}.ttf")
    pdfmetrics.registerFont(font)
    return font
