"""`starboard selftest`."""

import sys
from math import inf

import click

from firmware_py.cli import options as shared
from firmware_py.cli.run import on_the_pi
from firmware_py.daemon.loop import Daemon
from firmware_py.daemon.self_test import SelfTest
from firmware_py.devices.errors import HardwareError
from firmware_py.panel.box import StartSelfTest
from firmware_py.store.errors import StoreError

_USB_GREETING_SECONDS = 1.5


@click.command("selftest", short_help="Try each key, screen, light and buzzer.")
@shared.profile_option(None)
@shared.remember_state_dir
def command(profile: str) -> None:
    """Follow the screens, or these lines, through every part. Exits 1 if any fails.

    \b
    Example:
      sudo systemctl stop starboard && starboard selftest
    """
    try:
        with on_the_pi(profile, None, "starboard selftest") as daemon:
            examiner = Examiner(daemon)
            daemon.run([examiner])
        failures = examiner.failures
    except (HardwareError, StoreError) as error:
        failures = [str(error)]
    click.echo("\n".join(f"FAIL  {failure}" for failure in failures) or "All is well.")
    sys.exit(1 if failures else 0)


class Examiner:
    """Starts the test once the USB panels have had time to answer, and stops the daemon after."""

    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._start_at = daemon.rig.clock() + (_USB_GREETING_SECONDS if daemon.rig.usb else 0)
        self._test: SelfTest | None = None
        self._said = ""

    @property
    def failures(self) -> list[str]:
        finished = self._test and self._test.done
        return self._test.failures if self._test and finished else ["The test was interrupted"]

    def files(self) -> list[int]:
        return []

    def tick(self, now: float) -> float:
        if self._test is None:
            if now >= self._start_at:
                self._daemon.controls.obey(StartSelfTest())
                self._test = self._daemon.controls.test
            return self._start_at
        if self._test.done:
            self._daemon.stop()
        # A dead screen cannot say what to press.
        elif self._test.instruction not in ("", self._said):
            self._said = self._test.instruction
            click.echo(self._said)
        return inf
