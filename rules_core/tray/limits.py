"""How much work a tally or some odds would be, reckoned before any is done."""

from math import comb, gcd, hypot, log10, prod

from rules_core.engine.die import D6, SPECIAL_DICE
from rules_core.engine.errors import Refusal
from rules_core.engine.odds import check_pool
from rules_core.tray.notation import Notation
from rules_core.tray.term import MOST_EXTRA_THROWS, Term

MOST_DICE_IN_ALL = 10**8
MOST_PLAIN_DICE_IN_ALL = 10**10
"""For a sum of d6, or one of the games' own dice."""
MOST_OUTCOMES = 100_000
MOST_CHARACTERS = 5_000_000
"""Of all the outcomes with their chances."""
MOST_STEPS = 15_000_000
"""A step is the joining of one outcome to another, or as much other work."""
MOST_RANKED_VALUES = 300
"""icepool goes a call deeper for each value of a die when it keeps several."""


def check_tally(notation: Notation, times: int) -> None:
    is_plain = notation.die == D6 or (notation.die in SPECIAL_DICE and notation.count == 1)
    most = MOST_PLAIN_DICE_IN_ALL if is_plain else MOST_DICE_IN_ALL
    if times * sum(term.count * _usual_throws(term) for term in notation.terms) > most:
        raise Refusal("limit", f"that many rolls are past the limit of {most:,} dice in all")
    outcomes = prod(comb(_values(term) + term.count - 1, term.count) for term in notation.terms)
    if not notation.has_words:
        # By Hoeffding's bound, fewer than one total in ten million falls outside this span.
        spreads = (_spread(term) * term.count**0.5 for term in notation.terms)
        outcomes = min(outcomes, round(6 * hypot(*spreads)) + 1)
    _check_outcomes(min(outcomes, times), _letters(notation))


def check_odds(notation: Notation) -> None:
    check_pool(notation.count)
    outcomes, steps = _word_work(notation) if notation.has_words else _number_work(notation)
    digits = sum(map(_digits, notation.terms))
    _check_outcomes(outcomes, _letters(notation) + 2 * round(digits))
    # Steps slow down as the numbers grow.
    if steps * (1 + digits / 400) > MOST_STEPS:
        advice = "try fewer dice, or count many throws with roll --times"
        raise Refusal("limit", f"these odds are past the limit of {MOST_STEPS:,} steps; {advice}")


def _check_outcomes(outcomes: int, characters_each: int) -> None:
    most = min(MOST_OUTCOMES, MOST_CHARACTERS // characters_each)
    if outcomes > most:
        raise Refusal("limit", f"these dice could pass the limit of {most:,} different outcomes")


def _word_work(notation: Notation) -> tuple[int, int]:
    """At most how many outcomes, and about how many steps."""
    outcomes, steps, thrown, letters = 1, 0, 0, _letters(notation)
    words: set[str] = set()
    for term in notation.terms:
        words.update(term.die.faces)
        before, values = outcomes, _values(term)
        for count in range(1, term.count + 1):
            thrown += 1
            steps += outcomes * values * (8 + thrown // 3 + letters // 200)
            by_term = before * comb(values + count - 1, count)
            outcomes = min(by_term, comb(len(words) + thrown - 1, thrown))
    return outcomes, steps


def _number_work(notation: Notation) -> tuple[int, int]:
    outcomes, steps, spread = 1, 0, 0
    for term in notation.terms:
        totals = _totals(term, len(term.kept))
        spread += _spread(term) * len(term.kept)
        steps += _steps(term) + outcomes * totals
        outcomes = min(outcomes * totals, spread + 1)
        steps += 10 * outcomes
    return outcomes, steps


def _steps(term: Term) -> int:
    """The weights are fitted to icepool's running time and memory."""
    kept, values = len(term.kept), _values(term)
    for_one_die = values * (200 if term.explodes else 20)
    if term.target:
        values = min(values, 3)
    if kept == term.count:
        return for_one_die + (values + 10) * sum(_totals(term, count) for count in range(kept))
    if kept == 1:
        return for_one_die
    if values > MOST_RANKED_VALUES:
        problem = f"the limit of {MOST_RANKED_VALUES} values a die"
        raise Refusal("limit", f"odds for keeping several of these dice are past {problem}")
    states = sum(_totals(term, count) * (kept - count + 10) for count in range(kept + 1))
    return for_one_die + values * (states + term.count**2)


def _totals(term: Term, count: int) -> int:
    """At most how many different things so many of its dice can come to."""
    stride = 1 if term.target else gcd(*term.die.values) or 1
    return min(comb(_values(term) + count - 1, count), _spread(term) * count // stride + 1)


def _values(term: Term) -> int:
    """At most how many different things one of its dice can come to."""
    faces = len(term.die.outcomes)
    return faces + (faces - 1) * MOST_EXTRA_THROWS * term.explodes


def _spread(term: Term) -> int:
    """How far apart the least and the most that one of its dice adds may be."""
    if term.target:
        return 1
    values = term.die.values
    return max(values) - min(values) + abs(max(values)) * MOST_EXTRA_THROWS * term.explodes


def _usual_throws(term: Term) -> float:
    """Of one of its dice, on average."""
    if not term.explodes:
        return 1
    values = term.die.values
    again = values.count(max(values)) / len(values)
    return sum(again**extra for extra in range(MOST_EXTRA_THROWS + 1))


def _digits(term: Term) -> float:
    """Of the number of ways that its dice can fall."""
    return log10(len(term.die.faces)) * term.count * (1 + MOST_EXTRA_THROWS * term.explodes)


def _letters(notation: Notation) -> int:
    """Of its longest outcome, or about that."""
    if not notation.has_words:
        return 10
    return sum(term.count * (max(map(len, term.die.faces)) + 1) for term in notation.terms)
