"""Past games as pages. Each is read on a worker thread, with a connection of its own."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from html import escape

import msgspec
from aiohttp import web

from firmware_py.history import records, spreadsheet
from firmware_py.store.folder import StateFolder
from firmware_py.store.shelf import Shelf, reading
from firmware_py.web.server import Handler
from rules_core.engine import Refusal, StarboardError

_MOST_ROWS = 200


class _Markup(str):
    """HTML that is ready. Any other string is text, and is escaped."""


def add_history(app: web.Application, folder: StateFolder) -> None:
    one_at_a_time = asyncio.Lock()

    def handler(write: Callable[[Shelf, web.Request], str], content_type: str) -> Handler:
        def read(request: web.Request) -> str:
            with reading(folder) as shelf:
                return write(shelf, request)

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
    app.router.add_get("/history/dice", handler(_all_dice, "text/html"))
    app.router.add_get("/history/{id:[0-9]{1,18}}", handler(_one_game, "text/html"))
    app.router.add_get("/history.json", handler(_as_json, "application/json"))
    app.router.add_get("/history.csv", handler(_as_csv, "text/csv"))


def _as_json(shelf: Shelf, request: web.Request) -> str:
    return msgspec.json.encode(records.games(shelf)).decode()


def _as_csv(shelf: Shelf, request: web.Request) -> str:
    # The mark tells a spreadsheet that this is UTF-8.
    return "\ufeff" + spreadsheet.games_as_csv(records.games(shelf))


def _overview(shelf: Shelf, request: web.Request) -> str:
    games = records.games(shelf)
    rows = [
        (
            _Markup(f'<a href="/history/{game.id}">{escape(game.title)} {game.id}</a>'),
            game.players,
            game.outcome,
        )
        for game in games[:_MOST_ROWS]
    ]
    players = [(p.name, p.played, p.won) for p in records.players(games)]
    return _page(
        "Past games",
        '<p>Download all as <a href="/history.csv" download>CSV</a> or '
        '<a href="/history.json" download>JSON</a>, '
        'or see <a href="/history/dice">the dice</a>.</p>',
        _table(f"The last {len(rows)} games", ("Game", "Players", "Outcome"), rows),
        _table("Players, in finished games", ("Name", "Played", "Won"), players),
    )


def _one_game(shelf: Shelf, request: web.Request) -> str:
    game = records.game(shelf, int(request.match_info["id"]))
    lines = "".join(
        f"<li>{escape(line.text)} <small>{escape(line.why)}</small></li>"
        for line in records.log(shelf, game)
    )
    public_only = "" if game.finished else "<p>Until it is finished, secrets are left out.</p>"
    return _page(
        f"{game.title} {game.id}",
        f"<p>{escape(game.players)}. {escape(game.outcome)}</p>",
        *_dice_tables(shelf, game.id),
        f'<section class="widget"><h2>Log</h2>{public_only}<ol class="log">{lines}</ol></section>',
    )


def _all_dice(shelf: Shelf, request: web.Request) -> str:
    return _page("The dice", f"<p>{records.ABOUT_FAIRNESS}</p>", *_dice_tables(shelf, None))


def _dice_tables(shelf: Shelf, id: int | None) -> list[str]:
    heads = ("Face", "Rolled", "Fair dice", "Usual range")
    return [
        _table(die, heads, [(f.face, f.rolled, f.expected, f"{f.low} to {f.high}") for f in faces])
        for die, faces in records.dice(shelf, id).items()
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
