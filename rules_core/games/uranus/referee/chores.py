"""Phase 2 as a person sees it: the common chores at the top, and the cursor on the next one."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules_core.engine import Option
from rules_core.games.uranus.board import LAYERS, Way
from rules_core.games.uranus.civilization import (
    FULL_ANTITOXIN,
    Advance,
    Conversion,
    layers_cleared,
)
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, spelled
from rules_core.games.uranus.referee import production
from rules_core.games.uranus.referee.asking import Action, action, starting_on
from rules_core.games.uranus.referee.exchanges import EXCHANGES, exchange
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.rules_of_thumb import FOR_KNOWLEDGE, does, slot_worth
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.tableau import improve

_CIV_STEP = action(production.advance, Advance.CIV)


def lay_out(state: GameState, ending: Action, given: list[Option[Action]]) -> list[Option[Action]]:
    """The cursor comes to `ending` once no chore is left."""
    options = [_placed(state, option) for option in given]
    by_action = {option.value: option for option in options}
    chores = (*_in_a_good_order(state, options), ending)
    return starting_on(next(by_action[c] for c in chores if c in by_action), options)


def _placed(state: GameState, option: Option[Action]) -> Option[Action]:
    chore = option.value
    if chore.rule is exchange:
        _, gate, card = chore.details
        face, resource = state.pack.moves[card], EXCHANGES[gate]
        if card != _spare_card(state):
            return replace(option, group=("Other card", *option.group))
        goods = spelled({resource: state.pack.hand.exchange})
        return replace(
            option, group=(), short=f"Get {goods}", detail=f"Costs the card {face.short}"
        )
    if chore.rule in (production.convert, improve) or chore == _CIV_STEP:
        return replace(option, group=(), stay=False)
    return option


def _spare_card(state: GameState) -> str:
    """Once a toxic layer is cleared, cards that fly forward are worth keeping."""
    moves, is_racing = state.pack.moves, layers_cleared(antitoxin(state, state.seat)) > 0
    return min(state.player.hand, key=lambda c: (is_racing and Way.FORWARD in moves[c].ways, c))


def _in_a_good_order(state: GameState, options: list[Option[Action]]) -> Iterator[Action]:
    """Gains come before what they pay for. Some of these will not be on offer."""
    civ, pack, level = state.player.civ, state.pack, antitoxin(state, state.seat)

    def improving(*rules: Rule) -> list[Action]:
        return [
            action(improve, h.name) for h in state.player.holdings if does(pack, h.name, *rules)
        ]

    def die_worth(chore: Action) -> float:
        _, pips, section = chore.details
        is_for_conversions = section == production.CONVERSION_SECTION
        return 0 if is_for_conversions else slot_worth(civ, pack, section, pips)

    if not civ.hearts:
        yield action(production.repair)
    yield from improving(*FOR_KNOWLEDGE)
    yield from (o.value for o in options if o.value.rule is exchange and not o.group)
    # From Type 1, fusion and antitoxin need a knowledge in stock.
    if civ.stock[Resource.KNOWLEDGE] > 1 or not civ.type or level >= FULL_ANTITOXIN:
        yield _CIV_STEP
    dice = [option.value for option in options if option.value.rule is production.produce]
    yield from sorted(dice, key=die_worth, reverse=True)
    if level < FULL_ANTITOXIN:
        yield from improving(Rule.ABSORB)
    if layers_cleared(level) >= len(LAYERS) - 1:
        yield from improving(Rule.LAND_ON_URANUS)
    if level < FULL_ANTITOXIN:
        yield from (
            action(production.convert, c) for c in (Conversion.ANTITOXIN, Conversion.FUSION)
        )
    yield action(production.repair)
    if level < FULL_ANTITOXIN:
        yield from (action(production.convert, line) for line in _towards_fusion(state))


def _towards_fusion(state: GameState) -> list[Conversion]:
    """Fusion takes both ore and uranium, and the last knowledge must stay in stock."""
    stock = state.player.civ.stock
    rare = [Conversion.URANIUM] * (stock[Resource.KNOWLEDGE] > 1) + [Conversion.ORE]
    return sorted(rare, key=lambda line: stock[Resource(line)])
