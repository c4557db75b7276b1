"""A turn timer or chess clock as plain data, and what can be done to one.

It reads no time itself: whoever keeps it says how many seconds have gone by.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from math import ceil, floor, inf
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Cue, Refusal, Roster, Row
from rules_core.engine.settings import clean_name

MOST_PLAYERS = 8
SHORTEST, LONGEST = 5, 24 * 60 * 60
_WARNING_SECONDS = 10


class Style(StrEnum):
    TURN_TIMER = "Turn timer"
    CHESS_CLOCK = "Chess clock"
    STOPWATCH = "Stopwatch"

    @property
    def about(self) -> str:
        return {
            Style.TURN_TIMER: "The same time for every turn",
            Style.CHESS_CLOCK: "So much for all your turns",
            Style.STOPWATCH: "No limit; it only counts",
        }[self]


class Limit(Struct, frozen=True):
    style: Style = Style.TURN_TIMER
    seconds: int = 60
    """For each turn; on a chess clock, for each player. A stopwatch ignores it."""
    bonus: int = 0
    """What a chess clock gives back after each turn."""


USUAL_LIMITS = {Style.TURN_TIMER: 60, Style.CHESS_CLOCK: 600, Style.STOPWATCH: 0}
OFFERED_SECONDS = {
    Style.TURN_TIMER: (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600),
    Style.CHESS_CLOCK: tuple(60 * minutes for minutes in (1, 3, 5, 10, 15, 20, 30, 45, 60, 90)),
    Style.STOPWATCH: (),
}
OFFERED_BONUSES = (0, 1, 2, 3, 5, 10, 15, 30)


class StartClock(Struct, frozen=True):
    """From zero, in place of any that is on."""

    limit: Limit
    names: tuple[str, ...] = ()
    """With none, it times the players of the game on the table."""
    by_hand: bool = False
    """People pass the turn, though the game could. With names of its own, they always do."""


class PassTurn(Struct, frozen=True):
    seen: int | None = None
    """The clock's `passes` on the page, so that two who press at once pass it once."""
    to: int | None = None
    """With None, the next player."""


class TakeBackPass(Struct, frozen=True):
    """The time since then goes to the player whose turn it still was."""


class PauseClock(Struct, frozen=True):
    paused: bool = True


class StopClock(Struct, frozen=True):
    """Its times are forgotten."""


ClockAction: TypeAlias = StartClock | PassTurn | TakeBackPass | PauseClock | StopClock


class Clock(Struct, frozen=True):
    """As it stands at one moment."""

    limit: Limit
    names: tuple[str, ...]
    by_hand: bool
    spent: tuple[float, ...]
    """Each player's total, with the turn that is going on."""
    turns: tuple[int, ...]
    """Those that each has finished."""
    seat: int | None = None
    """Whose time is going. Nobody's is, while a bot plays or once the game is over."""
    this_turn: float = 0
    passes: int = 0
    is_paused: bool = False

    def __post_init__(self) -> None:
        seats = range(len(self.names))
        if not 0 < len(seats) == len(self.spent) == len(self.turns) or self.seat not in (
            None,
            *seats,
        ):
            raise ValueError("a clock has a time for each of its players")

    @property
    def is_running(self) -> bool:
        return self.seat is not None and not self.is_paused

    @property
    def left(self) -> float:
        """For the turn that is going on. Below zero once the time is up."""
        return inf if self.seat is None else self.left_for(self.seat)

    @property
    def warns_at(self) -> float:
        """With this much left."""
        return min(_WARNING_SECONDS, self.limit.seconds / 2)

    @property
    def face(self) -> str:
        """The one time that matters now."""
        return duration(floor(self.this_turn)) if self.left == inf else _countdown(self.left)

    @property
    def next_change_in(self) -> float:
        """Seconds until the face changes, or the warning is due."""
        if not self.is_running:
            return inf
        to_the_warning = self.left - self.warns_at if self.left > self.warns_at else inf
        whole = 1 - self.this_turn % 1 if self.left == inf else self.left % 1 or 1
        return min(whole, to_the_warning)

    @property
    def times(self) -> Roster:
        has_stores = self.limit.style is Style.CHESS_CLOCK
        rows = [
            Row(
                name,
                [self.total(seat), *([_countdown(self.left_for(seat))] if has_stores else [])],
                seat == self.seat,
            )
            for seat, name in enumerate(self.names)
        ]
        return Roster(["Used", *["Left"] * has_stores], rows, title="Times")

    def total(self, seat: int) -> str:
        return duration(floor(self.spent[seat]))

    def left_for(self, seat: int) -> float:
        limit = self.limit
        if limit.style is Style.CHESS_CLOCK:
            return limit.seconds + limit.bonus * self.turns[seat] - self.spent[seat]
        if limit.style is Style.TURN_TIMER:
            return limit.seconds - self.this_turn * (seat == self.seat)
        return inf

    def after(self, seconds: float) -> "Clock":
        if not self.is_running:
            return self
        spent = tuple(time + seconds * (seat == self.seat) for seat, time in enumerate(self.spent))
        return replace(self, spent=spent, this_turn=self.this_turn + seconds)

    def passed_to(self, to: int | None) -> "Clock":
        """A turn that took no time, as when a paused clock is handed round, earns no bonus."""
        ended = self.seat if self.this_turn else None
        turns = tuple(count + (seat == ended) for seat, count in enumerate(self.turns))
        return replace(self, seat=to, this_turn=0, turns=turns, passes=self.passes + 1)

    def passed_on(self) -> "Clock":
        return self.passed_to(((self.seat or 0) + 1) % len(self.names))

    def taken_back_to(self, before_the_pass: "Clock") -> "Clock":
        went_on = replace(before_the_pass, is_paused=False).after(self.this_turn)
        return replace(went_on, is_paused=self.is_paused, passes=self.passes + 1)

    def alarm_since(self, before: "Clock") -> Cue | None:
        """`before` is this same turn, a moment ago."""
        if self.left <= 0 < before.left:
            return Cue.ACCIDENT
        return Cue.WARNING if self.left <= self.warns_at < before.left else None


class ClockPage(NamedTuple):
    read: Callable[[], Clock | None]
    """As it stands when this is called: time goes by without a new page."""
    can_take_back: bool
    is_the_games: bool
    """It times the players of the game on the table, by seat."""
    usual: StartClock
    """What a menu offers first: the limit last used, passed as suits the game."""


def new_clock(limit: Limit, names: Sequence[str], *, by_hand: bool) -> Clock:
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise Refusal("limit", f"A timer takes 1 to {MOST_PLAYERS} players, not {len(names)}")
    if limit.style is not Style.STOPWATCH and not SHORTEST <= limit.seconds <= LONGEST:
        raise Refusal("limit", f"A timer runs for {SHORTEST} seconds to 24 hours")
    if not 0 <= limit.bonus <= LONGEST:
        raise Refusal("limit", "A bonus is from 0 seconds to 24 hours")
    zeros = (0,) * len(names)
    return Clock(
        limit, tuple(map(clean_name, names)), by_hand, zeros, zeros, 0 if by_hand else None
    )


def duration(seconds: int) -> str:
    """Like 0:07, 12:30 or 1:02:03."""
    hours, minutes, rest = seconds // 3600, seconds // 60 % 60, seconds % 60
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def _countdown(left: float) -> str:
    """It reads 0:00 only once the time is up, and then counts on below zero."""
    whole = ceil(left)
    return "-" * (whole < 0) + duration(abs(whole))
