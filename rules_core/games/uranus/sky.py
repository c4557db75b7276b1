"""The rolls that nobody chooses: asteroids, comets, rare resources and both kinds of storm."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from rules_core.engine import (
    COLOUR_DIE,
    HIT,
    LETTER_DIE,
    STORM_DICE,
    Body,
    Flow,
    Icon,
    Orbits,
    Setup,
    counted,
    listed,
    mention,
    roll,
    roll_d6,
    storm_why,
)
from rules_core.games.uranus.board import ORBITS, SEATING, Side
from rules_core.games.uranus.civilization import Civ
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.table_options import COMETS, varies

COMET_DAMAGE = 1
STORM_DIE_DAMAGE = 1
COMET_RULE = f"A comet deals {COMET_DAMAGE} damage to each ship in its orbit"
STORM_RULE = "The storm pushes all in its orbit one sector counter-clockwise"

_SPOKES = 4
_INSIDE_OUT = ORBITS[::-1]


def seat_at(setup: Setup[UranusPack], side: Side) -> int | None:
    seating = SEATING[setup.players]
    return seating.index(side) if side in seating else None


def roll_asteroid_count() -> Flow[str]:
    why = "The asteroids pictured on the face count for every sector"
    return (yield from roll(LETTER_DIE, "asteroid count", None, "Asteroid count: letter?", why))


def asteroids_on(pack: UranusPack, letter: str) -> int:
    """How many each sector gets."""
    return pack.sky.asteroids[LETTER_DIE.faces.index(letter)]


def roll_place(thing: str, seat: int | None) -> Flow[tuple[str, int]]:
    """An orbit and a column in one sector."""
    who = "" if seat is None else f"{mention(seat)}: "
    orbit = yield from roll(LETTER_DIE, f"orbit:{thing}", seat, f"{who}{thing}'s letter?")
    column = yield from roll_d6(f"column:{thing}", seat, f"{who}{thing}'s number?")
    return orbit, column


def storm_die_result(seat: int, level: int, face: str) -> str:
    return f"{mention(seat)} rolls storm die {level}: {face}"


def comets_in(orbits: Sequence[str]) -> str:
    counts = Counter(orbits)
    places = [orbit if count == 1 else f"{orbit} (x{count})" for orbit, count in counts.items()]
    return f"Comet{'s' * (len(orbits) > 1)} in orbit{'s' * (len(places) > 1)} {listed(places)}"


def storm_in(orbit: str) -> str:
    return f"Storm in orbit {orbit}"


def short_comets(orbits: Sequence[str]) -> str:
    return f"Comets {' '.join(orbits)}"


def roll_asteroid(setup: Setup[UranusPack], side: Side) -> Flow[tuple[str, int]]:
    return (yield from roll_place(f"{side.label} asteroid", seat_at(setup, side)))


def roll_comets(setup: Setup[UranusPack], purpose: str = "comet") -> Flow[list[str]]:
    """The comets' orbits, from the outside in."""
    if varies(setup, COMETS):
        return [(yield from roll(LETTER_DIE, purpose, None, "Comet: letter?", COMET_RULE))]
    orbits = []
    for seat in setup.seats:
        text = f"{mention(seat)}'s comet?"
        orbits.append((yield from roll(LETTER_DIE, f"{purpose}:{seat}", seat, text, COMET_RULE)))
    return sorted(orbits)


def roll_storm() -> Flow[str]:
    return (yield from roll(LETTER_DIE, "storm", None, "Cosmic storm: letter?", STORM_RULE))


def roll_side(purpose: str, seat: int | None, text: str) -> Flow[Side]:
    return Side((yield from roll(COLOUR_DIE, purpose, seat, text)))


def roll_rare_resource(layer: int) -> Flow[Side]:
    return (yield from roll_side(f"rare:{layer}", None, f"Layer {layer} resource: colour?"))


def storm_die(pack: UranusPack, slot: int) -> int:
    return pack.sky.storm_dice[slot - 1]


def rare_resource_on(layer: int, side: Side) -> str:
    return f"Rare resource in layer {layer}, on the {side} side"


def storm_odds(pack: UranusPack, slot: int) -> str:
    return f"slot {slot} rolls {storm_why(STORM_DICE[storm_die(pack, slot)])}"


def storm_risk(pack: UranusPack, slot: int) -> str:
    faces = STORM_DICE[storm_die(pack, slot)].faces
    return f"Storm hits {counted(faces.count(HIT), 'time')} in {len(faces)}"


def with_storm_odds(rule: str, setup: Setup[UranusPack], civs: Iterable[Civ]) -> str:
    """The box's own dice fall unasked, so the questions before them carry the odds."""
    odds = (
        f"{mention(seat)} on {storm_odds(setup.pack, civ.slot)}"
        for seat, civ in enumerate(civs)
        if civ.slot
    )
    return ". ".join([rule, *odds])


def roll_storm_die(setup: Setup[UranusPack], seat: int, slot: int) -> Flow[str]:
    """The face of the storm die that a ship on that slot rolls."""
    level = storm_die(setup.pack, slot)
    die, text = STORM_DICE[level], f"{mention(seat)}'s storm die {level}?"
    return (yield from roll(die, f"storm die:{seat}", seat, text, partial(storm_why, die)))


def orbits_with(icon: Icon, orbits: Sequence[str], *, glance: bool = False) -> Orbits:
    """The seven orbits, with a comet or a storm on each of these."""
    rings = [_INSIDE_OUT.index(orbit) for orbit in orbits]
    bodies = [Body(ring, spoke % _SPOKES, icon) for spoke, ring in enumerate(rings)]
    return Orbits(
        list(_INSIDE_OUT),
        _SPOKES,
        [Body(-1, 0, Icon.PLANET), *bodies],
        sorted(set(rings)),
        square=True,
        title="Comets" if icon is Icon.COMET else "Storm",
        glance=glance,
    )
