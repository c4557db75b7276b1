"""The first screen: pick a game, or go back to one."""

from functools import partial

from firmware_py.panel.menus.box import box_items
from firmware_py.panel.menus.clock import clock_item
from firmware_py.panel.menus.lots import WHO_GOES_FIRST
from firmware_py.panel.menus.names import NAMES
from firmware_py.panel.menus.new_game import set_up
from firmware_py.panel.menus.results import past_game_items, resume_item
from firmware_py.panel.menus.tray import TRAY
from firmware_py.panel.sheets import Context, Item, Prepare, Sheet
from rules_core.catalog import titles


def home(context: Context) -> Sheet:
    games = [Item(title, [Prepare(partial(set_up, id))], id) for id, title in titles().items()]
    items = [
        *games,
        *resume_item(context),
        TRAY,
        clock_item(context),
        WHO_GOES_FIRST,
        *past_game_items(context),
        NAMES,
        *box_items(context),
    ]
    return Sheet("STARBOARD", items, note="◀ ▶ to move, OK to pick", banner=True)
