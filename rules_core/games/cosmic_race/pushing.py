"""The Racetrack tile: pushing a ship that is ahead of yours."""

from rules_core.engine import Event, Flow, Option, as_id, choose
from rules_core.games.cosmic_race.advice import favouring, worth_of_push_to, worth_of_pushing
from rules_core.games.cosmic_race.contest import racer_id
from rules_core.games.cosmic_race.flying import fly, step_options
from rules_core.games.cosmic_race.race import Race, mention_ship
from rules_core.games.cosmic_race.track import AHEAD, SIDES, Flight, Ship, Space

_PUSHES = (*SIDES, AHEAD)
_RULE = "Racetrack pushes a ship ahead of you to a free space"


def push_a_ship(race: Race) -> Flow[None]:
    track, row = race.track, race.ship.space.row
    ahead = sorted((ship for ship in track.ships if ship.space.row > row), key=lambda s: s.space)
    ships = [_ship_option(ship) for ship in ahead if track.free_steps(ship.space, _PUSHES)]
    if not ships:
        text, short = f"{race.mover} has no ship to push", "Racetrack: none to push"
        yield Event("no-push", text, _RULE, tone=race.move_tone, owner=race.seat, short=short)
        return
    text = f"{race.mover} pushes which ship?"
    ships = favouring(race, race.seat, ships, worth_of_pushing)
    start = yield from choose(race.seat, "push-ship", text, ships, why=_RULE)
    ship = track.ship_at(start)
    text = f"{race.mover} pushes {mention_ship(ship)}"
    ways = step_options(start, track.free_steps(start, _PUSHES))
    ways = favouring(race, race.seat, ways, worth_of_push_to)
    end = yield from choose(race.seat, "push-to", f"{text} which way?", ways, why=_RULE, short=text)
    told = Event("push", text, _RULE, tone=race.move_tone, owner=race.seat)
    yield from fly(race, ship, Flight((end,), end), told)


def _ship_option(ship: Ship) -> Option[Space]:
    id = as_id(ship.name) if ship.racer is None else racer_id(ship.racer)
    return Option(id, mention_ship(ship), ship.space, mark=ship.space.square)
