"""`starboard replay`."""

import sys
import traceback
from pathlib import Path

import click
import msgspec

from firmware_py.cli import options as shared
from firmware_py.files import read_bytes
from firmware_py.store.reports import Report
from rules_core.catalog import find_game
from rules_core.engine import BadFile, GameFault, Match

_LARGEST_MB = 64


@click.command("replay", short_help="Play up to the fault in a report again.")
@click.argument("path", type=click.Path(path_type=Path), metavar="REPORT")
@shared.remember_state_dir
def command(path: Path) -> None:
    """Replay a file from the state folder's reports. Exits 1, with a traceback, if it still fails.

    \b
    Example:
      starboard replay /var/lib/starboard/reports/fault-1.json
    """
    try:
        report = msgspec.json.decode(read_bytes(path, _LARGEST_MB), type=Report)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise BadFile(f"{path}: is not a fault report: {error}") from None
    if report.settings is None:
        raise BadFile(f"{path}: no game was being played; its traceback is all there is")
    try:
        match = Match(find_game(report.settings.game), report.settings)
        for given in report.inputs:
            match.repeat(given)
        for seat in (None, *match.setup.seats):
            match.view(seat)
        match.fields()
        if match.can_hint:
            match.hint()
    except GameFault as fault:
        traceback.print_exception(fault.__cause__)
        sys.exit(1)
    click.echo(f"All {len(report.inputs)} inputs play without a fault.")
