"""An NPC's turn in a refereed race: it drives, rams a player in its way, and attacks."""

from msgspec import Struct

from rules_core.engine import Flow, counted
from rules_core.games.kobold_racing.actions import attack, targets
from rules_core.games.kobold_racing.contest import npc_paces
from rules_core.games.kobold_racing.driving import collide, enter, moved
from rules_core.games.kobold_racing.pack import Pace
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import FORWARD, Square


class Route(Struct, frozen=True):
    end: Square
    steps: int = 0
    swerves: int = 0


def drive_npc(race: Race, npc: Racer) -> Flow[None]:
    ahead = len([player for player in race.players if player.square.line > npc.square.line])
    (pace,) = [pace for counts, pace in npc_paces(race.setup).items() if ahead in counts]
    route = _best_route(race, npc.square, pace)
    npc.square = route.end
    yield moved("npc-move", race, npc, f"{counted(ahead, 'player')} ahead: {pace.words}")
    yield from enter(race, npc, route.end)
    if route.steps < pace.speed:
        in_the_way = race.occupant(npc.square + FORWARD)
        if isinstance(in_the_way, Racer) and not in_the_way.is_npc:
            yield from collide(race, npc, in_the_way, FORWARD)
    weapon = race.npc_sheet(npc).attack
    if race.winner is None and not npc.skips and (in_range := targets(race, npc, weapon)):
        yield from attack(race, npc, weapon, in_range, npc.name)


def _best_route(race: Race, start: Square, pace: Pace) -> Route:
    """The one over free squares that ends nearest the finish. Staying is a route too."""
    track, taken, distances = race.track, race.taken(), race.distances

    # No step gains more than one, so a clear run that gains with every step cannot be beaten.
    run = track.run_from(start, pace.speed, taken)
    if run and distances[run[-1]] == distances[start] - pace.speed:
        return Route(run[-1], pace.speed)

    def rank(route: Route) -> tuple[int, ...]:
        end = route.end
        return -end.line, route.swerves, end.lane, route.steps

    longest = {Route(start)}
    routes = list(longest)
    for _ in range(pace.speed):
        longest = {
            Route(square, route.steps + 1, route.swerves + step.swerves)
            for route in longest
            for step, square in track.exits[route.end].items()
            if (route.swerves < pace.swerves or step is FORWARD) and square not in taken
        }
        routes += longest
    nearest = min([distances[route.end] for route in routes])
    return min([route for route in routes if distances[route.end] == nearest], key=rank)
