"""The hard bot's look down the track: the best steps and gears for three turns.

Worth is counted in steps towards the finish.
"""

import math
from collections.abc import Set

from rules_core.games.kobold_racing.pack import Kobold, Pace
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.rolls import COLLISION_DC
from rules_core.games.kobold_racing.track import Square, Step, steps_with

SPENT = Pace(0, 0)
LATER_TURNS = 2
AN_ITEM = 0.5
_A_SWERVE = 0.01
_A_FINISH = 20.0
_SOONER_IS_SURER = 0.15
"""For each step still to go after this turn. Traffic may spoil any plan for the later ones."""


def hit_chance(dc: int) -> float:
    return (7 - dc) / 6


class RacingLine:
    """For one kobold. `later` counts the turns that are planned after the one in question."""

    def __init__(self, race: Race, sheet: Kobold, hp: int, taken: Set[Square]) -> None:
        self._race, self._sheet, self._hp = race, sheet, hp
        self._track, self._distances, self._may_stop = race.track, race.distances, race.may_stop
        # After this turn the other carts will have moved, so only the barrels count.
        self._taken = [*[race.barrels] * LATER_TURNS, taken]
        self._speeds = [speed for speed, _ in sheet.gears]
        self._known: dict[tuple[Square, int, int, int, int], float] = {}

    def drive(self, square: Square, pace: Pace, gear: int, later: int = LATER_TURNS) -> float:
        """The best that can be made of what is left of a move."""
        speed, swerves = pace
        if not self._distances[square]:
            return _A_FINISH * (later + 1) + speed
        key = square, speed, min(swerves, speed), gear, later
        if key not in self._known:
            ways = [self.step(square, s, pace, gear, later) for s in steps_with(swerves) if speed]
            if not speed or self._may_stop:
                ways.append(self._best_shift(square, gear, later))
            self._known[key] = max(ways)
        return self._known[key]

    def step(
        self, square: Square, step: Step, pace: Pace, gear: int, later: int = LATER_TURNS
    ) -> float:
        onto = self._track.exits[square].get(step)
        if onto is None:
            damage = gear * hit_chance(self._sheet.physical)
            return self.drive(square, SPENT, 1, later) - self.harm(damage)
        if onto in self._taken[later]:
            return self._ram(square, onto, gear, later)
        left = Pace(pace.speed - 1, pace.swerves - step.swerves)
        loot = AN_ITEM if step.lines and onto in self._track.items else 0
        return self.drive(onto, left, gear, later) + loot - _A_SWERVE * step.swerves

    def next_turn(self, square: Square, gear: int, later: int = LATER_TURNS) -> float:
        """Of ending a turn there, in that gear."""
        if not later:
            return -self._distances[square] - self._lost_in_climbing_from(gear)
        delay = _SOONER_IS_SURER * self._distances[square] if later == LATER_TURNS else 0
        return self.drive(square, self._sheet.pace(gear), gear, later - 1) - delay

    def harm(self, damage: float) -> float:
        """A scratch counts for little, and a wreck for a turn and the gears."""
        wreck = max(self._speeds) + self._lost_in_climbing_from(1)
        return wreck * math.pow(min(damage / self._hp, 1), 1.5)

    def _best_shift(self, square: Square, gear: int, later: int) -> float:
        gears = range(max(gear - 1, 1), min(gear + 1, len(self._speeds)) + 1)
        return max(self.next_turn(square, shifted, later) for shifted in gears)

    def _ram(self, square: Square, onto: Square, gear: int, later: int) -> float:
        target = self._race.occupant(onto) or self._race.barrel
        dice_short = target.collision_dice - gear - self._sheet.weight
        # Even the heavier side loses now and then, and a loser is pushed as far as it is hurt.
        loss = max(dice_short * hit_chance(COLLISION_DC) + 1, 0.3)
        return self.drive(square, SPENT, max(gear - 1, 1), later) - self.harm(loss) - loss

    def _lost_in_climbing_from(self, gear: int) -> int:
        return sum(max(self._speeds) - speed for speed in self._speeds[gear - 1 :])
