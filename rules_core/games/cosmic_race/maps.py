"""The symbols on a track tile, and whether ships can get through them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

STAR, ASTEROID, DRONE = "*", "#", "O"
SYMBOLS = ".", STAR, ASTEROID, DRONE

Rows = tuple[str, ...]
"""A tile's symbols across the track, one string a row, in the order that ships meet them."""


# A pack is checked in every order of its tiles: without this, twelve narrow ones take seconds.
@lru_cache(maxsize=2048)
def exits(rows: Rows, lanes: frozenset[int]) -> frozenset[int]:
    """The lanes that a ship can reach on a tile's last row, from those on the row before it."""
    for row in rows:
        clear = frozenset(lane for lane, symbol in enumerate(row) if symbol != ASTEROID)
        lanes = clear & _with_neighbours(lanes)
        while (sideways := clear & _with_neighbours(lanes)) != lanes:
            lanes = sideways
    return lanes


def has_way_through(course: Sequence[Rows]) -> bool:
    lanes = frozenset(range(len(course[0][0])))
    for rows in course:
        lanes = exits(rows, lanes)
    return bool(lanes)


def is_plugged(course: Sequence[Rows]) -> bool:
    """Whether a drone can never leave these tiles, and bars the way wherever it is pushed."""
    if has_way_through([_with_drones_fixed(tile) for tile in course]):
        return False
    rows = tuple(row for tile in course for row in tile)
    return any(
        all(
            row < len(rows) and not has_way_through(list(_barred(course, row, lane)))
            for row, lane in _pushed_from(rows, drone)
        )
        for drone in _drones(rows)
    )


def _with_drones_fixed(rows: Rows) -> Rows:
    return tuple(row.replace(DRONE, ASTEROID) for row in rows)


def _barred(course: Sequence[Rows], row: int, lane: int) -> Iterator[Rows]:
    """The course with an asteroid there."""
    for rows in course:
        if 0 <= row < len(rows):
            barred = rows[row][:lane] + ASTEROID + rows[row][lane + 1 :]
            yield (*rows[:row], barred, *rows[row + 1 :])
        else:
            yield rows
        row -= len(rows)


def _drones(rows: Rows) -> Iterator[tuple[int, int]]:
    for row, symbols in enumerate(rows):
        yield from ((row, lane) for lane, symbol in enumerate(symbols) if symbol == DRONE)


def _pushed_from(rows: Rows, start: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Each row and lane that a drone can be pushed to, as far as the row after the tile."""
    reached = [start]
    for row, lane in reached:
        yield row, lane
        if row < len(rows):
            pushes = (row + 1, lane), (row, lane - 1), (row, lane + 1)
            reached += [to for to in pushes if to not in reached and _is_clear(rows, *to)]


def _is_clear(rows: Rows, row: int, lane: int) -> bool:
    return row == len(rows) or (0 <= lane < len(rows[row]) and rows[row][lane] != ASTEROID)


def _with_neighbours(lanes: Iterable[int]) -> set[int]:
    return {lane + side for lane in lanes for side in (-1, 0, 1)}
