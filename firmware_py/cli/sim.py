"""`starboard sim`."""

import signal
import sys
import time

import click

from firmware_py.cli import options as shared
from firmware_py.devices.profile import Profile, load_profile
from firmware_py.script.json_lines import print_json, raw_lines, text_of
from firmware_py.store.store import Store
from rules_core.engine import StarboardError


@click.command("sim", short_help="Run the box with no hardware, in a browser or for a script.")
@shared.profile_option("basic")
@shared.seed_option
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8642, or any that is free.")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
@click.option("--headless", is_flag=True, help="Serve nothing: read keys, and print JSON.")
@shared.phones_flag
@shared.phones_at_option
@shared.remember_state_dir
def command(
    profile: str,
    seed: int | None,
    port: int | None,
    open_browser: bool,
    headless: bool,
    phones: bool,
    phones_at: tuple[str, int] | None,
) -> None:
    """Run the real daemon on mock pins and emulated screens.

    \b
    Example:
      starboard sim --open --phones
      printf 'ok\\nok\\nshot 0 screen.png\\n' | starboard sim --headless
    """
    if headless and (phones or phones_at):
        raise click.UsageError("--headless serves nothing, so it cannot have phones")
    wiring = load_profile(profile)
    with Store(shared.state_folder(), "starboard sim", stepwise=True) as store:
        if headless:
            _run_headless(wiring, store, seed)
        else:
            _serve(wiring, store, seed, port, open_browser, phones, phones_at)


def _run_headless(profile: Profile, store: Store, seed: int | None) -> None:
    from firmware_py.sim.headless import Headless, VirtualClock
    from firmware_py.sim.simulator import simulate

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    clock = VirtualClock()
    with simulate(profile, store, seed, clock) as simulator:
        box = Headless(simulator, clock)
        print_json(box.report())
        for line in raw_lines():
            try:
                box.obey(text_of(line))
                print_json(box.report())
            except StarboardError as error:
                print_json({"error": str(error)})


def _serve(
    profile: Profile,
    store: Store,
    seed: int | None,
    port: int | None,
    open_browser: bool,
    phones: bool,
    phones_at: tuple[str, int] | None,
) -> None:
    import threading
    import webbrowser

    from firmware_py.cli.accessories import accessories
    from firmware_py.sim.simulator import simulate
    from firmware_py.sim.site import SimulatorSite

    phones_host = phones_at[0] if phones_at else ""
    with (
        simulate(profile, store, seed, time.monotonic) as simulator,
        simulator.daemon.stopped_by_signals(),
        SimulatorSite(simulator, port, phones_host) as site,
    ):
        click.echo(f"The box is at {site.address} (Ctrl+C stops it)")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[site.address], daemon=True).start()
        with accessories(
            simulator.daemon, store.folder, phones, phones_at, on_a_pi=False
        ) as companions:
            simulator.daemon.run([site, *companions])
