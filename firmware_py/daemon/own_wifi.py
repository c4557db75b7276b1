"""Switching the box's own Wi-Fi, which takes seconds, while the table plays on."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from firmware_py.devices.errors import HardwareError
from firmware_py.devices.hotspot import Hotspot
from firmware_py.devices.inbox import Inbox
from firmware_py.panel.box import WifiStatus
from firmware_py.table.actions import THE_BOX, Remember
from firmware_py.table.table import Table

_PREFERENCE = "own-wifi"

_log = logging.getLogger(__name__)


class OwnWifi:
    """The choice is remembered, so that after a power cut the phones find the box again."""

    def __init__(self, table: Table, inbox: Inbox, find_hotspot: Callable[[], Hotspot]) -> None:
        self._table, self._inbox, self._find_hotspot = table, inbox, find_hotspot
        self.wanted = table.library.preference(_PREFERENCE, bool, False)
        self.running: Hotspot | None = None
        self.is_switching = False
        self.problem = ""
        """Why the last switch failed."""
        self._catch_up()

    @property
    def status(self) -> WifiStatus:
        network = (self.running.name, self.running.password) if self.running else None
        return WifiStatus(self.wanted, self.is_switching, self.problem, network)

    def switch(self, on: bool) -> None:
        self.problem = ""
        self._want(on)
        self._catch_up()

    def _want(self, on: bool) -> None:
        self.wanted = on
        self._table.perform(THE_BOX, Remember(_PREFERENCE, on))

    def _catch_up(self) -> None:
        if not self.is_switching and self.wanted != bool(self.running):
            self.is_switching = True
            work = partial(self._ask_the_radio, self.running)
            threading.Thread(target=work, name="wifi", daemon=True).start()

    def _ask_the_radio(self, running: Hotspot | None) -> None:
        try:
            hotspot = running or self._find_hotspot()
            hotspot.stop() if running else hotspot.start()
        except HardwareError as error:
            self._inbox.post(partial(self._failed, str(error)))
        else:
            self._inbox.post(partial(self._switched, None if running else hotspot))

    def _switched(self, running: Hotspot | None) -> None:
        self.is_switching, self.running = False, running
        self._table.refresh()
        self._catch_up()

    def _failed(self, problem: str) -> None:
        self.is_switching, self.problem = False, problem
        self._want(bool(self.running))
        _log.error("the box's own Wi-Fi cannot be switched: %s", problem)
        self._table.announce("Wi-Fi stays on" if self.running else "No own Wi-Fi", problem)
