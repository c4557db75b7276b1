"""A refereed game from across the room: the map, or the market while it is open."""

from collections.abc import Iterator

from rules_core.engine import Counter, Icon, Overview, Standing, Text, Widget
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.referee.chart import chart, whereabouts
from rules_core.games.uranus.referee.holdings import antitoxin
from rules_core.games.uranus.referee.shops import CURRENCY, SOLD_AT, Offer, Source, on_sale
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.view import as_it_seems, coloured_dice, conditions_of
from rules_core.games.uranus.standing import goods_held, in_the_lead, standing


def overview(state: GameState) -> Overview:
    state = as_it_seems(state, None)
    standings = [_standing(state, seat) for seat in state.setup.seats]
    leaders = in_the_lead([player.civ for player in state.players])
    if state.at_market:
        return Overview(standings, leaders, widgets=list(_market(state)))
    return Overview(standings, leaders, chart(state, state.seat))


def _standing(state: GameState, seat: int) -> Standing:
    """Beside the map there is room for only the mover's goods."""
    player, level = state.players[seat], antitoxin(state, seat)
    if state.at_market:
        return standing(state.setup, player.civ, level, [], goods_held(player.civ))
    cards = Counter("in hand", len(player.hand), Icon.CARD)
    more = [cards, *goods_held(player.civ)] if seat == state.seat else []
    notes = [whereabouts(player) if player.civ.slot else "", *conditions_of(state, seat)]
    return standing(state.setup, player.civ, level, notes, more)


def _market(state: GameState) -> Iterator[Widget]:
    market = state.market
    slots = [("Spare dice", market.gold), *((s.label, dice) for s, dice in market.dice_by_shop())]
    yield from (coloured_dice(title, dice) for title, dice in slots if dice)
    for shop, decks in SOLD_AT.items():
        offers = [offer for deck in decks for offer in on_sale(state, deck)]
        lines = [
            f"{offer.name}: {spelled({CURRENCY[offer.deck]: offer.price})}"
            for offer in offers
            if _is_in_the_window(state, offer)
        ]
        if rest := len(offers) - len(lines):
            lines.append(f"and {rest} more in the shop")
        yield Text(lines or ["Sold out"], title=f"{shop.label}: on sale")


def _is_in_the_window(state: GameState, offer: Offer) -> bool:
    """The waste grows too long to list, but a card that can be ordered is one that all need."""
    if offer.source in (Source.ROW, Source.STACK):
        return True
    return bool(offer.name) and state.pack.cards[offer.name].special_order is not None
