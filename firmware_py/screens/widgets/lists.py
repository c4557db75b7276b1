"""The widgets made of words: text, the checklist and the roster."""

from math import ceil

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import DARK, LIT, WIDTH, Align, Area, Canvas, Size, block_height
from firmware_py.screens.fonts import LARGE, REGULAR, TINY, Font
from firmware_py.screens.names import short_names
from rules_core.engine.widgets import Check, Checklist, Roster, Text

_COLUMN_GAP = 4
_BOX = ICON + 2
_SMALL_BOX = 5
_WIDEST_NAME = 60
_TITLE = TINY.line + 1


def least_text_size(text: Text, *, roomy: bool) -> Size:
    """`roomy` counts the title and the large first line, which it can do without."""
    lines = [line for whole in text.lines for line in REGULAR.wrap(whole, WIDTH)]
    width, height = max(map(REGULAR.width, lines), default=0), block_height(len(lines))
    if roomy and text.title:
        width, height = max(width, TINY.width(text.title)), height + _TITLE
    if roomy and text.large and lines:
        width, height = max(width, LARGE.width(lines[0])), height + LARGE.line - REGULAR.line
    return Size(width, height)


def draw_text(canvas: Canvas, area: Area, text: Text) -> None:
    """Centred when it is to be glanced at; from the top left when it is a page to read."""
    lines = [line for whole in text.lines for line in REGULAR.wrap(whole, area.width) or [""]]
    if not text.glance and not text.large:
        canvas.lines(area, lines)
        return
    height = block_height(len(lines))
    titled = text.title and height + _TITLE <= area.height
    height += _TITLE if titled else 0
    larger = height + LARGE.line - REGULAR.line
    large = text.large and lines and LARGE.width(lines[0]) <= area.width and larger <= area.height
    rest = area.centred(area.width, min(larger if large else height, area.height))
    if titled:
        title, rest = rest.cut_top(_TITLE)
        canvas.text(title, text.title, TINY, Align.CENTRE)
    if large:
        first, rest = rest.cut_top(LARGE.line)
        canvas.text(first, lines.pop(0), LARGE, Align.CENTRE)
    canvas.lines(rest, lines, REGULAR, Align.CENTRE)


def least_checklist_size(checklist: Checklist) -> Size:
    boxes = len(checklist.items) * (_SMALL_BOX + 1) - 1
    return Size(max(boxes, REGULAR.width(_next_item(checklist))), _SMALL_BOX + 2 + REGULAR.line)


def draw_checklist(canvas: Canvas, area: Area, checklist: Checklist) -> None:
    """Every item by name where there is room; otherwise a row of boxes and the next item."""
    items = checklist.items
    if not items:
        return
    column = max(REGULAR.width(item.label) for item in items) + _BOX + 2 * _COLUMN_GAP
    columns = min(area.width // column, len(items))
    if not columns or ceil(len(items) / columns) * REGULAR.line > area.height + 1:
        _draw_boxes(canvas, area, checklist)
        return
    rows = ceil(len(items) / columns)
    pitch = min((area.height + 1) // rows, REGULAR.line + 3)
    whole = area.centred(area.width, rows * pitch - 1)
    width = area.width // columns
    for number, item in enumerate(items):
        x, y = whole.x + number // rows * width, whole.y + number % rows * pitch
        _draw_check(canvas, Area(x, y, width - 2, REGULAR.line), item)


def _next_item(checklist: Checklist) -> str:
    return next((item.label for item in checklist.items if item.current), "")


def _draw_check(canvas: Canvas, area: Area, item: Check) -> None:
    box = Area(area.x, area.y + 1, ICON, ICON)
    if item.done:
        canvas.icon(box, "tick")
    else:
        canvas.outline(box)
    _, label = area.cut_left(_BOX)
    if item.current:
        canvas.tile(label._replace(width=REGULAR.width(item.label) + 4))
    place = Area(label.x + 2, label.y + 1, label.width - 2, label.height)
    canvas.text(place, item.label, ink=DARK if item.current else LIT)


def _draw_boxes(canvas: Canvas, area: Area, checklist: Checklist) -> None:
    count, name = len(checklist.items), _next_item(checklist)
    side = max(min((area.width + 1) // count - 1, ICON), 3)
    roomy = LARGE.width(name) <= area.width and area.height >= side + 2 + LARGE.line
    font = LARGE if roomy else REGULAR
    height = side + 1 + font.line
    titled = TINY.width(checklist.title) <= area.width and height + _TITLE <= area.height
    title_height = _TITLE if titled and checklist.title else 0
    title, rest = area.centred(area.width, height + title_height).cut_top(title_height)
    if title_height:
        canvas.text(title, checklist.title, TINY, Align.CENTRE)
    boxes, caption = rest.cut_top(side + 2)
    left = boxes.centred(count * (side + 1) - 1, side).x
    for number, item in enumerate(checklist.items):
        box = Area(left + number * (side + 1), boxes.y, side, side)
        canvas.tile(box) if item.done else canvas.outline(box)
        if item.current:
            canvas.fill(box.centred(2 - side % 2, 2 - side % 2))
    canvas.text(caption, name, font, Align.CENTRE)


def least_roster_size(roster: Roster) -> Size:
    width = sum(_column_widths(roster, TINY)) + _COLUMN_GAP * len(roster.columns) + 2
    return Size(min(width, WIDTH), _roster_height(roster, TINY))


def draw_roster(canvas: Canvas, area: Area, roster: Roster) -> None:
    gaps = _COLUMN_GAP * len(roster.columns) + 2
    font = REGULAR
    if sum(_column_widths(roster, font)) + gaps > area.width:
        font = TINY
    if _roster_height(roster, font) > area.height + 1:
        font = TINY
    widths = _column_widths(roster, font)
    spare = area.width - sum(widths) - gaps
    widths[0] += min(spare, 0)
    gap = _COLUMN_GAP + min(max(spare, 0) // max(len(roster.columns), 1), 12)
    width = sum(widths) + gap * len(roster.columns) + 2
    table = area.centred(width, min(_roster_height(roster, font), area.height))

    def draw_row(y: int, cells: list[str], font: Font, ink: int) -> None:
        x = table.x + 1
        for number, (cell, cell_width) in enumerate(zip(cells, widths, strict=False)):
            align = Align.RIGHT if number else Align.LEFT
            canvas.text(Area(x, y, cell_width, font.line), cell, font, align, ink, noted=False)
            x += cell_width + gap
        canvas.words.append(font.spell(" ".join(cell for cell in cells if cell)))

    y = table.y
    if any(roster.columns):
        draw_row(y, ["", *roster.columns], TINY, LIT)
        y += TINY.line
    names = [row.name for row in roster.rows]
    if any(font.width(name) > widths[0] for name in names):
        names = short_names(names, widths[0], font)
    for name, row in zip(names, roster.rows, strict=True):
        if row.current:
            canvas.tile(Area(table.x, y, table.width, font.height + 2))
        draw_row(y + 1, [name, *row.values], font, DARK if row.current else LIT)
        y += font.height + 2


def _roster_height(roster: Roster, font: Font) -> int:
    return TINY.line * any(roster.columns) + len(roster.rows) * (font.height + 2)


def _column_widths(roster: Roster, font: Font) -> list[int]:
    names = max((font.width(row.name) for row in roster.rows), default=0)
    values = [
        max([TINY.width(column), *(font.width(row.values[number]) for row in roster.rows)])
        for number, column in enumerate(roster.columns)
    ]
    return [min(names, _WIDEST_NAME) if values else names, *values]
