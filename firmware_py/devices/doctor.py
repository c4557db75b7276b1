"""Checks of a box from the board up, each with its fix."""

import grp
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from firmware_py.devices.errors import HardwareError
from firmware_py.devices.held_pins import ANY_LGPIO_PROGRAM, held_pins
from firmware_py.devices.pi import model
from firmware_py.devices.profile import Bus, Profile, Screen
from firmware_py.devices.transports import I2C_PORT, NO_OPERATION

_FAST_I2C = 400_000
_UART_PINS = {14, 15}
_REINSTALL = "run systemd/install.py again with this profile, and reboot"


class Finding(NamedTuple):
    check: str
    found: str
    fix: str = ""
    """Empty where all is well."""


@dataclass(frozen=True)
class Doctor:
    profile: Profile
    open_board: Callable[[], Any]
    daemon_running: bool
    root: Path = Path("/")

    def findings(self) -> Iterator[Finding]:
        name = model(self.root)
        if name is None:
            yield Finding("board", "this is not a Raspberry Pi", "here, use `starboard sim`")
            return
        yield Finding("board", name)
        yield from self._groups()
        yield from self._buses()
        try:
            board = self.open_board()
        except HardwareError as error:
            found, _, fix = str(error).partition(": ")
            yield Finding("pin factory", found, fix)
            return
        with closing(board):
            yield Finding("pin factory", type(board.pins).__name__)
            yield from self._pins(board)
            yield from self._addresses(board)
            yield from self._ports(board)

    def _groups(self) -> Iterator[Finding]:
        needed = ["gpio", *sorted(self.profile.buses), *["dialout"] * bool(self.profile.usb_panels)]
        mine = {group.gr_name for group in grp.getgrall() if group.gr_gid in os.getgroups()}
        missing = [group for group in needed if group not in mine and os.geteuid() != 0]
        if missing:
            fix = f"sudo usermod -aG {','.join(missing)} $USER, and log in again"
            yield Finding("groups", f"you are not in {', '.join(missing)}", fix)
        else:
            yield Finding("groups", ", ".join(needed))

    def _buses(self) -> Iterator[Finding]:
        devices = {Bus.I2C: f"dev/i2c-{I2C_PORT}", Bus.SPI: "dev/spidev0.0"}
        for bus, device in devices.items():
            is_on, name = (self.root / device).exists(), bus.upper()
            if bus in self.profile.buses:
                yield Finding(name, "on") if is_on else Finding(name, "is off", _REINSTALL)
            elif is_on and bus in self.profile.buses_in_the_way:
                yield Finding(name, "is on, but the profile has keys on its pins", _REINSTALL)
        speed = self.root / f"sys/bus/i2c/devices/i2c-{I2C_PORT}/of_node/clock-frequency"
        if Bus.I2C in self.profile.buses and speed.exists():
            hertz = int.from_bytes(speed.read_bytes(), "big")
            yield Finding("I2C speed", f"{hertz // 1000} kHz", _REINSTALL * (hertz < _FAST_I2C))
        on_uart = _UART_PINS & {use.pin for use in self.profile.pin_uses()}
        if on_uart and (self.root / "dev/serial0").exists():
            fix = "turn the serial port off in raspi-config, or use other pins"
            yield Finding("serial port", "is on, but the profile uses GPIO 14 or 15", fix)

    def _pins(self, board: Any) -> list[Finding]:
        faults = [
            Finding(f"pin {held.pin}", str(held), held.fix)
            for held in held_pins(self.profile, board)
            if not (self.daemon_running and held.holder == ANY_LGPIO_PROGRAM)
        ]
        return faults or [Finding("pins", "no other driver holds any")]

    def _addresses(self, board: Any) -> Iterator[Finding]:
        if self.profile.has_mux and self.daemon_running:
            # Switching channels under the daemon could put a secret on the wrong screen.
            yield Finding("screens", "not probed; to have them probed, stop the service")
            return
        for number, panel in enumerate(self.profile.panels):
            check, screen = f"screen {number}", panel.screen
            if screen.bus is Bus.SPI:
                yield Finding(check, f"{screen.where} cannot be probed; try `starboard selftest`")
                continue
            try:
                yield self._probe(board.i2c_bus(I2C_PORT), check, screen)
            except OSError as error:
                yield Finding(check, f"I2C cannot be opened: {error.strerror}", "mend I2C, above")

    def _probe(self, bus: Any, check: str, screen: Screen) -> Finding:
        def answers(write: Callable[..., None], *message: object) -> bool:
            try:
                write(*message)
            except OSError:
                return False
            return True

        def screen_at(address: int) -> bool:
            return answers(bus.write_i2c_block_data, address, 0, [NO_OPERATION])

        mux = self.profile.mux_address
        if screen.channel is not None and not answers(bus.write_byte, mux, 1 << screen.channel):
            fix = "check the TCA9548A's power, SDA and SCL, and its A0 to A2 against mux-address"
            return Finding(check, f"no multiplexer answers at 0x{mux:02X}", fix)
        if screen_at(screen.address):
            return Finding(check, f"answers at {screen.where}")
        if screen_at(other := screen.address ^ 1):
            fix = f"set address = 0x{other:02X} in the profile"
            return Finding(check, f"answers at 0x{other:02X}, not at {screen.where}", fix)
        fix = "check 3.3 V and ground (boards differ in their order); SDA and SCL may be swapped"
        return Finding(check, f"nothing answers at {screen.where}", fix)

    def _ports(self, board: Any) -> Iterator[Finding]:
        if not self.profile.usb_panels:
            return
        ports = board.panel_ports()
        if not ports:
            fix = "plug one in with a cable that carries data, and check that it has MicroPython"
            yield Finding("USB panels", "none is plugged in", fix)
        for port in ports:
            if os.access(port, os.R_OK | os.W_OK):
                yield Finding("USB panel", port)
            else:
                yield Finding("USB panel", f"{port} cannot be opened", "join the dialout group")
