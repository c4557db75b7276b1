"""A panel's buttons and encoder on gpiozero. Their callbacks only stamp an edge and post it."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from gpiozero import InputDevice

from firmware_py.devices.board import Board, Clock
from firmware_py.devices.encoder import Knob
from firmware_py.devices.inbox import Inbox
from firmware_py.devices.keys import Contact, Key, Press
from firmware_py.devices.profile import Encoder, WiredPanel


class WiredKeys:
    def __init__(
        self,
        panel: str,
        wiring: WiredPanel,
        taken: set[int],
        board: Board,
        clock: Clock,
        inbox: Inbox,
        report: Callable[[Press], None],
    ) -> None:
        self.keys = wiring.keys_without(taken)
        self._panel, self._board, self._clock = panel, board, clock
        self._inbox, self._report = inbox, report
        # gpiozero holds its devices and their callbacks weakly: without a reference, they go dead.
        self._watched: list[tuple[Any, object]] = []
        self._contacts: list[tuple[Contact, Any]] = []
        self._unheard: set[tuple[Contact, float]] = set()
        for key, pin in wiring.buttons.wired():
            if pin not in taken:
                self._add_button(key, pin)
        if wiring.encoder and not taken & {wiring.encoder.a, wiring.encoder.b}:
            self._add_encoder(wiring.encoder)

    def tick(self, now: float) -> float:
        return min((contact.tick(now) for contact, _ in self._contacts), default=inf)

    def misses_edges(self) -> bool:
        """Whether a pin has been at a level that no callback told of, since the last look."""
        before = self._unheard
        self._unheard = {
            (contact, contact.last_edge)
            for contact, device in self._contacts
            if device.is_active != contact.down
        }
        return bool(before & self._unheard)

    def close(self) -> None:
        for device, _ in self._watched:
            device.pin.when_changed = None
            device.close()

    def _input(self, pin: int) -> Any:
        return InputDevice(pin, pull_up=True, pin_factory=self._board.pins)

    def _watch(self, device: Any, on_edge: Callable[[bool, float], None]) -> None:
        """Through the pin itself, because gpiozero's devices leave out when an edge came."""

        def changed(ticks: float, level: int) -> None:
            at = self._clock() - self._board.age_of_edge(ticks)
            self._inbox.post(partial(on_edge, not level, at))

        self._watched.append((device, changed))
        device.pin.when_changed = changed

    def _add_button(self, key: Key, pin: int) -> None:
        device = self._input(pin)
        contact = Contact(self._panel, key, self._report, lambda: device.is_active)
        self._watch(device, contact.edge)
        if device.is_active:
            contact.stick()
        self._contacts.append((contact, device))

    def _add_encoder(self, encoder: Encoder) -> None:
        a, b = self._input(encoder.a), self._input(encoder.b)
        knob = Knob(self._panel, encoder, (a.is_active, b.is_active), self._report)
        self._watch(a, knob.edge_of_a)
        self._watch(b, knob.edge_of_b)
