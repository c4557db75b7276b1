"""Past games as pages. Each is read on a worker thread, with a connection of its own."""

import asyncio
import re
from collections.abc import Callable

import msgspec
from aiohttp import web

from firmware_py.history import records, spreadsheet
from firmware_py.history.records import OpenPastGames, PastGames
from firmware_py.templates import render
from firmware_py.web.overview_state import EVENTS_SHOWN, overview_state, players_state
from firmware_py.web.server import Handler, static_file
from rules_core.engine import Refusal, StarboardError
from rules_core.engine.mentions import with_names

_MOMENTS_A_BATCH = 25
_NO_GAME = "There is no such game."
_REFUSALS = {
    "unfinished": "A game can be replayed once it is finished.",
    "lost": "Only this game's result outlived a damaged file.",
    "unknown-game": "This game is no longer installed, so it cannot be replayed.",
}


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
            except Refusal as refusal:
                raise web.HTTPNotFound(text=_REFUSALS.get(refusal.code, _NO_GAME)) from None
            except StarboardError:
                raise web.HTTPServiceUnavailable(text="The games cannot be read.") from None
            return web.Response(text=text, content_type=content_type)

        return send

    app.router.add_get("/history", handler(_overview, "text/html"))
    app.router.add_get("/history/players", handler(_players, "text/html"))
    app.router.add_get("/history/dice", handler(_all_dice, "text/html"))
    app.router.add_get("/history/{id:[0-9]{1,18}}", handler(_one_game, "text/html"))
    app.router.add_get("/history/{id:[0-9]{1,18}}/replay", static_file("replay.html"))
    app.router.add_get(
        "/history/{id:[0-9]{1,18}}/replay/{first:[0-9]{1,9}}", handler(_replay, "application/json")
    )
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


def _replay(past: PastGames, request: web.Request) -> str:
    id, first = int(request.match_info["id"]), int(request.match_info["first"])
    replay = past.replay(id)
    setup = replay.setup
    players = players_state(setup.names, setup.tokens, replay.game.colours(setup.players))
    moments = [
        {
            "game": id,
            "title": f"{setup.title} {id}",
            "players": players,
            "asked": moment.turn,
            "headline": moment.headline,
            "overview": overview_state(moment.overview, moment.events, moment.turn, moment.result),
        }
        for moment in replay.moments(first, _MOMENTS_A_BATCH, EVENTS_SHOWN)
    ]
    batch = {"size": _MOMENTS_A_BATCH, "total": len(replay), "moments": moments}
    return msgspec.json.encode(with_names(batch, setup.names)).decode()


def _all_dice(past: PastGames, request: web.Request) -> str:
    return render("history/dice.html", about=records.ABOUT_FAIRNESS, dice=past.dice(None))
