"""What has happened lately, for each viewer to catch up with."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_core.engine import Event, Tone

_CHANGES_KEPT = 200


class Told(NamedTuple):
    version: int
    events: list[Event]
    behind_curtain: Mapping[str, int]
    """Who had each shared screen then. What they drew is shown before the curtain falls."""
    is_from_the_box: bool = False
    was_hurried: bool = False


class Notice(NamedTuple):
    version: int
    text: str
    why: str


def notice(text: str, why: str = "") -> Event:
    """Something that the box says, and that is no part of the game."""
    return Event("box", text, why, tone=Tone.LOUD)


class News:
    def __init__(self) -> None:
        self.version = 0
        """Rises with anything that could change a page."""
        self.last_notice: Notice | None = None
        self._told: deque[Told] = deque(maxlen=_CHANGES_KEPT)

    def touch(self) -> None:
        self.version += 1

    def tell(
        self,
        events: Iterable[Event],
        behind_curtain: Mapping[str, int],
        *,
        was_hurried: bool = False,
    ) -> None:
        self.touch()
        self._told.append(Told(self.version, list(events), behind_curtain, False, was_hurried))

    def announce(self, text: str, why: str = "") -> None:
        self.touch()
        self.last_notice = Notice(self.version, text, why)
        self._told.append(Told(self.version, [notice(text, why)], {}, is_from_the_box=True))

    def forget_the_game(self) -> None:
        """Its events mention its own seats, and would be told of the next game's players."""
        self._told = deque((told for told in self._told if told.is_from_the_box), _CHANGES_KEPT)

    def since(self, version: int) -> list[Told]:
        return [told for told in self._told if told.version > version]
