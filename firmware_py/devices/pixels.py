"""A screen's memory as its chip keeps it, and the parts of it that a new frame changes.

There are 8 pages of 128 bytes. Each byte is a column of 8 pixels, the lowest bit at the top.
"""

import re
from functools import cache
from typing import NamedTuple, TypeAlias

from PIL import Image

COLUMNS = 128
PAGES = 8

Pages: TypeAlias = list[bytes]


class Span(NamedTuple):
    page: int
    column: int
    data: bytes


def to_pages(image: Image.Image) -> Pages:
    columns = image.transpose(Image.Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


def changed_spans(old: Pages | None, new: Pages, overhead: int) -> list[Span]:
    """What to send. A gap is sent along unless skipping it saves the `overhead` of a new span."""
    if old is None:
        return [Span(page, 0, data) for page, data in enumerate(new)]
    spans = []
    for page, (before, after) in enumerate(zip(old, new, strict=True)):
        if before != after:
            changes = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(COLUMNS)
            for run in _runs_of_changes(overhead).finditer(changes):
                spans.append(Span(page, run.start(), after[run.start() : run.end()]))
    return spans


@cache
def _runs_of_changes(longest_gap: int) -> re.Pattern[bytes]:
    return re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % longest_gap)
