"""The DICE that `roll` and `odds` take."""

from collections.abc import Sequence
from itertools import pairwise

import click

from rules_core.engine import Refusal
from rules_core.tray import BadNotation, Notation, parse_dice

_LONGEST_POINTED_AT = 70
_SIGNS = ("+", "-")

dice_argument = click.argument("dice", nargs=-1, required=True, metavar="DICE")


def read_dice(arguments: Sequence[str]) -> Notation:
    """A shell makes three arguments of D6 + D4. But `d6 10` must not become a d610."""
    for before, after in pairwise(arguments):
        if not before.endswith(_SIGNS) and not after.startswith(_SIGNS):
            raise click.UsageError("join dice with + or -, or put them in quotes: 2d6+3")
    try:
        return parse_dice(" ".join(arguments))
    except BadNotation as mistake:
        typed = mistake.typed
        if len(typed) > _LONGEST_POINTED_AT or not (typed.isascii() and typed.isprintable()):
            raise
        raise Refusal(mistake.code, f"{mistake}\n  {typed}\n  {'^':>{mistake.position}}") from None
