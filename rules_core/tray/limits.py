"""How much work a tally would be, reckoned before any is done."""

from math import comb, hypot, prod

from rules_core.engine.die import D6
from rules_core.engine.errors import Refusal
from rules_core.tray.notation import Notation
from rules_core.tray.term import MOST_EXTRA_THROWS, Term

MOST_DICE_IN_ALL = 10**9
MOST_PLAIN_D6_IN_ALL = 10**10
MOST_OUTCOMES = 200_000
MOST_LETTERS = 5_000_000
"""Of all the outcomes of dice with words."""


def check_tally(notation: Notation, times: int) -> None:
    most = MOST_PLAIN_D6_IN_ALL if notation.die == D6 else MOST_DICE_IN_ALL
    if notation.count * times > most:
        raise Refusal("limit", f"that many rolls are past the limit of {most:,} dice in all")
    outcomes = prod(map(combinations, notation.terms))
    if not notation.has_words:
        # By Hoeffding's bound, fewer than one total in ten million falls outside this span.
        spreads = (each.spread * each.count**0.5 for each in notation.terms)
        outcomes = min(outcomes, round(6 * hypot(*spreads)) + 1)
    check_outcomes(notation, min(outcomes, times), MOST_OUTCOMES)


def check_outcomes(notation: Notation, outcomes: int, most: int) -> None:
    if notation.has_words:
        letters = sum(each.count * (max(map(len, each.die.faces)) + 1) for each in notation.terms)
        most = min(most, MOST_LETTERS // letters)
    if outcomes > most:
        raise Refusal("limit", f"these dice could pass the limit of {most:,} different outcomes")


def values_of_one(term: Term) -> int:
    """How many different things one of its dice can come to, at most."""
    faces = len(term.die.outcomes)
    return faces + (faces - 1) * MOST_EXTRA_THROWS * term.explodes


def combinations(term: Term) -> int:
    """How many ways its dice can lie, in any order."""
    return comb(values_of_one(term) + term.count - 1, term.count)
