"""The bot in the market."""

from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.errands import Visit, has_errands, shop_yield
from rules_core.games.uranus.referee.shops import CURRENCY, SOLD_AT, Offer, offers
from rules_core.games.uranus.referee.state import GATE_OF, Die, Gate
from rules_core.games.uranus.referee.tableau import room_for

_LUXURY = 3.3
_TECH_LUXURY = 5.5
"""Higher, since dust is dearer than what other cards cost."""
_EARLY_ROUNDS = 6
_LOOKING_ROUND = 1


def essential(plan: Plan, name: str) -> float:
    """The worth of a card on the straight road to the win; 0 for any other."""
    rules = {effect.rule for effect in plan.pack.cards[name].effects}
    if Rule.LAND_ON_URANUS in rules:
        return 6 + 4 * plan.layers
    if Rule.ABSORB in rules and plan.layers < 3:
        return 14
    if rules & {Rule.FORGE, Rule.CODEX} and plan.lacks(Resource.KNOWLEDGE):
        sources = (plan.card_with(Rule.FORGE), plan.card_with(Rule.CODEX))
        return 6 if any(held and held.name != name for held in sources) else 14
    return 0


def _card(plan: Plan, offer: Offer) -> float:
    if offer.deck is Deck.POWERS:
        traded = plan.worth({Resource.KNOWLEDGE: plan.pack.knowledge.power})
        return max(traded, _power(plan, offer.name) if offer.name else 0)
    if offer.name and (worth := essential(plan, offer.name)):
        return worth
    held = plan.state.held_in(plan.seat, offer.deck)
    kept_free = offer.deck is Deck.TECHS and not plan.card_with(Rule.FORGE)
    has_room = len(held) + kept_free < room_for(plan.state, plan.seat, offer.deck)
    most = _TECH_LUXURY if offer.deck is Deck.TECHS else _LUXURY
    if not has_room:
        return 0
    return most * plan.whim() if (known := plan.appraise(offer.name)) is None else known


def _power(plan: Plan, name: str) -> float:
    """On the bench."""
    if any(held.name == name for held in plan.player.holdings):
        return 0
    if (known := plan.appraise(name)) is not None:
        return known
    pays = any(effect.when is Trigger.TURN_START for effect in plan.pack.cards[name].effects)
    return 6 if pays and plan.state.round.number <= _EARLY_ROUNDS else 2.5


def purchase(plan: Plan, offer: Offer | None) -> float:
    return _card(plan, offer) - plan.cost({CURRENCY[offer.deck]: offer.price}) if offer else 0


def errand(plan: Plan, offer: Offer, trade_ins: int) -> float:
    """A power that is not traded in is kept."""
    price = plan.cost({CURRENCY[offer.deck]: offer.price * max(1, trade_ins)})
    if trade_ins:
        return plan.worth({Resource.KNOWLEDGE: trade_ins * plan.pack.knowledge.power}) - price
    if offer.deck is Deck.POWERS:
        return (_power(plan, offer.name) if offer.name else 0) - price
    return _card(plan, offer) - price


def placement(plan: Plan, visit: Visit) -> float:
    die, shop, offer, trade_ins = visit
    if shop is None:
        return 0
    goods = shop_yield(plan.state, shop, die)
    if offer:
        return plan.worth(goods) + errand(plan, offer, trade_ins)
    if has_errands(plan.state, plan.seat):
        return plan.worth(goods) - _LOOKING_ROUND * (shop in SOLD_AT)
    bargains = [
        purchase(plan, offer)
        for offer in offers(plan.state, plan.seat, shop)
        if offer.price <= plan.stock[CURRENCY[offer.deck]] + goods.get(CURRENCY[offer.deck], 0)
    ]
    return plan.worth(goods) + max([0, *bargains])


def die(plan: Plan, choice: tuple[Die, Shop | None]) -> float:
    taken, player = choice[0], plan.player
    if taken.colour is Gate.GREEN:
        has_use = plan.antitoxin_to_make or plan.state.held_in(plan.seat, Deck.TECHS)
        gate = 5.0 if has_use and Gate.GREEN not in player.gates else 0.0
    else:
        exchanged = Resource.FUEL if taken.colour is Gate.RED else Resource.SCRAPS
        gate = plan.worth({exchanged: plan.pack.hand.exchange})
        has_drafts = any(
            GATE_OF.get(plan.pack.deck_of[h.name]) is taken.colour for h in player.holdings
        )
        gate += (0.5 + has_drafts) * (taken.colour not in player.gates)
    sections = (1, 2, 3) if plan.card_with(Rule.CODEX) else (1, 2)
    slots = (plan.pack.production.slot(section, taken.pips) for section in sections)
    produce = max(plan.worth(slot.gain) - plan.cost(slot.cost) for slot in slots)
    return gate + produce - 0.5 * sum(other.pips == taken.pips for other in player.dice)


def bench_place(plan: Plan, number: int) -> float:
    """It expects to stand on slot 3. 0 trades the power in."""
    if not number:
        keen = plan.lacks(Resource.KNOWLEDGE) and plan.whim() > 0.2
        return 1 if keen else -1
    place = plan.pack.planet.bench[number - 1]
    return -(place.points + 4 * abs(place.slot - 3)) / 100


def dispensable(plan: Plan, name: str) -> float:
    rules = {effect.rule for effect in plan.pack.cards[name].effects}
    return -essential(plan, name) - 20 * (Rule.ABSORB in rules)


def resource(plan: Plan, kind: Resource) -> float:
    return plan.worth({kind: 1})
