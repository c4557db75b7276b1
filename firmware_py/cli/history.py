"""`starboard history`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import click
from msgspec.structs import astuple
from rich.cells import cell_len

from firmware_py.cli import options as shared
from firmware_py.cli.asking import clear_to_write, confirm
from firmware_py.files import write_file
from firmware_py.history import records, spreadsheet
from firmware_py.history.exchange import add_game, export_game, import_game
from firmware_py.history.records import PastGames
from firmware_py.script.json_lines import print_json
from firmware_py.store.reading import SavedGames
from firmware_py.store.rebuilding import reading
from firmware_py.store.store import Store

_FILE = click.Path(path_type=Path)


@click.command("history", short_help="Past games, players' records, logs and dice.")
@click.argument("id", type=int, required=False)
@shared.json_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--page", type=click.IntRange(1), help="Only these 50 games. A terminal gets page 1.")
@click.option("--players", is_flag=True, help="Each person's record.")
@click.option("--records", "by_title", is_flag=True, help="The same by title, with best scores.")
@click.option("--title", help="Only the games with this title.")
@click.option("--dice", is_flag=True, help="The dice rolled, beside what fair dice would give.")
@click.option("--export", "export_to", type=_FILE, metavar="FILE", help="Write game ID to a file.")
@click.option("--import", "import_from", type=_FILE, metavar="FILE", help="Add an exported game.")
@click.option("--delete", type=int, metavar="ID", help="Delete a game, finished or not.")
@shared.remember_state_dir
def command(
    id: int | None,
    as_json: bool,
    as_csv: bool,
    page: int | None,
    players: bool,
    by_title: bool,
    title: str | None,
    dice: bool,
    export_to: Path | None,
    import_from: Path | None,
    delete: int | None,
) -> None:
    """List the saved games, the last played first; or with an ID, print that game's log.

    \b
    Example:
      starboard history --csv > games.csv
      starboard history --records --title Scrabble
      starboard history 3 --export rematch.json
    """
    if as_json and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    if sum(map(bool, (players, by_title, dice, export_to, import_from, delete is not None))) > 1:
        flags = "--players, --records, --dice, --export, --import and --delete"
        raise click.UsageError(f"choose one of {flags}")
    if title is not None and (id is not None or page or dice or import_from or delete is not None):
        raise click.UsageError("--title goes only with the whole list, --players or --records")
    form = "json" if as_json else "csv" if as_csv else "text"
    if import_from:
        _import(import_from, as_json)
        return
    if delete is not None:
        _delete(delete, as_json)
        return
    with reading(shared.state_folder()) as saved_games:
        past = PastGames(saved_games)
        game = None if id is None else past.game(id)
        if export_to:
            _export(saved_games, game, export_to)
        elif dice:
            _print_dice(past.dice(id), form)
        elif players or by_title:
            _print_records([game] if game else _games(past, None, title), by_title, form)
        elif game:
            _print_log(game, list(past.log(game)), form)
        else:
            _print_games(past, page, title, form)


def _import(path: Path, as_json: bool) -> None:
    match = import_game(path)
    with Store(shared.state_folder(), "starboard history") as store:
        id, is_new = add_game(match, store)
    words = f"That is game {id} here." if is_new else f"That is here already, as game {id}."
    if as_json:
        print_json({"id": id})
    if not (as_json and is_new):
        click.echo(words, err=as_json)


def _delete(id: int, as_json: bool) -> None:
    with Store(shared.state_folder(), "starboard history") as store:
        game = records.record_of(store.listing(id))
        confirm(_printable(f"Delete game {id}, {game.title} with {game.players}?"))
        store.delete(id)
    print_json({"deleted": id}) if as_json else click.echo(f"Game {id} is deleted.")


def _export(saved_games: SavedGames, game: records.GameRecord | None, path: Path) -> None:
    if game is None:
        raise click.UsageError("--export needs a game's ID")
    clear_to_write(path)
    write_file(path, export_game(saved_games, game.id))
    if not game.finished:
        warning = "this game is unfinished, and the file holds its secrets and the dice to come"
        click.echo(f"Warning: {warning}.", err=True)


def _print(form: str, data: object, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if form == "json":
        print_json(data)
    elif form == "csv":
        click.echo(spreadsheet.as_csv(heads, rows).encode(), nl=False)
    else:
        _print_columns(
            [[head.capitalize() for head in heads], *rows] if rows else [["Nothing yet."]]
        )


def _print_columns(rows: Sequence[Sequence[object]]) -> None:
    cells = [[_printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    padded = (
        (c + " " * (w - cell_len(c)) for c, w in zip(row, widths, strict=True)) for row in cells
    )
    click.echo("\n".join("  ".join(row).rstrip() for row in padded))


def _printable(text: str) -> str:
    """An imported game is someone else's text, and must not drive the terminal."""
    return "".join(filter(str.isprintable, text))


def _games(past: PastGames, page: int | None, title: str | None) -> Iterator[records.GameRecord]:
    return past.games(page) if title is None else records.titled(past.games(), title)


def _print_records(games: Iterable[records.GameRecord], by_title: bool, form: str) -> None:
    found = records.by_title(games) if by_title else records.players(games)
    heads = (records.TitleRecord if by_title else records.PlayerRecord).__struct_fields__
    _print(form, found, heads, [astuple(record) for record in found])


def _print_games(past: PastGames, page: int | None, title: str | None, form: str) -> None:
    if form == "json":
        print_json(list(_games(past, page, title)))
    elif form == "csv":
        games = list(_games(past, page, title))
        click.echo(spreadsheet.games_as_csv(games).encode(), nl=False)
    elif page or (sys.stdout.isatty() and title is None):
        _print_in_pages(past.games(page or 1))
        if past.has_page(later := (page or 1) + 1):
            click.echo(f"For older games, add --page {later}.", err=True)
    else:
        _print_in_pages(_games(past, None, title))


def _print_in_pages(games: Iterator[records.GameRecord]) -> None:
    """So that the first lines come at once, however many follow."""
    rows = ((game.id, game.title, game.mode, game.players, game.outcome) for game in games)
    _print(
        "text",
        None,
        ("id", "game", "mode", "players", "outcome"),
        list(islice(rows, records.GAMES_A_PAGE)),
    )
    while more := list(islice(rows, records.GAMES_A_PAGE)):
        _print_columns(more)


def _print_log(game: records.GameRecord, log: list[records.LogLine], form: str) -> None:
    if form != "text":
        rows = [(line.kind, line.text, line.why) for line in log]
        _print(form, {"game": game, "events": log}, ("kind", "text", "why"), rows)
        return
    lines = [f"{game.title}: {game.players}. {game.outcome}", *(line.text for line in log)]
    click.echo("\n".join(map(_printable, lines)))


def _print_dice(dice: dict[str, list[records.FaceCount]], form: str) -> None:
    rows = [(die, *astuple(face)) for die, faces in dice.items() for face in faces]
    _print(form, dice, ("die", "face", "rolled", "expected", "low", "high"), rows)
    if form == "text" and rows:
        click.echo(records.ABOUT_FAIRNESS)
