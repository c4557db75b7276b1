"""Who goes first, and random teams: for a game's players, the names on the box, or anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from firmware_py.panel.sheets import (
    CLOSE,
    Assign,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Say,
    Sheet,
    submenu,
)
from firmware_py.screens.fonts import REGULAR
from firmware_py.table.lots import DrawFirst, DrawTeams, stand_ins
from firmware_py.table.page import Page
from rules_core.engine import Text, Widget, counted

_MOST_COUNTED = 20
_WIDEST_NAME = 76


@dataclass
class _Draft:
    names: Sequence[str]
    left_out: frozenset[str] = frozenset()

    @property
    def among(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.left_out)


def _open(context: Context) -> list[Effect]:
    names = context.page.tray.names() if context.page.tray else ()
    return [Open(partial(_lots, _Draft(names)) if len(names) > 1 else _how_many_players)]


def _how_many_players(context: Context) -> Sheet:
    items = [
        Item(f"{count} players", [CLOSE, Open(partial(_lots, _Draft(stand_ins(count))))])
        for count in range(2, _MOST_COUNTED + 1)
    ]
    return Sheet("How many play?", items, note="Count off from 1", numbered=False)


def _lots(draft: _Draft, context: Context) -> Sheet:
    among = draft.among
    items = [Item("Draw who is first", _drawing(DrawFirst(among)))]
    if len(among) > 2:
        items.append(submenu("Draw teams", partial(_how_many_teams, among)))
    items.append(submenu("Who plays", partial(_who_plays, draft), str(len(among))))
    return Sheet("Who goes first", items)


def _how_many_teams(among: tuple[str, ...], context: Context) -> Sheet:
    items = [
        Item(f"{count} teams", _drawing(DrawTeams(count, among))) for count in range(2, len(among))
    ]
    return Sheet(f"{counted(len(among), 'player')} make", items, numbered=False)


def _who_plays(draft: _Draft, context: Context) -> Sheet:
    items = []
    for name in draft.names:
        is_in, label = name not in draft.left_out, REGULAR.shorten(name, _WIDEST_NAME)
        if is_in and len(draft.among) <= 2:
            effect: Effect = Say("Not possible", "It takes 2 to draw lots")
        else:
            effect = Assign(draft, "left_out", draft.left_out ^ {name})
        items.append(Item(label, [effect], f"name:{name}", value="plays" if is_in else "out"))
    items += [
        Item("Count players instead", [CLOSE, CLOSE, Open(_how_many_players)]),
        Item("Done", [CLOSE]),
    ]
    return Sheet("Who plays", items, numbered=False)


def _drawing(draw: DrawFirst | DrawTeams) -> list[Effect]:
    return [draw, Read("Drawn", _drawn)]


def _drawn(page: Page) -> list[Widget]:
    drawn = page.tray.drawn if page.tray else None
    if drawn is None:
        return []
    if drawn.teams:
        return [Text(drawn.lines, title=f"Teams, draw {drawn.number}")]
    return [Text(drawn.lines, title=f"First, draw {drawn.number}")]


WHO_GOES_FIRST = Item("Who goes first", [Prepare(_open)], opens=True)
