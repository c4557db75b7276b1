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
_NUMBERS_ACROSS = 7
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
        Item(str(count), [CLOSE, Open(partial(_lots, _Draft(stand_ins(count))))])
        for count in range(2, _MOST_COUNTED + 1)
    ]
    return Sheet("How many play?", items, note="Count off from 1", columns=_NUMBERS_ACROSS)


def _lots(draft: _Draft, context: Context) -> Sheet:
    among = draft.among
    items = [Item("Draw who is first", [DrawFirst(among), Open(_first)])]
    if len(among) > 2:
        items.append(submenu("Draw teams", partial(_how_many_teams, among)))
    items.append(submenu("Who plays", partial(_who_plays, draft), str(len(among))))
    return Sheet("Who goes first", items)


def _how_many_teams(among: tuple[str, ...], context: Context) -> Sheet:
    items = [
        Item(f"{count} teams", [DrawTeams(count, among), Read("Teams", _teams)])
        for count in range(2, len(among))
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


def _first(context: Context) -> Sheet | None:
    drawn = context.page.tray and context.page.tray.drawn
    if not drawn or not drawn.order:
        return None
    picture = Text([drawn.order[0], *drawn.lines[1:]], large=True, glance=True)
    corner = f"Draw {drawn.number}"
    return Sheet("First is", pictures=[picture], on_any_key=[CLOSE], corner=corner, purpose=corner)


def _teams(page: Page) -> list[Widget]:
    drawn = page.tray and page.tray.drawn
    return [Text(drawn.lines, title=f"Teams, draw {drawn.number}")] if drawn and drawn.teams else []


WHO_GOES_FIRST = Item("Who goes first", [Prepare(_open)], opens=True, note="Or draw teams")
