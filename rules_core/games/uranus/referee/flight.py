"""Moving one ship across the grid, cell by cell."""

from enum import Enum, auto

from rules_core.engine import Event, Flow, Tone
from rules_core.games.uranus.board import (
    URANUS,
    Cell,
    Side,
    heading_towards,
    moved,
    on_board,
    place_name,
    terrain_cost,
)
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.arrival import enter
from rules_core.games.uranus.referee.damage import CRASH_DAMAGE, damage
from rules_core.games.uranus.referee.holdings import Use, fitted, rival_effects, working
from rules_core.games.uranus.referee.planet import can_land, land
from rules_core.games.uranus.referee.table import Table


class Course(Enum):
    """How a move ended."""

    CLEAR = auto()
    STOPPED = auto()
    CRASHED = auto()


def in_space(table: Table, seat: int) -> bool:
    """Whether the ship is on the grid, where it can be moved and shot at."""
    player = table.players[seat]
    return not player.civ.slot and not player.in_hyperdrive


def holder(table: Table, seat: int) -> Use | None:
    """The satellite that holds this ship."""
    player = table.players[seat]
    if not player.held or fitted(table, seat, Rule.REFLECT_TECH):
        return None
    pulls = rival_effects(table, seat, Rule.HOLD)
    return next((use for use in pulls if use.holding.cell == player.cell), None)


def is_free(table: Table, seat: int) -> bool:
    """Whether anything but its owner's own cards can move the ship."""
    return in_space(table, seat) and not holder(table, seat)


def fly(
    table: Table, seat: int, heading: Side, points: int, *, thrust: bool = False
) -> Flow[Course]:
    """Spend movement points on one heading. What a slow zone leaves over is carried."""
    player = table.players[seat]
    if player.carried and player.carried[0] is heading:
        points += player.carried[1]
    player.carried = None
    while points and points >= (cost := _cost_to_leave(table, seat, thrust)):
        points -= cost
        if (course := (yield from step(table, seat, heading))) is not Course.CLEAR:
            return course
    player.carried = (heading, points) if points else None
    return Course.CLEAR


def _cost_to_leave(table: Table, seat: int, thrust: bool) -> int:
    if not thrust and (pull := holder(table, seat)):
        return pull.effect.amount
    cruising = bool(working(table, seat, Rule.CRUISE))
    return terrain_cost(table.players[seat].cell, cruising=cruising)


def step(table: Table, seat: int, heading: Side) -> Flow[Course]:
    cell = moved(table.players[seat].cell, heading)
    if not on_board(cell):
        return Course.STOPPED
    if cell == URANUS:
        if can_land(table, seat):
            yield from land(table, seat)
        return Course.STOPPED
    if not table.has_rock(cell):
        yield from enter(table, seat, cell)
        return Course.CLEAR
    if gear := working(table, seat, Rule.LAND_ON_ROCKS):
        yield from enter(table, seat, cell)
        yield gear[0].told("rock-landing", f"{table.name(seat)} lands on a rock")
        return Course.STOPPED
    why = "Without Landing Gear, a rock is a crash"
    yield from damage(table, seat, CRASH_DAMAGE, Threat.CRASH, why)
    return Course.CRASHED


def glide(table: Table, seat: int, heading: Side, cells: int) -> Flow[None]:
    """Direct steps: terrain costs nothing and no other ship moves, but hazards apply."""
    table.players[seat].carried = None
    for _ in range(cells):
        if (yield from step(table, seat, heading)) is not Course.CLEAR:
            break
    yield position_report(table, seat)


def glide_towards(table: Table, seat: int, target: Cell, cells: int) -> Flow[None]:
    player = table.players[seat]
    player.carried = None
    for _ in range(cells):
        if player.cell == target:
            break
        heading = heading_towards(player.cell, target)
        if (yield from step(table, seat, heading)) is not Course.CLEAR:
            break
    yield position_report(table, seat)


def position_report(table: Table, seat: int, why: str = "") -> Event:
    text = f"{table.name(seat)} is at {place_name(table.players[seat].cell)}"
    return Event("move", text, why, tone=Tone.QUIET)
