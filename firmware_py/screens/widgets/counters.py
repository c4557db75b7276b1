"""Counters: by name where there is room, and otherwise as icons with their numbers."""

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import WIDTH, Align, Area, Canvas, Size
from firmware_py.screens.fonts import REGULAR, TINY
from rules_core.engine.widgets import Counter, Counters

_GAP = 4
_ICON_ROOM = ICON + 1
_TITLE = TINY.line
_WRAPS = ((40, 4), (56, 4), (WIDTH, 1000))
"""Widths to wrap at, with the most rows at each. The narrow ones leave room for a list."""


def least_size(counters: Counters) -> Size:
    """It counts the title, which says whose they are."""
    wraps = ((_rows(counters, width, named=False), most) for width, most in _WRAPS)
    rows = next(rows for rows, most in wraps if len(rows) <= most)
    widths = [TINY.width(counters.title), *(_row_width(row, named=False) for row in rows)]
    return Size(min(max(widths), WIDTH), _height(counters, rows))


def _height(counters: Counters, rows: list[list[Counter]]) -> int:
    return _TITLE * bool(counters.title) + len(rows) * REGULAR.line - 1


def draw(canvas: Canvas, area: Area, counters: Counters) -> None:
    rows = _rows(counters, area.width, named=True)
    widest = max((_row_width(row, named=True) for row in rows), default=0)
    named = _height(counters, rows) <= area.height and widest <= area.width
    rows = _rows(counters, area.width, named=named)
    title = _TITLE * bool(counters.title)
    rest = area.centred(area.width, min(_height(counters, rows), area.height))
    if title:
        line, rest = rest.cut_top(title)
        canvas.text(line, counters.title, TINY, Align.CENTRE)
    for number, row in enumerate(rows):
        line = rest._replace(y=rest.y + number * REGULAR.line, height=REGULAR.height)
        x = line.centred(_row_width(row, named=named), 0).x
        for counter in row:
            if counter.icon:
                canvas.icon(Area(x, line.y, ICON, ICON), counter.icon)
            words = Area(x + _ICON_ROOM * bool(counter.icon), line.y, WIDTH, REGULAR.height)
            canvas.text(words, _words(counter, named=named), noted=False)
            x += _width(counter, named=named) + _GAP
    canvas.words.append(REGULAR.spell(", ".join(_words(c, named=True) for c in counters.items)))


def _words(counter: Counter, *, named: bool) -> str:
    return f"{counter.value} {counter.label}" if named or not counter.icon else str(counter.value)


def _width(counter: Counter, *, named: bool) -> int:
    return _ICON_ROOM * bool(counter.icon) + REGULAR.width(_words(counter, named=named))


def _row_width(row: list[Counter], *, named: bool) -> int:
    return sum(_width(counter, named=named) + _GAP for counter in row) - _GAP


def _rows(counters: Counters, width: int, *, named: bool) -> list[list[Counter]]:
    rows: list[list[Counter]] = []
    for counter in counters.items:
        if rows and _row_width([*rows[-1], counter], named=named) <= width:
            rows[-1].append(counter)
        else:
            rows.append([counter])
    return rows
