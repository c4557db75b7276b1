"""The names that the box offers for its seats: adding and removing them."""

from collections.abc import Sequence
from functools import partial

from firmware_py.panel.menus.keyboard import type_in
from firmware_py.panel.sheets import CLOSE, Context, Item, Open, Sheet, confirmation, submenu
from firmware_py.table.actions import AddName, RemoveName


def _names(context: Context) -> Sheet:
    names, _ = context.library.names()
    adding = type_in("Name", lambda name: [AddName(name)])
    items = [Item("New name", [adding], "/", opens=True), *_removing(names)]
    return Sheet("Names", items, note="Offered when a game is set up", numbered=False)


def _removing(names: Sequence[str]) -> list[Item]:
    return [Item(name, [Open(partial(_confirm, name))], note="OK removes it") for name in names]


def _confirm(name: str, context: Context) -> Sheet:
    items = [Item("Keep it", [CLOSE]), Item("Remove", [CLOSE, RemoveName(name)])]
    return confirmation(f"Remove {name}?", items, "Their games and records stay")


NAMES = submenu("Names", _names, note="Add or remove players' names")
