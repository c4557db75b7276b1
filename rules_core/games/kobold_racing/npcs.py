"""An NPC's turn in a refereed race: it drives, rams a player in its way, and attacks."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from rules_core.engine import Event, Flow, counted
from rules_core.games.kobold_racing.actions import attack, targets
from rules_core.games.kobold_racing.contest import NPC_PACES
from rules_core.games.kobold_racing.driving import collide, enter
from rules_core.games.kobold_racing.pack import Pace
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import FORWARD, Square, Track, steps_to_finish, steps_with


class Route(Struct, frozen=True):
    end: Square
    entered: tuple[Square, ...] = ()
    swerves: int = 0


def drive_npc(race: Race, npc: Racer) -> Flow[None]:
    pace, why = _pace(_players_ahead(race, npc))
    route = _best_route(race, npc, pace)
    yield _moved(npc.name, route.end, why)
    yield from enter(race, npc, route.end)
    if len(route.entered) < pace.speed:
        in_the_way = race.occupant(npc.square + FORWARD)
        if isinstance(in_the_way, Racer) and not in_the_way.is_npc:
            yield from collide(race, npc, in_the_way, FORWARD)
    weapon = race.npc_sheet(npc).attack
    if race.winner is None and not npc.skips and (in_range := targets(race, npc, weapon)):
        yield from attack(race, npc, weapon, in_range, npc.name)


@lru_cache(maxsize=512)
def _moved(name: str, square: Square, why: str) -> Event:
    return Event("npc-move", f"{name}: {square}", why)


def _players_ahead(race: Race, npc: Racer) -> int:
    count, line = 0, npc.square.line
    for player in race.players:
        if player.square.line > line:
            count += 1
    return count


@cache
def _pace(players_ahead: int) -> tuple[Pace, str]:
    pace = next(pace for counts, pace in NPC_PACES.items() if players_ahead in counts)
    why = f"{counted(players_ahead, 'player')} ahead: speed {pace.speed}, swerve {pace.swerves}"
    return pace, why


def _best_route(race: Race, npc: Racer, pace: Pace) -> Route:
    """The best that no cart is standing on. Failing that, the NPC stays where it is."""
    carts = {cart.square for cart in race.carts}
    for route in _routes_best_first(race.track, _smashed_ahead(race, npc), npc.square, pace):
        if carts.isdisjoint(route.entered):
            return route
    return Route(npc.square)


def _smashed_ahead(race: Race, npc: Racer) -> tuple[Square, ...]:
    """Barrels behind it make no difference, and leaving them out lets the routes be reused."""
    if not race.smashed:
        return ()
    return tuple([square for square in race.smashed if square.line >= npc.square.line])


@lru_cache(maxsize=1024)
def _routes_best_first(
    track: Track, smashed: tuple[Square, ...], start: Square, pace: Pace
) -> list[Route]:
    """Every route round the walls and barrels that is better than staying."""
    barrels = track.barrels.difference(smashed)
    distances = steps_to_finish(track, barrels)

    def rank(route: Route) -> tuple[int, ...]:
        end = route.end
        return distances[end], -end.line, route.swerves, end.lane, len(route.entered)

    staying = Route(start)
    routes = sorted(_routes_from(staying, pace, track.floor - barrels), key=rank)
    return routes[: routes.index(staying)]


def _routes_from(route: Route, pace: Pace, clear: frozenset[Square]) -> Iterator[Route]:
    yield route
    if len(route.entered) < pace.speed:
        for step in steps_with(pace.swerves - route.swerves):
            if (square := route.end + step) in clear:
                longer = Route(square, (*route.entered, square), route.swerves + step.swerves)
                yield from _routes_from(longer, pace, clear)
