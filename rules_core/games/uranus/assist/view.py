"""What assist mode shows: the latest rolls at a glance, and everyone's counters."""

from rules_core.engine import Icon, Text, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.board import Side
from rules_core.games.uranus.counters import counters, standings

PHASES = ("1 Play cards and move", "2 Repair, produce, loot", "3 Terraform, then draw")


def view(pad: Notepad, seat: int | None) -> list[Widget]:
    names, active = pad.setup.names, pad.round.active
    news = _storm(pad) or _comets(pad) or _asteroids(pad, seat)
    owner = active if seat is None else seat
    widgets = list(news)
    for other in pad.round.order_from(owner):
        civ = pad.civs[other]
        glance = other == owner and not news
        widgets.append(counters(names[other], civ, civ.antitoxin, glance=glance))
    widgets.append(standings(names, pad.civs, [civ.antitoxin for civ in pad.civs], active))
    if pad.moment is Moment.TURN:
        widgets.append(Text([*PHASES, f"Conversions left: {pad.conversions_left}"], title="Turn"))
    return widgets


def _asteroids(pad: Notepad, seat: int | None) -> list[Widget]:
    """A player's own panel lists their sector; the first player's also the empty ones."""

    def placed_by(side: Side) -> int:
        owner = sky.seat_at(pad.setup, side)
        return pad.round.first if owner is None else owner

    lines = [
        f"{side.label} {' '.join(places)}"
        for side, places in pad.weather.asteroids.items()
        if places and seat in (None, placed_by(side))
    ]
    return [Text(lines, title="NEW ROCKS", glance=True)] if lines else []


def _comets(pad: Notepad) -> list[Widget]:
    if not (comets := pad.weather.comets):
        return []
    lines = [" ".join(comets), "Orbit rocks+sats"]
    return [
        sky.orbits_with(Icon.COMET, comets, glance=True),
        Text(lines, large=True, title="COMETS", glance=True),
    ]


def _storm(pad: Notepad) -> list[Widget]:
    weather = pad.weather
    if not weather.storm:
        return []
    lines = [f"STORM {weather.storm}"]
    if weather.rare_resources:
        sides = (f"{n}{side.label[0]}" for n, side in enumerate(weather.rare_resources, 1))
        lines.append(f"Rares {' '.join(sides)}")
    dice = [f"{pad.setup.tokens[seat]} {outcome}" for seat, outcome in weather.storm_dice.items()]
    if not dice:
        orbits = sky.orbits_with(Icon.STORM, [weather.storm], glance=True)
        return [orbits, Text(lines, large=True, glance=True)]
    # With ships on Uranus the words need the room that the picture would take.
    pairs = (", ".join(dice[n : n + 2]) for n in range(0, len(dice), 2))
    words = Text([", ".join(lines), *pairs, "Push or resist"], glance=True)
    return [words, sky.orbits_with(Icon.STORM, [weather.storm])]
