"""`starboard print`."""

from pathlib import Path
from typing import Any

import click

from firmware_py.cli import options as shared
from firmware_py.cli.asking import clear_to_write
from firmware_py.files import write_file
from firmware_py.printing.kits import check_that_it_prints, kit_as_pdf
from firmware_py.store.packs import pack_text
from rules_core.catalog import find_game
from rules_core.engine import Kind, Setup, agree


@click.command("print", short_help="Make a game's components as a PDF.")
@click.argument("game_id", metavar="GAME")
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="FILE.pdf")
@shared.pack_option
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="By default A4.",
)
@click.option("--players", type=int, help="How many sets of pieces. By default, the most.")
@shared.preset_option
@shared.table_options
@shared.names_option
@shared.remember_state_dir
def command(
    game_id: str,
    out: Path,
    pack: Path | None,
    paper: str,
    players: int | None,
    preset: str | None,
    options: dict[str, str],
    names: tuple[str, ...],
) -> None:
    """Print-and-play: a guide, the board, and the tokens, cards and sheets of a pack.

    \b
    Example:
      starboard print blast-off --out blast-off.pdf --paper letter --name Ada
    """
    game = find_game(game_id)
    check_that_it_prints(game)
    clear_to_write(out)
    text = pack_text(pack, game)

    def table(seats: int, names: tuple[str, ...]) -> Setup[Any]:
        settings = agree(
            game, seed=0, players=seats, names=names, options=options, pack=text, preset=preset
        )
        return settings.setup(game)

    *fewer, most = game.player_counts
    setup = table(most if players is None else players, names)
    # A kit for no table in particular also teaches what is different at a smaller one.
    is_for_any = players is None and game.kind is not Kind.TOOL
    smaller = [table(seats, names[:seats]) for seats in fewer if is_for_any]
    write_file(out, kit_as_pdf(game, setup, paper, smaller))
