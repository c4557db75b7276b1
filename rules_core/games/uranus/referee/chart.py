"""The main board as a widget."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rules_core.engine import Area, Grid, Icon, Piece, Tint, Widget
from rules_core.games.uranus.board import (
    BASES,
    BELT,
    INNERMOST_ORBIT,
    LAYERS,
    MOONS,
    ORBITS,
    SIDES,
    SIZE,
    URANUS,
    Cell,
    Side,
    cell_at,
    in_belt,
    layer_of,
    moved,
    orbit_and_column,
    orbit_of,
    place_name,
    sector_of,
)
from rules_core.games.uranus.civilization import layers_cleared
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.state import GameState, Player
from rules_core.games.uranus.sky import short_comets

_CLOSE_UP = 5
_TAG = 6
_CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
_ORBIT_LABELS = [orbit_of((x, URANUS[1])) or " " for x in range(SIZE)]
_FIXED = [
    *(Piece(*cell, Icon.STORM, printed=True) for cell in _CELLS if in_belt(cell)),
    *(Piece(*cell, Icon.HOME) for cell in BASES),
    *(Piece(*cell, Icon.MOON) for cell in MOONS),
    Piece(*URANUS, Icon.PLANET),
]
_TOXIN = [
    (layer_of(cell), Piece(*cell, Icon.HAZE, printed=True)) for cell in _CELLS if layer_of(cell)
]


def _square(reach: int, tint: Tint, *, ring: bool = False) -> Area:
    """All the cells that are so near to Uranus."""
    corner, side = URANUS[0] - reach, 2 * reach + 1
    return Area(corner, corner, side, side, tint, ring=ring)


def _sector(side: Side) -> Iterator[Area]:
    """It is as wide as it is deep, and has its columns' numbers at its owner's edge."""
    tint, deep = Tint(side), len(ORBITS)
    corners = cell_at(side, ORBITS[0], 1), cell_at(side, ORBITS[-1], deep)
    x, y = map(min, *corners)
    yield Area(x, y, deep, deep, tint)
    for column in range(1, deep + 1):
        yield Area(*moved(cell_at(side, ORBITS[0], column), side), tint=tint, label=str(column))


_PRINT = [
    *(area for side in SIDES for area in _sector(side)),
    *(Area(x, y, _TAG - 1, 1, label="Deep Space") for x in (1, SIZE - _TAG) for y in (1, SIZE - 2)),
    _square(BELT, Tint.ORANGE, ring=True),
    *(_square(INNERMOST_ORBIT - layer, Tint.TEAL) for layer in LAYERS),
]


def chart(state: GameState, seat: int, *, glance: bool = False) -> Grid:
    """The board round a seat's ship. Only the layers that would poison it are hazy."""
    cleared = layers_cleared(antitoxin(state, seat))
    pieces = [piece for layer, piece in _TOXIN if layer > cleared]
    pieces += _FIXED
    pieces += [Piece(*cell, Icon.STAR) for _, cell in sorted(state.rare_resources.items())]
    pieces += [
        Piece(*cell, Icon.DRONE, id=f"{owner} {held.name}")
        for owner, held, cell in state.satellites()
    ]
    pieces += [Piece(*cell, Icon.ROCK) for cell in state.asteroids]
    for ship in reversed(state.round.order_from(seat)):
        pieces.append(Piece(*state.players[ship].cell, token=state.setup.tokens[ship]))
    focus = state.players[seat].cell
    areas, labels = [*_PRINT, *_weather(state)], _ORBIT_LABELS
    return Grid(SIZE, SIZE, pieces, focus, labels, labels, areas, title="Map", glance=glance)


def _weather(state: GameState) -> Iterator[Area]:
    """Named beneath the map. A storm that has blown is no hazard, so its orbit is not marked."""
    if state.storm:
        yield Area(0, SIZE, _TAG, 1, Tint.PURPLE, f"Last storm: {state.storm}")
    if state.comets:
        yield Area(SIZE - _TAG, SIZE, _TAG, 1, Tint.TEAL, short_comets(sorted(set(state.comets))))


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
    return f"Uranus, slot {player.civ.slot}" if player.civ.slot else place_in_words(player.cell)


def place_in_words(cell: Cell) -> str:
    """Like "red sector G4", for a sentence in which "Red" would be a player."""
    side = None if layer_of(cell) else sector_of(cell)
    return f"{side} sector {orbit_and_column(cell)}" if side else place_name(cell)


def coordinates(player: Player) -> str:
    """Like "C2", or "layer 1", for a small screen: the map shows the sector."""
    if player.civ.slot:
        return f"slot {player.civ.slot}"
    return f"layer {layer}" if (layer := layer_of(player.cell)) else orbit_and_column(player.cell)
