"""Entering a whole number with four keys: narrow it down, or else type its digits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from firmware_py.panel.sheets import CLOSE, Assign, Context, Effect, Item, Open, Prepare, Sheet
from firmware_py.screens.paging import runs_of
from rules_core.engine import Text

_AT_A_GLANCE = 12
"""So many numbers are simply listed."""
_COMMON = range(201)
"""These are reached by ranges, in twelve presses at most."""
_LOW, _MIDDLE, _FINE = 50, 25, 5
_NARROW_KEYS, _WIDE_KEYS = 6, 3


class NumberWanted(NamedTuple):
    sheet: Sheet
    """With the heading, and no items."""
    allowed: range
    usual: int
    giving: Callable[[int], Sequence[Effect]]
    step: int = 1
    """Only its multiples are listed. The others are typed."""


WantedFor = Callable[[Context], NumberWanted | None]
"""It gives None once the number is no longer wanted."""


@dataclass
class _Draft:
    narrowed: tuple[Sequence[int], ...] = ()
    """The ranges picked so far."""
    typed: str | None = None


def enter_number(wanted_for: WantedFor) -> Prepare:
    return Prepare(lambda context: [Open(partial(_entry, wanted_for, _Draft()))])


def _entry(wanted_for: WantedFor, draft: _Draft, context: Context) -> Sheet | None:
    if (wanted := wanted_for(context)) is None:
        return None
    if draft.typed is not None:
        return _digits(wanted, draft, draft.typed)
    if len(wanted.allowed) <= _AT_A_GLANCE:
        items = [replace(_number(wanted, n), usual=n == wanted.usual) for n in wanted.allowed]
        return replace(wanted.sheet, items=items, columns=_NARROW_KEYS)
    if draft.narrowed:
        items = _choices_within(draft.narrowed[-1], wanted, draft)
        wider = Assign(draft, "narrowed", draft.narrowed[:-1])
        return replace(wanted.sheet, items=items, columns=_WIDE_KEYS, erase=wider)
    likely = _COMMON if wanted.step == 1 else range(0, _LOW * wanted.step, wanted.step)
    common = [number for number in likely if number in wanted.allowed]
    offer = wanted.sheet.note or f"OK gives {wanted.usual}, or pick a range"
    items = [replace(_number(wanted, wanted.usual), id="usual", note=offer)]
    items += _choices_within(common, wanted, draft)
    if wanted.usual and 0 in wanted.allowed and all(item.label != "0" for item in items):
        items.append(_number(wanted, 0))
    if len(common) < len(wanted.allowed):
        label = "Minus, other" if wanted.allowed[0] < 0 else "Other"
        items.append(Item(label, [Assign(draft, "typed", "")], "other", note="Type any number"))
    note = wanted.sheet.note or "The range, then the number"
    return replace(wanted.sheet, items=items, columns=_WIDE_KEYS, note=note)


def _number(wanted: NumberWanted, number: int) -> Item:
    return Item(str(number), [CLOSE, *wanted.giving(number)])


def _choices_within(numbers: Sequence[int], wanted: NumberWanted, draft: _Draft) -> list[Item]:
    def narrowing(part: Sequence[int]) -> Item:
        effect = Assign(draft, "narrowed", (*draft.narrowed, part))
        return Item(f"{part[0]}-{part[-1]}" if wanted.step == 1 else f"{part[0]}+", [effect])

    parts = _parts_of(numbers)
    return [narrowing(part) if part[1:] else _number(wanted, part[0]) for part in parts]


def _parts_of(numbers: Sequence[int]) -> list[list[int]]:
    if len(numbers) <= _FINE:
        return runs_of(numbers, 1)
    if len(numbers) <= _LOW + 1:
        return runs_of(numbers, _FINE)
    parts = [list(numbers[:_LOW]), *runs_of(numbers[_LOW:], _MIDDLE)]
    return parts if parts[-1][1:] else [*parts[:-2], parts[-2] + parts[-1]]


def _digits(wanted: NumberWanted, draft: _Draft, typed: str) -> Sheet:
    allowed, digits = wanted.allowed, typed.removeprefix("-")
    has_room = len(digits) < len(str(max(-allowed[0], allowed[-1])))
    items = [Item(d, [Assign(draft, "typed", typed + d)] * has_room) for d in "0123456789"]
    if allowed[0] < 0:
        negated = digits if typed != digits else f"-{digits}"
        items.append(Item("+/-", [Assign(draft, "typed", negated)], note="Plus or minus"))
    if digits and int(typed) in allowed:
        items.append(Item("Done", [CLOSE, *wanted.giving(int(typed))]))
    else:
        items.append(Item("Done", [], note=f"From {allowed[0]} to {allowed[-1]}"))
    return replace(
        wanted.sheet,
        items=items,
        pictures=[Text([f"{typed}_" if typed else "?"], large=True)],
        note="BACK erases",
        columns=_NARROW_KEYS,
        erase=Assign(draft, "typed", typed[:-1] if typed else None),
    )
