"""A panel that is plugged in: its hardware, its front end, and the frame between them."""

from dataclasses import dataclass
from math import inf

from msgspec.structs import replace
from PIL import Image

from firmware_py.devices.panels import PanelDevice
from firmware_py.panel.panel import Panel
from firmware_py.screens.canvas import Canvas, Frame
from firmware_py.screens.layout import render
from firmware_py.screens.scenes import Layout, Scene

PART_SECONDS = 3.0

_BLANK = Canvas().frame()


@dataclass
class AttachedPanel:
    device: PanelDevice
    panel: Panel
    frame: Frame = _BLANK
    scene: Scene | None = None
    look: tuple[int, tuple[int, int]] | None = None
    """The brightness and shift with which the frame was last sent. None until it is."""
    part: int = 0
    next_part_at: float = inf

    @property
    def has_a_seat(self) -> bool:
        game = self.panel.page.game
        return game is not None and game.seat is not None

    @property
    def is_asked(self) -> bool:
        game = self.panel.page.game
        return game is not None and game.seat is not None and game.turn == game.seat

    def compose(self, scene: Scene, now: float) -> None:
        """The parts of a scene that is too large for the screen take turns."""
        is_due = now >= self.next_part_at
        if scene == self.scene and not is_due:
            return
        # A running time in the corner must not keep the later parts from their turn.
        goes_on = _without_corner(scene) == _without_corner(self.scene)
        self.part = self.part + is_due if goes_on else 0
        self.frame, self.scene, self.look = render(scene, self.part), scene, None
        if is_due or not goes_on or self.next_part_at == inf:
            self.next_part_at = now + PART_SECONDS if self.frame.parts > 1 else inf

    def send(self, brightness: int, shift: tuple[int, int], now: float) -> None:
        if self.look != (brightness, shift):
            self.look = (brightness, shift)
            self.device.show(_shifted(self.frame.image, shift), brightness, now)

    def go_dark(self, now: float) -> None:
        self.device.show(_BLANK.image, 0, now)


def _without_corner(scene: Scene | None) -> Scene | None:
    return replace(scene, corner="") if isinstance(scene, Layout) else scene


def _shifted(image: Image.Image, shift: tuple[int, int]) -> Image.Image:
    if shift == (0, 0):
        return image
    moved = Image.new("1", image.size)
    moved.paste(image, shift)
    return moved
