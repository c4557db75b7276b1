"""What happens to a ship in a cell that it enters, however it got there."""

from rules_core.engine import Flow, Tone, mention
from rules_core.games.uranus.board import BASES, INNERMOST_ORBIT, Cell, in_belt, ring
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.damage import RADIATION_DAMAGE, damage, poison
from rules_core.games.uranus.referee.gains import gain, make_contact
from rules_core.games.uranus.referee.holdings import active_effects, is_poisoned
from rules_core.games.uranus.referee.state import GameState


def place(state: GameState, seat: int, cell: Cell) -> None:
    """Put a ship somewhere, with none of the effects of entering."""
    player = state.players[seat]
    player.cell, player.carried, player.held = cell, None, False
    state.inner_orbit_reached |= ring(cell) <= INNERMOST_ORBIT


def enter(state: GameState, seat: int, cell: Cell) -> Flow[None]:
    from_another_ring = ring(state.players[seat].cell) != ring(cell)
    place(state, seat, cell)
    if in_belt(cell):
        yield from _irradiate(state, seat)
    if from_another_ring and is_poisoned(state, seat):
        yield from poison(state, seat)
    for layer, where in sorted(state.rare_resources.items()):
        if where == cell:
            del state.rare_resources[layer]
            goods = {state.pack.sky.rare_resources[layer - 1]: 1}
            yield gain(state, seat, goods, "The first ship there takes it", Tone.PLAIN)
    if cell in BASES:
        yield from make_contact(state, seat, BASES[cell], "Each other base gives knowledge once")


def _irradiate(state: GameState, seat: int) -> Flow[None]:
    if reflectors := active_effects(state, seat, Rule.REFLECT_RAYS):
        yield reflectors[0].told("block", f"{mention(seat)} reflects radiation", Tone.QUIET)
    else:
        why = f"Each belt cell entered deals {RADIATION_DAMAGE}"
        yield from damage(state, seat, RADIATION_DAMAGE, Threat.RADIATION, why)
