"""`starboard pack`."""

from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.files import read_text
from firmware_py.script.json_lines import print_json
from firmware_py.store.packs import checked_pack, shipped_pack_text
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Refusal
from rules_core.engine.packs import game_named_by


@click.group("pack", short_help="Copy a house pack, or check your own.")
@shared.remember_state_dir
def command() -> None:
    """A pack holds a game's components. Copy the house pack, type in yours, and check it.

    \b
    Example:
      starboard pack show blast-off > mine.toml
      starboard pack check mine.toml
    """


@command.command("show")
@click.argument("game_id", metavar="GAME")
@click.argument("pack_id", metavar="[PACK]", required=False)
@shared.remember_state_dir
def show(game_id: str, pack_id: str | None) -> None:
    """Print a game's house pack, or another PACK that it ships, as commented TOML.

    \b
    Example:
      starboard pack show cosmic-race > mine.toml
      starboard pack show score-pad yacht > mine.toml
    """
    game = find_game(game_id)
    text = game.house_pack_text() if pack_id is None else shipped_pack_text(pack_id, game)
    click.echo(text.encode(), nl=False)


@command.command("check")
@click.argument("path", type=click.Path(path_type=Path), metavar="FILE")
@shared.json_flag
@shared.remember_state_dir
def check(path: Path, as_json: bool) -> None:
    """Say whether a pack can be played, or what is wrong with it.

    \b
    Example:
      starboard pack check mine.toml
    """
    text = read_text(path)
    try:
        game = find_game(game_named_by(text, str(path)))
    except Refusal as refusal:
        raise BadFile(f"{path}: {refusal}") from None
    pack = checked_pack(text, game, str(path))
    if as_json:
        print_json({"game": game.id, "pack": pack})
    else:
        click.echo(f"{path}: {pack.name} is a good pack for {game.title}")
