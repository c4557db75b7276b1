"""Counters: by name where there is room, and otherwise as icons with their numbers."""

from math import ceil

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import WIDTH, Align, Area, Canvas, Size
from firmware_py.screens.fonts import REGULAR, TINY
from rules_core.engine.widgets import Counter, Counters

_GAP = 4
_CELL_GAP = 3
_ICON_ROOM = ICON + 1
_NARROWEST_CELL = _ICON_ROOM + 4
_TITLE = TINY.line
_COLUMNS = ((4, 2), (12, 3))
"""The columns for up to so many counters. Few, to leave room for a list."""


def least_size(counters: Counters) -> Size:
    """It counts the title, which says whose they are."""
    widths = _column_widths(counters)
    width = max(TINY.width(counters.title), sum(widths) - _CELL_GAP)
    return Size(min(width, WIDTH), _height(counters, ceil(len(counters.items) / len(widths))))


def draw(canvas: Canvas, area: Area, counters: Counters) -> None:
    rows = _named_rows(counters, area.width)
    height = _height(counters, len(rows))
    if height <= area.height and all(_row_width(row) <= area.width for row in rows):
        _draw_by_name(canvas, area.centred(area.width, height), counters.title, rows)
    else:
        _draw_in_a_grid(canvas, area, counters)
    canvas.words.append(REGULAR.spell(", ".join(_words(c, named=True) for c in counters.items)))


def _draw_by_name(canvas: Canvas, area: Area, title: str, rows: list[list[Counter]]) -> None:
    area = _under_the_title(canvas, area, title)
    for number, row in enumerate(rows):
        x = area.centred(_row_width(row), 0).x
        for counter in row:
            _draw_counter(canvas, x, area.y + number * REGULAR.line, counter, named=True)
            x += _width(counter, named=True) + _GAP


def _draw_in_a_grid(canvas: Canvas, area: Area, counters: Counters) -> None:
    """An icon is found by its place, which a list or a note beside it must not change."""
    widths, size = _column_widths(counters), least_size(counters)
    corner = area.centred(*size) if area.width == WIDTH else area._replace(width=size.width)
    corner = _under_the_title(canvas, corner, counters.title)
    for number, counter in enumerate(counters.items):
        row, column = divmod(number, len(widths))
        x, y = corner.x + sum(widths[:column]), corner.y + row * REGULAR.line
        _draw_counter(canvas, x, y, counter, named=False)


def _under_the_title(canvas: Canvas, area: Area, title: str) -> Area:
    if not title:
        return area
    line, rest = area.cut_top(_TITLE)
    canvas.text(line, title, TINY, Align.CENTRE)
    return rest


def _draw_counter(canvas: Canvas, x: int, y: int, counter: Counter, *, named: bool) -> None:
    if counter.icon:
        canvas.icon(Area(x, y, ICON, ICON), counter.icon)
    place = Area(x + _ICON_ROOM * bool(counter.icon), y, WIDTH, REGULAR.height)
    canvas.text(place, _words(counter, named=named), noted=False)


def _column_widths(counters: Counters) -> list[int]:
    """Each with the gap after it. Any one digit takes the same room."""
    cells = [max(_width(c, named=False), _NARROWEST_CELL) + _CELL_GAP for c in counters.items]
    wanted = next((columns for most, columns in _COLUMNS if len(cells) <= most), len(cells))
    fitting = (WIDTH + _CELL_GAP) // max(cells, default=1)
    columns = max(min(wanted, len(cells), fitting), 1)
    return [max(cells[column::columns], default=0) for column in range(columns)]


def _height(counters: Counters, rows: int) -> int:
    return _TITLE * bool(counters.title) + rows * REGULAR.line - 1


def _words(counter: Counter, *, named: bool) -> str:
    return f"{counter.value} {counter.label}" if named or not counter.icon else str(counter.value)


def _width(counter: Counter, *, named: bool) -> int:
    return _ICON_ROOM * bool(counter.icon) + REGULAR.width(_words(counter, named=named))


def _row_width(row: list[Counter]) -> int:
    return sum(_width(counter, named=True) + _GAP for counter in row) - _GAP


def _named_rows(counters: Counters, width: int) -> list[list[Counter]]:
    rows: list[list[Counter]] = []
    for counter in counters.items:
        if rows and _row_width([*rows[-1], counter]) <= width:
            rows[-1].append(counter)
        else:
            rows.append([counter])
    return rows
