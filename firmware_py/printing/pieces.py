"""Cards, tiles and tokens, and the widgets of a handout."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from firmware_py.printing.pen import DARK, GREY, LEADING, Box, Pen, text_width, wrap
from rules_core.engine import Checklist, Cut, Deck, Dial, Face, Meter, Roster, Text

_SMALLEST_TYPE = 1.2
_TYPE = {Cut.COUNTER: 2.2, Cut.TOKEN: 2.2, Cut.TILE: 3.0, Cut.SMALL_CARD: 3.0, Cut.CARD: 3.6}
_DECK_NAME = 4.0
_BOX = 10.0
_ROW = 6.5
_TABLE_ROW = Cut.COUNTER.value[1]
_CELL_TYPE = 3.0
_CELL_PADDING = 1.2
_COLUMN_WIDTHS = (14.0, 70.0)


class Strip(NamedTuple):
    """One line of a handout or a card, which is never split between pages."""

    height: float
    draw: Callable[[Pen, Box], None]


def draw_strips(pen: Pen, strips: list[Strip], x: float, y: float, width: float) -> None:
    for strip in strips:
        strip.draw(pen, Box(x, y, width, strip.height))
        y += strip.height


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_face(pen: Pen, box: Box, face: Face, deck: Deck) -> None:
    """The icon, the title and the words, in type as large as lets them all fit."""
    pen.rectangle(box, GREY)
    inside = box.inset(box.width / 16)
    if deck.cut in (Cut.CARD, Cut.SMALL_CARD):
        inside = inside._replace(height=inside.height - _DECK_NAME)
        foot = inside.y + inside.height + _DECK_NAME * 0.7
        pen.text(deck.title, box.middle[0], foot, 2.4, centred=True, ink=DARK, room=inside.width)
    size = _TYPE[deck.cut]
    while height_of(strips := _face(face, inside.width, size)) > inside.height:
        if (size := size - 0.1) < _SMALLEST_TYPE:
            break
    draw_strips(pen, strips, inside.x, inside.middle[1] - height_of(strips) / 2, inside.width)


def _face(face: Face, width: float, size: float) -> list[Strip]:
    def draw_icon(pen: Pen, box: Box) -> None:
        pen.icon(face.icon or "", *box.middle, box.height * 0.85)

    is_symbol = len(face.title) <= 2
    strips = [Strip(size * 3.2, draw_icon)] if face.icon else []
    strips += words(face.title, size * (2.4 if is_symbol else 1.3), width, bold=True, centred=True)
    for paragraph in face.lines:
        strips += [gap(size * 0.4), *words(paragraph, size, width, centred=True)]
    return strips


def words(
    text: str, size: float, width: float, *, bold: bool = False, centred: bool = False
) -> Iterator[Strip]:
    def draw(line: str, pen: Pen, box: Box) -> None:
        x, y = box.middle
        pen.text(line, x if centred else box.x, y, size, bold=bold, centred=centred, room=box.width)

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
                yield Strip(_BOX, partial(_draw_track, numbers[start : start + in_a_row]))
        case Roster():
            yield from _table(widget, width)


def _table(roster: Roster, width: float) -> Iterator[Strip]:
    """Columns share the width by how much they have to say, and long cells wrap."""
    heading = [["", *roster.columns]] * any(roster.columns)
    rows = [*heading, *([row.name, *row.values] for row in roster.rows)]
    least, most = _COLUMN_WIDTHS
    needs = [
        min(max(least, *(text_width(text, _CELL_TYPE, True) + 4 for text in column)), most)
        for column in zip(*rows, strict=True)
    ]
    widths = [width * need / sum(needs) for need in needs]
    for row in rows:
        cells = [
            [*words(text, _CELL_TYPE, room - 2 * _CELL_PADDING, bold=bold, centred=True)]
            for column, (text, room) in enumerate(zip(row, widths, strict=True))
            for bold in [not column or row in heading]
        ]
        height = max(_TABLE_ROW, *(height_of(cell) + 2 * _CELL_PADDING for cell in cells))
        yield Strip(height, partial(_draw_row, cells, widths))


def _draw_check(label: str, pen: Pen, box: Box) -> None:
    pen.rectangle(Box(box.x, box.y, _ROW, _ROW).inset(1.2))
    pen.text(label, box.x + _ROW + 1, box.middle[1], 3.2, room=box.width - _ROW - 1)


def _draw_track(numbers: range, pen: Pen, box: Box) -> None:
    """Numbered squares, for a marker to stand on."""
    for place, number in enumerate(numbers):
        square = Box(box.x + place * _BOX, box.y, _BOX, _BOX)
        pen.rectangle(square)
        pen.text(str(number), *square.middle, 4, centred=True)


def _draw_row(cells: list[list[Strip]], widths: list[float], pen: Pen, box: Box) -> None:
    x = box.x
    for lines, width in zip(cells, widths, strict=True):
        pen.rectangle(Box(x, box.y, width, box.height), GREY)
        top = box.middle[1] - height_of(lines) / 2
        draw_strips(pen, lines, x + _CELL_PADDING, top, width - 2 * _CELL_PADDING)
        x += width
