"""What assist mode shows: counters and the latest rolls at a glance, and everyone's counters."""

from rules_core.engine import Counters, Icon, Overview, Text, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist import weather
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.board import SIDES
from rules_core.games.uranus.counters import (
    advancing_counters,
    all_counters,
    converting_counters,
    dice_counters,
    main_counters,
    standings,
    wreck_mark,
)
from rules_core.games.uranus.spending import wreck_advice
from rules_core.games.uranus.standing import goods_held, in_the_lead, standing

PHASES = ("1 Play cards and move", "2 Repair, produce, loot", "3 Terraform, then draw")


def view(pad: Notepad, seat: int | None) -> list[Widget]:
    first = pad.in_focus if seat is None else seat
    is_storming = pad.moment is Moment.ROUND_END and seat is None
    widgets = [*([] if is_storming else counters_at_a_glance(pad, first)), *_sky(pad, seat)]
    for owner in pad.round.order_from(first):
        civ = pad.civs[owner]
        title = wreck_mark(civ) or f"Type {civ.type}"
        widgets.append(Counters(all_counters(civ, civ.antitoxin), owner, title=title))
    widgets.append(standings(pad.civs, [civ.antitoxin for civ in pad.civs], pad.in_focus))
    return [*widgets, *_this_turn(pad)]


def overview(pad: Notepad) -> Overview:
    standings = [
        standing(
            pad.setup,
            civ,
            civ.antitoxin,
            [wreck_mark(civ)],
            [*goods_held(civ), *dice_counters(civ)],
        )
        for civ in pad.civs
    ]
    # The news has the words of the small screen's reminder.
    rolls = [each for each in _sky(pad, None) if not (each.glance and isinstance(each, Text))]
    leaders = in_the_lead(pad.civs)
    return Overview(standings, leaders, widgets=[*rolls, *_this_turn(pad)])


def _this_turn(pad: Notepad) -> list[Widget]:
    lines = [*PHASES, f"Conversions left: {pad.conversions_left}"]
    return [Text(lines, title="This turn")] if pad.moment is Moment.TURN else []


def counters_at_a_glance(pad: Notepad, seat: int) -> list[Widget]:
    civ = pad.civs[seat]
    counters, advice = main_counters(civ, civ.antitoxin), wreck_advice(civ, pad.setup.pack)
    short = Counters(counters, seat, title=wreck_mark(civ)) if advice else None
    return [Counters(counters, seat, title=advice, glance=True, short=short)]


def conversions_at_a_glance(pad: Notepad) -> list[Widget]:
    seat = pad.round.active
    civ = pad.civs[seat]
    return [converting_counters(seat, civ, civ.antitoxin, pad.conversions_left)]


def advances_at_a_glance(pad: Notepad) -> list[Widget]:
    return [advancing_counters(pad.round.active, pad.civs[pad.round.active])]


def _sky(pad: Notepad, seat: int | None) -> list[Widget]:
    """The table has had each on the whole screen, so a line beside the counters is enough."""
    rolls = pad.weather
    if rolls.storm:
        picture = sky.orbits_with(Icon.STORM, [rolls.storm], glance=seat is None)
        storm, rest = sky.storm_in(rolls.storm), weather.after_the_storm(rolls)
        reminder = Text([storm], glance=True, short=Text([f"Storm {rolls.storm}"]))
        return [picture, reminder, *rest]
    if rolls.comets:
        lines, short = (
            [sky.comets_in(rolls.comets), weather.ORBITING],
            sky.short_comets(rolls.comets),
        )
        reminder = Text(lines, glance=True, short=Text([short]))
        return [reminder, sky.orbits_with(Icon.COMET, rolls.comets)]
    if rolls.own_asteroids:
        return [weather.how_to_roll_asteroids(pad.setup.pack)]
    if not rolls.asteroids:
        return []
    if seat is None:
        return [weather.new_asteroids(rolls)]
    # The first player also places the asteroids of the empty sectors.
    placers = (seat, None) if seat == pad.round.first else (seat,)
    sides = [side for side in SIDES if sky.seat_at(pad.setup, side) in placers]
    return [weather.new_asteroids(rolls, sides, glance=True)]
