"""Converting, advancing and repairing, as both modes offer them and tell of them."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from rules_core.engine import Event, Option, Tone, Widget, counted, mention
from rules_core.games.uranus.civilization import ADVANCE_ABOUT, TYPE_STEPS, Advance, Civ, Conversion
from rules_core.games.uranus.goods import Goods, as_counters, it_takes, spelled
from rules_core.games.uranus.pack import UranusPack

T = TypeVar("T")
Preview: TypeAlias = Callable[[], list[Widget]]


def conversion_option(
    line: Conversion, price: Goods, value: T, preview: Preview, unavailable: str = ""
) -> Option[T]:
    return Option(
        f"convert:{line}",
        f"Make 1 {line.product}",
        value,
        ("Convert",),
        why=partial(it_takes, price),
        stay=True,
        preview=preview,
        short=f"Make {line}",
        cost=as_counters(price),
        unavailable=unavailable,
    )


def advance_option(
    track: Advance, pack: UranusPack, value: T, preview: Preview, unavailable: str = ""
) -> Option[T]:
    return Option(
        f"advance:{track}",
        f"{track.label.capitalize()} +1",
        value,
        ("Advance",),
        stay=True,
        preview=preview,
        short="Civilization +1" if track is Advance.CIV else "",
        cost=as_counters(track.price(pack)),
        detail=ADVANCE_ABOUT[track],
        unavailable=unavailable,
    )


def advanced(seat: int, civ: Civ, track: Advance, pack: UranusPack, tone: Tone) -> Event:
    """A new Type is always worth telling, whatever the `tone`."""
    who, short = mention(seat), ""
    if track is not Advance.CIV:
        pips = civ.black if track is Advance.BLACK else civ.purple
        text = f"{who}'s {track.label} is {pips}"
    elif civ.step in TYPE_STEPS:
        text, tone = f"{who} reaches Type {civ.type}!", Tone.PLAIN
    else:
        text, short = (
            f"{who} reaches civilization step {civ.step}",
            f"{who}: civilization {civ.step}",
        )
    why = it_takes(track.price(pack))
    return Event("advance", text, why, tone=tone, owner=seat, short=short)


def repair_option(pack: UranusPack, value: T) -> Option[T]:
    why, cost = _repair_rule(pack), as_counters(pack.repair)
    return Option("repair", "Repair 1 heart", value, why=why, short="Repair", cost=cost)


def repaired(seat: int, civ: Civ, pack: UranusPack, tone: Tone = Tone.PLAIN) -> Event:
    text = f"{mention(seat)} repairs: {counted(civ.hearts, 'heart')}"
    return Event("repair", text, _repair_rule(pack), tone=tone, owner=seat)


def wrecked(seat: int, pack: UranusPack, tone: Tone = Tone.PLAIN) -> Event:
    who = mention(seat)
    text = f"{who} has no hearts, and must repair before their turn ends or lose the ship"
    short = "A wreck must repair in its turn, or it is destroyed"
    return Event("wreck", text, _repair_rule(pack), tone=tone, owner=seat, short=short)


def _repair_rule(pack: UranusPack) -> str:
    return f"A heart costs {spelled(pack.repair)}"
