"""Past games as pages. Each is read on a worker thread, with a connection of its own."""

import asyncio
import re
from collections.abc import Callable

import msgspec
from aiohttp import web

from firmware_py.history import records, spreadsheet
from firmware_py.history.records import OpenPastGames, PastGames
from firmware_py.templates import render
from firmware_py.web.server import Handler
from rules_core.engine import Refusal, StarboardError


def add_history(app: web.Application, past_games: OpenPastGames) -> None:
    one_at_a_time = asyncio.Lock()

    def handler(write: Callable[[PastGames, web.Request], str], content_type: str) -> Handler:
        def read(request: web.Request) -> str:
            with past_games() as past:
                return write(past, request)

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


def _as_json(past: PastGames, request: web.Request) -> str:
    return msgspec.json.encode(list(past.games())).decode()


def _as_csv(past: PastGames, request: web.Request) -> str:
    # The mark tells a spreadsheet that this is UTF-8.
    return "\ufeff" + spreadsheet.games_as_csv(list(past.games()))


def _overview(past: PastGames, request: web.Request) -> str:
    asked = request.query.get("page", "")
    page = int(asked) if re.fullmatch("[1-9][0-9]{0,8}", asked) else 1
    older = page + 1 if past.has_page(page + 1) else None
    return render("history/games.html", games=past.games(page), older=older)


def _players(past: PastGames, request: web.Request) -> str:
    games = list(past.games())
    return render(
        "history/players.html", players=records.players(games), titles=records.by_title(games)
    )


def _one_game(past: PastGames, request: web.Request) -> str:
    game = past.game(int(request.match_info["id"]))
    return render("history/game.html", game=game, log=past.log(game), dice=past.dice(game.id))


def _all_dice(past: PastGames, request: web.Request) -> str:
    return render("history/dice.html", about=records.ABOUT_FAIRNESS, dice=past.dice(None))
