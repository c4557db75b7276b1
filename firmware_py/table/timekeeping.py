"""Keeping the table's clock: whose time is going, when to sound, and what outlives a restart.

It only watches a game. No move waits for it, and it makes none.
"""

from collections.abc import Callable
from math import inf
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.table import clock as clocks
from firmware_py.table.clock import Clock, ClockAction, ClockPage, Limit, StartClock, new_clock
from firmware_py.table.library import Library
from firmware_py.table.pages import public_turn
from firmware_py.table.saving import Saving
from rules_core.engine import Cue, Kind, Match, Refusal, mention

_PREFERENCE = "clock"
_MOST_KEPT = 8
_NO_GAME = ""
_JUST_AFTER = 0.001
"""So that rounding cannot wake the loop a hair before the face changes."""


class _Kept(Struct, frozen=True):
    limit: Limit = Limit()
    clocks: list[tuple[str, Clock]] = []
    """With the game that each times, the last used first."""


class Timekeeper:
    def __init__(self, now: Callable[[], float], library: Library, saving: Saving) -> None:
        """`now` is monotonic: the date plays no part."""
        self._now, self._library, self._saving = now, library, saving
        kept = library.preference(_PREFERENCE, _Kept, _Kept())
        self._limit = kept.limit
        self._aside = {game: replace(clock, is_paused=True) for game, clock in kept.clocks}
        self._game, self._clock = _NO_GAME, self._aside.pop(_NO_GAME, None)
        self._since = now()
        self._before_the_pass: Clock | None = None
        self._alarm: Cue | None = None

    @property
    def page(self) -> ClockPage:
        usual = StartClock(self._limit, by_hand=not self._game_can_pass_the_turn)
        is_the_games = self._clock is not None and self._game != _NO_GAME
        return ClockPage(self.read, self._before_the_pass is not None, is_the_games, usual)

    def read(self) -> Clock | None:
        return self._clock and self._clock.after(self._now() - self._since)

    def tick(self) -> tuple[Cue | None, float]:
        """What to sound now, and when the clock will next look different."""
        self._catch_up()
        alarm, self._alarm = self._alarm, None
        wait = self._clock.next_change_in if self._clock else inf
        return alarm, self._since + wait + _JUST_AFTER

    def perform(self, action: ClockAction) -> None:
        self._catch_up()
        if isinstance(action, StartClock):
            self._start(action)
            return
        if (clock := self._clock) is None:
            raise Refusal("no-clock", "The timer is off")
        match action:
            case clocks.PassTurn(seen, to):
                self._pass(clock, seen, to)
            case clocks.TakeBackPass():
                self._take_back(clock)
            case clocks.PauseClock(paused):
                self._clock = replace(clock, is_paused=paused)
                if paused and not clock.is_paused:
                    self._save()
            case clocks.StopClock():
                self._set(None)
            case _:
                assert_never(action)

    def take_up_a_new_game(self) -> None:
        """A timer that is on starts again for its players. A paused one is not wanted now."""
        self._catch_up()
        clock, game = self._clock, _key(self._match)
        was_known = self._aside.pop(game, None) is not None
        if clock is None:
            if was_known:
                self._save()
            return
        if self._game not in (_NO_GAME, game):
            self._put_aside(clock)
        if clock.is_paused:
            self._set(None)
        else:
            self._start(StartClock(clock.limit, by_hand=not self._game_can_pass_the_turn))

    def follow_the_game(self) -> None:
        self._catch_up()
        game = _key(self._match)
        if self._clock and self._game not in (_NO_GAME, game):
            self._put_aside(self._clock)
            self._set(None)
        if game in self._aside and not (self._clock and self._game == _NO_GAME):
            self._game, self._clock = game, self._aside.pop(game)
        if (clock := self._clock) and (seat := self._whose_time(clock)) != clock.seat:
            self._clock, self._before_the_pass = clock.passed_to(seat), None
            if not clock.is_paused:
                self._save()

    @property
    def _match(self) -> Match | None:
        return saved.match if (saved := self._saving.current) else None

    @property
    def _game_can_pass_the_turn(self) -> bool:
        """A tool knows only who writes next, and not who is playing."""
        return self._match is not None and self._match.game.kind is Kind.GAME

    def _whose_time(self, clock: Clock) -> int | None:
        if self._game == _NO_GAME or (match := self._match) is None:
            return clock.seat
        if match.result:
            return None
        if clock.by_hand:
            return clock.seat or 0
        # Everyone sees the clock, so it must not tell who is being asked in secret.
        seat = public_turn(match)
        return seat if seat in match.setup.people else None

    def _catch_up(self) -> None:
        now = self._now()
        if before := self._clock:
            self._clock = before.after(now - self._since)
            self._alarm = self._clock.alarm_since(before) or self._alarm
        self._since = now

    def _start(self, start: StartClock) -> None:
        match = None if start.names else self._match
        if not start.names and match is None:
            raise Refusal("no-game", "With no game on the table, the timer needs its players")
        names = [mention(seat) for seat in match.setup.seats] if match else start.names
        clock = new_clock(start.limit, names, by_hand=start.by_hand or match is None)
        self._game, self._limit = _key(match), start.limit
        self._aside.pop(_key(self._match), None)
        self._set(replace(clock, seat=self._whose_time(clock)))

    def _pass(self, clock: Clock, seen: int | None, to: int | None) -> None:
        if not clock.by_hand or clock.seat is None:
            raise Refusal("not-by-hand", "The game says whose turn it is")
        if seen not in (None, clock.passes):
            raise Refusal("stale", "The turn has just been passed")
        if to is not None and to not in range(len(clock.names)):
            raise Refusal("unknown-seat", "The timer has no such player")
        self._set(clock.passed_on() if to is None else clock.passed_to(to))
        self._before_the_pass = clock

    def _take_back(self, clock: Clock) -> None:
        if self._before_the_pass is None:
            raise Refusal("no-undo", "There is no pass to take back")
        self._set(clock.taken_back_to(self._before_the_pass))

    def _put_aside(self, clock: Clock) -> None:
        self._aside = {self._game: replace(clock, is_paused=True)} | self._aside

    def _set(self, clock: Clock | None) -> None:
        self._clock, self._before_the_pass = clock, None
        self._save()

    def _save(self) -> None:
        kept = [*([(self._game, self._clock)] if self._clock else []), *self._aside.items()]
        self._library.remember(_PREFERENCE, _Kept(self._limit, kept[:_MOST_KEPT]))


def _key(match: Match | None) -> str:
    """Not its number among the saved games, which a repair or a restore may change."""
    return f"{match.settings.game} {match.settings.seed}" if match else _NO_GAME
