"""Cards, tiles and tokens, and the widgets of a handout."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from firmware_py.printing.pen import GREY, LEADING, Box, Pen, wrap
from rules_core.engine import Checklist, Cut, Dial, Face, Meter, Roster, Text

_PADDING = 2.0
_SMALLEST_TYPE = 1.2
_BOX = 9.0
_ROW = 7.5


def draw_face(pen: Pen, box: Box, face: Face, cut: Cut) -> None:
    """The title, the icon and the words, in type as large as lets them all fit."""
    pen.rectangle(box, GREY)
    inside = box.inset(_PADDING if cut is not Cut.TOKEN else 1)
    icon = inside.width * (0.3 if face.lines else 0.55) if face.icon else 0
    size = 2.6 if cut is Cut.TOKEN else 3.6
    heading = 1.3 if face.lines or face.icon else 2.2

    def lines_of(text: str, size: float, bold: bool) -> list[str]:
        return wrap(text, size, inside.width, bold)

    while True:
        rows = [(line, size * heading, True) for line in lines_of(face.title, size * heading, True)]
        rows += [(line, size, False) for text in face.lines for line in lines_of(text, size, False)]
        height = icon * 1.15 + sum(row_size * LEADING for _, row_size, _ in rows)
        if height <= inside.height or size <= _SMALLEST_TYPE:
            break
        size -= 0.1
    x, y = inside.middle[0], inside.middle[1] - height / 2
    if face.icon:
        pen.icon(face.icon, x, y + icon / 2, icon)
        y += icon * 1.15
    for line, row_size, bold in rows:
        middle = y + row_size * LEADING / 2
        pen.text(line, x, middle, row_size, bold=bold, centred=True, room=inside.width)
        y += row_size * LEADING


class Strip(NamedTuple):
    """One line of a handout, which is never split between pages."""

    height: float
    draw: Callable[[Pen, Box], None]


def words(text: str, size: float, width: float, *, bold: bool = False) -> Iterator[Strip]:
    def draw(line: str, pen: Pen, box: Box) -> None:
        pen.text(line, box.x, box.middle[1], size, bold=bold, room=box.width)

    return (Strip(size * LEADING, partial(draw, line)) for line in wrap(text, size, width, bold))


def gap(height: float) -> Strip:
    return Strip(height, lambda pen, box: None)


def strips_of(
    widget: Text | Checklist | Dial | Meter | Roster, width: float, size: float
) -> Iterator[Strip]:
    yield gap(size * 0.7)
    yield from words(widget.title, size * 1.1, width, bold=True)
    match widget:
        case Text():
            for paragraph in widget.lines:
                yield from words(paragraph, size, width)
                yield gap(size * 0.3)
        case Checklist():
            yield from (Strip(_ROW, partial(_draw_check, item.label)) for item in widget.items)
        case Dial() | Meter():
            numbers, in_a_row = range(isinstance(widget, Dial), widget.top + 1), int(width // _BOX)
            for start in range(0, len(numbers), in_a_row):
                yield Strip(_BOX + 1, partial(_draw_track, numbers[start : start + in_a_row]))
        case Roster():
            if any(widget.columns):
                yield Strip(_ROW, partial(_draw_row, ["", *widget.columns], True))
            for row in widget.rows:
                yield Strip(_ROW, partial(_draw_row, [row.name, *row.values], False))


def _draw_check(label: str, pen: Pen, box: Box) -> None:
    pen.rectangle(Box(box.x, box.y, _ROW, _ROW).inset(1.2))
    pen.text(label, box.x + _ROW + 1, box.middle[1], 3.6, room=box.width - _ROW - 1)


def _draw_track(numbers: range, pen: Pen, box: Box) -> None:
    """Numbered squares, for a marker to stand on."""
    for place, number in enumerate(numbers):
        square = Box(box.x + place * _BOX, box.y, _BOX, _BOX)
        pen.rectangle(square)
        pen.text(str(number), *square.middle, 4, centred=True)


def _draw_row(cells: list[str], bold: bool, pen: Pen, box: Box) -> None:
    width = box.width / len(cells)
    for place, text in enumerate(cells):
        cell = Box(box.x + place * width, box.y, width, box.height)
        pen.rectangle(cell, GREY)
        pen.text(text, *cell.middle, 3.2, bold=bold or not place, centred=True, room=width - 2)
