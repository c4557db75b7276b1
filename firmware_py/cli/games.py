"""`starboard games`."""

from collections.abc import Sequence

import click

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from rules_core.catalog import all_games
from rules_core.engine import Game, Mode, TableOption


@click.command("games", short_help="List the games and their options.")
@shared.json_flag
@shared.remember_state_dir
def command(as_json: bool) -> None:
    """List the games, with their modes and options. An option's first value is its default.

    \b
    Example:
      starboard games --json
    """
    if as_json:
        print_json([_summary(game) for game in all_games()])
        return
    for game in all_games():
        least, most = game.players
        click.echo(f"{click.style(game.title, bold=True)} ({game.id}): {game.about}")
        click.echo(f"  {least} to {most} players; {' or '.join(_modes(game))} mode")
        flags = [f"{option.id}={'|'.join(_values(option))}" for option in game.options]
        for flag, option in zip(flags, game.options, strict=True):
            click.echo(f"  --option {flag:<{max(map(len, flags))}}  {option.about}")
        if game.packs:
            click.echo(f"  --pack {'|'.join(game.packs)}")
        click.echo()


def _values(option: TableOption) -> Sequence[str]:
    return (option.values[0], "NUMBER") if option.number else option.values


def _modes(game: Game) -> list[Mode]:
    return [mode for mode in Mode if mode in game.modes]


def _summary(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "title": game.title,
        "players": game.players,
        "modes": _modes(game),
        "options": {option.id: option.values for option in game.options},
        "kind": game.kind,
        "packs": list(game.packs),
    }
