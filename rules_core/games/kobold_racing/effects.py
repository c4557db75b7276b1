"""The few things that an action or an item card can do.

Each has its `words`, which follow its name and a colon, and is `brief` for a small screen.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from rules_core.engine import Impossible, PackPart, counted, listed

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
    Aim.FRONT: "the nearest cart up to {} ahead",
    Aim.BACK: "the nearest cart up to {} behind",
    Aim.NEAR: "one cart within {}",
    Aim.BURST: "every cart within {}",
    Aim.LEADER: "the leader",
}
_SHORT_REACHES = {
    Aim.FRONT: "up to {} ahead",
    Aim.BACK: "up to {} back",
    Aim.NEAR: "up to {} away",
    Aim.BURST: "all within {}",
    Aim.LEADER: "the leader",
}


class _Effect(PackPart, frozen=True, tag_field="kind", tag=str.lower):
    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def brief(self) -> str:
        return self.words.capitalize()


class Attack(_Effect, frozen=True):
    aim: Aim
    dice: DiceCount
    against: Defence
    range: Annotated[int, Meta(ge=1, le=20)] = 1

    @property
    def span(self) -> tuple[int, int, int]:
        """How many lines it reaches behind and ahead, and how many lanes to each side."""
        if self.aim is Aim.FRONT:
            return 0, self.range, 0
        if self.aim is Aim.BACK:
            return self.range, 0, 0
        reach = _ANY_DISTANCE if self.aim is Aim.LEADER else self.range
        return reach, reach, reach

    @property
    def words(self) -> str:
        reach = _REACHES[self.aim].format(counted(self.range, "square"))
        return f"{counted(self.dice, 'die', 'dice')} at {reach}, against {self.against} defence"

    @property
    def reach_and_dice(self) -> str:
        reach = _SHORT_REACHES[self.aim].format(counted(self.range, "square"))
        return f"{reach}, {counted(self.dice, 'die', 'dice')}"

    @property
    def brief(self) -> str:
        return f"Attacks {self.reach_and_dice}"


class Heal(_Effect, frozen=True):
    hp: Points

    @property
    def words(self) -> str:
        return f"regain {self.hp} health"


class Hurt(_Effect, frozen=True):
    damage: Points

    @property
    def words(self) -> str:
        return f"lose {self.damage} health"


class Boost(_Effect, frozen=True):
    speed: Steps = 0
    swerves: Steps = 0

    def __post_init__(self) -> None:
        if not self.speed and not self.swerves:
            raise Impossible("", "adds nothing; give a boost some speed or swerves")

    @property
    def words(self) -> str:
        speed = [f"{self.speed} more speed"] if self.speed else []
        swerves = [counted(self.swerves, "more swerve")] if self.swerves else []
        return f"{listed([*speed, *swerves])} this turn"


class Shield(_Effect, frozen=True):
    least: Points

    @property
    def words(self) -> str:
        return f"stops the next damage of {self.least} or more"


class Trap(_Effect, frozen=True):
    gears: Annotated[int, Meta(ge=1, le=5)]

    @property
    def words(self) -> str:
        return f"drop {counted(self.gears, 'gear')}"


Effect = Attack | Heal | Hurt | Boost | Shield | Trap
