"""A game as it is read from across the room: how each player stands, and one screen of board."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rules_core.engine.widgets import Counter, Grid, Orbits, Widget


class Standing(Struct, frozen=True, omit_defaults=True):
    """One player's."""

    value: int | None = None
    """The one large number."""
    unit: str = ""
    """As it follows the number: "points"."""
    top: int = 0
    """Where the number is heading, if it has an end. It is drawn as a bar."""
    note: str = ""
    counters: list[Counter] = []


class Overview(Struct, frozen=True, omit_defaults=True):
    """All that the table view shows of a game, besides its question and its events."""

    standings: list[Standing] = []
    """By seat."""
    leaders: list[int] = []
    board: Grid | Orbits | None = None
    widgets: list[Widget] = []
    """Those that do not fit on the screen together take turns."""

    @classmethod
    def of_view(cls, view: Sequence[Widget]) -> "Overview":
        """For a game that gives none: its first board, and all the rest."""
        board = next((widget for widget in view if isinstance(widget, Grid | Orbits)), None)
        return cls(board=board, widgets=[widget for widget in view if widget is not board])


def leaders(merits: Sequence[Any], rivals: Sequence[Any] = ()) -> list[int]:
    """The seats whose merit is highest. Nobody leads while all are level, or behind a rival."""
    best = max([*merits, *rivals])
    ahead = [seat for seat, merit in enumerate(merits) if merit == best]
    return [] if best in rivals or len(ahead) == len(merits) + len(rivals) else ahead
