"""What the table can put right, in each mode."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules_core.engine import Field, as_id, attribute_field, mention, turn_fields
from rules_core.games.blast_off.flight import Craft, Flight
from rules_core.games.blast_off.pack import LANDINGS_A_PLANET, NOTHING
from rules_core.games.blast_off.sky import EARTH, MOON, WAYS, Heading, Space
from rules_core.games.blast_off.tour import Tour
from rules_core.games.blast_off.variants import PLANET_POINTS, RETURN_TO_EARTH, TURNING_MANOEUVRE


def assist_fields(tour: Tour) -> list[Field]:
    def put_next(seat: int) -> None:
        tour.order.next_regular, tour.order.owed = seat, []

    return [
        *turn_fields(tour.setup, tour.order.up_next, put_next, label="Next to roll"),
        *_tour_fields(tour),
    ]


def referee_fields(flight: Flight) -> list[Field]:
    order = flight.order

    def hand_turn_to(seat: int) -> None:
        if seat != order.mover:
            order.give_regular_turn(seat)

    fields = turn_fields(flight.setup, order.mover, hand_turn_to)
    fields += _tour_fields(flight)
    for seat in flight.setup.seats:
        fields += _owned_by(seat, _craft_fields(flight, seat))
    path = {space.spoke + 1: space for space in flight.sky.rings[flight.moon.ring]}
    return [*fields, _space_field("moon", "Moon's spoke", flight.moon, path, flight.place_moon)]


def _owned_by(seat: int, fields: list[Field]) -> list[Field]:
    return [replace(field, owner=seat) for field in fields]


def _tour_fields(tour: Tour) -> list[Field]:
    scored = tour.setup.is_on(PLANET_POINTS)
    on_the_board = sum(sum(planet.points) for planet in tour.setup.pack.planets)
    fields = []
    for seat in tour.setup.seats:
        own = [_goal_field(tour, seat), _owed_field(tour, seat)]
        if scored:
            logbook, label = tour.logbooks[seat], f"{mention(seat)}'s points"
            points = range(max(on_the_board, logbook.points) + 1)
            own.append(
                attribute_field(f"points-{seat}", label, logbook, "points", points, mid_turn=True)
            )
        fields += _owned_by(seat, own)
    if scored:
        fields += [_landings_field(tour, planet) for planet in tour.planets]
    return fields


def _goal_field(tour: Tour, seat: int) -> Field:
    logbook, planets = tour.logbooks[seat], tour.planets
    goals = {as_id(planet): planet for planet in planets if tour.is_open(planet)}
    if tour.setup.is_on(RETURN_TO_EARTH):
        goals[as_id(EARTH)] = EARTH

    def aim_for(choice: str) -> None:
        if goals[choice] != tour.goal(seat):
            earlier = planets[: [*planets, EARTH].index(goals[choice])]
            logbook.visited = [p for p in earlier if tour.is_open(p) or p in logbook.visited]
            logbook.last_planet = logbook.visited[-1] if logbook.visited else None

    label, goal = f"{mention(seat)}'s goal", as_id(tour.goal(seat) or EARTH)
    return Field(f"next-{seat}", label, goal, [*goals], aim_for, [*goals.values()], mid_turn=True)


def _owed_field(tour: Tour, seat: int) -> Field:
    order = tour.order

    def owe(turns: int) -> None:
        order.grant(seat, turns, most=turns)

    label, turns = f"{mention(seat)}'s extra turns", tour.setup.pack.most_owed_turns
    return Field(f"owed-{seat}", label, order.owed.count(seat), range(turns + 1), owe, (), True)


def _landings_field(tour: Tour, planet: str) -> Field:
    """Closing a planet can complete a tour, so this waits for the turn to end."""
    id, label = f"landings-{as_id(planet)}", f"{planet} landings"
    apply = partial(tour.landings.__setitem__, planet)
    return Field(id, label, tour.landings[planet], range(LANDINGS_A_PLANET + 1), apply)


def _craft_fields(flight: Flight, seat: int) -> list[Field]:
    """A new orbit or spoke sets the craft flying there. Only free spaces are offered."""
    sky, craft, name = flight.sky, flight.fleet[seat], mention(seat)

    def fly_to(space: Space) -> None:
        craft.fly_to(space, craft.facing)

    def field(kind: str, spaces: dict[int | str, Space]) -> Field:
        free = {k: at for k, at in spaces.items() if at == craft.space or _is_free(flight, at)}
        return _space_field(f"{kind}-{seat}", f"{name}'s {kind}", craft.space, free, fly_to)

    on_earth = craft.landed_on == EARTH
    orbits: dict[int | str, Space] = {EARTH: craft.space} if on_earth else {}
    for orbit, ring in zip(sky.ring_names, sky.rings, strict=True):
        orbits[orbit] = ring[craft.space.spoke]
    labels = {EARTH: EARTH, **dict(zip(sky.ring_names, sky.ring_labels, strict=True))}
    orbit_field = field("orbit", orbits)
    fields = [replace(orbit_field, labels=[labels[str(orbit)] for orbit in orbit_field.choices])]
    if not on_earth:
        fields.append(field("spoke", {at.spoke + 1: at for at in sky.rings[craft.space.ring]}))
    fields.append(_landed_field(flight, seat))
    if craft.flying and flight.setup.is_on(TURNING_MANOEUVRE):
        fields.append(_facing_field(f"facing-{seat}", f"{name} faces", craft))
    return fields


def _is_free(flight: Flight, space: Space) -> bool:
    return space != flight.moon and flight.flyer_at(space) is None


def _space_field(
    id: str,
    label: str,
    now: Space,
    spaces: Mapping[Any, Space],
    put: Callable[[Space], None],
) -> Field:
    def apply(choice: Any) -> None:
        if spaces[choice] != now:
            put(spaces[choice])

    value = next(choice for choice, space in spaces.items() if space == now)
    return Field(id, label, value, list(spaces), apply, mid_turn=True)


def _landed_field(flight: Flight, seat: int) -> Field:
    """Where the craft stands. It ticks and scores nothing."""
    craft = flight.fleet[seat]
    berths = {body: spaces[0] for body, spaces in flight.sky.spaces_of.items()}
    berths[MOON] = flight.moon
    if beneath := flight.sky.body_at.get(craft.space):
        berths[beneath] = craft.space
    bodies: dict[str, str | None] = {
        as_id(body): body for body in berths if body == craft.landed_on or not flight.is_taken(body)
    }
    if craft.flying or (craft.landed_on != EARTH and _is_free(flight, craft.space)):
        bodies = {NOTHING: None, **bodies}

    def set_down(choice: str) -> None:
        if (body := bodies[choice]) is None:
            craft.fly_to(craft.space, craft.facing)
        elif body != craft.landed_on:
            craft.land(body, flight.berth(body, berths[body]))

    value = next(choice for choice, body in bodies.items() if body == craft.landed_on)
    labels = [body or "Nothing" for body in bodies.values()]
    label = f"{mention(seat)} landed on"
    return Field(f"landed-{seat}", label, value, list(bodies), set_down, labels, mid_turn=True)


def _facing_field(id: str, label: str, craft: Craft) -> Field:
    def face(heading: str) -> None:
        craft.facing = Heading(heading)

    headings = [heading.value for heading in WAYS]
    return Field(id, label, craft.facing.value, headings, face, [*WAYS.values()], mid_turn=True)
