"""Turning the phones and the box's own Wi-Fi on and off, inviting a phone, and removing one."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from firmware_py.screens.scenes import Invitation, Notice, Scene, WifiInvitation
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.guests import Guests
from firmware_py.table.own_wifi import OwnWifi
from firmware_py.table.panel import Panel


class Site(Protocol):
    guests: Guests
    wifi: OwnWifi | None
    """Only a real box has one."""
    problem: str
    """Why it could not be turned on."""

    @property
    def address(self) -> str:
        """Empty while it is off."""

    @property
    def address_to_type(self) -> str: ...

    @property
    def invitation(self) -> str: ...

    @property
    def has_network(self) -> bool: ...

    def switch(self, on: bool) -> None: ...


def phones_item(site: Site, panel: Panel) -> Item:
    return panel.submenu("Phones", partial(_phones, site))


def _phones(site: Site, panel: Panel) -> Sheet:
    items = [Item("Show the code", partial(_invite, site, panel))]
    if site.wifi:
        items.append(_wifi_item(site, site.wifi, panel))
    if site.address:
        items.append(Item("Turn off", partial(site.switch, False)))
    items += [
        Item(f"Remove {name}", partial(site.guests.revoke, id), id)
        for id, name in site.guests.admitted.items()
    ]
    note = f"On a TV, open {site.address_to_type}" if site.address else site.problem or "Off"
    return Sheet("Phones", items, note=note, numbered=False)


def _wifi_item(site: Site, wifi: OwnWifi, panel: Panel) -> Item:
    def start() -> None:
        _invite(site, panel, lambda: wifi.wanted)
        if site.address:
            wifi.switch(True)

    if wifi.wanted:
        action, value, note = partial(wifi.switch, False), "on", "OK goes back to the home network"
    else:
        action, value, note = partial(start), "off", "For where there is no Wi-Fi to share"
    value = "wait" if wifi.is_switching else value
    return Item("Own Wi-Fi", action, value=value, note=wifi.problem or note)


def _invite(site: Site, panel: Panel, holds: Callable[[], bool] = lambda: True) -> None:
    site.switch(True)
    site.guests.door_is_open = True
    panel.post(lambda: _codes(site) if site.address and holds() else [])


def _codes(site: Site) -> list[Scene]:
    wifi = site.wifi
    if wifi and wifi.is_switching:
        return [Notice("One moment", note="The Wi-Fi is changing over")]
    if wifi and (hotspot := wifi.running):
        return [WifiInvitation(hotspot.name, hotspot.password), Invitation(site.invitation)]
    if not site.has_network:
        return [Notice("No network", note="Pick Own Wi-Fi in this menu" if wifi else "")]
    return [Invitation(site.invitation)]
