"""Blast-Off! on paper: the orbits, the craft, and a checklist for each player."""

from msgspec.structs import replace

from rules_core.engine import (
    Board,
    Cut,
    Deck,
    Face,
    Handout,
    Icon,
    Kit,
    Roster,
    Row,
    Setup,
    Text,
)
from rules_core.games.blast_off import views
from rules_core.games.blast_off.flight import Flight, start
from rules_core.games.blast_off.pack import BlastOffPack
from rules_core.games.blast_off.sky import MOON_PATH

_RING_MM = 9


def kit(setup: Setup[BlastOffPack]) -> Kit:
    flight = start(setup)
    pieces = [*map(Face, setup.tokens), Face("", icon=Icon.MOON)]
    return Kit(
        [_reading_the_board()],
        [
            _board(flight),
            Deck("The craft and the Moon", Cut.COUNTER, pieces),
            *(_logbook(flight, seat) for seat in setup.seats),
            _planet_chart(setup.pack),
        ],
    )


def _board(flight: Flight) -> Board:
    orbits = views.orbits(flight, 0)
    fixed = [body for body in orbits.bodies if body.icon in (Icon.HOME, Icon.PLANET)]
    return Board(replace(orbits, bodies=fixed), _RING_MM)


def _logbook(flight: Flight, seat: int) -> Handout:
    checklist = replace(views.checklist(flight, seat), title=f"Craft {flight.setup.tokens[seat]}")
    return Handout(flight.setup.names[seat], [checklist])


def _planet_chart(pack: BlastOffPack) -> Handout:
    rows = [
        Row(p.name, [", ".join(map(str, numbers)) for numbers in (p.orbits, p.spokes, p.points)])
        for p in pack.planets
    ]
    columns = ["Orbits", "Spokes", "Planet Points, first landing to last"]
    return Handout("The planets", [Roster(columns, rows)], wide=True)


def _reading_the_board() -> Text:
    lines = [
        f"Orbits are numbered outward, and spokes round the rim. The shaded ring {MOON_PATH} is "
        "the Moon's path.",
        "To follow a refereed game on paper, read each orbit and spoke from Positions, under Look.",
    ]
    return Text(lines, title="The printed board")
