"""The far end of the header's wires: fingers on the keys, and a screen that knows only the bus.

From the header: a kind, an address or a pin, two bytes of length, and that many bytes. W is an I2C
write, R a read that waits for its answer, and O an output's new level.
To the header: a kind, a value, and two bytes of milliseconds. A answers a read. P holds a pin to
ground for that long, or with 0 puts a spike on it.
"""

import struct
import threading
import time
from collections import Counter
from contextlib import suppress

from firmware_py.devices.keys import HOLD, Key
from firmware_py.sim.chips import OledChip
from tests.firmware_py.pixels import has_lettering

_MESSAGE = struct.Struct("<cBH")
_TAP = 0.08
_SET_UP = b"\0\xae"
"""How a chip's set-up begins."""


class Wires:
    def __init__(self, link, profile):
        self._link, (panel,) = link, profile.panels
        self._pins, self._chip = dict(panel.buttons.wired()), OledChip(panel.screen.chip)
        self.levels, self.edges = {}, Counter()
        self.set_ups = 0
        self.first_picture_at = None
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def image(self):
        return self._chip.image()

    def shows(self, words, *, dark=False):
        return has_lettering(self.image, words, dark=dark)

    def press(self, key, *, hold=False):
        seconds = HOLD + 0.3 if hold else _TAP
        self._link.sendall(_MESSAGE.pack(b"P", self._pins[Key(key)], round(seconds * 1000)))
        time.sleep(seconds + _TAP)

    def spike(self, key):
        self._link.sendall(_MESSAGE.pack(b"P", self._pins[Key(key)], 0))
        time.sleep(_TAP)

    def close(self):
        self._link.close()

    def _listen(self):
        with suppress(OSError, struct.error), self._link.makefile("rb") as stream:
            while True:
                kind, where, length = _MESSAGE.unpack(stream.read(_MESSAGE.size))
                self._hear(kind, where, stream.read(length))

    def _hear(self, kind, where, data):
        if kind == b"O":
            self.edges[where] += self.levels.get(where) != data[0]
            self.levels[where] = data[0]
        elif kind == b"R":
            self._link.sendall(_MESSAGE.pack(b"A", self._chip.read(), 0))
        elif data:
            self._chip.write(data)
            self.set_ups += data.startswith(_SET_UP) and len(data) > len(_SET_UP)
            if self._chip.on and not self.first_picture_at:
                self.first_picture_at = time.monotonic()
