"""Which function carries out each rule, and at which moments cards act by themselves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine import Flow, Option
from rules_core.games.uranus.effects import Effect, Kind, Rule, Trigger
from rules_core.games.uranus.referee import gains
from rules_core.games.uranus.referee.abilities import augments, instants, satellites, techs, weapons
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.holdings import (
    Use,
    fuel_on_hand,
    loot_effects,
    owned_effects_where,
    unscrambled,
)
from rules_core.games.uranus.referee.loot import loot_option
from rules_core.games.uranus.referee.movement_cards import affordable_plays
from rules_core.games.uranus.referee.plays import declare_augments, play_option, resolve
from rules_core.games.uranus.referee.state import GameState, Holding, Play, Stage
from rules_core.games.uranus.table_options import LOOT, varies

Performance: TypeAlias = Callable[[GameState, Use], Flow[None]]

USE = "Use"
"""The verb of an effect that has none of its own."""

_PHASE_1 = (Stage.MOVE,)
_PHASE_2 = (Stage.PRODUCE,)
_OWN_PHASES = (*_PHASE_1, *_PHASE_2)


def _always(state: GameState, use: Use) -> bool:
    return True


class EffectHandler(Struct, frozen=True):
    """What a player can do with an effect."""

    perform: Performance
    ready: Callable[[GameState, Use], object] = _always
    """Something true if there is anything to do it to."""
    phases: tuple[Stage, ...] = (*_OWN_PHASES, Stage.CUT_IN)
    verb: str = USE
    again: bool = False
    """It may be repeated within a turn."""
    aims: bool = False
    """It goes on to ask for a target."""


def playable_loot_effects(state: GameState, name: str) -> list[Use]:
    """What a loot card would do if it were played now; nothing if any part of it cannot be."""
    uses = loot_effects(state, state.seat, name)
    instant = [use for use in uses if use.effect.rule.kind is Kind.INSTANT]
    return instant if all(is_ready(state, use) for use in instant) else []


def is_ready(state: GameState, use: Use) -> bool:
    handler = HANDLERS.get(use.effect.rule)
    if handler is None:
        return False
    is_any_time = use.name in state.pack.loot and varies(state.setup, LOOT)
    return (is_any_time or state.stage in handler.phases) and bool(handler.ready(state, use))


def happen(state: GameState, use: Use) -> Flow[None]:
    """Carry out an effect that nobody has to pay for, if there is anything to do it to."""
    handler = HANDLERS[use.effect.rule]
    if handler.ready(state, use):
        yield from handler.perform(state, use)


def repeat_loot(state: GameState, name: str) -> Flow[None]:
    for use in playable_loot_effects(state, name):
        yield from happen(state, use)


def repeat_card(state: GameState, play: Play) -> Flow[None]:
    yield from resolve(state, (yield from declare_augments(state, play, state.player.hand)))


def _repeats(state: GameState, reserved_fuel: int) -> Iterator[Option[Action]]:
    fuel = fuel_on_hand(state, state.seat, Rule.FUEL_CARDS) - reserved_fuel
    for name in state.turn.played:
        if name in state.pack.moves:
            for play in affordable_plays(state, state.seat, name, fuel):
                yield play_option(state, play, action(repeat_card, play))
        elif playable_loot_effects(state, name):
            yield loot_option(state, name, action(repeat_loot, name))


def can_recast(state: GameState, use: Use) -> bool:
    return any(_repeats(state, use.fuel_cost))


def recast(state: GameState, use: Use) -> Flow[None]:
    """What is repeated counts for no contract."""
    feats = len(state.turn.feats)
    repeat = yield from ask(state, use.seat, "recast", "repeat what?", _repeats(state, 0))
    yield from repeat.perform(state)
    del state.turn.feats[feats:]


HANDLERS = {
    Rule.GAIN: EffectHandler(gains.gain_goods),
    Rule.GAIN_ONE: EffectHandler(instants.gain_one),
    Rule.POINTS: EffectHandler(instants.gain_points),
    Rule.ANTITOXIN: EffectHandler(gains.gain_antitoxin),
    Rule.DRAW_LOOT: EffectHandler(instants.draw_loot),
    Rule.DRAW_LATER: EffectHandler(instants.draw_later),
    Rule.EXTRA_DIE: EffectHandler(instants.promise_die, instants.may_promise_die),
    Rule.EXTRA_PLAY: EffectHandler(instants.allow_extra_play, phases=_PHASE_1),
    Rule.STEAL: EffectHandler(instants.steal),
    Rule.STEAL_POINTS: EffectHandler(instants.steal_points),
    Rule.LUCK: EffectHandler(instants.grant_luck),
    Rule.STRAY_SHOT: EffectHandler(instants.fire_stray_shot),
    Rule.WARP: EffectHandler(instants.warp, instants.can_warp, _PHASE_1),
    Rule.REFUND: EffectHandler(instants.refund),
    Rule.ROB: EffectHandler(instants.rob),
    Rule.SCATTER: EffectHandler(instants.scatter),
    Rule.FORCE_FIELD: EffectHandler(augments.store_up, augments.has_room, _PHASE_2, "Recharge"),
    Rule.WEAPON: EffectHandler(
        weapons.fire_weapon, weapons.has_target, _PHASE_1, "Fire", aims=True
    ),
    Rule.GRAVITY_SHOT: EffectHandler(
        augments.fire_gravity_shot, augments.can_pull, _PHASE_1, "Pull", aims=True
    ),
    Rule.CHARGE: EffectHandler(augments.store_up, augments.has_room, verb="Charge", again=True),
    Rule.JUMP: EffectHandler(
        techs.jump, techs.can_jump, _OWN_PHASES, "Jump", again=True, aims=True
    ),
    Rule.EXCAVATE: EffectHandler(techs.excavate, techs.digs, verb="Dig"),
    Rule.CAPSULE: EffectHandler(techs.empty_capsule, techs.is_full, verb="Empty"),
    Rule.RECAST: EffectHandler(recast, can_recast, (*_PHASE_1, Stage.CUT_IN), aims=True),
    Rule.HARVEST: EffectHandler(satellites.harvest, satellites.harvests, verb="Harvest", aims=True),
    Rule.LASER: EffectHandler(weapons.fire_laser, weapons.laser_targets, verb="Fire", aims=True),
    Rule.FORECAST: EffectHandler(satellites.forecast, satellites.has_no_forecast, verb="Forecast"),
    Rule.HAUL: EffectHandler(instants.warp, satellites.can_haul, verb="Haul", aims=True),
    Rule.JAM: EffectHandler(satellites.jam, satellites.is_not_jamming, verb="Jam"),
    Rule.PLUNDER: EffectHandler(satellites.plunder, satellites.spoils, verb="Take", aims=True),
}

_AUTOMATIC_EFFECTS: dict[tuple[Rule, Trigger], Performance] = {
    (Rule.HEARTS, Trigger.ACTIVATED): augments.fortify,
    (Rule.FUEL_PACK, Trigger.ACTIVATED): augments.fill_fuel_pack,
    (Rule.FUEL_PACK, Trigger.TURN_START): augments.top_up_fuel_pack,
    (Rule.FORCE_FIELD, Trigger.ACTIVATED): augments.fill_force_field,
    (Rule.CAPSULE, Trigger.TURN_START): augments.store_up,
    (Rule.REFUEL, Trigger.ACTIVATED): augments.store_up,
    (Rule.REFUEL, Trigger.ROUND_START): augments.store_up,
}
"""What a rule does by itself, whatever card it is on."""


def trigger(state: GameState, seat: int, moment: Trigger) -> Flow[None]:
    uses = owned_effects_where(state, seat, partial(_acts_at, moment))
    for use in unscrambled(state, seat, uses):
        yield from _react(state, use, moment)


def _acts_at(moment: Trigger, effect: Effect) -> bool:
    return effect.when is moment or (effect.rule, moment) in _AUTOMATIC_EFFECTS


def activate(state: GameState, seat: int, holding: Holding) -> Flow[None]:
    """A card has been fitted, built or launched, or has gained a level."""
    for use in owned_effects_where(state, seat, partial(_acts_at, Trigger.ACTIVATED)):
        if use.holding is holding and use.effect.level == holding.level:
            yield from _react(state, use, Trigger.ACTIVATED)


def _react(state: GameState, use: Use, moment: Trigger) -> Flow[None]:
    if use.effect.when is moment:
        yield from happen(state, use)
    elif automatic := _AUTOMATIC_EFFECTS.get((use.effect.rule, moment)):
        yield from automatic(state, use)
