"""Answering a movement card that has been announced."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import COLOUR_DIE, Event, Flow, Option, mention
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import URANUS, Way, distance
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, as_counters
from rules_core.games.uranus.referee.asking import action
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import burn, fuel_on_hand, responses, spend
from rules_core.games.uranus.referee.luck import Rolled, offer_to_alter_any
from rules_core.games.uranus.referee.movement_cards import (
    affordable_plays,
    announced,
    fuel_cost,
    move_ships,
    play_names,
    with_a_split_card,
)
from rules_core.games.uranus.referee.rehearsal import preview, rehearse
from rules_core.games.uranus.referee.state import GameState, Play
from rules_core.games.uranus.referee.tug import fly_own_card, is_tugged
from rules_core.games.uranus.referee.windows import respond
from rules_core.games.uranus.table_options import RESPONSES, varies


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
        reply = yield from respond(state, seat, "respond", text, partial(_worth_asking, play))
        if reply is None:
            continue
        yield spend(
            state, next(u for u in responses(state, seat, reply.rule) if u.name == reply.card)
        )
        if reply.rule is Rule.ALTER_CARD and reply.play:
            play = reply.play
            card = announced(state, play)
            text = f"{mention(seat)} changes the card to {card}"
            yield Event("alter-card", text, owner=seat, short=f"It becomes {card}")
            continue
        excused.append(seat)
        if reply.play:
            yield from fly_instead(state, seat, reply.play)
    state.turn.announced = None
    return play, excused


def _worth_asking(play: Play, state: GameState, seat: int) -> list[Option[Reply]]:
    replies = list(_replies(play, state, seat))
    only_threats = replies and varies(state.setup, RESPONSES) and seat != state.seat
    return [] if only_threats and not _sets_back(state, seat, play) else replies


def _sets_back(state: GameState, seat: int, play: Play) -> bool:
    """Whether the card would harm the ship, or leave it further from Uranus."""
    after, told = rehearse(state, action(move_ships, play))
    now, then = (distance(each.players[seat].cell, URANUS) for each in (state, after))
    return then > now or any(event.kind == "damage" and event.owner == seat for event in told)


def _replies(play: Play, state: GameState, seat: int) -> Iterator[Option[Reply]]:
    assert play.way is not None
    for use in responses(state, seat, Rule.ALTER_CARD):
        for way in Way:
            if way.is_colour == play.way.is_colour and way is not play.way:
                altered = replace(play, way=way)
                reply = Reply(Rule.ALTER_CARD, use.name, altered)
                outcome = preview(state, seat, action(move_ships, altered))
                option = use.option(
                    f"use:{slug(use.name)}:{way}", way.capitalize(), reply, use.name
                )
                yield replace(option, preview=outcome, detail="")
    if seat == state.seat or not is_tugged(state, seat):
        return
    for use in responses(state, seat, Rule.NEGATE):
        yield use.option(f"use:{slug(use.name)}", use.name, Reply(Rule.NEGATE, use.name))
    for use in responses(state, seat, Rule.OVERRIDE):
        fuel = fuel_on_hand(state, seat, Rule.FUEL_CARDS) - use.fuel_cost
        for card in sorted(state.players[seat].hand):
            for own in affordable_plays(state, seat, card, fuel):
                id, label, short = play_names(state, seat, own)
                reply = Reply(Rule.OVERRIDE, use.name, own)
                price = {**use.effect.cost, Resource.FUEL: use.fuel_cost + fuel_cost(state, own)}
                option = use.option(f"use:{slug(use.name)}:{id}", label, reply, use.name)
                cost, short_cost = as_counters(price), with_a_split_card(state, own, price)
                yield replace(option, short=short, cost=cost, short_cost=short_cost, detail="")


def fly_instead(state: GameState, seat: int, play: Play) -> Flow[None]:
    """A card played out of turn moves only its own ship, and cannot be answered."""
    discard(state, seat, [play.card])
    burn(state, seat, fuel_cost(state, play), Rule.FUEL_CARDS)
    if play.way is None:
        side = yield from sky.roll_side(f"wild:{seat}", seat, f"{mention(seat)}'s wild: colour?")
        (face,) = yield from offer_to_alter_any(state, "wild", [Rolled(COLOUR_DIE, side)])
        play = replace(play, way=Way(face))
    yield Event("play", f"{mention(seat)} flies {announced(state, play)}", reveals=True, owner=seat)
    yield from fly_own_card(state, seat, play)
