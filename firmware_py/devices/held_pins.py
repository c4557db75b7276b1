"""Pins that a profile needs and something else has claimed."""

from collections.abc import Iterator
from typing import NamedTuple

from firmware_py.devices.board import Board
from firmware_py.devices.profile import BUS_PINS, Profile
from rules_core.engine.validation import counted_from_one

ANY_LGPIO_PROGRAM = "lg"
"""What the kernel calls every program that uses lgpio, Starboard's daemon among them."""


class HeldPin(NamedTuple):
    pin: int
    wanted_for: str
    holder: str

    def __str__(self) -> str:
        holder = "another program" if self.holder == ANY_LGPIO_PROGRAM else repr(self.holder)
        return f"GPIO {self.pin} ({self.wanted_for}) is held by {holder}"

    @property
    def fix(self) -> str:
        if self.holder == ANY_LGPIO_PROGRAM:
            return "stop that program; if it is Starboard, sudo systemctl stop starboard"
        return "take its line out of /boot/firmware/config.txt and reboot, or use another pin"


def held_pins(profile: Profile, board: Board) -> Iterator[HeldPin]:
    """The pins of the profile's own buses are left out: their drivers are meant to hold them."""
    on_buses = {pin for bus in profile.buses for pin in BUS_PINS[bus].values()}
    for pin, wanted_for in profile.pin_uses():
        if pin not in on_buses and (holder := board.holder_of(pin)):
            yield HeldPin(pin, counted_from_one(wanted_for), holder)
