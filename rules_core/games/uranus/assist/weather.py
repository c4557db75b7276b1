"""The latest rolls in words and pictures, for the table to copy to its board."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    LETTER_DIE,
    Cue,
    Event,
    Icon,
    Text,
    Tone,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist.notepad import STORM_DIE_RECORDS, Weather
from rules_core.games.uranus.board import SIDES, Side, base_of, orbit_and_column
from rules_core.games.uranus.pack import UranusPack

ORBITING = "Move asteroids and satellites one sector counter-clockwise"
_ORBITING_IN_SHORT = ["Move asteroids, satellites", "1 sector counter-clockwise"]


def new_asteroids(weather: Weather, sides: Iterable[Side] = SIDES, *, glance: bool = False) -> Text:
    """A cell holds one asteroid, and a base none, so such rolls are left out."""
    lines, short = [], []
    for side in sides:
        base = orbit_and_column(base_of(side))
        cells = [cell for cell in dict.fromkeys(weather.asteroids.get(side, ())) if cell != base]
        lines.append(f"{side.label} sector: {listed(cells) or 'none'}")
        where = side.label if glance else f"{side.label} sector:"
        short.append(f"{where} {' '.join(cells) or 'none'}")
    title = "New asteroids"
    heading = "Yours to place" if glance else title
    return Text(lines, title=heading, glance=glance, short=Text(short, title=title))


def how_to_roll_asteroids(pack: UranusPack) -> Text:
    letters: dict[int, list[str]] = {}
    for letter, count in zip(LETTER_DIE.faces, pack.sky.asteroids, strict=True):
        letters.setdefault(count, []).append(letter)
    counts = [f"{' or '.join(faces)}: {counted(n, 'asteroid')}" for n, faces in letters.items()]
    lines = ["One letter die, for every sector:", *counts, "Place each by a letter and a number"]
    short = Text([*counts, "Letter and D6 place each"], title="New asteroids")
    return Text(lines, title="New asteroids", short=short)


def after_the_storm(weather: Weather) -> list[Text]:
    """What the round's end brought besides the cosmic storm."""
    pages = []
    if sides := list(enumerate(weather.rare_resources, 1)):
        lines = [f"Layer {layer}: {side} side" for layer, side in sides]
        pages.append(Text(lines, title="Rare resources"))
    if dice := sorted(weather.storm_dice.items()):
        lines = [sky.storm_die_result(seat, *STORM_DIE_RECORDS[record]) for seat, record in dice]
        short = [f"{mention(seat)}: {STORM_DIE_RECORDS[record][1]}" for seat, record in dice]
        title = "On Uranus: resist, or go up a slot"
        pages.append(Text(lines, title=title, short=Text(short, title="Storm dice")))
    return pages


def asteroids_told(weather: Weather, pack: UranusPack) -> Event:
    if weather.own_asteroids:
        text, why = "Roll for new asteroids", "Each round starts with new asteroids"
        return _lasting("asteroids", text, why, how_to_roll_asteroids(pack), "Roll the letter die")
    places = new_asteroids(weather)
    text = f"New asteroids. {'. '.join(places.lines)}"
    # The text has the cells already, wherever there is room for it.
    show = replace(places, lines=["Each player places those of their own sector"])
    return _lasting("asteroids", text, "Skip a cell that is taken", show, "Place new asteroids")


def comets_told(weather: Weather) -> Event:
    comets, why = weather.comets, f"{ORBITING} first. {sky.COMET_RULE}"
    # A small screen has room for the two chores or for the picture, and the chores matter more.
    picture = replace(sky.orbits_with(Icon.COMET, comets), short=Text(_ORBITING_IN_SHORT))
    return _lasting("comets", sky.comets_in(comets), why, picture, comet_hits(comets))


def comet_hits(orbits: Sequence[str]) -> str:
    return f"{sky.comets_in(orbits)}: each is a Hit on ships there"


def storm_told(weather: Weather) -> list[Event]:
    picture = sky.orbits_with(Icon.STORM, [weather.storm])
    text = sky.storm_in(weather.storm)
    storm = _lasting(
        "storm", text, sky.STORM_RULE, picture, f"{text} pushes 1 sector counter-clockwise"
    )
    rest = after_the_storm(weather)
    return [storm, *(Event("round-end", page.title, tone=Tone.LASTING, show=page) for page in rest)]


def _lasting(kind: str, text: str, why: str, show: Widget, short: str = "") -> Event:
    return Event(kind, text, why, tone=Tone.LASTING, show=show, cue=Cue.ROLL, short=short)
