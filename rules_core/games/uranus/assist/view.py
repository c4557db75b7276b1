"""What assist mode shows: the latest rolls at a glance, and everyone's counters."""

from collections.abc import Iterable

from rules_core.engine import LETTER_DIE, Icon, Text, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist.notepad import Moment, Notepad
from rules_core.games.uranus.board import SIDES, Side
from rules_core.games.uranus.counters import counter_lines, standings

PHASES = ("1 Play cards and move", "2 Repair, produce, loot", "3 Terraform, then draw")

_LINES = 3
"""What a small screen has room for, above the options and the last entry."""


def view(pad: Notepad, seat: int | None) -> list[Widget]:
    names, active = pad.setup.names, pad.round.active
    widgets = _shared_glance(pad) if seat is None else _own_glance(pad, seat)
    for owner in pad.round.order_from(active if seat is None else seat):
        civ = pad.civs[owner]
        widgets.append(Text(counter_lines(civ, civ.antitoxin), title=names[owner]))
    widgets.append(standings(names, pad.civs, [civ.antitoxin for civ in pad.civs], active))
    if pad.moment is Moment.TURN:
        widgets.append(Text([*PHASES, f"Conversions left: {pad.conversions_left}"], title="Turn"))
    return widgets


def counters_at_a_glance(pad: Notepad, seat: int) -> list[Widget]:
    civ = pad.civs[seat]
    return [Text(counter_lines(civ, civ.antitoxin)[:_LINES], glance=True)]


def _shared_glance(pad: Notepad) -> list[Widget]:
    weather = pad.weather
    if weather.storm:
        # With ships on Uranus, the words need the room that the picture would take.
        orbits = sky.orbits_with(Icon.STORM, [weather.storm], glance=not weather.storm_dice)
        return [orbits, Text(_storm(pad), large=not weather.storm_dice, glance=True)]
    if weather.comets:
        orbits = sky.orbits_with(Icon.COMET, weather.comets, glance=True)
        return [orbits, Text([_comets(pad), "Orbit rocks+sats"], glance=True)]
    if weather.own_asteroids:
        return [Text(_how_to_roll_rocks(pad), glance=True)]
    if rocks := _rocks(pad, SIDES):
        return [Text(["NEW ROCKS", *rocks], glance=True)]
    return counters_at_a_glance(pad, pad.round.active)


def _own_glance(pad: Notepad, seat: int) -> list[Widget]:
    """The news in few words, and as many of the owner's counters as still fit."""
    # The first player also places the asteroids of the empty sectors.
    placers = (seat, None) if seat == pad.round.first else (seat,)
    sides = [side for side in SIDES if sky.seat_at(pad.setup, side) in placers]
    if pad.weather.storm:
        news = _storm(pad)
    elif pad.weather.comets:
        news = [f"Orbit all. {_comets(pad)}"]
    elif pad.weather.own_asteroids:
        news = _how_to_roll_rocks(pad)
    else:
        news = [f"ROCKS {line}" for line in _rocks(pad, sides)]
    civ = pad.civs[seat]
    own = counter_lines(civ, civ.antitoxin)[: max(0, _LINES - len(news))]
    return [Text([*news, *own], glance=True)]


def _rocks(pad: Notepad, sides: Iterable[Side]) -> list[str]:
    places = pad.weather.asteroids
    return [f"{side.label} {' '.join(places[side])}" for side in sides if places.get(side)]


def _how_to_roll_rocks(pad: Notepad) -> list[str]:
    """With the count that each face of the letter die gives, like "AB:1 CE:2 FG:3"."""
    letters: dict[int, str] = {}
    for letter, count in zip(LETTER_DIE.faces, pad.setup.pack.sky.asteroids, strict=True):
        letters[count] = letters.get(count, "") + letter
    counts = " ".join(f"{faces}:{count}" for count, faces in letters.items())
    return ["ROLL NEW ROCKS", f"Count {counts}", "Each: letter and D6"]


def _comets(pad: Notepad) -> str:
    return f"COMETS {' '.join(pad.weather.comets)}"


def _storm(pad: Notepad) -> list[str]:
    weather = pad.weather
    lines = [f"STORM {weather.storm}"]
    if weather.rare_resources:
        sides = (f"{n}{side.label[0]}" for n, side in enumerate(weather.rare_resources, 1))
        lines.append(f"Rares {' '.join(sides)}")
    dice = [
        f"{pad.setup.tokens[seat]} {outcome}"
        for seat, outcome in sorted(weather.storm_dice.items())
    ]
    if not dice:
        return lines
    pairs = (", ".join(dice[n : n + 2]) for n in range(0, len(dice), 2))
    return [", ".join(lines), *pairs, "Push or resist"]
