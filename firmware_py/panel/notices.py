"""From what happened to what a small screen shows of it, and for how long."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from firmware_py.screens.canvas import WIDTH
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.paging import TEXT_LINES, runs_of
from firmware_py.screens.scenes import Notice, Scene
from firmware_py.table.fitting import in_short
from rules_core.engine import D6, Cue, Dice, Event, Text, Tone

_GLANCE_SECONDS = 0.6
_SECONDS_A_LETTER = 0.045
_TUMBLE_SECONDS = 0.07
_TUMBLES = 3


class Passing(NamedTuple):
    """A scene that goes by itself, or at a press."""

    scene: Scene
    seconds: float
    cue: Cue | None = None
    tumbling: bool = False


class Telling(NamedTuple):
    passing: list[Passing]
    last_word: Event | None
    """What stays under the next question."""
    cue: Cue | None
    """To sound once the rest has passed."""


class Notices:
    """Those that are waiting their turn on one screen."""

    def __init__(self) -> None:
        self.ends_at = inf
        """When the one that is showing has had its time."""
        self._waiting: deque[Passing] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def scene(self) -> Scene:
        return self._waiting[0].scene

    def add(self, passing: Iterable[Passing]) -> None:
        self._waiting += passing

    def start_the_clock(self, now: float) -> Cue | None:
        """The first has reached the screen. Returns its sound, the first time."""
        if self.ends_at < inf:
            return None
        self.ends_at = now + self._waiting[0].seconds
        return self._waiting[0].cue

    def next(self) -> None:
        self._waiting.popleft()
        self.ends_at = inf

    def skip(self, *, everything: bool) -> None:
        """Dice in the air land first: their result is never skipped unseen."""
        if self and not self._waiting[0].tumbling:
            self.next()
        while self and (everything or self._waiting[0].tumbling):
            self.next()


def tell(events: Iterable[Event], next_viewer: int | None) -> Telling:
    passing: list[Passing] = []
    plain: list[Event] = []
    cue = None
    for whole in events:
        event = replace(whole, text=whole.short or whole.text)
        if event.tone is Tone.LOUD:
            passing += [*_recap(plain), *_headline(event)]
            plain, cue = [], None
            continue
        cue = event.cue or cue
        if event.tone is Tone.PLAIN:
            plain.append(event)
    last_word = plain[-1] if plain and plain[-1].visible_to(next_viewer) else None
    if len(plain) > 1 or not last_word:
        passing += _recap(plain)
    return Telling(passing, last_word, cue)


def tumble(dice: Dice) -> list[Passing]:
    """Dice in the air. The faces are only for show."""
    if not dice.faces or not set(dice.faces) <= set(D6.faces):
        return []
    passing = []
    for turn in range(_TUMBLES):
        faces = [D6.faces[(2 * turn + 5 * n + 1) % 6] for n in range(len(dice.faces))]
        scene = Notice("…", replace(dice, faces=faces, hits=[]))
        cue = Cue.ROLL if turn == 0 else None
        passing.append(Passing(scene, _TUMBLE_SECONDS, cue, tumbling=True))
    return passing


def reading_time(text: str) -> float:
    return _GLANCE_SECONDS + _SECONDS_A_LETTER * len(text)


def _headline(event: Event) -> list[Passing]:
    picture = in_short([event.show])[0] if event.show else None
    in_the_air = tumble(picture) if isinstance(picture, Dice) else []
    # Under a picture the reason is an aside; without one it is half the message.
    seconds = reading_time(event.text + (event.why[::3] if picture else event.why))
    cue = None if in_the_air and event.cue is Cue.ROLL else event.cue
    return [*in_the_air, Passing(Notice(event.text, picture, event.why), seconds, cue)]


def _recap(events: Sequence[Event]) -> Iterator[Passing]:
    pages: list[list[str]] = []
    for event in events:
        lines = REGULAR.wrap(event.text, WIDTH)
        if pages and len(pages[-1]) + len(lines) <= TEXT_LINES:
            pages[-1] += lines
        else:
            pages += runs_of(lines, TEXT_LINES)
    for lines in pages:
        yield Passing(Notice("", Text(lines, glance=True)), reading_time("".join(lines)))
