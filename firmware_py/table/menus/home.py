"""The first screen: pick a game, or go back to one."""

from functools import partial

from firmware_py.store.shelf import Listing
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.menus.box import box_items
from firmware_py.table.menus.new_game import open_new_game
from firmware_py.table.menus.tray import tray_item
from firmware_py.table.panel import Panel
from rules_core.catalog import find_game, titles
from rules_core.engine.wording import counted

_MOST_LISTED = 50


def home(panel: Panel) -> Sheet:
    def set_up(id: str) -> None:
        open_new_game(panel, find_game(id))

    games = [Item(title, partial(set_up, id), id) for id, title in titles().items()]
    resume = [panel.submenu("Resume a game", _to_resume)]
    has_unfinished = bool(panel.table.store.listings(unfinished=True, most=1))
    items = [*games, *resume * has_unfinished, tray_item(panel), *box_items(panel)]
    return Sheet("STARBOARD", items, note="◀ ▶ to move, OK to pick", banner=True)


def _unfinished(panel: Panel) -> list[Listing]:
    return panel.table.store.listings(unfinished=True, most=_MOST_LISTED)


def _item_for(listing: Listing, action: partial[None]) -> Item:
    players = counted(len(listing.names), "player")
    note = f"{', '.join(listing.names)}; {counted(listing.step, 'move')}"
    if len(note) > 44:
        note = f"{players}; {counted(listing.step, 'move')}"
    return Item(listing.title, action, str(listing.id), note=note)


def _to_resume(panel: Panel) -> Sheet | None:
    items = [_item_for(game, partial(panel.table.resume, game.id)) for game in _unfinished(panel)]
    delete = panel.submenu("Delete a game", _to_delete)
    return Sheet("Resume", [*items, delete], note="The last played is first") if items else None


def _to_delete(panel: Panel) -> Sheet | None:
    items = [
        _item_for(game, partial(panel.open, partial(_confirm_delete, game)))
        for game in _unfinished(panel)
    ]
    return Sheet("Delete which game?", items, numbered=False) if items else None


def _confirm_delete(listing: Listing, panel: Panel) -> Sheet:
    def delete() -> None:
        panel.close()
        panel.table.delete(listing.id)

    items = [Item("Keep it", panel.close), Item("Delete for good", delete)]
    return Sheet(f"Delete {listing.title}?", items, note="This cannot be undone", numbered=False)
