"""The main board's geometry: nine sectors, seven square orbits and three toxic layers."""

from enum import StrEnum
from typing import TypeAlias

from rules_core.games.uranus.goods import Resource

Cell: TypeAlias = tuple[int, int]
"""x grows to the east, y to the south."""

SIZE = 21
URANUS: Cell = (10, 10)
ORBITS = "ABCDEFG"
"""From the outside in. A ring is a distance from Uranus: A is ring 10, G is ring 4."""
LAYERS = (1, 2, 3)
SLOTS = (1, 2, 3, 4)
"""The places on the Uranus board."""

BELT = 7
INNERMOST_ORBIT = 4
STEP_COST = 1
BELT_DRAG = 1
DEEP_SPACE_DRAG = 1
MOONS: dict[Cell, Resource] = {
    (5, 5): Resource.ORE,
    (15, 15): Resource.ORE,
    (15, 5): Resource.URANIUM,
    (5, 15): Resource.URANIUM,
}

_EDGE = SIZE - 1
_CENTRE = URANUS[0]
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

    @property
    def compass(self) -> str:
        return _COMPASS[self]

    def turned(self, quarters: int) -> "Side":
        return SIDES[(SIDES.index(self) + quarters) % len(SIDES)]


SIDES = tuple(Side)
SEATING = {2: (Side.BLUE, Side.GREEN), 3: SIDES[:3], 4: SIDES}

_COMPASS = dict(zip(SIDES, ("south", "east", "north", "west"), strict=True))
_STEPS = dict(zip(SIDES, ((0, 1), (1, 0), (0, -1), (-1, 0)), strict=True))


class Way(StrEnum):
    """What a movement card points to: a direction, or a colour."""

    FORWARD = "forward"
    BACK = "back"
    LEFT = "left"
    RIGHT = "right"
    BLUE = "blue"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"

    @property
    def is_colour(self) -> bool:
        return self not in _QUARTER_TURNS

    def heading(self, owner: Side) -> Side:
        """A colour is the same for every ship. A direction is as its owner sees the board."""
        return Side(self) if self.is_colour else owner.turned(_QUARTER_TURNS[self])


_QUARTER_TURNS = {Way.BACK: 0, Way.RIGHT: 1, Way.FORWARD: 2, Way.LEFT: 3}


def seat_colours(players: int) -> list[str]:
    return [side.label for side in SEATING[players]]


def ring(cell: Cell) -> int:
    return max(abs(cell[0] - _CENTRE), abs(cell[1] - _CENTRE))


def orbit_of(cell: Cell) -> str:
    """Its orbit's letter; nothing in the Uranus sector."""
    index = _CENTRE - ring(cell)
    return ORBITS[index : index + 1]


def layer_of(cell: Cell) -> int:
    """Its toxic layer, or 0. Uranus itself counts as the last layer."""
    return max(0, min(INNERMOST_ORBIT - ring(cell), LAYERS[-1]))


def in_belt(cell: Cell) -> bool:
    return ring(cell) == BELT


def in_deep_space(cell: Cell) -> bool:
    return min(abs(cell[0] - _CENTRE), abs(cell[1] - _CENTRE)) >= INNERMOST_ORBIT


def on_board(cell: Cell) -> bool:
    return ring(cell) <= _CENTRE


def sector_of(cell: Cell) -> Side | None:
    """None in Deep Space and in the Uranus sector."""
    far_across = abs(cell[0] - _CENTRE) >= INNERMOST_ORBIT
    far_down = abs(cell[1] - _CENTRE) >= INNERMOST_ORBIT
    return heading_towards(URANUS, cell) if far_across != far_down else None


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def moved(cell: Cell, heading: Side, cells: int = 1) -> Cell:
    dx, dy = _STEPS[heading]
    return cell[0] + dx * cells, cell[1] + dy * cells


def heading_towards(cell: Cell, target: Cell) -> Side:
    """Along the axis with further to go; east or west on a tie."""
    dx, dy = target[0] - cell[0], target[1] - cell[1]
    if abs(dx) >= abs(dy):
        return Side.RED if dx > 0 else Side.YELLOW
    return Side.BLUE if dy > 0 else Side.GREEN


def orbited(cell: Cell) -> Cell:
    """The same letter and column, one sector counter-clockwise."""
    return cell[1], _EDGE - cell[0]


def before_orbiting(cell: Cell) -> Cell:
    """The cell from which something would be orbited to this one."""
    return _EDGE - cell[1], cell[0]


def cell_at(side: Side, orbit: str, column: int) -> Cell:
    """Columns count from the left of the sector's owner."""
    middle = moved(URANUS, side, _CENTRE - ORBITS.index(orbit))
    return moved(middle, Way.RIGHT.heading(side), column - _BASE_COLUMN)


BASES = {cell_at(side, ORBITS[0], _BASE_COLUMN): side for side in SIDES}


def base_of(side: Side) -> Cell:
    return moved(URANUS, side, _CENTRE)


def layer_middle(layer: int, side: Side) -> Cell:
    return moved(URANUS, side, INNERMOST_ORBIT - layer)


def terrain_cost(cell: Cell, *, cruising: bool = False) -> int:
    """The points that it takes to leave a cell. A cruising ship is not slowed by Deep Space."""
    adrift = in_deep_space(cell) and not cruising
    return STEP_COST + BELT_DRAG * in_belt(cell) + DEEP_SPACE_DRAG * adrift


def place_name(cell: Cell) -> str:
    """Like "Blue C2", "Deep Space F" or "Layer 1"."""
    if cell == URANUS:
        return "Uranus"
    if layer := layer_of(cell):
        return f"Layer {layer}"
    if (side := sector_of(cell)) is None:
        return f"Deep Space {orbit_of(cell)}"
    return f"{side.label} {orbit_and_column(cell)}"


def orbit_and_column(cell: Cell) -> str:
    """Like "C2". Deep Space has no columns."""
    orbit, side = orbit_of(cell), sector_of(cell)
    return f"{orbit}{1 + distance(cell_at(side, orbit, 1), cell)}" if side else orbit
