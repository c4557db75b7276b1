"""What happens to a ship in a cell that it enters, however it got there."""

from rules_core.engine import Flow, Tone
from rules_core.games.uranus.board import BASES, INNERMOST_ORBIT, Cell, in_belt, ring
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.damage import RADIATION_DAMAGE, damage, poison
from rules_core.games.uranus.referee.gains import gain, make_contact
from rules_core.games.uranus.referee.holdings import is_poisoned, working
from rules_core.games.uranus.referee.table import Table


def place(table: Table, seat: int, cell: Cell) -> None:
    """Put a ship somewhere, with none of the effects of entering."""
    player = table.players[seat]
    player.cell, player.carried, player.held = cell, None, False
    table.inner_orbit_reached |= ring(cell) <= INNERMOST_ORBIT


def enter(table: Table, seat: int, cell: Cell) -> Flow[None]:
    from_another_ring = ring(table.players[seat].cell) != ring(cell)
    place(table, seat, cell)
    if in_belt(cell):
        yield from _irradiate(table, seat)
    if from_another_ring and is_poisoned(table, seat):
        yield from poison(table, seat)
    for layer, where in sorted(table.rare_resources.items()):
        if where == cell:
            del table.rare_resources[layer]
            goods = {table.pack.sky.rare_resources[layer - 1]: 1}
            yield gain(table, seat, goods, "The first ship there takes it", Tone.PLAIN)
    if cell in BASES:
        yield from make_contact(table, seat, BASES[cell], "Each other base gives knowledge once")


def _irradiate(table: Table, seat: int) -> Flow[None]:
    if reflectors := working(table, seat, Rule.REFLECT_RAYS):
        yield reflectors[0].told("block", f"{table.name(seat)} reflects radiation", Tone.QUIET)
    else:
        why = f"Each belt cell entered deals {RADIATION_DAMAGE}"
        yield from damage(table, seat, RADIATION_DAMAGE, Threat.RADIATION, why)
