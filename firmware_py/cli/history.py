"""`starboard history`."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import astuple
from rich.console import Console
from rich.table import Table
from rich.text import Text

from firmware_py.cli import options as shared
from firmware_py.cli.json_lines import print_json
from firmware_py.files import write_file
from firmware_py.history import records, spreadsheet
from firmware_py.history.exchange import export_game, import_game
from firmware_py.store.games import SavedMatch, Store
from firmware_py.store.shelf import Shelf, reading

_FILE = click.Path(path_type=Path)


@click.command("history", short_help="Past games, players' records, logs and dice.")
@click.argument("id", type=int, required=False)
@shared.json_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--players", is_flag=True, help="Each player's record.")
@click.option("--dice", is_flag=True, help="The dice rolled, beside what fair dice would give.")
@click.option("--export", "export_to", type=_FILE, metavar="FILE", help="Write game ID to a file.")
@click.option("--import", "import_from", type=_FILE, metavar="FILE", help="Add an exported game.")
@shared.remember_state_dir
def command(
    id: int | None,
    as_json: bool,
    as_csv: bool,
    players: bool,
    dice: bool,
    export_to: Path | None,
    import_from: Path | None,
) -> None:
    """List the saved games, the last played first; or with an ID, print that game's log.

    \b
    Example:
      starboard history --csv > games.csv
      starboard history 3 --export rematch.json
    """
    if as_json and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    if sum(map(bool, (players, dice, export_to, import_from))) > 1:
        raise click.UsageError("choose one of --players, --dice, --export and --import")
    form = "json" if as_json else "csv" if as_csv else "text"
    if import_from:
        _import(import_from, as_json)
        return
    with reading(shared.state_folder()) as shelf:
        game = None if id is None else records.game(shelf, id)
        if export_to:
            _export(shelf, game, export_to)
        elif dice:
            _print_dice(records.dice(shelf, id), form)
        elif players:
            found = records.players([game] if game else records.games(shelf))
            _print(form, found, ("name", "played", "won"), [astuple(player) for player in found])
        elif game:
            _print_log(game, list(records.log(shelf, game)), form)
        else:
            _print_games(records.games(shelf), form)


def _import(path: Path, as_json: bool) -> None:
    saved = SavedMatch(import_game(path))
    with Store(shared.state_folder(), "starboard history") as store:
        store.save(saved)
    print_json({"id": saved.id}) if as_json else click.echo(f"That is game {saved.id} here.")


def _export(shelf: Shelf, game: records.GameRecord | None, path: Path) -> None:
    if game is None:
        raise click.UsageError("--export needs a game's ID")
    write_file(path, export_game(shelf, game.id))
    if not game.finished:
        warning = "this game is unfinished, and the file holds its secrets and the dice to come"
        click.echo(f"Warning: {warning}.", err=True)


def _print(form: str, data: object, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if form == "json":
        print_json(data)
    elif form == "csv":
        click.echo(spreadsheet.as_csv(heads, rows).encode(), nl=False)
    elif rows:
        table = Table(*(head.capitalize() for head in heads), box=None, pad_edge=False)
        for row in rows:
            table.add_row(*(Text(str(cell)) for cell in row))
        console = Console()
        # Piped, a row stays on one line, whatever its length.
        Console(width=console.width if console.is_terminal else 1000).print(table)
    else:
        click.echo("Nothing yet.")


def _print_games(games: list[records.GameRecord], form: str) -> None:
    if form == "csv":
        click.echo(spreadsheet.games_as_csv(games).encode(), nl=False)
        return
    rows = [(game.id, game.title, game.mode, game.players, game.outcome) for game in games]
    _print(form, games, ("id", "game", "mode", "players", "outcome"), rows)


def _print_log(game: records.GameRecord, log: list[records.LogLine], form: str) -> None:
    if form != "text":
        rows = [(line.kind, line.text, line.why) for line in log]
        _print(form, {"game": game, "events": log}, ("kind", "text", "why"), rows)
        return
    lines = [f"{game.title}: {game.players}. {game.outcome}", *(line.text for line in log)]
    # An imported log is someone else's text, and must not drive the terminal.
    click.echo("\n".join("".join(filter(str.isprintable, line)) for line in lines))


def _print_dice(dice: dict[str, list[records.FaceCount]], form: str) -> None:
    rows = [(die, *astuple(face)) for die, faces in dice.items() for face in faces]
    _print(form, dice, ("die", "face", "rolled", "expected", "low", "high"), rows)
    if form == "text" and rows:
        click.echo(records.ABOUT_FAIRNESS)
