"""Constellations on paper: the two decks, and a reminder for each player."""

from collections import Counter

from rules_core.engine import Cut, Deck, Face, Icon, Kit, Setup
from rules_core.games.constellations.matching import MATCH_RULES
from rules_core.games.constellations.pack import NUMERALS, Constellation, SkyPack
from rules_core.games.constellations.stars import NAMES, Star, initials

_SUPERNOVA = "Pays for any star in a claim, and loses any match"


def kit(setup: Setup[SkyPack]) -> Kit:
    pack = setup.pack
    stars = [_star(star, copies) for star, copies in Counter(pack.stars.cards).items()]
    return Kit(
        [],
        [
            Deck("Stars", Cut.CARD, stars),
            Deck("Constellations", Cut.CARD, list(map(_constellation, pack.constellations))),
            Deck("Reminders", Cut.CARD, [Face(name, list(MATCH_RULES)) for name in setup.names]),
        ],
    )


def _star(star: Star, copies: int) -> Face:
    if star is Star.SUPERNOVA:
        return Face(star, [NAMES[star], _SUPERNOVA], Icon.STORM, copies)
    return Face(star, [NAMES[star]], Icon.STAR, copies)


def _constellation(card: Constellation) -> Face:
    price = [f"{count} {NAMES[star]}" for star, count in Counter(card.price).items()]
    size = f"{len(card.price)} stars: {initials(card.price)}"
    return Face(card.name, [*price, size, f"Scores {NUMERALS[card.points]} ({card.points})"])
