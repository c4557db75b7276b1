"""Writes hardware/profiles/: a parts list, pin table and wiring picture for each profile.

Run `make wiring` after changing a profile or the Pico's pins. For a profile of your own:

    .venv/bin/python hardware/wiring.py my-box.toml
"""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from gpiozero.pins.pi import PiBoardInfo

from firmware_py.devices.profile import BUILT_IN, BUS_PINS, Bus, Profile, load_profile
from rules_core.engine import BadFile

HERE = Path(__file__).parent
READY_MADE = {
    "adafruit-bonnet": "Adafruit 128x64 OLED Bonnet",
    "waveshare-hat": 'Waveshare 1.3" OLED HAT',
}
OTG_ADAPTER = "micro-USB OTG adapter, for a Zero"
COLOURS = {"power": "#c62828", "ground": "#222222", "bus": "#1565c0", "key": "#2e7d32"}
PICO_PINS = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
)
PITCH = 26
WIDTH = 900


class Wire(NamedTuple):
    to: str
    kind: str = "key"


class Connector(NamedTuple):
    title: str
    pins: dict[int, str]
    """Names by physical number."""
    rows: list[tuple[int, int]]
    wires: dict[int, Wire]


def _number_of(pins: dict[int, str], name: str) -> int:
    return next(number for number, pin in pins.items() if pin == name)


def _panel_name(profile: Profile, number: int) -> str:
    return "" if len(profile.panels) == 1 else f"seat {number} " if number else "shared "


def _gpio_wires(profile: Profile) -> Iterator[tuple[int, Wire]]:
    screens = "TCA9548A" if profile.has_mux else "screen"
    if Bus.I2C in profile.buses:
        yield from ((pin, Wire(f"{screens} {n}", "bus")) for n, pin in BUS_PINS[Bus.I2C].items())
    if Bus.SPI in profile.buses:
        yield from ((BUS_PINS[Bus.SPI][n], Wire(f"screen {n}", "bus")) for n in ("MOSI", "SCLK"))
    if profile.buzzer is not None:
        yield profile.buzzer, Wire("buzzer, through 220 Ω")
    for number, panel in enumerate(profile.panels):
        name, screen = _panel_name(profile, number), panel.screen
        yield from ((pin, Wire(f"{name}key {key.upper()}")) for key, pin in panel.buttons.wired())
        if panel.encoder:
            yield panel.encoder.a, Wire(f"{name}encoder A")
            yield panel.encoder.b, Wire(f"{name}encoder B")
        if panel.led is not None:
            yield panel.led, Wire(f"{name}LED, through 330 Ω")
        select = BUS_PINS[Bus.SPI][f"CE{screen.ce}"] if screen.bus is Bus.SPI else None
        for line, pin in (("CS", select), ("DC", screen.dc), ("RST", screen.rst)):
            if pin is not None:
                yield pin, Wire(f"{name}screen {line}", "bus")


def pi_header(profile: Profile) -> Connector:
    header = PiBoardInfo.from_revision(0xD04170).headers["J8"]
    pins = {number: str(pin.name) for number, pin in header.pins.items()}
    powered = "TCA9548A VIN, screens VCC" if profile.has_mux else "screen VCC"
    wires = {
        1: Wire(powered, "power"),
        6: Wire(powered.replace("VIN", "GND").replace("VCC", "GND"), "ground"),
        39: Wire("the other leg of everything else", "ground"),
    }
    wires |= {_number_of(pins, f"GPIO{pin}"): wire for pin, wire in _gpio_wires(profile)}
    rows = [(odd, odd + 1) for odd in range(1, 40, 2)]
    return Connector("Raspberry Pi header, SD card end up", pins, rows, wires)


def pico_header() -> Connector:
    """From the constants of the firmware, which only MicroPython can import."""
    firmware = ast.parse((HERE / "pico/main.py").read_text("utf-8"))
    constants: dict[str, Any] = {
        ast.unparse(line.targets[0]): ast.literal_eval(line.value)
        for line in firmware.body
        if isinstance(line, ast.Assign)
    }
    by_gp = {pin: Wire(f"key {key.upper()}") for key, pin in constants["KEY_PINS"]}
    by_gp[constants["LED_PIN"]] = Wire("LED, through 330 Ω")
    by_gp |= {constants[f"{line}_PIN"]: Wire(f"screen {line}", "bus") for line in ("SDA", "SCL")}
    pins = dict(enumerate(PICO_PINS.split(), 1))
    wires = {_number_of(pins, f"GP{pin}"): wire for pin, wire in by_gp.items()}
    wires[_number_of(pins, "3V3")] = Wire("screen VCC", "power")
    wires[8] = Wire("screen GND", "ground")
    wires[18] = Wire("the other leg of each key and the LED", "ground")
    return Connector("Pico, USB socket up", pins, [(n, 41 - n) for n in range(1, 21)], wires)


def picture(connector: Connector) -> str:
    middle, height = WIDTH // 2, PITCH * (len(connector.rows) + 3)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        'font-family="sans-serif" font-size="14" text-anchor="middle">',
        f'<rect width="{WIDTH}" height="{height}" fill="#ffffff"/>',
        f'<text x="{middle}" y="{PITCH}" font-weight="bold">{escape(connector.title)}</text>',
        f'<rect x="{middle - 110}" y="{PITCH * 3 // 2}" width="220" '
        f'height="{PITCH * (len(connector.rows) + 1)}" rx="10" fill="#e3efe3"/>',
    ]
    for row, pair in enumerate(connector.rows):
        for side, number in zip((-1, 1), pair, strict=True):
            parts += _pin(connector, number, middle, PITCH * 5 // 2 + row * PITCH, side)
    return "\n".join([*parts, "</svg>\n"])


def _pin(connector: Connector, number: int, middle: int, y: int, side: int) -> Iterator[str]:
    wire, x = connector.wires.get(number), middle + side * 95
    colour = COLOURS[wire.kind] if wire else "#8a8a8a"
    if wire:
        end, anchor = x + side * 60, "end" if side < 0 else "start"
        yield f'<path d="M{x} {y}H{end}" stroke="{colour}" stroke-width="4"/>'
        label = f'x="{end + side * 8}" y="{y + 5}" text-anchor="{anchor}"'
        yield f"<text {label}>{escape(wire.to)}</text>"
    yield f'<circle cx="{x}" cy="{y}" r="11" fill="{colour}"/>'
    yield f'<text x="{x}" y="{y + 4}" font-size="12" fill="#ffffff">{number}</text>'
    name = f'x="{middle + side * 48}" y="{y + 4}" font-size="12" fill="{colour}"'
    yield f"<text {name}>{connector.pins[number]}</text>"


def _table(heading: tuple[str, ...], rows: list[tuple[object, ...]]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _pin_table(connector: Connector) -> str:
    wires = sorted(connector.wires.items())
    return _table(("pin", "name", "goes to"), [(n, connector.pins[n], w.to) for n, w in wires])


def _parts_table(parts: Counter[str]) -> str:
    return _table(("count", "part"), [(count, part) for part, count in parts.items() if count])


def _parts(profile: Profile) -> Counter[str]:
    parts = Counter(
        [
            "Raspberry Pi Zero 2 W with header, or a Pi 3, 4 or 5",
            "microSD card, 8 GB or more",
            "power supply for that Pi",
        ]
    )
    if not profile.usb_panels:
        parts[f"USB speaker, only for speech; with a {OTG_ADAPTER}"] += 1
    if profile.name in READY_MADE:
        return parts + Counter([READY_MADE[profile.name]])
    for panel in profile.panels:
        parts[f"128x64 OLED module, {panel.screen.chip.upper()}, {panel.screen.bus.upper()}"] += 1
        parts["12 mm panel-mount push button, normally open"] += len(list(panel.buttons.wired()))
        parts["rotary encoder (EC11 or alike)"] += panel.encoder is not None
        parts["5 mm LED with a 330 Ω resistor"] += panel.led is not None
    parts["passive piezo buzzer with a 220 Ω resistor"] += profile.buzzer is not None
    parts["TCA9548A I2C multiplexer board"] += profile.has_mux
    parts["8-core cable to a seat panel, 1 m at most"] += len(profile.panels) - 1
    parts["10 kΩ resistor and 100 nF capacitor, for a key on a cable"] += sum(
        len(list(panel.buttons.wired())) for panel in profile.panels[1:]
    )
    parts[OTG_ADAPTER] += bool(profile.usb_panels)
    parts["USB hub, with a port for each seat panel"] += bool(profile.usb_panels)
    parts["set of jumper wires"] += 1
    return parts


def _pico_section() -> list[str]:
    parts = Counter(
        {
            "Raspberry Pi Pico or Pico 2": 1,
            "USB cable that carries data": 1,
            "128x64 OLED module, SSD1306, I2C": 1,
            "12 mm panel-mount push button, normally open": 7,
            "5 mm LED with a 330 Ω resistor": 1,
        }
    )
    wiring = ["![Wiring of a USB panel](usb-panel.svg)", _pin_table(pico_header())]
    return ["## Each USB seat panel", _parts_table(parts), *wiring]


def _mux_section(profile: Profile) -> list[str]:
    rows: list[tuple[object, ...]] = [
        (f"SD{channel}, SC{channel}", f"{_panel_name(profile, number)}screen SDA, SCL")
        for number, panel in enumerate(profile.panels)
        if (channel := panel.screen.channel) is not None
    ]
    rows += [(f"A{n}", "3V3" if profile.mux_address >> n & 1 else "GND") for n in range(3)]
    return ["## The multiplexer", _table(("TCA9548A", "goes to"), rows)]


def documents(profile: Profile, stem: str) -> dict[str, str]:
    """File names, and what goes in them."""
    header = pi_header(profile)
    plugs_on = "The board plugs onto the header and makes these connections itself."
    sections = [
        f"# {profile.name}",
        "<!-- Written by hardware/wiring.py from the profile. Run `make wiring`; do not edit. -->",
        "None of this has been tried on real parts.",
        "## Parts",
        _parts_table(_parts(profile)),
        "## Pins",
        *[plugs_on] * (profile.name in READY_MADE),
        f"![Wiring of {profile.name}]({stem}.svg)",
        _pin_table(header),
        *(_mux_section(profile) if profile.has_mux else ()),
        *(_pico_section() if profile.usb_panels else ()),
    ]
    pictures = {"usb-panel.svg": picture(pico_header())} if profile.usb_panels else {}
    return {f"{stem}.md": "\n\n".join(sections) + "\n", f"{stem}.svg": picture(header)} | pictures


def main(own_profiles: list[str]) -> None:
    for name in own_profiles or BUILT_IN:
        folder = Path(name).parent if own_profiles else HERE / "profiles"
        for file, text in documents(load_profile(name), Path(name).stem).items():
            (folder / file).write_text(text, "utf-8")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except BadFile as error:
        sys.exit(str(error))
