"""A lesson of the guide, and its legend, as strips."""

from collections.abc import Iterator, Mapping
from functools import partial

from PIL import Image

from firmware_py.printing.pen import Box, Pen
from firmware_py.printing.pieces import Strip, draw_strips, gap, height_of, strips_of, words
from firmware_py.screens import pictures
from firmware_py.screens.canvas import SCREEN, Canvas
from rules_core.engine import Checklist, Icon, Lesson, Text, Widget

_PIXEL = 0.33
_ICON_ROOM = 7.0


def lesson_strips(lesson: Lesson, width: float, size: float) -> Iterator[Strip]:
    yield from words(lesson.title, size * 1.15, width, bold=True)
    if isinstance(lesson.picture, Text | Checklist):
        yield from strips_of(lesson.picture, width, size)
    elif lesson.picture and (dots := _as_on_the_box(lesson.picture)):
        yield Strip(dots.height * _PIXEL + size, partial(_draw_dots, dots))
    for paragraph in lesson.lines:
        yield from words(paragraph, size, width)
        yield gap(size * 0.3)


def legend_strips(legend: Mapping[Icon, str], width: float, size: float) -> Iterator[Strip]:
    yield from words("Legend", size * 1.15, width, bold=True)
    for icon, meaning in legend.items():
        lines = [*words(meaning, size, width - _ICON_ROOM)]
        yield Strip(height_of(lines) + size / 2, partial(_draw_meaning, icon, lines))


def _as_on_the_box(picture: Widget) -> Image.Image | None:
    canvas = Canvas()
    pictures.draw(canvas, SCREEN, [picture], None)
    used = canvas.image.getbbox()
    return canvas.image.crop(used) if used else None


def _draw_dots(dots: Image.Image, pen: Pen, box: Box) -> None:
    pen.dots(dots, box.x, box.middle[1] - dots.height * _PIXEL / 2, _PIXEL)


def _draw_meaning(icon: Icon, lines: list[Strip], pen: Pen, box: Box) -> None:
    pen.icon(icon, box.x + _ICON_ROOM / 3, box.middle[1], _ICON_ROOM * 0.6)
    top = box.middle[1] - height_of(lines) / 2
    draw_strips(pen, lines, box.x + _ICON_ROOM, top, box.width - _ICON_ROOM)
