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


def conversion_option(line: Conversion, price: Goods, value: T, preview: Preview) -> Option[T]:
    return Option(
        f"convert:{line}",
        line.product.capitalize(),
        value,
        ("Convert",),
        why=partial(it_takes, price),
        stay=True,
        preview=preview,
        short="Die" if line is Conversion.DIE else "",
        cost=as_counters(price),
    )


def advance_option(track: Advance, pack: UranusPack, value: T, preview: Preview) -> Option[T]:
    price = track.price(pack)
    return Option(
        f"advance:{track}",
        f"{track.label.capitalize()} +1",
        value,
        ("Advance",),
        why=f"{spelled(price)} for {ADVANCE_ABOUT[track]}",
        stay=True,
        preview=preview,
        short=f"{track.capitalize()} +1",
        cost=as_counters(price),
    )


def advanced(seat: int, civ: Civ, track: Advance, pack: UranusPack, tone: Tone) -> Event:
    """A new Type is always worth telling, whatever the `tone`."""
    who, short = mention(seat), ""
    if track is not Advance.CIV:
        pips = civ.black if track is Advance.BLACK else civ.purple
        text = f"{who}: {track.label} {pips}"
    elif civ.step in TYPE_STEPS:
        text, tone = f"{who} reaches Type {civ.type}!", Tone.PLAIN
    else:
        text, short = f"{who} reaches civilization step {civ.step}", f"{who}: civ step {civ.step}"
    why = it_takes(track.price(pack))
    return Event("advance", text, why, tone=tone, owner=seat, short=short)


def repair_option(pack: UranusPack, value: T) -> Option[T]:
    return Option("repair", "Repair", value, why=_repair_rule(pack), cost=as_counters(pack.repair))


def repaired(seat: int, civ: Civ, pack: UranusPack, tone: Tone = Tone.PLAIN) -> Event:
    text = f"{mention(seat)} repairs: {counted(civ.hearts, 'heart')}"
    return Event("repair", text, _repair_rule(pack), tone=tone, owner=seat)


def _repair_rule(pack: UranusPack) -> str:
    return f"A heart costs {spelled(pack.repair)}"
