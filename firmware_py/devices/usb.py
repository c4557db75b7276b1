"""USB seat panels. Every read and write returns at once, so no port can hold up the table."""

import logging
import os
import re
import secrets
import termios
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf

import serial
from PIL import Image

from firmware_py.devices.board import Board
from firmware_py.devices.keys import Contact, Key, Press
from firmware_py.devices.lines import KEY_BITS, VERSION, LineReader, seal
from firmware_py.devices.pixels import Pages, changed_spans, to_pages

HEARTBEAT = 1.0
SILENCE = 3.0
"""Seconds without a good line after which a panel counts as gone."""

# Never 1200: opening a Pico at that speed starts its bootloader.
_BAUD = 115_200
_SPAN_OVERHEAD = 16
_READ_AT_ONCE = 8192
_RESEND_SECONDS = 0.005
_PORT_ERRORS = (OSError, serial.SerialException, termios.error)

_log = logging.getLogger(__name__)


class UsbPanel:
    """A panel that has answered the handshake, known by its own id and not by its port."""

    keys: Sequence[Key] = tuple(Key)
    has_led = True
    online = True

    def __init__(self, id: str, held: int, report: Callable[[Press], None]) -> None:
        self.id = id
        self._contacts = [Contact(id, key, report) for key in Key]
        for contact in self._contacts:
            if held & KEY_BITS[contact.key]:
                contact.stick()
        self._wanted: Pages | None = None
        self._wanted_lights = (0, False)
        self.forget_screen()

    def show(self, image: Image.Image, brightness: int, now: float) -> None:
        self._wanted, self._wanted_lights = to_pages(image), (brightness, self._wanted_lights[1])

    def light(self, on: bool) -> None:
        self._wanted_lights = (self._wanted_lights[0], on)

    def hear_keys(self, held: int, now: float) -> None:
        for contact in self._contacts:
            if (closed := bool(held & KEY_BITS[contact.key])) != contact.closed:
                contact.edge(closed, now)

    def tick(self, now: float) -> float:
        return min(contact.tick(now) for contact in self._contacts)

    def forget_screen(self) -> None:
        self._pages: Pages | None = None
        self._lights: tuple[int, bool] | None = None

    def take_changes(self) -> bytes:
        """The lines that bring the panel up to date."""
        if self._wanted is None:
            return b""
        lines = [
            seal("DRAW", page, column, b64encode(data).decode())
            for page, column, data in changed_spans(self._pages, self._wanted, _SPAN_OVERHEAD)
        ]
        if self._lights != self._wanted_lights:
            lines.append(seal("LIGHT", *map(int, self._wanted_lights)))
        self._pages, self._lights = self._wanted, self._wanted_lights
        return b"".join(lines)


class Link:
    """One open port, and the panel on it once that has said who it is."""

    def __init__(self, path: str, report: Callable[[Press], None]) -> None:
        self.panel: UsbPanel | None = None
        self.problem = ""
        self._port = serial.Serial(path, _BAUD, timeout=0, exclusive=True)
        self._report = report
        self._reader = LineReader()
        self._unsent = b""
        self._heard_at = -inf
        self._beat_at = -inf
        self._challenge = secrets.token_hex(4)

    def fileno(self) -> int:
        return int(self._port.fileno())

    def tick(self, now: float) -> float:
        # pyserial's own read takes whatever is there; its write would spin or block.
        for words in self._reader.feed(self._port.read(_READ_AT_ONCE)):
            if words:
                self._hear(words, now)
        if self.panel and now >= self._heard_at + SILENCE:
            self.panel, self._challenge = None, secrets.token_hex(4)
        if now >= self._beat_at:
            self._beat_at = now + HEARTBEAT
            if not self._unsent:
                self._unsent = seal("PING") if self.panel else self._hello()
        self.flush()
        deadline = now + _RESEND_SECONDS if self._unsent and self.panel else self._beat_at
        return min(deadline, self.panel.tick(now)) if self.panel else deadline

    def flush(self) -> None:
        """Send what the port will take. Frames wait their turn, so a slow port skips some."""
        self._write()
        if self.panel and not self._unsent:
            self._unsent = self.panel.take_changes()
            self._write()

    def close(self) -> None:
        # Without this, closing would wait for a stalled port to drain.
        with suppress(*_PORT_ERRORS):
            if self._unsent:
                self._port.reset_output_buffer()
        with suppress(*_PORT_ERRORS):
            self._port.close()

    def _hello(self) -> bytes:
        return seal("HELLO", VERSION, self._challenge)

    def _write(self) -> None:
        if self._unsent:
            with suppress(BlockingIOError):
                self._unsent = self._unsent[os.write(self.fileno(), self._unsent) :]

    def _hear(self, words: list[str], now: float) -> None:
        match words:
            case ["PANEL", version, self._challenge, *_] if version != str(VERSION):
                self._note_problem(f"it speaks version {version[:8]}, not {VERSION}")
            case ["PANEL", _, self._challenge, id, held] if _is_id(id) and _is_number(held):
                if self.panel:
                    self.panel.forget_screen()
                else:
                    self.panel = UsbPanel(f"usb-{id}", int(held), self._report)
                self._heard_at = now
            case ["KEYS", held] if self.panel and _is_number(held):
                self.panel.hear_keys(int(held), now)
                self._heard_at = now
            case ["AGAIN"] if self.panel:
                self.panel.forget_screen()

    def _note_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            _log.warning("the panel on %s needs other firmware: %s", self._port.name, problem)


def _is_id(word: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-z]{1,32}", word))


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3


class UsbPanels:
    """Finds panels as they are plugged in, and lets go of those that are pulled out."""

    def __init__(self, board: Board, most: int, report: Callable[[Press], None]) -> None:
        self.links: dict[str, Link] = {}
        self._board, self._most, self._report = board, most, report
        self._scan_at = -inf

    @property
    def panels(self) -> list[UsbPanel]:
        found = {link.panel.id: link.panel for link in self.links.values() if link.panel}
        return list(found.values())[: self._most]

    def files(self) -> list[int]:
        return [link.fileno() for link in self.links.values()]

    def tick(self, now: float) -> float:
        if now >= self._scan_at:
            self._scan_at = now + HEARTBEAT
            self._open_new_ports()
        deadline = self._scan_at
        for path, link in list(self.links.items()):
            try:
                deadline = min(deadline, link.tick(now))
            except _PORT_ERRORS:
                self.links.pop(path).close()
        return deadline

    def flush(self) -> None:
        for link in self.links.values():
            # A port that has gone is noticed at its next read.
            with suppress(*_PORT_ERRORS):
                link.flush()

    def close(self) -> None:
        for link in self.links.values():
            link.close()

    def _open_new_ports(self) -> None:
        with suppress(OSError):
            for path in self._board.panel_ports():
                if path not in self.links:
                    with suppress(*_PORT_ERRORS):
                        self.links[path] = Link(path, self._report)
