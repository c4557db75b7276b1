"""Telling systemd that the daemon is up, and for as long as it is true, that it still works."""

import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf


class Watchdog:
    """Fed from the daemon's own loop, so a hung loop starves it. Outside systemd it is idle."""

    def __init__(self, environment: Mapping[str, str], input_alive: Callable[[], bool]) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = environment.get("WATCHDOG_USEC", "")
        self._interval = int(microseconds) / 4e6 if microseconds.isdecimal() else inf
        self._input_alive = input_alive
        self._feed_at = -inf
        self._input_died = False

    def tick(self, now: float) -> float:
        if self._feed_at == -inf:
            self._notify("READY=1")
        if now >= self._feed_at:
            self._feed_at = now + (self._interval or inf)
            # Dead input does not come back, though it may look alive between presses.
            self._input_died = self._input_died or not self._input_alive()
            if self._feed_at < inf and not self._input_died:
                self._notify("WATCHDOG=1")
        return self._feed_at

    def files(self) -> list[int]:
        return []

    def _notify(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
                systemd.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
