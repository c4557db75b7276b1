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
    roll,
    roll_sum,
)
from rules_core.games.uranus import civilization, sky
from rules_core.games.uranus.assist.notepad import Notepad
from rules_core.games.uranus.civilization import HEARTS, Advance, Conversion, layers_cleared
from rules_core.games.uranus.goods import Resource, spelled
from rules_core.games.uranus.table_options import DESTRUCTION, varies

Entry: TypeAlias = Callable[[Notepad], Flow[None]]


def set_resource(seat: int, resource: Resource, amount: int, pad: Notepad) -> Flow[None]:
    pad.civs[seat].stock[resource] = amount
    yield Event("adjust", f"{pad.setup.names[seat]}: {resource} {amount}")


def set_track(seat: int, track: str, value: int, pad: Notepad) -> Flow[None]:
    """`track` names one of a Civ's counters."""
    setattr(pad.civs[seat], track, value)
    yield Event("adjust", f"{pad.setup.names[seat]}: {track} {value}")


def set_most_hearts(seat: int, most: int, pad: Notepad) -> Flow[None]:
    civ = pad.civs[seat]
    civ.hearts = min(most, civ.hearts + (most > pad.most_hearts[seat]))
    pad.most_hearts[seat] = most
    text = f"{pad.setup.names[seat]}: hearts {civ.hearts} of {most}"
    yield Event("adjust", text, "Fortify adds a third heart")


def switch_rare_resources(pad: Notepad) -> Flow[None]:
    pad.rare_resources = not pad.rare_resources
    text = f"Rare resources {'on' if pad.rare_resources else 'off'}"
    yield Event("adjust", text, "They appear once a ship has reached orbit G")


def hit(seat: int, pad: Notepad) -> Flow[None]:
    pad.civs[seat].hearts -= 1
    text = f"{pad.setup.names[seat]} is hit: hearts {pad.civs[seat].hearts}"
    yield Event("damage", text, cue=Cue.ACCIDENT)


def mend(seat: int, pad: Notepad) -> Flow[None]:
    civilization.repair(pad.civs[seat], pad.setup.pack)
    text = f"{pad.setup.names[seat]} repairs: hearts {pad.civs[seat].hearts}"
    yield Event("repair", text, f"A heart costs {spelled(pad.setup.pack.repair)}")


def destroy(seat: int, pad: Notepad) -> Flow[None]:
    mild = varies(pad.setup, DESTRUCTION)
    if not mild:
        pad.most_hearts[seat] = HEARTS
    pad.civs[seat].hearts, pad.civs[seat].slot = pad.most_hearts[seat], 0
    lost = "powers" if mild else "augments, powers"
    text = f"{pad.setup.names[seat]} to base: lose {lost}, hand"
    yield Event("destroyed", text, "A destroyed ship starts again with 5 cards", cue=Cue.ACCIDENT)


def set_section_four(pips: int, pad: Notepad) -> Flow[None]:
    pad.section_four = pips
    why = "The black die plus the die in section 4"
    yield Event("conversions", f"Conversions left: {pad.conversions_left}", why)


def convert(line: Conversion, pad: Notepad) -> Flow[None]:
    civ, price = pad.civs[pad.round.active], line.price(pad.setup.pack)
    cleared = layers_cleared(civ.antitoxin)
    civilization.convert(civ, line, price)
    pad.converted += 1
    made = (
        f"Layer {cleared + 1} clear!" if layers_cleared(civ.antitoxin) > cleared else f"+1 {line}"
    )
    yield Event("convert", f"{made} ({pad.conversions_left} left)", f"It takes {spelled(price)}")


def advance(track: Advance, pad: Notepad) -> Flow[None]:
    seat, pack = pad.round.active, pad.setup.pack
    reached = civilization.advance(pad.civs[seat], track, pack)
    why = f"It takes {spelled(track.price(pack))}"
    yield Event("advance", f"{pad.setup.names[seat]}: {reached}", why)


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
    text = f"Comets {' '.join(comets)}"
    yield Event("roll", text, sky.COMET_RULE, tone=Tone.LOUD, show=show, cue=Cue.ROLL)


def roll_satellite(pad: Notepad) -> Flow[None]:
    side = yield from sky.roll_side("satellite", None, "Satellite: colour?")
    orbit, column = yield from sky.roll_place("Satellite", None)
    yield _rolled(f"{side.label} {orbit}{column}", Dice([side.label, orbit, str(column)]))


def _rolled(outcome: str, dice: Dice) -> Event:
    return Event("roll", f"Rolled {outcome}", tone=Tone.LOUD, show=dice, cue=Cue.ROLL)
