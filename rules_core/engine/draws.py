"""Random numbers as a function of a seed, a purpose and that purpose's count.

Nothing else feeds a draw, so undoing a roll and rolling again gives the same dice, on any Python.
"""

from collections.abc import Iterator, Mapping, MutableSequence, Sequence
from functools import cache
from hashlib import sha256, shake_128
from struct import Struct
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

_WORD_BYTES = 8
_WORDS = 256**_WORD_BYTES
_MANY_WORDS = Struct(">64Q")


class _Hash(Protocol):
    def digest(self, length: int) -> bytes: ...


class Draws:
    """One stream of random numbers for each purpose, all keyed by one seed."""

    def __init__(self, seed: int, counts: Mapping[str, int] | None = None) -> None:
        self._key = sha256(b"starboard:%x" % seed).digest()
        self.counts = dict(counts or {})

    def _next_block(self, purpose: str) -> _Hash:
        count = self.counts.get(purpose, 0)
        self.counts[purpose] = count + 1
        return shake_128(b"%b%d:%b" % (self._key, count, purpose.encode()))

    def below(self, purpose: str, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        fair_limit = _WORDS - _WORDS % bound
        while True:
            word = int.from_bytes(self._next_block(purpose).digest(_WORD_BYTES), "big")
            if word < fair_limit:
                return word % bound

    def dice(self, purpose: str, sides: int, count: int) -> bytes:
        """The faces of `count` dice, each from 0 to `sides` - 1. A larger throw starts alike."""
        block = self._next_block(purpose)
        face_of_byte, unfair_bytes = _byte_faces(sides)
        length = count + count // 16 + 4
        while len(faces := block.digest(length).translate(face_of_byte, unfair_bytes)) < count:
            length *= 2
        return faces[:count]

    def stream(self, purpose: str) -> Iterator[int]:
        """Endless 64-bit numbers, many to a hash, for choices that are never saved."""
        while True:
            yield from _MANY_WORDS.unpack(self._next_block(purpose).digest(_MANY_WORDS.size))

    def pick(self, purpose: str, items: Sequence[T]) -> T:
        return items[self.below(purpose, len(items))]

    def shuffle(self, purpose: str, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(purpose, last + 1)
            items[last], items[other] = items[other], items[last]


# Building the two tables would cost several times what a roll does.
@cache
def _byte_faces(sides: int) -> tuple[bytes, bytes]:
    """Each byte's face, and the bytes to reject because they would favour the low faces."""
    return bytes(byte % sides for byte in range(256)), bytes(range(256 - 256 % sides, 256))
