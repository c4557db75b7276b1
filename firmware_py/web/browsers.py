"""Phones and table views, on the daemon's side: each is sent its page, and its taps are actions."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

import msgspec

from firmware_py.history.records import OpenPastGames
from firmware_py.table import actions
from firmware_py.table.actions import THE_BOX, Actor, Role
from firmware_py.table.page import Viewer
from firmware_py.table.seating import phone_id
from firmware_py.table.table import Table
from firmware_py.web import messages, phone_states, states
from firmware_py.web.clients import Client
from firmware_py.web.hosting import Hosting
from firmware_py.web.overview_state import live_overview
from firmware_py.web.phone_states import Wanted
from firmware_py.web.table_site import TableSite
from rules_core.engine import GameFault, Refusal, StarboardError

_TV = Actor(Role.WATCHER)
_WENT_WRONG = Refusal("fault", "That went wrong. Nothing is lost.")


@dataclass
class _Tab:
    is_phone: bool
    seen: int = -1
    has_greeted: bool = False
    token: str = ""
    wanted: Wanted = field(default_factory=Wanted)
    serial: int = 0
    refusal: StarboardError | None = None
    """Of its last message."""

    @property
    def actor(self) -> Actor:
        return Actor(Role.PHONE, phone_id(self.token))


class Browsers:
    def __init__(
        self,
        table: Table,
        post: Callable[[Callable[[], None]], None],
        where: tuple[str, int | None, int],
        past_games: OpenPastGames,
    ) -> None:
        """`post` hands work from the web's thread to the daemon's."""
        self._table = table
        self._tabs: dict[Client, _Tab] = {}
        self._present: frozenset[str] = frozenset()
        self._site = TableSite(
            where,
            past_games,
            Hosting(table, post),
            on_arrival=lambda *details: post(partial(self._arrive, *details)),
            on_message=lambda *details: post(partial(self._receive, *details)),
            on_leaving=lambda client: post(partial(self._leave, client)),
        )
        self.port = self._site.port

    def follow(self, invitation: str) -> None:
        """Send each page that has changed."""
        for_any_tv = cache(lambda pane: self._encoded(_Tab(False, wanted=Wanted(pane)), invitation))
        for client, tab in self._tabs.items():
            if tab.seen != self._table.version and (tab.has_greeted or not tab.is_phone):
                tab.seen = self._table.version
                state = (
                    self._encoded(tab, invitation) if tab.is_phone else for_any_tv(tab.wanted.pane)
                )
                self._site.show(client, state)

    def close(self) -> None:
        self._site.close()

    def _encoded(self, tab: _Tab, invitation: str) -> str:
        try:
            if tab.is_phone:
                page = self._table.page_for(Viewer(tab.actor))
                state = phone_states.for_a_phone(page, tab.wanted)
                state |= {"token": tab.token, "serial": tab.serial}
                state |= phone_states.complaint(tab.refusal)
            else:
                page = self._table.page_for(Viewer(_TV))
                state = {"join": invitation} | states.for_a_tv(page, tab.wanted.pane)
                state |= live_overview(page.game, invitation)
            state["notice"] = page.notice and page.notice._asdict()
            return msgspec.json.encode(state).decode()
        except Exception as error:
            self._table.report("showing a page", error, once=True)
        return msgspec.json.encode(
            {"status": "lobby", "complaint": "This cannot be shown", "serial": tab.serial}
        ).decode()

    def _arrive(self, client: Client, is_phone: bool) -> None:
        self._tabs[client] = _Tab(is_phone)

    def _leave(self, client: Client) -> None:
        self._tabs.pop(client, None)
        self._count_phones()

    def _count_phones(self) -> None:
        present = frozenset(tab.actor.id for tab in self._tabs.values() if tab.token)
        if present != self._present:
            self._present = present
            self._table.perform(THE_BOX, actions.PhonesPresent(present))

    def _receive(self, client: Client, message: messages.Message) -> None:
        if (tab := self._tabs.get(client)) is None:
            return
        tab.serial, tab.refusal, tab.seen = message.serial, None, -1
        try:
            self._obey(tab, message)
        except GameFault:
            tab.refusal = _WENT_WRONG
        except StarboardError as error:
            tab.refusal = error
        except Exception as error:
            self._table.report("answering from a phone", error)
            tab.refusal = _WENT_WRONG
        self._count_phones()

    def _obey(self, tab: _Tab, message: messages.Message) -> None:
        match message:
            case messages.Hello(token, pane):
                tab.wanted.pane = pane
                page = self._table.page_for(Viewer(_Tab(True, token=token).actor))
                tab.token, tab.has_greeted = token if page.guests or page.knocking else "", True
            case messages.Open(pane):
                tab.wanted.pane = pane
            case messages.Join(name):
                # A revoked token is never let in again: each asking has a new one.
                page = self._table.page_for(Viewer(tab.actor))
                token = tab.token if page.knocking or page.guests else secrets.token_urlsafe(24)
                self._table.perform(_Tab(True, token=token).actor, actions.AskToJoin(name))
                tab.token = token
            case messages.Preview(option):
                tab.wanted.preview = option
            case messages.Show():
                tab.wanted.part, tab.wanted.at = message.part, message.position
            case _:
                self._table.perform(tab.actor, action := message.action())
                if isinstance(action, actions.Move):
                    tab.wanted.preview = tab.wanted.part = ""
