"""The first screen: pick a game, or go back to one."""

from functools import partial

from firmware_py.panel.menus.box import box_items
from firmware_py.panel.menus.new_game import set_up
from firmware_py.panel.menus.tray import TRAY
from firmware_py.panel.sheets import CLOSE, Context, Effect, Item, Open, Prepare, Sheet, submenu
from firmware_py.table.actions import Delete, Resume
from firmware_py.table.library import Listing
from rules_core.catalog import titles
from rules_core.engine.wording import counted, verdict

_MOST_LISTED = 50


def home(context: Context) -> Sheet:
    items = [Item(title, [Prepare(partial(set_up, id))], id) for id, title in titles().items()]
    if context.library.saved_games(unfinished=True, most=1):
        items.append(submenu("Resume a game", _to_resume))
    items.append(TRAY)
    if context.library.saved_games(most=1):
        items.append(submenu("Delete a game", partial(_to_delete, 0)))
    items += box_items(context)
    return Sheet("STARBOARD", items, note="◀ ▶ to move, OK to pick", banner=True)


def _item_for(listing: Listing, effect: Effect) -> Item:
    result, moves = listing.result, counted(listing.step, "move")
    outcome = verdict(listing.names, result.winners, result.headline) if result else moves
    note = f"{', '.join(listing.names)}; {outcome}"
    if len(note) > 44:
        note = f"{counted(len(listing.names), 'player')}; {'finished' if result else moves}"
    return Item(listing.title, [effect], str(listing.id), note=note)


def _to_resume(context: Context) -> Sheet | None:
    games = context.library.saved_games(unfinished=True, most=_MOST_LISTED)
    items = [_item_for(game, Resume(game.id)) for game in games]
    return Sheet("Resume", items, note="The last played is first") if items else None


def _to_delete(skip: int, context: Context) -> Sheet | None:
    games = context.library.saved_games(most=_MOST_LISTED + 1, skip=skip)
    items = [_item_for(game, Open(partial(_confirm_delete, game))) for game in games[:_MOST_LISTED]]
    if games[_MOST_LISTED:]:
        items.append(submenu("Older games", partial(_to_delete, skip + _MOST_LISTED)))
    return Sheet("Delete which game?", items, numbered=False) if items else None


def _confirm_delete(listing: Listing, context: Context) -> Sheet:
    items = [Item("Keep it", [CLOSE]), Item("Delete for good", [CLOSE, Delete(listing.id)])]
    return Sheet(f"Delete {listing.title}?", items, note="This cannot be undone", numbered=False)
