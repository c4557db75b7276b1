"""`starboard doctor`."""

import os
import shutil
import sys
from collections.abc import Iterator

import click

from firmware_py.cli import options as shared
from firmware_py.devices.doctor import Doctor, Finding
from firmware_py.devices.pi import Pi
from firmware_py.devices.profile import load_profile
from firmware_py.script.json_lines import print_json
from firmware_py.store.folder import StateFolder
from firmware_py.store.lock import writer_of
from firmware_py.store.packs import packs_for
from rules_core.catalog import all_games

_ROOM_NEEDED = 20 * 1024 * 1024


@click.command("doctor", short_help="Look for a mistake in the wiring or the set-up.")
@shared.profile_option(None)
@shared.json_flag
@shared.remember_state_dir
def command(profile: str, as_json: bool) -> None:
    """Check the board, pins, buses, addresses, groups, ports and state folder. Exits 1 on a fault.

    \b
    Example:
      starboard doctor --profile wired-table
    """
    wiring, folder = load_profile(profile), shared.state_folder()
    doctor = Doctor(wiring, lambda: Pi(wiring.gpio_chip), writer_of(folder.lock) is not None)
    findings = [*doctor.findings(), *_state_folder(folder)]
    if as_json:
        print_json([finding._asdict() | {"ok": not finding.fix} for finding in findings])
    else:
        for check, found, fix in findings:
            verdict = click.style("FAIL", "red") if fix else click.style("ok  ", "green")
            click.echo(f"{verdict}  {check}: {found}" + (f"\n      Fix: {fix}" if fix else ""))
    sys.exit(1 if any(finding.fix for finding in findings) else 0)


def _state_folder(folder: StateFolder) -> Iterator[Finding]:
    nearest = next(path for path in (folder.path, *folder.path.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        fix = "join its group (sudo usermod -aG starboard $USER), or give another --state-dir"
        yield Finding("state folder", f"{folder.path} cannot be written", fix)
        return
    if shutil.disk_usage(nearest).free < _ROOM_NEEDED:
        yield Finding("state folder", f"the disk of {folder.path} is full", "free some space")
        return
    writer = writer_of(folder.lock)
    yield Finding("state folder", f"{folder.path}" + (f", in use by {writer}" if writer else ""))
    for problem in folder.names()[1]:
        yield Finding("names", problem, "edit that line")
    problems = (pack.problem for game in all_games() for pack in packs_for(game, folder))
    for problem in dict.fromkeys(filter(None, problems)):
        yield Finding("pack", problem, "edit the file, and try `starboard pack check` on it")
