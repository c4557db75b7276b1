"""What a beginner would be told to prefer. It places the cursor, and picks the shortcuts."""

from enum import IntEnum

from rules_core.games.uranus.board import (
    INNERMOST_ORBIT,
    LAYERS,
    URANUS,
    before_orbiting,
    distance,
    in_belt,
    layer_of,
    moved,
    on_board,
    ring,
    terrain_cost,
)
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TOP_TYPE, Civ, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.state import GameState, Play

_WORTH = dict(zip(Resource, (1, 1, 2, 4, 4, 8, 12), strict=True))
"""Roughly what each takes to make, in fuel."""
_RINGS_KEPT_CLEAR = 2
"""Of the toxin, since a rival's card can push a ship that far."""
_PLENTY = 4
_SHARE_WHEN_PLENTIFUL = 0.4

FOR_KNOWLEDGE = (Rule.FORGE, Rule.CODEX)
TOWARDS_THE_WIN = (Rule.ABSORB, *FOR_KNOWLEDGE, Rule.LAND_ON_URANUS)
"""What the cards most worth buying do, best first."""


class Drawback(IntEnum):
    """What speaks against a move, the least first."""

    NONE = 0
    CHANCE = 1
    HARM = 2
    NO_MOVE = 3


def worth(civ: Civ, goods: Goods) -> float:
    """Less for what there is plenty of already."""
    return sum(
        _WORTH[kind] * amount * (_SHARE_WHEN_PLENTIFUL if civ.stock[kind] >= _PLENTY else 1)
        for kind, amount in goods.items()
    )


def slot_worth(civ: Civ, pack: UranusPack, section: int, pips: int) -> float:
    slot = pack.production.slot(section, pips)
    return worth(civ, slot.gain) - worth(civ, slot.cost)


def does(pack: UranusPack, card: str, *rules: Rule) -> bool:
    return any(card in pack.carriers[rule] for rule in rules)


def leads_inward(state: GameState, card: str) -> bool:
    """Whether it can take the active ship nearer to Uranus."""
    cell, side = state.player.cell, state.player.side
    steps = (moved(cell, way.heading(side)) for way in state.pack.moves[card].ways)
    return any(distance(step, URANUS) < distance(cell, URANUS) for step in steps)


def cards_by_use(state: GameState) -> list[str]:
    """The active hand, the most spare first. Once a toxic layer is cleared, the race is on."""
    moves, is_racing = state.pack.moves, layers_cleared(antitoxin(state, state.seat)) > 0

    def use(card: str) -> tuple[int, str]:
        return moves[card].value * (is_racing and leads_inward(state, card)), card

    return sorted(state.player.hand, key=use)


def is_needed(state: GameState, seat: int, card: str) -> bool:
    """Whether it gives something that the win takes, and that the seat still lacks."""
    player, pack = state.players[seat], state.pack
    if does(pack, card, *FOR_KNOWLEDGE):
        has_a_source = any(does(pack, held.name, *FOR_KNOWLEDGE) for held in player.holdings)
        return player.civ.type < TOP_TYPE and not has_a_source
    if does(pack, card, Rule.ABSORB):
        return antitoxin(state, seat) < FULL_ANTITOXIN
    return does(pack, card, Rule.LAND_ON_URANUS)


def drawback(state: GameState, play: Play) -> Drawback:
    """By a look at the map, augments aside: rehearsing every card would slow each press."""
    if play.way is None:
        return Drawback.NONE if play.shift else Drawback.CHANCE
    player, layers = state.player, layers_cleared(antitoxin(state, state.seat))
    cell, heading = player.cell, play.way.heading(player.side)
    points = state.pack.moves[play.card].value
    if player.carried and player.carried[0] is heading:
        points += player.carried[1]
    while (points := points - terrain_cost(cell)) >= 0 and on_board(moved(cell, heading)):
        cell = moved(cell, heading)
        if state.has_rock(cell) or in_belt(cell) or layer_of(cell) > layers:
            return Drawback.HARM
    if cell == player.cell:
        return Drawback.NO_MOVE
    return Drawback.HARM if before_orbiting(cell) in state.asteroids else Drawback.NONE


def is_near_toxin(layers_safe: int, ring_number: int) -> bool:
    nearest = INNERMOST_ORBIT - layers_safe + _RINGS_KEPT_CLEAR
    return layers_safe < len(LAYERS) and ring_number < nearest


def safe_progress(state: GameState, play: Play) -> int:
    """The cells that it would gain on open ground, unless that comes too near the toxin."""
    player, layers = state.player, layers_cleared(antitoxin(state, state.seat))
    if play.way is None or not layers:
        return 0
    cell = moved(player.cell, play.way.heading(player.side), state.pack.moves[play.card].value)
    if is_near_toxin(layers, ring(cell)):
        return 0
    return max(0, distance(player.cell, URANUS) - distance(cell, URANUS))
