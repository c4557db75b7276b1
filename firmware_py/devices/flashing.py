"""Putting MicroPython and the panel's firmware on a Pico."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from firmware_py.devices.errors import HardwareError
from firmware_py.devices.pi import pico_ports
from firmware_py.devices.profile import Chip

_IN_A_CLONE = Path(__file__).parents[2] / "hardware/pico/main.py"
_IN_A_WHEEL = Path(__file__).with_name("pico-main.txt")
_BOOT_DRIVES = [Path("/dev/disk/by-label", label) for label in ("RPI-RP2", "RP2350")]
_UF2_MAGIC = b"UF2\n"
_RESTART_SECONDS = 30
_PATIENCE = 120


def firmware(chip: Chip, *, upside_down: bool) -> str:
    text = (_IN_A_WHEEL if _IN_A_WHEEL.exists() else _IN_A_CLONE).read_text("utf-8")
    settings = {"FIRST_COLUMN": 2 if chip is Chip.SH1106 else 0, "UPSIDE_DOWN": upside_down}
    for name, value in settings.items():
        text = re.sub(rf"(?m)^{name} = \w+", f"{name} = {value}", text)
    return text


def waiting_for_micropython() -> Path | None:
    """The drive that a new Pico shows, or one that was plugged in with BOOTSEL held."""
    return next((drive for drive in _BOOT_DRIVES if drive.exists()), None)


def install_micropython(uf2: Path, drive: Path) -> str:
    """Returns the port on which the Pico comes back."""
    with uf2.open("rb") as file:
        if file.read(len(_UF2_MAGIC)) != _UF2_MAGIC:
            raise HardwareError(f"{uf2} is not a .uf2 file")
    others = set(pico_ports())
    with tempfile.TemporaryDirectory() as folder:
        _run("the Pico's drive cannot be opened", "mount", "-o", "sync", drive, folder)
        # The Pico restarts as the last block lands, and takes its drive with it.
        with suppress(OSError):
            shutil.copyfile(uf2, Path(folder, "micropython.uf2"))
        _run("the Pico's drive cannot be closed", "umount", "--lazy", folder)
    for _ in range(_RESTART_SECONDS):
        if new := set(pico_ports()) - others:
            return min(new)
        time.sleep(1)
    raise HardwareError(f"the Pico did not start {uf2}: a Pico 2 and a Pico each have their own")


def install_firmware(port: str, text: str) -> None:
    """Under another name first, so that a pulled cable leaves the old firmware whole."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        _run(
            f"the Pico on {port} did not take the firmware",
            *(sys.executable, "-m", "mpremote", "connect", port, "resume"),
            *("cp", file.name, ":main.new", "+"),
            *("exec", "import os; os.rename('main.new', 'main.py')", "+", "reset"),
        )


@contextmanager
def service_paused() -> Iterator[None]:
    """The service holds every panel's port. Its game is saved, and is back when it is."""
    is_active = ["systemctl", "is-active", "--quiet", "starboard"]
    if not shutil.which("systemctl") or subprocess.run(is_active, capture_output=True).returncode:
        yield
        return
    ask = ("systemctl", "--no-ask-password")
    _run("the box cannot be paused, so run this with sudo", *ask, "stop", "starboard")
    try:
        yield
    finally:
        _run("the box did not start again", *ask, "start", "starboard")


def _run(failure: str, *command: str | Path) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise HardwareError(f"{failure}: {getattr(error, 'strerror', 'no answer')}") from None
    if done.returncode:
        *_, last_line = (done.stdout + done.stderr).decode(errors="replace").strip().split("\n")
        raise HardwareError(f"{failure}: {last_line}")
