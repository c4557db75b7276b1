"""What the table can put right: counters, where each ship is, and whose turn it is."""

from functools import partial

from msgspec.structs import replace

from rules_core.engine import Field, mention
from rules_core.games.uranus.board import LAYERS, SIZE, SLOTS, URANUS, Cell, layer_middle
from rules_core.games.uranus.counters import counter_fields
from rules_core.games.uranus.ending import most_points
from rules_core.games.uranus.referee.arrival import place
from rules_core.games.uranus.referee.holdings import most_hearts
from rules_core.games.uranus.referee.state import GameState, Stage, Turn
from rules_core.games.uranus.rounds import turn_field

_AXES = ("x", "y")
_AXIS_LABELS = ("from west", "from north")


def fields(state: GameState) -> list[Field]:
    found = []
    if state.stage in (Stage.MOVE, Stage.PRODUCE, Stage.TERRAFORM):
        found.append(
            replace(turn_field(state.round, state.setup), apply=partial(_give_turn, state))
        )
    for seat, player in enumerate(state.players):
        hearts = max(most_hearts(state, seat), player.civ.hearts)
        found += counter_fields(
            seat, player.civ, most_hearts=hearts, most_points=most_points(state.setup)
        )
        slots, move = (0, *SLOTS), partial(_set_slot, state, seat)
        labels = ["in space", *map(str, SLOTS)]
        label = f"{mention(seat)}'s slot"
        found.append(Field(f"slot:{seat}", label, player.civ.slot, slots, move, labels, owner=seat))
        if not player.civ.slot:
            found += [_axis_field(state, seat, axis) for axis in range(len(_AXES))]
    return found


def _give_turn(state: GameState, seat: int) -> None:
    if seat != state.seat:
        state.round.active, state.turn, state.stage = seat, Turn(), Stage.MOVE


def _set_slot(state: GameState, seat: int, slot: int) -> None:
    player = state.players[seat]
    if slot or player.civ.slot:
        place(state, seat, URANUS if slot else layer_middle(LAYERS[-1], player.side))
        player.civ.slot, player.in_hyperdrive = slot, False


def _axis_field(state: GameState, seat: int, axis: int) -> Field:
    x, y = here = state.players[seat].cell

    def cell_with(value: int) -> Cell:
        return (x, value) if axis else (value, y)

    return Field(
        f"{_AXES[axis]}:{seat}",
        f"{mention(seat)} {_AXIS_LABELS[axis]}",
        here[axis],
        [value for value in range(SIZE) if cell_with(value) != URANUS],
        lambda value: place(state, seat, cell_with(value)),
        owner=seat,
    )
