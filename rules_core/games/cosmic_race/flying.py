"""Ships on the move: direction tiles, picking up stars, and accidents."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Cue,
    Event,
    Flow,
    Option,
    Shortcut,
    Tone,
    choose,
    counted,
    listed,
    mention,
    pick,
)
from rules_core.games.cosmic_race.advice import favouring, worth_of_flight
from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.contest import crash, finish, seat_of
from rules_core.games.cosmic_race.options import loses_stars_for_good
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import HEADINGS, Flight, Heading, Ship, Space, Star
from rules_core.games.cosmic_race.views import steering_cards, track_around

_MANNERS = {Tile.FORWARD: "forward", Tile.DIAGONAL: "diagonally", Tile.SIDEWAYS: "sideways"}
_KEYS: dict[str, Shortcut] = {"left": "1", "right": "2", "forward": "3"}
_SAVE_THE_SHIELD = "Save the Shield for later"


def steer(race: Race, tile: Tile) -> Flow[bool]:
    """Fly as a direction tile says. True if the pilot's turn goes on."""
    ship, speed, mover = race.ship, race.pilot.speed, race.mover
    why = "A direction tile moves a ship as far as its speed"
    options = _flight_options(race, HEADINGS[tile])
    options = favouring(race, race.seat, options, worth_of_flight)
    short = f"{mover} flies {_MANNERS[tile]}"
    text, move = f"{short} at speed {speed}", f"{tile.label} {speed}"
    flight = yield from choose(race.seat, "side", text, options, why=why, short=short)
    told = Event("move", text, why, tone=race.move_tone, owner=race.seat, short=f"{mover}: {move}")
    if flight.obstacle:
        # The table's one look at the tile that did it, before all go face down.
        tiles = steering_cards(race.steering)
        told = replace(told, why="The way is not clear", tone=Tone.LOUD, show=tiles)
    elif _is_a_milestone(race, flight.end):
        told = replace(told, tone=Tone.QUIET)
    yield from fly(race, ship, flight, told)
    if flight.obstacle and not (yield from _raise_shield(race, flight)):
        yield from _suffer_accident(race, flight)
        return False
    return True


def _is_a_milestone(race: Race, end: Space) -> bool:
    """The finish, and the first arrival at the Fuel Station, are told with a picture."""
    is_first = race.first_at_station is None and not race.is_solo
    return end.row >= (race.track.station_row if is_first else race.track.finish_row)


def fly(race: Race, ship: Ship, flight: Flight, told: Event) -> Flow[None]:
    """Move any ship by any means, and tell it: a player's gathers the stars on its path."""
    seat = seat_of(ship.racer)
    advance(race, ship, flight.end)
    if seat is not None and (stars := race.track.stars_on(flight.path, seat)):
        yield from gather(race, seat, stars, told)
    else:
        yield told
    yield from leave_if_home(race, ship)


def advance(race: Race, ship: Ship, space: Space) -> None:
    if ship.racer is not None and space.row > ship.space.row:
        race.round_gained_a_row = True
        race.turn_goes_well |= ship.racer == race.seat
        if race.first_at_station is None and space.row >= race.track.station_row:
            race.first_at_station = ship.racer
    ship.space = space


def leave_if_home(race: Race, ship: Ship) -> Flow[None]:
    if ship.space.row == race.track.finish_row:
        if ship.racer == race.seat:
            text = f"{race.mover} took {race.haul} this turn, and crosses the line"
            picture = track_around(race, ship)
            why = "The ship leaves the track"
            yield Event("home", text, why, tone=Tone.LOUD, show=picture, owner=race.seat)
        race.track.ships.remove(ship)
        if ship.racer is not None:
            yield from finish(race, ship.racer)


def gather(race: Race, seat: int, stars: Sequence[Star], told: Event) -> Flow[None]:
    """Give a player stars, and add that news to the event which tells how they came by them."""
    for star in stars:
        race.track.stars.remove(star)
        race.pilots[seat].stars.append(star.points)
    if seat == race.seat:
        race.stars_this_turn += len(stars)
    haul, points = counted(len(stars), "star"), sum(star.points for star in stars)
    text = f"{told.text}. {mention(seat)} takes {haul}"
    # With nobody to hide them from, the points are the news.
    is_open = told.tone is Tone.PLAIN and [*race.setup.people] == [seat]
    tone = Tone.QUIET if is_open else told.tone
    yield replace(told, text=text, tone=tone, short=f"{told.short or told.text}, +{haul}")
    worths = listed([counted(star.points, "point") for star in stars])
    yield Event(
        "stars",
        f"{mention(seat)} finds {haul} worth {worths}",
        "Only its owner sees a star's points",
        seats=(seat,),
        tone=Tone.PLAIN if is_open else Tone.QUIET,
        reveals=True,
        owner=seat,
        to_owner=f"You take {haul}: {counted(points, 'point')}",
    )


def step_options(start: Space, headings: Iterable[Heading], about: str = "") -> list[Option[Space]]:
    steps = ((heading, start.step(heading)) for heading in headings)
    return [
        Option(way.id, way.label, space, key=_KEYS[way.id], mark=space.square, detail=about)
        for way, space in steps
    ]


def _flight_options(race: Race, headings: Sequence[Heading]) -> list[Option[Flight]]:
    track, start, speed = race.track, race.ship.space, race.pilot.speed
    options = [_flight_option(way, track.flight(start, way, speed)) for way in headings]
    if len(options) == 1:
        return options
    left, right = options
    return [left] if _are_alike(race, left.value, right.value) else options


def _flight_option(heading: Heading, flight: Flight) -> Option[Flight]:
    key, mark = _KEYS[heading.id], flight.end.square
    if flight.obstacle is None:
        return Option(heading.id, heading.label, flight, key=key, mark=mark)
    label, why = f"{heading.label}: crash", f"You would hit {flight.obstacle}"
    return Option(heading.id, label, flight, key=key, mark=mark, why=why, detail=why)


def _are_alike(race: Race, one: Flight, other: Flight) -> bool:
    """The lane in which a ship finishes makes no difference."""
    track, seat = race.track, race.seat
    ends_alike = one.end == other.end or one.end.row == other.end.row == track.finish_row
    return ends_alike and track.stars_on(one.path, seat) == track.stars_on(other.path, seat)


def _raise_shield(race: Race, flight: Flight) -> Flow[bool]:
    if race.pilot.bonus is not Bonus.SHIELD:
        return False
    why = "The Shield avoids one accident"
    text = f"{race.mover} hits {flight.obstacle}!"
    options = [
        Option("shield", "Use Shield", True, why=why, detail="Keep speed, stars and turn"),
        Option("crash", "Crash", False, why=_SAVE_THE_SHIELD, detail=_SAVE_THE_SHIELD),
    ]
    if not (yield from choose(race.seat, "shield", text, options, why=why)):
        return False
    race.pilot.bonus = None
    yield Event("shield", f"{race.mover}'s Shield holds", why, owner=race.seat)
    return True


def _suffer_accident(race: Race, flight: Flight) -> Flow[None]:
    costs_a_star, race.turn_goes_well = crash(race), False
    text = f"{race.mover} hits {flight.obstacle}!"
    if race.is_bots_turn:
        text = f"{race.mover} took {race.haul}, and hits {flight.obstacle} on row {flight.end.row}!"
    yield Event(
        "accident",
        text,
        "The turn ends, at speed 1",
        tone=Tone.LOUD,
        show=track_around(race, race.ship),
        cue=Cue.ACCIDENT,
        owner=race.seat,
    )
    if costs_a_star and race.pilot.stars:
        yield from _drop_star(race, flight.end)


def _drop_star(race: Race, wreck: Space) -> Flow[None]:
    held, track = race.pilot.stars, race.track
    points = held.pop((yield from pick(f"lost-star:{race.seat}", range(len(held)))))
    if space := track.free_space_behind(wreck):
        is_for_good = loses_stars_for_good(race.setup)
        track.stars.append(Star(space, points, race.seat if is_for_good else None))
        why = "An accident drops a random star behind the ship"
        why = "Only another player may take a dropped star" if is_for_good else why
    else:
        track.spare_stars.append(points)
        why = "With no free space behind the ship, the star leaves play"
    yield Event("star-lost", f"{race.mover} loses a star", why, owner=race.seat)
