"""The phones at the table: who has asked to join, who was let in, and as whom."""

from functools import partial
from hashlib import sha256

from firmware_py.table.daemon import Daemon
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import Refusal
from rules_core.engine.settings import clean_name

_PHONE = "phone-"
_MOST_WAITING = 8


def phone_id(token: str) -> str:
    """Only this is saved, so the state folder gives no token away."""
    return _PHONE + sha256(token.encode(errors="replace")).hexdigest()


class Guests:
    """A phone is let in for as long as the seating holds a name for it."""

    def __init__(self, daemon: Daemon) -> None:
        self.waiting: dict[str, str] = {}
        """The names of the phones that the table is being asked about."""
        self.door_is_open = True
        self._daemon, self._table = daemon, daemon.table

    @property
    def admitted(self) -> dict[str, str]:
        return {
            id: name for id, name in self._table.seating.claims.items() if id.startswith(_PHONE)
        }

    def knock(self, phone: str, typed_name: str) -> None:
        name = clean_name(typed_name)
        if not self.door_is_open or len(self.waiting) >= _MOST_WAITING:
            raise Refusal("closed", "The box is not taking phones. Show its code again, in Phones.")
        is_new = phone not in self.waiting
        self.waiting[phone] = name
        if is_new:
            self._daemon.shared_panel.interrupt(partial(self._question, phone))
        self._table.refresh()

    def forget_unanswered(self) -> None:
        """A question that was backed out of counts as a no."""
        if self.waiting and not self._daemon.shared_panel.is_interrupted:
            self.waiting.clear()
            self._table.refresh()

    def revoke(self, phone: str) -> None:
        self._table.seating.release([phone])

    def _question(self, phone: str, panel: Panel) -> Sheet | None:
        if (name := self.waiting.get(phone)) is None:
            return None
        match = self._table.match
        if match and match.prompt:
            names = match.setup.names
            own = [seat for seat in match.setup.seats if names[seat].casefold() == name.casefold()]
            seats = [seat for seat in own or match.setup.seats if seat in match.setup.people]
            free = self._table.seating.free_seats(match)
            items = [
                Item(
                    f"Yes, as {names[seat]}",
                    partial(self._admit, phone, seat),
                    value="" if seat in free else "taken",
                )
                for seat in sorted(seats, key=lambda seat: seat not in free)
            ]
        else:
            items = [Item("Yes", partial(self._admit, phone, None))]
        refuse = Item("No", partial(self._refuse, phone))
        return Sheet(f"{name} asks for a seat", [*items, refuse], who=name)

    def _admit(self, phone: str, seat: int | None) -> None:
        name, seating = self.waiting.pop(phone), self._table.seating
        if seat is not None and (match := self._table.match):
            old = match.setup.names[seat]
            seating.release([holder for holder, held in seating.claims.items() if held == old])
            self._table.rename(seat, name)
        seating.claim(phone, name)

    def _refuse(self, phone: str) -> None:
        """Shutting the door as well keeps a prankster from interrupting the game again."""
        del self.waiting[phone]
        self.door_is_open = False
        self._table.refresh()
