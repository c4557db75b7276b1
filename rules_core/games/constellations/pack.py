"""The two decks, and the limits that keep a game from stalling."""

import re
from typing import Annotated

from msgspec import Meta

from rules_core.engine import Impossible, Name, Pack, PackPart
from rules_core.games.constellations.stars import FACES, IDS, ORDINARY, Star, Stars, payments

MOST_PLAYERS = 4
SIZES = (3, 4, 5)
NUMERALS = dict(enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"), 1))

_WORD = re.compile(r"\w+")
_Count = Annotated[int, Meta(ge=0, le=20)]


class StarDeck(PackPart, frozen=True):
    alpha: _Count
    beta: _Count
    gamma: _Count
    delta: _Count
    supernova: Annotated[int, Meta(ge=0, le=6)]

    @property
    def cards(self) -> list[Star]:
        return [star for star in FACES for _ in range(getattr(self, IDS[star]))]


class Constellation(PackPart, frozen=True):
    name: Name
    stars: Annotated[str, Meta(max_length=40)]
    points: Annotated[int, Meta(ge=1, le=len(NUMERALS))]

    def __post_init__(self) -> None:
        letters = _letters(self.stars)
        if strays := [letter for letter in letters if letter not in ORDINARY]:
            raise Impossible("stars", f"has {strays[0]!r}; use only {' '.join(ORDINARY)}")
        if len(letters) not in SIZES:
            raise Impossible("stars", f"lists {len(letters)}; a constellation has 3, 4 or 5")

    @property
    def id(self) -> str:
        return "-".join(_WORD.findall(self.name.lower()))

    @property
    def price(self) -> Stars:
        letters = self.stars.upper()
        price: Stars = ()
        for star in ORDINARY:
            price += (star,) * letters.count(star)
        return price


class SkyPack(Pack, frozen=True):
    stall_hand: Annotated[int, Meta(ge=max(SIZES), le=20)]
    stall_rounds: Annotated[int, Meta(ge=1, le=99)]
    stars: StarDeck
    constellations: Annotated[tuple[Constellation, ...], Meta(min_length=1, max_length=30)]

    def __post_init__(self) -> None:
        deck = self.stars.cards
        if len(deck) <= MOST_PLAYERS * self.stall_hand:
            hands = f"{MOST_PLAYERS} hands of {self.stall_hand} (stall-hand)"
            raise Impossible("stars", f"has {len(deck)} cards; {hands} would leave none to draw")
        ids = [card.id for card in self.constellations]
        for number, card in enumerate(self.constellations):
            key = f"constellations[{number}]"
            if card.id in ids[:number]:
                raise Impossible(f"{key}.name", "is that of an earlier constellation")
            if not payments(deck, card.price):
                raise Impossible(f"{key}.stars", "cannot be paid, even with the whole star deck")


def _letters(text: str) -> str:
    return "".join(text.upper().replace(",", " ").split())
