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
    mode_sections,
)
from rules_core.games.blast_off import views
from rules_core.games.blast_off.flight import Flight, start
from rules_core.games.blast_off.order import TURNS_FOR_A_MOON_LANDING, TURNS_FOR_BEING_CAUGHT
from rules_core.games.blast_off.pack import BlastOffPack
from rules_core.games.blast_off.sky import MOON_PATH
from rules_core.games.blast_off.variants import TABLE_OPTIONS

_RING_MM = 9


def kit(setup: Setup[BlastOffPack]) -> Kit:
    flight = start(setup)
    pieces = [*map(Face, setup.tokens), Face("", icon=Icon.MOON)]
    return Kit(
        _guide(setup.pack),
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


def _guide(pack: BlastOffPack) -> list[Text]:
    tour = ", ".join(planet.name for planet in pack.planets)
    aim = [
        f"Be the first to land on every planet, in this order: {tour}.",
        "All craft start on Earth, in the centre. Orbits are numbered outward, and spokes round "
        f"the rim. Put the Moon on the shaded ring {MOON_PATH}, at spoke "
        f"{pack.moon_starts_on_spoke}. The box draws the first player.",
    ]
    turn = [
        "Roll one die and fly exactly that far in a straight line: clockwise, outward or inward. "
        "From Earth, fly outward along any spoke. You may pass over anything, but cannot leave "
        "the board, or stop on a flying craft or the Moon. Move if you can.",
        "To land on your next planet or the Moon, reach any of its spaces; spare pips are lost. "
        "Each has room for one landed craft, which leaves on its next turn. If yours is taken "
        f"and within {pack.reach} steps in a line, you may wait instead of rolling.",
        "After every turn the Moon steps one space clockwise, with its rider. Landing on it earns "
        f"{TURNS_FOR_A_MOON_LANDING} extra turn. If it steps onto your craft while it is empty, "
        f"you ride it and have {TURNS_FOR_BEING_CAUGHT} extra turns at once.",
    ]
    assist = [
        "You move the pieces; the box rolls, and keeps the turns and the checklists. Press OK to "
        "roll for the next player, 3 if they wait instead, and 2 when the player who has just "
        "rolled lands on their next planet. The Moon's landings and catches are under More."
    ]
    referee = [
        "The box plays the whole game. Press OK to roll, then pick a move. To follow on paper, "
        "read each orbit and spoke from Positions, under Look."
    ]
    return [
        Text(aim, title="The race"),
        Text(turn, title="A turn"),
        *mode_sections(assist, referee),
        Text([f"{rule.label}: {rule.about}" for rule in TABLE_OPTIONS], title="Optional rules"),
    ]
