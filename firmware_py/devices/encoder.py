"""How the edges of an encoder's two contacts become clicks."""

from collections.abc import Callable
from math import inf

from firmware_py.devices.keys import Key, Press
from firmware_py.devices.profile import Encoder

FASTEST_CLICK = 0.0002
"""Seconds. A spike that hits both wires runs through a whole click, far faster than any hand."""

_CLOCKWISE = ((False, False), (True, False), (True, True), (False, True))


class Knob:
    """gpiozero's own encoder knows neither spikes nor knobs that rest twice a cycle."""

    def __init__(
        self,
        panel: str,
        wiring: Encoder,
        closed: tuple[bool, bool],
        report: Callable[[Press], None],
    ) -> None:
        self._panel, self._report = panel, report
        self._quarters_a_click = 2 if wiring.clicks == "half" else 4
        self._closed = closed
        self._quarters = 0
        self._left_rest_at = -inf

    def edge_of_a(self, closed: bool, at: float) -> None:
        self._move((closed, self._closed[1]), at)

    def edge_of_b(self, closed: bool, at: float) -> None:
        self._move((self._closed[0], closed), at)

    def _move(self, closed: tuple[bool, bool], at: float) -> None:
        if not self._quarters:
            self._left_rest_at = at
        # A bounce steps forward and back again, and so cancels itself.
        step = (_CLOCKWISE.index(closed) - _CLOCKWISE.index(self._closed)) % 4
        self._quarters += {1: 1, 3: -1}.get(step, 0)
        self._closed = closed
        if _CLOCKWISE.index(closed) % self._quarters_a_click == 0:
            is_whole = abs(self._quarters) == self._quarters_a_click
            if is_whole and at - self._left_rest_at >= FASTEST_CLICK:
                self._report(Press(self._panel, Key.NEXT if self._quarters > 0 else Key.PREV, at))
            self._quarters = 0
