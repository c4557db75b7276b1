"""Phase 2 as a person sees it: the common chores at the top, and the cursor on the next one."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules_core.engine import Option
from rules_core.games.uranus.board import LAYERS
from rules_core.games.uranus.civilization import (
    FULL_ANTITOXIN,
    Advance,
    Conversion,
    layers_cleared,
)
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, spelled
from rules_core.games.uranus.referee import production, shortcuts
from rules_core.games.uranus.referee.asking import Action, action, starting_on
from rules_core.games.uranus.referee.exchanges import EXCHANGES, exchange
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.rules_of_thumb import (
    FOR_KNOWLEDGE,
    cards_by_use,
    does,
    slot_worth,
)
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.tableau import barred_landing_gear, improve
from rules_core.games.uranus.spending import LAST_KNOWLEDGE, stops_fusion
from rules_core.games.uranus.table_options import PACE, varies

_CIV_STEP = action(production.advance, Advance.CIV)


def lay_out(
    state: GameState, endings: list[Action], given: list[Option[Action]]
) -> list[Option[Action]]:
    """The cursor comes to the first of the `endings` once no chore is left."""
    options = [_with_a_warning(state, _placed(state, option)) for option in given]
    if any(option.value.rule is shortcuts.produce_all for option in given):
        options = [_out_of_the_way(state, option) for option in options]
    by_action = {option.value: option for option in options}
    chores = (*_in_a_good_order(state, options), *endings)
    usual = next(by_action[chore] for chore in chores if chore in by_action)
    barred = list(production.barred_conversions(state))
    if varies(state.setup, PACE):
        # Not at the other pace, where the order settles a hint's ties.
        options += [*barred, *barred_landing_gear(state)]
        options.sort(key=lambda option: _place_in_the_list(state, option, usual))
    else:
        last = next(index for index, option in enumerate(options) if option.value in endings)
        options[last:last] = barred
    return starting_on(usual, options)


def _place_in_the_list(state: GameState, option: Option[Action], usual: Option[Action]) -> int:
    """An urgent chore, what leads to the win, the dice, what would lead to the win, the rest."""
    rule = option.value.rule
    tests = (
        option is usual and rule in (improve, production.repair),
        not option.unavailable and _leads_to_the_win(state, option.value),
        rule is shortcuts.produce_all or (option is usual and rule is shortcuts.climb),
        bool(option.unavailable),
        True,
    )
    return tests.index(True)


def _leads_to_the_win(state: GameState, chore: Action) -> bool:
    if chore.rule is improve:
        return does(state.pack, chore.details[0], Rule.LAND_ON_URANUS)
    if chore.rule is shortcuts.convert_all:
        return Conversion.ANTITOXIN in chore.details[0]
    return chore.rule is production.convert and chore.details[0] is Conversion.ANTITOXIN


def _with_a_warning(state: GameState, option: Option[Action]) -> Option[Action]:
    chore, civ, advances = option.value, state.player.civ, state.pack.advances
    if chore.rule is production.convert:
        price, steps = production.conversion_price(state, *chore.details), 0
    elif chore.rule is shortcuts.climb or chore == _CIV_STEP:
        steps = 1 if chore == _CIV_STEP else chore.details[0]
        price = {kind: steps * amount for kind, amount in advances.civ.items()}
    else:
        return option
    gifts = advances.gifts[civ.step : civ.step + steps]
    is_risky = stops_fusion(civ, antitoxin(state, state.seat), price, gifts)
    return replace(option, detail=LAST_KNOWLEDGE) if is_risky else option


def _out_of_the_way(state: GameState, option: Option[Action]) -> Option[Action]:
    """What a plan for all the dice does anyway. A wreck keeps its repair in sight."""
    if option.value.rule is production.repair and not state.player.civ.hearts:
        return option
    is_in_a_plan = option.value.rule in (production.produce, exchange, production.repair)
    return replace(option, group=("One at a time", *option.group)) if is_in_a_plan else option


def _placed(state: GameState, option: Option[Action]) -> Option[Action]:
    chore = option.value
    if chore.rule is exchange:
        _, gate, card = chore.details
        face, resource = state.pack.moves[card], EXCHANGES[gate]
        if card != cards_by_use(state)[0]:
            return replace(option, group=("Other card", *option.group))
        goods = spelled({resource: state.pack.hand.exchange})
        short, detail = f"Card for {resource}", f"Discard {face.short} for {goods}"
        return replace(option, group=(), short=short, detail=detail)
    if chore.rule in (production.convert, improve) or chore == _CIV_STEP:
        return replace(option, group=(), stay=False)
    return option


def _in_a_good_order(state: GameState, options: list[Option[Action]]) -> Iterator[Action]:
    """Gains come before what they pay for. Some of these will not be on offer."""
    civ, pack, level = state.player.civ, state.pack, antitoxin(state, state.seat)

    def improving(*rules: Rule) -> list[Action]:
        return [
            action(improve, h.name) for h in state.player.holdings if does(pack, h.name, *rules)
        ]

    def every(rule: object) -> list[Action]:
        return [option.value for option in options if option.value.rule is rule]

    def die_worth(chore: Action) -> float:
        _, pips, section = chore.details
        is_for_conversions = section == production.CONVERSION_SECTION
        return 0 if is_for_conversions else slot_worth(civ, pack, section, pips)

    plans = every(shortcuts.produce_all)
    if not civ.hearts:
        yield action(production.repair)
        yield from (o.value for o in options if _pays_for_a_repair(state, o))
    yield from improving(*FOR_KNOWLEDGE)
    yield from plans
    yield from (o.value for o in options if o.value.rule is exchange and not o.group)
    # From Type 1, fusion and antitoxin need a knowledge in stock.
    climbs = every(shortcuts.climb)
    yield from reversed(climbs) if level >= FULL_ANTITOXIN else (c for c in climbs if c.details[1])
    if civ.stock[Resource.KNOWLEDGE] > 1 or not civ.type or level >= FULL_ANTITOXIN:
        yield _CIV_STEP
    yield from sorted(every(production.produce), key=die_worth, reverse=True)
    if level < FULL_ANTITOXIN:
        yield from improving(Rule.ABSORB)
    if layers_cleared(level) >= len(LAYERS) - 1:
        yield from improving(Rule.LAND_ON_URANUS)
    yield from reversed(every(shortcuts.convert_all))
    if level < FULL_ANTITOXIN:
        yield from (
            action(production.convert, c) for c in (Conversion.ANTITOXIN, Conversion.FUSION)
        )
    yield action(production.repair)
    if level < FULL_ANTITOXIN:
        yield from (action(production.convert, line) for line in _towards_fusion(state))


def _pays_for_a_repair(state: GameState, option: Option[Action]) -> bool:
    chore, price = option.value, state.pack.repair
    if chore.rule is shortcuts.produce_all:
        return bool(chore.details[0].hearts)
    if chore.rule is exchange:
        return not option.group and EXCHANGES[chore.details[1]] in price
    if chore.rule is production.produce and chore.details[2] != production.CONVERSION_SECTION:
        _, pips, section = chore.details
        return not price.keys().isdisjoint(state.pack.production.slot(section, pips).gain)
    return False


def _towards_fusion(state: GameState) -> list[Conversion]:
    """Fusion takes both ore and uranium, and the last knowledge must stay in stock."""
    stock = state.player.civ.stock
    rare = [Conversion.URANIUM] * (stock[Resource.KNOWLEDGE] > 1) + [Conversion.ORE]
    return sorted(rare, key=lambda line: stock[Resource(line)])
