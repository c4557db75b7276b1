"""The main board's geometry: nine sectors, seven square orbits and three toxic layers."""

from enum import StrEnum
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
"""x grows to the east, y to the south."""

SIZE = 21
URANUS: Cell = (10, 10)
ORBITS = "ABCDEFG"
"""From the outside in. A ring is a distance from Uranus: A is ring 10, G is ring 4."""
LAYERS = (1, 2, 3)
SLOTS = (1, 2, 3, 4)
"""The places on the Uranus board."""

_EDGE = SIZE - 1
_BASE_COLUMN = 4


class Side(StrEnum):
    """A seat's colour, its sector, and the heading towards it. Listed counter-clockwise."""

    BLUE = "blue"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"

    @property
    def label(self) -> str:
        return self.capitalize()

    def turned(self, quarters: int) -> "Side":
        return SIDES[(SIDES.index(self) + quarters) % len(SIDES)]


SIDES = tuple(Side)
SEATING = {2: (Side.BLUE, Side.GREEN), 3: SIDES[:3], 4: SIDES}


def seat_colours(players: int) -> list[str]:
    return [side.label for side in SEATING[players]]
