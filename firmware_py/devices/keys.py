"""The keys, and how a contact's bouncing edges become one press."""

from collections.abc import Callable
from enum import StrEnum
from math import inf
from typing import NamedTuple

QUIET = 0.008
"""Seconds without an edge after which a contact has stopped bouncing."""
FASTEST_FINGER = 0.05
"""Presses that follow each other faster than this are a chattering key."""
HOLD = 0.6


class Key(StrEnum):
    PREV = "prev"
    NEXT = "next"
    OK = "ok"
    BACK = "back"
    ONE = "1"
    TWO = "2"
    THREE = "3"


class Press(NamedTuple):
    panel: str
    key: Key
    at: float
    held: bool = False


class Contact:
    """One switch. A press counts at its first edge, so that the box answers at once.

    Only `back` waits for its release, to tell a press from a hold.
    """

    def __init__(self, panel: str, key: Key, report: Callable[[Press], None]) -> None:
        self.key = key
        self.closed = False
        """The level of the last edge."""
        self.last_edge = -inf
        self._panel = panel
        self._report = report
        self._down = False
        self._went_down = -inf
        self._undecided = False

    def stick(self) -> None:
        """The key is down from the start. That is no press, and it has to come up before one."""
        self.closed = self._down = True

    def edge(self, closed: bool, at: float) -> None:
        self.tick(at)
        self.closed, self.last_edge = closed, at
        if closed and not self._down:
            self._go_down(at)

    def tick(self, now: float) -> float:
        """Report what has become certain by now, and return when to look again."""
        if self._down and not self.closed:
            if now < self.last_edge + QUIET:
                return self.last_edge + QUIET
            self._down = False
            self._decide(held=False)
        if self._undecided:
            if now < self._went_down + HOLD:
                return self._went_down + HOLD
            self._decide(held=True)
        return inf

    def _go_down(self, at: float) -> None:
        chattering = at - self._went_down < FASTEST_FINGER
        self._down, self._went_down, self._undecided = True, at, not chattering
        if self.key is not Key.BACK:
            self._decide(held=False)

    def _decide(self, *, held: bool) -> None:
        if self._undecided:
            self._undecided = False
            self._report(Press(self._panel, self.key, self._went_down, held))
