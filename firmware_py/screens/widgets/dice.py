"""Dice, as large as their area allows, with their total beside them.

A miss is hollow, a dropped die is hollow and struck through, and a held one is underlined.
"""

from math import ceil
from typing import NamedTuple

from firmware_py.screens.canvas import DARK, LIT, WIDTH, Align, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY, Font
from rules_core.engine.widgets import Dice

_GAP = 2
_SMALLEST = 9
_COMFORTABLE = 15
_LARGEST = 45
_UNDERLINE = 3
_TOTAL_GAP = 4
_WIDEST_FACE = 56
_WIDEST_LARGE_TOTAL = 60
_CUBE = 6
_PIPS = {
    "1": [(0, 0)],
    "2": [(1, -1), (-1, 1)],
    "3": [(1, -1), (0, 0), (-1, 1)],
    "4": [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    "5": [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    "6": [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


class _Shape(NamedTuple):
    """In shares of a die's width and height."""

    right_half: list[tuple[float, float]]
    """Its corners from the top down, measured from the middle. With none, it is round."""
    room: float
    """For the number."""
    middle: float = 0.5


_ROUND = _Shape([], 0.74)
_SHAPES = {
    4: _Shape([(0, 0), (0.5, 1)], 0.47, 0.7),
    8: _Shape([(0, 0), (0.5, 0.5), (0, 1)], 0.56),
    10: _Shape([(0, 0), (0.5, 0.5), (0.5, 0.72), (0, 1)], 0.66, 0.58),
    12: _Shape([(0, 0), (0.5, 0.38), (0.31, 1)], 0.68, 0.58),
    20: _Shape([(0, 0), (0.47, 0.25), (0.47, 0.75), (0, 1)], 0.76),
}


class _Die(NamedTuple):
    face: str
    sides: int
    is_solid: bool
    is_dropped: bool
    is_held: bool


def least_size(dice: Dice) -> Size:
    count, total = len(dice.faces), _total_size(dice)
    has_shapes = any(sides != _CUBE for sides in dice.sides)
    side = _COMFORTABLE if count <= (10 if has_shapes else 4) else _SMALLEST + 2
    pitch = _die_width(dice, side) + _GAP
    columns = max(min(count, 6, (WIDTH - total.width + _GAP) // pitch), 1)
    width = columns * pitch - _GAP + total.width
    height = max(ceil(count / columns) * _row_pitch(dice, side) - _GAP, total.height)
    return Size(max(width, TINY.width(dice.title)), height + _title_height(dice))


def draw(canvas: Canvas, area: Area, dice: Dice) -> None:
    total, count = _total_size(dice), len(dice.faces)
    side, columns = _largest_fit(dice, area.width - total.width, area.height - _title_height(dice))
    width, pitch = _die_width(dice, side), _row_pitch(dice, side)
    height = max(ceil(count / columns) * pitch - _GAP, total.height) + _title_height(dice)
    title, tray = area.centred(area.width, height).cut_top(_title_height(dice))
    canvas.text(title, dice.title, TINY, Align.CENTRE)
    across = min(columns, count) * (width + _GAP) - _GAP
    tray, beside = tray.centred(across + total.width, tray.height).cut_left(across)
    each = _each_die(dice)
    for number, die in enumerate(each):
        row, column = divmod(number, columns)
        place = Area(tray.x + column * (width + _GAP), tray.y + row * pitch, width, side)
        _draw_die(canvas, place, die)
    if each:
        canvas.words.append(" ".join(map(_in_words, each)))
    if total.width:
        words = _total_words(dice)
        canvas.text(
            beside.centred(total.width, total.height), words, _total_font(words), Align.RIGHT
        )


def _each_die(dice: Dice) -> list[_Die]:
    count = len(dice.faces)
    marks = zip(
        dice.faces,
        dice.sides or [_CUBE] * count,
        dice.hits or [True] * count,
        dice.dropped or [False] * count,
        dice.held or [False] * count,
        strict=False,
    )
    return [
        _Die(face, sides, is_hit and not is_dropped, is_dropped, is_held)
        for face, sides, is_hit, is_dropped, is_held in marks
    ]


def _in_words(die: _Die) -> str:
    words = f"({die.face})" if die.is_dropped else die.face
    return f"[{words}]" if die.is_held else words


def _total_words(dice: Dice) -> str:
    """None where one die says it already."""
    is_said = dice.faces == [dice.total] and not dice.hits
    added = f"{dice.added:+}" if dice.added else ""
    return "" if is_said or not dice.total else f"{added}={dice.total}"


def _total_font(words: str) -> Font:
    return LARGE if LARGE.width(words) <= _WIDEST_LARGE_TOTAL else REGULAR


def _total_size(dice: Dice) -> Size:
    words = _total_words(dice)
    font = _total_font(words)
    return Size(font.width(words) + _TOTAL_GAP, font.height) if words else Size(0, 0)


def _title_height(dice: Dice) -> int:
    return TINY.line + 1 if dice.title else 0


def _row_pitch(dice: Dice, side: int) -> int:
    return side + _GAP + _UNDERLINE * any(dice.held)


def _lettering(face: str) -> str:
    return REGULAR.shorten(face.upper(), _WIDEST_FACE)


def _cube_font(side: int) -> Font:
    return LARGE if side >= LARGE.height + 6 else REGULAR


def _shape_of(sides: int, side: int) -> _Shape | None:
    """None for a cube, and for a die too small for a shape to be made out."""
    return None if sides == _CUBE or side < _COMFORTABLE else _SHAPES.get(sides, _ROUND)


def _die_width(dice: Dice, side: int) -> int:
    """A die with a word or a long number on it is as wide as that needs."""
    widths = [side]
    for die in _each_die(dice):
        if shape := _shape_of(die.sides, side):
            widths.append(ceil(TINY.width(die.face) / shape.room) | 1)
        elif len(die.face) > 1:
            widths.append(_cube_font(side).width(_lettering(die.face)) + 6)
    return max(widths)


def _largest_fit(dice: Dice, width: int, height: int) -> tuple[int, int]:
    """The side of a die, always odd so that pips centre, and the dice in a row."""
    count, columns = max(len(dice.faces), 1), 1
    for side in range(_LARGEST, _SMALLEST - 1, -2):
        fitting = (width + _GAP) // (_die_width(dice, side) + _GAP)
        columns = max(fitting, 1)
        rows = ceil(count / columns)
        if fitting and rows * _row_pitch(dice, side) - _GAP <= height:
            return side, ceil(count / rows)
    return _SMALLEST, min(columns, count)


def _draw_die(canvas: Canvas, area: Area, die: _Die) -> None:
    fill = LIT if die.is_solid else DARK
    if shape := _shape_of(die.sides, area.height):
        _draw_shape(canvas, area, shape, die.face, fill)
    else:
        canvas.draw.rounded_rectangle(area.corners, area.height // 6, fill, LIT)
        if die.sides == _CUBE and die.face in _PIPS:
            _draw_pips(canvas, area, die.face, LIT - fill)
        else:
            canvas.label(area, _lettering(die.face), _cube_font(area.height), LIT - fill)
    if die.is_dropped:
        canvas.draw.line(area.corners, LIT)
    if die.is_held:
        canvas.fill(Area(area.x, area.bottom + 1, area.width, _UNDERLINE - 1))


def _draw_shape(canvas: Canvas, area: Area, shape: _Shape, face: str, fill: int) -> None:
    centre, across, down = area.x + area.width // 2, area.width - 1, area.height - 1
    half = [(int(x * across), area.y + round(y * down)) for x, y in shape.right_half]
    if half:
        corners = [(centre + x, y) for x, y in half] + [(centre - x, y) for x, y in half[::-1]]
        canvas.draw.polygon(corners, fill, LIT)
    else:
        canvas.draw.ellipse(area.corners, fill, LIT)
    tallest = area.height * min(shape.room, 0.6)
    fonts = (
        font
        for font in (LARGE, REGULAR)
        if font.width(face) <= area.width * shape.room and font.height <= tallest
    )
    font = next(fonts, TINY)
    top = area.y + round(shape.middle * down) - font.height // 2
    canvas.label(Area(area.x, top, area.width, font.height), face, font, LIT - fill)


def _draw_pips(canvas: Canvas, area: Area, face: str, ink: int) -> None:
    side = area.height
    reach, radius = round(side * 0.27), (side - 4) // 11
    for dx, dy in _PIPS[face]:
        x, y = area.x + area.width // 2 + dx * reach, area.y + side // 2 + dy * reach
        if radius > 1:
            canvas.draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
        elif side >= _COMFORTABLE:
            canvas.fill(Area(x - 1, y - 1, 3, 3), ink)
        else:
            canvas.draw.point((x, y), ink)
