"""`starboard resume`."""

import click

from firmware_py.cli import options as shared
from firmware_py.cli.sitting import sit_down
from firmware_py.store.store import Store


@click.command("resume", short_help="Go on with a saved game.")
@click.argument("id", type=int, required=False)
@shared.json_flag
@shared.remember_state_dir
def command(id: int | None, as_json: bool) -> None:
    """Go on with the last game played, or with the game ID, from the prompt where it stopped.

    \b
    Example:
      starboard resume
    """
    with Store(shared.state_folder(), "starboard resume") as store:
        sit_down(store, store.load(id), as_json=as_json)
