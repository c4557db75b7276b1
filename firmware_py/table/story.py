"""From what happened to what a small screen shows of it, and for how long."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from firmware_py.screens.canvas import WIDTH
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.paging import TEXT_LINES
from firmware_py.screens.scenes import Notice, Scene
from firmware_py.screens.shortening import small
from rules_core.engine import D6, Cue, Dice, Event, Text, Tone

_GLANCE_SECONDS = 0.6
_SECONDS_A_LETTER = 0.045
_TUMBLE_SECONDS = 0.07
_TUMBLES = 3


class Beat(NamedTuple):
    """A scene that goes by itself, or at a press."""

    scene: Scene
    seconds: float
    cue: Cue | None = None
    tumbling: bool = False


class Story(NamedTuple):
    beats: list[Beat]
    last_word: Event | None
    """What stays under the next prompt."""
    cue: Cue | None
    """To sound once the beats are over."""


def tell(events: Iterable[Event], next_viewer: int | None) -> Story:
    beats: list[Beat] = []
    plain: list[Event] = []
    cue = None
    for event in events:
        words = (event.owner == next_viewer and event.to_owner) or event.short or event.text
        event = replace(event, text=words, show=event.show and small([event.show])[0])
        if event.tone is Tone.LOUD:
            beats += [*_recap(plain), *_headline(event)]
            plain, cue = [], None
            continue
        cue = event.cue or cue
        if event.tone is Tone.PLAIN:
            plain.append(event)
    last_word = plain[-1] if plain and plain[-1].visible_to(next_viewer) else None
    if len(plain) > 1 or not last_word:
        beats += _recap(plain)
    return Story(beats, last_word, cue)


def tumble(dice: Dice) -> list[Beat]:
    """Dice in the air. The faces are only for show."""
    if not dice.faces or not set(dice.faces) <= set(D6.faces):
        return []
    beats = []
    for turn in range(_TUMBLES):
        faces = [D6.faces[(2 * turn + 5 * n + 1) % 6] for n in range(len(dice.faces))]
        scene = Notice("…", replace(dice, faces=faces, hits=[]))
        beats.append(Beat(scene, _TUMBLE_SECONDS, Cue.ROLL if turn == 0 else None, tumbling=True))
    return beats


def _reading_time(text: str) -> float:
    return _GLANCE_SECONDS + _SECONDS_A_LETTER * len(text)


def _headline(event: Event) -> list[Beat]:
    in_the_air = tumble(event.show) if isinstance(event.show, Dice) else []
    # Under a picture the reason is an aside; without one it is half the message.
    seconds = _reading_time(event.text + (event.why[::3] if event.show else event.why))
    cue = None if in_the_air and event.cue is Cue.ROLL else event.cue
    return [*in_the_air, Beat(Notice(event.text, event.show, event.why), seconds, cue)]


def _recap(events: Sequence[Event]) -> Iterator[Beat]:
    pages: list[list[str]] = []
    for event in events:
        lines = REGULAR.wrap(event.text, WIDTH)
        if pages and len(pages[-1]) + len(lines) <= TEXT_LINES:
            pages[-1] += lines
        else:
            pages.append(lines)
    for lines in pages:
        yield Beat(Notice("", Text(lines, glance=True)), _reading_time("".join(lines)))
