"""Turning the phones on and off, inviting one, and removing one."""

from functools import partial
from typing import Protocol

from firmware_py.screens.scenes import Invitation
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.guests import Guests
from firmware_py.table.panel import Panel


class Site(Protocol):
    @property
    def address(self) -> str:
        """Empty while it is off."""

    @property
    def invitation(self) -> str: ...

    def switch(self, on: bool) -> None: ...


def phones_item(site: Site, guests: Guests, panel: Panel) -> Item:
    return panel.submenu("Phones", partial(_phones, site, guests))


def _phones(site: Site, guests: Guests, panel: Panel) -> Sheet:
    def invite() -> None:
        site.switch(True)
        guests.door_is_open = True
        panel.post(Invitation(site.invitation))

    items = [Item("Show the code", invite)]
    if address := site.address.removeprefix("http://").strip("/"):
        items.append(Item("Turn off", partial(site.switch, False)))
    items += [
        Item(f"Remove {name}", partial(guests.revoke, id), id)
        for id, name in guests.admitted.items()
    ]
    return Sheet("Phones", items, note=f"TV: {address}" if address else "Off", numbered=False)
