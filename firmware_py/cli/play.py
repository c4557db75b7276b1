"""`starboard play`."""

from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.cli.playing import play_until_the_input_ends
from firmware_py.seeds import seed_or_fresh
from firmware_py.store.packs import pack_text
from firmware_py.table.actions import Begin
from rules_core.catalog import find_game
from rules_core.engine import DiceSource, Mode, agree


@click.command("play", short_help="Play a game in the terminal, or from a script.")
@click.argument("game_id", metavar="GAME")
@shared.players_option
@click.option(
    "--mode",
    type=click.Choice(Mode, case_sensitive=False),
    help="assist: you keep the board. referee (the default): the box does.",
)
@click.option(
    "--dice",
    type=click.Choice(DiceSource, case_sensitive=False),
    default="box",
    help="box (the default): the box rolls. table: you roll real dice.",
)
@shared.seed_option
@shared.table_options
@shared.names_option
@click.option("--bot", "bots", multiple=True, type=int, metavar="SEAT", help="Seats count from 0.")
@shared.pack_option
@click.option("--title", default="", help="For the score pad: the game that you are playing.")
@shared.json_flag
@shared.remember_state_dir
def command(
    game_id: str,
    players: int | None,
    mode: Mode | None,
    dice: DiceSource,
    seed: int | None,
    options: dict[str, str],
    names: tuple[str, ...],
    bots: tuple[int, ...],
    pack: Path | None,
    title: str,
    as_json: bool,
) -> None:
    """Start a game. Every answer is saved, so stop whenever you like and `resume` later.

    \b
    Example:
      starboard play blast-off --name Ada --bot 1 --option moon-hop=on
      starboard play score-pad --players 4 --pack hearts
    """
    game = find_game(game_id)
    settings = agree(
        game,
        seed=seed_or_fresh(seed),
        players=players,
        mode=mode,
        dice=dice,
        names=names,
        bots=bots,
        options=options,
        pack=pack_text(pack, game),
        title=title,
    )
    play_until_the_input_ends(
        Begin(settings, keeps_its_seed=True), "starboard play", as_json=as_json
    )
