"""What a daemon on the real clock has besides its panels: phones, a voice and a watchdog."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from firmware_py.devices.voice import Voice
from firmware_py.table.announcer import Announcer
from firmware_py.table.daemon import Companion, Daemon
from firmware_py.table.watchdog import Watchdog
from firmware_py.web.phones import Phones


@contextmanager
def accessories(
    daemon: Daemon, phones_on: bool, phones_at: tuple[str, int] | None, usual_host: str
) -> Iterator[list[Companion]]:
    host, port = phones_at or (usual_host, None)
    with closing(Phones(daemon, host, port)) as phones, closing(Voice()) as voice:
        if phones_on or phones_at:
            phones.turn_on()
            click.echo(
                f"The table view is at {phones.address} and phones join at {phones.invitation}"
            )
        if voice.is_installed:
            Announcer(daemon, voice)
        yield [phones, Watchdog(os.environ, daemon.rig.input_alive)]
