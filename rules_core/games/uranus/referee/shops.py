"""Buying cards: the two sliding rows with their waste piles, and the draft stacks."""

from collections.abc import Iterator, Set
from enum import StrEnum
from functools import partial
from typing import TypeVar

from msgspec import Struct

from rules_core.engine import Event, Flow, Option, Text, Widget, mention
from rules_core.games.uranus.cards import Deck, slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, as_counter, noun, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import ask, starting_on
from rules_core.games.uranus.referee.hands import draw
from rules_core.games.uranus.referee.holdings import active_effects, reasons, responses, spend
from rules_core.games.uranus.referee.rules_of_thumb import TOWARDS_THE_WIN, does
from rules_core.games.uranus.referee.state import GATE_OF, Display, GameState
from rules_core.games.uranus.referee.tableau import acquire

T = TypeVar("T")

CURRENCY = {
    Deck.AUGMENTS: Resource.SCRAPS,
    Deck.POWERS: Resource.DUST,
    Deck.MANDATES: Resource.FUEL,
    Deck.SATELLITES: Resource.SCRAPS,
    Deck.TECHS: Resource.DUST,
}
SOLD_AT = {Shop.HANGAR: [Deck.AUGMENTS], Shop.POWERS: [Deck.POWERS], Shop.DRAFTS: [*GATE_OF]}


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


def offers(state: GameState, seat: int, shop: Shop) -> list[Offer]:
    """What the shop would sell this seat."""
    if shop not in SOLD_AT or (shop is Shop.POWERS and not active_effects(state, seat, Rule.FORGE)):
        return []
    owned = _owned_kinds(state, seat)
    return [offer for deck in SOLD_AT[shop] for offer in on_sale(state, deck, owned)]


def on_sale(state: GameState, deck: Deck, owned: Set[str] = frozenset()) -> list[Offer]:
    """Each kind of card at its lowest price, cheapest first."""
    cheapest: dict[str, Offer] = {}
    for offer in sorted(_every_offer(state, deck, owned), key=lambda offer: offer.price):
        if offer.name not in owned:
            cheapest.setdefault(offer.name, offer)
    return list(cheapest.values())


def _owned_kinds(state: GameState, seat: int) -> set[str]:
    """A tableau has no two cards of a kind, powers aside."""
    return {holding.name for holding in state.players[seat].holdings if not holding.place}


def _every_offer(state: GameState, deck: Deck, owned: Set[str]) -> Iterator[Offer]:
    market = state.pack.market
    if display := state.market.displays.get(deck):
        for index, name in enumerate(display.row):
            yield Offer(deck, name, market.row_prices[-1 - index], Source.ROW, index)
        yield from in_the_waste(state, deck)
        if {*display.deck, *display.discards, *_deep_waste(state, display)} - owned:
            yield Offer(deck, "", market.blind_price, Source.BLIND)
    for index, stack in enumerate(state.market.stacks.get(deck, ())):
        if stack:
            yield Offer(deck, stack[-1], market.draft_price, Source.STACK, index)
    for name, card in state.pack.deck(deck).items():
        if card.special_order is not None and _buried_in(state, deck, name):
            yield Offer(deck, name, card.special_order, Source.ORDER)


def in_the_waste(state: GameState, deck: Deck) -> Iterator[Offer]:
    """From the top down. A card there costs its depth."""
    for depth, name in enumerate(reversed(state.market.displays[deck].waste), 1):
        yield Offer(deck, name, depth, Source.WASTE, -depth)


def _buried_in(state: GameState, deck: Deck, name: str) -> list[str]:
    """The first pile from which a special order could fetch that card."""
    display = state.market.displays.get(deck)
    piles = [display.discards, display.deck] if display else state.market.stacks[deck]
    return next((pile for pile in piles if name in pile), [])


def _deep_waste(state: GameState, display: Display) -> list[str]:
    return display.waste[: max(0, len(display.waste) - state.pack.market.waste_kept)]


def _draw(state: GameState, deck: Deck) -> Flow[str | None]:
    display = state.market.displays[deck]
    if not display.deck:
        returned = _deep_waste(state, display)
        display.discards += returned
        del display.waste[: len(returned)]
    return (yield from draw(display, deck))


def fill_row(state: GameState, deck: Deck) -> Flow[None]:
    row = state.market.displays[deck].row
    while len(row) < len(state.pack.market.row_prices) and (
        name := (yield from _draw(state, deck))
    ):
        row.append(name)


def slide_rows(state: GameState) -> Flow[None]:
    for deck, display in sorted(state.market.displays.items()):
        if display.row:
            display.waste.append(display.row.pop(0))
        yield from fill_row(state, deck)


def turn_stacks(state: GameState) -> None:
    for stacks in state.market.stacks.values():
        for stack in filter(None, stacks):
            stack.insert(0, stack.pop())


def go_shopping(state: GameState, seat: int, shop: Shop, bought: int = 0) -> Flow[bool]:
    """Returns whether the seat's next question must be secret too.

    Only a hidden discount may have made a card affordable, and so brought the question. Then
    nobody may see whether the seat was asked and declined, or was never asked.
    """
    for _ in range(bought, state.pack.market.powers_a_visit if shop is Shop.POWERS else 1):
        if not (for_sale := offers(state, seat, shop)):
            break
        stock, sigils = state.players[seat].civ.stock, responses(state, seat, Rule.DISCOUNT)
        discount = sigils[0].effect.amount if sigils else 0
        options: list[Option[Offer | None]] = [
            offer_option(state, offer, offer, offer.price - discount <= stock[CURRENCY[offer.deck]])
            for offer in for_sale
        ]
        options.insert(0, Option("nothing", "Buy nothing", None, short="No"))
        secret, lay_out = may_hide_a_discount(state, seat), partial(_on_the_best_buy, state)
        offer = yield from ask(
            state, seat, "buy", "buy a card?", options, secret=secret, browse=True, lay_out=lay_out
        )
        if offer is None:
            return secret
        yield from buy(state, seat, offer)
    return False


def may_hide_a_discount(state: GameState, seat: int) -> bool:
    """For all that the table knows, which is how much loot the seat holds."""
    is_in_the_deck = not state.pack.carriers[Rule.DISCOUNT].isdisjoint(state.pack.loot)
    return is_in_the_deck and bool(state.players[seat].loot)


def _on_the_best_buy(
    state: GameState, options: list[Option[Offer | None]]
) -> list[Option[Offer | None]]:
    """A card that leads towards the win, or else the first on offer: its buyer came for one."""
    cards = [(o, o.value.name) for o in options if o.value and not o.unavailable]
    needed = (o for rule in TOWARDS_THE_WIN for o, name in cards if does(state.pack, name, rule))
    return starting_on(next(needed, cards[0][0]), options) if cards else options


def offer_option(state: GameState, offer: Offer, value: T, is_affordable: bool = True) -> Option[T]:
    return Option(
        f"buy:{slug(offer.name) or 'blind'}",
        offer.name or "Blind buy",
        value,
        why=partial(_caption, state, offer),
        preview=partial(_card_face, state, offer),
        cost=[as_counter(CURRENCY[offer.deck], offer.price)],
        unavailable=""
        if is_affordable
        else f"Needs {spelled({CURRENCY[offer.deck]: offer.price})}",
    )


def _caption(state: GameState, offer: Offer) -> str:
    return state.pack.captions[offer.name] if offer.name else "The top card of the deck, unseen"


def _card_face(state: GameState, offer: Offer) -> list[Widget]:
    seat, currency, caption = state.market.shopper, CURRENCY[offer.deck], _caption(state, offer)
    amount = state.players[seat].civ.stock[currency]
    kind = offer.deck.removesuffix("s").capitalize()
    title = f"{kind}. {mention(seat)} has {amount} {noun(currency, amount)}"
    return [Text([caption], title=title, glance=True)]


def buy(state: GameState, seat: int, offer: Offer, place: int | None = None) -> Flow[None]:
    currency = CURRENCY[offer.deck]
    price = yield from _haggle(state, seat, offer)
    state.players[seat].civ.stock[currency] -= price
    name = yield from _fetch(state, seat, offer)
    forges = active_effects(state, seat, Rule.FORGE) if offer.deck is Deck.POWERS else []
    why = reasons(f"It cost {spelled({currency: price})}", forges)
    yield Event("buy", f"{mention(seat)} buys {name}", why, reveals=True, owner=seat)
    yield from acquire(state, seat, name, place)


def _haggle(state: GameState, seat: int, offer: Offer) -> Flow[int]:
    """The price, after any discount that the buyer cares to use."""
    if not offer.price or not (sigils := responses(state, seat, Rule.DISCOUNT)):
        return offer.price
    sigil = sigils[0]
    options = [sigil.option(f"use:{slug(sigil.name)}", sigil.name, True)]
    if offer.price <= state.players[seat].civ.stock[CURRENCY[offer.deck]]:
        options.append(Option("pass", "Full price", False))
    if not (yield from ask(state, seat, "discount", "pay less?", options, secret=True)):
        return offer.price
    yield spend(state, sigil)
    return max(0, offer.price - sigil.effect.amount)


def _fetch(state: GameState, seat: int, offer: Offer) -> Flow[str]:
    match offer.source:
        case Source.ROW:
            del state.market.displays[offer.deck].row[offer.index]
            yield from fill_row(state, offer.deck)
        case Source.WASTE:
            del state.market.displays[offer.deck].waste[offer.index]
        case Source.STACK:
            state.market.stacks[offer.deck][offer.index].pop()
        case Source.ORDER:
            _buried_in(state, offer.deck, offer.name).remove(offer.name)
        case Source.BLIND:
            return (yield from _draw_new_kind(state, seat, offer.deck))
    return offer.name


def _draw_new_kind(state: GameState, seat: int, deck: Deck) -> Flow[str]:
    """A blind buy is offered only while there is such a card, so this ends."""
    while True:
        name = yield from _draw(state, deck)
        assert name is not None
        if name not in _owned_kinds(state, seat):
            return name
        state.market.displays[deck].discards.append(name)
