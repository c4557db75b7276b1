"""The main board as a widget."""

from collections.abc import Callable

from msgspec.structs import replace

from rules_core.engine import Grid, Icon, Piece, Widget
from rules_core.games.uranus.board import (
    BASES,
    MOONS,
    SIZE,
    URANUS,
    in_belt,
    layer_of,
    orbit_and_column,
    orbit_of,
    place_name,
)
from rules_core.games.uranus.civilization import layers_cleared
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.state import GameState, Player

_CLOSE_UP = 9
_CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
_ORBIT_LABELS = [orbit_of((x, URANUS[1])) or " " for x in range(SIZE)]
_FIXED = [
    *(Piece(*cell, Icon.STORM) for cell in _CELLS if in_belt(cell)),
    *(Piece(*cell, Icon.HOME) for cell in BASES),
    *(Piece(*cell, Icon.MOON) for cell in MOONS),
    Piece(*URANUS, Icon.PLANET),
]
_TOXIN = [(layer_of(cell), Piece(*cell, Icon.HAZE)) for cell in _CELLS if layer_of(cell)]


def chart(state: GameState, seat: int, *, glance: bool = False) -> Grid:
    """The board round a seat's ship. Only the layers that would poison it are hazy."""
    cleared = layers_cleared(antitoxin(state, seat))
    pieces = [piece for layer, piece in _TOXIN if layer > cleared]
    pieces += _FIXED
    pieces += [Piece(*cell, Icon.STAR) for _, cell in sorted(state.rare_resources.items())]
    pieces += [Piece(*cell, Icon.DRONE) for _, _, cell in state.satellites()]
    pieces += [Piece(*cell, Icon.ROCK) for cell in state.asteroids]
    for ship in reversed(state.round.order_from(seat)):
        pieces.append(Piece(*state.players[ship].cell, token=state.setup.tokens[ship]))
    focus = state.players[seat].cell
    return Grid(SIZE, SIZE, pieces, focus, _ORBIT_LABELS, _ORBIT_LABELS, title="Map", glance=glance)


def map_alone(state: GameState) -> Callable[[], list[Widget]] | None:
    """A preview for an option whose price or detail takes the room that the counters had."""
    return (lambda: [chart(state, state.seat, glance=True)]) if state.in_flight else None


def close_up(state: GameState, seat: int) -> Grid:
    """Only the columns nearest the ship, to leave room for words beside them."""
    x, y = state.players[seat].cell
    left = min(max(0, x - _CLOSE_UP // 2), SIZE - _CLOSE_UP)
    pieces = [
        replace(piece, x=piece.x - left)
        for piece in chart(state, seat).pieces
        if 0 <= piece.x - left < _CLOSE_UP
    ]
    return Grid(_CLOSE_UP, SIZE, pieces, (x - left, y), glance=True)


def whereabouts(player: Player) -> str:
    return f"Uranus, slot {player.civ.slot}" if player.civ.slot else place_name(player.cell)


def coordinates(player: Player) -> str:
    """Like "C2", or "layer 1", for a small screen: the map shows the sector."""
    if player.civ.slot:
        return f"slot {player.civ.slot}"
    return f"layer {layer}" if (layer := layer_of(player.cell)) else orbit_and_column(player.cell)
