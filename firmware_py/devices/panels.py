"""A panel as the table sees it, and the kind that is wired to the header."""

from collections.abc import Sequence
from typing import Any, Protocol

from gpiozero import LED
from PIL import Image

from firmware_py.devices.buttons import WiredKeys
from firmware_py.devices.keys import Key
from firmware_py.devices.oled import Oled


class PanelDevice(Protocol):
    id: str
    keys: Sequence[Key]
    has_led: bool

    @property
    def online(self) -> bool:
        """Whether its screen answers."""

    def show(self, image: Image.Image, brightness: int, now: float) -> None: ...

    def light(self, on: bool) -> None: ...


class WiredPanelDevice:
    def __init__(self, id: str, buttons: WiredKeys, oled: Oled, led: int | None, pins: Any) -> None:
        self.id = id
        self.keys: Sequence[Key] = buttons.keys
        self.has_led = led is not None
        self.buttons = buttons
        self._oled = oled
        self._led = LED(led, pin_factory=pins) if self.has_led else None

    @property
    def online(self) -> bool:
        return self._oled.online

    def show(self, image: Image.Image, brightness: int, now: float) -> None:
        self._oled.show(image, brightness, now)

    def light(self, on: bool) -> None:
        # On its turn the game waits for this panel, so the table must learn if it has gone.
        self._oled.watched = on
        if self._led is not None:
            self._led.value = on

    def tick(self, now: float) -> float:
        return min(self.buttons.tick(now), self._oled.tick(now))

    def close(self) -> None:
        self.buttons.close()
        if self._led is not None:
            self._led.close()
