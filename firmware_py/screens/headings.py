"""The top of a screen."""

from firmware_py.screens.canvas import DARK, SCREEN, WIDTH, Align, Area, Canvas
from firmware_py.screens.fonts import LARGE, REGULAR
from firmware_py.screens.scenes import Layout
from rules_core.engine.widgets import Icon

_MOST_LINES = 3
_NAME_PADDING = 2
_WIDEST_NAME = 64
_CORNER_GAP = 4


def draw_top(canvas: Canvas, layout: Layout) -> Area:
    """Returns what is left below."""
    if layout.banner:
        return _draw_banner(canvas, layout)
    if layout.pictures or layout.who or layout.corner or REGULAR.width(layout.heading) > WIDTH:
        return _draw_heading(canvas, layout)
    return _draw_menu_title(canvas, layout.heading)


def _draw_banner(canvas: Canvas, layout: Layout) -> Area:
    banner, body = SCREEN.cut_top(LARGE.line)
    canvas.text(banner, layout.heading, LARGE, Align.CENTRE)
    for x in (3, WIDTH - 10):
        canvas.icon(Area(x, 3, 7, 7), Icon.STAR)
    return body


def _draw_menu_title(canvas: Canvas, title: str) -> Area:
    bar, body = SCREEN.cut_top(REGULAR.line)
    canvas.fill(Area(0, REGULAR.height // 2, WIDTH, 1))
    canvas.fill(bar.centred(min(REGULAR.width(title) + 8, WIDTH), bar.height), DARK)
    canvas.text(bar, title, REGULAR, Align.CENTRE)
    return body


def _draw_heading(canvas: Canvas, layout: Layout) -> Area:
    """The asked player's name on a tab, then the words."""
    first, words = Area(0, 1, WIDTH, REGULAR.line), layout.heading
    whole = REGULAR.spell(words)
    if layout.corner:
        canvas.text(first, layout.corner, REGULAR, Align.RIGHT, noted=False)
        first, _ = first.cut_left(WIDTH - REGULAR.width(layout.corner) - _CORNER_GAP)
    if layout.who:
        name = REGULAR.shorten(layout.who, _WIDEST_NAME)
        tab = Area(0, 0, REGULAR.width(name) + 2 * _NAME_PADDING, REGULAR.line)
        canvas.tile(tab)
        canvas.label(tab, name, REGULAR, DARK)
        _, first = first.cut_left(tab.width + (3 if words.startswith(" ") else 1))
        whole = name + whole
    if whole or layout.corner:
        canvas.words.append(f"{whole} {layout.corner}".strip())
    lines = _wrapped(words, first.width)
    canvas.clipped += lines[_MOST_LINES:]
    for row, line in enumerate(lines[:_MOST_LINES]):
        place = Area(0, 1 + row * REGULAR.line, WIDTH, REGULAR.line) if row else first
        canvas.text(place, line, noted=False)
    return SCREEN.cut_top(min(len(lines), _MOST_LINES) * REGULAR.line + 1)[1]


def _wrapped(text: str, first_width: int) -> list[str]:
    words, count = text.split(), 0
    while count < len(words) and REGULAR.width(" ".join(words[: count + 1])) <= first_width:
        count += 1
    return [" ".join(words[:count]), *REGULAR.wrap(" ".join(words[count:]), WIDTH)]
