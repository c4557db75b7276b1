"""A Starboard seat panel: MicroPython on a Raspberry Pi Pico. `starboard flash` puts it there.

It reports its keys and draws what it is sent. docs/usb-panels.md describes the lines.
"""

import select
import sys
from binascii import a2b_base64, crc32, hexlify

import framebuf
from machine import I2C, Pin, unique_id
from utime import ticks_diff, ticks_ms, ticks_us

# GP numbers. The order of the keys is the order of their bits.
KEY_PINS = (("prev", 10), ("next", 11), ("ok", 12), ("back", 13), ("1", 18), ("2", 19), ("3", 20))
LED_PIN = 15
SDA_PIN = 4
SCL_PIN = 5

SCREEN_ADDRESS = 0x3C
FIRST_COLUMN = 0  # 2 for an SH1106
UPSIDE_DOWN = False

VERSION = "1"
LONGEST_LINE = 4096
STEADY_US = 2000
QUIET_MS = 8
SILENCE_MS = 3000
RETRY_MS = 1000
BYTES_BETWEEN_KEY_SCANS = 64


def send(*words: object) -> None:
    body = " ".join([str(word) for word in words])
    sys.stdout.write(f"\n{body}*{crc32(body.encode()):08x}\n")


class Screen:
    """Keeps its own copy of the picture, to put it back after a loose wire."""

    def __init__(self) -> None:
        self.pixels = bytearray(128 * 8)
        self.brightness = 0
        self._i2c = I2C(0, sda=Pin(SDA_PIN), scl=Pin(SCL_PIN), freq=400_000)
        self._ready = False
        self._tried_at: int | None = None

    def draw(self, page: int, column: int, data: bytes) -> None:
        if not (0 <= page < 8 and 0 <= column <= 128 - len(data)):
            raise ValueError("off the screen")
        start = page * 128 + column
        self.pixels[start : start + len(data)] = data
        self._send_span(page, column, data)

    def light(self, brightness: int) -> None:
        self.brightness = brightness
        self._command(0x81, brightness, 0xAF if brightness else 0xAE)

    def say(self, first: str, second: str) -> None:
        """Only for while there is no box. It also wipes away whatever secret was showing."""
        picture = framebuf.FrameBuffer(self.pixels, 128, 64, framebuf.MONO_VLSB)
        picture.fill(0)
        picture.text(first, 64 - 4 * len(first), 20)
        picture.text(second, 64 - 4 * len(second), 36)
        self.brightness = 8
        self._redraw()

    def mend(self, now: int) -> None:
        if self._ready or (
            self._tried_at is not None and ticks_diff(now, self._tried_at) < RETRY_MS
        ):
            return
        self._ready, self._tried_at = True, now
        turn = (0xA0, 0xC0) if UPSIDE_DOWN else (0xA1, 0xC8)
        # Off, 64 rows, no offset, first line 0, charge pump on, page addressing.
        self._command(0xAE, 0xA8, 0x3F, 0xD3, 0, 0x40, 0x8D, 0x14, 0x20, 2, 0xDA, 0x12, *turn)
        self._redraw()

    def _redraw(self) -> None:
        for page in range(8):
            self._send_span(page, 0, bytes(self.pixels[page * 128 : page * 128 + 128]))
        self.light(self.brightness)

    def _send_span(self, page: int, column: int, data: bytes) -> None:
        column += FIRST_COLUMN
        self._command(0xB0 | page, column & 0x0F, 0x10 | column >> 4)
        self._write(b"\x40" + data)

    def _command(self, *command: int) -> None:
        self._write(b"\x00" + bytes(command))

    def _write(self, message: bytes) -> None:
        if self._ready:
            try:
                self._i2c.writeto(SCREEN_ADDRESS, message)
            except OSError:
                self._ready = False


def stays_closed(pin: Pin) -> bool:
    since = ticks_us()
    while not pin.value():
        if ticks_diff(ticks_us(), since) >= STEADY_US:
            return True
    return False


class Keys:
    """A press counts once it is steady, so that a spike is none; a release once it is quiet."""

    def __init__(self) -> None:
        self.held = 0
        self._pins = [Pin(number, Pin.IN, Pin.PULL_UP) for _, number in KEY_PINS]
        self._closed_at = [0] * len(KEY_PINS)

    def scan(self, now: int) -> bool:
        """Whether anything changed."""
        before = self.held
        for bit, pin in enumerate(self._pins):
            if not pin.value() and (self.held >> bit & 1 or stays_closed(pin)):
                self.held |= 1 << bit
                self._closed_at[bit] = now
            elif ticks_diff(now, self._closed_at[bit]) >= QUIET_MS:
                self.held &= ~(1 << bit)
        return self.held != before


class Panel:
    def __init__(self) -> None:
        self._screen, self._keys = Screen(), Keys()
        self._led = Pin(LED_PIN, Pin.OUT)
        self._line = bytearray()
        self._heard_at = 0
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._part_from_box()

    def run(self) -> None:
        while True:
            now = ticks_ms()
            self._screen.mend(now)
            if self._keys.scan(now) and self._joined:
                send("KEYS", self._keys.held)
            if self._joined and ticks_diff(now, self._heard_at) > SILENCE_MS:
                self._part_from_box()
            self._read_some()

    def _part_from_box(self) -> None:
        self._joined = False
        self._led.value(0)
        self._screen.say("Starboard", "Waiting for box")

    def _read_some(self) -> None:
        for count in range(BYTES_BETWEEN_KEY_SCANS):
            if not self._input.poll(0 if count else 2):
                return
            byte = sys.stdin.buffer.read(1)
            if byte == b"\n":
                line, self._line = bytes(self._line).strip(), bytearray()
                if line:
                    self._hear(line)
            elif len(self._line) <= LONGEST_LINE:
                self._line.extend(byte)

    def _hear(self, line: bytes) -> None:
        try:
            body, checksum = line.rsplit(b"*", 1)
            if checksum != f"{crc32(body):08x}".encode():
                raise ValueError("bad checksum")
            self._obey(body.decode().split())
        except (ValueError, IndexError):
            if self._joined:
                send("AGAIN")

    def _obey(self, words: list[str]) -> None:
        if words[0] == "HELLO":
            send("PANEL", VERSION, words[2], hexlify(unique_id()).decode(), self._keys.held)
            self._joined = words[1] == VERSION
        elif not self._joined:
            return
        elif words[0] == "PING":
            send("KEYS", self._keys.held)
        elif words[0] == "DRAW":
            self._screen.draw(int(words[1]), int(words[2]), a2b_base64(words[3]))
        elif words[0] == "LIGHT":
            self._screen.light(int(words[1]) & 0xFF)
            self._led.value(int(words[2]))
        self._heard_at = ticks_ms()


if __name__ == "__main__":
    Panel().run()
