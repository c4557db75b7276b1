"""The market at the quick pace: one answer places a die and makes a whole purchase."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules_core.engine import Flow, Option, counted
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.goods import Goods, as_counters, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee import shops
from rules_core.games.uranus.referee.rules_of_thumb import is_needed
from rules_core.games.uranus.referee.shops import CURRENCY, Offer
from rules_core.games.uranus.referee.state import Die, GameState
from rules_core.games.uranus.referee.tableau import TRADED_IN, free_bench_place
from rules_core.games.uranus.table_options import PACE, varies


class Visit(NamedTuple):
    """A die, and the shop that it goes to. With no shop, a gold slot."""

    die: Die
    shop: Shop | None
    offer: Offer | None = None
    """What is bought there, if that is settled already."""
    trade_ins: int = 0
    """So many powers at the offer's price, each traded in at once."""


def shop_yield(state: GameState, shop: Shop, die: Die) -> Goods:
    return state.pack.market.shops[shop][die.pips - 1]


def has_errands(state: GameState, seat: int) -> bool:
    """Not a seat that may hold a discount, since it shops in secret."""
    return varies(state.setup, PACE) and not shops.may_hide_a_discount(state, seat)


def errands(
    state: GameState, seat: int, shop: Shop, dice: Sequence[Die]
) -> Iterator[Option[Visit]]:
    """Each purchase, with the lowest of these dice that pays for it. Needed cards come first."""
    if not has_errands(state, seat):
        return
    stock, for_sale = state.players[seat].civ.stock, shops.offers(state, seat, shop)

    def die_for(offer: Offer, times: int = 1) -> Die | None:
        currency = CURRENCY[offer.deck]
        lacking = times * offer.price - stock[currency]
        enough = (d for d in dice if shop_yield(state, shop, d).get(currency, 0) >= lacking)
        return min(enough, key=lambda die: die.pips, default=None)

    if shop is Shop.POWERS and for_sale:
        waste = state.market.displays[Deck.POWERS].waste
        for count in range(min(len(waste), state.pack.market.powers_a_visit), 0, -1):
            if die := die_for(top := _top_of_the_waste(state), count):
                option = _trade_in_option(state, Visit(die, shop, top, count), top.price * count)
                yield _with_the_dies_share(state, option, stock[CURRENCY[top.deck]])
    for offer in sorted(for_sale, key=lambda offer: not is_needed(state, seat, offer.name)):
        if die := die_for(offer):
            option = shops.offer_option(state, offer, Visit(die, shop, offer))
            option = replace(
                option,
                id=f"{shop}:{die.id}:{option.id}",
                short=option.label,
                group=(shop.label,),
            )
            yield _with_the_dies_share(state, option, stock[CURRENCY[offer.deck]])


def _with_the_dies_share(state: GameState, option: Option[Visit], held: int) -> Option[Visit]:
    """The price names the die. One above the stock would look wrong, but the yield comes first."""
    die, shop, *_ = option.value
    assert shop is not None
    label, short_cost = f"{option.label}, with your {die.pips}", ""
    for price in option.cost:
        short_cost = f"{price.value} {price.label} and die {die.pips}"
        if (lacking := price.value - held) > 0:
            earns = spelled(shop_yield(state, shop, die))
            label = f"{option.label}, after your {die.pips} earns {earns}"
            short_cost = f"{price.value} {price.label}: die {die.pips} pays {lacking}"
    return replace(option, label=label, short_cost=short_cost)


def _top_of_the_waste(state: GameState) -> Offer:
    return next(shops.in_the_waste(state, Deck.POWERS))


def _trade_in_option(state: GameState, visit: Visit, price: int) -> Option[Visit]:
    powers, knowledge = counted(visit.trade_ins, "power"), state.pack.knowledge.power
    gets = f"{visit.trade_ins * knowledge} knowledge"
    return Option(
        f"{visit.shop}:{visit.die.id}:trade:{visit.trade_ins}",
        f"Buy {powers} and trade for {gets}",
        visit,
        (Shop.POWERS.label,),
        why=f"The top of the waste, traded in. The die gets "
        f"{spelled(shop_yield(state, Shop.POWERS, visit.die))}",
        short=f"Get {gets}",
        cost=as_counters({CURRENCY[Deck.POWERS]: price}),
        detail=f"Trades in {powers}",
    )


def do_the_shopping(state: GameState, seat: int, visit: Visit) -> Flow[bool]:
    """Returns whether the seat's next question must be secret."""
    assert visit.shop is not None
    if visit.offer is None:
        return (yield from shops.go_shopping(state, seat, visit.shop))
    for _ in range(visit.trade_ins):
        yield from shops.buy(state, seat, _top_of_the_waste(state), TRADED_IN)
    if visit.trade_ins:
        return False
    yield from shops.buy(state, seat, visit.offer, free_bench_place(state, seat))
    return (yield from shops.go_shopping(state, seat, visit.shop, bought=1))
