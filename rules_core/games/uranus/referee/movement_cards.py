"""A movement card: the ways to play it, what each costs and is called, and what it does."""

from __future__ import annotations

from rules_core.engine import Counter, Event, Flow, Tone, mention
from rules_core.games.uranus.board import SLOTS
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.goods import Goods, Resource, as_counters, spelled
from rules_core.games.uranus.referee.state import GameState, Play
from rules_core.games.uranus.referee.tug import tug


def fuel_cost(state: GameState, play: Play) -> int:
    return 0 if play.coast else abs(play.shift) or state.pack.moves[play.card].value


def ways_to_play(state: GameState, seat: int, card: str) -> list[Play]:
    face, slot = state.pack.moves[card], state.players[seat].civ.slot
    if slot:
        return [Play(card, shift=to - slot) for to in SLOTS if 0 < abs(to - slot) <= face.value]
    return [Play(card, way) for way in face.ways] or [Play(card)]


def play_names(state: GameState, seat: int, play: Play) -> tuple[str, str, str]:
    """A play's id, label and short label. Both labels lead with the way that is taken."""
    face = state.pack.moves[play.card]
    if play.shift:
        return f"{slug(play.card)}:{play.shift:+}", face.label, f"{face.short} card"
    if play.way is None:
        return slug(play.card), face.label, face.short
    # A colour alone would read as a player.
    short = face.short_going(f"To {play.way} side" if play.way.is_colour else play.way.title())
    compass = play.way.heading(state.players[seat].side).compass
    label = f"{compass.capitalize()} ({face.short.lower()})"
    return slug(play.card) + f":{play.way}" * (len(face.ways) > 1), label, short


def play_cost(state: GameState, play: Play) -> list[Counter]:
    return as_counters({Resource.FUEL: fuel_cost(state, play)})


def with_a_split_card(state: GameState, play: Play, price: Goods) -> str:
    """The short price of a split card. It names the card, which its short label does not."""
    face = state.pack.moves[play.card]
    return f"{spelled(price)}, {face.short}" if play.way and len(face.ways) > 1 else ""


def card_and_cost(state: GameState, play: Play) -> str:
    return f"{state.pack.moves[play.card].label}, for {fuel_cost(state, play)} fuel"


def affordable_plays(state: GameState, seat: int, card: str, fuel: int) -> list[Play]:
    return [play for play in ways_to_play(state, seat, card) if fuel_cost(state, play) <= fuel]


def announced(state: GameState, play: Play) -> str:
    if play.way is None:
        return f"to slot {state.player.civ.slot + play.shift}"
    return state.pack.moves[play.card].label_going(play.way)


def move_ships(state: GameState, play: Play) -> Flow[None]:
    """What a card does if nobody responds. On Uranus it moves only its own ship."""
    if not play.shift:
        return (yield from tug(state, play))
    state.player.civ.slot += play.shift
    text = f"{mention(state.seat)} is on slot {state.player.civ.slot}"
    why = "On Uranus a card shifts its ship, for 1 fuel a slot"
    yield Event("shift", text, why, tone=Tone.QUIET, owner=state.seat)
