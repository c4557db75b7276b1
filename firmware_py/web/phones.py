"""Phones and table views, on the daemon's side: what each is shown, and what it may do."""

import logging
import secrets
from dataclasses import dataclass
from functools import cache, partial
from math import inf
from typing import TYPE_CHECKING

import msgspec

from firmware_py.table.daemon import Daemon
from firmware_py.table.guests import Guests, phone_id
from firmware_py.table.menus.phones import phones_item
from firmware_py.table.own_wifi import OwnWifi
from firmware_py.table.table import News, is_fault
from firmware_py.web import messages, states
from firmware_py.web.address import Address
from rules_core.engine import Match, Refusal

if TYPE_CHECKING:
    from firmware_py.web.clients import Client
    from firmware_py.web.table_site import TableSite

USUAL_PORT = 8643

_log = logging.getLogger(__name__)


@dataclass
class _Page:
    is_phone: bool
    stale: bool = True
    has_greeted: bool = False
    token: str = ""
    previewing: str = ""
    complaint: str = ""

    @property
    def phone(self) -> str:
        return phone_id(self.token) if self.token else ""


class Phones:
    """Off until the menu or a flag turns it on. The menu's choice is remembered."""

    def __init__(
        self, daemon: Daemon, host: str, port: int | None, wifi: OwnWifi | None = None
    ) -> None:
        self.guests, self.wifi, self.problem = Guests(daemon), wifi, ""
        self._daemon, self._table = daemon, daemon.table
        self._host, self._port = host, port
        self._site: TableSite | None = None
        self._address: Address | None = None
        self._pages: dict[Client, _Page] = {}
        self._question: object = None
        self._asked_at_rev = inf
        self._answered_at_rev: dict[str, int] = {}
        daemon.extras.append(partial(phones_item, self))
        daemon.listeners.append(self._hear)
        if self._table.store.preference("phones", bool, False):
            self._try_to_turn_on()

    @property
    def address(self) -> str:
        if self._site and self._address:
            return f"http://{self._address.host or self._address.name}:{self._site.port}/"
        return ""

    @property
    def address_to_type(self) -> str:
        return f"{self._address.name}:{self._site.port}" if self._site and self._address else ""

    @property
    def invitation(self) -> str:
        return f"{self.address}join"

    @property
    def has_network(self) -> bool:
        return bool(self._address and self._address.host)

    def turn_on(self) -> None:
        if self._site is None:
            from firmware_py.web.table_site import TableSite

            post = self._daemon.rig.inbox.post
            self._site = TableSite(
                (self._host, self._port, USUAL_PORT),
                self._table.store.folder,
                on_arrival=lambda *details: post(partial(self._arrive, *details)),
                on_message=lambda *details: post(partial(self._receive, *details)),
                on_leaving=lambda client: post(partial(self._leave, client)),
            )
            self._address = Address(self._host)

    def switch(self, on: bool) -> None:
        self._try_to_turn_on() if on else self.close()
        self._table.store.prefer("phones", self._site is not None)
        if self.wifi and not on:
            self.wifi.switch(False)

    def close(self) -> None:
        for part in (self._site, self._address):
            if part:
                part.close()
        self._site = self._address = None

    def files(self) -> list[int]:
        return self._address.files() if self._address else []

    def _try_to_turn_on(self) -> None:
        """Whatever goes wrong, the box says so and plays on without phones."""
        self.problem = ""
        try:
            self.turn_on()
        except Exception as error:
            _log.error("the phones cannot be turned on: %s", error, exc_info=is_fault(error))
            self.close()
            self.problem = getattr(error, "strerror", None) or str(error)
            self._table.announce("No phones", self.problem)

    def tick(self, now: float) -> float:
        """This comes after the panels are drawn, so no page ever delays a screen."""
        self.guests.forget_unanswered()
        if self._address and self._address.follow():
            self._table.refresh()
        if self._site and not self._table.news:
            for_the_table = cache(partial(self._encoded, _Page(is_phone=False)))
            for client, page in self._pages.items():
                if page.stale and (page.has_greeted or not page.is_phone):
                    page.stale = False
                    self._site.show(
                        client, self._encoded(page) if page.is_phone else for_the_table()
                    )
        return inf

    def _hear(self, news: News) -> None:
        for page in self._pages.values():
            page.stale = True
        match = self._table.match
        if news.new_match:
            self._answered_at_rev.clear()
        if match and match.prompt and (news.new_match or match.prompt.question != self._question):
            self._question, self._asked_at_rev = match.prompt.question, match.rev

    def _encoded(self, page: _Page) -> str:
        try:
            return msgspec.json.encode(self._state(page)).decode()
        except Exception as error:
            self._table.report("showing a page", error, once=True)
        return msgspec.json.encode(
            {"status": "lobby", "complaint": "This cannot be shown"}
        ).decode()

    def _state(self, page: _Page) -> states.State:
        match, name = self._table.match, self.guests.admitted.get(page.phone)
        if not page.is_phone:
            game = states.game_state(match, None, self._table.view(None)) if match else {}
            return {"join": self.invitation} | game
        state: states.State = {"token": page.token, "name": name, "complaint": page.complaint}
        seat = self._table.seating.seat_of(page.phone, match)
        if page.phone in self.guests.waiting:
            return state | {"status": "waiting"}
        if match is None or seat is None:
            return state | {"status": "lobby" if name else "stranger"}
        position = {"status": "seated", "seat": seat, "game": self._game, "rev": match.rev}
        seen = states.game_state(match, seat, self._table.view(seat))
        return state | position | seen | states.moves(match, seat, page.previewing)

    @property
    def _game(self) -> int:
        return self._table.game_id or 0

    def _arrive(self, client: "Client", is_phone: bool) -> None:
        self._pages[client] = _Page(is_phone)

    def _leave(self, client: "Client") -> None:
        self._pages.pop(client, None)
        self._count_phones()

    def _count_phones(self) -> None:
        self._table.seating.connect({page.phone for page in self._pages.values() if page.phone})

    def _receive(self, client: "Client", message: messages.Message) -> None:
        if (page := self._pages.get(client)) is None:
            return
        page.complaint, page.stale = "", True
        try:
            self._obey(page, message)
        except Exception as error:
            if is_fault(error):
                self._table.report("answering from a phone", error)
            else:
                page.complaint = str(error)
        self._count_phones()

    def _obey(self, page: _Page, message: messages.Message) -> None:
        match message:
            case messages.Hello(token):
                known = phone_id(token) in self.guests.admitted | self.guests.waiting
                page.token, page.has_greeted = token if known else "", True
            case messages.Join(name):
                # A revoked token is never let in again: each asking has a new one.
                waiting = page.phone in self.guests.waiting
                token = page.token if waiting else secrets.token_urlsafe(24)
                self.guests.knock(phone_id(token), name)
                page.token = token
            case messages.Preview(option):
                page.previewing = option
            case _:
                self._move(page, message)

    def _move(self, page: _Page, move: messages.Answer | messages.Undo | messages.Again) -> None:
        match = self._table.match
        if match is None or (seat := self._table.seating.seat_of(page.phone, match)) is None:
            raise Refusal("no-seat", "This phone has no seat.")
        on_time = move.game == self._game and move.rev == match.rev
        if isinstance(move, messages.Answer):
            self._answer(page, match, seat, move, on_time)
        elif on_time and isinstance(move, messages.Undo):
            self._table.play(Match.undo)
        elif on_time and match.result:
            self._table.play_again()

    def _answer(
        self, page: _Page, match: Match, seat: int, answer: messages.Answer, on_time: bool
    ) -> None:
        offered = match.prompt.options_for(seat) if match.prompt else []
        option = next((option for option in offered if option.id == answer.option), None)
        if option is None:
            return
        # Where all seats answer at once, a neighbour's tap does not make this one late.
        last = self._answered_at_rev.get(page.phone, -1)
        stands = option.seat is not None and max(self._asked_at_rev, last + 1) <= answer.rev
        if on_time or (stands and answer.game == self._game and answer.rev < match.rev):
            self._answered_at_rev[page.phone], page.previewing = match.rev, ""
            self._table.play(lambda match: match.answer(option.id))
