"""What a daemon on the real clock has besides its panels: phones, a voice and a watchdog."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from firmware_py.devices.hotspot import Hotspot
from firmware_py.devices.voice import Voice
from firmware_py.table.announcer import Announcer
from firmware_py.table.daemon import Companion, Daemon
from firmware_py.table.own_wifi import OwnWifi
from firmware_py.table.watchdog import Watchdog
from firmware_py.web.address import EVERY_NETWORK
from firmware_py.web.phones import Phones


@contextmanager
def accessories(
    daemon: Daemon, phones_on: bool, phones_at: tuple[str, int] | None, *, on_a_pi: bool
) -> Iterator[list[Companion]]:
    """The simulator keeps to loopback, and leaves its computer's Wi-Fi alone."""
    host, port = phones_at or (EVERY_NETWORK if on_a_pi else "127.0.0.1", None)
    wifi = OwnWifi(daemon, Hotspot.installed) if on_a_pi else None
    with (
        closing(Phones(daemon, host, port, wifi)) as phones,
        closing(Voice(usb_first=on_a_pi)) as voice,
    ):
        if phones_on or phones_at:
            phones.turn_on()
            click.echo(
                f"The table view is at {phones.address} and phones join at {phones.invitation}"
            )
        if voice.is_installed:
            Announcer(daemon, voice)
        yield [phones, Watchdog(os.environ, daemon.rig.input_alive)]
