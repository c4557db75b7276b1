"""A panel's buttons and encoder on gpiozero. Their callbacks only stamp an edge and post it."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from gpiozero import DigitalInputDevice, RotaryEncoder

from firmware_py.devices.board import Clock
from firmware_py.devices.inbox import Inbox
from firmware_py.devices.keys import Contact, Key, Press
from firmware_py.devices.profile import Encoder, WiredPanel

_CLOCKWISE = ((False, False), (True, False), (True, True), (False, True))


class WiredKeys:
    def __init__(
        self,
        panel: str,
        wiring: WiredPanel,
        pins: Any,
        clock: Clock,
        inbox: Inbox,
        report: Callable[[Press], None],
    ) -> None:
        self._panel, self._pins, self._clock = panel, pins, clock
        self._inbox, self._report = inbox, report
        # gpiozero holds its devices weakly: one without a reference goes dead.
        self._devices: list[Any] = []
        self._contacts: list[tuple[Contact, Any]] = []
        self._unheard: set[tuple[Contact, float]] = set()
        for key, pin in wiring.buttons.wired():
            self._add_button(key, pin)
        if wiring.encoder:
            self._add_encoder(wiring.encoder)

    def tick(self, now: float) -> float:
        return min((contact.tick(now) for contact, _ in self._contacts), default=inf)

    def misses_edges(self) -> bool:
        """Whether a pin has been at a level that no callback told of, since the last look."""
        before = self._unheard
        self._unheard = {
            (contact, contact.last_edge)
            for contact, device in self._contacts
            if device.is_active != contact.closed
        }
        return bool(before & self._unheard)

    def close(self) -> None:
        for device in self._devices:
            device.close()

    def _input(self, pin: int, on_edge: Callable[[bool], None]) -> Any:
        device = DigitalInputDevice(pin, pull_up=True, pin_factory=self._pins)
        self._devices.append(device)
        device.when_activated = lambda: on_edge(True)
        device.when_deactivated = lambda: on_edge(False)
        return device

    def _add_button(self, key: Key, pin: int) -> None:
        contact = Contact(self._panel, key, self._report)

        def on_edge(closed: bool) -> None:
            self._inbox.post(partial(contact.edge, closed, self._clock()))

        device = self._input(pin, on_edge)
        if device.is_active:
            contact.stick()
        self._contacts.append((contact, device))

    def _add_encoder(self, encoder: Encoder) -> None:
        def turn(key: Key) -> None:
            self._inbox.post(partial(self._report, Press(self._panel, key, self._clock())))

        if encoder.clicks == "half":
            decoder = _HalfCycles(turn)
            a = self._input(encoder.a, lambda level: decoder.move(level, decoder.levels[1]))
            b = self._input(encoder.b, lambda level: decoder.move(decoder.levels[0], level))
            decoder.levels = (a.is_active, b.is_active)
        else:
            knob = RotaryEncoder(encoder.a, encoder.b, max_steps=0, pin_factory=self._pins)
            self._devices.append(knob)
            knob.when_rotated_clockwise = lambda: turn(Key.NEXT)
            knob.when_rotated_counter_clockwise = lambda: turn(Key.PREV)


class _HalfCycles:
    """For encoders that rest twice a cycle, which gpiozero's would count at every other click."""

    def __init__(self, turn: Callable[[Key], None]) -> None:
        self.levels = _CLOCKWISE[0]
        self._turn = turn
        self._quarters = 0

    def move(self, a: bool, b: bool) -> None:
        # A bounce steps forward and back again, and so cancels itself.
        step = (_CLOCKWISE.index((a, b)) - _CLOCKWISE.index(self.levels)) % 4
        self._quarters += {1: 1, 3: -1}.get(step, 0)
        self.levels = (a, b)
        if a == b:
            if abs(self._quarters) == 2:
                self._turn(Key.NEXT if self._quarters > 0 else Key.PREV)
            self._quarters = 0
