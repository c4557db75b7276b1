"""Converting, advancing and repairing, as both modes offer them and tell of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias, TypeVar

from rules_core.engine import Event, Option, Setup, Tone, Widget, listed, mention
from rules_core.games.uranus.civilization import (
    ADVANCE_ABOUT,
    FULL_ANTITOXIN,
    LEVELS_A_LAYER,
    TYPE_STEPS,
    Advance,
    Civ,
    Conversion,
)
from rules_core.games.uranus.goods import Goods, Resource, as_counters, it_takes, spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.table_options import DESTRUCTION, varies

T = TypeVar("T")
Preview: TypeAlias = Callable[[], list[Widget]]

WRECK_RULE = "A ship that ends its turn with no hearts is destroyed"
LAST_KNOWLEDGE = "Leaves no knowledge: fusion needs 1"
CONVERT, IMPROVE = "Convert", "Improve"
"""Submenus."""
_TYPES_BRING = ("enough for fusion", "which opens the Uranium/ore shop", "enough to score")
_ADVANCE_LABELS = {
    Advance.CIV: "Civilization +1",
    Advance.BLACK: "Conversions +1",
    Advance.PURPLE: "Cards +1",
}


def conversion_option(
    line: Conversion,
    pack: UranusPack,
    price: Goods,
    value: T,
    preview: Preview,
    unavailable: str = "",
) -> Option[T]:
    return Option(
        f"convert:{line}",
        f"Make 1 {line.product}",
        value,
        (CONVERT,),
        why=partial(_purpose, line, pack),
        stay=True,
        preview=preview,
        short=f"Make {line}",
        cost=as_counters(price),
        unavailable=unavailable,
    )


def _purpose(line: Conversion, pack: UranusPack) -> str:
    if line is Conversion.DIE:
        return "One more die in every market"
    if line is Conversion.ANTITOXIN:
        return f"Every {LEVELS_A_LAYER} clear a toxic layer"
    makes = (other.product for other in Conversion if other.price(pack).get(Resource(line)))
    return f"For making {next(makes, 'nothing else')}"


def stops_fusion(civ: Civ, antitoxin: int, price: Goods, gifts: Sequence[Goods] = ()) -> bool:
    """Whether paying would leave no knowledge in stock, while antitoxin is still to be made."""
    spent = price.get(Resource.KNOWLEDGE, 0) - sum(g.get(Resource.KNOWLEDGE, 0) for g in gifts)
    return antitoxin < FULL_ANTITOXIN and 0 < civ.stock[Resource.KNOWLEDGE] == spent


def advance_option(
    track: Advance, pack: UranusPack, value: T, preview: Preview, unavailable: str = ""
) -> Option[T]:
    return Option(
        f"advance:{track}",
        _ADVANCE_LABELS[track],
        value,
        (IMPROVE,),
        stay=True,
        preview=preview,
        cost=as_counters(track.price(pack)),
        detail=ADVANCE_ABOUT[track],
        unavailable=unavailable,
    )


def advanced(seat: int, civ: Civ, track: Advance, pack: UranusPack, tone: Tone) -> Event:
    """A new Type is always worth telling, whatever the `tone`."""
    who, short = mention(seat), ""
    if track is not Advance.CIV:
        pips = civ.black if track is Advance.BLACK else civ.purple
        short = f"{who}'s {track.label} is {pips}"
        text = f"{who} gains {_ADVANCE_LABELS[track]} for good: the {track.label} is {pips}"
    elif civ.step in TYPE_STEPS:
        text, tone = (
            f"{who} reaches civilization {civ.step}, {_TYPES_BRING[civ.type - 1]}!",
            Tone.PLAIN,
        )
        short = f"{who}: civilization {civ.step}!"
    else:
        text, short = (
            f"{who} reaches civilization {civ.step}",
            f"{who}: civilization {civ.step}",
        )
    why = it_takes(track.price(pack))
    return Event("advance", text, why, tone=tone, owner=seat, short=short)


def repair_option(pack: UranusPack, value: T) -> Option[T]:
    why, cost = "With none, the ship is lost", as_counters(pack.repair)
    return Option("repair", "Repair 1 heart", value, why=why, short="Repair", cost=cost)


def repaired(seat: int, civ: Civ, pack: UranusPack, tone: Tone = Tone.PLAIN) -> Event:
    who = mention(seat)
    text, short = (
        f"{who} repairs 1 heart, and has {civ.hearts}",
        f"{who}: +1 heart, has {civ.hearts}",
    )
    return Event("repair", text, _repair_rule(pack), tone=tone, owner=seat, short=short)


def wrecked(seat: int, pack: UranusPack, tone: Tone = Tone.PLAIN) -> Event:
    who = mention(seat)
    text = f"{who} has no hearts, and must repair before their turn ends or lose the ship"
    short = "A wreck must repair in its turn, or it is destroyed"
    return Event("wreck", text, _repair_rule(pack), tone=tone, owner=seat, short=short)


def wreck_advice(civ: Civ, pack: UranusPack) -> str:
    """For the player's own screen, for as long as the ship has no hearts."""
    repair = f"After moving in your turn, repair for {spelled(pack.repair)} or lose the ship"
    return "" if civ.hearts else f"no hearts, so a wreck! {repair}"


def lost_with_a_ship(setup: Setup[Any]) -> str:
    return listed([*["augments"] * (not varies(setup, DESTRUCTION)), "powers", "hand"])


def _repair_rule(pack: UranusPack) -> str:
    return f"A heart costs {spelled(pack.repair)}"
