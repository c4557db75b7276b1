"""`starboard resume`."""

import click

from firmware_py.cli import options as shared
from firmware_py.cli.playing import play_until_the_input_ends
from firmware_py.table.actions import Resume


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
    play_until_the_input_ends(Resume(id), "starboard resume", as_json=as_json)
