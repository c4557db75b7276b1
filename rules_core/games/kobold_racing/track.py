"""The map's squares, the steps between them, and how far each is from the finish."""

from collections import deque
from collections.abc import Sequence, Set
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct


class Ground(StrEnum):
    FLOOR = "."
    WALL = "#"
    BARREL = "o"
    ITEM = "?"


class Step(Struct, frozen=True):
    lines: int
    lanes: int

    @property
    def swerves(self) -> int:
        return abs(self.lanes)

    @property
    def opposite(self) -> "Step":
        return Step(-self.lines, -self.lanes)


# Carts race across the screen, so the driver's left, towards lane 1, is up.
FORWARD = Step(1, 0)
DIAGONAL_UP, DIAGONAL_DOWN = Step(1, -1), Step(1, 1)
SIDE_UP, SIDE_DOWN = Step(0, -1), Step(0, 1)
STEPS = (FORWARD, DIAGONAL_UP, DIAGONAL_DOWN, SIDE_UP, SIDE_DOWN)


def steps_with(swerves: int) -> Sequence[Step]:
    """The steps open to a cart with so many swerves left."""
    return STEPS if swerves else (FORWARD,)


class Square(Struct, frozen=True, array_like=True):
    line: int
    lane: int

    def __add__(self, step: Step) -> "Square":
        return Square(self.line + step.lines, self.lane + step.lanes)

    def __str__(self) -> str:
        return f"line {self.line}, lane {self.lane}"

    def distance_to(self, other: "Square") -> int:
        return max(abs(self.line - other.line), abs(self.lane - other.lane))

    @property
    def place(self) -> tuple[int, int]:
        """Where a grid draws it."""
        return self.line - 1, self.lane - 1


class Track:
    """A map as printed, with a line of floor beyond its last: the finish."""

    def __init__(self, lanes: Sequence[str]) -> None:
        self.lanes = range(1, len(lanes) + 1)
        self.finish = len(lanes[0]) + 1
        self.ground = {
            Square(line, lane): Ground(symbol)
            for lane, symbols in enumerate(lanes, 1)
            for line, symbol in enumerate(symbols + Ground.FLOOR, 1)
        }
        self.barrels = self._squares_of(Ground.BARREL)
        self.items = self._squares_of(Ground.ITEM)
        self.floor = frozenset(self.ground) - self._squares_of(Ground.WALL)
        self.exits = {
            square: {step: square + step for step in STEPS if square + step in self.floor}
            for square in self.floor
        }
        """Where each step leads from each square, unless that is into a wall."""

    def is_wall(self, square: Square) -> bool:
        """The map's sides and the back of line 1 are walls too."""
        return square not in self.floor

    def run_from(self, square: Square, speed: int, taken: Set[Square]) -> list[Square]:
        """The squares straight ahead, as far as the speed goes or until one is not free."""
        run: list[Square] = []
        for _ in range(speed):
            ahead = self.exits[square].get(FORWARD)
            if ahead is None or ahead in taken:
                break
            run.append(square := ahead)
        return run

    def open_squares(self, line: int) -> list[Square]:
        squares = (Square(line, lane) for lane in self.lanes)
        return [square for square in squares if square in self.floor and square not in self.barrels]

    def _squares_of(self, kind: Ground) -> frozenset[Square]:
        return frozenset(square for square, ground in self.ground.items() if ground is kind)


# It searches the whole map. Every NPC and bot move needs it, and only a smashed barrel changes it.
@lru_cache(maxsize=32)
def steps_to_finish(track: Track, barrels: frozenset[Square]) -> dict[Square, int]:
    """The fewest steps from each square that has a way, round the walls and those barrels."""
    distances = dict.fromkeys(track.open_squares(track.finish), 0)
    frontier = deque(distances)
    backwards = [step.opposite for step in STEPS]
    while frontier:
        square = frontier.popleft()
        for step in backwards:
            before = square + step
            if before not in distances and not track.is_wall(before):
                distances[before] = distances[square] + 1
                if before not in barrels:
                    frontier.append(before)
    return distances
