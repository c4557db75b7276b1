"""The star cards, and the ways in which a hand can pay for a constellation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations
from typing import TypeAlias


class Star(StrEnum):
    ALPHA = "A"
    BETA = "B"
    GAMMA = "G"
    DELTA = "D"
    SUPERNOVA = "S"
    UNSEEN = "?"
    """Any card, to someone who sees only its back."""

    @cached_property
    def label(self) -> str:
        return self.name.capitalize()


ORDINARY = (Star.ALPHA, Star.BETA, Star.GAMMA, Star.DELTA)
FACES = (*ORDINARY, Star.SUPERNOVA)

Stars: TypeAlias = tuple[Star, ...]

_place = {star: place for place, star in enumerate(Star)}.__getitem__


def in_order(stars: Iterable[Star]) -> Stars:
    return tuple(sorted(stars, key=_place))


def spelt(stars: Iterable[Star]) -> str:
    """Like "AADS"."""
    return "".join(sorted(stars, key=_place))


def without(stars: Iterable[Star], taken: Iterable[Star]) -> list[Star]:
    """What is left, once those of the taken stars that are there have gone."""
    left = list(stars)
    for star in taken:
        if star in left:
            left.remove(star)
    return left


def payments(hand: Sequence[Star], price: Stars) -> tuple[Stars, ...]:
    """Every way to pay. The first spends the fewest supernovae."""
    gaps = without(price, hand)
    spare = hand.count(Star.SUPERNOVA) - len(gaps)
    return _payments(price, tuple(gaps), spare) if spare >= 0 else ()


@lru_cache(maxsize=512)
def _payments(price: Stars, gaps: Stars, spare: int) -> tuple[Stars, ...]:
    held = without(price, gaps)
    ways = (
        (*paid, *[Star.SUPERNOVA] * (len(price) - len(paid)))
        for kept in range(min(spare, len(held)) + 1)
        for paid in combinations(held, len(held) - kept)
    )
    return tuple(dict.fromkeys(ways))
