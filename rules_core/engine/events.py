"""What a turn tells the table."""

from enum import StrEnum

from msgspec import Struct

from rules_core.engine.widgets import Widget


class Tone(StrEnum):
    """How much of a small screen an event deserves."""

    QUIET = "quiet"
    """Only the log: the view shows the result already."""
    PLAIN = "plain"
    """A line under the next prompt. Several in one step get a page of their own first."""
    LOUD = "loud"
    """The whole screen for a moment, with the event's `show`."""
    LASTING = "lasting"
    """The same, until someone goes on, and at hand afterwards: what is copied to a real board."""


class Cue(StrEnum):
    """A sound, for a box that has a buzzer."""

    TURN = "turn"
    ROLL = "roll"
    ACCIDENT = "accident"
    WIN = "win"
    WARNING = "warning"


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened, told in whole words that make sense to anyone who reads the log."""

    kind: str
    text: str
    why: str = ""
    """The rule behind it, in a few words."""
    seats: tuple[int, ...] | None = None
    """Who may see it. None is everyone."""
    tone: Tone = Tone.PLAIN
    show: Widget | None = None
    cue: Cue | None = None
    reveals: bool = False
    """It uncovers something hidden, which an undo cannot make anyone forget."""
    facts: tuple[int | str, ...] = ()
    """For a seated bot's memory. Never shown."""
    owner: int | None = None
    """The seat that did it, or that it happened to."""
    short: str = ""
    """Its text on a small screen, where the whole one would not fit."""
    to_owner: str = ""
    """Its text on the owner's own screen, such as "You drew a star"."""
    pattern: str = ""
    """Set by the match: the text as the game gave it, with its mentions."""

    def visible_to(self, seat: int | None) -> bool:
        return self.seats is None or seat in self.seats
