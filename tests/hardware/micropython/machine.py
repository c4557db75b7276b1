"""The Pico's `machine` module, for MicroPython on a PC. Its pins and its bus are files."""

import os

FOLDER = os.getenv("PICO_FOLDER")


def _read(name):
    with open(f"{FOLDER}/{name}") as file:
        return file.read()


def _note(line):
    with open(f"{FOLDER}/wires", "a") as wires:
        wires.write(line + "\n")


def unique_id():
    return b"\xe6\x61\x41\x04"


def reset():
    os.system("kill $PPID")


class Pin:
    IN, OUT, PULL_UP = 0, 1, 2

    def __init__(self, number, mode=None, pull=None):
        self.number, self.pull = number, pull

    def value(self, level=None):
        if level is None:
            if f"spike-{self.number}" in _read("low").split():
                # It is over before the firmware can look again.
                os.rename(f"{FOLDER}/low.after", f"{FOLDER}/low")
                return 0
            return int(self.pull == Pin.PULL_UP and str(self.number) not in _read("low").split())
        return _note(f"pin {self.number} {level}")


class I2C:
    def __init__(self, bus, sda, scl, freq):
        assert (bus, sda.number % 4, scl.number % 4) == (0, 0, 1), "those are not I2C0's pins"

    def writeto(self, address, message):
        if address != 0x3C or "screen" in _read("low"):
            _note("failed")
            raise OSError(5)
        _note(f"i2c {message.hex()}")
