"""What the table can write on the notepad. Each entry takes the notepad last."""

from collections.abc import Callable
from typing import TypeAlias

from rules_core.engine import (
    LETTER_DIE,
    Cue,
    Dice,
    Event,
    Flow,
    Icon,
    Tone,
    counted,
    mention,
    roll,
    roll_sum,
)
from rules_core.games.uranus import civilization, sky
from rules_core.games.uranus.assist.notepad import Notepad
from rules_core.games.uranus.assist.weather import comet_hits
from rules_core.games.uranus.civilization import HEARTS, Advance, Conversion, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, it_takes
from rules_core.games.uranus.spending import (
    WRECK_RULE,
    advanced,
    lost_with_a_ship,
    repaired,
    wrecked,
)
from rules_core.games.uranus.table_options import DESTRUCTION, varies

Entry: TypeAlias = Callable[[Notepad], Flow[None]]
TRACKS = {
    "hearts": "hearts",
    "antitoxin": "antitoxin",
    "step": "civilization",
    "points": "points",
    "black": "black die",
    "purple": "purple die",
}
"""A Civ's counters beside its stock, and what people call each."""


def set_resource(seat: int, resource: Resource, amount: int, pad: Notepad) -> Flow[None]:
    stock = pad.civs[seat].stock
    before, stock[resource] = stock[resource], amount
    yield _changed(seat, resource, before, amount)


def set_track(seat: int, track: str, value: int, pad: Notepad) -> Flow[None]:
    """`track` names one of a Civ's counters."""
    civ, who = pad.civs[seat], mention(seat)
    before = getattr(civ, track)
    setattr(civ, track, value)
    if track == "slot":
        where = f"on Uranus, slot {value}" if value else "out in space"
        yield Event("adjust", f"{who} is {where}", owner=seat)
    else:
        yield _changed(seat, TRACKS[track], before, value)


def _changed(seat: int, counter: str, before: int, after: int) -> Event:
    text = f"{mention(seat)}'s {counter}: from {before} to {after}"
    return Event("adjust", text, owner=seat, short=f"{mention(seat)}: {counter} {after}")


def set_most_hearts(seat: int, most: int, pad: Notepad) -> Flow[None]:
    civ = pad.civs[seat]
    civ.hearts = min(most, civ.hearts + (most > pad.most_hearts[seat]))
    pad.most_hearts[seat] = most
    text = f"{mention(seat)}: hearts {civ.hearts} of {most}"
    why = f"A ship has more than {HEARTS} hearts with {pad.setup.pack.cards_with(Rule.HEARTS)}"
    yield Event("adjust", text, why, owner=seat)


def switch_rare_resources(pad: Notepad) -> Flow[None]:
    pad.rare_resources = not pad.rare_resources
    text = f"Rare resources {'on' if pad.rare_resources else 'off'}"
    yield Event("adjust", text, "They appear once a ship has reached orbit G")


def hit(seat: int, pad: Notepad) -> Flow[None]:
    pad.civs[seat].hearts -= 1
    hearts = pad.civs[seat].hearts
    text = f"{mention(seat)} is hit: {counted(hearts, 'heart') if hearts else 'a wreck!'}"
    yield Event("damage", text, "" if hearts else WRECK_RULE, cue=Cue.ACCIDENT, owner=seat)
    if not hearts:
        yield wrecked(seat, pad.setup.pack)


def mend(seat: int, pad: Notepad) -> Flow[None]:
    civilization.repair(pad.civs[seat], pad.setup.pack)
    yield repaired(seat, pad.civs[seat], pad.setup.pack)


def destroy(seat: int, pad: Notepad) -> Flow[None]:
    mild = varies(pad.setup, DESTRUCTION)
    if not mild:
        pad.most_hearts[seat] = HEARTS
    pad.civs[seat].hearts, pad.civs[seat].slot = pad.most_hearts[seat], 0
    yield Event(
        "destroyed",
        f"{mention(seat)} goes back to base, and loses {lost_with_a_ship(pad.setup)}",
        f"A destroyed ship starts again with {counted(pad.setup.pack.hand.start, 'card')}",
        tone=Tone.LASTING,
        cue=Cue.ACCIDENT,
        owner=seat,
    )


def set_section_four(pips: int, pad: Notepad) -> Flow[None]:
    pad.section_four = pips
    seat, left = pad.round.active, pad.conversions_left
    text = f"{mention(seat)} has {counted(left, 'conversion')} left"
    why = "The black die plus the die in section 4"
    yield Event("conversions", text, why, owner=seat, short=f"Conversions left: {left}")


def convert(line: Conversion, pad: Notepad) -> Flow[None]:
    seat, price = pad.round.active, line.price(pad.setup.pack)
    civ = pad.civs[seat]
    cleared = layers_cleared(civ.antitoxin)
    civilization.convert(civ, line, price)
    pad.converted += 1
    who, left = mention(seat), counted(pad.conversions_left, "conversion")
    if layers_cleared(civ.antitoxin) > cleared:
        text = f"{who} clears toxic layer {cleared + 1}, with {left} left"
        short = f"Layer {cleared + 1} clear! ({pad.conversions_left} left)"
    else:
        text = f"{who} makes 1 {line.product}, with {left} left"
        short = f"+1 {line} ({pad.conversions_left} left)"
    yield Event("convert", text, it_takes(price), owner=seat, short=short)


def advance(track: Advance, pad: Notepad) -> Flow[None]:
    seat, pack = pad.round.active, pad.setup.pack
    civilization.advance(pad.civs[seat], track, pack)
    yield advanced(seat, pad.civs[seat], track, pack, Tone.PLAIN)


def roll_pips(count: int, pad: Notepad) -> Flow[None]:
    pool = yield from roll_sum(count, "loose d6", None, "The dice show?")
    yield _rolled(str(pool.value), pool.widget())


def roll_letter(pad: Notepad) -> Flow[None]:
    letter = yield from roll(LETTER_DIE, "loose letter", None, "The letter die shows?")
    yield _rolled(letter, Dice([letter]))


def roll_colour(pad: Notepad) -> Flow[None]:
    side = yield from sky.roll_side("loose colour", None, "The colour die shows?")
    yield _rolled(side.label, Dice([side.label]))


def roll_comets(pad: Notepad) -> Flow[None]:
    comets = yield from sky.roll_comets(pad.setup, "loose comet")
    show = sky.orbits_with(Icon.COMET, comets)
    text, short = sky.comets_in(comets), comet_hits(comets)
    why = sky.COMET_RULE
    yield Event("roll", text, why, tone=Tone.LASTING, show=show, cue=Cue.ROLL, short=short)


def roll_satellite(pad: Notepad) -> Flow[None]:
    side = yield from sky.roll_side("satellite", None, "Satellite: colour?")
    orbit, column = yield from sky.roll_place("Satellite", None)
    yield _rolled(f"{side.label} sector, {orbit}{column}", Dice([side.label, orbit, str(column)]))


def _rolled(outcome: str, dice: Dice) -> Event:
    return Event("roll", f"Rolled {outcome}", tone=Tone.LASTING, show=dice, cue=Cue.ROLL)
