"""One panel's part in the game: whose it is, what is open on it, and what its keys do."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import Protocol, TypeAlias
from weakref import WeakSet

from firmware_py.devices.keys import Key, Press
from firmware_py.screens.scenes import Scene
from firmware_py.table import story
from firmware_py.table.dialogs import Dialog, Item, Menu, Poster, Reader, Sheet
from firmware_py.table.table import News, Table, notice
from rules_core.engine import Cue, Event, Prompt, Widget
from rules_core.engine.requests import Explanation

SheetFor: TypeAlias = Callable[["Panel"], Sheet | None]

_MOST_BEATS = 40
_LATE_SKIP = 0.25
"""Seconds after a notice goes in which a press was still meant for that notice."""
_INTERRUPTION = 0.6


class Box(Protocol):
    """What a menu can ask of the hardware."""

    @property
    def has_buzzer(self) -> bool: ...

    @property
    def extras(self) -> Sequence[Callable[["Panel"], Item]]:
        """The menu's entries for what only some boxes have."""

    def self_test(self) -> None: ...

    def power_off(self) -> None: ...


class Panel:
    def __init__(
        self,
        id: str,
        table: Table,
        box: Box,
        *,
        shared: bool,
        has_dial: bool,
        base: SheetFor,
        on_back: Callable[["Panel"], None],
        on_hold: Callable[["Panel"], None],
    ) -> None:
        self.id, self.table, self.box, self.shared = id, table, box, shared
        self.has_dial = has_dial
        self.curtain_lifted_for: int | None = None
        self.last_word: Event | None = None
        self.places: dict[object, str] = {}
        """Where the cursor was left in the submenus that remember it."""
        self.cursor_why: Explanation = ""
        """Of the option that the cursor was on when the menu was opened."""
        self.cues: list[Cue] = []
        """For the daemon to sound."""
        self._on_back, self._on_hold = on_back, on_hold
        self._base = Menu(partial(base, self), has_dial)
        self._open: list[Dialog] = []
        self._interruptions: WeakSet[Dialog] = WeakSet()
        self._beats: deque[story.Beat] = deque()
        self.beat_ends = inf
        self._cue_after_beats: Cue | None = None
        self._question = self._prompt and self._prompt.question
        self._stale = True
        self._seen_at = inf
        """When what the keys now answer reached the screen."""
        self._grace = 0.0

    @property
    def seat(self) -> int | None:
        """The seat whose own panel this is."""
        return None if self.shared else self.table.seating.seat_of(self.id, self.table.match)

    @property
    def viewer(self) -> int | None:
        """Whose secrets it may show now."""
        if not self.shared:
            return self.seat
        if (match := self.table.match) is None:
            return None
        people = match.setup.people
        seat = people[0] if len(people) == 1 else self.curtain_lifted_for
        return seat if seat in self.table.seating.free_seats(match) else None

    @property
    def is_asked(self) -> bool:
        prompt = self._prompt
        return prompt is not None and prompt.seat is not None and prompt.seat == self.seat

    @property
    def is_interrupted(self) -> bool:
        return any(dialog in self._interruptions for dialog in self._open)

    def may_show(self, prompt: Prompt) -> bool:
        return not prompt.secret or prompt.seat == self.viewer

    def busy_until(self, now: float) -> float | None:
        """While notices are going by: when the next change is due."""
        if self._beats:
            return self.beat_ends
        return self._seen_at if now < self._seen_at < inf else None

    def open(self, sheet: SheetFor, cursor_on: str = "") -> None:
        self._open.append(Menu(partial(sheet, self), self.has_dial, cursor_on))

    def submenu(self, label: str, sheet: SheetFor) -> Item:
        """An entry that opens a sheet on this panel."""
        return Item(label, partial(self.open, sheet), opens=True)

    def read(self, heading: str, widgets: Callable[[], Sequence[Widget]]) -> None:
        self._open.append(Reader(heading, widgets, self.close))

    def post(self, scenes: Callable[[], Sequence[Scene]]) -> None:
        self._open.append(Poster(scenes, self.close))

    def interrupt(self, sheet: SheetFor) -> None:
        """Open a question that nobody here asked for. A press already on its way is not for it."""
        self._open = [dialog for dialog in self._open if not isinstance(dialog, Poster)]
        self.open(sheet)
        self._interruptions.add(self._open[-1])
        self._stale, self._seen_at, self._grace = True, inf, _INTERRUPTION

    def close(self) -> None:
        self._open = self._open[:-1]

    def close_all(self) -> None:
        self._open = []
        self._stale = True

    def reset_cursor(self) -> None:
        self._base.cursor_on = ""

    def show(self, beats: Iterable[story.Beat]) -> None:
        self._beats += beats
        while len(self._beats) > _MOST_BEATS:
            self._next_beat()

    def say(self, text: str, why: str = "") -> None:
        self.show(story.tell([notice(text, why)], None).beats)

    def press(self, press: Press) -> None:
        moves_cursor = press.key in (Key.PREV, Key.NEXT)
        if press.at < self._seen_at and (self._beats or not (moves_cursor or press.held)):
            return
        if self._beats:
            self._skip(everything=press.key is Key.BACK)
            if not press.held:
                return
        try:
            if press.key is not Key.BACK:
                self._dialog().press(press.key)
            elif press.held:
                menu = self._open[-1] if self._open else self._base
                self.cursor_why = menu.item.why if isinstance(menu, Menu) and menu.item else ""
                self.close_all()
                self._on_hold(self)
            elif self._open:
                self.close()
            else:
                self._on_back(self)
        finally:
            self._stale = True

    def hear(self, news: News) -> None:
        viewer = self.viewer
        self._stale = True
        if news.moved:
            self._follow_the_match(news)
        seen = (event for event in news.events if event.visible_to(viewer))
        told = story.tell(seen, self.viewer)
        if told.beats and not self._beats:
            self._seen_at = inf
        self.show(told.beats)
        if news.moved:
            self.last_word = told.last_word
            self._cue_after_beats = told.cue or self._cue_after_beats

    def end_beat(self) -> None:
        """The notice has had its time."""
        self._next_beat()
        self._grace = 0 if self._beats else _LATE_SKIP

    def scene(self) -> Scene:
        return self._beats[0].scene if self._beats else self._dialog().scene()

    def shown(self, now: float) -> None:
        """The scene is on the screen. Its time, and the presses that count, start here."""
        if self._seen_at == inf:
            self._seen_at, self._grace = now + self._grace, 0
        cue = None
        if not self._beats:
            cue, self._cue_after_beats = self._cue_after_beats, None
        elif self.beat_ends == inf:
            self.beat_ends, cue = now + self._beats[0].seconds, self._beats[0].cue
        if cue:
            self.cues.append(cue)

    @property
    def _prompt(self) -> Prompt | None:
        return self.table.match.prompt if self.table.match else None

    def _dialog(self) -> Dialog:
        if self._stale:
            while self._open and not self._open[-1].refresh():
                self._open.pop()
            if not self._open:
                self._base.refresh()
            self._stale = False
        return self._open[-1] if self._open else self._base

    def _follow_the_match(self, news: News) -> None:
        prompt, before = self._prompt, self._question
        self._question = prompt and prompt.question
        same_secret = prompt and prompt.secret and prompt.seat == self.curtain_lifted_for
        if news.new_match or not same_secret:
            self.curtain_lifted_for = None
        if news.new_match:
            self._beats.clear()
            self.beat_ends, self._open, self.places = inf, [], {}
        # Where several seats answer at once, a neighbour's press must not move this cursor.
        open_to_all = prompt and any(option.seat is not None for option in prompt.options)
        if news.new_match or self._question != before or not open_to_all:
            self.reset_cursor()
            self._seen_at = inf
        if prompt is None:
            self._cue_after_beats = Cue.WIN if self.table.match else None
        elif before and prompt.seat not in (None, before[0]):
            self._cue_after_beats = Cue.TURN

    def _next_beat(self) -> None:
        self._beats.popleft()
        self.beat_ends = inf
        if not self._beats:
            self._seen_at = inf

    def _skip(self, *, everything: bool) -> None:
        """Dice in the air land first: their result is never skipped unseen."""
        if not self._beats[0].tumbling:
            self._next_beat()
        while self._beats and (everything or self._beats[0].tumbling):
            self._next_beat()
