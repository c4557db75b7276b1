"""The keys, and how a contact's bouncing edges become one press."""

from collections.abc import Callable
from enum import StrEnum
from math import inf
from typing import NamedTuple

STEADY = 0.002
"""Seconds that a contact has to stay closed. Anything shorter is a spike on its wire."""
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


FOUR_KEYS = (Key.PREV, Key.NEXT, Key.OK, Key.BACK)
"""These run everything. The others are shortcuts."""


class Press(NamedTuple):
    panel: str
    key: Key
    at: float
    held: bool = False


class Contact:
    """One switch. A press counts as soon as it is steady, so that the box answers at once.

    Only `back` waits for its release, to tell a press from a hold.
    """

    def __init__(
        self,
        panel: str,
        key: Key,
        report: Callable[[Press], None],
        reads_closed: Callable[[], bool] | None = None,
    ) -> None:
        """`reads_closed` looks at a wired key's pin. A USB panel weeds out its own spikes."""
        self.key = key
        self.closed = False
        """The level of the last edge."""
        self.last_edge = -inf
        self.down = False
        self._panel = panel
        self._report = report
        self._reads_closed = reads_closed
        self._went_down = -inf
        self._undecided = False

    def stick(self) -> None:
        """The key is down from the start. That is no press, and it has to come up before one."""
        self.closed = self.down = True

    def edge(self, closed: bool, at: float) -> None:
        if self.closed and not closed and not self.down and at >= self.last_edge + STEADY:
            self._go_down(self.last_edge)
        self._follow(at)
        self.closed, self.last_edge = closed, at
        if closed and not self.down and self._reads_closed is None:
            self._go_down(at)

    def tick(self, now: float) -> float:
        """Report what has become certain by now, and return when to look again."""
        if self.closed and not self.down:
            if now < self.last_edge + STEADY:
                return self.last_edge + STEADY
            # The edge that ended a spike may still be on its way here.
            if self._reads_closed and self._reads_closed():
                self._go_down(self.last_edge)
        return self._follow(now)

    def _follow(self, now: float) -> float:
        """A key that is down comes up, or turns out to be held."""
        if self.down and not self.closed:
            if now < self.last_edge + QUIET:
                return self.last_edge + QUIET
            self.down = False
            self._decide(held=False)
        if self._undecided:
            if now < self._went_down + HOLD:
                return self._went_down + HOLD
            self._decide(held=True)
        return inf

    def _go_down(self, at: float) -> None:
        chattering = at - self._went_down < FASTEST_FINGER
        self.down, self._went_down, self._undecided = True, at, not chattering
        if self.key is not Key.BACK:
            self._decide(held=False)

    def _decide(self, *, held: bool) -> None:
        if self._undecided:
            self._undecided = False
            self._report(Press(self._panel, self.key, self._went_down, held))
