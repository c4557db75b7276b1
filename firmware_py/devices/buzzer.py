"""Short tunes on a passive buzzer, timed by the daemon's loop so that they never delay it."""

from collections import deque
from math import inf
from typing import Any

from gpiozero import TonalBuzzer

from rules_core.engine import Cue

_REST = None
_TUNES: dict[Cue, list[tuple[str | None, float]]] = {
    Cue.TURN: [("E5", 0.05), ("A5", 0.07)],
    Cue.ROLL: [("C5", 0.03), (_REST, 0.03), ("G5", 0.03), (_REST, 0.03), ("E5", 0.04)],
    Cue.ACCIDENT: [("E4", 0.1), ("C4", 0.1), ("A3", 0.2)],
    Cue.WIN: [("C5", 0.12), ("E5", 0.12), ("G5", 0.12), ("C6", 0.35)],
    Cue.WARNING: [("A5", 0.08), (_REST, 0.08), ("A5", 0.08), (_REST, 0.08), ("A5", 0.08)],
}


class Buzzer:
    def __init__(self, pin: int, pins: Any) -> None:
        self._device = TonalBuzzer(pin, octaves=2, pin_factory=pins)
        self._notes: deque[tuple[str | None, float]] = deque()
        self._next_at = inf

    def play(self, cue: Cue) -> None:
        self._notes = deque(_TUNES[cue])
        self._next_at = -inf

    def tick(self, now: float) -> float:
        if now >= self._next_at:
            note, seconds = self._notes.popleft() if self._notes else (_REST, inf)
            self._device.play(note)
            if note is _REST:
                # lgpio stops its wave wherever it is, which may leave current in the buzzer.
                self._device.pwm_device.off()
            self._next_at = now + seconds
        return self._next_at

    def close(self) -> None:
        self._device.close()
