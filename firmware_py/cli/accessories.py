"""What a daemon on the real clock has besides its panels: phones, a voice and a watchdog."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from firmware_py.daemon.address import EVERY_NETWORK
from firmware_py.daemon.loop import Companion, Daemon
from firmware_py.daemon.own_wifi import OwnWifi
from firmware_py.daemon.phone_service import PhoneService
from firmware_py.daemon.speech import Speech
from firmware_py.daemon.watchdog import Watchdog
from firmware_py.devices.hotspot import Hotspot
from firmware_py.devices.voice import Voice
from firmware_py.store.folder import StateFolder


@contextmanager
def accessories(
    daemon: Daemon,
    folder: StateFolder,
    phones_on: bool,
    phones_at: tuple[str, int] | None,
    *,
    on_a_pi: bool,
) -> Iterator[list[Companion]]:
    """The simulator keeps to loopback, and leaves its computer's Wi-Fi alone."""
    table, inbox = daemon.table, daemon.rig.inbox
    where = phones_at or (EVERY_NETWORK if on_a_pi else "127.0.0.1", None)
    wifi = OwnWifi(table, inbox, Hotspot.installed) if on_a_pi else None
    with (
        closing(PhoneService(table, inbox, folder, where, wifi)) as phones,
        closing(Voice(usb_first=on_a_pi)) as voice,
    ):
        daemon.controls.phones = phones
        if phones_on or phones_at:
            phones.turn_on()
            click.echo(
                f"The table view is at {phones.address} and phones join at {phones.invitation}"
            )
        if voice.is_installed:
            daemon.controls.speech = Speech(table, voice, inbox.post)
        yield [phones, Watchdog(os.environ, daemon.rig.input_alive)]
