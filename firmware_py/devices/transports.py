"""luma's I2C and SPI interfaces, fitted to a shared bus, a multiplexer and gpiozero's pins."""

from collections.abc import Sequence
from typing import Any, Protocol

from gpiozero import DigitalOutputDevice
from luma.core.interface.serial import i2c, spi
from smbus2 import i2c_msg

from firmware_py.devices.board import Board
from firmware_py.devices.profile import Bus, Profile, Screen

I2C_PORT = 1
NO_OPERATION = 0xE3
"""A command that both chips acknowledge and ignore."""

_DATA = 0x40
_RESET_SECONDS = 0.001


class Transport(Protocol):
    def command(self, *bytes: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...

    def status(self) -> int | None:
        """The chip's status byte, where the bus can read."""


class Transports:
    """Opens the way to each screen of a profile."""

    def __init__(self, board: Board, profile: Profile) -> None:
        self._board = board
        self._mux = _Multiplexer(board, profile.mux_address)
        self._spi: dict[Screen, _SpiTransport] = {}

    def open(self, screen: Screen) -> Transport:
        if screen.bus is Bus.I2C:
            self._mux.forget()
            return _I2cTransport(self._board.i2c_bus(I2C_PORT), screen, self._mux)
        if screen not in self._spi:
            self._spi[screen] = _SpiTransport(self._board, screen)
        return self._spi[screen]

    def close(self) -> None:
        for transport in self._spi.values():
            transport.close()


class _Multiplexer:
    """A TCA9548A, told of a channel only when that changes."""

    def __init__(self, board: Board, address: int) -> None:
        self._board = board
        self._address = address
        self._channel: int | None = None

    def select(self, channel: int | None) -> None:
        if channel is not None and channel != self._channel:
            self.forget()
            self._board.i2c_bus(I2C_PORT).write_byte(self._address, 1 << channel)
            self._channel = channel

    def forget(self) -> None:
        """After a fault it may have lost power, and its channel with it."""
        self._channel = None


class _I2cTransport:
    def __init__(self, bus: Any, screen: Screen, mux: _Multiplexer) -> None:
        self._bus, self._screen, self._mux = bus, screen, mux
        self._luma = i2c(bus=bus, address=screen.address)

    def command(self, *bytes: int) -> None:
        self._mux.select(self._screen.channel)
        self._luma.command(*bytes)

    def data(self, data: Sequence[int]) -> None:
        # On a bus that it did not open, luma would cut this into transfers of 32 bytes.
        self._mux.select(self._screen.channel)
        self._bus.i2c_rdwr(i2c_msg.write(self._screen.address, bytes([_DATA, *data])))

    def status(self) -> int | None:
        # After data, an SH1106 would answer with its display memory.
        self.command(NO_OPERATION)
        try:
            return int(self._bus.read_byte(self._screen.address))
        except OSError:
            return None


class _SpiTransport:
    def __init__(self, board: Board, screen: Screen) -> None:
        self._gpio = _GpioAdapter(board.pins)
        try:
            self._luma = spi(
                spi=board.spi_device(),
                gpio=self._gpio,
                device=screen.ce,
                gpio_DC=screen.dc,
                gpio_RST=screen.rst,
                reset_hold_time=_RESET_SECONDS,
                reset_release_time=_RESET_SECONDS,
            )
        except BaseException:
            self._gpio.cleanup()
            raise

    def command(self, *bytes: int) -> None:
        self._luma.command(*bytes)

    def data(self, data: Sequence[int]) -> None:
        self._luma.data(list(data))

    def status(self) -> None:
        return None

    def close(self) -> None:
        self._luma.cleanup()
        self._gpio.cleanup()


class _GpioAdapter:
    """The little of RPi.GPIO that luma needs, on gpiozero: RPi.GPIO fails on a Pi 5."""

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self, pins: Any) -> None:
        self._pins = pins
        self._outputs: dict[int, Any] = {}

    def setup(self, pin: int, direction: str) -> None:
        self._outputs[pin] = DigitalOutputDevice(pin, pin_factory=self._pins)

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level

    def cleanup(self) -> None:
        while self._outputs:
            self._outputs.popitem()[1].close()
