"""Which function carries out each rule, and at which moments cards act by themselves."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine import Flow, Option
from rules_core.games.uranus.effects import Kind, Rule, Trigger, Wanted
from rules_core.games.uranus.referee import gains
from rules_core.games.uranus.referee.abilities import augments, instants, satellites, techs, weapons
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.holdings import (
    Use,
    fitted,
    fuel_on_hand,
    loot_effects,
    working,
)
from rules_core.games.uranus.referee.movement_cards import affordable_plays
from rules_core.games.uranus.referee.plays import declare_augments, play_option, resolve
from rules_core.games.uranus.referee.table import Holding, Play, Stage, Table
from rules_core.games.uranus.referee.windfalls import loot_option

Performance: TypeAlias = Callable[[Table, Use], Flow[None]]

_PHASE_1 = (Stage.MOVE,)
_PHASE_2 = (Stage.PRODUCE,)


def _always(table: Table, use: Use) -> bool:
    return True


class Deed(Struct, frozen=True):
    """What a player can do with an effect."""

    perform: Performance
    ready: Callable[[Table, Use], object] = _always
    """Something true if there is anything to do it to."""
    phases: tuple[Stage, ...] = (*_PHASE_1, *_PHASE_2)
    verb: str = "Use"
    again: bool = False
    """It may be repeated within a turn."""
    aims: bool = False
    """It goes on to ask for a target."""


def loot_deeds(table: Table, name: str) -> list[Use]:
    """What a loot card would do if it were played now; nothing if any part of it cannot be."""
    uses = loot_effects(table, table.seat, name)
    instant = [use for use in uses if use.effect.rule.kind is Kind.INSTANT]
    return instant if all(is_ready(table, use) for use in instant) else []


def is_ready(table: Table, use: Use) -> bool:
    deed = DEEDS.get(use.effect.rule)
    return deed is not None and table.stage in deed.phases and bool(deed.ready(table, use))


def happen(table: Table, use: Use) -> Flow[None]:
    """Carry out an effect that nobody has to pay for, if there is anything to do it to."""
    deed = DEEDS[use.effect.rule]
    if deed.ready(table, use):
        yield from deed.perform(table, use)


def repeat_loot(table: Table, name: str) -> Flow[None]:
    for use in loot_deeds(table, name):
        yield from happen(table, use)


def repeat_card(table: Table, play: Play) -> Flow[None]:
    yield from resolve(table, (yield from declare_augments(table, play, table.player.hand)))


def _repeats(table: Table, reserved_fuel: int) -> Iterator[Option[Action]]:
    fuel = fuel_on_hand(table, table.seat, Rule.FUEL_CARDS) - reserved_fuel
    for name in table.turn.played:
        if name in table.pack.moves:
            for play in affordable_plays(table, table.seat, name, fuel):
                yield play_option(table, play, action(repeat_card, play))
        elif loot_deeds(table, name):
            yield loot_option(table, name, action(repeat_loot, name))


def can_recast(table: Table, use: Use) -> bool:
    return any(_repeats(table, use.fuel_cost))


def recast(table: Table, use: Use) -> Flow[None]:
    """What is repeated counts for no contract."""
    feats = len(table.turn.feats)
    repeat = yield from ask(table, use.seat, "recast", "repeat what?", _repeats(table, 0))
    yield from repeat.perform(table)
    del table.turn.feats[feats:]


DEEDS = {
    Rule.GAIN: Deed(gains.gain_goods),
    Rule.GAIN_ONE: Deed(instants.gain_one),
    Rule.POINTS: Deed(instants.gain_points),
    Rule.ANTITOXIN: Deed(gains.gain_antitoxin),
    Rule.DRAW_LOOT: Deed(instants.draw_loot),
    Rule.DRAW_LATER: Deed(instants.draw_later),
    Rule.EXTRA_DIE: Deed(instants.promise_die, instants.may_promise_die),
    Rule.EXTRA_PLAY: Deed(instants.allow_extra_play, phases=_PHASE_1),
    Rule.STEAL: Deed(instants.steal),
    Rule.STEAL_POINTS: Deed(instants.steal_points),
    Rule.LUCK: Deed(instants.grant_luck),
    Rule.STRAY_SHOT: Deed(instants.fire_stray_shot),
    Rule.WARP: Deed(instants.warp, instants.can_warp, _PHASE_1),
    Rule.REFUND: Deed(instants.refund),
    Rule.ROB: Deed(instants.rob),
    Rule.SCATTER: Deed(instants.scatter),
    Rule.FORCE_FIELD: Deed(augments.store_up, augments.has_room, _PHASE_2, "Recharge"),
    Rule.WEAPON: Deed(weapons.fire_weapon, weapons.has_target, _PHASE_1, "Fire", aims=True),
    Rule.GRAVITY_SHOT: Deed(
        augments.fire_gravity_shot, augments.can_pull, _PHASE_1, "Pull", aims=True
    ),
    Rule.CHARGE: Deed(augments.store_up, augments.has_room, verb="Charge", again=True),
    Rule.JUMP: Deed(techs.jump, techs.can_jump, verb="Jump", again=True, aims=True),
    Rule.EXCAVATE: Deed(techs.excavate, techs.digs, verb="Dig"),
    Rule.CAPSULE: Deed(techs.empty_capsule, techs.is_full, verb="Empty"),
    Rule.RECAST: Deed(recast, can_recast, _PHASE_1, aims=True),
    Rule.HARVEST: Deed(satellites.harvest, satellites.harvests, verb="Harvest", aims=True),
    Rule.LASER: Deed(weapons.fire_laser, weapons.laser_targets, verb="Fire", aims=True),
    Rule.FORECAST: Deed(satellites.forecast, satellites.has_no_forecast, verb="Forecast"),
    Rule.HAUL: Deed(instants.warp, satellites.can_haul, verb="Haul", aims=True),
    Rule.JAM: Deed(satellites.jam, satellites.is_not_jamming, verb="Jam"),
    Rule.PLUNDER: Deed(satellites.plunder, satellites.spoils, verb="Take", aims=True),
}

_HABITS: dict[tuple[Rule, Trigger], Performance] = {
    (Rule.HEARTS, Trigger.FITTED): augments.fortify,
    (Rule.FUEL_PACK, Trigger.FITTED): augments.fill_fuel_pack,
    (Rule.FUEL_PACK, Trigger.TURN_START): augments.top_up_fuel_pack,
    (Rule.FORCE_FIELD, Trigger.FITTED): augments.fill_force_field,
    (Rule.CAPSULE, Trigger.TURN_START): augments.store_up,
    (Rule.REFUEL, Trigger.FITTED): augments.store_up,
    (Rule.REFUEL, Trigger.ROUND_START): augments.store_up,
}
"""What a rule does by itself, whatever card it is on."""


def trigger(table: Table, seat: int, moment: Trigger) -> Flow[None]:
    for use in working(table, seat, _woken_by(moment)):
        yield from _react(table, use, moment)


@cache
def _woken_by(moment: Trigger) -> Wanted:
    return lambda effect: effect.when is moment or (effect.rule, moment) in _HABITS


def start_working(table: Table, seat: int, holding: Holding) -> Flow[None]:
    """A card has been fitted, built or launched, or has gained a level."""
    for use in fitted(table, seat, _woken_by(Trigger.FITTED)):
        if use.holding is holding and use.effect.level == holding.level:
            yield from _react(table, use, Trigger.FITTED)


def _react(table: Table, use: Use, moment: Trigger) -> Flow[None]:
    if use.effect.when is moment:
        yield from happen(table, use)
    elif habit := _HABITS.get((use.effect.rule, moment)):
        yield from habit(table, use)
