"""What the active player can do with their cards and loot."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from rules_core.engine import Flow, Option, Tone
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Wanted
from rules_core.games.uranus.referee.abilities.deeds import DEEDS, is_ready, loot_deeds, repeat_loot
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.holdings import (
    Use,
    can_use,
    loot_effects,
    spend,
    working,
)
from rules_core.games.uranus.referee.table import Stage, Table
from rules_core.games.uranus.referee.windfalls import loot_option


def card_options(table: Table) -> Iterator[Option[Action]]:
    # The green gate acts only in Phase 2.
    resting = () if table.stage is Stage.PRODUCE else table.pack.techs
    for use in working(table, table.seat, _actions_of(table.stage)):
        if use.holding.name not in resting and can_use(table, use) and is_ready(table, use):
            yield _card_option(table, use)


@cache
def _actions_of(stage: Stage) -> Wanted:
    rules = {rule for rule, deed in DEEDS.items() if stage in deed.phases}
    return lambda effect: effect.rule in rules and not effect.when


def _card_option(table: Table, use: Use) -> Option[Action]:
    index = table.pack.cards[use.name].effects.index(use.effect)
    id, value = f"use:{slug(use.name)}", action(use_card, use.name, index)
    verb = f"{DEEDS[use.effect.rule].verb} {'/'.join(use.effect.kinds)}".strip()
    level = table.pack.effects[use.name][use.holding.level]
    has_several = len([effect for effect in level if effect.rule in DEEDS and not effect.when]) > 1
    if has_several:
        id += f":{slug(verb)}" if verb != "Use" else f":{index}"
    if has_several or use.holding.cell:
        return Option(id, verb, value, ("Cards", use.name), why=use.why)
    return Option(id, use.name, value, ("Cards",), why=use.why)


def use_named(table: Table, name: str, index: int) -> Use:
    effect = table.pack.cards[name].effects[index]
    return next(use for use in working(table, table.seat, effect.rule) if use.effect is effect)


def use_card(table: Table, name: str, index: int) -> Flow[None]:
    use = use_named(table, name, index)
    deed = DEEDS[use.effect.rule]
    used = spend(table, use, again=deed.again)
    # Whoever goes on to aim needs the screen's last line for the map.
    is_aiming = deed.aims and table.seat not in table.setup.bots
    yield replace(used, tone=Tone.QUIET) if is_aiming else used
    yield from deed.perform(table, use)


def loot_options(table: Table) -> Iterator[Option[Action]]:
    for name in table.player.loot:
        if loot_deeds(table, name):
            yield loot_option(table, name, action(use_loot, name))


def use_loot(table: Table, name: str) -> Flow[None]:
    yield spend(table, loot_effects(table, table.seat, name)[0])
    table.turn.played.append(name)
    yield from repeat_loot(table, name)
