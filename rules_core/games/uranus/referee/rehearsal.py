"""Trying a move on a copy of the table, by the real rules, to show or weigh its outcome."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from rules_core.engine import Event, Option, Text, Widget
from rules_core.engine.requests import Choice
from rules_core.games.uranus.effects import Threat
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.chart import close_up, coordinates
from rules_core.games.uranus.referee.table import Marketplace, Pile, Player, Table, Turn

_HIT_WORDS: dict[object, str] = {
    Threat.CRASH: "rock",
    Threat.RADIATION: "belt",
    Threat.TOXIN: "toxin",
}

_encode = msgspec.msgpack.Encoder().encode
_decode_players = msgspec.msgpack.Decoder(list[Player]).decode


def rehearse(table: Table, move: Action) -> tuple[Table, list[Event]]:
    """The table after the move, and what it would tell.

    Nobody responds, so nothing secret bears on it. It ends early at a roll.
    """
    copy = msgspec.structs.replace(
        table,
        players=_decode_players(_encode(table.players)),
        asteroids=list(table.asteroids),
        rare_resources=dict(table.rare_resources),
        # No move draws, buys or completes anything, so these are not worth copying.
        turn=Turn(),
        market=Marketplace(),
        movement=Pile(),
        loot=Pile(),
    )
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


def preview(table: Table, seat: int, move: Action) -> Callable[[], list[Widget]]:
    """Where every ship would end up, and what it would hit."""

    def widgets() -> list[Widget]:
        after, told = rehearse(table, move)
        hits = {event.facts[0]: event.facts[1] for event in told if event.kind == "damage"}
        lines = []
        for ship in table.round.order_from(seat):
            hit = _HIT_WORDS.get(hits.get(ship, ""), "")
            lines.append(
                f"{table.setup.tokens[ship]} {coordinates(after.players[ship])} {hit}".strip()
            )
        return [Text(lines, glance=True), close_up(after, seat)]

    return widgets


def in_words(table: Table, move: Action) -> str:
    return ". ".join(event.text for event in rehearse(table, move)[1])
