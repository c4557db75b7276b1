"""What the host's phone can ask for: setting a game up, editing a pack, a print kit, a backup.

Each request stands alone and carries the phone's token. The table decides on its own thread,
and slow work is done on another, so no key ever waits for a PDF.
"""

import asyncio
import logging
import tempfile
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from firmware_py.printing.kits import kit_as_pdf
from firmware_py.table import actions
from firmware_py.table.actions import Actor, Role
from firmware_py.table.draft import HOUSE, Choices, Draft, packs_on_offer
from firmware_py.table.library import checked_pack, file_stem
from firmware_py.table.page import Page, Viewer
from firmware_py.table.seating import phone_id
from firmware_py.table.table import Table, is_fault
from firmware_py.web import setup_forms
from firmware_py.web.clients import LONGEST_MESSAGE
from firmware_py.web.server import Handler
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Game, Refusal

T = TypeVar("T")

_log = logging.getLogger(__name__)


class _Request(Struct):
    game: str = ""
    choices: Choices | None = None
    saved: Annotated[int, Meta(ge=0, lt=2**62)] = 0
    paper: Literal["a4", "letter"] = "a4"
    pack: str = HOUSE
    """The one that the editor starts from, where there is no `text` yet."""
    is_a_copy: bool = True
    text: str | None = None
    path: tuple[str | int, ...] = ()
    edit: msgspec.Raw = msgspec.Raw()


class Hosting:
    def __init__(self, table: Table, post: Callable[[Callable[[], None]], None]) -> None:
        self._table, self._post = table, post
        self._one_at_a_time = asyncio.Lock()

    def add_to(self, app: web.Application) -> None:
        for name, serve in {
            "games": self._games,
            "setup": self._setup,
            "start": self._start,
            "resume": self._resume,
            "edit": self._edit,
            "save": self._save,
            "kit": self._kit,
            "backup": self._backup,
        }.items():
            app.router.add_post(f"/host/{name}", self._handler(serve))

    def _handler(self, serve: Callable[[Actor, _Request], Awaitable[object]]) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            host = Actor(Role.PHONE, phone_id(token))
            try:
                body = await request.clone(client_max_size=LONGEST_MESSAGE).read()
                async with self._one_at_a_time:
                    await self._at_the_table(host, lambda page: None)
                    reply = await serve(host, msgspec.json.decode(body or b"{}", type=_Request))
            except web.HTTPRequestEntityTooLarge:
                return _json({"refused": "That is over a message's limit of 64 KB."}, 413)
            except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
                return _json({"refused": str(error)[:200]}, 400)
            except Exception as error:
                return _refusal(error)
            return reply if isinstance(reply, web.Response) else _json(reply)

        return handle

    async def _at_the_table(self, host: Actor, work: Callable[[Page], T]) -> T:
        outcome: Future[T] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    if (page := self._table.page_for(Viewer(host))).host != host.id:
                        raise Refusal("not-allowed", "Only the host's phone can do that.")
                    outcome.set_result(work(page))
                except Exception as error:
                    outcome.set_exception(error)

        self._post(run)
        return await asyncio.wrap_future(outcome)

    async def _perform(self, host: Actor, action: actions.Action) -> None:
        await self._at_the_table(host, lambda page: self._table.perform(host, action))

    async def _draft(self, host: Actor, asked: _Request) -> Draft:
        game = await _game(asked)
        return await self._at_the_table(host, partial(setup_forms.draft_of, game, asked.choices))

    async def _games(self, host: Actor, asked: _Request) -> object:
        return await self._at_the_table(host, setup_forms.games_on_offer)

    async def _setup(self, host: Actor, asked: _Request) -> object:
        draft = await self._draft(host, asked)
        return await self._at_the_table(host, partial(setup_forms.setup_form, draft))

    async def _start(self, host: Actor, asked: _Request) -> object:
        draft = _checked(await self._draft(host, asked))

        def start(page: Page) -> None:
            self._table.perform(host, actions.Begin(draft.settings()))
            for action in draft.remembering():
                self._table.perform(host, action)
            # The box offers only listed names again. The game has begun even if this fails.
            with suppress(BadFile, Refusal):
                for name in draft.choices.names.values():
                    if name not in page.names_on_phones:
                        self._table.perform(host, actions.AddName(name))

        await self._at_the_table(host, start)
        return {}

    async def _resume(self, host: Actor, asked: _Request) -> object:
        await self._perform(host, actions.Resume(asked.saved))
        return {}

    async def _edit(self, host: Actor, asked: _Request) -> object:
        game = await _game(asked)
        packs = await self._at_the_table(host, partial(packs_on_offer, game))

        def form() -> object:
            from firmware_py.web import pack_forms

            if (text := asked.text) is None:
                pack = packs.get(asked.pack)
                text = pack.text if pack else game.house_pack_text()
                if asked.is_a_copy:
                    text = pack_forms.own_copy(text, f"My {pack.name if pack else game.title}")
            if asked.edit:
                edit = msgspec.json.decode(asked.edit, type=pack_forms.Edit)
                text = pack_forms.edited(game, text, edit)
            return pack_forms.pack_form(game, text, asked.path)

        return await asyncio.to_thread(form)

    async def _save(self, host: Actor, asked: _Request) -> object:
        game, text = await _game(asked), asked.text or ""
        pack = await asyncio.to_thread(checked_pack, text, game, "this pack")
        await self._perform(
            host, actions.SavePack(game.id, text, asked.pack * (not asked.is_a_copy))
        )
        return {"pack": file_stem(pack.name)}

    async def _kit(self, host: Actor, asked: _Request) -> object:
        draft = _checked(await self._draft(host, asked))
        setup = draft.settings().setup(draft.game)
        pdf = await asyncio.to_thread(kit_as_pdf, draft.game, setup, asked.paper)
        return web.Response(body=pdf, content_type="application/pdf")

    async def _backup(self, host: Actor, asked: _Request) -> object:
        def read() -> bytes:
            with tempfile.TemporaryDirectory() as scratch:
                self._table.library.write_backup(path := Path(scratch, "backup"))
                return path.read_bytes()

        backup = await asyncio.to_thread(read)
        await self._perform(host, actions.TakeBackup())
        return web.Response(body=backup, content_type="application/octet-stream")


async def _game(asked: _Request) -> Game:
    """Loading a game's code takes a Pi a moment."""
    return await asyncio.to_thread(find_game, asked.game)


def _checked(draft: Draft) -> Draft:
    if problem := setup_forms.problem_of(draft):
        raise Refusal("bad-settings", problem)
    return draft


def _refusal(error: Exception) -> web.Response:
    if is_fault(error):
        _log.error("a fault while serving the host: %s", error, exc_info=error)
        return _json({"refused": "That went wrong. Nothing is lost."}, 500)
    is_forbidden = isinstance(error, Refusal) and error.code == "not-allowed"
    return _json({"refused": str(error)}, 403 if is_forbidden else 422)


def _json(reply: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(reply)
    return web.Response(body=body, status=status, content_type="application/json")
