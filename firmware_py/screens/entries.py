"""The things to pick from: a list, or a strip of chips along the bottom."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from firmware_py.screens.canvas import DARK, LIT, WIDTH, Align, Area, Canvas
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.scenes import Entry, Layout

ROW = 9

_KEY = 7
_KEY_ROOM = _KEY + 2
_PADDING = 2
_ARROW_ROOM = 5
_SCROLL_BAR = 3
_CHIP_GAP = 2
_STRIP_ROWS = 2


def list_width(entries: Sequence[Entry], height: int) -> int:
    indent = _KEY_ROOM * any(map(_has_badge, entries))
    bar = _SCROLL_BAR * (len(entries) > height // ROW)
    return max(map(_label_width, entries)) + indent + bar + 2 * _PADDING - 1


def draw_list(canvas: Canvas, area: Area, entries: Sequence[Entry], cursor: int) -> None:
    """Turned a page at a time, so that most cursor moves change only two rows."""
    rows = max(area.height // ROW, 1)
    first = min(cursor // rows * rows, max(len(entries) - rows, 0))
    if len(entries) > rows:
        _draw_scroll_bar(canvas, area, first / len(entries), rows / len(entries))
        area, _ = area.cut_left(area.width - _SCROLL_BAR)
    indent = _KEY_ROOM * any(map(_has_badge, entries))
    for row, entry in enumerate(entries[first : first + rows]):
        place = Area(area.x, area.y + row * ROW, area.width, ROW)
        _draw_entry(canvas, place, entry, indent, chosen=first + row == cursor)


class Chip(NamedTuple):
    entry: Entry
    width: int
    chosen: bool
    turns: bool = False
    """It stands for all the entries that are not pinned, one at a time."""


def strip_rows(entries: Sequence[Entry], cursor: int) -> list[list[Chip]]:
    """Every entry if they fit in a row or two; otherwise the pinned ones, and one that turns."""
    with_keys = [replace(entry, pinned=entry.pinned or bool(entry.key)) for entry in entries]
    rows = _strip_rows(with_keys, cursor)
    # Those that merely have a key stay in sight too, unless they would crowd the pictures out.
    return rows if len(rows) <= _STRIP_ROWS else _strip_rows(entries, cursor)


def _strip_rows(entries: Sequence[Entry], cursor: int) -> list[list[Chip]]:
    chips = [Chip(entry, _chip_width(entry), n == cursor) for n, entry in enumerate(entries)]
    loose = [chip for chip in chips if not chip.entry.pinned]
    if len(rows := _in_rows(chips)) == 1 or len(loose) <= 1:
        return rows
    width = min(max(chip.width for chip in loose) + 2 * _ARROW_ROOM, WIDTH)
    # From a pinned entry, it shows the one that a step towards it leads to.
    nearest = loose[0] if entries[0].pinned else loose[-1]
    shown = chips[cursor] if chips[cursor] in loose else nearest
    turning = Chip(replace(shown.entry, opens=False), width, shown.chosen, turns=True)
    pinned = [chip for chip in chips if chip.entry.pinned]
    return _in_rows([*pinned, turning] if entries[0].pinned else [turning, *pinned])


def keypad_places(entries: Sequence[Entry], columns: int) -> list[Area]:
    """From the top left. A long label takes several keys' width."""
    side, places, row, column = WIDTH // columns, [], 0, 0
    for entry in entries:
        span = ceil((REGULAR.width(entry.label) + _PADDING) / side)
        if column + span > columns:
            row, column = row + 1, 0
        places.append(Area(WIDTH % columns // 2 + column * side, row * ROW, span * side, ROW))
        column += span
    return places


def draw_keypad(canvas: Canvas, top: int, layout: Layout) -> None:
    places = keypad_places(layout.entries, layout.columns)
    for number, (entry, place) in enumerate(zip(layout.entries, places, strict=True)):
        key, chosen = place._replace(y=top + place.y), number == layout.cursor
        if chosen:
            canvas.tile(key)
        canvas.label(key, entry.label, REGULAR, DARK if chosen else LIT)
        canvas.words.append(_in_words(entry, chosen=chosen))


def draw_strip(canvas: Canvas, area: Area, rows: list[list[Chip]]) -> None:
    for number, row in enumerate(rows):
        spare = area.width - sum(chip.width for chip in row)
        gap = min(spare // max(len(row) - 1, 1), 8)
        x = area.x + (spare - gap * (len(row) - 1)) // 2
        for chip in row:
            place = Area(x, area.y + number * ROW, chip.width, ROW)
            if chip.turns:
                arrows = place._replace(y=place.y + 1)
                canvas.text(arrows, "◀", noted=False)
                canvas.text(arrows, "▶", align=Align.RIGHT, noted=False)
                place = place.centred(place.width - 2 * _ARROW_ROOM, ROW)
            indent = _KEY_ROOM * _has_badge(chip.entry)
            _draw_entry(canvas, place, chip.entry, indent, chosen=chip.chosen)
            x += chip.width + gap


def _in_rows(chips: list[Chip]) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    for chip in chips:
        if rows and sum(c.width + _CHIP_GAP for c in rows[-1]) + chip.width <= WIDTH:
            rows[-1].append(chip)
        else:
            rows.append([chip])
    return rows


def _has_badge(entry: Entry) -> bool:
    """A number is its own key's label."""
    return entry.key not in (None, entry.label)


def _label_width(entry: Entry) -> int:
    value = REGULAR.width(entry.value) + _ARROW_ROOM if entry.value else 0
    return REGULAR.width(entry.label) + value + _ARROW_ROOM * entry.opens


def _chip_width(entry: Entry) -> int:
    return min(_label_width(entry) + _KEY_ROOM * _has_badge(entry) + 2 * _PADDING - 1, WIDTH)


def _draw_entry(canvas: Canvas, area: Area, entry: Entry, indent: int, *, chosen: bool) -> None:
    if entry.key and _has_badge(entry):
        canvas.token(Area(area.x, area.y + 1, _KEY, _KEY), entry.key)
    _, bar = area.cut_left(max(indent - 1, 0))
    if chosen:
        canvas.tile(bar)
    ink = DARK if chosen else LIT
    line = Area(bar.x + _PADDING, bar.y + 1, bar.width - 2 * _PADDING + (not indent), ROW)
    if entry.opens:
        canvas.text(line, "▶", REGULAR, Align.RIGHT, ink, noted=False)
        line, _ = line.cut_left(line.width - _ARROW_ROOM)
    if entry.value:
        needed = REGULAR.width(entry.value)
        room = max(line.width - REGULAR.width(entry.label) - _ARROW_ROOM, line.width // 3)
        line, value = line.cut_left(line.width - min(needed, room))
        canvas.text(value, entry.value, REGULAR, Align.RIGHT, ink, noted=False)
    canvas.text(line, entry.label, REGULAR, Align.LEFT, ink, noted=False)
    if entry.unavailable:
        struck = min(REGULAR.width(entry.label), line.width) + 2
        canvas.fill(Area(line.x - 1, line.y + REGULAR.height // 2, struck, 1), ink)
    canvas.words.append(_in_words(entry, chosen=chosen))


def _in_words(entry: Entry, *, chosen: bool) -> str:
    label = f"{entry.label}: {entry.value}" if entry.value else entry.label
    words = ["▶" * chosen, f"[{entry.key}]" * bool(entry.key), label, "(no)" * entry.unavailable]
    return REGULAR.spell(" ".join(filter(None, words)))


def _draw_scroll_bar(canvas: Canvas, area: Area, start: float, share: float) -> None:
    height = area.height // ROW * ROW
    canvas.draw.point([(area.right - 1, y) for y in range(area.y, area.y + height, 2)], LIT)
    thumb = Area(area.right - 2, area.y + round(height * start), 2, max(round(height * share), 3))
    canvas.fill(thumb)
