"""From dice as players type them to a `Notation`. A mistake is named with its position."""

import re

from msgspec.structs import replace

from rules_core.engine.die import D6, FATE_DIE, SPECIAL_DICE, Die, die_with, numbered_die
from rules_core.engine.errors import Refusal, quote
from rules_core.tray.notation import Notation
from rules_core.tray.term import COMPARISONS, Keep, Selection, Target, Term

MOST_DICE = 1000
MOST_SIDES = 1000
MOST_SIDES_IN_ALL = 20_000
"""Of one die from each term."""
LARGEST_NUMBER = 1_000_000
LONGEST_WORD = 40
LONGEST_NOTATION = 5000

_NAMED = {die.id: die for die in SPECIAL_DICE}
_NAMED |= {"color": _NAMED["colour"], "df": FATE_DIE, "d%": numbered_die(100)}
_EXAMPLES = f"try d20, 2d6+3, 4d6kh3, {', '.join(die.id for die in SPECIAL_DICE)}"
# What phones and word processors put in place of what was typed, and what cannot be seen.
_LOOK_ALIKES = {"−": "-", "–": "-", "≥": ">=", "≤": "<=", "\ufeff": "", "\u200b": ""}
_WHOLE = "[+-]?[0-9]+"


class BadNotation(Refusal):
    """`position` counts the characters of `typed` from 1."""

    def __init__(self, code: str, typed: str, position: int, problem: str) -> None:
        super().__init__(code, f"{quote(typed)}, position {position}: {problem}")
        self.typed, self.position, self.problem = typed, position, problem


def parse_dice(text: str) -> Notation:
    """From "d20", "2d6+3", "4d6kh3", "2letter" and the like. Case and spaces do not matter."""
    notation = _Parser(text).notation()
    if len(notation.label) > LONGEST_NOTATION:
        raise _too_long(text, 1)
    return notation


def _too_long(typed: str, position: int) -> BadNotation:
    problem = f"this is past the limit of {LONGEST_NOTATION:,} characters"
    return BadNotation("limit", typed, position, problem)


class _Parser:
    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._text = ""
        """In lower case, without spaces."""
        self._positions: list[int] = []
        """Where each of its characters was typed, and then where the next would be."""
        for found in re.finditer(r"\S", typed):
            letters = _LOOK_ALIKES.get(found[0], found[0].casefold())
            self._text += letters
            self._positions += [found.end()] * len(letters)
            if len(self._text) > LONGEST_NOTATION:
                raise _too_long(typed, found.end())
        self._positions.append(len(typed.rstrip()) + 1)
        self._start = self._end = 0
        """Of what was last taken or looked for, which is where a mistake is said to be."""

    def notation(self) -> Notation:
        terms: list[Term] = []
        constant, dice, sides, had_words = 0, 0, 0, None
        sign = self._take("[+-]") or "+"
        while sign:
            start, term = self._end, self._term()
            has_words = isinstance(term, Term) and term.die.has_words
            if had_words not in (None, has_words):
                raise self._mistake("words and numbers cannot be added together", start)
            if has_words and sign == "-":
                raise self._mistake("dice with words cannot be taken away", start - 1)
            had_words = has_words
            if isinstance(term, Term):
                terms.append(replace(term, sign=int(f"{sign}1")))
                dice, sides = dice + term.count, sides + len(term.die.faces)
            else:
                constant += int(f"{sign}{term}")
            self._check_size(dice, sides, constant, start)
            sign = self._take("[+-]")
        if rest := self._take("(?s).+"):
            advice = "expected + or -, as in 2d6+3"
            if rest[0] in "!<=>k":
                advice = "after dice come !, then kh, kl, dh or dl, then a target: 4d6!kh3>=5"
            raise self._mistake(f"{quote(rest[0])} does not belong here; {advice}")
        return Notation(tuple(terms), constant)

    def _check_size(self, dice: int, sides: int, constant: int, start: int) -> None:
        if sides > MOST_SIDES_IN_ALL:
            problem = f"the terms' dice are past the limit of {MOST_SIDES_IN_ALL:,} sides in all"
            raise self._mistake(problem, start, "limit")
        if dice > MOST_DICE:
            raise self._too_many_dice(start)
        if abs(constant) > LARGEST_NUMBER:
            raise self._too_large(start)

    def _term(self) -> Term | int:
        start, count = self._end, self._number("[0-9]+")
        die = self._die()
        if die is None:
            if count is None or self._text[self._end :][:1].isalpha():
                raise self._mistake(f"expected dice or a number; {_EXAMPLES}")
            return count
        if count == 0:
            raise self._too_many_dice(start)
        return self._with_rules(Term(die, count or 1))

    def _die(self) -> Die | None:
        if name := self._take("|".join(_NAMED)):
            return _NAMED[name]
        if not self._take("d"):
            return None
        if self._take(r"\["):
            return self._listed_die()
        sides = self._number("[0-9]+")
        if sides is None:
            raise self._mistake("expected the sides after d, as in d6, d%, dF or d[1,1,2]")
        self._check_sides(sides, self._start)
        return D6 if sides == len(D6.faces) else numbered_die(sides)

    def _listed_die(self) -> Die:
        start, faces = self._start, [self._face()]
        while self._take(","):
            faces.append(self._face())
        if not self._take("]"):
            raise self._mistake("expected a comma or ], as in d[hit,hit,miss]")
        self._check_sides(len(faces), start)
        return die_with(faces)

    def _check_sides(self, sides: int, start: int) -> None:
        if not 2 <= sides <= MOST_SIDES:
            problem = f"a die has from 2 sides to the limit of {MOST_SIDES:,} sides"
            raise self._mistake(problem, start, "limit")

    def _face(self) -> str:
        if (number := self._number(rf"{_WHOLE}(?=[],]|$)")) is not None:
            return str(self._within_limit(number))
        if not (word := self._take(r"[^][,]+")) or not word.isprintable():
            raise self._mistake("expected a number or a word, as in d[hit,hit,miss]")
        if len(word) > LONGEST_WORD:
            problem = f"this face is past the limit of {LONGEST_WORD} characters"
            raise self._mistake(problem, code="limit")
        return word

    def _with_rules(self, term: Term) -> Term:
        if term.die.has_words:
            if self._take("[!<=>k]|d[hl]"):
                raise self._mistake("dice with words cannot explode, be ranked or be compared")
            return term
        explodes = self._take("!")
        keep = self._keep(term)
        explodes = explodes or self._take("!")
        return replace(term, explodes=bool(explodes), keep=keep, target=self._target())

    def _keep(self, term: Term) -> Keep | None:
        if not (selection := self._take("[kd][hl]|k")):
            return None
        number = self._number("[0-9]+")
        keep = Keep(Selection(selection.ljust(2, "h")), 1 if number is None else number)
        if keep.number > term.count or not replace(term, keep=keep).kept:
            raise self._mistake(f"from 1 to {term.count} of these dice must be left to count")
        return keep

    def _target(self) -> Target | None:
        if not (comparison := self._take("|".join(COMPARISONS))):
            return None
        if (number := self._number(_WHOLE)) is None:
            raise self._mistake(f"expected a number after {comparison}, as in 6d6>=5")
        return Target(comparison, self._within_limit(number))

    def _number(self, pattern: str) -> int | None:
        """Digits past those of any limit are left off: Python will not read thousands of them."""
        if not (digits := self._take(pattern)):
            return None
        size = int(digits.lstrip("+-0")[:10] or 0)
        return -size if digits[0] == "-" else size

    def _within_limit(self, number: int) -> int:
        if abs(number) > LARGEST_NUMBER:
            raise self._too_large(self._start)
        return number

    def _take(self, pattern: str) -> str:
        found = re.compile(pattern).match(self._text, self._end)
        self._start, self._end = self._end, found.end() if found else self._end
        return found[0] if found else ""

    def _too_many_dice(self, start: int) -> BadNotation:
        problem = f"a roll takes from 1 die to the limit of {MOST_DICE:,} dice"
        return self._mistake(problem, start, "limit")

    def _too_large(self, start: int) -> BadNotation:
        return self._mistake(f"this is past the limit of {LARGEST_NUMBER:,}", start, "limit")

    def _mistake(
        self, problem: str, start: int | None = None, code: str = "unknown-dice"
    ) -> BadNotation:
        position = self._positions[self._start if start is None else start]
        return BadNotation(code, self._typed, position, problem)
