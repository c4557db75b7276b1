"""Which seat has which panel or phone."""

from collections.abc import Callable, Iterable

from firmware_py.store.store import Store
from rules_core.engine import Match

_PREFERENCE = "seating"


class Seating:
    """Claims outlast a restart and a replug, and a rematch among the same players."""

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store, self._on_change = store, on_change
        self.claims = store.preference(_PREFERENCE, dict[str, str], {})
        """The name of the player at each panel."""
        self.present: set[str] = set()
        """The seat panels that are plugged in."""
        self.awake: set[str] = set()
        """The phones that are connected."""

    def seat_of(self, panel: str, match: Match | None) -> int | None:
        if match is None:
            return None
        seats = (
            seat for seat in match.setup.people if match.setup.names[seat] == self.claims.get(panel)
        )
        return next(seats, None)

    @property
    def names_on_phones(self) -> list[str]:
        return [name for holder, name in self.claims.items() if holder in self.awake]

    def free_seats(self, match: Match) -> list[int]:
        taken = {self.seat_of(panel, match) for panel in self.present | self.awake}
        return [seat for seat in match.setup.people if seat not in taken]

    def plug_in(self, panels: set[str]) -> None:
        """These are all the seat panels now."""
        self.present = panels
        self._on_change()

    def connect(self, phones: set[str]) -> None:
        """These are all the connected phones now."""
        if phones != self.awake:
            self.awake = phones
            self._on_change()

    def claim(self, panel: str, name: str) -> None:
        others = {other: held for other, held in self.claims.items() if held != name}
        self._remember(others | {panel: name})

    def release(self, panels: Iterable[str]) -> None:
        self._remember({p: name for p, name in self.claims.items() if p not in set(panels)})

    def _remember(self, names: dict[str, str]) -> None:
        self.claims = names
        self._store.prefer(_PREFERENCE, names)
        self._on_change()
