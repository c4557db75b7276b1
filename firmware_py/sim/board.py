"""A board with a profile's devices on it, all of them pretend, and fingers to work them."""

from collections.abc import Sequence
from typing import Any, Protocol

from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware_py.devices.keys import Key
from firmware_py.devices.profile import Profile, WiredPanel
from firmware_py.devices.rig import wired_panel_id
from firmware_py.sim.buses import I2cBus, SpiDevice
from firmware_py.sim.chips import Glass, OledChip
from firmware_py.sim.pico import Pico

_PI_5 = "d04170"
_USB_PANELS = 4
_QUARTER_CLICK = 0.002


class _Pin(MockPWMPin):  # type: ignore[misc]
    """A mock pin that keeps no history of levels, and stops a wave as lgpio does: anywhere."""

    def _set_frequency(self, value: float | None) -> None:
        was_waving = self._frequency and self._state
        super()._set_frequency(value)
        if value is None and was_waving:
            self._change_state(1.0)

    def _change_state(self, value: Any) -> bool:
        self.states.clear()
        return bool(super()._change_state(value))


class _Pins(MockFactory):  # type: ignore[misc]
    age_of_edge = 0.0
    """A click is played all at once, so its first edges are dated a little earlier."""


class MockPanel(Protocol):
    id: str
    keys: Sequence[Key]
    has_led: bool

    @property
    def glass(self) -> Glass: ...

    @property
    def led(self) -> bool: ...

    @property
    def plugged_in(self) -> bool: ...

    def set_key(self, key: Key, down: bool) -> None: ...

    def plug(self, plugged_in: bool) -> None: ...


class MockWiredPanel:
    def __init__(self, id: str, wiring: WiredPanel, pins: Any) -> None:
        self.id = id
        self.keys: Sequence[Key] = wiring.keys
        self.has_led = wiring.led is not None
        self.glass = OledChip(wiring.screen.chip, upside_down=bool(wiring.screen.rotation))
        self.plugged_in = True
        self._wiring, self._pins = wiring, pins
        self._buttons = dict(reversed(list(wiring.buttons.wired())))

    @property
    def led(self) -> bool:
        return self.has_led and bool(self._pins.pin(self._wiring.led).state)

    def set_key(self, key: Key, down: bool) -> None:
        if not self.plugged_in and down:
            return
        if key in self._buttons:
            self._drive(self._buttons[key], low=down)
        elif down:
            self._click(clockwise=key is Key.NEXT)

    def plug(self, plugged_in: bool) -> None:
        if plugged_in != self.plugged_in:
            self.plugged_in = self.glass.plugged_in = plugged_in
            self.glass.reset()

    def _drive(self, number: int, *, low: bool) -> None:
        pin = self._pins.pin(number)
        pin.drive_low() if low else pin.drive_high()

    def _click(self, *, clockwise: bool) -> None:
        encoder = self._wiring.encoder
        assert encoder is not None
        order = (encoder.a, encoder.b) if clockwise else (encoder.b, encoder.a)
        edges = order * (1 if encoder.clicks == "half" else 2)
        for turned, number in enumerate(edges, 1):
            self._pins.age_of_edge = (len(edges) - turned) * _QUARTER_CLICK
            self._drive(number, low=bool(self._pins.pin(number).state))


class MockUsbPanel:
    keys: Sequence[Key] = tuple(Key)
    has_led = True

    def __init__(self, pico: Pico) -> None:
        self.id = f"usb-{pico.id}"
        self.pico = pico
        self.glass = pico.glass

    @property
    def led(self) -> bool:
        return self.pico.led

    @property
    def plugged_in(self) -> bool:
        return self.pico.path is not None

    def set_key(self, key: Key, down: bool) -> None:
        self.pico.set_key(key, down)

    def plug(self, plugged_in: bool) -> None:
        self.pico.plug_in() if plugged_in else self.pico.unplug()


class MockBoard:
    def __init__(self, profile: Profile) -> None:
        self.pins: Any = _Pins(revision=_PI_5, pin_class=_Pin)
        self.powered_off = False
        wired = [
            MockWiredPanel(wired_panel_id(number), wiring, self.pins)
            for number, wiring in enumerate(profile.panels)
        ]
        self.picos = [Pico(f"sim{n + 1}") for n in range(min(profile.usb_panels, _USB_PANELS))]
        self.panels: list[MockPanel] = [*wired, *map(MockUsbPanel, self.picos)]
        self._chips = {
            w.screen: panel.glass for w, panel in zip(profile.panels, wired, strict=True)
        }
        self._i2c = I2cBus(self._chips, profile.mux_address if profile.has_mux else None)
        self._buzzer = profile.buzzer

    @property
    def tone(self) -> float:
        """The buzzer's pitch in hertz, or 0."""
        return 0 if self._buzzer is None else float(self.pins.pin(self._buzzer).frequency or 0)

    def i2c_bus(self, port: int) -> I2cBus:
        return self._i2c

    def spi_device(self) -> SpiDevice:
        return SpiDevice(self._chips, self.pins)

    def panel_ports(self) -> list[str]:
        return [pico.path for pico in self.picos if pico.path]

    def age_of_edge(self, ticks: float) -> float:
        return float(self.pins.age_of_edge)

    def holder_of(self, pin: int) -> str | None:
        return None

    def input_alive(self) -> bool:
        return True

    def power_off(self) -> None:
        self.powered_off = True

    def serve(self) -> bool:
        """Let the USB panels answer the box, and say whether any had something to answer."""
        return any([pico.serve() for pico in self.picos])  # noqa: C419 - each must have its turn

    def close(self) -> None:
        for pico in self.picos:
            pico.unplug()
        self.pins.close()
