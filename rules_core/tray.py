"""The dice tray: dice for any use at all, on streams that no game draws from."""

import re
from collections import Counter

from msgspec import Struct

from rules_core.engine.die import D6, SPECIAL_DICE, Die
from rules_core.engine.draws import Draws
from rules_core.engine.errors import Refusal, quote

MOST_DICE = 1000

_DICE_AT_ONCE = 100_000


class Handful(Struct, frozen=True):
    """What is thrown together: some d6, or one special die."""

    die: Die
    count: int = 1

    @property
    def label(self) -> str:
        return f"{self.count}d6" if self.die is D6 else self.die.label

    def outcome(self, faces: list[str]) -> str:
        return str(sum(map(int, faces))) if self.die is D6 else faces[0]

    def spelled(self, faces: list[str]) -> str:
        return f"{' + '.join(faces)} = {self.outcome(faces)}" if self.count > 1 else faces[0]


def parse_dice(text: str) -> Handful:
    """From "d6", "3d6", "letter", "colour" or "storm2"."""
    name = text.strip().casefold().replace("color", "colour")
    for die in SPECIAL_DICE:
        if name.replace(" ", "") == die.id:
            return Handful(die)
    if not (pool := re.fullmatch(r"([0-9]*)\s*d\s*6", name)):
        known = ", ".join(die.id for die in SPECIAL_DICE)
        raise Refusal("unknown-dice", f"there are no dice {quote(text)}; try d6, 3d6, {known}")
    if len(pool[1]) > 9 or not 1 <= int(pool[1] or 1) <= MOST_DICE:
        raise Refusal("limit", f"a roll takes from 1 die to the limit of {MOST_DICE:,} dice")
    return Handful(D6, int(pool[1] or 1))


class Tray:
    def __init__(self, seed: int) -> None:
        self._draws = Draws(seed)

    def throw(self, handful: Handful) -> list[str]:
        """The faces that come up."""
        return [handful.die.faces[face] for face in self._faces(handful, 1)]

    def tally(self, handful: Handful, times: int) -> dict[str, int]:
        """How often each outcome came up, in the die's own order. Memory does not grow."""
        sums: Counter[int] = Counter()
        size = handful.count
        throws_at_once = _DICE_AT_ONCE // size
        for done in range(0, times, throws_at_once):
            faces = self._faces(handful, min(throws_at_once, times - done))
            sums.update(map(sum, zip(*[iter(faces)] * size, strict=True)))
        counts: Counter[str] = Counter()
        for total in sorted(sums):
            outcome = str(total + size) if handful.die is D6 else handful.die.faces[total]
            counts[outcome] += sums[total]
        return dict(counts)

    def _faces(self, handful: Handful, throws: int) -> bytes:
        die = handful.die
        return self._draws.dice(f"tray:{die.id}", len(die.faces), handful.count * throws)
