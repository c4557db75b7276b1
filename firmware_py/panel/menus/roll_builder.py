"""Putting a roll together with four keys. Each step is a sheet, so BACK takes one step back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from firmware_py.panel.sheets import CLOSE, Context, Effect, Item, Open, Sheet, SheetFor, submenu
from firmware_py.screens.fonts import ELLIPSIS
from firmware_py.table.tray import Throw
from rules_core.engine.die import FATE_DIE, SPECIAL_DICE, Die, numbered_die
from rules_core.tray import Notation
from rules_core.tray.term import Keep, Selection, Target, Term

_LONGEST_LABEL = 12
_NUMBERS_ACROSS = 7
_DICE_ACROSS = 5
_KEYPAD_ROWS = 6
_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 100)
_OTHER_SIDES = (2, 3, 5, 7, 9, 11, *range(13, 20), 24, 30, 50, 60, 1000)
_COUNTS = (*range(1, 21), 25, 30, 40, 50, 100)
_BONUSES = (*range(1, 21), 0, *range(-20, 0))
_SELECTIONS = {
    Selection.DROP_LOWEST: "Drop lowest",
    Selection.DROP_HIGHEST: "Drop highest",
    Selection.KEEP_HIGHEST: "Keep highest",
    Selection.KEEP_LOWEST: "Keep lowest",
}
_COMPARISONS = {">=": "At least", "<=": "At most", "=": "Exactly"}


def in_brief(words: str, most: int = _LONGEST_LABEL) -> str:
    """The start of a notation or a face that is too long for a line."""
    return words if len(words) <= most else words[: most - 1] + ELLIPSIS


@dataclass(frozen=True)
class _Draft:
    after_the_throw: Effect
    roll: Notation
    depth: int = 0
    """How many of the builder's sheets are open."""

    def opening(
        self, label: str, sheet: Callable[["_Draft", Context], Sheet], note: str = ""
    ) -> Item:
        return submenu(label, self._deeper(sheet, self.roll), note=note)

    def becoming(self, label: str, roll: Notation, note: str = "") -> Item:
        return Item(label, [Open(self._deeper(_so_far, roll))], note=note)

    def changing(self, label: str, note: str = "", **changes: object) -> Item:
        """The dice that were added last."""
        *others, last = self.roll.terms
        changed = replace(self.roll, terms=(*others, replace(last, **changes)))
        return self.becoming(label, changed, note)

    def _deeper(self, sheet: Callable[["_Draft", Context], Sheet], roll: Notation) -> SheetFor:
        return partial(sheet, _Draft(self.after_the_throw, roll, self.depth + 1))


def build_a_roll(after_the_throw: Effect) -> Item:
    return _Draft(after_the_throw, Notation(())).opening("Build a roll", partial(_which_die, 1))


def _so_far(draft: _Draft, context: Context) -> Sheet:
    roll, last = draft.roll, draft.roll.terms[-1]
    items = [Item("Throw", [Throw(roll.label), *[CLOSE] * draft.depth, draft.after_the_throw])]
    if not roll.has_words:
        items.append(draft.opening("Add a number", _which_number))
    items.append(draft.opening("Add dice", partial(_which_die, 1)))
    if not roll.has_words:
        if last.count > 1:
            items.append(draft.opening("Keep or drop", _which_selection, "Count only some dice"))
        explode = "Do not explode" if last.explodes else "Explode"
        items += [
            draft.opening("Count hits", _which_comparison, "How many reach a mark"),
            draft.changing(explode, "A top face is thrown again", explodes=not last.explodes),
            draft.opening("Take dice away", partial(_which_die, -1)),
        ]
    return Sheet(in_brief(roll.label, 40), items)


def _which_die(sign: int, draft: _Draft, context: Context) -> Sheet:
    items = []
    if not draft.roll.has_words:
        items += _dice(sign, draft, [*map(numbered_die, _USUAL_SIDES), FATE_DIE])
        items.append(draft.opening("Other sides", partial(_which_other_die, sign)))
    if draft.roll.has_words or not draft.roll.terms:
        items += _dice(sign, draft, SPECIAL_DICE)
    return _keypad("Which die?", items, _DICE_ACROSS)


def _which_other_die(sign: int, draft: _Draft, context: Context) -> Sheet:
    return _keypad("Which die?", _dice(sign, draft, map(numbered_die, _OTHER_SIDES)), _DICE_ACROSS)


def _keypad(heading: str, items: Sequence[Item], columns: int = _NUMBERS_ACROSS) -> Sheet:
    fits = len(items) <= columns * _KEYPAD_ROWS
    return Sheet(heading, items, numbered=False, columns=columns if fits else 0)


def _dice(sign: int, draft: _Draft, dice: Iterable[Die]) -> list[Item]:
    terms = (Term(die, sign=sign) for die in dice)
    return [draft.opening(each.label, partial(_how_many, each)) for each in terms]


def _how_many(one: Term, draft: _Draft, context: Context) -> Sheet:
    def adding(count: int) -> Notation:
        return replace(draft.roll, terms=(*draft.roll.terms, replace(one, count=count)))

    return _keypad(f"How many {one.label}?", [draft.becoming(str(n), adding(n)) for n in _COUNTS])


def _which_number(draft: _Draft, context: Context) -> Sheet:
    items = [draft.becoming(f"{n:+}", replace(draft.roll, constant=n)) for n in _BONUSES]
    return _keypad("Add how much?", items)


def _which_selection(draft: _Draft, context: Context) -> Sheet:
    items = [
        draft.opening(words, partial(_how_many_kept, each)) for each, words in _SELECTIONS.items()
    ]
    return Sheet("Keep or drop", items)


def _how_many_kept(selection: Selection, draft: _Draft, context: Context) -> Sheet:
    numbers = range(1, draft.roll.terms[-1].count)
    items = [draft.changing(str(n), keep=Keep(selection, n)) for n in numbers]
    return _keypad(f"{_SELECTIONS[selection]}: how many?", items)


def _which_comparison(draft: _Draft, context: Context) -> Sheet:
    items = [
        draft.opening(words, partial(_which_target, each)) for each, words in _COMPARISONS.items()
    ]
    return Sheet("A hit is a die that is", items)


def _which_target(comparison: str, draft: _Draft, context: Context) -> Sheet:
    values = draft.roll.terms[-1].die.values
    items = [draft.changing(str(n), target=Target(comparison, n)) for n in values]
    return _keypad(f"A hit is {_COMPARISONS[comparison].lower()}", items)
