"""What the table sees: the orbits, a checklist and the standings."""

from msgspec.structs import replace

from rules_core.engine import (
    Body,
    Check,
    Checklist,
    Cue,
    Event,
    Icon,
    Orbits,
    Roster,
    Row,
    Tone,
    Widget,
    counted,
    mention,
)
from rules_core.games.blast_off.flight import Craft, Flight
from rules_core.games.blast_off.pack import LANDINGS_A_PLANET
from rules_core.games.blast_off.sky import CENTRE, EARTH, MOON, WAYS
from rules_core.games.blast_off.tour import Tour
from rules_core.games.blast_off.variants import PLANET_POINTS, RETURN_TO_EARTH, TURNING_MANOEUVRE


def referee_view(flight: Flight, seat: int | None) -> list[Widget]:
    pilot = flight.order.mover if seat is None else seat
    return [orbits(flight, pilot), checklist(flight, pilot), *standings(flight), positions(flight)]


def orbits(flight: Flight, pilot: int) -> Orbits:
    sky, goal = flight.sky, flight.goal(pilot)
    bodies = [Body(*CENTRE, Icon.HOME, label=EARTH, goal=goal == EARTH)]
    bodies += [
        Body(
            *sky.spaces_of[planet.name][0],
            Icon.PLANET,
            label=planet.name,
            rings=len(planet.orbits),
            spokes=len(planet.spokes),
            goal=planet.name == goal,
        )
        for planet in flight.setup.pack.planets
    ]
    bodies.append(Body(*flight.moon, Icon.MOON, label=MOON))
    # The pilot's craft is drawn last, so that nothing covers it.
    for seat in sorted(flight.setup.seats, key=lambda seat: seat == pilot):
        token, name = flight.setup.tokens[seat], mention(seat)
        bodies.append(Body(*flight.fleet[seat].space, token=token, label=name))
    return Orbits(sky.ring_names, sky.spokes, bodies, [sky.moon_ring], title="Orbits", glance=True)


def checklist(tour: Tour, seat: int, *, glance: bool = False) -> Checklist:
    """A planet that closed before the player reached it is left off."""
    logbook, goal = tour.logbooks[seat], tour.goal(seat)
    items = [
        Check(planet, planet in logbook.visited, planet == goal)
        for planet in tour.planets
        if planet in logbook.visited or tour.is_open(planet)
    ]
    if tour.setup.is_on(RETURN_TO_EARTH):
        items.append(Check(EARTH, logbook.home, goal == EARTH))
    name, points = mention(seat), logbook.points
    if not tour.setup.is_on(PLANET_POINTS):
        return Checklist(items, title=f"{name}'s tour", glance=glance)
    return Checklist(items, title=f"{name}: {counted(points, 'point')}", glance=glance)


def standings(tour: Tour) -> list[Roster]:
    """The players and, with Planet Points, what the planets still pay."""
    players = [
        Row(
            mention(seat),
            [tour.goal(seat) or "Done", str(tour.score(seat))],
            current=seat == tour.order.mover,
        )
        for seat in tour.setup.seats
    ]
    if not tour.setup.is_on(PLANET_POINTS):
        return [_roster("Players", {"Next stop": "Next", "Planets visited": "Planets"}, players)]
    planets = [
        Row(planet, [str(tour.pays(planet)), str(LANDINGS_A_PLANET - tour.landings[planet])])
        for planet in tour.planets
    ]
    return [
        _roster("Players", {"Next stop": "Next", "Points": "Points"}, players),
        _roster("Planet Points", {"Next landing pays": "Pays", "Landings left": "Left"}, planets),
    ]


def _roster(title: str, columns: dict[str, str], rows: list[Row]) -> Roster:
    """`columns` has each heading with its short form."""
    short = Roster(list(columns.values()), rows, title=title)
    return Roster(list(columns), rows, title=title, short=short)


def positions(flight: Flight) -> Roster:
    """The board in numbers, for a table that mirrors it with real pieces."""
    sky = flight.sky
    short = _positions(flight, sky.ring_names)
    return replace(_positions(flight, sky.ring_labels), short=short)


def _positions(flight: Flight, rings: list[str]) -> Roster:
    turning = flight.setup.is_on(TURNING_MANOEUVRE)

    def row(seat: int, craft: Craft) -> Row:
        orbit = craft.landed_on or rings[craft.space.ring]
        spoke = "" if craft.landed_on == EARTH else str(craft.space.spoke + 1)
        values = [orbit, spoke] + [WAYS[craft.facing]] * turning
        return Row(mention(seat), values, current=craft is flight.craft)

    moon = Row(MOON, [rings[flight.moon.ring], str(flight.moon.spoke + 1)] + [""] * turning)
    rows = [*(row(seat, craft) for seat, craft in enumerate(flight.fleet)), moon]
    return Roster(["Orbit", "Spoke"] + ["Faces"] * turning, rows, title="Positions")


def finish_news(tour: Tour) -> list[Event]:
    """Empty while the game goes on. The podium follows, so these only sound and go in the log."""
    return [
        Event(
            "tour-complete",
            f"{mention(seat)} completes the tour",
            "The first full tour ends the game",
            tone=Tone.QUIET,
            cue=Cue.WIN,
            owner=seat,
        )
        for seat in tour.finishers()
    ]
