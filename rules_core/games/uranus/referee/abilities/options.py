"""What the active player can do with their cards and loot."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from rules_core.engine import Flow, Option, Tone
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Wanted
from rules_core.games.uranus.referee.abilities.effect_handlers import (
    HANDLERS,
    is_ready,
    playable_loot_effects,
    repeat_loot,
)
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    can_use,
    loot_effects,
    spend,
)
from rules_core.games.uranus.referee.loot import loot_option
from rules_core.games.uranus.referee.state import GameState, Stage


def card_options(state: GameState) -> Iterator[Option[Action]]:
    # The green gate acts only in Phase 2.
    resting = () if state.stage is Stage.PRODUCE else state.pack.techs
    for use in active_effects(state, state.seat, _actions_of(state.stage)):
        if use.holding.name not in resting and can_use(state, use) and is_ready(state, use):
            yield _card_option(state, use)


@cache
def _actions_of(stage: Stage) -> Wanted:
    rules = {rule for rule, handler in HANDLERS.items() if stage in handler.phases}
    return lambda effect: effect.rule in rules and not effect.when


def _card_option(state: GameState, use: Use) -> Option[Action]:
    index = state.pack.cards[use.name].effects.index(use.effect)
    id, value = f"use:{slug(use.name)}", action(use_card, use.name, index)
    verb = f"{HANDLERS[use.effect.rule].verb} {'/'.join(use.effect.kinds)}".strip()
    level = state.pack.effects[use.name][use.holding.level]
    has_several = (
        len([effect for effect in level if effect.rule in HANDLERS and not effect.when]) > 1
    )
    if has_several:
        id += f":{slug(verb)}" if verb != "Use" else f":{index}"
    if has_several or use.holding.cell:
        return Option(id, verb, value, ("Cards", use.name), why=use.why)
    return Option(id, use.name, value, ("Cards",), why=use.why)


def use_named(state: GameState, name: str, index: int) -> Use:
    effect = state.pack.cards[name].effects[index]
    return next(
        use for use in active_effects(state, state.seat, effect.rule) if use.effect is effect
    )


def use_card(state: GameState, name: str, index: int) -> Flow[None]:
    use = use_named(state, name, index)
    handler = HANDLERS[use.effect.rule]
    used = spend(state, use, again=handler.again)
    # Whoever goes on to aim needs the screen's last line for the map.
    is_aiming = handler.aims and state.seat not in state.setup.bots
    yield replace(used, tone=Tone.QUIET) if is_aiming else used
    yield from handler.perform(state, use)


def loot_options(state: GameState) -> Iterator[Option[Action]]:
    for name in state.player.loot:
        if playable_loot_effects(state, name):
            yield loot_option(state, name, action(use_loot, name))


def use_loot(state: GameState, name: str) -> Flow[None]:
    yield spend(state, loot_effects(state, state.seat, name)[0])
    state.turn.played.append(name)
    yield from repeat_loot(state, name)
