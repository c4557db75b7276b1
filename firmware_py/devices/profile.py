"""Profiles: which devices are on which pins."""

from collections.abc import Iterator
from enum import StrEnum
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from firmware_py.devices.keys import FOUR_KEYS, Key
from firmware_py.files import read_text
from rules_core.engine.documents import parse_toml
from rules_core.engine.errors import BadFile, quote, suggest
from rules_core.engine.validation import Impossible, convert, plain_spelling

PROFILE_FORMAT = 1
BUILT_IN = ("basic", "adafruit-bonnet", "waveshare-hat", "wired-table", "usb-table")
MOST_USB_PANELS = 8

Pin = Annotated[int, Meta(ge=2, le=27)]
"""A BCM number. 0 and 1 belong to the header's ID memory."""
Pins = Pin | tuple[Pin, ...]


class _Part(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pass


class Chip(StrEnum):
    SSD1306 = "ssd1306"
    SH1106 = "sh1106"


class Bus(StrEnum):
    I2C = "i2c"
    SPI = "spi"


class Screen(_Part, frozen=True):
    chip: Chip = Chip.SSD1306
    bus: Bus = Bus.I2C
    rotation: Literal[0, 180] = 0
    address: Annotated[int, Meta(ge=0x3C, le=0x3D)] = 0x3C
    channel: Annotated[int, Meta(ge=0, le=7)] | None = None
    """Its channel on the TCA9548A."""
    ce: Literal[0, 1] = 0
    dc: Pin | None = None
    rst: Pin | None = None

    def __post_init__(self) -> None:
        if self.bus is Bus.SPI and self.dc is None:
            raise Impossible("dc", "is missing; a screen on SPI needs that pin")
        for name in ("channel",) if self.bus is Bus.SPI else ("dc", "rst"):
            if getattr(self, name) is not None:
                raise Impossible(name, f"has no use on {self.bus.upper()}")

    @property
    def where(self) -> str:
        if self.bus is Bus.SPI:
            return f"SPI CE{self.ce}"
        channel = "" if self.channel is None else f" on channel {self.channel}"
        return f"I2C 0x{self.address:02X}{channel}"

    def clashes_with(self, other: "Screen") -> bool:
        if Bus.SPI in (self.bus, other.bus):
            return self.where == other.where
        apart = None not in (self.channel, other.channel) and self.channel != other.channel
        return self.address == other.address and not apart


class Buttons(_Part, frozen=True):
    prev: Pins = ()
    next: Pins = ()
    ok: Pins = ()
    back: Pins = ()
    one: Pins = field(name="1", default=())
    two: Pins = field(name="2", default=())
    three: Pins = field(name="3", default=())

    def wired(self) -> Iterator[tuple[Key, int]]:
        for key in Key:
            pins = getattr(self, key.name.lower())
            yield from ((key, pin) for pin in ((pins,) if isinstance(pins, int) else pins))


class Encoder(_Part, frozen=True):
    """It turns for prev and next. Its push switch is a button like any other."""

    a: Pin
    b: Pin
    clicks: Literal["full", "half"] = "full"
    """Whether it clicks once a cycle, or at every half."""


class WiredPanel(_Part, frozen=True):
    buttons: Buttons
    screen: Screen = Screen()
    encoder: Encoder | None = None
    led: Pin | None = None

    def __post_init__(self) -> None:
        for key in FOUR_KEYS:
            if key not in self.keys:
                raise Impossible(f"buttons.{key}", "is missing; every panel needs the four keys")

    @property
    def keys(self) -> list[Key]:
        return self.keys_without(set())

    def keys_without(self, pins: set[int]) -> list[Key]:
        present = {key for key, pin in self.buttons.wired() if pin not in pins}
        if self.encoder and not pins & {self.encoder.a, self.encoder.b}:
            present |= {Key.PREV, Key.NEXT}
        return [key for key in Key if key in present]


class PinUse(NamedTuple):
    pin: int
    user: str


class Profile(_Part, frozen=True):
    panels: Annotated[tuple[WiredPanel, ...], Meta(min_length=1)]
    """The first is the shared panel. The others are for seats."""
    format: Annotated[int, Meta(ge=1, le=PROFILE_FORMAT)] = PROFILE_FORMAT
    name: str = "My box"
    buzzer: Pin | None = None
    usb_panels: Annotated[int, Meta(ge=0, le=MOST_USB_PANELS)] = 0
    mux_address: Annotated[int, Meta(ge=0x70, le=0x77)] = 0x70
    gpio_chip: Annotated[int, Meta(ge=0, le=99)] | None = None

    def __post_init__(self) -> None:
        users: dict[int, str] = {}
        for pin, user in self.pin_uses():
            if pin in users:
                raise Impossible(user, f"is on GPIO {pin}, and so is {users[pin]}")
            users[pin] = user
        for later, panel in enumerate(self.panels):
            for earlier, other in enumerate(self.panels[:later]):
                if panel.screen.clashes_with(other.screen):
                    clash = f"is at {panel.screen.where}, and so is panels[{earlier}].screen"
                    raise Impossible(f"panels[{later}].screen", clash)

    @property
    def buses(self) -> set[Bus]:
        return {panel.screen.bus for panel in self.panels}

    @property
    def buses_in_the_way(self) -> set[Bus]:
        """Those that have to be off, because something else is on their pins."""
        taken = {use.pin for use in self.pin_uses()}
        return {bus for bus in Bus if taken & set(BUS_PINS[bus].values())} - self.buses

    @property
    def has_mux(self) -> bool:
        return any(panel.screen.channel is not None for panel in self.panels)

    def pin_uses(self) -> Iterator[PinUse]:
        for bus in sorted(self.buses):
            for line, pin in BUS_PINS[bus].items():
                yield PinUse(pin, f"the {bus.upper()} bus ({line})")
        if self.buzzer is not None:
            yield PinUse(self.buzzer, "buzzer")
        for number, panel in enumerate(self.panels):
            pins: list[tuple[str, int | None]] = [
                (f"buttons.{key}", pin) for key, pin in panel.buttons.wired()
            ]
            if panel.encoder:
                pins += [("encoder.a", panel.encoder.a), ("encoder.b", panel.encoder.b)]
            pins += [("screen.dc", panel.screen.dc), ("screen.rst", panel.screen.rst)]
            for name, wired in [*pins, ("led", panel.led)]:
                if wired is not None:
                    yield PinUse(wired, f"panels[{number}].{name}")


BUS_PINS = {
    Bus.I2C: {"SDA": 2, "SCL": 3},
    Bus.SPI: {"CE1": 7, "CE0": 8, "MISO": 9, "MOSI": 10, "SCLK": 11},
}


def profile_text(name_or_path: str) -> str:
    name, path = plain_spelling(name_or_path), Path(name_or_path)
    if name in BUILT_IN:
        return files("firmware_py.devices").joinpath(f"profiles/{name}.toml").read_text("utf-8")
    if path.suffix or "/" in name_or_path or path.is_file():
        return read_text(path)
    raise BadFile(f"there is no profile {quote(name_or_path)}; {suggest(name, BUILT_IN)}")


def load_profile(name_or_path: str) -> Profile:
    text = profile_text(name_or_path)
    return convert(parse_toml(text, name_or_path), Profile, name_or_path, text)
