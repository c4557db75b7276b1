"""What the table sees: the orbits, a checklist and the standings."""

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
)
from rules_core.games.blast_off.flight import Craft, Flight
from rules_core.games.blast_off.pack import EARTH, LANDINGS_A_PLANET, MOON
from rules_core.games.blast_off.sky import CENTRE, Sky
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
        token, name = flight.setup.tokens[seat], flight.setup.names[seat]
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
    name = tour.setup.names[seat]
    scored = tour.setup.is_on(PLANET_POINTS)
    title = f"{name}: {counted(logbook.points, 'pt')}" if scored else f"{name}'s tour"
    return Checklist(items, title=title, glance=glance)


def standings(tour: Tour) -> list[Roster]:
    """The players and, with Planet Points, what the planets still pay."""
    scored = tour.setup.is_on(PLANET_POINTS)
    players = [
        Row(name, [tour.goal(seat) or "Done", str(tour.score(seat))], seat == tour.order.mover)
        for seat, name in enumerate(tour.setup.names)
    ]
    rosters = [Roster(["Next", "Points" if scored else "Planets"], players, title="Players")]
    if scored:
        planets = [
            Row(planet, [str(tour.pays(planet)), str(LANDINGS_A_PLANET - tour.landings[planet])])
            for planet in tour.planets
        ]
        rosters.append(Roster(["Pays", "Left"], planets, title="Planet Points"))
    return rosters


def positions(flight: Flight) -> Roster:
    """The board in numbers, for a table that mirrors it with real pieces."""
    sky, turning = flight.sky, flight.setup.is_on(TURNING_MANOEUVRE)
    rows = [
        Row(name, _position(sky, craft, turning), craft is flight.craft)
        for name, craft in zip(flight.setup.names, flight.fleet, strict=True)
    ]
    rows.append(Row(MOON, _position(sky, Craft(flight.moon, None), False) + [""] * turning))
    return Roster(["Orbit", "Spoke"] + ["Faces"] * turning, rows, title="Positions")


def _position(sky: Sky, craft: Craft, with_facing: bool) -> list[str]:
    orbit = craft.landed_on or sky.ring_names[craft.space.ring]
    spoke = "" if craft.landed_on == EARTH else str(craft.space.spoke + 1)
    return [orbit, spoke] + [craft.facing.removesuffix("ward")] * with_facing


def finish_news(tour: Tour) -> list[Event]:
    """Empty while the game goes on. The podium follows, so these only sound and go in the log."""
    return [
        Event(
            "tour-complete",
            f"{tour.setup.names[seat]} completes the tour",
            "The first full tour ends the game",
            tone=Tone.QUIET,
            cue=Cue.WIN,
        )
        for seat in tour.finishers()
    ]
