"""What the active player can do with their cards and loot."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from rules_core.engine import Flow, Option, Tone
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Effect
from rules_core.games.uranus.referee.abilities.effect_handlers import (
    HANDLERS,
    USE,
    is_ready,
    playable_loot_effects,
    repeat_loot,
)
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.chart import map_alone
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    can_use,
    loot_effects,
    owned_effects_where,
    spend,
    unscrambled,
)
from rules_core.games.uranus.referee.loot import loot_option
from rules_core.games.uranus.referee.state import GameState, Stage


def card_options(state: GameState) -> Iterator[Option[Action]]:
    def is_open_now(effect: Effect) -> bool:
        return _is_an_action(effect) and state.stage in HANDLERS[effect.rule].phases

    # The green gate does not act in Phase 1. Out of turn, only gates do.
    pack = state.pack
    resting: Collection[str] = pack.techs if state.stage is Stage.MOVE else ()
    if state.stage is Stage.CUT_IN:
        resting = [*pack.augments, *pack.powers]
    for use in unscrambled(state, state.seat, owned_effects_where(state, state.seat, is_open_now)):
        if use.name not in resting and can_use(state, use) and is_ready(state, use):
            yield _card_option(state, use)


def _is_an_action(effect: Effect) -> bool:
    return effect.rule in HANDLERS and not effect.when


def _card_option(state: GameState, use: Use) -> Option[Action]:
    index = state.pack.cards[use.name].effects.index(use.effect)
    id, value = f"use:{slug(use.name)}", action(use_card, use.name, index)
    verb, kinds = HANDLERS[use.effect.rule].verb, use.effect.kinds
    has_several = sum(map(_is_an_action, state.pack.effects[use.name][use.holding.level])) > 1
    if has_several:
        is_named = kinds or verb != USE
        id += f":{'-'.join([slug(verb), *kinds]) if is_named else index}"
    if has_several or use.holding.cell:
        label = f"{verb} {' or '.join(kinds)}" if kinds else verb
        return use.option(id, label, value, "Cards", use.name, preview=map_alone(state))
    return use.option(id, use.name, value, "Cards", preview=map_alone(state))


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
