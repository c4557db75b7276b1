"""A movement card: the ways to play it, what each costs and is called, and what it does."""

from __future__ import annotations

from functools import lru_cache

from rules_core.engine import Event, Flow, Tone
from rules_core.games.uranus.board import SLOTS
from rules_core.games.uranus.cards import MovementCard, slug, way_label
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.holdings import active_effects, total
from rules_core.games.uranus.referee.state import GameState, Play
from rules_core.games.uranus.referee.tug import tug
from rules_core.games.uranus.table_options import PLAY_LIMIT, varies


def plays_left(state: GameState) -> int:
    allowance = 0 if varies(state.setup, PLAY_LIMIT) else state.pack.hand.plays
    limit = (
        state.player.civ.purple
        + allowance
        + total(active_effects(state, state.seat, Rule.PLAY_LIMIT))
    )
    return max(0, limit + state.turn.extra_plays - state.turn.plays)


def fuel_cost(state: GameState, play: Play) -> int:
    return 0 if play.coast else abs(play.shift) or state.pack.moves[play.card].value


def ways_to_play(state: GameState, seat: int, card: str) -> list[Play]:
    return _ways(state.pack.moves[card], state.players[seat].civ.slot)


@lru_cache(maxsize=512)
def _ways(face: MovementCard, slot: int) -> list[Play]:
    if slot:
        return [
            Play(face.name, shift=to - slot) for to in SLOTS if 0 < abs(to - slot) <= face.value
        ]
    return [Play(face.name, way) for way in face.ways] or [Play(face.name)]


def affordable_plays(state: GameState, seat: int, card: str, fuel: int) -> list[Play]:
    return [play for play in ways_to_play(state, seat, card) if fuel_cost(state, play) <= fuel]


@lru_cache(maxsize=512)
def id_and_label(face: MovementCard, play: Play) -> tuple[str, str]:
    """A play's id and label. A split card shows the side not taken in brackets."""
    if play.shift:
        return f"{slug(play.card)}:{play.shift:+}", play.card
    if play.way is None or len(face.ways) == 1:
        return slug(play.card), play.card
    (other,) = (way for way in face.ways if way is not play.way)
    label = f"{face.played(way_label(play.way))} ({way_label(other)})"
    return f"{slug(play.card)}:{play.way}", label


def announced(state: GameState, play: Play) -> str:
    if play.way is None:
        return f"to slot {state.player.civ.slot + play.shift}"
    return state.pack.moves[play.card].played(way_label(play.way))


def move_ships(state: GameState, play: Play) -> Flow[None]:
    """What a card does if nobody responds. On Uranus it moves only its own ship."""
    if not play.shift:
        return (yield from tug(state, play))
    state.player.civ.slot += play.shift
    text = f"{state.name(state.seat)} is on slot {state.player.civ.slot}"
    yield Event("shift", text, "On Uranus a card shifts its ship, 1 fuel a slot", tone=Tone.QUIET)
