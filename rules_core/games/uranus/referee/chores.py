"""Phase 2 as a person sees it: the common chores at the top, and the cursor on the next one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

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
from rules_core.games.uranus.goods import Goods, Resource, spelled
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
from rules_core.games.uranus.spending import CONVERT, IMPROVE, LAST_KNOWLEDGE, stops_fusion
from rules_core.games.uranus.table_options import PACE, varies

_CIV_STEP = action(production.advance, Advance.CIV)
_OTHER_PLANS = "Other dice plans"


class _Place(IntEnum):
    """In the list, from the top."""

    URGENT = auto()
    GOAL = auto()
    DICE = auto()
    CIVILIZATION = auto()
    BARRED_GOAL = auto()
    CONVERT = auto()
    IMPROVE = auto()
    REST = auto()


def lay_out(
    state: GameState, endings: list[Action], given: list[Option[Action]]
) -> list[Option[Action]]:
    """The cursor comes to the first of the `endings` once no chore is left."""
    options = [_with_what_is_left(state, _placed(state, option)) for option in given]
    offered = {option.value for option in options}
    usual = next(c for c in (*_in_a_good_order(state, options), *endings) if c in offered)
    barred = list(production.barred_conversions(state))
    if varies(state.setup, PACE):
        # Not at the other pace, where the order settles a hint's ties.
        options = _shortlist(
            state, [*options, *barred, *barred_landing_gear(state)], usual, endings
        )
    else:
        last = next(index for index, option in enumerate(options) if option.value in endings)
        options[last:last] = barred
    return starting_on(next(option for option in options if option.value == usual), options)


def _shortlist(
    state: GameState, options: list[Option[Action]], usual: Action, endings: list[Action]
) -> list[Option[Action]]:
    """The best of each kind of chore, in a steady order, with the rest of its kind in a submenu."""
    open_now = [option.value for option in options if not option.unavailable]
    plans = [chore for chore in open_now if chore.rule is shortcuts.produce_all]
    climbs = [c for c in open_now if c.rule is shortcuts.climb and c.details[1]]
    goals = [option.value for option in options if _leads_to_the_win(state, option.value)]
    chains = [chore for chore in reversed(goals) if chore.rule is shortcuts.convert_all]
    kinds = (
        [*chains, *(chore for chore in goals if chore.rule is production.convert)],
        [chore for chore in goals if chore.rule is improve],
        plans,
        [*climbs, _CIV_STEP],
    )
    best = [usual, *(kind[0] for kind in kinds if kind and usual not in kind)]

    def placed(option: Option[Action]) -> tuple[_Place, Option[Action]]:
        chore, rule = option.value, option.value.rule
        is_best = chore in best
        if rule is production.repair and not (plans and state.player.civ.hearts):
            return _Place.URGENT, option
        if is_best and chore in goals:
            return _Place.BARRED_GOAL if option.unavailable else _Place.GOAL, option
        if rule is shortcuts.produce_all:
            return _Place.DICE, option if is_best else replace(option, group=(_OTHER_PLANS,))
        if rule in (production.produce, production.set_pips, exchange, production.repair):
            singly = (*[_OTHER_PLANS] * (len(plans) > 1), "One at a time") if plans else ()
            return _Place.DICE, replace(option, group=(*singly, *option.group))
        if rule in (production.convert, shortcuts.convert_all):
            return _Place.CONVERT, option if is_best else replace(option, group=(CONVERT,))
        if rule in (production.advance, shortcuts.climb, improve):
            if not is_best:
                return _Place.IMPROVE, replace(option, group=(IMPROVE,), stay=False)
            return _Place.URGENT if rule is improve else _Place.CIVILIZATION, option
        if chore in endings[:-1] and not is_best:
            return _Place.REST, replace(option, group=("Discard",))
        return _Place.REST, option

    places = sorted(map(placed, options), key=lambda each: (each[0], bool(each[1].group)))
    # A submenu of one would only cost a press.
    sizes = Counter(option.group for _, option in places)
    lone = [(name,) for name in (CONVERT, IMPROVE) if sizes[name,] == 1]
    return [replace(o, group=()) if o.group in lone else o for _, o in places]


def _leads_to_the_win(state: GameState, chore: Action) -> bool:
    if chore.rule is improve:
        return does(state.pack, chore.details[0], Rule.LAND_ON_URANUS)
    if chore.rule is shortcuts.convert_all:
        return Conversion.ANTITOXIN in chore.details[0]
    return chore.rule is production.convert and chore.details[0] is Conversion.ANTITOXIN


def _with_what_is_left(state: GameState, option: Option[Action]) -> Option[Action]:
    """A climb says where it ends and what it leaves. Whatever spends the last knowledge warns."""
    chore, civ, advances = option.value, state.player.civ, state.pack.advances
    gifts: Sequence[Goods] = ()
    if chore.rule is production.convert:
        price = production.conversion_price(state, *chore.details)
    elif chore.rule is shortcuts.climb or chore == _CIV_STEP:
        steps = 1 if chore == _CIV_STEP else chore.details[0]
        price = {kind: steps * amount for kind, amount in advances.civ.items()}
        gifts = advances.gifts[civ.step : civ.step + steps]
        back = sum(gift.get(Resource.KNOWLEDGE, 0) for gift in gifts)
        left = civ.stock[Resource.KNOWLEDGE] + back - price.get(Resource.KNOWLEDGE, 0)
        gift = f", with a gift of {back} knowledge" * bool(back)
        option = replace(
            option,
            label=f"Reach civilization {civ.step + steps}{gift}",
            short=option.label,
            short_cost=f"{spelled(price)}, {back} back" * bool(back),
            detail=f"Leaves {left or 'no'} knowledge",
        )
    elif chore.rule is production.advance:
        price = chore.details[0].price(state.pack)
        option = replace(option, label=f"{option.label} every turn", short=option.label)
    else:
        return option
    is_risky = stops_fusion(civ, antitoxin(state, state.seat), price, gifts)
    return replace(option, detail=LAST_KNOWLEDGE) if is_risky else option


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
