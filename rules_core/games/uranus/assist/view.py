"""What assist mode shows: the latest rolls at a glance, and everyone's counters."""

from collections.abc import Iterable, Sequence

from rules_core.engine import LETTER_DIE, Counters, Icon, Text, Widget, counted, listed, mention
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist.notepad import STORM_DIE_RECORDS, Moment, Notepad, Weather
from rules_core.games.uranus.board import SIDES, Side
from rules_core.games.uranus.counters import (
    all_counters,
    antitoxin_counter,
    conversions_counter,
    short_counters,
    standings,
    stock_counters,
)
from rules_core.games.uranus.goods import Resource

PHASES = ("1 Play cards and move", "2 Repair, produce, loot", "3 Terraform, then draw")

_LINES = 3
"""What a small screen has room for, above the options and the last entry."""


def view(pad: Notepad, seat: int | None) -> list[Widget]:
    active = pad.round.active
    widgets = _shared_glance(pad) if seat is None else _own_glance(pad, seat)
    for owner in pad.round.order_from(active if seat is None else seat):
        civ = pad.civs[owner]
        short = Text(short_counters(civ, civ.antitoxin), title=mention(owner))
        widgets.append(Counters(all_counters(civ, civ.antitoxin), owner, short=short))
    widgets.append(standings(pad.civs, [civ.antitoxin for civ in pad.civs], active))
    if pad.moment is Moment.TURN:
        widgets.append(Text([*PHASES, f"Conversions left: {pad.conversions_left}"], title="Turn"))
    return widgets


def counters_at_a_glance(pad: Notepad, seat: int) -> list[Widget]:
    civ = pad.civs[seat]
    short = Text(short_counters(civ, civ.antitoxin)[:_LINES])
    return [Counters(all_counters(civ, civ.antitoxin), seat, glance=True, short=short)]


def conversions_at_a_glance(pad: Notepad) -> list[Widget]:
    seat, left = pad.round.active, pad.conversions_left
    civ = pad.civs[seat]
    counters = [
        *stock_counters(civ, Resource),
        antitoxin_counter(civ.antitoxin),
        conversions_counter(left),
    ]
    stock = short_counters(civ, civ.antitoxin)[: _LINES - 1]
    short = Text([*stock, f"Antitoxin {civ.antitoxin}, {left} left"])
    return [Counters(counters, seat, glance=True, short=short)]


def _shared_glance(pad: Notepad) -> list[Widget]:
    weather = pad.weather
    if weather.storm:
        # With ships on Uranus, the words need the room that the picture would take.
        roomy = not weather.storm_dice
        orbits = sky.orbits_with(Icon.STORM, [weather.storm], glance=roomy)
        short = Text(_short_storm(pad), large=roomy)
        return [orbits, Text(_storm(weather), large=roomy, glance=True, short=short)]
    if weather.comets:
        orbits = sky.orbits_with(Icon.COMET, weather.comets, glance=True)
        return [orbits, _glance(_comets(weather), [_short_comets(weather), "Orbit rocks+sats"])]
    if weather.own_asteroids:
        return [_glance(_how_to_roll_asteroids(pad), _short_how_to_roll_asteroids(pad))]
    if sectors := _short_asteroids(weather, SIDES):
        return [_glance(_asteroids(weather, SIDES), ["NEW ROCKS", *sectors])]
    return counters_at_a_glance(pad, pad.round.active)


def _own_glance(pad: Notepad, seat: int) -> list[Widget]:
    """The news. A small screen adds as many of the owner's counters as still fit."""
    weather = pad.weather
    # The first player also places the asteroids of the empty sectors.
    placers = (seat, None) if seat == pad.round.first else (seat,)
    sides = [side for side in SIDES if sky.seat_at(pad.setup, side) in placers]
    if weather.storm:
        news, short = _storm(weather), _short_storm(pad)
    elif weather.comets:
        news, short = _comets(weather), [f"Orbit all. {_short_comets(weather)}"]
    elif weather.own_asteroids:
        news, short = _how_to_roll_asteroids(pad), _short_how_to_roll_asteroids(pad)
    elif sectors := _short_asteroids(weather, sides):
        news, short = _asteroids(weather, sides), [f"ROCKS {sector}" for sector in sectors]
    else:
        return counters_at_a_glance(pad, seat)
    civ = pad.civs[seat]
    own = short_counters(civ, civ.antitoxin)[: max(0, _LINES - len(short))]
    return [_glance(news, [*short, *own])]


def _glance(lines: list[str], short: list[str]) -> Text:
    return Text(lines, glance=True, short=Text(short))


def _new_places(weather: Weather, sides: Iterable[Side]) -> list[tuple[Side, Sequence[str]]]:
    return [(side, weather.asteroids[side]) for side in sides if weather.asteroids.get(side)]


def _asteroids(weather: Weather, sides: Iterable[Side]) -> list[str]:
    sectors = _new_places(weather, sides)
    return [
        "New asteroids",
        *(f"{side.label} sector: {listed(places)}" for side, places in sectors),
    ]


def _short_asteroids(weather: Weather, sides: Iterable[Side]) -> list[str]:
    return [f"{side.label} {' '.join(places)}" for side, places in _new_places(weather, sides)]


def _letters_by_count(pad: Notepad) -> dict[int, list[str]]:
    """The faces of the letter die that give each number of asteroids."""
    letters: dict[int, list[str]] = {}
    for letter, count in zip(LETTER_DIE.faces, pad.setup.pack.sky.asteroids, strict=True):
        letters.setdefault(count, []).append(letter)
    return letters


def _how_to_roll_asteroids(pad: Notepad) -> list[str]:
    counts = (
        f"{' or '.join(letters)}: {counted(count, 'asteroid')} in each sector"
        for count, letters in _letters_by_count(pad).items()
    )
    return [
        "Roll the letter die for new asteroids",
        *counts,
        "Place each by rolling a letter and a number",
    ]


def _short_how_to_roll_asteroids(pad: Notepad) -> list[str]:
    counts = (f"{''.join(letters)}:{count}" for count, letters in _letters_by_count(pad).items())
    return ["ROLL NEW ROCKS", f"Count {' '.join(counts)}", "Each: letter and D6"]


def _comets(weather: Weather) -> list[str]:
    return [
        sky.comets_in(weather.comets),
        "Move asteroids and satellites one sector counter-clockwise",
    ]


def _short_comets(weather: Weather) -> str:
    return sky.short_comets(weather.comets).upper()


def _storm(weather: Weather) -> list[str]:
    lines = [f"Storm in orbit {weather.storm}"]
    lines += [sky.rare_resource_on(n, side) for n, side in enumerate(weather.rare_resources, 1)]
    for seat, record in sorted(weather.storm_dice.items()):
        lines.append(sky.storm_die_result(seat, *STORM_DIE_RECORDS[record]))
    if weather.storm_dice:
        lines.append("Each ship on Uranus resists, or is pushed up a slot")
    return lines


def _short_storm(pad: Notepad) -> list[str]:
    weather = pad.weather
    lines = [f"STORM {weather.storm}"]
    if weather.rare_resources:
        sides = (f"{n}{side.label[0]}" for n, side in enumerate(weather.rare_resources, 1))
        lines.append(f"Rares {' '.join(sides)}")
    dice = [
        f"{pad.setup.tokens[seat]} {record}" for seat, record in sorted(weather.storm_dice.items())
    ]
    if not dice:
        return lines
    pairs = (", ".join(dice[n : n + 2]) for n in range(0, len(dice), 2))
    return [", ".join(lines), *pairs, "Push or resist"]
