"""Trying a move on a copy of the state, by the real rules, to show or weigh its outcome."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from rules_core.engine import Choice, Event, Option, Text, Widget, counted, listed, mention
from rules_core.games.uranus.board import (
    BELT,
    URANUS,
    before_orbiting,
    distance,
    in_belt,
    orbit_of,
    ring,
    terrain_cost,
)
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.chart import close_up, coordinates, whereabouts
from rules_core.games.uranus.referee.flight import holder, in_space
from rules_core.games.uranus.referee.holdings import active_effects, is_poisoned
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


def preview(
    state: GameState, seat: int, move: Action, title: str = ""
) -> Callable[[], list[Widget]]:
    """Where every ship would end up, and what it would hit."""

    def widgets() -> list[Widget]:
        after, told = rehearse(state, move)
        hits = {
            event.facts[0]: Threat(str(event.facts[1])) for event in told if event.kind == "damage"
        }
        lines, short = [], []
        for ship in state.round.order_from(seat):
            player, hit = after.players[ship], hits.get(ship)
            line = f"{mention(ship)} ends at {whereabouts(player)}"
            if hit and hit in _SHORT_HITS:
                line = f"{line}, with {hit.harm}"
            lines.append(line if player.civ.hearts else f"{line}, a wreck")
            tell = _own_fate if ship == seat else _rivals_fate
            short += tell(state, after, ship, hit)
        return [Text(lines, glance=True, short=Text(short, title=title)), close_up(after, seat)]

    return widgets


def _own_fate(state: GameState, after: GameState, seat: int, hit: Threat | None) -> list[str]:
    """For a small screen: what happens, and on a second line what that costs or takes."""
    who, progress = mention(seat), _progress(state.players[seat], after.players[seat])
    if hit and hit in _SHORT_HITS:
        loss = _loss(state, after, seat)
        return [f"{who} {_SHORT_HITS[hit]}", *[f"and {loss}"] * bool(loss)]
    if stuck := what_holds_back(state, after, seat):
        zone, need = stuck
        return [f"{who} stays: {zone}", f"needs {need}"]
    return [f"{who} {progress}", *["in a rock's path"] * is_in_a_rocks_path(after, seat)]


def _rivals_fate(state: GameState, after: GameState, seat: int, hit: Threat | None) -> list[str]:
    progress = _progress(state.players[seat], after.players[seat])
    fate = _SHORT_HITS[hit] if hit is Threat.TOXIN else _loss(state, after, seat) or progress
    return [f"{mention(seat)} {fate}"]


def _progress(was: Player, now: Player) -> str:
    """Towards Uranus. Cells would mislead, since every sector has a C4."""
    if (now.cell, now.civ.slot) == (was.cell, was.civ.slot):
        return "stays"
    if now.civ.slot:
        return f"to {coordinates(now)}"
    gain = distance(was.cell, URANUS) - distance(now.cell, URANUS)
    return f"{abs(gain)} {'nearer' if gain > 0 else 'further off'}" if gain else "no nearer"


def hearts_lost(state: GameState, after: GameState, seat: int) -> int:
    return max(0, state.players[seat].civ.hearts - after.players[seat].civ.hearts)


def _loss(state: GameState, after: GameState, seat: int) -> str:
    if not (lost := hearts_lost(state, after, seat)):
        return ""
    return f"loses {counted(lost, 'heart')}" if after.players[seat].civ.hearts else "is wrecked"


def what_holds_back(state: GameState, after: GameState, seat: int) -> tuple[str, str] | None:
    """The slow zone in which a move left the ship where it was, and what more it takes to leave."""
    now = after.players[seat]
    if now.cell != state.players[seat].cell or not now.carried or holder(state, seat):
        return None
    points = terrain_cost(now.cell, cruising=bool(active_effects(state, seat, Rule.CRUISE)))
    return "belt" if in_belt(now.cell) else "space", counted(points - now.carried[1], "more step")


def crosses_the_belt(state: GameState, after: GameState) -> bool:
    """Whether the active ship was hurt on its way in through the belt."""
    is_inward = ring(state.player.cell) > BELT >= ring(after.player.cell)
    return is_inward and hearts_lost(state, after, state.seat) > 0


def is_in_a_rocks_path(state: GameState, seat: int) -> bool:
    """Whether an asteroid would come down on the ship as this turn ends."""
    return (
        before_orbiting(state.players[seat].cell) in state.asteroids
        and not state.round.is_last_turn
        and in_space(state, seat)
        and not active_effects(state, seat, Rule.LAND_ON_ROCKS)
    )


def harms(state: GameState, after: GameState) -> list[str]:
    """What a rehearsed move costs the active player, now or as the turn ends, and whom it hurts."""
    seat, own = state.seat, []
    if lost := hearts_lost(state, after, seat):
        own.append(
            f"You lose {counted(lost, 'heart')}" if after.player.civ.hearts else "Wrecks you"
        )
    if crosses_the_belt(state, after):
        own.append("The belt has to be crossed")
    if is_poisoned(after, seat):
        own.append("Toxic there")
    if is_in_a_rocks_path(after, seat):
        own.append("An asteroid will jump onto you after this turn")
    if state.player.forecast and orbit_of(after.player.cell) == state.forecast:
        own.append("This round's storm will blow there")
    victims: dict[str, list[str]] = {}
    for rival in state.rivals(seat):
        if hearts_lost(state, after, rival):
            harm = "Hurts" if after.players[rival].civ.hearts else "Wrecks"
            victims.setdefault(harm, []).append(mention(rival))
    return [*own, *(f"{harm} {listed(names)}" for harm, names in victims.items())]
