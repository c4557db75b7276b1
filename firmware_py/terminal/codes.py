"""What to type to pick from a list."""

from collections.abc import Sequence
from itertools import count
from string import digits
from typing import TypeVar

from rules_core.engine.errors import Refusal, quote

T = TypeVar("T")


def codes_for(labels: Sequence[str]) -> dict[str, str]:
    """What to type for each label. In a list of "Tile 2", "Tile 4", each keeps its own number."""
    stem = "" if any(map(str.isdecimal, labels)) else labels[0].rstrip(digits) if labels else ""
    numbers = {label: label.removeprefix(stem) for label in labels}
    own = {label: number for label, number in numbers.items() if number.isdecimal()}
    if stem and len(own) < 2:
        own = {}
    spare = map(str, count(max(map(int, own.values()), default=0) + 1))
    return {own.get(label) or next(spare): label for label in labels}


def pick_from(choices: dict[str, T], typed: str, usual: str | None = None) -> T:
    """By its code or its label; with nothing typed, the usual one or else the first."""
    if usual is not None and not typed:
        return choices[usual]
    for code, label in codes_for(list(choices)).items():
        if typed.casefold() in ("", code, label.casefold().removesuffix("…")):
            return choices[label]
    raise Refusal("illegal-option", f"{quote(typed)} is not on the list; type help for help")
