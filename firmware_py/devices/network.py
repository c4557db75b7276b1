"""The box's address on whatever network it is on, and word of when that changes."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address

_ADDRESS_CHANGES = 0x10
"""Netlink's RTMGRP_IPV4_IFADDR."""
_LIKELIEST = ("wl", "e")
"""How the names of Wi-Fi and of wired interfaces begin. Others are tunnels and bridges."""


def local_name() -> str:
    """The name that Avahi answers to."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def address() -> str | None:
    """Asked of the interfaces themselves: a network may have no route to anywhere."""
    import ifaddr

    found = [
        (adapter.name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [(name, ip) for name, ip in found if not ip.is_loopback]
    # Wi-Fi comes first, because on its own Wi-Fi the box may still have a cable in.
    usable.sort(key=lambda at: (at[1].is_link_local, [not at[0].startswith(n) for n in _LIKELIEST]))
    return str(usable[0][1]) if usable else None


class AddressWatch:
    """Readable when an address has come or gone, so that nothing has to poll."""

    def __init__(self) -> None:
        self._socket = socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, socket.NETLINK_ROUTE)
        self._socket.setblocking(False)
        self._socket.bind((0, _ADDRESS_CHANGES))

    def fileno(self) -> int:
        return self._socket.fileno()

    def has_changed(self) -> bool:
        """Since it was last asked."""
        changed = False
        with suppress(OSError):
            while self._socket.recv(4096):
                changed = True
        return changed

    def close(self) -> None:
        self._socket.close()
