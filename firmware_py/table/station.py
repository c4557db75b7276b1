"""A panel's hardware, its part in the game, and what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from firmware_py.devices.panels import PanelDevice
from firmware_py.screens.canvas import Canvas, Frame
from firmware_py.screens.layout import render
from firmware_py.screens.names import with_short_names
from firmware_py.screens.scenes import Scene
from firmware_py.table.panel import Panel
from rules_core.engine.mentions import with_names

_BLANK = Canvas().frame()


@dataclass
class Station:
    device: PanelDevice
    panel: Panel
    frame: Frame = _BLANK
    scene: Scene | None = None
    look: tuple[int, tuple[int, int]] | None = None
    """The brightness and shift with which the frame was last sent. None until it is."""

    def compose(self, scene: Scene, names: Sequence[str] = ()) -> None:
        if scene != self.scene:
            self.frame = render(with_short_names(with_names(scene, names), names))
            self.scene, self.look = scene, None

    def send(self, brightness: int, shift: tuple[int, int], now: float) -> None:
        if self.look != (brightness, shift):
            self.look = (brightness, shift)
            self.device.show(_shifted(self.frame.image, shift), brightness, now)

    def go_dark(self, now: float) -> None:
        self.device.show(_BLANK.image, 0, now)


def _shifted(image: Image.Image, shift: tuple[int, int]) -> Image.Image:
    if shift == (0, 0):
        return image
    moved = Image.new("1", image.size)
    moved.paste(image, shift)
    return moved
