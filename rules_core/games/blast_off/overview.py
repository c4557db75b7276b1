"""Blast-Off! from across the room: the orbits, and how far each tour has come."""

from msgspec.structs import replace

from rules_core.engine import Body, Dice, Icon, Overview, Standing, counted, leaders
from rules_core.games.blast_off.assist import Scorepad
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.order import TURNS_FOR_A_MOON_LANDING
from rules_core.games.blast_off.tour import Tour
from rules_core.games.blast_off.variants import PLANET_POINTS
from rules_core.games.blast_off.views import checklist, orbits, standings


def referee_overview(flight: Flight) -> Overview:
    sky = orbits(flight, flight.order.mover)
    bodies = [replace(body, label=_with_its_reward(flight, body)) for body in sky.bodies]
    return replace(_tours(flight), board=replace(sky, bodies=bodies))


def _with_its_reward(flight: Flight, body: Body) -> str:
    if body.icon is Icon.MOON:
        return f"{body.label} +{counted(TURNS_FOR_A_MOON_LANDING, 'turn')}"
    pays = flight.pays(body.label) if body.icon is Icon.PLANET else 0
    return f"{body.label} +{pays}" if pays else body.label


def assist_overview(tour: Scorepad) -> Overview:
    die = [] if tour.roll is None else [Dice([str(tour.roll)], title="Rolled")]
    _, *planets = standings(tour)
    checklists = [checklist(tour, seat) for seat in tour.setup.seats]
    return replace(_tours(tour), widgets=[*die, *checklists, *planets])


def _tours(tour: Tour) -> Overview:
    def standing(seat: int) -> Standing:
        score, goal, stops = tour.score(seat), tour.goal(seat), len(tour.planets)
        note = f"Next stop: {goal}" if goal else "Tour complete"
        if tour.setup.is_on(PLANET_POINTS):
            return Standing(score, "point" if score == 1 else "points", note=note)
        return Standing(score, f"of {stops} planets", stops, note)

    seats = tour.setup.seats
    return Overview(list(map(standing, seats)), leaders(list(map(tour.score, seats))))
