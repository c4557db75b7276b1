"""An I2C bus and an SPI device with emulated chips on them, counting each byte on the wire."""

import errno
from collections.abc import Mapping
from typing import Any

from firmware_py.devices.profile import Bus, Screen
from firmware_py.sim.chips import OledChip


class I2cBus:
    """The calls of smbus2's SMBus that the drivers make."""

    def __init__(self, chips: Mapping[Screen, OledChip], mux_address: int | None) -> None:
        self._chips = {screen: chip for screen, chip in chips.items() if screen.bus is Bus.I2C}
        self._mux_address = mux_address
        self._open_channels = 0

    def write_byte(self, address: int, value: int) -> None:
        if address != self._mux_address:
            self._transfer(address, bytes([value]))
            return
        self._open_channels = value
        for screen, chip in self._chips.items():
            chip.bytes_received += 2 * (screen.channel is not None and self._reaches(screen))

    def read_byte(self, address: int) -> int:
        if address == self._mux_address:
            return self._open_channels
        chip = self._listeners(address)[0]
        chip.bytes_received += 2
        return chip.read()

    def write_i2c_block_data(self, address: int, register: int, data: list[int]) -> None:
        self._transfer(address, bytes([register, *data]))

    def i2c_rdwr(self, message: Any) -> None:
        self._transfer(message.addr, bytes(message))

    def _reaches(self, screen: Screen) -> bool:
        return screen.channel is None or bool(self._open_channels >> screen.channel & 1)

    def _listeners(self, address: int) -> list[OledChip]:
        chips = [
            chip
            for screen, chip in self._chips.items()
            if screen.address == address and self._reaches(screen) and chip.plugged_in
        ]
        if not chips:
            raise OSError(errno.EIO, "no device answered")
        return chips

    def _transfer(self, address: int, data: bytes) -> None:
        for chip in self._listeners(address):
            chip.bytes_received += 1 + len(data)
            chip.write(data)


class SpiDevice:
    """The calls of spidev's SpiDev that luma makes. The DC pin tells data from commands."""

    def __init__(self, chips: Mapping[Screen, OledChip], pins: Any) -> None:
        self._chips, self._pins = chips, pins

    def open(self, port: int, device: int) -> None:
        self._screen = next(s for s in self._chips if s.bus is Bus.SPI and s.ce == device)

    def writebytes(self, data: list[int]) -> None:
        chip = self._chips[self._screen]
        if chip.plugged_in:
            chip.bytes_received += len(data)
            (chip.data if self._pins.pin(self._screen.dc).state else chip.command)(data)

    def close(self) -> None:
        pass
