"""Hands on the virtual Pi's keys."""

import time

from tests.firmware_py.box import Box
from tests.tools import starboard
from tests.virtual_pi.machine import until

_READING_TIME = 0.5
"""The box ignores a press that comes just as a notice goes."""


def see(pi, words, seconds=120):
    until(lambda: pi.wires.shows(words), f"{words!r} on the screen", seconds)
    time.sleep(_READING_TIME)


class Twin(Box):
    """The Pi's last game, on mock pins here. It knows what to press, and what the Pi must show.

    Each of its presses is made on the Pi too, whose screen then has to match pixel for pixel.
    """

    def __init__(self, pi, folder, profile):
        exported = pi.shell("starboard history 1 --export /tmp/game >/dev/null 2>&1; cat /tmp/game")
        (folder / "game.json").write_text(exported)
        assert not starboard(
            "history", "--import", folder / "game.json", "--state-dir", folder
        ).returncode
        self.pi = pi
        super().__init__(folder, profile, tips=True)
        self.goes_on = False

    def panel(self, number):
        return self

    def press(self, *keys, settle=True):
        for key in keys:
            super().press(key)
            self.pi.wires.press(key)
            self.await_the_same_screen()
        if self.front_end.notices.waits_for_a_press:
            self.press("ok")

    def await_the_same_screen(self):
        until(lambda: self.pi.wires.image.tobytes() == self.image.tobytes(), self.text)
        time.sleep(_READING_TIME)


def pick(pi, label):
    """Moves the cursor until that entry is under it, which is to say dark on light."""
    for _ in range(30):
        if pi.wires.shows(label, dark=True):
            pi.wires.press("ok")
            time.sleep(_READING_TIME)
            return
        before = pi.wires.image.tobytes()
        pi.wires.press("next")
        until(lambda before=before: pi.wires.image.tobytes() != before, "the cursor to move")
        time.sleep(0.2)
    raise AssertionError(f"{label!r} is not on offer")


def open_menu(pi, label):
    pi.wires.press("back", hold=True)
    see(pi, "Menu")
    pick(pi, label)
