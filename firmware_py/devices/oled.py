"""An SSD1306 or SH1106 screen that is sent only what changes, and comes back from a loose wire."""

import logging
from collections.abc import Callable
from functools import cache
from math import inf

import luma.core.error
import luma.oled.device
from luma.oled.const import ssd1306 as commands
from PIL import Image

from firmware_py.devices.pixels import Pages, Span, changed_spans, to_pages
from firmware_py.devices.profile import Bus, Chip, Screen
from firmware_py.devices.transports import NO_OPERATION, Transport

_BUS_ERRORS = (OSError, luma.core.error.Error)

_RETRY_SECONDS = 1.0
_LOOK_SECONDS = 2.0
_DISPLAY_IS_OFF = 0x40
_SH1106_FIRST_COLUMN = 2
# What one more span costs on I2C: its addressing, and two transfers of two leading bytes each.
_SPAN_OVERHEAD = {Chip.SSD1306: 10, Chip.SH1106: 7}

_log = logging.getLogger(__name__)


class Oled:
    def __init__(self, screen: Screen, connect: Callable[[], Transport]) -> None:
        self.screen = screen
        self._connect = connect
        self._transport: Transport | None = None
        self.watched = False
        """Look now and then whether it is still there, even while nothing changes."""
        self._retry_at = -inf
        self._look_at = -inf
        self._answered_last = True
        self._tells_status = False
        self._wanted: Pages | None = None
        self._wanted_brightness = 0
        self._pages: Pages | None = None
        self._brightness = 0

    @property
    def online(self) -> bool:
        return self._transport is not None

    def show(self, image: Image.Image, brightness: int, now: float) -> None:
        """Brightness 0 turns the screen off."""
        if self.screen.rotation:
            image = image.transpose(Image.Transpose.ROTATE_180)
        self._wanted, self._wanted_brightness = to_pages(image), brightness
        self.tick(now)

    def tick(self, now: float) -> float:
        """Bring the chip up to date if it answers, and return when to try again."""
        behind = (self._wanted, self._wanted_brightness) != (self._pages, self._brightness)
        watching = self.watched and self._brightness and self.screen.bus is Bus.I2C
        if self._wanted is None or not (behind or (watching and now >= self._look_at)):
            return self._look_at if watching else inf
        if now < self._retry_at:
            return self._retry_at
        self._look_at = now + _LOOK_SECONDS
        try:
            if self._transport and not behind and not self._tells_status:
                self._transport.command(NO_OPERATION)
            self._update(self._wanted)
        except _BUS_ERRORS as error:
            if self._answered_last:
                _log.warning("the screen at %s does not answer: %s", self.screen.where, error)
            self._answered_last = False
            self._transport, self._pages = None, None
            self._retry_at = now + _RETRY_SECONDS
            return self._retry_at
        self._answered_last = True
        return self._look_at if self.watched else inf

    def _update(self, wanted: Pages) -> None:
        transport = self._transport
        fresh = transport is None or self._lost_power(transport)
        if transport is None or fresh:
            transport = self._transport = self._connect()
            for command in _set_up_commands(self.screen.chip):
                transport.command(*command)
            self._pages, self._brightness = None, 0
        self._send(transport, wanted)
        self._pages = wanted
        self._set_brightness(transport)
        if fresh:
            # Not every module can be read; one that can says "on" now.
            status = transport.status()
            self._tells_status = status is not None and not status & _DISPLAY_IS_OFF

    def _lost_power(self, transport: Transport) -> bool:
        """Replugged between two frames, a chip answers as ever, but is off and not set up."""
        if not self._brightness:
            return True
        return self._tells_status and bool((transport.status() or 0) & _DISPLAY_IS_OFF)

    def _set_brightness(self, transport: Transport) -> None:
        brightness = self._wanted_brightness
        if brightness and brightness != self._brightness:
            transport.command(commands.SETCONTRAST, brightness, commands.DISPLAYON)
        elif self._brightness and not brightness:
            transport.command(commands.DISPLAYOFF)
        self._brightness = brightness

    def _send(self, transport: Transport, wanted: Pages) -> None:
        overhead = _SPAN_OVERHEAD[self.screen.chip]
        spans = changed_spans(self._pages, wanted, overhead)
        if self.screen.chip is Chip.SH1106:
            for page, column, data in spans:
                high, low = divmod(column + _SH1106_FIRST_COLUMN, 16)
                transport.command(0xB0 | page, low, commands.SETHIGHCOLUMN | high)
                transport.data(data)
        else:
            for first_page, last_page, left, right in _cheapest_windows(spans, overhead):
                window = (commands.COLUMNADDR, left, right - 1)
                transport.command(*window, commands.PAGEADDR, first_page, last_page)
                transport.data(b"".join(p[left:right] for p in wanted[first_page : last_page + 1]))


def _cheapest_windows(spans: list[Span], overhead: int) -> list[tuple[int, int, int, int]]:
    """The spans one by one, or one window round them all."""
    windows = [(s.page, s.page, s.column, s.column + len(s.data)) for s in spans]
    if len(windows) < 2:
        return windows
    first, last = spans[0].page, spans[-1].page
    left, right = min(window[2] for window in windows), max(window[3] for window in windows)
    one_by_one = sum(len(span.data) + overhead for span in spans)
    all_at_once = (last - first + 1) * (right - left) + overhead
    return [(first, last, left, right)] if all_at_once < one_by_one else windows


@cache
def _set_up_commands(chip: Chip) -> list[tuple[int, ...]]:
    """What luma's driver sends to set the chip up, short of clearing it and turning it on.

    It is recorded once because each luma device lives until exit, with its frame tables.
    """
    sent: list[tuple[int, ...]] = []

    class Recorder:
        def command(self, *bytes: int) -> None:
            sent.append(bytes)

    def skip(device: object) -> None:
        pass

    driver = getattr(luma.oled.device, chip)
    type("SetUpOnly", (driver,), {"clear": skip, "show": skip, "cleanup": skip})(Recorder())
    return sent
