"""Past games as pages. Each is read on a worker thread, with a connection of its own."""

import asyncio
import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

import msgspec
from aiohttp import web

from firmware_py.history import records, spreadsheet
from firmware_py.store.folder import StateFolder
from firmware_py.store.reading import SavedGames
from firmware_py.store.rebuilding import reading
from firmware_py.web.server import Handler
from rules_core.engine import Refusal, StarboardError


class _Markup(str):
    """HTML that is ready. Any other string is text, and is escaped."""


def add_history(app: web.Application, folder: StateFolder) -> None:
    one_at_a_time = asyncio.Lock()

    def handler(write: Callable[[SavedGames, web.Request], str], content_type: str) -> Handler:
        def read(request: web.Request) -> str:
            with reading(folder) as saved_games:
                return write(saved_games, request)

        async def send(request: web.Request) -> web.StreamResponse:
            try:
                async with one_at_a_time:
                    text = await asyncio.to_thread(read, request)
            except Refusal:
                raise web.HTTPNotFound(text="There is no such game.") from None
            except StarboardError:
                raise web.HTTPServiceUnavailable(text="The games cannot be read.") from None
            return web.Response(text=text, content_type=content_type)

        return send

    app.router.add_get("/history", handler(_overview, "text/html"))
    app.router.add_get("/history/players", handler(_players, "text/html"))
    app.router.add_get("/history/dice", handler(_all_dice, "text/html"))
    app.router.add_get("/history/{id:[0-9]{1,18}}", handler(_one_game, "text/html"))
    app.router.add_get("/history.json", handler(_as_json, "application/json"))
    app.router.add_get("/history.csv", handler(_as_csv, "text/csv"))


def _as_json(saved_games: SavedGames, request: web.Request) -> str:
    return msgspec.json.encode(list(records.games(saved_games))).decode()


def _as_csv(saved_games: SavedGames, request: web.Request) -> str:
    # The mark tells a spreadsheet that this is UTF-8.
    return "\ufeff" + spreadsheet.games_as_csv(list(records.games(saved_games)))


def _overview(saved_games: SavedGames, request: web.Request) -> str:
    asked = request.query.get("page", "")
    page = int(asked) if re.fullmatch("[1-9][0-9]{0,8}", asked) else 1
    rows = [
        (
            _Markup(f'<a href="/history/{game.id}">{escape(game.title)} {game.id}</a>'),
            game.players,
            game.outcome,
        )
        for game in records.games(saved_games, page)
    ]
    older = f'<p><a href="/history?page={page + 1}">Older games</a></p>'
    return _page(
        "Past games",
        '<p>See <a href="/history/players">the players</a> '
        'or <a href="/history/dice">the dice</a>, '
        'or download all as <a href="/history.csv" download>CSV</a> or '
        '<a href="/history.json" download>JSON</a>.</p>',
        _table("The last played first", ("Game", "Players", "Outcome"), rows),
        older * records.has_page(saved_games, page + 1),
    )


def _players(saved_games: SavedGames, request: web.Request) -> str:
    rows = [(p.name, p.played, p.won) for p in records.players(records.games(saved_games))]
    return _page("The players", _table("In finished games", ("Name", "Played", "Won"), rows))


def _one_game(saved_games: SavedGames, request: web.Request) -> str:
    game = records.game(saved_games, int(request.match_info["id"]))
    lines = "".join(
        f"<li>{escape(line.text)} <small>{escape(line.why)}</small></li>"
        for line in records.log(saved_games, game)
    )
    public_only = "" if game.finished else "<p>Until it is finished, secrets are left out.</p>"
    return _page(
        f"{game.title} {game.id}",
        f"<p>{escape(game.players)}. {escape(game.outcome)}</p>",
        *_dice_tables(saved_games, game.id),
        f'<section class="widget"><h2>Log</h2>{public_only}<ol class="log">{lines}</ol></section>',
    )


def _all_dice(saved_games: SavedGames, request: web.Request) -> str:
    return _page("The dice", f"<p>{records.ABOUT_FAIRNESS}</p>", *_dice_tables(saved_games, None))


def _dice_tables(saved_games: SavedGames, id: int | None) -> list[str]:
    heads = ("Face", "Rolled", "Fair dice", "Usual range")
    return [
        _table(die, heads, [(f.face, f.rolled, f.expected, f"{f.low} to {f.high}") for f in faces])
        for die, faces in records.dice(saved_games, id).items()
    ]


def _table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def cells(tag: str, values: Sequence[object]) -> str:
        texts = (v if isinstance(v, _Markup) else escape(str(v)) for v in values)
        return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

    body = "".join(cells("td", row) for row in rows)
    table = f"<table><thead>{cells('th', heads)}</thead><tbody>{body}</tbody></table>"
    return f'<section class="widget"><h2>{escape(title)}</h2>{table}</section>'


def _page(title: str, *parts: str) -> str:
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}: Starboard</title>
<link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/play.css"></head>
<body class="history"><header><h1>{escape(title)}</h1>
<nav><a href="/">Table view</a> <a href="/history">Past games</a></nav></header>
<main>{"".join(parts)}</main></body></html>
"""
