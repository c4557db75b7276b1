"""Answering a movement card that has been announced."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Tone
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import Way
from rules_core.games.uranus.cards import slug, way_label
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.asking import action
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import burn, fuel_on_hand, responses, spend
from rules_core.games.uranus.referee.movement_cards import (
    affordable_plays,
    announced,
    fuel_cost,
    id_and_label,
    move_ships,
)
from rules_core.games.uranus.referee.rehearsal import preview
from rules_core.games.uranus.referee.state import GameState, Play
from rules_core.games.uranus.referee.tug import fly_own_card, is_tugged
from rules_core.games.uranus.referee.windows import respond


class Reply(Struct, frozen=True):
    """A response to a card that has been announced."""

    rule: Rule
    card: str
    play: Play | None = None
    """The announced card as altered, or the card flown in its place."""


def hear_responses(state: GameState, play: Play) -> Flow[tuple[Play, list[int]]]:
    """The card as it finally stands, and the seats that it does not move."""
    excused = []
    for seat in state.in_turn_order():
        state.turn.announced = play
        text = f"answer {announced(state, play)}?"
        reply = yield from respond(
            state, seat, "respond", text, partial(_replies, state, seat, play)
        )
        if reply is None:
            continue
        yield spend(
            state, next(u for u in responses(state, seat, reply.rule) if u.name == reply.card)
        )
        if reply.rule is Rule.ALTER_CARD and reply.play:
            play = reply.play
            yield Event("alter-card", f"It becomes {announced(state, play)}", tone=Tone.PLAIN)
            continue
        excused.append(seat)
        if reply.play:
            yield from fly_instead(state, seat, reply.play)
    state.turn.announced = None
    return play, excused


def _replies(state: GameState, seat: int, play: Play) -> Iterator[Option[Reply]]:
    assert play.way is not None
    for use in responses(state, seat, Rule.ALTER_CARD):
        for way in Way:
            if way.is_colour == play.way.is_colour and way is not play.way:
                altered = replace(play, way=way)
                reply = Reply(Rule.ALTER_CARD, use.name, altered)
                outcome = preview(state, seat, action(move_ships, altered))
                id = f"use:{slug(use.name)}:{way}"
                yield Option(id, way_label(way), reply, (use.name,), why=use.why, preview=outcome)
    if seat == state.seat or not is_tugged(state, seat):
        return
    for use in responses(state, seat, Rule.NEGATE):
        yield Option(f"use:{slug(use.name)}", use.name, Reply(Rule.NEGATE, use.name), why=use.why)
    for use in responses(state, seat, Rule.OVERRIDE):
        fuel = fuel_on_hand(state, seat, Rule.FUEL_CARDS) - use.fuel_cost
        for card in sorted(state.players[seat].hand):
            for own in affordable_plays(state, seat, card, fuel):
                id, label = id_and_label(state.pack.moves[card], own)
                reply = Reply(Rule.OVERRIDE, use.name, own)
                yield Option(f"use:{slug(use.name)}:{id}", label, reply, (use.name,), why=use.why)


def fly_instead(state: GameState, seat: int, play: Play) -> Flow[None]:
    """A card played out of turn moves only its own ship, and cannot be answered."""
    discard(state, seat, [play.card])
    burn(state, seat, fuel_cost(state, play), Rule.FUEL_CARDS)
    if play.way is None:
        side = yield from sky.roll_side(f"wild:{seat}", seat, f"{state.name(seat)}'s wild: colour?")
        play = replace(play, way=Way(side))
    yield Event("play", f"{state.name(seat)} flies {announced(state, play)}", reveals=True)
    yield from fly_own_card(state, seat, play)
