"""The exact odds of any roll."""

from fractions import Fraction
from typing import TYPE_CHECKING

from rules_core.engine.odds import chances_of, face_odds
from rules_core.tray.limits import check_odds
from rules_core.tray.notation import Notation, joined_words
from rules_core.tray.term import MOST_EXTRA_THROWS, Term

if TYPE_CHECKING:
    # Slow to load on a Pi, so a refusal comes before it is imported.
    import icepool


def odds_of(notation: Notation) -> dict[str, Fraction]:
    """The chance of each possible outcome: lowest first, or for one die in its own order."""
    check_odds(notation)
    if notation.has_words:
        return face_odds(notation.terms[0].die) if notation.count == 1 else _word_odds(notation)
    import icepool

    total: icepool.Die[int] = icepool.Die([notation.constant])
    for term in notation.terms:
        total = total + _total(term) if term.sign > 0 else total - _total(term)
    chances: dict[int, Fraction] = chances_of(total)
    return {str(outcome): chance for outcome, chance in chances.items()}


def _word_odds(notation: Notation) -> dict[str, Fraction]:
    import icepool

    def with_one_more(words: str, word: str) -> str:
        return joined_words([*words.split(), word])

    thrown: icepool.Die[str] = icepool.Die([""])
    for term in notation.terms:
        one = icepool.Die(term.die.faces)
        for _ in range(term.count):
            thrown = thrown.binary_operator(one, with_one_more)
    return chances_of(thrown)


def _total(term: Term) -> "icepool.Die[int]":
    import icepool

    one: icepool.Die[int] = icepool.Die(term.die.values)
    if term.explodes and len(one) == 1:
        # icepool cannot explode a die whose faces are all alike.
        one = one * (1 + MOST_EXTRA_THROWS)
    elif term.explodes:
        one = one.explode(depth=MOST_EXTRA_THROWS)
    kept = term.kept
    if len(kept) == term.count:
        return term.count @ one.map(term.worth)
    if target := term.target:
        # Below, at or above the target is all that a die's rank and its verdict depend on.
        one = one.clip(target.number - 1, target.number + 1)
        hitting = [value for value in one if target.is_met_by(value)]
        pool = one.pool(term.count).keep(slice(kept.start, kept.stop))
        return pool.keep_outcomes(hitting).size()
    return (one.highest if kept.start else one.lowest)(term.count, len(kept))
