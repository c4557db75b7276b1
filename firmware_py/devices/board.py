"""The bottom layer, which the simulator swaps: pins, buses and ports."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

Clock: TypeAlias = Callable[[], float]
"""Seconds from any start. It never jumps, whatever the date does."""


class Board(Protocol):
    pins: Any
    """A gpiozero pin factory."""

    def i2c_bus(self, port: int) -> Any:
        """Like smbus2's SMBus. The board closes it."""

    def spi_device(self) -> Any:
        """Like spidev's SpiDev, not yet open."""

    def panel_ports(self) -> list[str]:
        """The serial ports that may have a USB panel on them."""

    def age_of_edge(self, ticks: float) -> float:
        """Seconds since the edge that gpiozero reports with these ticks."""

    def holder_of(self, pin: int) -> str | None:
        """The driver or program that has claimed the pin, if any has."""

    def input_alive(self) -> bool:
        """Whether the thread that reports edges is still running."""

    def power_off(self) -> None: ...
