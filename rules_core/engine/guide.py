"""How a game teaches itself. The box, phones, the terminal and the printed kit all read this."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules_core.engine.widgets import Icon, Widget


class Lesson(Struct, frozen=True):
    """One page of How to play. It names no key, since panels differ and phones have none."""

    title: str
    lines: Sequence[str]
    """A short paragraph each."""
    picture: Widget | None = None


class Guide(Struct, frozen=True):
    """For one mode, with the players, options and pack of one table."""

    lessons: Sequence[Lesson]
    """The goal, the set-up, a turn and the end, in that order."""
    legend: Mapping[Icon, str] = {}
    """What each icon stands for in this game."""
    tips: Mapping[str, str] = {}
    """By `ask`: a line that says what the question means, for the first time that it comes up."""
