"""The symbols on a track tile, and whether ships can get through them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

EMPTY, STAR, ASTEROID, DRONE = SYMBOLS = ".", "*", "#", "O"

Rows = tuple[str, ...]
"""A tile's symbols across the track, one string a row, in the order that ships meet them."""


@lru_cache(maxsize=256)
def exits(rows: Rows, lanes: frozenset[int]) -> frozenset[int]:
    """The lanes that a ship can reach on a tile's last row, from those on the row before it."""
    for row in rows:
        clear = frozenset(lane for lane, symbol in enumerate(row) if symbol != ASTEROID)
        lanes = clear & _with_neighbours(lanes)
        while (sideways := clear & _with_neighbours(lanes)) != lanes:
            lanes = sideways
    return lanes


def is_plugged(rows: Rows) -> bool:
    """Whether a drone can never leave the tile, and bars the way wherever it is pushed."""
    every_lane = frozenset(range(len(rows[0])))

    def bars_the_way(row: int, lane: int) -> bool:
        barred = rows[row][:lane] + ASTEROID + rows[row][lane + 1 :]
        return not exits((*rows[:row], barred, *rows[row + 1 :]), every_lane)

    return any(
        all(row < len(rows) and bars_the_way(row, lane) for row, lane in _pushed_from(rows, drone))
        for drone in _drones(rows)
    )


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
