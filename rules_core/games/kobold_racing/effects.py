"""The few things that an action or an item card can do. `lines` words each for a small screen."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from rules_core.engine import Impossible, PackPart, counted

MOST_DICE = 12

_ANY_DISTANCE = 1000

DiceCount = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Points = Annotated[int, Meta(ge=1, le=99)]
Steps = Annotated[int, Meta(ge=0, le=9)]


class Aim(StrEnum):
    FRONT = "front"
    BACK = "back"
    NEAR = "near"
    BURST = "burst"
    LEADER = "leader"


class Defence(StrEnum):
    PHYSICAL = "physical"
    MAGIC = "magic"


_REACHES = {
    Aim.FRONT: "{} ahead",
    Aim.BACK: "{} behind",
    Aim.NEAR: "One within {}",
    Aim.BURST: "All within {}",
    Aim.LEADER: "The leader",
}


class _Effect(PackPart, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Attack(_Effect, frozen=True, dict=True):
    aim: Aim
    dice: DiceCount
    against: Defence
    range: Annotated[int, Meta(ge=1, le=20)] = 1

    @cached_property
    def span(self) -> tuple[int, int, int]:
        """How many lines it reaches behind and ahead, and how many lanes to each side."""
        if self.aim is Aim.FRONT:
            return 0, self.range, 0
        if self.aim is Aim.BACK:
            return self.range, 0, 0
        reach = _ANY_DISTANCE if self.aim is Aim.LEADER else self.range
        return reach, reach, reach

    @property
    def lines(self) -> list[str]:
        dice = counted(self.dice, "die", "dice")
        return [_REACHES[self.aim].format(self.range), dice, f"vs {self.against}"]


class Heal(_Effect, frozen=True):
    hp: Points

    @property
    def lines(self) -> list[str]:
        return [f"Heal {self.hp}"]


class Hurt(_Effect, frozen=True):
    damage: Points

    @property
    def lines(self) -> list[str]:
        return [f"Lose {self.damage} HP"]


class Boost(_Effect, frozen=True):
    speed: Steps = 0
    swerves: Steps = 0

    def __post_init__(self) -> None:
        if not self.speed and not self.swerves:
            raise Impossible("", "adds nothing; give a boost some speed or swerves")

    @property
    def lines(self) -> list[str]:
        gains = {"Speed": self.speed, "Swerves": self.swerves}
        return [f"{what} +{gain}" for what, gain in gains.items() if gain]


class Shield(_Effect, frozen=True):
    least: Points

    @property
    def lines(self) -> list[str]:
        return [f"Stops damage of {self.least}+"]


class Trap(_Effect, frozen=True):
    gears: Annotated[int, Meta(ge=1, le=5)]

    @property
    def lines(self) -> list[str]:
        return [f"Drop {counted(self.gears, 'gear')}"]


Effect = Attack | Heal | Hurt | Boost | Shield | Trap
