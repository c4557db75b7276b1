"""The Racetrack tile: pushing a ship that is ahead of yours."""

from rules_core.engine import Event, Flow, Option, choose, key_for
from rules_core.games.cosmic_race.advice import favouring, worth_of_push_to, worth_of_pushing
from rules_core.games.cosmic_race.flying import fly, step_options
from rules_core.games.cosmic_race.race import CloseUp, Race, about_ship, mention_ship, ship_id
from rules_core.games.cosmic_race.track import AHEAD, SIDES, Flight, Heading, Ship, Space

_PUSHES = (*SIDES, AHEAD)
_RULE = "Racetrack pushes a ship ahead of you to a free space"


def pushes(race: Race) -> dict[Space, list[Heading]]:
    """Where the ships that the mover can push are, from the nearest, and the ways each can go."""
    track, row = race.track, race.ship.space.row
    ahead = sorted(ship.space for ship in track.ships if ship.space.row > row)
    return {space: ways for space in ahead if (ways := track.free_steps(space, _PUSHES))}


def push_a_ship(race: Race) -> Flow[None]:
    track, possible = race.track, pushes(race)
    ships = [
        _ship_option(number, track.ship_at(space), race.ship.space)
        for number, space in enumerate(possible, 1)
    ]
    if not ships:
        text, short = f"{race.mover} has no ship to push", "Racetrack: none to push"
        yield Event("no-push", text, _RULE, tone=race.move_tone, owner=race.seat, short=short)
        return
    text = f"{race.mover} pushes which ship?"
    ships = favouring(race, race.seat, ships, worth_of_pushing)
    race.close_up = CloseUp.TRACK
    start = yield from choose(race.seat, "push-ship", text, ships, why=_RULE)
    ship = track.ship_at(start)
    text = f"{race.mover} pushes {mention_ship(ship)}"
    ways = step_options(start, possible[start], about_ship(ship) or f"That is {mention_ship(ship)}")
    ways = favouring(race, race.seat, ways, worth_of_push_to)
    race.pushed = start
    asked, short = f"{text} which way?", f"{race.mover} pushes it where?"
    end = yield from choose(race.seat, "push-to", asked, ways, why=_RULE, short=short)
    race.pushed = race.close_up = None
    short = "An obstacle ship is pushed" if ship.racer is None else ""
    told = Event("push", text, _RULE, tone=race.move_tone, owner=race.seat, short=short)
    yield from fly(race, ship, Flight((end,), end), told)


def _ship_option(number: int, ship: Ship, pusher: Space) -> Option[Space]:
    """Obstacle ships look alike, and may be out of sight, so each says where it is.

    A small screen numbers them, since their names would take the track's room.
    """
    space = ship.space
    kind = "Obstacle" if ship.racer is None else mention_ship(ship)
    detail = f"{kind}: {space.row - pusher.row} ahead, lane {space.lane}"
    id, label, key = ship_id(ship), mention_ship(ship), key_for(number)
    short = f"Ship {number}"
    return Option(id, label, space, key=key, mark=space.square, short=short, detail=detail)
