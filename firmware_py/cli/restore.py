"""`starboard restore`."""

from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.cli.backup import report
from firmware_py.store.backup import check_that_it_is_a_backup, restore
from firmware_py.store.store import Store


@click.command("restore", short_help="Add what a backup has and this box lacks.")
@click.argument("path", type=click.Path(path_type=Path), metavar="FILE")
@shared.json_flag
@shared.remember_state_dir
def command(path: Path, as_json: bool) -> None:
    """Add a backup's games, names, packs and preferences. Nothing is removed or added twice.

    \b
    Example:
      sudo systemctl stop starboard && starboard restore family.starboard
    """
    check_that_it_is_a_backup(path)
    with Store(shared.state_folder(), "starboard restore") as store:
        report(*restore(path, store), "Added", as_json=as_json)
