"""Icons, each with what it stands for."""

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import WIDTH, Area, Canvas, Size, block_height
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.scenes import Legend

_INDENT = ICON + 4


def least_size(legend: Legend) -> Size:
    return Size(WIDTH, block_height(sum(len(_lines(words)) for _, words in legend.meanings)))


def draw(canvas: Canvas, area: Area, legend: Legend) -> None:
    for icon, words in legend.meanings:
        lines = _lines(words)
        row, area = area.cut_top(len(lines) * REGULAR.line)
        canvas.icon(Area(row.x, row.y, ICON, ICON), icon)
        canvas.lines(row.cut_left(_INDENT)[1], lines)


def _lines(words: str) -> list[str]:
    return REGULAR.wrap(words, WIDTH - _INDENT)
