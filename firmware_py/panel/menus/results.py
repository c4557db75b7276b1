"""How games ended: the podium, past games and the players' records."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter

from firmware_py.history.records import by_title, players, record_of
from firmware_py.panel.sheets import (
    CLOSE,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Sheet,
    confirmation,
    submenu,
)
from firmware_py.screens.names import short_names
from firmware_py.screens.paging import runs_of
from firmware_py.screens.scenes import Picture, Place, Podium
from firmware_py.screens.widgets.podium import MOST_PLACES
from firmware_py.table.actions import Delete, Resume
from firmware_py.table.library import Listing
from rules_core.engine import Result, Roster, Row
from rules_core.engine.wording import counted, verdict

_MOST_LISTED = 50
_LONGEST_NOTE = 44


def standings(names: Sequence[str], result: Result) -> list[Picture]:
    places = [Place(names[s], result.scores[s], s in result.winners) for s in result.ranking]
    top, *others = runs_of(places, MOST_PLACES)
    rows = [Row(place.name, [str(place.score)], place.won) for run in others for place in run]
    return [Podium(top), *[Roster([result.unit], rows)] * bool(rows)]


def resume_item(context: Context) -> list[Item]:
    item = submenu("Resume a game", _to_resume, note="Every game is saved")
    return [item] if context.library.saved_games(unfinished=True, most=1) else []


def past_game_items(context: Context) -> list[Item]:
    items = [
        submenu("Past games", partial(_past_games, 0), note="See, open or delete"),
        Item("Records", [Prepare(_records)], opens=True, note="Who has won most"),
    ]
    return items if context.library.saved_games(most=1) else []


def _item_for(listing: Listing, effect: Effect) -> Item:
    result, moves = listing.result, counted(listing.step, "move")
    outcome = verdict(listing.names, result.winners, result.headline) if result else moves
    note = f"{', '.join(listing.names)}; {outcome}"
    if len(note) > _LONGEST_NOTE:
        note = f"{counted(len(listing.names), 'player')}; {'finished' if result else moves}"
    return Item(listing.title, [effect], str(listing.id), note=note)


def _to_resume(context: Context) -> Sheet | None:
    games = context.library.saved_games(unfinished=True, most=_MOST_LISTED)
    items = [_item_for(game, Resume(game.id)) for game in games]
    return Sheet("Resume", items) if items else None


def _past_games(skip: int, context: Context) -> Sheet | None:
    games = context.library.saved_games(most=_MOST_LISTED + 1, skip=skip)
    items = [_item_for(game, Open(partial(_past_game, game))) for game in games[:_MOST_LISTED]]
    if games[_MOST_LISTED:]:
        items.append(submenu("Older games", partial(_past_games, skip + _MOST_LISTED)))
    return Sheet("Past games", items, numbered=False) if items else None


def _past_game(listing: Listing, context: Context) -> Sheet:
    items = [
        Item("Open", [Resume(listing.id)]),
        Item("Delete", [Open(partial(_confirm_delete, listing))]),
    ]
    sheet = Sheet(listing.title, items, numbered=False)
    if listing.result is None:
        return replace(sheet, note=f"Unfinished, after {counted(listing.step, 'move')}")
    return replace(sheet, pictures=standings(short_names(listing.names), listing.result))


def _confirm_delete(listing: Listing, context: Context) -> Sheet:
    items = [Item("Keep it", [CLOSE]), Item("Delete for good", [CLOSE, CLOSE, Delete(listing.id)])]
    return confirmation(f"Delete {listing.title}?", items, "This cannot be undone")


def _records(context: Context) -> list[Effect]:
    """Over all games, and then for each title."""
    games = [record_of(game) for game in context.library.saved_games(most=-1) if game.result]
    overall = players(games)
    tables = [_table("All games", {p.name: [p.won, p.played] for p in overall}, ["won", "played"])]
    for title, group in groupby(by_title(games), attrgetter("title")):
        figures = {each.name: [each.won, each.played, each.best] for each in group}
        tables.append(_table(title, figures, ["won", "of", "best"]))
    return [Read("Records", lambda page: tables if overall else [])]


def _table(title: str, figures: dict[str, list[int]], columns: list[str]) -> Roster:
    names = short_names(list(figures))
    rows = [Row(n, [*map(str, own)]) for n, own in zip(names, figures.values(), strict=True)]
    return Roster(columns, rows, title=title)
