"""A Pico on the virtual Pi's USB: the kernel's gadget at one end, and MicroPython at the other."""

import os
import signal
import subprocess

from firmware_py.devices.profile import Chip
from firmware_py.sim.chips import OledChip
from tests.firmware_py.pixels import has_lettering
from tests.tools import ROOT, need


class Pico:
    """It starts with nothing but MicroPython's prompt, and after a reset runs what was flashed."""

    def __init__(self, pi):
        self.folder = pi.folder / "pico.d"
        self.folder.mkdir()
        self._chip, self._read = OledChip(Chip.SSD1306), 0
        self.ground()
        (self.folder / "wires").touch()
        micropython = need("micropython")
        (self.folder / "boot").write_text(f"{micropython}\nexec {micropython} main.py\n")
        self._socat = subprocess.Popen(
            ["socat", f"UNIX-CONNECT:{pi.folder}/pico", "EXEC:sh boot,pty,raw,echo=0"],
            cwd=self.folder,
            env=os.environ
            | {
                "MICROPYPATH": f"{ROOT}/tests/hardware/micropython",
                "PICO_FOLDER": str(self.folder),
            },
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def ground(self, *pins):
        (self.folder / "low.new").write_text(" ".join(map(str, pins)))
        (self.folder / "low.new").replace(self.folder / "low")

    def shows(self, words):
        *lines, _ = (self.folder / "wires").read_text().split("\n")
        for line in lines[self._read :]:
            if line.startswith("i2c "):
                self._chip.write(bytes.fromhex(line[4:]))
        self._read = len(lines)
        return has_lettering(self._chip.image(), words)

    def close(self):
        os.killpg(self._socat.pid, signal.SIGKILL)
        self._socat.wait()
