"""Which presses were made for what is on the screen now, and which for what it has replaced."""

from math import inf

LATE_SKIP = 0.25
"""Seconds after a notice or a bot's turn goes in which a press was still meant for that."""
INTERRUPTION = 0.6
"""The same, after a question that nobody at the panel asked for."""


class Attention:
    def __init__(self) -> None:
        self.counts_from = inf
        """When what the keys now answer reached the screen."""
        self._grace = 0.0

    def start_afresh(self, grace: float = 0) -> None:
        self.counts_from, self._grace = inf, max(grace, self._grace)

    def note_shown(self, now: float) -> None:
        if self.counts_from == inf:
            self.counts_from, self._grace = now + self._grace, 0

    def is_early(self, pressed_at: float) -> bool:
        return pressed_at < self.counts_from
