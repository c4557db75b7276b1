"""Turning the phones and the box's own Wi-Fi on and off, inviting a phone, and removing one."""

from firmware_py.panel.box import SwitchPhones, SwitchWifi, WifiStatus
from firmware_py.panel.sheets import Context, Effect, Item, Post, Sheet
from firmware_py.screens.scenes import Invitation, Notice, Scene, WifiInvitation
from firmware_py.table.actions import FreeSeats, NameHost, OpenDoor


def phones(context: Context) -> Sheet | None:
    if (site := context.box.phones) is None:
        return None
    items = [Item("Show the code", [SwitchPhones(True), OpenDoor(), Post(_codes)])]
    if site.wifi:
        items.append(_wifi_item(site.wifi))
    if site.invitation:
        items.append(Item("Turn off", [SwitchPhones(False)]))
    if (host := context.page.host) is not None:
        name, ending = context.page.guests[host], NameHost(host, is_host=False)
        items.append(Item("End hosting", [ending], note=f"{name} is the host"))
    items += [
        Item(f"Remove {name}", [FreeSeats((id,))], id) for id, name in context.page.guests.items()
    ]
    note = f"On a TV, open {site.address_to_type}" if site.invitation else site.problem or "Off"
    return Sheet("Phones", items, note=note, numbered=False)


def _wifi_item(wifi: WifiStatus) -> Item:
    effects: list[Effect] = [SwitchWifi(False)]
    value, note = "on", "OK goes back to the home network"
    if not wifi.wanted:
        effects = [SwitchPhones(True), SwitchWifi(True), OpenDoor(), Post(_codes_of_own_wifi)]
        value, note = "off", "For where there is no Wi-Fi to share"
    value = "wait" if wifi.is_switching else value
    return Item("Own Wi-Fi", effects, value=value, note=wifi.problem or note)


def _codes_of_own_wifi(context: Context) -> list[Scene]:
    site = context.box.phones
    return _codes(context) if site and site.wifi and site.wifi.wanted else []


def _codes(context: Context) -> list[Scene]:
    site = context.box.phones
    if site is None or not site.invitation:
        return []
    if site.wifi and site.wifi.is_switching:
        return [Notice("One moment", note="The Wi-Fi is changing over")]
    if site.wifi and site.wifi.network:
        return [WifiInvitation(*site.wifi.network), Invitation(site.invitation)]
    if not site.has_network:
        return [Notice("No network", note="Pick Own Wi-Fi in this menu" if site.wifi else "")]
    return [Invitation(site.invitation)]
