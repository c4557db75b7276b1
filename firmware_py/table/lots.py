"""Who goes first, and random teams. Lots only say; they change nothing in a game."""

from collections.abc import Sequence

from msgspec import Struct

from rules_core.engine import Refusal, listed
from rules_core.engine.errors import quote
from rules_core.engine.settings import clean_name
from rules_core.tray import Tray

MOST_NAMES = 100


class DrawFirst(Struct, frozen=True):
    among: tuple[str, ...] = ()
    """With none, all of the tray's names."""


class DrawTeams(Struct, frozen=True):
    teams: int = 2
    among: tuple[str, ...] = ()


class Drawn(Struct, frozen=True):
    """An order of play, or else teams."""

    order: list[str] = []
    teams: list[list[str]] = []
    number: int = 1
    """Counts the draws, so that one shows even when it comes out the same."""

    @property
    def lines(self) -> list[str]:
        if self.teams:
            return [f"Team {n}: {listed(team)}" for n, team in enumerate(self.teams, 1)]
        return [f"{self.order[0]} goes first", f"Then {listed(self.order[1:])}"]


def draw_lots(
    tray: Tray, action: DrawFirst | DrawTeams, everyone: Sequence[str], before: Drawn | None = None
) -> Drawn:
    names = _checked(action.among or everyone)
    number = before.number + 1 if before else 1
    if isinstance(action, DrawTeams):
        return Drawn(teams=tray.teams(names, action.teams), number=number)
    return Drawn(tray.order(names), number=number)


def stand_ins(players: int) -> tuple[str, ...]:
    """For people whose names the box does not have. They count themselves round the table."""
    return tuple(f"Player {number}" for number in range(1, players + 1))


def _checked(typed: Sequence[str]) -> list[str]:
    if len(typed) > MOST_NAMES:
        raise Refusal("limit", f"lots are drawn among up to the limit of {MOST_NAMES} names")
    names: dict[str, str] = {}
    for name in map(clean_name, typed):
        if name.casefold() in names:
            raise Refusal("same-name", f"{quote(name)} is there twice; tell the two apart")
        names[name.casefold()] = name
    return list(names.values())
