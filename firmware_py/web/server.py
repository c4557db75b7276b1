"""An aiohttp site on a thread of its own, with the checks that every one of ours makes."""

import asyncio
import socket
import threading
from collections.abc import Awaitable, Callable, Collection
from importlib.resources import files
from pathlib import PurePosixPath

from aiohttp import web

from rules_core.engine import StarboardError

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class PortError(StarboardError):
    code = "port"


def listen(address: str, port: int | None, usual_port: int) -> socket.socket:
    """On that port; or with None, on the usual one if it is free and otherwise on any."""
    try:
        return socket.create_server((address, usual_port if port is None else port))
    except OSError as error:
        if port is None:
            return listen(address, 0, usual_port)
        reason = "it is in use" if "in use" in str(error) else error.strerror
        raise PortError(f"port {port} cannot be opened: {reason}") from None


def add_files(app: web.Application, *names: str) -> None:
    for name in names:
        app.router.add_get(f"/{name}", static_file(name))


def static_file(name: str, framing: str = "") -> Handler:
    """`framing` replaces the policy's rule that a page is in no frame, and has none."""
    headers = {"Content-Security-Policy": f"{_POLICY}; {framing}"} if framing else {}

    async def send(request: web.Request) -> web.StreamResponse:
        body = files("firmware_py.web").joinpath(f"static/{name}").read_bytes()
        kind = _TYPES[PurePosixPath(name).suffix]
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)

    return send


def guarded_app(names: Collection[str]) -> web.Application:
    """It answers only to its own address and these names, and only to its own pages.

    The first stops a foreign name that is pointed at this address; the second, a foreign page.
    """

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        address, port, *_ = request.get_extra_info("sockname", ("", 0))
        ours = {f"{name}:{port}" for name in (address, *names)}
        if host not in ours and f"{host}:80" not in ours:
            raise web.HTTPForbidden(text="This is not the box's own address.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            raise web.HTTPForbidden(text="Only the box's own pages may talk to it.")
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)

    app = web.Application(middlewares=[guard])
    app.on_response_prepare.append(add_headers)
    return app


class ServerThread:
    """However slow a client is, it only ever keeps this thread waiting."""

    def __init__(self, app: web.Application, listener: socket.socket) -> None:
        self._loop = asyncio.new_event_loop()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.SockSite(self._runner, listener).start())
        self._thread = threading.Thread(target=self._loop.run_forever, name="web", daemon=True)
        self._thread.start()

    def call(self, work: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(work)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._shut_down(), self._loop).result()
        self.call(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _shut_down(self) -> None:
        await self._runner.cleanup()
        leftovers = asyncio.all_tasks() - {asyncio.current_task()}
        for task in leftovers:
            task.cancel()
        await asyncio.gather(*leftovers, return_exceptions=True)
