"""The market phase: each player in turn places a die in a shop and takes another."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import (
    D6,
    Dice,
    Event,
    Flow,
    Option,
    Text,
    Tone,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.uranus.civilization import TOP_TYPE, TYPE_STEPS
from rules_core.games.uranus.goods import Goods, Resource, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import ask, starting_on
from rules_core.games.uranus.referee.errands import Visit, do_the_shopping, errands, shop_yield
from rules_core.games.uranus.referee.exchanges import EXCHANGES
from rules_core.games.uranus.referee.gains import receive
from rules_core.games.uranus.referee.luck import Rolled, offer_to_alter_any
from rules_core.games.uranus.referee.market_opening import place_a_die, roll_market
from rules_core.games.uranus.referee.production import yielding_sections
from rules_core.games.uranus.referee.rules_of_thumb import (
    FOR_KNOWLEDGE,
    does,
    is_needed,
    slot_worth,
    worth,
)
from rules_core.games.uranus.referee.shops import CURRENCY, Offer, offers
from rules_core.games.uranus.referee.state import GATE_OF, Die, GameState, Gate, Stage
from rules_core.games.uranus.rounds import opener_rule
from rules_core.games.uranus.table_options import PACE, varies

TYPE_FOR_RARE_SHOP = 2
_GATE_WORTH = {Gate.RED: 2.5, Gate.BLUE: 2.5, Gate.GREEN: 5.0}
"""Of opening it, in fuel. No antitoxin is made without the green one."""
_EXCHANGE_WORTH = 2
_NEEDED_CARD_WORTH = 10
"""Twice that for a source of knowledge, which the advice over the counters names first."""
_OTHER_DICE = "Other dice"

Spot: TypeAlias = tuple[Die, Shop | None]
"""A die and the shop that it is in. With no shop, a gold slot."""


def open_market(state: GameState) -> Flow[None]:
    market = state.market
    yield from roll_market(state)
    yield from _offer_to_alter_the_dice(state)
    market.shopper, state.stage = state.round.opener, Stage.MARKET
    text = f"Round {state.round.number}: {mention(market.shopper)} opens the market"
    why = opener_rule(state.setup)
    tone = Tone.LOUD if state.round.is_first_turn else Tone.QUIET
    show = Text([f"Round {state.round.number}"], large=True) if tone is Tone.LOUD else None
    short = f"{mention(market.shopper)} opens the market"
    yield Event("market", text, why, tone=tone, show=show, owner=market.shopper, short=short)


def _offer_to_alter_the_dice(state: GameState) -> Flow[None]:
    heaps = [("gold", "Spare:", state.market.gold)]
    heaps += [(str(s), f"{mention(s)}:", p.unplaced) for s, p in enumerate(state.players)]
    rolled = [
        Rolled(D6, str(die.pips), f"{id}-{die.colour}", f"{owner} {die.colour}")
        for id, owner, dice in heaps
        for die in dice
    ]
    faces = iter((yield from offer_to_alter_any(state, "market", rolled)))
    for _, _, dice in heaps:
        dice[:] = [Die(die.colour, int(next(faces))) for die in dice]


def take_go(state: GameState) -> Flow[None]:
    market = state.market
    seat = market.shopper
    player = state.players[seat]
    why = "A shop has one slot for each number of pips"
    options, lay_out = _placements(state, seat), partial(_best_die_for_each_shop, state, seat)
    # A die is taken for each one placed.
    text = place_a_die(len(player.dice) + 1, len(player.dice) + len(player.unplaced))
    visit = yield from ask(state, seat, "place", text, options, why=why, lay_out=lay_out)
    die, shop = visit.die, visit.shop
    player.unplaced.remove(die)
    (market.shops[shop] if shop else market.gold).append(die)
    in_secret = False
    if shop:
        receive(state, seat, goods := shop_yield(state, shop, die))
        text = f"{mention(seat)} gets {spelled(goods)}"
        why = f"A {die.pips} in the shop: {shop.label}"
        yield Event("place", text, why, tone=state.routine(seat), owner=seat)
        in_secret = yield from do_the_shopping(state, seat, visit)
    yield from _take_die(state, seat, shop, secret=in_secret)
    waiting = [
        s for s in state.round.order_from(state.round.after(seat)) if state.players[s].unplaced
    ]
    if waiting:
        market.shopper = waiting[0]
    else:
        state.stage = Stage.ASTEROIDS if state.round.is_first_turn else Stage.TURN_OPENS


def _placements(state: GameState, seat: int) -> list[Option[Visit]]:
    player = state.players[seat]
    dice = sorted(set(player.unplaced), key=lambda die: (-die.pips, die.colour))
    options: list[Option[Visit]] = []
    for shop, placed in state.market.dice_by_shop():
        full, slots = [die.pips for die in placed], state.pack.market.shops[shop]
        fitting = [die for die in dice if die.pips not in full and slots[die.pips - 1]]
        bar = "" if fitting else _no_room(dice, full, slots)
        if shop is Shop.URANIUM_ORE and player.civ.type < TYPE_FOR_RARE_SHOP:
            bar = f"Needs civilization {TYPE_STEPS[TYPE_FOR_RARE_SHOP - 1]}"
        if bar:
            options.append(Option(shop.value, shop.label, Visit(dice[0], shop), unavailable=bar))
            continue
        options += errands(state, seat, shop, fitting)
        for die in fitting:
            label = f"{shop.label}: {die.label}"
            options.append(Option(f"{shop}:{die.id}", label, Visit(die, shop), (shop.label,)))
    if not all(option.unavailable for option in options):
        return options
    detail = "No shop has room: it joins the spare dice, for nothing"
    return [Option(f"gold:{die.id}", die.label, Visit(die, None), detail=detail) for die in dice]


def _no_room(dice: list[Die], full: list[int], slots: Sequence[Goods]) -> str:
    numbers = sorted({die.pips for die in dice})
    if set(numbers) <= set(full):
        return f"Already has {listed([f'a {pips}' for pips in numbers])}"
    free = [str(pips) for pips, goods in enumerate(slots, 1) if goods and pips not in full]
    return f"Has room only for a {' or '.join(free)}" if free else "It is full"


def _best_die_for_each_shop(
    state: GameState, seat: int, given: list[Option[Visit]]
) -> list[Option[Visit]]:
    """Each shop keeps its place in the list, and the other dice are a submenu away."""
    stock = {shop: offers(state, seat, shop) for shop in Shop}
    worths = {o.id: _visit_worth(state, seat, o.value, stock) for o in given if not o.unavailable}
    plain = [option for option in given if option.id in worths and not option.value.offer]
    best: dict[Shop | None, str] = {}
    for option in sorted(plain, key=lambda option: -worths[option.id]):
        best.setdefault(option.value.shop, option.id)
    with_errands = {option.value.shop for option in given if option.value.offer}
    options, usual = [], max(worths, key=worths.__getitem__)
    for option in given:
        die, shop, offer, _ = option.value
        if shop and not option.unavailable and not offer:
            group: tuple[str, ...] = (_OTHER_DICE, shop.label)
            short = die.label
            if option.id == best[shop]:
                group, short = (
                    (group[1:], "Place die first") if shop in with_errands else ((), group[1])
                )
            if group == (shop.label,):
                then = "buy a power to trade for knowledge" if shop is Shop.POWERS else "choose"
                option = replace(option, label=f"Place your {die.pips} first, then {then}")
            detail = _shop_window(state, die, shop, stock[shop])
            option = replace(option, group=group, short=short, detail=detail)
        options.append(replace(option, usual=option.id == usual))
    if varies(state.setup, PACE):
        # Not at the other pace, where the order settles a hint's ties as it always has.
        options.sort(key=lambda option: option.group[:1] == (_OTHER_DICE,))
    return options


def _visit_worth(
    state: GameState, seat: int, visit: Visit, stock: dict[Shop, list[Offer]]
) -> float:
    """Its yield. A power that can then be bought is as good as knowledge."""
    die, shop, offer, trade_ins = visit
    if shop is None:
        return 0
    civ, goods = state.players[seat].civ, shop_yield(state, shop, die)
    if offer and is_needed(state, seat, offer.name):
        is_advised = does(state.pack, offer.name, *FOR_KNOWLEDGE)
        return worth(civ, goods) + _NEEDED_CARD_WORTH * (1 + is_advised) - offer.price
    dust = civ.stock[Resource.DUST] + goods.get(Resource.DUST, 0)
    buys = shop is Shop.POWERS and any(each.price <= dust for each in stock[shop])
    powers = (trade_ins if offer else buys) * (civ.type < TOP_TYPE)
    return worth(civ, goods) + powers * worth(civ, {Resource.KNOWLEDGE: state.pack.knowledge.power})


def _shop_window(state: GameState, die: Die, shop: Shop, for_sale: list[Offer]) -> str:
    collects = f"Your {die.pips} gets {spelled(shop_yield(state, shop, die))}"
    if not for_sale:
        return collects
    decks = list(dict.fromkeys(offer.deck for offer in for_sale))
    if len(decks) > 1:
        return f"{collects}. Sells {', '.join(decks)}"
    price = {CURRENCY[decks[0]]: min(offer.price for offer in for_sale)}
    return f"{collects}. Sells {decks[0]} from {spelled(price)}"


def _takings(state: GameState, there: Shop | None) -> Iterator[Spot]:
    """Every die on the board but the one just placed `there`."""
    for shop, dice in ((None, state.market.gold), *state.market.dice_by_shop()):
        for die in dice[:-1] if shop is there else dice:
            yield die, shop


def _take_option(state: GameState, seat: int, spot: Spot, has_twin: bool, use: str) -> Option[Spot]:
    """Two dice may look alike, but taking one frees its slot in that shop."""
    die, shop = spot
    where = f"in {shop.label if shop else 'no shop'}" * has_twin
    return Option(
        f"{shop or 'gold'}:{die.id}",
        f"{die.label}, {where}" if has_twin else die.label,
        spot,
        short=die.label,
        why=partial(_number_uses, state, seat, die.pips),
        detail=f"One use: {state.pack.production.slot(1, die.pips).short.lower()}. {use}",
        preview=partial(_die_on_offer, state, seat, die, where),
    )


def _number_uses(state: GameState, seat: int, pips: int) -> str:
    slots = [state.pack.production.slot(n, pips) for n in yielding_sections(state, seat)]
    uses = [*(slot.short.lower() for slot in slots), counted(pips, "conversion")]
    return f"In your turn a {pips} makes {', or '.join(uses)}"


def _die_on_offer(state: GameState, seat: int, die: Die, where: str) -> list[Widget]:
    short = Dice([str(die.pips)], title=where)
    return [Text([_number_uses(state, seat, die.pips)], glance=True, short=short)]


def _colour_uses(state: GameState, seat: int) -> dict[Gate, str]:
    """What each colour would allow, in a line. Drafts are named once the seat holds one."""
    uses = {}
    for deck, gate in GATE_OF.items():
        is_open = gate in state.players[seat].gates
        if not is_open and state.held_in(seat, deck):
            uses[gate] = f"Allows {deck} and {'a swap' if gate in EXCHANGES else 'fusion'}"
        elif gate in EXCHANGES:
            uses[gate] = f"Swaps a card for {EXCHANGES[gate]}"
        else:
            uses[gate] = f"You have a {gate} die already" if is_open else "Allows fusion, antitoxin"
    return uses


def _on_the_best_die(
    state: GameState, seat: int, options: list[Option[Spot]]
) -> list[Option[Spot]]:
    player = state.players[seat]
    sections = yielding_sections(state, seat)

    def die_worth(option: Option[Spot]) -> float:
        die, _ = option.value
        again = _EXCHANGE_WORTH * (die.colour in EXCHANGES)
        gate = again if die.colour in player.gates else _GATE_WORTH[die.colour]
        return gate + max(slot_worth(player.civ, state.pack, n, die.pips) for n in sections)

    return starting_on(max(options, key=die_worth), options)


def _take_die(state: GameState, seat: int, there: Shop | None, *, secret: bool) -> Flow[None]:
    """The dice that would open a gate are listed first."""
    gates = state.players[seat].gates
    takings = sorted(dict.fromkeys(_takings(state, there)), key=lambda t: t[0].colour in gates)
    dice = [die for die, _ in takings]
    uses = _colour_uses(state, seat)
    options = [
        _take_option(state, seat, (d, shop), dice.count(d) > 1, uses[d.colour])
        for d, shop in takings
    ]
    lay_out = partial(_on_the_best_die, state, seat)
    why = "Its number produces goods, and its colour allows more actions"
    die, shop = yield from ask(
        state, seat, "take", "take which die?", options, secret=secret, why=why, lay_out=lay_out
    )
    (state.market.shops[shop] if shop else state.market.gold).remove(die)
    player = state.players[seat]
    player.dice.append(die)
    if die.colour not in player.gates:
        player.gates.append(die.colour)
    text = f"{mention(seat)} takes {die.label.lower()}"
    yield Event("take", text, why, tone=Tone.QUIET, owner=seat)
