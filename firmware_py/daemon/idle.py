"""An idle OLED burns in. So it dims, then shifts its picture about, then sleeps."""

from itertools import count
from math import inf
from typing import NamedTuple

BRIGHT = 0xCF
WAITING = 0x40
"""A seat's panel while it is someone else's turn."""
DIM = 0x08
DIM_AFTER = 120.0
SHIFT_EVERY = 60.0
SLEEP_AFTER = 900.0

_SHIFTS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Rest(NamedTuple):
    brightness: int
    """The most that a screen may have. 0 is asleep."""
    shift: tuple[int, int]
    until: float


def rest_at(now: float, last_activity: float) -> Rest:
    if now < last_activity + DIM_AFTER:
        return Rest(BRIGHT, (0, 0), last_activity + DIM_AFTER)
    if now >= last_activity + SLEEP_AFTER:
        return Rest(0, (0, 0), inf)
    # Comparing with the very times that it returns, rounding cannot leave one of them in the past.
    ends = ((n, last_activity + DIM_AFTER + (n + 1) * SHIFT_EVERY) for n in count())
    shifts, next_shift = next((n, end) for n, end in ends if now < end)
    return Rest(DIM, _SHIFTS[shifts % len(_SHIFTS)], next_shift)
