"""Dice, as large as their area allows."""

from math import ceil

from firmware_py.screens.canvas import DARK, LIT, Align, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY
from rules_core.engine.widgets import Dice

_GAP = 2
_SMALLEST = 9
_COMFORTABLE = 15
_LARGEST = 45
_PIPS = {
    "1": [(0, 0)],
    "2": [(1, -1), (-1, 1)],
    "3": [(1, -1), (0, 0), (-1, 1)],
    "4": [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    "5": [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    "6": [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def least_size(dice: Dice) -> Size:
    count = len(dice.faces)
    side = _COMFORTABLE if count <= 4 else _SMALLEST + 2
    columns = min(count, 6)
    width = columns * (_die_width(dice, side) + _GAP) - _GAP
    height = ceil(count / 6) * (side + _GAP) - _GAP + _title_height(dice)
    return Size(max(width, TINY.width(dice.title), 0), max(height, 0))


def draw(canvas: Canvas, area: Area, dice: Dice) -> None:
    if not dice.faces:
        return
    side, columns = _largest_fit(dice, area.width, area.height - _title_height(dice))
    width, rows = _die_width(dice, side), ceil(len(dice.faces) / columns)
    height = rows * (side + _GAP) - _GAP + _title_height(dice)
    title, tray = area.centred(area.width, height).cut_top(_title_height(dice))
    canvas.text(title, dice.title, TINY, Align.CENTRE)
    left = tray.centred(columns * (width + _GAP) - _GAP, 0).x
    for number, face in enumerate(dice.faces):
        row, column = divmod(number, columns)
        place = Area(left + column * (width + _GAP), tray.y + row * (side + _GAP), width, side)
        _draw_die(canvas, place, face, solid=not dice.hits or dice.hits[number])
    canvas.words.append(" ".join(dice.faces))


def _title_height(dice: Dice) -> int:
    return TINY.line + 1 if dice.title else 0


def _die_width(dice: Dice, side: int) -> int:
    """A die with a word on it is as wide as the word needs."""
    font = LARGE if side >= LARGE.height + 6 else REGULAR
    words = [font.width(face.upper()) + 6 for face in dice.faces if len(face) > 1]
    return max([side, *words])


def _largest_fit(dice: Dice, width: int, height: int) -> tuple[int, int]:
    """The side of a die, always odd so that pips centre, and the dice in a row."""
    count, columns = len(dice.faces), 1
    for side in range(_LARGEST, _SMALLEST - 1, -2):
        fitting = (width + _GAP) // (_die_width(dice, side) + _GAP)
        columns = max(fitting, 1)
        rows = ceil(count / columns)
        if fitting and rows * (side + _GAP) - _GAP <= height:
            return side, ceil(count / rows)
    return _SMALLEST, min(columns, count)


def _draw_die(canvas: Canvas, area: Area, face: str, *, solid: bool) -> None:
    side = area.height
    canvas.draw.rounded_rectangle(area.corners, side // 6, LIT if solid else DARK, LIT)
    ink = DARK if solid else LIT
    if face not in _PIPS:
        canvas.label(area, face.upper(), LARGE if side >= LARGE.height + 6 else REGULAR, ink)
        return
    reach, radius = round(side * 0.27), (side - 4) // 11
    for dx, dy in _PIPS[face]:
        x, y = area.x + area.width // 2 + dx * reach, area.y + side // 2 + dy * reach
        if radius > 1:
            canvas.draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
        elif side >= _COMFORTABLE:
            canvas.fill(Area(x - 1, y - 1, 3, 3), ink)
        else:
            canvas.draw.point((x, y), ink)
