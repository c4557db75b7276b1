"""Sharing the middle of a screen among its pictures."""

from collections.abc import Sequence

from firmware_py.screens.canvas import Area, Canvas, Size
from firmware_py.screens.scenes import Picture, Podium
from firmware_py.screens.widgets import cards, dice, gauges, grid, lists, orbits, podium
from rules_core.engine import widgets
from rules_core.engine.requests import Mark

_GAP = 3
_ROW_GAP = 2


def least_size(picture: Picture) -> Size:
    match picture:
        case widgets.Text():
            return lists.least_text_size(picture)
        case widgets.Dice():
            return dice.least_size(picture)
        case widgets.Dial():
            return gauges.least_dial_size(picture)
        case widgets.Meter():
            return gauges.least_meter_size(picture)
        case widgets.Checklist():
            return lists.least_checklist_size(picture)
        case widgets.Cards():
            return cards.least_size(picture)
        case widgets.Grid():
            return grid.least_size(picture)
        case widgets.Orbits():
            return orbits.least_size(picture)
        case widgets.Roster():
            return lists.least_roster_size(picture)
        case Podium():
            return podium.least_size(picture)


def arrange(area: Area, pictures: Sequence[Picture]) -> list[Area]:
    """An area for as many of the pictures as fit, in order: in one row, or else in several."""
    for count in range(len(pictures), 0, -1):
        if areas := _arrange_all(area, pictures[:count]):
            return areas
    return []


def draw(canvas: Canvas, area: Area, pictures: Sequence[Picture], mark: Mark | None) -> None:
    areas = arrange(area, pictures) or [area]
    for picture, place in zip(pictures, areas, strict=False):
        _draw_picture(canvas, place, picture, mark, alone=len(areas) == 1)
    canvas.clipped += [type(picture).__name__ for picture in pictures[len(areas) :]]


def _draw_picture(
    canvas: Canvas, area: Area, picture: Picture, mark: Mark | None, *, alone: bool
) -> None:
    match picture:
        case widgets.Text():
            lists.draw_text(canvas, area, picture, alone=alone)
        case widgets.Dice():
            dice.draw(canvas, area, picture)
        case widgets.Dial():
            gauges.draw_dial(canvas, area, picture)
        case widgets.Meter():
            gauges.draw_meter(canvas, area, picture)
        case widgets.Checklist():
            lists.draw_checklist(canvas, area, picture)
        case widgets.Cards():
            cards.draw(canvas, area, picture, mark)
        case widgets.Grid():
            grid.draw(canvas, area, picture, mark)
        case widgets.Orbits():
            orbits.draw(canvas, area, picture, mark)
        case widgets.Roster():
            lists.draw_roster(canvas, area, picture)
        case Podium():
            podium.draw(canvas, area, picture)


def _appetite(picture: Picture) -> int:
    """How much of the spare room a picture takes, against the others."""
    if isinstance(picture, widgets.Grid):
        return 100
    if isinstance(picture, widgets.Orbits | widgets.Dial | widgets.Dice):
        return 6
    return 3 if isinstance(picture, widgets.Text) and picture.large else 1


def _arrange_all(area: Area, pictures: Sequence[Picture]) -> list[Area]:
    rows: list[list[Picture]] = []
    for picture in pictures:
        if rows and _row_size([*rows[-1], picture]).width <= area.width:
            rows[-1].append(picture)
        else:
            rows.append([picture])
    sizes = [_row_size(row) for row in rows]
    appetites = [max(map(_appetite, row)) for row in rows]
    bands = _share(area.y, area.height, [size.height for size in sizes], appetites, _ROW_GAP)
    if not bands or any(size.width > area.width for size in sizes):
        return []
    areas = []
    for row, (y, height) in zip(rows, bands, strict=True):
        widths = [least_size(picture).width for picture in row]
        spans = _share(area.x, area.width, widths, list(map(_appetite, row)), _GAP)
        areas += [Area(x, y, width, height) for x, width in spans]
    return areas


def _row_size(row: Sequence[Picture]) -> Size:
    sizes = [least_size(picture) for picture in row]
    width = sum(size.width for size in sizes) + _GAP * (len(row) - 1)
    return Size(width, max(size.height for size in sizes))


def _share(
    start: int, room: int, needs: list[int], appetites: list[int], gap: int
) -> list[tuple[int, int]]:
    """The start and length of each part, or nothing where their needs do not fit."""
    spare = room - sum(needs) - gap * (len(needs) - 1)
    if spare < 0:
        return []
    parts, hunger = [], sum(appetites)
    for need, appetite in zip(needs, appetites, strict=True):
        extra = round(spare * appetite / hunger)
        parts.append((start, need + extra))
        start, spare, hunger = start + need + extra + gap, spare - extra, hunger - appetite
    return parts
