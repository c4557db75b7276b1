"""Losing hearts, and all that stands in the way of it."""

from __future__ import annotations

from collections.abc import Iterator

from rules_core.engine import Cue, Event, Flow, Option, counted, mention
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.civilization import LEVELS_A_LAYER
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.holdings import (
    active_effects,
    is_poisoned,
    once_a_round,
    responses,
    spend,
)
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.windows import respond
from rules_core.games.uranus.spending import lost_with_a_ship, wrecked
from rules_core.games.uranus.table_options import LIMITS, varies

CRASH_DAMAGE = 1
RADIATION_DAMAGE = 1
TOXIN_DAMAGE = 2

FATAL = "A ship is destroyed if its turn ends with no hearts, or in a layer it has not cleared"

_STOPPED_BY_A_FORCE_FIELD = (Threat.ATTACK, Threat.COMET, Threat.CRASH)


def damage(state: GameState, seat: int, amount: int, threat: Threat, why: str) -> Flow[int]:
    """One hit on a ship. Returns the hearts that it lost."""
    player = state.players[seat]
    if player.in_hyperdrive:
        return 0
    if threat is not Threat.TOXIN:
        amount = yield from _defend(state, seat, amount, threat)
    if not amount:
        return 0
    lost = min(amount, player.civ.hearts)
    player.civ.hearts -= lost
    text = f"{mention(seat)} takes {amount} {threat.harm}"
    fate, facts = f"loses {counted(lost, 'heart')}", (seat, threat.value)
    if not player.civ.hearts:
        fate = "is a wreck" if lost else "is still a wreck"
        text = f"{text}, and {fate}"
    cause = "Belt" if threat is Threat.RADIATION else threat.label.capitalize()
    short = f"{cause}: {mention(seat)} {fate}"
    yield Event("damage", text, why, cue=Cue.ACCIDENT, facts=facts, owner=seat, short=short)
    if lost and not is_poisoned(state, seat):
        yield from _resupply(state, seat, lost)
    if lost and not player.civ.hearts and not is_poisoned(state, seat):
        yield wrecked(seat, state.pack, state.routine(seat))
    return lost


def poison(state: GameState, seat: int) -> Flow[None]:
    why = f"Every {LEVELS_A_LAYER} antitoxin clear a layer; a turn ended in any other is fatal"
    yield from damage(state, seat, TOXIN_DAMAGE, Threat.TOXIN, why)


def is_doomed(state: GameState) -> bool:
    """Whether ending the turn now would destroy the active player's ship."""
    return not state.player.civ.hearts or is_poisoned(state, state.seat)


def way_out(state: GameState) -> str:
    """What ending the turn now would do, and how to avoid it, if it would destroy the ship."""
    if is_poisoned(state, state.seat):
        return "Here the ship is lost, unless you get more antitoxin"
    if state.player.civ.hearts:
        return ""
    return f"With no hearts the ship is lost. Repair costs {spelled(state.pack.repair)}"


def accepts_doom(state: GameState) -> Flow[bool]:
    remedy = "get antitoxin" if is_poisoned(state, state.seat) else "repair"
    loss = f"Back to base. You lose your {lost_with_a_ship(state.setup)}"
    if warships := active_effects(state, state.seat, Rule.WARSHIP):
        loss = f"Back to base. Your {warships[0].name} saves your cards"
    options = [
        Option("back", f"Go back and {remedy}", False, short="Go back", detail=way_out(state)),
        Option("lose-ship", "Lose the ship", True, detail=loss),
    ]
    text, short = f"{remedy} first, or lose the ship?", "lose the ship?"
    return ask(state, state.seat, "doomed", text, options, short=short, why=FATAL)


def blocks(state: GameState, seat: int, threat: Threat) -> Flow[bool]:
    """Whether a power cancels this push, or one point of this damage."""
    wards = (use for use in active_effects(state, seat, Rule.BLOCK) if use.effect.threat is threat)
    if ward := once_a_round(state, wards):
        yield ward.told("block", f"{mention(seat)} blocks {threat.label}")
    return ward is not None


def _defend(state: GameState, seat: int, amount: int, threat: Threat) -> Flow[int]:
    amount -= yield from blocks(state, seat, threat)
    for field in active_effects(state, seat, Rule.FORCE_FIELD):
        if threat in _STOPPED_BY_A_FORCE_FIELD and (soaked := min(amount, field.holding.store)):
            field.holding.store -= soaked
            amount -= soaked
            text = f"{mention(seat)}'s {field.name} takes {soaked} damage"
            yield field.told("block", text, short=f"{mention(seat)}'s field takes {soaked}")
    if amount and state.players[seat].civ.hearts and (yield from _shields(state, seat, threat)):
        return 0
    return amount


def _shields(state: GameState, seat: int, threat: Threat) -> Flow[bool]:
    index = yield from respond(state, seat, "shield", f"hit by {threat.label}", _shield_options)
    if index is not None:
        yield spend(state, responses(state, seat, Rule.SHIELD)[index])
    return index is not None


def _shield_options(state: GameState, seat: int) -> Iterator[Option[int]]:
    for index, use in enumerate(responses(state, seat, Rule.SHIELD)):
        yield use.option(f"use:{slug(use.name)}", use.name, index)


def _resupply(state: GameState, seat: int, lost: int) -> Flow[None]:
    depots = active_effects(state, seat, Rule.RESUPPLY)
    if (
        depot := next(iter(depots), None)
        if varies(state.setup, LIMITS)
        else once_a_round(state, depots)
    ):
        state.players[seat].civ.hearts += min(lost, depot.effect.amount)
        yield depot.told("repair", f"{mention(seat)} is repaired")
