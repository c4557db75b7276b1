"""The star cards, and the ways in which a hand can pay for a constellation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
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

    @property
    def label(self) -> str:
        return self.name.capitalize()


ORDINARY = (Star.ALPHA, Star.BETA, Star.GAMMA, Star.DELTA)
FACES = (*ORDINARY, Star.SUPERNOVA)

Stars: TypeAlias = tuple[Star, ...]

_ORDER = {star: place for place, star in enumerate(Star)}


def in_order(stars: Iterable[Star]) -> Stars:
    return tuple(sorted(stars, key=_ORDER.__getitem__))


def spelt(stars: Iterable[Star]) -> str:
    """Like "AADS"."""
    return "".join(in_order(stars))


def without(stars: Iterable[Star], taken: Iterable[Star]) -> list[Star]:
    """What is left, once those of the taken stars that are there have gone."""
    left = list(stars)
    for star in taken:
        if star in left:
            left.remove(star)
    return left


def payments(hand: Sequence[Star], price: Stars) -> list[Stars]:
    """Every way to pay. The first spends the fewest supernovae."""
    gaps = without(price, hand)
    spare = hand.count(Star.SUPERNOVA) - len(gaps)
    if spare < 0:
        return []
    held = without(price, gaps)
    ways = (
        (*paid, *[Star.SUPERNOVA] * (len(price) - len(paid)))
        for kept in range(min(spare, len(held)) + 1)
        for paid in combinations(held, len(held) - kept)
    )
    return list(dict.fromkeys(ways))
