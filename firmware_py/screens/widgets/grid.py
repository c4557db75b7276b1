"""A board of squares, seen through a window that follows the action."""

from itertools import product

from msgspec.structs import replace

from firmware_py.screens.canvas import DARK, LIT, Area, Canvas, Size
from firmware_py.screens.fonts import TINY
from rules_core.engine.requests import Mark
from rules_core.engine.widgets import Grid

_CELL = 8
_SMALL_CELL = 6
_FEWEST_COLUMNS = 11
_FEWEST_ROWS = 4
_MOST_LANES = 6
_FEWEST_AHEAD = 7


def least_size(grid: Grid, *, roomy: bool = False) -> Size:
    if _FEWEST_ROWS < grid.height <= _MOST_LANES:
        # A wide track gives up length before it gives up a lane, and never more than one.
        columns, rows = min(grid.width, _FEWEST_AHEAD), grid.height - (not roomy)
        return Size(columns * _SMALL_CELL + 1, rows * _SMALL_CELL + 3)
    width = min(grid.width, _FEWEST_COLUMNS) * _CELL
    return Size(width + 1, min(grid.height, _FEWEST_ROWS) * _SMALL_CELL + 3)


def sweep(grid: Grid, size: Size) -> list[Grid]:
    """The same board with its window moved on each time, until every square has been seen."""
    pages: list[Grid] = []
    unseen = set(product(range(grid.width), range(grid.height)))
    for focus in [grid.focus or (0, 0), *sorted(unseen)]:
        if focus in unseen or not pages:
            pages.append(replace(grid, focus=focus))
            _, columns, rows = _in_sight(pages[-1], size, None)
            unseen -= set(product(columns, rows))
    return pages


def _in_sight(grid: Grid, size: Size, target: tuple[int, int] | None) -> tuple[int, range, range]:
    """The side of a square, the columns and the rows."""
    cell = _CELL if grid.height * _CELL + 3 <= size.height else _SMALL_CELL
    focus = grid.focus or target or (0, 0)
    # A long board is a track: more of the window goes to what lies ahead.
    behind = 0.25 if grid.width > 2 * grid.height else 0.5
    columns = _window(grid.width, (size.width - 1) // cell, focus[0], (target or focus)[0], behind)
    room = grid.height if _is_tight(grid, size.height) else (size.height - 3) // cell
    rows = _window(grid.height, room, focus[1], (target or focus)[1], 0.5)
    return cell, columns, rows


def _is_tight(grid: Grid, height: int) -> bool:
    """Every lane of a wide track fits, if its edges give up their own rows of pixels."""
    return _FEWEST_ROWS < grid.height <= _MOST_LANES and 0 <= height - grid.height * _SMALL_CELL < 3


def draw(canvas: Canvas, area: Area, grid: Grid, mark: Mark | None) -> None:
    target = mark if isinstance(mark, tuple) else None
    cell, columns, rows = _in_sight(grid, Size(area.width, area.height), target)
    board = area.centred(len(columns) * cell + 1, len(rows) * cell + 1)

    def square(x: int, y: int) -> Area:
        left, top = board.x + (x - columns.start) * cell, board.y + (y - rows.start) * cell
        return Area(left + 1, top + 1, cell - 1, cell - 1)

    for y in range(board.y, board.bottom, cell):
        canvas.dotted_row(board.x, y, board.width, cell)
    is_tight = _is_tight(grid, area.height)
    if is_tight:
        canvas.dotted_row(board.x, board.y, board.width)
        canvas.dotted_row(board.x, board.bottom - 1, board.width)
    if rows.start == 0 and not is_tight:
        canvas.fill(Area(board.x, board.y - 1, board.width, 1))
    if rows.stop == grid.height and not is_tight:
        canvas.fill(Area(board.x, board.bottom, board.width, 1))
    on_top = {(p.x, p.y): p for p in grid.pieces if p.x in columns and p.y in rows}
    for (x, y), piece in on_top.items():
        if piece.token and piece.faint:
            canvas.label(square(x, y), TINY.spell(piece.token)[:1], TINY)
        elif piece.token:
            place = square(x, y)
            canvas.token(place if cell == _CELL else place.inset(-1), piece.token)
        elif piece.icon:
            canvas.icon(square(x, y), piece.icon)
    if target and target[0] in columns and target[1] in rows:
        aimed_at = on_top.get(target)
        _draw_mark(canvas, square(*target), aimed_at.token if aimed_at else "")


def _draw_mark(canvas: Canvas, square: Area, token: str) -> None:
    """A frame would be lost against a solid token, so that is drawn hollow."""
    if not token:
        canvas.draw.rectangle(square.inset(-1).corners, outline=LIT)
        return
    frame = square.centred(_CELL + 1, _CELL + 1)
    canvas.draw.rectangle(frame.corners, DARK, LIT)
    canvas.token(frame.inset(1), token, DARK)


def _window(length: int, room: int, focus: int, target: int, behind: float) -> range:
    """The squares on show along one side. The target is always among them."""
    room = max(min(room, length), 1)
    start = min(max(focus - int(room * behind), target - room + 1), target)
    start = min(max(start, 0), length - room)
    return range(start, start + room)
