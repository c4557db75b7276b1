"""Cutting a picture that does not fit into parts that do."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from firmware_py.screens.canvas import WIDTH, Size
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.pictures import least_size
from firmware_py.screens.scenes import Legend, Picture
from firmware_py.screens.widgets import grid
from rules_core.engine.widgets import Cards, Checklist, Counters, Dice, Grid, Roster, Text

T = TypeVar("T")

TEXT_LINES = 6


def pages_of(picture: Picture, height: int) -> list[Picture]:
    """To be read one at a time, with a whole line for each row."""
    lines = height // REGULAR.line
    match picture:
        case Text():
            return [replace(picture, lines=page) for page in text_pages(picture.lines, lines)]
        case Roster():
            return [replace(picture, rows=part) for part in runs_of(picture.rows, lines - 1)]
        case Checklist():
            return [replace(picture, items=part) for part in runs_of(picture.items, 2 * lines - 2)]
        case Grid():
            return [*grid.sweep(picture, Size(WIDTH, height))]
    return cut_to_fit(picture, lambda part: least_size(part).height <= height)


def text_pages(paragraphs: Sequence[str], length: int = TEXT_LINES) -> list[list[str]]:
    """A paragraph is broken only if it is longer than a page."""
    pages: list[list[str]] = []
    for paragraph in paragraphs:
        lines = REGULAR.wrap(paragraph, WIDTH)
        if pages and len(pages[-1]) + len(lines) <= length:
            pages[-1] += lines
        else:
            pages += runs_of(lines, length)
    return pages


def cut_to_fit(picture: Picture, fits: Callable[[Picture], bool]) -> list[Picture]:
    """The fewest runs of its rows that each fit. It stays whole if no cut would do."""
    if fits(picture):
        return [picture]
    rows, with_rows = _rows_of(picture)
    parts, start = [], 0
    while start < rows:
        end = start
        while end < rows and fits(with_rows(slice(start, end + 1))):
            end += 1
        if end == start:
            return [picture]
        parts.append(with_rows(slice(start, end)))
        start = end
    return parts or [picture]


def runs_of(items: Sequence[T], length: int) -> list[list[T]]:
    return [list(items[start : start + length]) for start in range(0, len(items), length)]


def _rows_of(picture: Picture) -> tuple[int, Callable[[slice], Picture]]:
    """How many it has, and the same picture with only some of them."""
    match picture:
        case Text():
            lines = [line for whole in picture.lines for line in REGULAR.wrap(whole, WIDTH)]
            return len(lines), lambda some: replace(picture, lines=lines[some])
        case Roster():
            return len(picture.rows), lambda some: replace(picture, rows=picture.rows[some])
        case Counters():
            return len(picture.items), lambda some: replace(picture, items=picture.items[some])
        case Cards():
            rows = runs_of(picture.cards, picture.columns or 1)
            return len(rows), lambda some: replace(
                picture, cards=[card for row in rows[some] for card in row]
            )
        case Legend():
            return len(picture.meanings), lambda some: Legend(picture.meanings[some])
        case Dice():
            each = ("faces", "hits", "sides", "dropped", "held")
            return len(picture.faces), lambda some: replace(
                picture, **{field: getattr(picture, field)[some] for field in each}
            )
    return 0, lambda some: picture
