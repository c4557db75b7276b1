"""`starboard backup`."""

import os
from dataclasses import asdict
from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.cli.asking import clear_to_write
from firmware_py.script.json_lines import print_json
from firmware_py.store.backup import Tally, back_up
from rules_core.engine import BadFile, counted
from rules_core.engine.wording import listed


@click.command("backup", short_help="Keep the games, names, packs and preferences in one file.")
@click.argument("path", type=click.Path(path_type=Path), metavar="FILE")
@shared.json_flag
@shared.remember_state_dir
def command(path: Path, as_json: bool) -> None:
    """Write everything to one file, even while the box plays. It holds unfinished games' secrets.

    \b
    Example:
      starboard backup family.starboard
    """
    clear_to_write(path)
    if path.exists() and not path.is_file():
        raise BadFile(f"{path}: cannot be written: it is not an ordinary file")
    tally, faults = back_up(shared.state_folder(), Path(os.path.realpath(path)))
    report(tally, faults, f"{path} holds", as_json=as_json)


def report(tally: Tally, faults: list[str], opening: str, *, as_json: bool) -> None:
    for fault in faults:
        click.echo(f"Warning: {fault}.", err=True)
    if as_json:
        print_json(tally)
    else:
        parts = [counted(n, noun.removesuffix("s")) for noun, n in asdict(tally).items() if n]
        click.echo(f"{opening} {listed(parts) or 'nothing'}.")
