"""The market phase: each player in turn places a die in a shop and takes another."""

from collections.abc import Iterator
from functools import cache, partial

from rules_core.engine import Event, Flow, Option, Text, Tone, Widget, roll_d6
from rules_core.games.uranus.goods import Goods, brief, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.gains import receive
from rules_core.games.uranus.referee.shops import go_shopping, offers
from rules_core.games.uranus.referee.state import Die, GameState, Gate, Stage
from rules_core.games.uranus.table_options import MARKET, varies

GOLD_DICE_OF_A_COLOUR = 2
TYPE_FOR_RARE_SHOP = 2
_GATE_OPENS = {
    Gate.RED: ("Mandates", "Get fuel"),
    Gate.BLUE: ("Satellites", "Get scrap"),
    Gate.GREEN: ("Civ tech", "Fusion"),
}


def open_market(state: GameState) -> Flow[None]:
    market = state.market
    market.shops, market.gold = {shop: [] for shop in Shop}, []
    for player in state.players:
        player.dice, player.produced, player.exchanged = [], [], []
    for colour in Gate:
        for _ in range(GOLD_DICE_OF_A_COLOUR):
            pips = yield from roll_d6("gold dice", None, f"Market's {colour} die?")
            market.gold.append(Die(colour, pips))
    for seat in state.round.order_from(state.round.opener):
        yield from _roll_own_dice(state, seat)
    market.shopper, state.stage = state.round.opener, Stage.MARKET
    text = f"Round {state.round.number}: {state.name(market.shopper)} opens the market"
    yield Event("market", text, "The opener moves on one seat each round", tone=Tone.QUIET)


def _roll_own_dice(state: GameState, seat: int) -> Flow[None]:
    player, colours = state.players[seat], list(Gate)
    extra = int(player.civ.made_die)
    # With a market before every turn, a promised die waits for its owner's own.
    if seat == state.seat or not varies(state.setup, MARKET):
        extra += len(player.extra_dice)
        player.extra_dice = []
    for _ in range(min(extra, state.pack.market.most_dice - len(colours))):
        options = [Option(gate.value, gate.capitalize(), gate) for gate in Gate]
        colours.append((yield from ask(state, seat, "extra-die", "extra die's colour?", options)))
    for colour in colours:
        pips = yield from roll_d6(f"market:{seat}", seat, f"{state.name(seat)}'s {colour} die?")
        player.unplaced.append(Die(colour, pips))


def take_go(state: GameState) -> Flow[None]:
    market = state.market
    seat = market.shopper
    player = state.players[seat]
    why = "A shop has one slot for each number of pips"
    die, shop = yield from ask(
        state, seat, "place", "place a die", _placements(state, seat), why=why
    )
    player.unplaced.remove(die)
    (market.shops[shop] if shop else market.gold).append(die)
    if shop:
        receive(state, seat, goods := shop_yield(state, shop, die))
        text = f"{state.name(seat)} gets {spelled(goods)}"
        yield Event("place", text, f"A {die.pips} in the shop: {shop.label}", tone=Tone.QUIET)
        yield from go_shopping(state, seat, shop)
    yield from _take_die(state, seat, shop)
    waiting = [
        s for s in state.round.order_from(state.round.after(seat)) if state.players[s].unplaced
    ]
    if waiting:
        market.shopper = waiting[0]
    else:
        state.stage = Stage.ASTEROIDS if state.round.is_first_turn else Stage.TURN_OPENS


def shop_yield(state: GameState, shop: Shop, die: Die) -> Goods:
    return state.pack.market.shops[shop][die.pips - 1]


def _placements(state: GameState, seat: int) -> list[Option[tuple[Die, Shop | None]]]:
    player = state.players[seat]
    dice = sorted(set(player.unplaced), key=lambda die: (-die.pips, die.colour))
    options: list[Option[tuple[Die, Shop | None]]] = []
    closed = Shop.URANIUM_ORE if player.civ.type < TYPE_FOR_RARE_SHOP else None
    for shop, placed in state.market.dice_by_shop():
        if shop is closed:
            continue
        full, slots = [die.pips for die in placed], state.pack.market.shops[shop]
        fitting = [die for die in dice if die.pips not in full and slots[die.pips - 1]]
        for die in fitting:
            id, label, group = _named(shop, die, len(fitting) == 1)
            window = partial(_shop_window, state, seat, shop, die)
            options.append(Option(id, label, (die, shop), group, preview=window))
    why = "No shop has a slot free, so it goes to a gold slot for nothing"
    return options or [Option(f"gold:{die.id}", die.label, (die, None), why=why) for die in dice]


@cache
def _named(shop: Shop, die: Die, is_only_die: bool) -> tuple[str, str, tuple[str, ...]]:
    """A placement's id, label and group. With only one die for a shop, its name is enough."""
    id = f"{shop}:{die.id}"
    return (id, shop.label, ()) if is_only_die else (id, die.label, (shop.label,))


def _shop_window(state: GameState, seat: int, shop: Shop, die: Die) -> list[Widget]:
    lines = [
        die.label,
        *(f"+{brief({r: n})}" for r, n in shop_yield(state, shop, die).items()),
    ]
    if offers(state, seat, shop):
        lines += ["may buy"]
    return [Text(lines, glance=True)]


def _takings(state: GameState, there: Shop | None) -> Iterator[tuple[Die, Shop | None]]:
    """Every die on the board but the one just placed `there`."""
    for shop, dice in ((None, state.market.gold), *state.market.dice_by_shop()):
        for die in dice[:-1] if shop is there else dice:
            yield die, shop


def _die_about(die: Die, where: str) -> list[Widget]:
    return [Text(["Opens:", *_GATE_OPENS[die.colour], f"({where.split()[0]})"], glance=True)]


@cache
def _taking(die: Die, shop: Shop | None, has_twin: bool) -> Option[tuple[Die, Shop | None]]:
    """Two dice may look alike, but taking one frees its slot in that shop."""
    where = shop.label if shop else "Gold slot"
    label = f"{die.label} {where.split()[0]}" if has_twin else die.label
    about = partial(_die_about, die, where)
    return Option(f"{shop or 'gold'}:{die.id}", label, (die, shop), preview=about)


def _take_die(state: GameState, seat: int, there: Shop | None) -> Flow[None]:
    """The dice that would open a gate are listed first."""
    gates = state.players[seat].gates
    takings = sorted(dict.fromkeys(_takings(state, there)), key=lambda t: t[0].colour in gates)
    dice = [die for die, _ in takings]
    options = [_taking(die, shop, dice.count(die) > 1) for die, shop in takings]
    why = "Its colour opens a gate, and its pips count in production"
    die, shop = yield from ask(state, seat, "take", "take a die", options, why=why)
    (state.market.shops[shop] if shop else state.market.gold).remove(die)
    player = state.players[seat]
    player.dice.append(die)
    if die.colour not in player.gates:
        player.gates.append(die.colour)
    yield Event("take", f"{state.name(seat)} takes {die.label.lower()}", why, tone=Tone.QUIET)
