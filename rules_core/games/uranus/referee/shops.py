"""Buying cards: the two sliding rows with their waste piles, and the draft stacks."""

from collections.abc import Iterator, Set
from enum import StrEnum
from functools import partial
from textwrap import wrap

from msgspec import Struct

from rules_core.engine import Event, Flow, Option, Text, Widget
from rules_core.games.uranus.cards import Deck, slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, brief, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.hands import draw
from rules_core.games.uranus.referee.holdings import reasons, responses, spend, working
from rules_core.games.uranus.referee.table import GATE_OF, Display, Table
from rules_core.games.uranus.referee.tableau import acquire

CURRENCY = {
    Deck.AUGMENTS: Resource.SCRAPS,
    Deck.POWERS: Resource.DUST,
    Deck.MANDATES: Resource.FUEL,
    Deck.SATELLITES: Resource.SCRAPS,
    Deck.TECHS: Resource.DUST,
}
SOLD_AT = {Shop.HANGAR: [Deck.AUGMENTS], Shop.POWERS: [Deck.POWERS], Shop.DRAFTS: [*GATE_OF]}

_LINE = 26


class Source(StrEnum):
    ROW = "row"
    WASTE = "waste"
    STACK = "stack"
    BLIND = "blind"
    ORDER = "order"


class Offer(Struct, frozen=True):
    deck: Deck
    name: str
    """Empty for a blind buy."""
    price: int
    source: Source
    index: int = 0


def offers(table: Table, seat: int, shop: Shop) -> list[Offer]:
    """What the shop would sell this seat."""
    if shop not in SOLD_AT or (shop is Shop.POWERS and not working(table, seat, Rule.FORGE)):
        return []
    owned = _owned_kinds(table, seat)
    return [offer for deck in SOLD_AT[shop] for offer in on_sale(table, deck, owned)]


def on_sale(table: Table, deck: Deck, owned: Set[str] = frozenset()) -> list[Offer]:
    """Each kind of card at its lowest price, cheapest first."""
    cheapest: dict[str, Offer] = {}
    for offer in sorted(_every_offer(table, deck, owned), key=lambda offer: offer.price):
        if offer.name not in owned:
            cheapest.setdefault(offer.name, offer)
    return list(cheapest.values())


def _owned_kinds(table: Table, seat: int) -> set[str]:
    """A tableau has no two cards of a kind, powers aside."""
    return {holding.name for holding in table.players[seat].holdings if not holding.place}


def _every_offer(table: Table, deck: Deck, owned: Set[str]) -> Iterator[Offer]:
    market = table.pack.market
    if display := table.market.displays.get(deck):
        for index, name in enumerate(display.row):
            yield Offer(deck, name, market.row_prices[-1 - index], Source.ROW, index)
        for depth, name in enumerate(reversed(display.waste), 1):
            yield Offer(deck, name, depth, Source.WASTE, -depth)
        if {*display.deck, *display.discards, *_deep_waste(table, display)} - owned:
            yield Offer(deck, "", market.blind_price, Source.BLIND)
    for index, stack in enumerate(table.market.stacks.get(deck, ())):
        if stack:
            yield Offer(deck, stack[-1], market.draft_price, Source.STACK, index)
    for name, card in table.pack.deck(deck).items():
        if card.special_order is not None and _buried_in(table, deck, name):
            yield Offer(deck, name, card.special_order, Source.ORDER)


def _buried_in(table: Table, deck: Deck, name: str) -> list[str]:
    """The first pile from which a special order could fetch that card."""
    display = table.market.displays.get(deck)
    piles = [display.discards, display.deck] if display else table.market.stacks[deck]
    return next((pile for pile in piles if name in pile), [])


def _deep_waste(table: Table, display: Display) -> list[str]:
    return display.waste[: max(0, len(display.waste) - table.pack.market.waste_kept)]


def _draw(table: Table, deck: Deck) -> Flow[str | None]:
    display = table.market.displays[deck]
    if not display.deck:
        returned = _deep_waste(table, display)
        display.discards += returned
        del display.waste[: len(returned)]
    return (yield from draw(display, deck))


def fill_row(table: Table, deck: Deck) -> Flow[None]:
    row = table.market.displays[deck].row
    while len(row) < len(table.pack.market.row_prices) and (
        name := (yield from _draw(table, deck))
    ):
        row.append(name)


def slide_rows(table: Table) -> Flow[None]:
    for deck, display in sorted(table.market.displays.items()):
        if display.row:
            display.waste.append(display.row.pop(0))
        yield from fill_row(table, deck)


def turn_stacks(table: Table) -> None:
    for stacks in table.market.stacks.values():
        for stack in filter(None, stacks):
            stack.insert(0, stack.pop())


def go_shopping(table: Table, seat: int, shop: Shop) -> Flow[None]:
    if shop not in SOLD_AT:
        return
    for _ in range(table.pack.market.powers_a_visit if shop is Shop.POWERS else 1):
        stock, sigils = table.players[seat].civ.stock, responses(table, seat, Rule.DISCOUNT)
        discount = sigils[0].effect.amount if sigils else 0
        options: list[Option[Offer | None]] = [
            _offer_option(table, offer)
            for offer in offers(table, seat, shop)
            if offer.price - discount <= stock[CURRENCY[offer.deck]]
        ]
        options.insert(0, Option("nothing", "No", None))
        offer = yield from ask(
            table, seat, "buy", "buy a card?", options, secret=bool(sigils), browse=True
        )
        if offer is None:
            return
        yield from _buy(table, seat, offer)


def _offer_option(table: Table, offer: Offer) -> Option[Offer]:
    name, id = offer.name or "Blind buy", f"buy:{slug(offer.name) or 'blind'}"
    caption = table.pack.captions.get(offer.name, "The top card of the deck, unseen")
    return Option(id, name, offer, why=caption, preview=partial(_card_face, table, offer, caption))


def _card_face(table: Table, offer: Offer, caption: str) -> list[Widget]:
    """The price, and as much of the caption as two lines hold. The rest is under "why"."""
    stock = table.players[table.market.shopper].civ.stock[CURRENCY[offer.deck]]
    price = f"Costs {brief({CURRENCY[offer.deck]: offer.price})} (have {stock})"
    return [Text([price, *wrap(caption, _LINE, max_lines=2, placeholder="..")], glance=True)]


def _buy(table: Table, seat: int, offer: Offer) -> Flow[None]:
    currency = CURRENCY[offer.deck]
    price = yield from _haggle(table, seat, offer)
    table.players[seat].civ.stock[currency] -= price
    name = yield from _fetch(table, seat, offer)
    forges = working(table, seat, Rule.FORGE) if offer.deck is Deck.POWERS else []
    why = reasons(f"It cost {spelled({currency: price})}", forges)
    yield Event("buy", f"{table.name(seat)} buys {name}", why, reveals=True)
    yield from acquire(table, seat, name)


def _haggle(table: Table, seat: int, offer: Offer) -> Flow[int]:
    """The price, after any discount that the buyer cares to use."""
    if not offer.price or not (sigils := responses(table, seat, Rule.DISCOUNT)):
        return offer.price
    sigil = sigils[0]
    options = [Option(f"use:{slug(sigil.name)}", sigil.name, True, why=sigil.why)]
    if offer.price <= table.players[seat].civ.stock[CURRENCY[offer.deck]]:
        options.append(Option("pass", "Full price", False))
    if not (yield from ask(table, seat, "discount", "pay less?", options, secret=True)):
        return offer.price
    yield spend(table, sigil)
    return max(0, offer.price - sigil.effect.amount)


def _fetch(table: Table, seat: int, offer: Offer) -> Flow[str]:
    match offer.source:
        case Source.ROW:
            del table.market.displays[offer.deck].row[offer.index]
            yield from fill_row(table, offer.deck)
        case Source.WASTE:
            del table.market.displays[offer.deck].waste[offer.index]
        case Source.STACK:
            table.market.stacks[offer.deck][offer.index].pop()
        case Source.ORDER:
            _buried_in(table, offer.deck, offer.name).remove(offer.name)
        case Source.BLIND:
            return (yield from _draw_new_kind(table, seat, offer.deck))
    return offer.name


def _draw_new_kind(table: Table, seat: int, deck: Deck) -> Flow[str]:
    """A blind buy is offered only while there is such a card, so this ends."""
    while True:
        name = yield from _draw(table, deck)
        assert name is not None
        if name not in _owned_kinds(table, seat):
            return name
        table.market.displays[deck].discards.append(name)
