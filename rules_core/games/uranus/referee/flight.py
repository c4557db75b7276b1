"""Moving one ship across the grid, cell by cell."""

from enum import Enum, auto

from rules_core.engine import Event, Flow, Tone, mention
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
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    owned_effects,
    rival_effects,
)
from rules_core.games.uranus.referee.planet import can_land, land
from rules_core.games.uranus.referee.state import GameState


class Course(Enum):
    """How a move ended."""

    CLEAR = auto()
    STOPPED = auto()
    CRASHED = auto()


def in_space(state: GameState, seat: int) -> bool:
    """Whether the ship is on the grid, where it can be moved and shot at."""
    player = state.players[seat]
    return not player.civ.slot and not player.in_hyperdrive


def holder(state: GameState, seat: int) -> Use | None:
    """The satellite that holds this ship."""
    player = state.players[seat]
    if not player.held or owned_effects(state, seat, Rule.REFLECT_TECH):
        return None
    pulls = rival_effects(state, seat, Rule.HOLD)
    return next((use for use in pulls if use.holding.cell == player.cell), None)


def is_free(state: GameState, seat: int) -> bool:
    """Whether anything but its owner's own cards can move the ship."""
    return in_space(state, seat) and not holder(state, seat)


def fly(
    state: GameState, seat: int, heading: Side, points: int, *, thrust: bool = False
) -> Flow[Course]:
    """Spend movement points on one heading. What a slow zone leaves over is carried."""
    player = state.players[seat]
    if player.carried and player.carried[0] is heading:
        points += player.carried[1]
    player.carried = None
    while points and points >= (cost := _cost_to_leave(state, seat, thrust)):
        points -= cost
        if (course := (yield from step(state, seat, heading))) is not Course.CLEAR:
            return course
    player.carried = (heading, points) if points else None
    return Course.CLEAR


def _cost_to_leave(state: GameState, seat: int, thrust: bool) -> int:
    if not thrust and (pull := holder(state, seat)):
        return pull.effect.amount
    cruising = bool(active_effects(state, seat, Rule.CRUISE))
    return terrain_cost(state.players[seat].cell, cruising=cruising)


def step(state: GameState, seat: int, heading: Side) -> Flow[Course]:
    cell = moved(state.players[seat].cell, heading)
    if not on_board(cell):
        return Course.STOPPED
    if cell == URANUS:
        if can_land(state, seat):
            yield from land(state, seat)
        return Course.STOPPED
    if not state.has_rock(cell):
        yield from enter(state, seat, cell)
        return Course.CLEAR
    if gear := active_effects(state, seat, Rule.LAND_ON_ROCKS):
        yield from enter(state, seat, cell)
        yield gear[0].told("rock-landing", f"{mention(seat)} lands on a rock")
        return Course.STOPPED
    why = f"Without {state.pack.cards_with(Rule.LAND_ON_ROCKS)}, a rock is a crash"
    yield from damage(state, seat, CRASH_DAMAGE, Threat.CRASH, why)
    return Course.CRASHED


def glide(state: GameState, seat: int, heading: Side, cells: int) -> Flow[None]:
    """Direct steps: terrain costs nothing and no other ship moves, but hazards apply."""
    state.players[seat].carried = None
    for _ in range(cells):
        if (yield from step(state, seat, heading)) is not Course.CLEAR:
            break
    yield position_report(state, seat)


def glide_towards(state: GameState, seat: int, target: Cell, cells: int) -> Flow[None]:
    player = state.players[seat]
    player.carried = None
    for _ in range(cells):
        if player.cell == target:
            break
        heading = heading_towards(player.cell, target)
        if (yield from step(state, seat, heading)) is not Course.CLEAR:
            break
    yield position_report(state, seat)


def position_report(state: GameState, seat: int, why: str = "") -> Event:
    text = f"{mention(seat)} is at {place_name(state.players[seat].cell)}"
    return Event("move", text, why, tone=Tone.QUIET, owner=seat)
