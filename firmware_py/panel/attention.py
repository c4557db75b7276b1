"""Which presses were made for what is on the screen now, and which for what it has replaced."""

from math import inf

from firmware_py.devices.keys import Key, Press

LATE_SKIP = 0.25
"""Seconds after a notice or a bot's turn goes in which a press was still meant for that."""
INTERRUPTION = 0.6
"""The same, after a question that nobody at the panel asked for."""
DOUBLE_TAP = 0.25
"""Seconds after a press in which the same key again is a slip of the finger."""


class Attention:
    def __init__(self) -> None:
        self._counts_from = inf
        """When what the keys now answer reached the screen."""
        self._grace = 0.0
        self._guarded_key: Key | None = None
        self._guarded_until = -inf

    def start_afresh(self, grace: float = 0) -> None:
        self._counts_from, self._grace = inf, max(grace, self._grace)

    def guard_against_a_repeat(self, press: Press) -> None:
        """It has changed what its key means. Any other key counts at once."""
        self._guarded_key, self._guarded_until = press.key, press.at + DOUBLE_TAP

    def note_shown(self, now: float) -> None:
        if self._counts_from == inf:
            self._counts_from, self._grace = now + self._grace, 0

    def is_early(self, press: Press) -> bool:
        is_a_slip = press.key is self._guarded_key and press.at < self._guarded_until
        return is_a_slip or press.at < self._counts_from

    def wary_until(self, now: float) -> float | None:
        until = max(self._counts_from, self._guarded_until)
        return until if now < until < inf else None
