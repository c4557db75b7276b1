"""The rival of the Warm Up Lap, which flies straight ahead whenever it can."""

from rules_core.engine import Event, Flow, Tone, choose, counted
from rules_core.games.cosmic_race.contest import RIVAL, RIVAL_NAME
from rules_core.games.cosmic_race.flying import advance, leave_if_home, step_options
from rules_core.games.cosmic_race.race import Race, about_ship
from rules_core.games.cosmic_race.track import AHEAD, DIAGONALS, SIDES, Obstacle, Ship, Space


def place_rival(race: Race) -> Flow[None]:
    start, why = race.ship.space, "The rival starts next to you"
    sides = step_options(start, race.track.free_steps(start, SIDES))
    text = f"{race.mover} places the rival"
    space = yield from choose(race.seat, "rival-start", text, sides, why=why)
    race.track.ships.append(Ship(RIVAL_NAME, space, RIVAL))
    yield Event("start", f"Rival starts in lane {space.lane}", why, tone=Tone.QUIET)


def move_rival(race: Race) -> Flow[None]:
    rival, steps = race.track.ship_of(RIVAL), 0
    while steps < race.rival_steps and rival.space.row < race.track.finish_row:
        if (space := (yield from _next_space(race, rival))) is None:
            break
        advance(race, rival, space)
        steps += 1
    text = f"Rival flies {counted(steps, 'space')}" if steps else "Rival is boxed in"
    yield Event("rival", text, f"The rival takes {race.rival_steps} steps after your turn")
    yield from leave_if_home(race, rival)


def _next_space(race: Race, rival: Ship) -> Flow[Space | None]:
    track, start = race.track, rival.space
    ahead = start.step(AHEAD)
    if track.is_free(ahead) or (yield from _shove_drone(race, ahead)):
        return ahead
    if ways := track.free_steps(start, DIAGONALS) or track.free_steps(start, SIDES):
        text, why = f"{race.mover} steers the rival", "The rival swerves round what it cannot shove"
        options = step_options(start, ways)
        return (yield from choose(race.seat, "rival-swerve", text, options, why=why))
    return None


def _shove_drone(race: Race, space: Space) -> Flow[bool]:
    """Clear a space of its drone. False if it holds something else, or the drone has no room."""
    track = race.track
    if track.obstacle_at(space) is not Obstacle.SHIP:
        return False
    drone, sides = track.ship_at(space), track.free_steps(space, SIDES)
    if drone.racer is not None or not sides:
        return False
    text, why = f"{race.mover} moves {drone.name}", "The rival shoves Obstacle Spaceships aside"
    options = step_options(space, sides, about_ship(drone))
    short = f"{race.mover} moves it where?"
    drone.space = yield from choose(race.seat, "rival-shove", text, options, why=why, short=short)
    yield Event("shove", f"Rival shoves {drone.name}", why, tone=Tone.QUIET)
    return True
