"""The printed guide: its lessons, notes and legend, in columns."""

from collections.abc import Iterator, Mapping
from functools import partial

from PIL import Image

from firmware_py.printing.manual import Chapter, Manual
from firmware_py.printing.pen import GREY, Box, Pen
from firmware_py.printing.pieces import Strip, draw_strips, gap, height_of, strips_of, words
from firmware_py.screens import pictures
from firmware_py.screens.canvas import SCREEN, Canvas
from rules_core.engine import Board, Checklist, Deck, Icon, Kit, Lesson, Text, Widget

_TYPE = 2.9
_PIXEL = 0.36
_ICON_ROOM = 7.0

_CUTTING = Lesson(
    "Making the kit",
    [
        "Cut along the outlines, and butt a board's parts together. Card or thick paper hides "
        "what is face down."
    ],
)
_THE_BOX = Lesson(
    "The box", ["Any answer can be taken back. The menu has How to play, Look and the Dice tray."]
)


def guide_columns(kit: Kit, manual: Manual, width: float, height: float) -> list[list[Strip]]:
    """A lesson is split only if it is taller than a column."""
    columns: list[list[Strip]] = [[]]
    for block in _blocks(kit, manual, width):
        if height - height_of(columns[-1]) < height_of(block) <= height:
            columns.append([])
        for strip in block:
            if height_of(columns[-1]) + strip.height > height:
                columns.append([])
            columns[-1].append(strip)
    return columns


def _blocks(kit: Kit, manual: Manual, width: float) -> Iterator[list[Strip]]:
    # A game with no lessons of its own is taught from its kit's sections: not twice, though.
    taught = [lesson for chapter in manual.chapters for lesson in chapter.lessons]
    sections = (Lesson(section.title, section.lines) for section in kit.guide)
    notes = [lesson for lesson in sections if lesson not in taught]
    is_cut_up = any(isinstance(part, Board | Deck) for part in kit.parts)
    for chapter in manual.chapters:
        yield from _chapter(chapter, width)
    if manual.legend:
        yield [*_heading("Legend", width), *_legend(manual.legend, width)]
    yield from _chapter(Chapter("On paper", [*notes, *[_CUTTING] * is_cut_up, _THE_BOX]), width)


def _chapter(chapter: Chapter, width: float) -> Iterator[list[Strip]]:
    """Its heading goes with its first lesson."""
    first, *others = ([*_lesson(lesson, width)] for lesson in chapter.lessons)
    yield [*_heading(chapter.title, width), *first]
    yield from others


def _heading(title: str, width: float) -> Iterator[Strip]:
    def rule(pen: Pen, box: Box) -> None:
        pen.line((box.x, box.y), (box.x + box.width, box.y), GREY)

    yield gap(_TYPE)
    yield from words(title, _TYPE * 1.4, width, bold=True)
    yield Strip(_TYPE / 3, rule)


def _lesson(lesson: Lesson, width: float) -> Iterator[Strip]:
    yield gap(_TYPE / 3)
    yield from words(lesson.title, _TYPE * 1.15, width, bold=True)
    if isinstance(lesson.picture, Text | Checklist):
        yield from strips_of(lesson.picture, width, _TYPE)
    elif lesson.picture and (dots := _as_on_the_box(lesson.picture)):
        yield Strip(dots.height * _PIXEL + _TYPE / 2, partial(_draw_dots, dots))
    for paragraph in lesson.lines:
        yield from words(paragraph, _TYPE, width)
        yield gap(_TYPE * 0.3)


def _legend(legend: Mapping[Icon, str], width: float) -> Iterator[Strip]:
    for icon, meaning in legend.items():
        lines = [*words(meaning, _TYPE, width - _ICON_ROOM)]
        yield Strip(height_of(lines) + _TYPE / 3, partial(_draw_meaning, icon, lines))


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
