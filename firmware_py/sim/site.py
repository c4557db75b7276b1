"""The simulator's page: the emulated chips' pixels go out, and key presses come in."""

from base64 import b64encode
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Self

import msgspec
from aiohttp import web
from msgspec import Struct

from firmware_py.daemon.address import EVERY_NETWORK
from firmware_py.devices.keys import Key
from firmware_py.sim.board import MockPanel
from firmware_py.sim.headless import TAP
from firmware_py.sim.simulator import Simulator
from firmware_py.web.clients import Client, Clients
from firmware_py.web.server import ServerThread, add_files, guarded_app, listen, static_file

USUAL_PORT = 8642

_MOST_MOVES_WAITING = 64


class _KeyMove(Struct, tag="key", tag_field="do"):
    panel: int
    key: Key
    down: bool


class _PlugMove(Struct, tag="plug", tag_field="do"):
    panel: int
    plugged: bool


_decode = msgspec.json.Decoder(_KeyMove | _PlugMove).decode


class SimulatorSite:
    """Served on loopback only: whoever reaches it can press every key and see every screen."""

    def __init__(self, simulator: Simulator, port: int | None, phones_host: str = "") -> None:
        """It frames the table view, which is served on `phones_host`."""
        self._phones_host = "127.0.0.1" if phones_host in ("", EVERY_NETWORK) else phones_host
        self._simulator = simulator
        self._moves: deque[Callable[[], None]] = deque()
        self._next_move_at = -inf
        self._state = ""
        listener = listen("127.0.0.1", port, USUAL_PORT)
        port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}/"
        app = guarded_app(["localhost"])
        self._clients = Clients(app)
        framing = f"frame-src http://{self._phones_host}:*; frame-ancestors 'none'"
        app.router.add_get("/", static_file("box.html", framing))
        app.router.add_get("/socket", self._socket)
        add_files(app, "box.css", "box.js", "icon.svg")
        self._server = ServerThread(app, listener)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._server.close()

    def files(self) -> list[int]:
        return [file for pico in self._simulator.board.picos for file in pico.files()]

    def tick(self, now: float) -> float:
        self._simulator.board.serve()
        # A script's click takes no time at all, and would pass for a bounce.
        if self._moves and now >= self._next_move_at:
            self._moves.popleft()()
            self._next_move_at = now + TAP
        self._server.call(partial(self._publish, msgspec.json.encode(self._describe()).decode()))
        return self._next_move_at if now < self._next_move_at or self._moves else inf

    def _describe(self) -> dict[str, object]:
        simulator = self._simulator
        panels = [
            {
                "keys": panel.keys,
                "pixels": b64encode(panel.glass.image().tobytes()).decode(),
                "contrast": panel.glass.contrast,
                "text": simulator.text(panel),
                "spoken": frame.in_sentences
                if (frame := simulator.frame(panel)) and panel.glass.on
                else "",
                "led": panel.led if panel.has_led else None,
                "plugged": panel.plugged_in,
            }
            for panel in simulator.board.panels
        ]
        daemon, phones = simulator.daemon, simulator.daemon.controls.phones
        site = phones.browsers if phones else None
        return {
            "profile": simulator.profile.name,
            "panels": panels,
            "tone": simulator.board.tone,
            "asleep": daemon.is_asleep,
            "powered_off": daemon.controls.is_powering_off,
            "table_view": f"http://{self._phones_host}:{site.port}/" if site else "",
        }

    def _publish(self, state: str) -> None:
        self._state = state
        for client in self._clients.connected:
            client.show(state)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        client = Client()
        client.show(self._state)
        held: set[tuple[int, Key]] = set()
        try:
            return await self._clients.serve(request, client, partial(self._hear, held))
        finally:
            for number, key in held:
                self._move(partial(self._simulator.board.panels[number].set_key, key, False))

    def _hear(self, held: set[tuple[int, Key]], message: str) -> str | None:
        try:
            move = _decode(message)
            panel = self._panel_for(move)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            return msgspec.json.encode({"error": str(error)[:200]}).decode()
        if isinstance(move, _PlugMove):
            self._move(partial(panel.plug, move.plugged))
        elif move.down and len(self._moves) < _MOST_MOVES_WAITING:
            held.add((move.panel, move.key))
            self._move(partial(panel.set_key, move.key, True))
        elif not move.down and (move.panel, move.key) in held:
            held.remove((move.panel, move.key))
            self._move(partial(panel.set_key, move.key, False))
        return None

    def _panel_for(self, move: _KeyMove | _PlugMove) -> MockPanel:
        panels = self._simulator.board.panels
        if move.panel not in range(len(panels)):
            raise ValueError(f"there is no panel {move.panel}")
        if isinstance(move, _KeyMove) and move.key not in panels[move.panel].keys:
            raise ValueError(f"panel {move.panel} has no key {move.key}")
        return panels[move.panel]

    def _move(self, move: Callable[[], None]) -> None:
        self._simulator.daemon.rig.inbox.post(partial(self._moves.append, move))
