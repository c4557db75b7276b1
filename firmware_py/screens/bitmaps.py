"""The hand-set pictures in `art/`: each block is a line of names, then their rows side by side."""

import re
from functools import cache
from importlib.resources import files
from itertools import product

from PIL import Image

ICON = 7
SMALL_ICON = 5
LARGE_ICON = 14


@cache
def sheet(name: str) -> dict[str, Image.Image]:
    text = files("firmware_py.screens").joinpath(f"art/{name}.txt").read_text("utf-8")
    pictures = {}
    for block in text.strip().split("\n\n"):
        for label, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            pixels = bytes(255 * (dot == "#") for row in rows for dot in row)
            grey = Image.frombytes("L", (len(rows[0]), len(rows)), pixels)
            pictures[label] = grey.convert("1")
    return pictures


@cache
def icon(name: str, room: int) -> Image.Image:
    """The largest drawing of an icon that fits in `room` pixels."""
    if room >= LARGE_ICON:
        return doubled(sheet("icons")[name])
    return sheet("icons" if room >= ICON else "small-icons")[name]


@cache
def icon_runs(name: str) -> list[tuple[int, int, int]]:
    """A large icon as the (x, y, length) of its lit runs, for drawing it at any size."""
    picture = icon(name, LARGE_ICON).convert("L").tobytes()
    rows = (picture[y * LARGE_ICON : (y + 1) * LARGE_ICON] for y in range(LARGE_ICON))
    return [
        (run.start(), y, len(run[0]))
        for y, row in enumerate(rows)
        for run in re.finditer(rb"[^\0]+", row)
    ]


def doubled(picture: Image.Image) -> Image.Image:
    """Twice the size, with the steps of its diagonals filled in."""
    width, height = picture.size
    lit = {place for place in product(range(width), range(height)) if picture.getpixel(place)}
    large = picture.resize((2 * width, 2 * height), Image.Resampling.NEAREST)
    for x, y, dx, dy in product(range(width), range(height), (-1, 1), (-1, 1)):
        between_diagonal_dots = (x + dx, y) in lit and (x, y + dy) in lit
        if between_diagonal_dots and (x + dx, y + dy) not in lit:
            large.putpixel((2 * x + (dx > 0), 2 * y + (dy > 0)), 255)
    return large
