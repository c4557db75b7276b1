"""The star cards, and the ways in which a hand can pay for a constellation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import TypeAlias

from rules_core.engine import Tint, listed


class Star(StrEnum):
    ALPHA = "A"
    BETA = "B"
    GAMMA = "G"
    DELTA = "D"
    SUPERNOVA = "S"
    UNSEEN = "?"
    """Any card, to someone who sees only its back."""


ORDINARY = (Star.ALPHA, Star.BETA, Star.GAMMA, Star.DELTA)
FACES = (*ORDINARY, Star.SUPERNOVA)

IDS = {star: star.name.lower() for star in FACES}
"""As packs and options spell them."""

NAMES = {
    Star.ALPHA: "Alpha",
    Star.BETA: "Beta",
    Star.GAMMA: "Gamma",
    Star.DELTA: "Delta",
    Star.SUPERNOVA: "Supernova",
    Star.UNSEEN: "Face down",
}

TINTS = dict(zip(FACES, (Tint.BLUE, Tint.YELLOW, Tint.GREEN, Tint.RED, Tint.PURPLE), strict=True))
"""House colours, for displays that have any."""

Stars: TypeAlias = tuple[Star, ...]


def in_order(stars: Iterable[Star]) -> Stars:
    return tuple(sorted(stars, key=FACES.index))


def initials(stars: Iterable[Star]) -> str:
    """Like "AADS": for ids, and for small screens."""
    return "".join(stars)


def in_words(stars: Sequence[Star]) -> str:
    """Like "2 Alpha, 1 Delta and 1 Supernova"."""
    if len(stars) == 1:
        return f"1 {NAMES[stars[0]]}"
    return listed([f"{stars.count(star)} {NAMES[star]}" for star in FACES if star in stars])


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
    if not spare:
        return [(*held, *[Star.SUPERNOVA] * len(gaps))]
    ways: list[Stars] = []
    for kept in range(min(spare, len(held)) + 1):
        supernovae = (Star.SUPERNOVA,) * (len(gaps) + kept)
        for ordinary in combinations(held, len(held) - kept):
            if (way := ordinary + supernovae) not in ways:
                ways.append(way)
    return ways
