"""The dice tray. Keys 1, 2 and 3 throw that many d6."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from firmware_py.table import story
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import D6, Cue, Dice, Text, Widget
from rules_core.engine.die import SPECIAL_DICE
from rules_core.tray import Handful

_FEW_D6 = [Handful(D6, count) for count in (1, 2, 3)]
_MORE_D6 = [Handful(D6, count) for count in range(4, 13)]


@dataclass
class _Felt:
    """What lies in the tray."""

    picture: Widget
    note: str = "Pick dice to throw"
    throws: int = 0


def tray_item(panel: Panel) -> Item:
    def open_tray() -> None:
        panel.open(partial(_tray, _Felt(Text(["Empty"], glance=True))))

    return Item("Dice tray", open_tray, opens=True)


def _tray(felt: _Felt, panel: Panel) -> Sheet:
    more = panel.submenu("More", partial(_more_d6, felt))
    special = _items(panel, felt, [Handful(die) for die in SPECIAL_DICE])
    return Sheet(
        "Dice tray", [*_items(panel, felt, _FEW_D6), more, *special], [felt.picture], felt.note
    )


def _more_d6(felt: _Felt, panel: Panel) -> Sheet:
    items = _items(panel, felt, _MORE_D6)
    return Sheet("Dice tray", items, [felt.picture], felt.note, numbered=False)


def _items(panel: Panel, felt: _Felt, handfuls: Sequence[Handful]) -> list[Item]:
    return [Item(handful.label, partial(_throw, panel, felt, handful)) for handful in handfuls]


def _throw(panel: Panel, felt: _Felt, handful: Handful) -> None:
    faces = panel.table.tray.throw(handful)
    felt.picture = Dice(faces)
    felt.throws += 1
    # The count shows that a throw happened even when the same face comes up.
    felt.note = f"Throw {felt.throws}, {handful.label}: {handful.outcome(faces)}"
    if in_the_air := story.tumble(felt.picture):
        panel.show(in_the_air)
    else:
        panel.cues.append(Cue.ROLL)
