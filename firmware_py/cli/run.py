"""`starboard run`."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from firmware_py.cli import options as shared
from firmware_py.cli.accessories import accessories
from firmware_py.daemon.loop import Daemon
from firmware_py.devices.pi import Pi
from firmware_py.devices.profile import load_profile
from firmware_py.devices.rig import Rig
from firmware_py.store.store import Store
from firmware_py.table.table import Table


@click.command("run", short_help="Run the box on a Raspberry Pi.")
@shared.profile_option(None)
@shared.seed_option
@shared.phones_flag
@shared.phones_at_option
@shared.remember_state_dir
def command(
    profile: str, seed: int | None, phones: bool, phones_at: tuple[str, int] | None
) -> None:
    """Run the daemon on real pins, until it is stopped.

    \b
    Example:
      starboard run --profile adafruit-bonnet
    """
    with (
        on_the_pi(profile, seed, "starboard run") as daemon,
        accessories(daemon, shared.state_folder(), phones, phones_at, on_a_pi=True) as companions,
    ):
        daemon.run(companions)


@contextmanager
def on_the_pi(profile: str, seed: int | None, writer: str) -> Iterator[Daemon]:
    wiring, folder = load_profile(profile), shared.state_folder()
    with (
        closing(Pi(wiring.gpio_chip)) as pi,
        Store(folder, writer, patient=True, stepwise=True) as store,
        closing(Rig(wiring, pi, time.monotonic)) as rig,
    ):
        yield Daemon(rig, Table(store, seed))
