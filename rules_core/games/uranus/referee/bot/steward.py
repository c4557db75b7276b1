"""The bot in its own turn. Among actions worth doing, the worth also sets their order."""

from collections import Counter
from collections.abc import Callable, Iterable

from rules_core.engine import Option
from rules_core.games.uranus.board import BELT, in_belt, ring
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import Advance, Conversion
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.goods import Goods, Resource
from rules_core.games.uranus.referee import (
    exchanges,
    movement_cards,
    orbiting,
    plays,
    production,
    shortcuts,
    tableau,
    turn,
)
from rules_core.games.uranus.referee.abilities import (
    augments,
    effect_handlers,
    options,
    satellites,
    techs,
)
from rules_core.games.uranus.referee.abilities.instants import warps
from rules_core.games.uranus.referee.asking import Action
from rules_core.games.uranus.referee.batches import Batch
from rules_core.games.uranus.referee.bot import pilot
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.bot.shopper import essential
from rules_core.games.uranus.referee.damage import is_doomed
from rules_core.games.uranus.referee.holdings import Use, loot_effects, plays_left
from rules_core.games.uranus.referee.state import Die, Gate, Stage
from rules_core.games.uranus.referee.terraforming import expected_points, terraform

_FIRST = 20
"""Added to what costs nothing, so that it is done before anything is paid for."""
NEVER = -1.0
_LUXURY = 3.0
_CONVERSION = 2.5


def action(plan: Plan, candidate: Action | None) -> float:
    """Ending a phase is worth 0."""
    if candidate is None:
        return 0
    judge = _JUDGES.get(candidate.rule)
    return judge(plan, *candidate.details) if judge else 0


def _luxury(plan: Plan, price: Goods) -> float:
    return _LUXURY * plan.whim() - plan.cost(price)


def _repair(plan: Plan) -> float:
    """A Warship replaces a wreck for nothing, which near the base loses no ground."""
    if plan.civ.hearts:
        return 5
    return NEVER if plan.is_insured and ring(plan.player.cell) > BELT else 3 * _FIRST


def _produce(plan: Plan, die: Die, pips: int, section: int) -> float:
    if section == production.CONVERSION_SECTION:
        short = _conversions_in_sight(plan, plan.stock) - production.conversions_left(plan.state)
        return _FIRST + _CONVERSION * min(pips, max(0, short)) - pips / 10
    slot = plan.pack.production.slot(section, pips)
    discount = sum(slot.ore_discount.values()) * bool(plan.to_make[Resource.ORE])
    return _FIRST + plan.worth(slot.gain) - plan.cost(slot.cost) + discount


def _conversions_in_sight(plan: Plan, goods: Goods) -> int:
    """Roughly how many it could pay for now, and would want."""
    stock = {resource: goods[resource] for resource in Resource}
    lines = [Conversion.ORE, Conversion.URANIUM]
    if Gate.GREEN in plan.player.gates and plan.civ.type and stock[Resource.KNOWLEDGE]:
        lines += [Conversion.FUSION, Conversion.ANTITOXIN]
    stock[Resource.KNOWLEDGE] -= 1
    count = 0
    for line in lines:
        price = {kind: amount for kind, amount in line.price(plan.pack).items() if amount}
        made = min([_wanted(plan, line), *(max(0, stock[kind]) // n for kind, n in price.items())])
        for kind, amount in price.items():
            stock[kind] -= made * amount
        if line is not Conversion.ANTITOXIN:
            stock[Resource(line)] += made
        count += made
    return count


def _wanted(plan: Plan, line: Conversion) -> int:
    if line is Conversion.ANTITOXIN:
        return plan.antitoxin_to_make
    return 0 if line is Conversion.DIE else plan.to_make[Resource(line)]


def _convert(plan: Plan, line: Conversion) -> float:
    price = production.conversion_price(plan.state, line)
    if _takes_last_knowledge(plan, price) and plan.civ.type:
        return NEVER
    if _wanted(plan, line):
        return 4 + list(Conversion).index(line)
    if line in (Conversion.ANTITOXIN, Conversion.DIE):
        return _luxury(plan, price)
    contract = any(line in deal.each_of for deal in plan.open_contracts)
    return plan.worth({Resource(line): 1}) + 3 * contract - plan.cost(price) - 0.5


def _takes_last_knowledge(plan: Plan, price: Goods) -> bool:
    """One must stay in stock while there is antitoxin to make."""
    spent = price.get(Resource.KNOWLEDGE, 0)
    return bool(spent and plan.antitoxin_to_make and plan.stock[Resource.KNOWLEDGE] <= spent)


def _advance(plan: Plan, track: Advance) -> float:
    price = track.price(plan.pack)
    if track is Advance.CIV:
        refunded = Resource.KNOWLEDGE in plan.pack.advances.gifts[plan.civ.step]
        has_work = plan.stock[Resource.FUSION] or plan.stock[Resource.URANIUM]
        waits = _takes_last_knowledge(plan, price) and plan.civ.type and has_work and not refunded
        return NEVER if waits else _FIRST + 10
    of_cards = (deal for deal in plan.contracts if deal.feat in (FeatKind.PLAY, FeatKind.COLOUR))
    plays_wanted = max((deal.least_feats for deal in of_cards), default=0)
    if track is Advance.PURPLE and plan.civ.purple + plan.pack.hand.plays < plays_wanted:
        return 2 * _LUXURY - plan.cost(price)
    return 1 - plan.cost(price)


def _improve(plan: Plan, name: str) -> float:
    holding = plan.player.holding(name)
    price = tableau.improvement_price(plan.state, holding) or {}
    if name in plan.pack.carriers[Rule.WARSHIP] and (is_doomed(plan.state) or plan.layers < 2):
        return 2 * _LUXURY - plan.cost(price)
    if not (worth := essential(plan, name)):
        return _luxury(plan, price) + (not holding.level)
    is_gear = name in plan.pack.carriers[Rule.LAND_ON_URANUS]
    if is_gear and plan.layers < 2:
        return _luxury(plan, price)
    return worth if plan.pack.deck_of[name] is Deck.AUGMENTS else 2 * _FIRST


def _trade(plan: Plan, seat: int, place: int) -> float:
    power = next(held for held in plan.player.holdings if held.place == place)
    pays = any(effect.when is Trigger.TURN_START for effect in plan.pack.cards[power.name].effects)
    is_stuck = not plan.stock[Resource.KNOWLEDGE] and plan.state.round.number > 7
    return 3 - pays if plan.lacks(Resource.KNOWLEDGE) and is_stuck else NEVER


def _exchange(plan: Plan, seat: int, gate: Gate, card: str) -> float:
    goods = {exchanges.EXCHANGES[gate]: plan.pack.hand.exchange}
    if plan.state.stage is Stage.PRODUCE:
        return _FIRST + 10 + pilot.spare(plan, card)
    is_dry = gate is Gate.RED and plan.stock[Resource.FUEL] < 2
    return plan.worth(goods) + pilot.spare(plan, card) if is_dry else NEVER


def _throw_away(plan: Plan, card: str) -> float:
    """Last of all, and only when it is looking for better cards."""
    is_looking = plan.layers or plan.contracts or ring(plan.player.cell) < 7
    return 0.01 if is_looking and not pilot.spare(plan, card) else NEVER


def _redraw(plan: Plan, cards: tuple[str, ...]) -> float:
    return 1.5 * min(_throw_away(plan, card) for card in cards)


def _produce_all(plan: Plan, batch: Batch) -> float:
    stock = Counter(plan.stock) + Counter(batch.gains)
    stock.subtract(batch.losses)
    short = _conversions_in_sight(plan, stock) - production.conversions_left(plan.state)
    conversions = _CONVERSION * min(batch.conversions, max(0, short))
    worth = plan.worth(batch.gains) - plan.cost(batch.losses) + conversions
    # Ahead of every single step that it includes, but after building a Codex.
    return (3 * _FIRST if batch.hearts and not plan.civ.hearts else 1.9 * _FIRST) + worth / 100


def _climb(plan: Plan, steps: int, leaves_knowledge: bool) -> float:
    is_safe = leaves_knowledge or not plan.antitoxin_to_make
    return _FIRST + 10 + steps / 10 if is_safe else NEVER


def _convert_all(plan: Plan, lines: tuple[Conversion, ...], made: str) -> float:
    is_wanted = lines.count(Conversion.ANTITOXIN) <= plan.antitoxin_to_make > 0
    return 8 + len(lines) / 10 if is_wanted else NEVER


def _terraform(plan: Plan, name: str) -> float:
    return pilot.POINT * expected_points(plan.pack.terraforming[name])


def _set_pips(plan: Plan, die: Die) -> float:
    has_codex = plan.card_with(Rule.CODEX) and plan.lacks(Resource.KNOWLEDGE) and die.pips > 2
    return _FIRST + 5 if has_codex or plan.player.luck or plan.whim() < 0.1 else NEVER


def _launch(plan: Plan, name: str) -> float:
    return _luxury(plan, plan.pack.orbiting.launch) + 1


def _steer(plan: Plan, name: str, order: str, cell: tuple[int, int]) -> float:
    """Out of the belt, and towards its own ship's orbit; a Scouter towards the bases."""
    now = plan.player.holding(name).cell
    assert now is not None
    if order == orbiting.CALL:
        return _luxury(plan, plan.pack.orbiting.call) - 2
    goal = 10 if name in plan.pack.carriers[Rule.SCOUT] else ring(plan.player.cell)
    nearer = abs(ring(now) - goal) - abs(ring(cell) - goal)
    worth = 0.7 * nearer + 2 * (in_belt(now) - in_belt(cell))
    return worth - plan.cost(plan.pack.orbiting.change_orbit)


def _use_card(plan: Plan, name: str, index: int) -> float:
    use = options.use_named(plan.state, name, index)
    return _effect(plan, use) - plan.cost(use.effect.cost)


def _use_loot(plan: Plan, name: str) -> float:
    return sum(_effect(plan, use) for use in loot_effects(plan.state, plan.seat, name))


def _effect(plan: Plan, use: Use) -> float:
    judge = _EFFECTS.get(use.effect.rule)
    return judge(plan, use) if judge else _LUXURY * plan.whim()


def _best_move(plan: Plan, moves: Iterable[Option[Action]]) -> float:
    return max((pilot.move(plan, option.value) for option in moves), default=0) - 0.1


def _best_play(plan: Plan, cards: Iterable[str], fuel: int) -> float:
    known = (card for card in set(cards) if card in plan.pack.moves)
    choices = (
        p
        for card in known
        for p in movement_cards.affordable_plays(plan.state, plan.seat, card, fuel)
    )
    return max((pilot.play(plan, play) for play in choices), default=0)


def _extra_play(plan: Plan, use: Use) -> float:
    fuel = plan.stock[Resource.FUEL] - use.fuel_cost
    return NEVER if plays_left(plan.state) else _best_play(plan, plan.player.hand, fuel)


def _recast(plan: Plan, use: Use) -> float:
    played = plan.state.turn.played
    loot = [_use_loot(plan, name) - _FIRST for name in played if name in plan.pack.loot]
    return max(0, *loot, _best_play(plan, played, plan.stock[Resource.FUEL] - use.fuel_cost))


def _jump(plan: Plan, use: Use) -> float:
    """A jump ends the turn, so it comes last."""
    return 0.02 if _best_move(plan, techs.jumps(plan.state, use)) > 2 else NEVER


_EFFECTS: dict[Rule, Callable[[Plan, Use], float]] = {
    Rule.GAIN: lambda plan, use: plan.worth(use.effect.goods) + _FIRST * (not use.effect.cost),
    Rule.ANTITOXIN: lambda plan, use: _FIRST if plan.layers < 3 else NEVER,
    Rule.POINTS: lambda plan, use: pilot.POINT * use.effect.amount,
    Rule.EXCAVATE: lambda plan, use: 2 * _FIRST,
    Rule.CAPSULE: lambda plan, use: 2 * _FIRST,
    Rule.EXTRA_DIE: lambda plan, use: 5,
    Rule.CHARGE: lambda plan, use: 5 * plan.whim() if ring(plan.player.cell) > 4 else NEVER,
    Rule.JUMP: _jump,
    Rule.WARP: lambda plan, use: _best_move(plan, warps(plan.state, use)) - 1,
    Rule.HAUL: lambda plan, use: _best_move(plan, warps(plan.state, use)),
    Rule.GRAVITY_SHOT: lambda plan, use: _best_move(plan, augments.gravity_pulls(plan.state, use)),
    Rule.EXTRA_PLAY: _extra_play,
    Rule.RECAST: _recast,
}

_JUDGES: dict[object, Callable[..., float]] = {
    plays.play_from_hand: pilot.play,
    effect_handlers.repeat_card: pilot.play,
    effect_handlers.repeat_loot: _use_loot,
    options.use_card: _use_card,
    options.use_loot: _use_loot,
    satellites.refuel: lambda plan, owner, name: _FIRST,
    orbiting.launch: _launch,
    orbiting.steer: _steer,
    orbiting.repair_satellite: lambda plan, name: _luxury(plan, plan.pack.orbiting.repair),
    production.repair: _repair,
    production.produce: _produce,
    production.set_pips: _set_pips,
    production.convert: _convert,
    production.advance: _advance,
    tableau.improve: _improve,
    tableau.trade_power: _trade,
    exchanges.exchange: _exchange,
    terraform: _terraform,
    turn.throw_away: _throw_away,
    turn.redraw: _redraw,
    shortcuts.produce_all: _produce_all,
    shortcuts.climb: _climb,
    shortcuts.convert_all: _convert_all,
}
