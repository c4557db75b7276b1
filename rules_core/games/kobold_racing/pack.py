"""The components that the rulebook leaves out: the map, the kobolds' sheets and the items."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from rules_core.engine import (
    Impossible,
    Pack,
    PackPart,
    as_id,
    check_map,
    check_same_width,
    counted,
    lanes_of,
)
from rules_core.games.kobold_racing.effects import (
    Attack,
    Boost,
    DiceCount,
    Heal,
    Hurt,
    Points,
    Shield,
    Steps,
    Trap,
)
from rules_core.games.kobold_racing.track import Ground, Track, steps_to_finish

MOST_PLAYERS = 8
MOST_ABREAST = 4
NPCS = 4
MOST_GEARS = 6
MOST_WEIGHT = 6
DCS = range(2, 7)

_LANES = range(MOST_ABREAST, 11)
_MOST_LINES = 200

_Label = Annotated[str, Meta(min_length=1, max_length=20)]
_Dc = Annotated[int, Meta(ge=DCS[0], le=DCS[-1])]
_Weight = Annotated[int, Meta(ge=0, le=MOST_WEIGHT)]
_Speed = Annotated[int, Meta(ge=1, le=9)]


class Pace(NamedTuple):
    speed: int
    swerves: int

    @property
    def words(self) -> str:
        return f"speed {self.speed} with {counted(self.swerves, 'swerve')}"

    @property
    def brief(self) -> str:
        return f"speed {self.speed}, {counted(self.swerves, 'swerve')}"


class Named(PackPart, frozen=True):
    name: _Label

    @property
    def id(self) -> str:
        return as_id(self.name)


class Action(Named, frozen=True):
    effect: Attack | Heal | Boost


class Item(Named, frozen=True):
    effect: Attack | Heal | Boost | Shield | Trap
    copies: Annotated[int, Meta(ge=1, le=20)] = 1


class FullAction(Named, frozen=True):
    speed: Steps | None = None
    swerves: Steps | None = None
    extra_speed: Annotated[int, Meta(ge=-9, le=9)] = 0
    collision_dice: Annotated[int, Meta(ge=0, le=6)] = 0
    jump: bool = False
    then: Attack | Heal | Hurt | None = None

    def pace(self, usual: Pace) -> Pace:
        """The movement that it supplies, in place of the gear's usual one."""
        if self.jump:
            return Pace(0, 0)
        speed = max((usual.speed if self.speed is None else self.speed) + self.extra_speed, 0)
        return Pace(speed, min(usual.swerves if self.swerves is None else self.swerves, speed))


class Kobold(Named, frozen=True):
    weight: _Weight
    hp: Points
    physical: _Dc
    magic: _Dc
    gears: Annotated[tuple[tuple[_Speed, Steps], ...], Meta(min_length=2, max_length=MOST_GEARS)]
    action: Action
    full_action: FullAction

    def __post_init__(self) -> None:
        if not self.pace(1).swerves:
            raise Impossible("gears", "has no swerve in gear 1, so a wall would stop it for good")

    def pace(self, gear: int) -> Pace:
        return Pace(*self.gears[gear - 1])


class Npc(Named, frozen=True):
    gear: Annotated[int, Meta(ge=1, le=MOST_GEARS)]
    weight: _Weight
    attack: Attack


class Initiative(PackPart, frozen=True):
    dice: DiceCount
    dc: _Dc


class Room(Named, frozen=True):
    map: Annotated[str, Meta(max_length=10_000)]

    def __post_init__(self) -> None:
        check_map(self.lanes, list(Ground), _LANES, "squares")

    @property
    def lanes(self) -> list[str]:
        return lanes_of(self.map.lower())

    @property
    def length(self) -> int:
        return len(self.lanes[0])


class KoboldPack(Pack, frozen=True, dict=True):
    initiative: Initiative
    barrel_dice: DiceCount
    hand_limit: Annotated[int, Meta(ge=1, le=5)]
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=20)]
    kobolds: Annotated[tuple[Kobold, ...], Meta(min_length=1, max_length=20)]
    npcs: Annotated[tuple[Npc, ...], Meta(min_length=NPCS, max_length=NPCS)]
    items: Annotated[tuple[Item, ...], Meta(max_length=40)] = ()
    head_starts: Annotated[tuple[Steps, ...], Meta(max_length=_LANES[-1])] = ()
    """By lane, for a staggered start."""

    def __post_init__(self) -> None:
        _check_names("kobolds", self.kobolds)
        _check_names("npcs", self.npcs)
        _check_names("items", self.items)
        self._check_size()
        self._check_start()
        self._check_ways_out()
        if self.track.items and not self.items:
            raise Impossible("items", "is empty, but the map has item squares")

    # Reading the map takes as long as a whole race, and every step looks at it.
    @cached_property
    def track(self) -> Track:
        lanes = zip(*(room.lanes for room in self.rooms), strict=True)
        return Track(["".join(parts) for parts in lanes])

    def _check_size(self) -> None:
        check_same_width({f"rooms[{n}]": room.lanes for n, room in enumerate(self.rooms)})
        if not 2 < (lines := sum(room.length for room in self.rooms)) <= _MOST_LINES:
            raise Impossible("rooms", f"have {lines} lines in all; a race has 3 to {_MOST_LINES}")

    def _check_start(self) -> None:
        room = [len(self.track.open_squares(line)) for line in range(1, self.track.finish)]
        if min(room[:2]) < MOST_ABREAST:
            problem = f"needs {MOST_ABREAST} open squares on each of lines 1 and 2, for the start"
            raise Impossible("rooms[0].map", problem)
        if sum(room) < MOST_PLAYERS + NPCS:
            raise Impossible("rooms", f"have too few open squares for {MOST_PLAYERS + NPCS} carts")

    def _check_ways_out(self) -> None:
        track = self.track
        ways = steps_to_finish(track, track.barrels)
        stuck = [s for s in track.ground if not track.is_wall(s) and s not in ways]
        if not stuck:
            return
        # The one furthest on is next to whatever blocks the way.
        dead_end = max(stuck, key=lambda square: square.line)
        column = dead_end.line
        for number, room in enumerate(self.rooms):
            if column <= room.length:
                where = f"column {column} of lane {dead_end.lane}"
                problem = f"has a dead end at {where}: walls or barrels bar every way on"
                raise Impossible(f"rooms[{number}].map", problem)
            column -= room.length


def _check_names(key: str, parts: Sequence[Named]) -> None:
    ids = [part.id for part in parts]
    for number, id in enumerate(ids):
        if id in ids[:number]:
            raise Impossible(f"{key}[{number}].name", f"repeats {parts[number].name!r}")
