"""A player's counters, and what both modes do with them: convert, advance and repair."""

from __future__ import annotations

from bisect import bisect_right
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from rules_core.engine import Setup
from rules_core.games.uranus.goods import Goods, Resource, Stock, lack_of, pay
from rules_core.games.uranus.table_options import START, varies

if TYPE_CHECKING:
    # A pack checks itself against these rules as it loads.
    from rules_core.games.uranus.pack import UranusPack

HEARTS = 2
FORTIFIED_HEARTS = 3
TYPE_STEPS = (2, 5, 9)
"""The steps of the civilization track at which Types 1, 2 and 3 begin."""
TOP_TYPE = len(TYPE_STEPS)
LEVELS_A_LAYER = 3
FULL_ANTITOXIN = 9
MOST_PIPS = 6


class Civ(Struct):
    stock: Stock
    hearts: int = HEARTS
    antitoxin: int = 1
    step: int = 0
    purple: int = 1
    black: int = 1
    points: int = 0
    slot: int = 0
    """Where its ship stands on Uranus; 0 is out in space."""
    made_die: bool = False

    @property
    def type(self) -> int:
        return bisect_right(TYPE_STEPS, self.step)


class Conversion(StrEnum):
    """A line of the conversion chart, named for what it makes."""

    ORE = "ore"
    URANIUM = "uranium"
    FUSION = "fusion"
    ANTITOXIN = "antitoxin"
    DIE = "die"

    @property
    def product(self) -> str:
        return "production die" if self is Conversion.DIE else self.value

    def price(self, pack: UranusPack) -> Goods:
        price: Goods = getattr(pack.conversions, self)
        return price


class Advance(StrEnum):
    CIV = "civ"
    BLACK = "black"
    PURPLE = "purple"

    @property
    def label(self) -> str:
        return "civilization" if self is Advance.CIV else f"{self} die"

    def price(self, pack: UranusPack) -> Goods:
        price: Goods = getattr(pack.advances, self)
        return price


ADVANCE_ABOUT = {
    Advance.CIV: f"You need {TYPE_STEPS[-1]} to score",
    Advance.BLACK: "Convert 1 more in every turn",
    Advance.PURPLE: "Draw and play 1 more every turn",
}


def new_civ(pack: UranusPack) -> Civ:
    return Civ({resource: pack.starting_stock.get(resource, 0) for resource in Resource})


def starting_civ(setup: Setup[UranusPack]) -> Civ:
    if not varies(setup, START):
        return new_civ(setup.pack)
    ahead = setup.pack.head_start
    stock = {resource: ahead.stock.get(resource, 0) for resource in Resource}
    return Civ(stock, antitoxin=ahead.antitoxin, step=ahead.step)


def layers_cleared(antitoxin: int) -> int:
    return antitoxin // LEVELS_A_LAYER


def bar_to(civ: Civ, line: Conversion, *, antitoxin: int, green_gate: bool = True) -> str:
    """Why the line is closed to it, price aside, if it is. `antitoxin` counts any Absorber."""
    if line is Conversion.DIE:
        return "Only once a game" * civ.made_die
    if line is Conversion.ANTITOXIN and antitoxin >= FULL_ANTITOXIN:
        return "Antitoxin is full"
    if line in (Conversion.FUSION, Conversion.ANTITOXIN):
        if civ.type < 1:
            return f"Needs civilization {TYPE_STEPS[0]}"
        if not civ.stock[Resource.KNOWLEDGE]:
            return "Needs 1 knowledge in stock"
        if not green_gate:
            return "Needs a green die from the market"
    return ""


def convert(civ: Civ, line: Conversion, price: Goods) -> None:
    pay(civ.stock, price)
    if line is Conversion.ANTITOXIN:
        civ.antitoxin += 1
    elif line is Conversion.DIE:
        civ.made_die = True
    else:
        civ.stock[Resource(line)] += 1


def bar_to_advancing(civ: Civ, track: Advance, pack: UranusPack) -> str:
    """Why it cannot go up that track now, if it cannot."""
    if track is Advance.CIV:
        is_at_the_top = civ.step >= TYPE_STEPS[-1]
    else:
        is_at_the_top = (civ.black if track is Advance.BLACK else civ.purple) >= MOST_PIPS
    return "Already at the top" if is_at_the_top else lack_of(civ.stock, track.price(pack))


def advance(civ: Civ, track: Advance, pack: UranusPack) -> None:
    pay(civ.stock, track.price(pack))
    if track is Advance.BLACK:
        civ.black += 1
    elif track is Advance.PURPLE:
        civ.purple += 1
    else:
        civ.step += 1


def bar_to_repair(civ: Civ, most_hearts: int, pack: UranusPack) -> str:
    """Why it cannot buy a heart back, if it cannot."""
    return "No heart is missing" if civ.hearts >= most_hearts else lack_of(civ.stock, pack.repair)


def repair(civ: Civ, pack: UranusPack) -> None:
    pay(civ.stock, pack.repair)
    civ.hearts += 1
