"""Trying a move on a copy of the state, by the real rules, to show or weigh its outcome."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from rules_core.engine import Choice, Event, Option, Text, Widget, listed, mention
from rules_core.games.uranus.board import Cell
from rules_core.games.uranus.effects import Threat
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.chart import close_up, coordinates, whereabouts
from rules_core.games.uranus.referee.state import GameState, Marketplace, Pile, Player, Turn

_encode = msgspec.msgpack.Encoder().encode
_SHORT_HITS = {Threat.CRASH: "hits rock", Threat.RADIATION: "hits belt", Threat.TOXIN: "in toxin"}
_decode_players = msgspec.msgpack.Decoder(list[Player]).decode


def rehearse(state: GameState, move: Action) -> tuple[GameState, list[Event]]:
    """The state after the move, and what it would tell.

    Nobody responds, so nothing secret bears on it. It ends early at a roll.
    """
    copy = msgspec.structs.replace(
        state,
        players=_decode_players(_encode(state.players)),
        asteroids=list(state.asteroids),
        rare_resources=dict(state.rare_resources),
        # No move draws, buys or completes anything, so these are not worth copying.
        turn=Turn(),
        market=Marketplace(),
        movement=Pile(),
        loot=Pile(),
    )
    for player in copy.players:
        player.undisturbed = True
    told: list[Event] = []
    flow = move.perform(copy)
    with suppress(StopIteration):
        request = next(flow)
        while isinstance(request, Event | Choice):
            if isinstance(request, Event):
                told.append(request)
                request = next(flow)
            else:
                request = flow.send(_usual(request).value)
    return copy, told


def _usual(choice: Choice) -> Option[Any]:
    return (choice.options() if callable(choice.options) else choice.options)[0]


def preview(state: GameState, seat: int, move: Action) -> Callable[[], list[Widget]]:
    """Where every ship would end up, and what it would hit."""

    def widgets() -> list[Widget]:
        after, told = rehearse(state, move)
        hits = {
            event.facts[0]: Threat(str(event.facts[1])) for event in told if event.kind == "damage"
        }
        lines, short = [], []
        for ship in state.round.order_from(seat):
            player = after.players[ship]
            line = f"ends at {whereabouts(player)}"
            brief = (
                "stays"
                if _place(player) == _place(state.players[ship])
                else f"to {coordinates(player)}"
            )
            if (hit := hits.get(ship)) and hit in _SHORT_HITS:
                line, brief = f"{line}, with {hit.harm}", _SHORT_HITS[hit]
            if not player.civ.hearts:
                line, brief = f"{line}, a wreck", "is wrecked" if hit else f"wreck {brief}"
            lines.append(f"{mention(ship)} {line}")
            short.append(f"{mention(ship)} {brief}")
        return [Text(lines, glance=True, short=Text(short)), close_up(after, seat)]

    return widgets


def _place(player: Player) -> tuple[Cell, int]:
    return player.cell, player.civ.slot


def harms(after: GameState, told: list[Event]) -> list[str]:
    """Whom a rehearsed move of the active player's hurts, and whom it leaves with no hearts."""
    hit = {event.owner for event in told if event.kind == "damage"}
    victims: dict[str, list[str]] = {}
    for seat in after.round.order_from(after.seat):
        if seat in hit:
            harm = "Hurts" if after.players[seat].civ.hearts else "Wrecks"
            victims.setdefault(harm, []).append("you" if seat == after.seat else mention(seat))
    return [f"{harm} {listed(names)}" for harm, names in victims.items()]
