"""All the devices of a profile, set up on a board."""

from collections import deque
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING

from gpiozero import GPIOZeroError

from firmware_py.devices.board import Board, Clock
from firmware_py.devices.buttons import WiredKeys
from firmware_py.devices.buzzer import Buzzer
from firmware_py.devices.errors import HardwareError
from firmware_py.devices.held_pins import held_pins
from firmware_py.devices.inbox import Inbox
from firmware_py.devices.keys import FOUR_KEYS, Key, Press
from firmware_py.devices.oled import Oled
from firmware_py.devices.panels import PanelDevice, WiredPanelDevice
from firmware_py.devices.profile import Profile
from firmware_py.devices.transports import Transports

if TYPE_CHECKING:
    from firmware_py.devices.usb import UsbPanels


def wired_panel_id(number: int) -> str:
    return f"wired-{number}"


def _indispensable(profile: Profile, taken: set[int]) -> set[int | None]:
    """The screens' pins, and those of any of the four keys that would be left with none."""
    pins = {pin for panel in profile.panels for pin in (panel.screen.dc, panel.screen.rst)}
    for panel in profile.panels:
        lost = set(FOUR_KEYS) - set(panel.keys_without(taken))
        pins |= {pin for key, pin in panel.buttons.wired() if key in lost}
        if panel.encoder and lost & {Key.PREV, Key.NEXT}:
            pins |= {panel.encoder.a, panel.encoder.b}
    return pins


class Rig:
    def __init__(self, profile: Profile, board: Board, clock: Clock) -> None:
        self.board = board
        self.clock = clock
        self.presses: deque[Press] = deque()
        """Debounced, and waiting for the table."""
        self.buzzer: Buzzer | None = None
        self.usb: UsbPanels | None = None
        self.held_pins = list(held_pins(profile, board))
        """The box does without what is on these."""
        self._taken = {held.pin for held in self.held_pins}
        for held in self.held_pins:
            if held.pin in _indispensable(profile, self._taken):
                raise HardwareError(f"{held}: {held.fix}")
        with ExitStack() as opened:
            self.inbox = opened.enter_context(closing(Inbox()))
            try:
                self._open(profile, opened)
            except Exception as error:
                # lgpio raises its own kind, which cannot be imported off a Pi.
                if not isinstance(error, GPIOZeroError) and type(error).__module__ != "lgpio":
                    raise
                raise HardwareError(
                    f"a pin cannot be used: {error}; see starboard doctor"
                ) from None
            self.close = opened.pop_all().close

    @property
    def panels(self) -> list[PanelDevice]:
        """Those plugged in now. The first is the shared one."""
        return [*self._wired, *(self.usb.panels if self.usb else ())]

    def tick(self, now: float) -> float:
        """Take in what the devices have to say, and return when to look again."""
        self.inbox.run_posted()
        parts = [*self._wired, self.usb, self.buzzer]
        return min(part.tick(now) for part in parts if part)

    def flush(self) -> None:
        if self.usb:
            self.usb.flush()

    def files(self) -> list[int]:
        return self.usb.files() if self.usb else []

    def input_alive(self) -> bool:
        deaf = [panel.buttons.misses_edges() for panel in self._wired]
        return self.board.input_alive() and not any(deaf)

    def _open(self, profile: Profile, opened: ExitStack) -> None:
        pins, report = self.board.pins, self.presses.append
        transports = opened.enter_context(closing(Transports(self.board, profile)))
        self._wired: list[WiredPanelDevice] = []
        for number, wiring in enumerate(profile.panels):
            id = wired_panel_id(number)
            buttons = WiredKeys(id, wiring, self._taken, self.board, self.clock, self.inbox, report)
            oled = Oled(wiring.screen, partial(transports.open, wiring.screen))
            led = None if wiring.led in self._taken else wiring.led
            device = WiredPanelDevice(id, buttons, oled, led, pins)
            self._wired.append(opened.enter_context(closing(device)))
        if profile.buzzer is not None and profile.buzzer not in self._taken:
            self.buzzer = opened.enter_context(closing(Buzzer(profile.buzzer, pins)))
        if profile.usb_panels:
            from firmware_py.devices.usb import UsbPanels

            usb = UsbPanels(self.board, profile.usb_panels, report)
            self.usb = opened.enter_context(closing(usb))
