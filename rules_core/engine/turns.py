"""Whose turn it is: the parts that most games share."""

from collections.abc import Callable, Sequence
from typing import Any

from rules_core.engine.corrections import Field
from rules_core.engine.events import Event, Tone
from rules_core.engine.game import Setup
from rules_core.engine.mentions import mention
from rules_core.engine.requests import Flow, pick


def draw_first_player(setup: Setup[Any], tone: Tone = Tone.PLAIN) -> Flow[int]:
    """Draw a seat by lot, and tell the table."""
    seat = yield from pick("first player", setup.seats)
    if setup.players > 1:
        text = f"{mention(seat)} goes first"
        yield Event("first-player", text, "Drawn by lot", tone=tone, owner=seat)
    return seat


def turn_fields(
    setup: Setup[Any],
    seat: int,
    hand_turn_to: Callable[[int], None],
    *,
    among: Sequence[int] | None = None,
    label: str = "Whose turn",
    name_of: Callable[[int], str] | None = None,
) -> list[Field]:
    """The field that corrects whose turn it is; or none, where only one seat could have it.

    `name_of` is for a game in which something other than a seat takes turns too.
    """
    seats = list(setup.seats if among is None else among)
    names = [name_of(other) if name_of else mention(other) for other in seats]
    return [Field("turn", label, seat, seats, hand_turn_to, names)] if len(seats) > 1 else []
