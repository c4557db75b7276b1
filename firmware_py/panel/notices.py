"""From what happened to what a small screen shows of it, and for how long."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from firmware_py.screens.notices import pages_of_notice
from firmware_py.screens.paging import text_pages
from firmware_py.screens.scenes import Notice, Scene
from firmware_py.table.fitting import in_short
from rules_core.engine import D6, Cue, Dice, Event, Text, Tone

_GLANCE_SECONDS = 0.6
_SECONDS_A_LETTER = 0.045
_TUMBLE_SECONDS = 0.07
_TUMBLES = 3
_MOST_TUMBLED = 16
_BARE_PICTURE_SECONDS = 2.5


class Passing(NamedTuple):
    """A notice that goes at a press, or by itself unless it `waits`."""

    scene: Notice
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
        self._is_showing = False

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def scene(self) -> Scene:
        return self._waiting[0].scene

    @property
    def waits_for_a_press(self) -> bool:
        return bool(self) and self._waiting[0].scene.waits

    def let_go(self) -> None:
        """The table has gone on from somewhere else, so none of them waits any longer."""
        if self.waits_for_a_press and self._is_showing:
            self.next()
        timed = (each._replace(scene=replace(each.scene, waits=False)) for each in self._waiting)
        self._waiting = deque(timed)

    def add(self, passing: Iterable[Passing]) -> None:
        self._waiting += passing

    def start_the_clock(self, now: float) -> Cue | None:
        """The first has reached the screen. Returns its sound, the first time."""
        if self._is_showing:
            return None
        self._is_showing = True
        self.ends_at = inf if self.waits_for_a_press else now + self._waiting[0].seconds
        return self._waiting[0].cue

    def next(self) -> None:
        self._waiting.popleft()
        self.ends_at, self._is_showing = inf, False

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
        if event.tone in (Tone.LOUD, Tone.LASTING):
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
    cube, count = len(D6.faces), len(dice.faces)
    each = list(zip(dice.faces, dice.sides or [cube] * count, strict=False))
    if not 0 < count <= _MOST_TUMBLED or any(s == cube and f not in D6.faces for f, s in each):
        return []
    held = {n for n, is_held in enumerate(dice.held) if is_held}
    passing = []
    for turn in range(_TUMBLES):
        faces = [
            face if n in held else str((2 * turn + 5 * n + 1) % sides + 1)
            for n, (face, sides) in enumerate(each)
        ]
        scene = Notice("…", replace(dice, faces=faces, hits=[], dropped=[], total=""))
        cue = Cue.ROLL if turn == 0 else None
        passing.append(Passing(scene, _TUMBLE_SECONDS, cue, tumbling=True))
    return passing


def reading_time(text: str) -> float:
    return _GLANCE_SECONDS + _SECONDS_A_LETTER * len(text)


def notices_of(event: Event) -> list[Notice]:
    picture = in_short([event.show])[0] if event.show else None
    waits = event.tone is Tone.LASTING
    return pages_of_notice(Notice(event.short or event.text, picture, event.why, waits))


def _headline(event: Event) -> list[Passing]:
    pages = notices_of(event)
    picture = pages[0].picture if pages else None
    in_the_air = tumble(picture) if isinstance(picture, Dice) else []
    cue = None if in_the_air and event.cue is Cue.ROLL else event.cue
    timed = [Passing(page, _seconds_for(page)) for page in pages]
    return [*in_the_air, *(first._replace(cue=cue) for first in timed[:1]), *timed[1:]]


def _seconds_for(page: Notice) -> float:
    """Under a picture the reason is an aside; without one it is half the message."""
    if page.picture:
        return reading_time(page.text + page.note[::3]) if page.text else _BARE_PICTURE_SECONDS
    return reading_time(page.text + page.note)


def _recap(events: Sequence[Event]) -> Iterator[Passing]:
    for lines in text_pages([event.text for event in events]):
        yield Passing(Notice("", Text(lines, glance=True)), reading_time("".join(lines)))
