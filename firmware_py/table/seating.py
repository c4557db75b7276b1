"""Which seat has which panel or phone, and which phones are asking for one."""

from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import chain, count
from typing import Any

from firmware_py.table.library import Library
from rules_core.engine import Refusal, Setup
from rules_core.engine.packs import MAX_NAME
from rules_core.engine.settings import clean_name

_PREFERENCE = "seating"
_HOST = "host"
_PHONE = "phone-"
_MOST_WAITING = 8


def phone_id(token: str) -> str:
    """Only this is saved, so the state folder gives no token away."""
    return _PHONE + sha256(token.encode(errors="replace")).hexdigest()


class Seating:
    """Claims outlast a restart and a replug, and a rematch among the same players."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.claims = library.preference(_PREFERENCE, dict[str, str], {})
        """The name of the player at each panel or phone."""
        self.panels: frozenset[str] = frozenset()
        """The seat panels that are plugged in."""
        self.were_away: frozenset[str] = frozenset()
        """Panels that have been unplugged. Anyone may bring one back, so it shows no secret yet."""
        self.phones: frozenset[str] = frozenset()
        """The phones that are connected."""
        self.waiting: dict[str, str] = {}
        """The names of the phones that the table is being asked about."""
        self.door_is_open = True
        self.would_host: frozenset[str] = frozenset()
        """The phones that are asking to be the host."""
        self._host = library.preference(_HOST, str, "")

    @property
    def host(self) -> str | None:
        """The one phone that may set games up, and take backups."""
        return self._host if self._host in self.claims else None

    @property
    def admitted(self) -> dict[str, str]:
        """A phone is let in for as long as a name is held for it."""
        return {id: name for id, name in self.claims.items() if id.startswith(_PHONE)}

    def seat_of(self, holder: str, setup: Setup[Any]) -> int | None:
        return next((s for s in setup.people if setup.names[s] == self.claims.get(holder)), None)

    def free_seats(self, setup: Setup[Any]) -> list[int]:
        """Those that play on the shared panel."""
        taken = {self.seat_of(holder, setup) for holder in self.panels | self.phones}
        return [seat for seat in setup.people if seat not in taken]

    def name_host(self, phone: str, *, is_host: bool) -> None:
        self.would_host -= {phone}
        if is_host or phone == self.host:
            self._host = phone if is_host else ""
            self._library.remember(_HOST, self._host)

    def holder_of(self, name: str, *, besides: str = "") -> str | None:
        """The panel or phone that goes by that name, whether or not it is here now."""
        held = (id for id, other in self.claims.items() if other.casefold() == name.casefold())
        return next((id for id in held if id != besides), None)

    def spare_name(self, name: str, seated: Iterable[str], leaving: Container[str | None]) -> str:
        """That name; or with a number, if another panel or phone or one of `seated` has it."""
        others = [held for id, held in self.claims.items() if id not in leaving]
        taken = {other.casefold() for other in (*others, *seated)}
        numbered = (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)

    def claim(self, holder: str, name: str) -> None:
        self.were_away -= {holder}
        others = {other: held for other, held in self.claims.items() if held != name}
        self._remember(others | {holder: name})

    def note_who_is_away(self) -> None:
        """The game goes on without them. Until then, a panel may only be slow to start."""
        self.were_away |= self.claims.keys() - self.admitted.keys() - self.panels

    def release(self, holders: Iterable[str]) -> None:
        gone = set(holders)
        self.would_host -= gone
        self._remember({id: name for id, name in self.claims.items() if id not in gone})

    def knock(self, phone: str, typed_name: str) -> None:
        name = clean_name(typed_name)
        if not self.door_is_open or len(self.waiting) >= _MOST_WAITING:
            raise Refusal("closed", "The box is not taking phones. Show its code again, in Phones.")
        self.waiting[phone] = name

    def _remember(self, claims: dict[str, str]) -> None:
        self.claims = claims
        self._library.remember(_PREFERENCE, claims)
