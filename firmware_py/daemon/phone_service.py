"""Turning the site for phones on and off, and knowing where it can be found."""

import logging
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from firmware_py.daemon.address import Address
from firmware_py.daemon.own_wifi import OwnWifi
from firmware_py.devices.inbox import Inbox
from firmware_py.history.records import past_games
from firmware_py.panel.box import PhonesStatus
from firmware_py.store.folder import StateFolder
from firmware_py.table.actions import THE_BOX, Remember
from firmware_py.table.table import Table, is_fault

if TYPE_CHECKING:
    from firmware_py.web.browsers import Browsers

USUAL_PORT = 8643

_log = logging.getLogger(__name__)


class PhoneService:
    """Off until the menu or a flag turns it on. The menu's choice is remembered."""

    def __init__(
        self,
        table: Table,
        inbox: Inbox,
        folder: StateFolder,
        where: tuple[str, int | None],
        wifi: OwnWifi | None = None,
    ) -> None:
        self.browsers: Browsers | None = None
        self._table, self._inbox, self._folder, self._wifi = table, inbox, folder, wifi
        self._host, self._port = where
        self._address: Address | None = None
        self._problem = ""
        if table.library.preference("phones", bool, False):
            self._try_to_turn_on()

    @property
    def address(self) -> str:
        """Empty while it is off."""
        if self.browsers and self._address:
            return f"http://{self._address.host or self._address.name}:{self.browsers.port}/"
        return ""

    @property
    def invitation(self) -> str:
        return self.address and f"{self.address}join"

    @property
    def status(self) -> PhonesStatus:
        address, browsers = self._address, self.browsers
        return PhonesStatus(
            self.invitation,
            f"{address.name}:{browsers.port}" if address and browsers else "",
            has_network=bool(address and address.host),
            problem=self._problem,
            wifi=self._wifi.status if self._wifi else None,
        )

    def turn_on(self) -> None:
        if self.browsers is None:
            from firmware_py.web.browsers import Browsers

            where, history = (self._host, self._port, USUAL_PORT), partial(past_games, self._folder)
            self.browsers = Browsers(self._table, self._inbox.post, where, history)
            self._address = Address(self._host)

    def switch(self, on: bool) -> None:
        self._try_to_turn_on() if on else self.close()
        self._table.perform(THE_BOX, Remember("phones", self.browsers is not None))
        if not on:
            self.switch_wifi(False)

    def switch_wifi(self, on: bool) -> None:
        """Without the site, it would only take the box off the home network."""
        if self._wifi:
            self._wifi.switch(on and self.browsers is not None)

    def close(self) -> None:
        for part in (self.browsers, self._address):
            if part:
                part.close()
        self.browsers = self._address = None

    def files(self) -> list[int]:
        return self._address.files() if self._address else []

    def tick(self, now: float) -> float:
        """This comes after the panels are drawn, so no page ever delays a screen."""
        if self._address and self._address.follow():
            self._table.refresh()
        if self.browsers:
            self.browsers.follow(self.invitation)
        return inf

    def _try_to_turn_on(self) -> None:
        """Whatever goes wrong, the box says so and plays on without phones."""
        self._problem = ""
        try:
            self.turn_on()
        except Exception as error:
            _log.error("the phones cannot be turned on: %s", error, exc_info=is_fault(error))
            self.close()
            self._problem = getattr(error, "strerror", None) or str(error)
            self._table.announce("No phones", self._problem)
