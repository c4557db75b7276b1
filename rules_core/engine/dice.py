"""The ways a turn throws dice.

A `purpose` names the stream that a roll draws from: "storm", or f"move:{seat}". A `seat` says who
throws. With table dice that seat enters the least that decides the outcome.
"""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from rules_core.engine.die import D6, Die
from rules_core.engine.requests import Explanation, Flow, Option, Roll, key_for
from rules_core.engine.widgets import Dice

_PIPS_OF_FACE = bytes.maketrans(bytes(range(6)), bytes(range(1, 7)))


class Pool(Struct, frozen=True):
    """Several d6, read as one number: their hits or their sum."""

    value: int
    pips: tuple[int, ...] = ()
    """Empty when the table threw them and entered only the number."""
    dc: int | None = None

    def widget(self, title: str = "", *, glance: bool = False) -> Dice:
        hits = [] if self.dc is None else [is_hit(pip, self.dc) for pip in self.pips]
        return Dice([str(pip) for pip in self.pips], hits, title=title, glance=glance)


def is_hit(pip: int, dc: int) -> bool:
    return pip >= dc


def roll(die: Die, purpose: str, seat: int | None, text: str, why: Explanation = "") -> Flow[str]:
    """Throw one die, and return its face."""

    def read(faces: bytes) -> str:
        return die.faces[faces[0]]

    def entries() -> list[Option[str]]:
        return [Option(face, face.capitalize(), face) for face in die.outcomes]

    face: str = yield Roll(purpose, seat, text, die, 1, read, entries, why)
    return face


def roll_d6(purpose: str, seat: int | None, text: str, why: Explanation = "") -> Flow[int]:
    """Throw one d6, and return its pips."""
    return int((yield from roll(D6, purpose, seat, text, why)))


def roll_hits(
    count: int, dc: int, purpose: str, seat: int | None, text: str, why: Explanation = ""
) -> Flow[Pool]:
    """Throw `count` d6, and count those at or above `dc`."""

    def read(faces: bytes) -> Pool:
        pips = _pips(faces)
        return Pool(sum([is_hit(pip, dc) for pip in pips]), pips, dc)

    def entries() -> list[Option[Pool]]:
        return _number_entries(range(count + 1), dc)

    pool: Pool = yield Roll(purpose, seat, text, D6, count, read, entries, why)
    return pool


def roll_sum(
    count: int, purpose: str, seat: int | None, text: str, why: Explanation = ""
) -> Flow[Pool]:
    """Throw `count` d6, and add them up."""

    def read(faces: bytes) -> Pool:
        pips = _pips(faces)
        return Pool(sum(pips), pips)

    def entries() -> list[Option[Pool]]:
        return _number_entries(range(count, 6 * count + 1), None)

    pool: Pool = yield Roll(purpose, seat, text, D6, count, read, entries, why)
    return pool


def number_options(numbers: Iterable[int]) -> list[Option[int]]:
    """An option for each number, with 1, 2 and 3 on their own keys."""
    return [Option(str(n), str(n), n, key=key_for(n)) for n in numbers]


def _pips(faces: bytes) -> tuple[int, ...]:
    return tuple(faces.translate(_PIPS_OF_FACE))


def _number_entries(numbers: range, dc: int | None) -> list[Option[Pool]]:
    return [
        Option(entry.id, entry.label, Pool(entry.value, dc=dc), key=entry.key)
        for entry in number_options(numbers)
    ]
