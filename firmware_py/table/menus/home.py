"""The first screen: pick a game, or go back to one."""

from functools import partial

from firmware_py.store.reading import Listing
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.menus.box import box_items
from firmware_py.table.menus.new_game import open_new_game
from firmware_py.table.menus.tray import tray_item
from firmware_py.table.panel import Panel
from rules_core.catalog import find_game, titles
from rules_core.engine.wording import counted, verdict

_MOST_LISTED = 50


def home(panel: Panel) -> Sheet:
    def set_up(id: str) -> None:
        open_new_game(panel, find_game(id))

    store = panel.table.store
    items = [Item(title, partial(set_up, id), id) for id, title in titles().items()]
    if store.listings(unfinished=True, most=1):
        items.append(panel.submenu("Resume a game", _to_resume))
    items.append(tray_item(panel))
    if store.listings(most=1):
        items.append(panel.submenu("Delete a game", partial(_to_delete, 0)))
    items += box_items(panel)
    return Sheet("STARBOARD", items, note="◀ ▶ to move, OK to pick", banner=True)


def _item_for(listing: Listing, action: partial[None]) -> Item:
    result, moves = listing.result, counted(listing.step, "move")
    outcome = verdict(listing.names, result.winners, result.headline) if result else moves
    note = f"{', '.join(listing.names)}; {outcome}"
    if len(note) > 44:
        note = f"{counted(len(listing.names), 'player')}; {'finished' if result else moves}"
    return Item(listing.title, action, str(listing.id), note=note)


def _to_resume(panel: Panel) -> Sheet | None:
    games = panel.table.store.listings(unfinished=True, most=_MOST_LISTED)
    items = [_item_for(game, partial(panel.table.resume, game.id)) for game in games]
    return Sheet("Resume", items, note="The last played is first") if items else None


def _to_delete(skip: int, panel: Panel) -> Sheet | None:
    games = panel.table.store.listings(most=_MOST_LISTED + 1, skip=skip)
    items = [
        _item_for(game, partial(panel.open, partial(_confirm_delete, game)))
        for game in games[:_MOST_LISTED]
    ]
    if games[_MOST_LISTED:]:
        items.append(panel.submenu("Older games", partial(_to_delete, skip + _MOST_LISTED)))
    return Sheet("Delete which game?", items, numbered=False) if items else None


def _confirm_delete(listing: Listing, panel: Panel) -> Sheet:
    def delete() -> None:
        panel.close()
        panel.table.delete(listing.id)

    items = [Item("Keep it", panel.close), Item("Delete for good", delete)]
    return Sheet(f"Delete {listing.title}?", items, note="This cannot be undone", numbered=False)
