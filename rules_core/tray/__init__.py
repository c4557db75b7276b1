"""The dice tray: dice for any use at all, on streams that no game draws from."""

from rules_core.engine.die import Die
from rules_core.tray.notation import Notation
from rules_core.tray.odds import odds_of
from rules_core.tray.parsing import MOST_DICE, BadNotation, parse_dice
from rules_core.tray.term import Term
from rules_core.tray.throwing import Tray

__all__ = ["MOST_DICE", "BadNotation", "Handful", "Notation", "Tray", "odds_of", "parse_dice"]


def Handful(die: Die, count: int = 1) -> Notation:
    """So many dice of one kind: what `parse_dice` makes of 3d6."""
    return Notation((Term(die, count),))
