"""Why the hard bot answers as it does, in the few words that a hint has room for."""

from collections.abc import Callable

from rules_core.engine import counted, mention
from rules_core.games.uranus.board import URANUS, distance
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.civilization import TYPE_STEPS, Advance, Conversion
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee import (
    cutting_in,
    exchanges,
    orbiting,
    plays,
    production,
    shortcuts,
    tableau,
    terraforming,
    turn,
)
from rules_core.games.uranus.referee.abilities import effect_handlers, options, satellites
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.batches import Batch
from rules_core.games.uranus.referee.bot import pilot, shopper
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.errands import Visit, has_errands, shop_yield
from rules_core.games.uranus.referee.holdings import is_poisoned
from rules_core.games.uranus.referee.movement_cards import move_ships
from rules_core.games.uranus.referee.rehearsal import crosses_the_belt, hearts_lost, rehearse
from rules_core.games.uranus.referee.rules_of_thumb import FOR_KNOWLEDGE, does
from rules_core.games.uranus.referee.shops import Offer
from rules_core.games.uranus.referee.state import Die, GameState, Gate, Play

_Reason = str | Callable[..., str]


def reason_for(plan: Plan, ask: str, choice: object) -> str:
    if isinstance(choice, Action) and choice.rule in _FOR_AN_ACTION:
        reason, details = _FOR_AN_ACTION[choice.rule], choice.details
    else:
        reason, details = _FOR_A_QUESTION.get(ask, _worth_it), (choice,)
    return reason if isinstance(reason, str) else reason(plan, *details)


def _worth_it(plan: Plan, choice: object) -> str:
    return "It is not worth the price" if choice is None else "It is worth the price"


def _goods(plan: Plan, goods: Goods) -> str:
    if not goods:
        return "It gives a card, and cheaper ore"
    best = max(goods, key=lambda kind: plan.worth({kind: goods[kind]}))
    return f"You are short of {best}" if plan.lacks(best) else f"Save {best} for scoring"


def _card(plan: Plan, name: str) -> str:
    if does(plan.pack, name, Rule.LAND_ON_URANUS):
        return "You need it to land"
    if does(plan.pack, name, Rule.ABSORB):
        return "It is the cheapest antitoxin"
    if does(plan.pack, name, *FOR_KNOWLEDGE, Rule.SCOUT):
        return "It leads to knowledge"
    repays = (plan.appraise(name) or 0) > 1
    return "It should repay its price" if repays else "You can spare the price"


def _purchase(plan: Plan, offer: Offer | None) -> str:
    if offer is None:
        return "No card is worth its price"
    is_for_trade = offer.deck is Deck.POWERS and plan.lacks(Resource.KNOWLEDGE)
    return "A power trades for knowledge" if is_for_trade else _card(plan, offer.name)


def _visit(plan: Plan, visit: Visit) -> str:
    if visit.shop is None:
        return "No shop has room"
    if visit.offer:
        return "Cheap knowledge" if visit.trade_ins else _card(plan, visit.offer.name)
    goods = shop_yield(plan.state, visit.shop, visit.die)
    if not has_errands(plan.state, plan.seat) and shopper.placement(plan, visit) > plan.worth(
        goods
    ):
        return "It sells a card worth having"
    return _goods(plan, goods)


def _die(plan: Plan, choice: tuple[Die, Shop | None]) -> str:
    colour = choice[0].colour
    if colour is not Gate.GREEN:
        return f"It swaps a card for {exchanges.EXCHANGES[colour]}"
    if colour in plan.player.gates:
        return "Its number produces most"
    return "Antitoxin needs a green die" if plan.antitoxin_to_make else "It lets your techs work"


def _play(plan: Plan, play: Play) -> str:
    if play.shift:
        return "That slot is better for scoring"
    if play.way is None:
        return "The odds of the wild card are good"
    after, _ = rehearse(plan.state, action(move_ships, play))
    gain, lost = _gain_by_flying(plan, after), hearts_lost(plan.state, after, plan.seat)
    harm = f"costs {counted(lost, 'heart')}"
    if not after.player.civ.hearts:
        harm = "wrecks you: repair this turn"
    if crosses_the_belt(plan.state, after):
        return f"The belt has to be crossed, and that {harm}"
    return f"{gain}, but {harm}" if lost else gain


def _gain_by_flying(plan: Plan, after: GameState) -> str:
    before = plan.state
    was, now = before.players[plan.seat], after.players[plan.seat]
    for rival in before.rivals(plan.seat):
        if is_poisoned(after, rival) and not is_poisoned(before, rival):
            return f"It pushes {mention(rival)} into the toxin"
    if now.civ.slot:
        return "It lands you on Uranus"
    if pilot.berth(plan, now.cell) > pilot.berth(plan, was.cell):
        is_nearer = distance(now.cell, URANUS) < distance(was.cell, URANUS)
        return "It takes you nearer Uranus" if is_nearer else "It takes you somewhere safer"
    return "It sets a rival back" if plan.setback_to_rivals(after) > 0 else "It sets up more"


def _produce(plan: Plan, die: Die, pips: int, section: int) -> str:
    if section == production.CONVERSION_SECTION:
        return "You have more to convert"
    return _goods(plan, plan.pack.production.slot(section, pips).gain)


def _produce_all(plan: Plan, batch: Batch) -> str:
    return "You have more to convert" if batch.conversions else _goods(plan, batch.gains)


def _convert(plan: Plan, line: Conversion) -> str:
    if line is Conversion.DIE:
        return "One more die in every market"
    if plan.antitoxin_to_make or line is Conversion.ANTITOXIN:
        return "Landing needs full antitoxin"
    return f"Save {line} for scoring"


def _advance(plan: Plan, track: Advance) -> str:
    return _TOWARDS_SCORING if track is Advance.CIV else "You can spare the price"


def _effect(plan: Plan, name: str, index: int = 0) -> str:
    return plan.pack.cards[name].effects[index].summary


_TOWARDS_SCORING = f"Scoring needs civilization {TYPE_STEPS[-1]}"
_FOR_AN_ACTION: dict[object, _Reason] = {
    plays.play_from_hand: _play,
    effect_handlers.repeat_card: _play,
    effect_handlers.repeat_loot: _effect,
    options.use_card: _effect,
    options.use_loot: _effect,
    satellites.refuel: "The fuel is free",
    orbiting.launch: "It works only in orbit",
    orbiting.steer: "It does more from there",
    orbiting.repair_satellite: "You can spare the price",
    production.repair: "One hit could wreck you",
    production.produce: _produce,
    production.set_pips: "Another number produces more",
    production.convert: _convert,
    production.advance: _advance,
    shortcuts.produce_all: _produce_all,
    shortcuts.climb: _TOWARDS_SCORING,
    shortcuts.convert_all: "Landing needs full antitoxin",
    tableau.improve: _card,
    tableau.trade_power: "You need the knowledge more",
    exchanges.exchange: "Your hand refills anyway",
    terraforming.terraform: "It scores most",
    cutting_in.watch: "Your cards work in each turn",
    turn.throw_away: "Draw a better card",
    turn.redraw: "Draw better cards",
    turn.stop_moving: "No card is worth its fuel",
    turn.stop_producing: "Nothing else is worth its price",
    turn.stop_terraforming: "Nothing more can be scored",
}
_FOR_A_QUESTION: dict[str, _Reason] = {
    "place": _visit,
    "buy": _purchase,
    "take": _die,
    "boost": _play,
    "bench": lambda plan, place: "High slots score most" if place else "You are short of knowledge",
    "resist": lambda plan, stays: "Do not fall off" if stays else "Higher slots score more",
    "resource": lambda plan, kind: _goods(plan, {kind: 1}),
    "replace": "You need it least",
    "drop-loot": "You need it least",
    "discard": "You need it least",
    "glide": "It is the best place in reach",
    "shield": "It saves a heart",
    "discount": "It has no other use",
    "doomed": "Nothing can save the ship",
    "cut-in": "Nothing else is worth its price",
    "target": "The nearest is the easiest hit",
    "fill-pack": "A fuller pack holds more for good",
    "fall": "It is next to Uranus",
    "extra-die": "The colour you place is no matter",
    "dig": "Each gives loot",
    "plunder": "Anything taken helps",
}
