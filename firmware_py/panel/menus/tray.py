"""The dice tray. Keys 1, 2 and 3 throw that many d6."""

from collections.abc import Sequence

from firmware_py.panel.sheets import Context, Item, Sheet, submenu
from firmware_py.table.actions import Throw
from rules_core.engine import D6, Dice, Text
from rules_core.engine.die import SPECIAL_DICE
from rules_core.tray import Handful


def _tray(context: Context) -> Sheet:
    few = _throws([Handful(D6, count) for count in (1, 2, 3)])
    special = _throws([Handful(die) for die in SPECIAL_DICE])
    return _felt(context, [*few, submenu("More", _more_d6), *special], numbered=True)


def _more_d6(context: Context) -> Sheet:
    return _felt(context, _throws([Handful(D6, count) for count in range(4, 13)]), numbered=False)


def _throws(handfuls: Sequence[Handful]) -> list[Item]:
    return [Item(handful.label, [Throw(handful)]) for handful in handfuls]


def _felt(context: Context, items: list[Item], *, numbered: bool) -> Sheet:
    if (thrown := context.page.tray) is None:
        empty = Text(["Empty"], glance=True)
        return Sheet("Dice tray", items, [empty], "Pick dice to throw", numbered=numbered)
    # The count shows that a throw happened even when the same face comes up.
    note = f"Throw {thrown.throws}, {thrown.handful.label}: {thrown.handful.outcome(thrown.faces)}"
    return Sheet("Dice tray", items, [Dice(thrown.faces)], note, numbered=numbered)


TRAY = submenu("Dice tray", _tray)
