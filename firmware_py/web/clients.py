"""Websocket clients that are each sent the latest state, within the limits on clients."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

MOST_CLIENTS = 32
MOST_MESSAGES_A_SECOND = 50
LONGEST_MESSAGE = 64 * 1024
LONGEST_SILENCE = 5.0
"""Seconds, from a client that has pinged. Our pages ping every second."""

_PING, _PONG = '{"do":"ping"}', '{"pong":true}'
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


class Client:
    """One that falls behind skips to the newest state, so nothing piles up for it."""

    def __init__(self) -> None:
        self.socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, heartbeat=20, timeout=0.5)
        self._state = ""
        self._changed = asyncio.Event()

    def show(self, state: str) -> None:
        if state != self._state:
            self._state = state
            self._changed.set()

    async def keep_up_to_date(self) -> None:
        with suppress(ConnectionError):
            while await self._changed.wait():
                self._changed.clear()
                await self.socket.send_str(self._state)


class Clients:
    def __init__(self, app: web.Application) -> None:
        self.connected: set[Client] = set()
        app.on_shutdown.append(self._say_goodbye)

    async def serve(
        self, request: web.Request, client: Client, hear: Callable[[str], str | None]
    ) -> web.StreamResponse:
        """Until the client goes. `hear` takes each message, and may return a reply."""
        if len(self.connected) >= MOST_CLIENTS:
            raise web.HTTPServiceUnavailable(text=f"The limit is {MOST_CLIENTS} clients.")
        self.connected.add(client)
        try:
            await client.socket.prepare(request)
            sender = asyncio.create_task(client.keep_up_to_date())
            try:
                await _listen(client.socket, hear)
            finally:
                sender.cancel()
        finally:
            self.connected.discard(client)
        return client.socket

    async def _say_goodbye(self, app: web.Application) -> None:
        sockets = [client.socket for client in self.connected if client.socket.prepared]
        goodbyes = (socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in sockets)
        await asyncio.gather(*goodbyes)


async def _listen(socket: web.WebSocketResponse, hear: Callable[[str], str | None]) -> None:
    recent: deque[float] = deque(maxlen=MOST_MESSAGES_A_SECOND)
    patience = None
    while True:
        try:
            message = await socket.receive(patience)
        except TimeoutError:
            return
        if message.type in _ENDINGS:
            return
        now = asyncio.get_running_loop().time()
        if len(recent) == recent.maxlen and now - recent[0] < 1:
            reason = f"The limit is {MOST_MESSAGES_A_SECOND} messages a second."
            await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=reason.encode())
            return
        recent.append(now)
        if message.type is not WSMsgType.TEXT:
            continue
        if message.data == _PING:
            patience = LONGEST_SILENCE
        if reply := _PONG if message.data == _PING else hear(message.data):
            with suppress(ConnectionError):
                await socket.send_str(reply)
