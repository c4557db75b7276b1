"""Ships on the move: direction tiles, picking up stars, and accidents."""

from collections.abc import Iterable, Sequence

from rules_core.engine import Cue, Event, Flow, Option, Tone, choose, counted, pick
from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.contest import RIVAL, crash, finish
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import HEADINGS, Flight, Heading, Ship, Space, Star, Track
from rules_core.games.cosmic_race.views import steering_cards

_SHIELD_OPTIONS = (
    Option("shield", "Use Shield", True, why="Keep your speed, your stars and your turn"),
    Option("crash", "Crash", False, why="Save the Shield for later"),
)


def steer(race: Race, tile: Tile) -> Flow[bool]:
    """Fly as a direction tile says. True if the pilot's turn goes on."""
    ship, speed = race.ship, race.pilot.speed
    why = "A direction tile moves you as far as your speed"
    options = _flight_options(race.track, ship.space, HEADINGS[tile], speed)
    text = f"{race.name} flies {tile.label} {speed}"
    flight = yield from choose(race.seat, "side", text, options, why=why)
    tone = Tone.QUIET if flight.obstacle else race.move_tone
    yield from fly(race, ship, flight, "move", f"{race.name}: {tile.label} {speed}", why, tone)
    if flight.obstacle and not (yield from _raise_shield(race, flight)):
        yield from _suffer_accident(race, flight)
        return False
    return True


def fly(
    race: Race, ship: Ship, flight: Flight, kind: str, text: str, why: str, tone: Tone
) -> Flow[None]:
    """Move any ship by any means, and tell it: a player's gathers the stars on its path."""
    seat = None if ship.racer == RIVAL else ship.racer
    stars = [] if seat is None else race.track.stars_on(flight.path)
    advance(race, ship, flight.end)
    yield Event(kind, text + haul(stars), why, tone=tone)
    if seat is not None and stars:
        yield from gather(race, seat, stars)
    yield from leave_if_home(race, ship)


def advance(race: Race, ship: Ship, space: Space) -> None:
    if ship.racer is not None and space.row > ship.space.row:
        race.round_gained_a_row = True
        if race.first_at_station is None and space.row >= race.track.station_row:
            race.first_at_station = ship.racer
    ship.space = space


def leave_if_home(race: Race, ship: Ship) -> Flow[None]:
    if ship.space.row == race.track.finish_row:
        race.track.ships.remove(ship)
        if ship.racer is not None:
            yield from finish(race, ship.racer)


def gather(race: Race, seat: int, stars: Sequence[Star]) -> Flow[None]:
    for star in stars:
        race.track.stars.remove(star)
        race.pilots[seat].stars.append(star.points)
    worth = " + ".join(str(star.points) for star in stars)
    text = f"{race.name_of(seat)} finds {worth} on the {'star' if len(stars) == 1 else 'stars'}"
    why = "Only its owner sees a star's points"
    yield Event("stars", text, why, seats=(seat,), tone=Tone.QUIET, reveals=True)


def haul(stars: Sequence[Star]) -> str:
    return f", +{counted(len(stars), 'star')}" if stars else ""


def step_options(start: Space, headings: Iterable[Heading]) -> list[Option[Space]]:
    steps = ((heading, start.step(heading)) for heading in headings)
    return [Option(way.id, way.label, space, mark=space.square) for way, space in steps]


def _flight_options(
    track: Track, start: Space, headings: Sequence[Heading], speed: int
) -> list[Option[Flight]]:
    """A side that crashes comes last."""
    options = [_flight_option(way, track.flight(start, way, speed)) for way in headings]
    if len(options) == 1:
        return options
    left, right = options
    if _are_alike(track, left.value, right.value):
        return [left]
    return [right, left] if left.value.obstacle and not right.value.obstacle else options


def _flight_option(heading: Heading, flight: Flight) -> Option[Flight]:
    if flight.obstacle is None:
        return Option(heading.id, heading.label, flight, mark=flight.end.square)
    why = f"You would hit {flight.obstacle}"
    return Option(heading.id, f"{heading.label}: crash", flight, mark=flight.end.square, why=why)


def _are_alike(track: Track, one: Flight, other: Flight) -> bool:
    """The lane in which a ship finishes makes no difference."""
    ends_alike = one.end == other.end or one.end.row == other.end.row == track.finish_row
    return ends_alike and track.stars_on(one.path) == track.stars_on(other.path)


def _raise_shield(race: Race, flight: Flight) -> Flow[bool]:
    if race.pilot.bonus is not Bonus.SHIELD:
        return False
    why = "The Shield avoids one accident"
    text = f"{race.name} hits {flight.obstacle}!"
    if not (yield from choose(race.seat, "shield", text, _SHIELD_OPTIONS, why=why)):
        return False
    race.pilot.bonus = None
    yield Event("shield", f"{race.name}'s Shield holds", why)
    return True


def _suffer_accident(race: Race, flight: Flight) -> Flow[None]:
    costs_a_star = crash(race)
    yield Event(
        "accident",
        f"{race.name} hits {flight.obstacle}!",
        "Accident: turn over, speed 1",
        tone=Tone.LOUD,
        # The table's one look at the tile that did it, before all go face down.
        show=steering_cards(race.steering),
        cue=Cue.ACCIDENT,
    )
    if costs_a_star and race.pilot.stars:
        yield from _drop_star(race, flight.end)


def _drop_star(race: Race, wreck: Space) -> Flow[None]:
    held, track = race.pilot.stars, race.track
    points = held.pop((yield from pick(f"lost-star:{race.seat}", range(len(held)))))
    if space := track.free_space_behind(wreck):
        track.stars.append(Star(space, points))
        why = "An accident drops a random star behind the ship"
    else:
        track.spare_stars.append(points)
        why = "With no free space behind the ship, the star leaves play"
    yield Event("star-lost", f"{race.name} loses a star", why)
