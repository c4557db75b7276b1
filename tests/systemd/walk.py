"""Picks every entry of every menu on a box with all its accessories, and prints what it picked."""

import sys
import time
from pathlib import Path

from firmware_py.cli.accessories import accessories
from firmware_py.panel.dialogs import Menu
from tests.firmware_py.box import Box
from tests.firmware_py.web.party import Party

MOST_OF_A_LIST = 24


class Walker:
    def __init__(self, box, companions):
        self.box, self.companions, self.picked = box, companions, set()

    @property
    def panel(self):
        return self.box.daemon.panels[0]

    def entries(self):
        dialog = self.panel._dialog()
        return dialog.sheet.items[:MOST_OF_A_LIST] if isinstance(dialog, Menu) else []

    def follow(self, path):
        """From a held BACK. False if the way has closed since it was found."""
        while self.box.daemon.controls.test:
            self.box.hold_back()
        self.box.hold_back()
        for name in path:
            if name not in [item.name for item in self.entries()]:
                return False
            self.panel._dialog().cursor_on = name
            self.box.press("ok")
            for companion in self.companions:
                companion.tick(self.box.headless.clock.now)
        return True

    def walk(self, path=()):
        if not self.follow(path) or len(self.panel._open) <= len(path):
            return
        for item in self.entries():
            if (entry := (*path[-1:], item.name)) not in self.picked:
                self.picked.add(entry)
                print(item.label)
                self.walk((*path, item.name))


def main(folder):
    with (
        Box(folder, "usb-table") as box,
        accessories(box.daemon, box.folder, False, ("0.0.0.0", 0), on_a_pi=True) as companions,
    ):
        box.watchful = False
        box.start("constellations")
        box.follow_hints(most=3)
        Walker(box, companions).walk()
        while companions[0].status.wifi.is_switching:
            time.sleep(0.01)
            box.daemon.step()
        party = Party(box)
        party.connect("table")
        assert [party.get(page)[0].status for page in ("", "join", "history")] == [200] * 3
        party.close()
        assert not box.folder.reports.exists()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
