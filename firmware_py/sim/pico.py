"""A stand-in for a USB panel, speaking the line protocol on a pseudo-terminal."""

import os
import tty
from base64 import b64decode
from contextlib import suppress

from firmware_py.devices.keys import Key
from firmware_py.devices.lines import KEY_BITS, VERSION, LineReader, seal
from firmware_py.sim.chips import Glass


class Pico:
    def __init__(self, id: str) -> None:
        self.id = id
        self.glass = Glass()
        self.led = False
        self.stalled = False
        """It reads nothing, as a hung panel would."""
        self.path: str | None = None
        self._held = 0
        self.plug_in()

    def plug_in(self) -> None:
        if self.path is None:
            self._line, self._far_end = os.openpty()
            tty.setraw(self._far_end)
            os.set_blocking(self._line, False)
            self.path = os.ttyname(self._far_end)
            self._reader = LineReader()

    def unplug(self) -> None:
        if self.path is not None:
            os.close(self._line)
            os.close(self._far_end)
            self.path, self.glass.on, self.led, self._held = None, False, False, 0

    def files(self) -> list[int]:
        return [] if self.path is None or self.stalled else [self._line]

    def set_key(self, key: Key, down: bool) -> None:
        self._held = self._held & ~KEY_BITS[key] | KEY_BITS[key] * down
        self.send(seal("KEYS", self._held))

    def send(self, data: bytes) -> None:
        if self.path is not None:
            with suppress(BlockingIOError):
                os.write(self._line, data)

    def serve(self) -> bool:
        """Answer what the box has sent, and say whether there was anything."""
        heard = False
        with suppress(BlockingIOError):
            while self.files() and (data := os.read(self._line, 4096)):
                heard = True
                for words in self._reader.feed(data):
                    self._obey(words)
        return heard

    def _obey(self, words: list[str] | None) -> None:
        match words:
            case ["HELLO", _, challenge]:
                self.send(seal("PANEL", VERSION, challenge, self.id, self._held))
            case ["PING"]:
                self.send(seal("KEYS", self._held))
            case ["DRAW", page, column, pixels]:
                data = b64decode(pixels)
                self.glass.ram[int(page)][int(column) : int(column) + len(data)] = data
                self.glass.writes += 1
                self.glass.bytes_received += len(seal(*words))
            case ["LIGHT", brightness, led]:
                self.glass.contrast, self.led = int(brightness), led == "1"
                self.glass.on = self.glass.contrast > 0
                self.glass.bytes_received += len(seal(*words))
            case None:
                self.send(seal("AGAIN"))
