"""An NPC's turn in a refereed race: it drives, rams a player in its way, and attacks."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rules_core.engine import Event, Flow, counted
from rules_core.games.kobold_racing.actions import attack
from rules_core.games.kobold_racing.contest import NPC_PACES
from rules_core.games.kobold_racing.driving import collide, enter
from rules_core.games.kobold_racing.pack import Pace
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import FORWARD, Square, steps_with


class Route(NamedTuple):
    end: Square
    steps: int
    swerves: int


def drive_npc(race: Race, npc: Racer) -> Flow[None]:
    ahead = sum(player.square.line > npc.square.line for player in race.players)
    pace = next(pace for counts, pace in NPC_PACES.items() if ahead in counts)
    route = _best_route(race, npc, pace)
    why = f"{counted(ahead, 'player')} ahead: speed {pace.speed}, swerve {pace.swerves}"
    yield Event("npc-move", f"{npc.name}: {route.end}", why)
    yield from enter(race, npc, route.end)
    in_the_way = next((p for p in race.players if p.square == npc.square + FORWARD), None)
    if in_the_way and route.steps < pace.speed:
        yield from collide(race, npc, in_the_way, FORWARD)
    if race.winner is None and not npc.skips:
        yield from attack(race, npc, race.npc_sheets[npc.number].attack, npc.name)


def _best_route(race: Race, npc: Racer, pace: Pace) -> Route:
    distances = race.distances

    def rank(route: Route) -> tuple[int, ...]:
        return distances[route.end], -route.end.line, route.swerves, route.end.lane, route.steps

    return min(_routes(race, npc, pace), key=rank)


def _routes(race: Race, npc: Racer, pace: Pace) -> Iterator[Route]:
    """The shortest way over free squares to each place, for each number of swerves."""
    around = race.surroundings()
    routes, seen = deque([Route(npc.square, 0, 0)]), set()
    while routes:
        yield (route := routes.popleft())
        if route.steps == pace.speed:
            continue
        for step in steps_with(pace.swerves - route.swerves):
            square, swerves = route.end + step, route.swerves + step.swerves
            if (square, swerves) not in seen and around.is_free(square):
                seen.add((square, swerves))
                routes.append(Route(square, route.steps + 1, swerves))
