"""The site that the home network sees: the table view, phone seats and history.

It runs on the web thread and never touches a match. It has none of the simulator's controls.
"""

import socket
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import msgspec
from aiohttp import web

from firmware_py.devices.network import local_name
from firmware_py.history.records import OpenPastGames
from firmware_py.web.clients import Client, Clients
from firmware_py.web.history_pages import add_history
from firmware_py.web.hosting import Hosting
from firmware_py.web.icons import icon_sheet
from firmware_py.web.messages import Message, Open
from firmware_py.web.server import ServerThread, add_files, guarded_app, listen, static_file

_BOARD_FILES = (
    *("base.css", "widgets.css", "widgets.js", "shapes.js", "grid.js", "orbits.js", "cards.js"),
    *("table.css", "table.js", "overview.js", "news.js", "fitting.js", "motion.js"),
    *("last-look.js", "history.css", "replay.js"),
)
"""The table view's, and the widgets'."""

_SCRIPTS = (
    *("phone", "live", "dice", "guide", "clock"),
    *("outbox", "taps", "door", "glance", "option-buttons", "more", "awake"),
    *("host", "setup", "editor"),
    *("choices", "entry", "menu", "reminders", "tray", "lots", "timer"),
)

_decode = msgspec.json.Decoder(Message).decode


class TableSite:
    def __init__(
        self,
        where: tuple[str, int | None, int],
        past_games: OpenPastGames,
        hosting: Hosting,
        *,
        on_arrival: Callable[[Client, bool], None],
        on_message: Callable[[Client, Message], None],
        on_leaving: Callable[[Client], None],
    ) -> None:
        """`where` is the address, and the port or else the usual port."""
        self._on_arrival, self._on_message, self._on_leaving = on_arrival, on_message, on_leaving
        app = guarded_app(["localhost", socket.gethostname().lower(), local_name()])
        self._clients = Clients(app)
        app.router.add_get("/", static_file("table.html"))
        # The simulator's page shows it beside the box. It has nothing to press that changes a game.
        on_loopback = "frame-ancestors http://127.0.0.1:* http://localhost:*"
        app.router.add_get("/framed", static_file("table.html", on_loopback))
        # The box's smallest lettering is all capitals.
        for path in ("/join", "/JOIN"):
            app.router.add_get(path, static_file("phone.html"))
        app.router.add_get("/table", partial(self._socket, is_phone=False))
        app.router.add_get("/seat", partial(self._socket, is_phone=True))
        app.router.add_get("/icons.svg", _icons)
        add_files(app, "icon.svg", "play.css", *(f"{script}.js" for script in _SCRIPTS))
        add_files(app, *_BOARD_FILES)
        add_history(app, past_games)
        hosting.add_to(app)
        with ExitStack() as on_failure:
            listener = on_failure.enter_context(listen(*where))
            self.port: int = listener.getsockname()[1]
            self._server = ServerThread(app, listener)
            on_failure.pop_all()

    def show(self, client: Client, state: str) -> None:
        self._server.call(partial(client.show, state))

    def close(self) -> None:
        self._server.close()

    async def _socket(self, request: web.Request, *, is_phone: bool) -> web.StreamResponse:
        def hear(text: str) -> str | None:
            try:
                message = _decode(text)
                if is_phone or isinstance(message, Open):
                    self._on_message(client, message)
            except (msgspec.DecodeError, RecursionError) as error:
                return msgspec.json.encode({"error": str(error)[:200]}).decode()
            return None

        client = Client()
        self._on_arrival(client, is_phone)
        try:
            return await self._clients.serve(request, client, hear)
        finally:
            self._on_leaving(client)


async def _icons(request: web.Request) -> web.StreamResponse:
    return web.Response(text=icon_sheet(), content_type="image/svg+xml")
