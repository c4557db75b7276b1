"""Cutting a widget into parts that each fill one screen."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from firmware_py.screens.canvas import WIDTH
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.widgets import cards
from rules_core.engine.widgets import Cards, Checklist, Roster, Text, Widget

T = TypeVar("T")

TEXT_LINES = 6
_ROSTER_ROWS = 5
_CHECKS = 10
_BODY_HEIGHT = 54


def pages_of(widget: Widget) -> list[Widget]:
    match widget:
        case Text():
            lines = [part for line in widget.lines for part in REGULAR.wrap(line, WIDTH)]
            return [replace(widget, lines=part) for part in runs_of(lines, TEXT_LINES)]
        case Roster():
            return [replace(widget, rows=part) for part in runs_of(widget.rows, _ROSTER_ROWS)]
        case Checklist():
            return [replace(widget, items=part) for part in runs_of(widget.items, _CHECKS)]
        case Cards() if cards.least_size(widget).height > _BODY_HEIGHT:
            half = (len(widget.cards) + 1) // 2
            halves = [replace(widget, cards=part) for part in runs_of(widget.cards, half)]
            return [page for part in halves for page in pages_of(part)]
    return [widget]


def runs_of(items: Sequence[T], length: int) -> list[list[T]]:
    return [list(items[start : start + length]) for start in range(0, len(items), length)]
