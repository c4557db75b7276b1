"""A real Raspberry Pi."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from firmware_py.devices.errors import HardwareError

PICO = (0x2E8A, 0x0005)
"""The USB vendor and product of a Pico that runs MicroPython."""

_DEVICES = Path("/dev")
_HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_IN_USE = 1
_LATEST_CALLBACK = 60.0


def model(root: Path = Path("/")) -> str | None:
    """The board's own name for itself, or None off a Pi."""
    try:
        name = (root / "proc/device-tree/model").read_text(errors="replace").strip("\0\n ")
    except OSError:
        return None
    return name if name.startswith("Raspberry Pi") else None


def pico_ports() -> list[str]:
    from serial.tools.list_ports_linux import SysFS

    found = (SysFS(str(path)) for path in sorted(_DEVICES.glob("ttyACM*")))
    return [port.device for port in found if (port.vid, port.pid) == PICO]


class Pi:
    def __init__(self, gpio_chip: int | None = None) -> None:
        if model() is None:
            raise HardwareError(
                "this is not a Raspberry Pi, so it has no pins; `starboard sim` runs the same box"
            )
        self._lgpio = _import_lgpio()
        self.pins = _pin_factory(self._lgpio, gpio_chip)
        self._buses: dict[int, Any] = {}
        self._devices_changed_at = -1
        self._ports: list[str] = []

    def i2c_bus(self, port: int) -> Any:
        from smbus2 import SMBus

        if port not in self._buses:
            self._buses[port] = SMBus(port)
        return self._buses[port]

    def spi_device(self) -> Any:
        try:
            import spidev
        except ImportError:
            raise HardwareError("spidev is missing: sudo apt install python3-spidev") from None
        return spidev.SpiDev()

    def panel_ports(self) -> list[str]:
        """Asked each second, so the ports are looked into only when a device has come or gone."""
        if (changed_at := _DEVICES.stat().st_mtime_ns) != self._devices_changed_at:
            self._devices_changed_at, self._ports = changed_at, pico_ports()
        return self._ports

    def age_of_edge(self, ticks: float) -> float:
        """The kernel stamps each edge as it comes, however late the callback runs."""
        age = time.monotonic() - ticks
        # Kernels before 5.7 stamp it by the date instead.
        return age if 0 <= age < _LATEST_CALLBACK else 0

    def holder_of(self, pin: int) -> str | None:
        chip = self._lgpio.gpiochip_open(self.pins.chip)
        try:
            _, _, flags, _, user = self._lgpio.gpio_get_line_info(chip, pin)
        finally:
            self._lgpio.gpiochip_close(chip)
        return (user or "the kernel") if flags & _IN_USE else None

    def input_alive(self) -> bool:
        thread = getattr(self._lgpio, "_notify_thread", None)
        return thread is None or bool(thread.is_alive())

    def power_off(self) -> None:
        command = ["systemctl", "poweroff", "--no-ask-password"]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=10)
        except (OSError, subprocess.SubprocessError) as error:
            raise HardwareError("The box may not power itself off") from error

    def close(self) -> None:
        for bus in self._buses.values():
            bus.close()
        self.pins.close()


def _import_lgpio() -> Any:
    # On import lgpio makes a FIFO in LG_WD, and moves the process there.
    if "LG_WD" not in os.environ:
        os.environ["LG_WD"] = tempfile.mkdtemp(prefix="starboard-")
    try:
        import lgpio
    except ImportError:
        raise HardwareError(
            "lgpio is missing: sudo apt install python3-lgpio, "
            "and make the venv with --system-site-packages"
        ) from None
    return lgpio


def _pin_factory(lgpio: Any, chip: int | None) -> Any:
    from gpiozero.pins.lgpio import LGPIOFactory

    try:
        return LGPIOFactory(chip=header_chip(lgpio) if chip is None else chip)
    except lgpio.error as error:
        raise HardwareError(f"the pins cannot be opened ({error}): join the gpio group") from None


def header_chip(lgpio: Any, devices: Path = _DEVICES) -> int:
    """The gpiochip behind the 40-pin header. Its number has changed between kernels."""
    for number in sorted(int(path.name[8:]) for path in devices.glob("gpiochip[0-9]*")):
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            continue
        *_, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label in _HEADER_CHIPS:
            return number
    raise HardwareError(
        "the header's gpiochip cannot be opened: join the gpio group, "
        "or set gpio-chip in the profile"
    )
