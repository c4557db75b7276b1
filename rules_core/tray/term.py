"""Dice of one kind, such as 4d6kh3, and how they are read once they have landed."""

import operator
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rules_core.engine.die import SPECIAL_DICE, Die

MOST_EXTRA_THROWS = 9
"""Of one exploding die."""

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


class Selection(StrEnum):
    KEEP_HIGHEST = "kh"
    KEEP_LOWEST = "kl"
    DROP_HIGHEST = "dh"
    DROP_LOWEST = "dl"


class Keep(NamedTuple):
    selection: Selection
    number: int


class Target(NamedTuple):
    comparison: str
    number: int

    def is_met_by(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number)


class Landed(NamedTuple):
    """One die as it lies."""

    faces: Sequence[str]
    """More than one if it exploded."""
    dropped: bool = False

    @property
    def value(self) -> int:
        return sum(map(int, self.faces))


class Term(Struct, frozen=True):
    """Dice of one kind. They explode, then some are kept, then those are added or counted."""

    die: Die
    count: int = 1
    explodes: bool = False
    keep: Keep | None = None
    target: Target | None = None
    sign: int = 1
    """-1 where it is taken from the total."""

    @property
    def label(self) -> str:
        """As it would be typed, without its sign."""
        count = str(self.count) if self.count > 1 else ""
        name = f"{count} {self.die.label}" if self.die in SPECIAL_DICE else count + self.die.id
        rules = ["!" * self.explodes, *(self.keep or ()), *(self.target or ())]
        return name.strip() + "".join(map(str, rules))

    @property
    def kept(self) -> range:
        """The places of the dice that count, when all are sorted from lowest to highest."""
        match self.keep:
            case Keep(Selection.KEEP_HIGHEST, number):
                return range(self.count - number, self.count)
            case Keep(Selection.KEEP_LOWEST, number):
                return range(number)
            case Keep(Selection.DROP_HIGHEST, number):
                return range(self.count - number)
            case Keep(Selection.DROP_LOWEST, number):
                return range(number, self.count)
        return range(self.count)

    def worth(self, value: int) -> int:
        """What a kept die adds, before the sign."""
        return int(self.target.is_met_by(value)) if self.target else value

    def read(self, faces: Iterator[str]) -> list[Landed]:
        """Its dice, taking from `faces` only as many as they need."""
        again = str(max(self.die.values)) if self.explodes else None
        dice = []
        for _ in range(self.count):
            throws = [next(faces)]
            while throws[-1] == again and len(throws) <= MOST_EXTRA_THROWS:
                throws.append(next(faces))
            dice.append(Landed(throws))
        if self.keep:
            ranked, kept = sorted(range(self.count), key=lambda n: dice[n].value), self.kept
            for number in ranked[: kept.start] + ranked[kept.stop :]:
                dice[number] = dice[number]._replace(dropped=True)
        return dice

    def total(self, dice: Sequence[Landed]) -> int:
        return self.sign * sum(self.worth(die.value) for die in dice if not die.dropped)
