"""The dial and the meter."""

from math import cos, pi, sin

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import LIT, Align, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY
from rules_core.engine.widgets import Dial, Meter

_MOST_ICONS = 6
_BAR = 5


def least_dial_size(dial: Dial) -> Size:
    return Size(max(36, REGULAR.width(_reading(dial))), 27)


def draw_dial(canvas: Canvas, area: Area, dial: Dial) -> None:
    """Half a ring, with the current sector solid and its number large in the middle."""
    radius = min((area.width - 1) // 2, area.height - REGULAR.line - 2)
    whole = area.centred(area.width, radius + REGULAR.line + 2)
    x, y = whole.x + whole.width // 2, whole.y + radius
    band = max(radius // 3, 4)
    sweep = 180 / dial.top

    def disc(size: int) -> tuple[int, int, int, int]:
        return x - size, y - size, x + size, y + size

    for position in range(1, dial.top + 1):
        start = 180 + (position - 1) * sweep
        fill = LIT if position == dial.value else None
        canvas.draw.pieslice(disc(radius), start, start + sweep, fill, LIT)
    canvas.draw.pieslice(disc(radius - band), 180, 360, 0, LIT)
    canvas.fill(Area(x - radius + band + 1, y, 2 * (radius - band) - 1, 1), 0)
    if band >= TINY.height + 3:
        for position in range(1, dial.top + 1):
            angle = pi * (position - 0.5) / dial.top
            middle = radius - band / 2
            spot = Area(
                round(x - middle * cos(angle)) - 2, round(y - middle * sin(angle)) - 2, 5, 5
            )
            canvas.label(spot, str(position), TINY, 0 if position == dial.value else LIT)
    font = LARGE if radius - band > LARGE.height + 1 else REGULAR
    hub = Area(x - radius, y + 1 - font.height, 2 * radius + 1, font.height)
    canvas.label(hub, str(dial.value), font)
    canvas.text(whole._replace(y=y + 3), _reading(dial), REGULAR, Align.CENTRE)


def _reading(dial: Dial) -> str:
    return f"{dial.title} {dial.value}".strip()


def least_meter_size(meter: Meter) -> Size:
    icons = meter.top * (ICON + 1) if _shows_icons(meter) else 0
    return Size(max(REGULAR.width(_amount(meter)), icons, 20), REGULAR.line + ICON)


def draw_meter(canvas: Canvas, area: Area, meter: Meter) -> None:
    caption, gauge = area.centred(area.width, REGULAR.line + ICON).cut_top(REGULAR.line)
    canvas.text(caption, _amount(meter), REGULAR, Align.CENTRE)
    if meter.icon and _shows_icons(meter):
        left = gauge.centred(meter.top * (ICON + 1), ICON).x
        for number in range(meter.top):
            place = Area(left + number * (ICON + 1), gauge.y, ICON, ICON)
            if number < meter.value:
                canvas.icon(place, meter.icon)
            else:
                canvas.fill(place.centred(1, 1))
        return
    bar = gauge.centred(gauge.width, _BAR)
    canvas.outline(bar)
    share = min(max(meter.value, 0), meter.top) / max(meter.top, 1)
    canvas.fill(bar.inset(1)._replace(width=round((bar.width - 2) * share)))


def _shows_icons(meter: Meter) -> bool:
    return meter.icon is not None and meter.top <= _MOST_ICONS


def _amount(meter: Meter) -> str:
    return f"{meter.title} {meter.value}/{meter.top}".strip()
