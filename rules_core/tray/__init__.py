"""The dice tray: dice for any use at all, on streams that no game draws from."""

from rules_core.tray.handful import Handful
from rules_core.tray.notation import Notation
from rules_core.tray.parsing import MOST_DICE, BadNotation, parse_dice
from rules_core.tray.throwing import Tray

__all__ = ["MOST_DICE", "BadNotation", "Handful", "Notation", "Tray", "parse_dice"]
