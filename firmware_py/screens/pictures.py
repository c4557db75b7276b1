"""Sharing the middle of a screen among its pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware_py.screens.canvas import Area, Canvas, Size
from firmware_py.screens.scenes import Legend, Picture, Podium
from firmware_py.screens.widgets import (
    cards,
    counters,
    dice,
    gauges,
    grid,
    legend,
    lists,
    orbits,
    podium,
)
from rules_core.engine import widgets
from rules_core.engine.requests import Mark

_GAP = 3
_ROW_GAP = 2


class _Claim(NamedTuple):
    size: Size
    appetite: int


class Arrangement(NamedTuple):
    areas: list[Area]
    """For as many of the pictures as fit, in order."""
    roomy: bool = False

    @property
    def merit(self) -> tuple[int, bool]:
        return len(self.areas), self.roomy


def least_size(picture: Picture, *, roomy: bool = False) -> Size:
    match picture:
        case widgets.Text():
            return lists.least_text_size(picture, roomy=roomy)
        case widgets.Dice():
            return dice.least_size(picture)
        case widgets.Dial():
            return gauges.least_dial_size(picture)
        case widgets.Meter():
            return gauges.least_meter_size(picture)
        case widgets.Counters():
            return counters.least_size(picture)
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
        case _:
            return _least_size_of_our_own(picture)


def _least_size_of_our_own(picture: Podium | Legend) -> Size:
    return podium.least_size(picture) if isinstance(picture, Podium) else legend.least_size(picture)


def arrange(area: Area, pictures: Sequence[Picture]) -> Arrangement:
    """In one row, or else in several."""
    for count in range(len(pictures), 0, -1):
        for roomy in (True, False):
            if areas := _arrange_all(area, pictures[:count], roomy):
                return Arrangement(areas, roomy)
    return Arrangement([])


def draw(canvas: Canvas, area: Area, pictures: Sequence[Picture], mark: Mark | None) -> None:
    areas = arrange(area, pictures).areas or [area]
    for picture, place in zip(pictures, areas, strict=False):
        _draw_picture(canvas, place, picture, mark)
    canvas.clipped += [type(picture).__name__ for picture in pictures[len(areas) :]]


def _draw_picture(canvas: Canvas, area: Area, picture: Picture, mark: Mark | None) -> None:
    match picture:
        case widgets.Text():
            lists.draw_text(canvas, area, picture)
        case widgets.Dice():
            dice.draw(canvas, area, picture)
        case widgets.Dial():
            gauges.draw_dial(canvas, area, picture)
        case widgets.Meter():
            gauges.draw_meter(canvas, area, picture)
        case widgets.Counters():
            counters.draw(canvas, area, picture)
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
        case _:
            _draw_our_own(canvas, area, picture)


def _draw_our_own(canvas: Canvas, area: Area, picture: Podium | Legend) -> None:
    if isinstance(picture, Podium):
        podium.draw(canvas, area, picture)
    else:
        legend.draw(canvas, area, picture)


def _appetite(picture: Picture) -> int:
    """How much of the spare room a picture takes, against the others."""
    if isinstance(picture, widgets.Grid):
        return 100
    if isinstance(picture, widgets.Orbits | widgets.Dial | widgets.Dice):
        return 6
    return 3 if isinstance(picture, widgets.Text) and picture.large else 1


def _arrange_all(area: Area, pictures: Sequence[Picture], roomy: bool) -> list[Area]:
    rows: list[list[_Claim]] = []
    for picture in pictures:
        claim = _Claim(least_size(picture, roomy=roomy), _appetite(picture))
        if claim.size.width > area.width:
            return []
        if rows and sum(c.size.width + _GAP for c in rows[-1]) + claim.size.width <= area.width:
            rows[-1].append(claim)
        else:
            rows.append([claim])
    heights = [max(claim.size.height for claim in row) for row in rows]
    appetites = [max(claim.appetite for claim in row) for row in rows]
    bands = _share(area.y, area.height, heights, appetites, _ROW_GAP)
    areas = []
    for row, (y, height) in zip(rows, bands, strict=False):
        widths = [claim.size.width for claim in row]
        spans = _share(area.x, area.width, widths, [claim.appetite for claim in row], _GAP)
        areas += [Area(x, y, width, height) for x, width in spans]
    return areas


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
