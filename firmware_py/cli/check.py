"""`starboard check`."""

import sys

import click

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from firmware_py.store.checking import check
from firmware_py.store.store import Store
from rules_core.engine import counted


@click.command("check", short_help="Read every saved game, and mend what is damaged.")
@click.option("--repair", is_flag=True, help="Keep the damaged file, and rescue all that reads.")
@shared.json_flag
@shared.remember_state_dir
def command(repair: bool, as_json: bool) -> None:
    """Exit 0 if every saved game reads whole; else name those that do not, and exit 1.

    \b
    Example:
      starboard check
      sudo systemctl stop starboard && starboard check --repair
    """
    folder = shared.state_folder()
    found = check(folder)
    if repaired := bool(repair and found.faults):
        with Store(folder, "starboard check") as store:
            if not store.rescues:
                store.repair()
    if as_json:
        print_json({**found._asdict(), "repaired": repaired})
    elif found.faults:
        advice = "To rescue the rest, run starboard check --repair."
        ending = f"Repaired, with {counted(found.games, 'game')}." if repaired else advice
        click.echo("\n".join([*(f"Damaged: {fault}." for fault in found.faults), ending]))
    else:
        click.echo(f"All is well: {counted(found.games, 'saved game')}.")
    sys.exit(1 if found.faults and not repaired else 0)
