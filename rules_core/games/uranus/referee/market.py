"""The market phase: each player in turn places a die in a shop and takes another."""

from collections.abc import Iterator
from functools import partial

from rules_core.engine import Event, Flow, Option, Text, Tone, Widget, mention
from rules_core.games.uranus.goods import Goods, short_spelled, spelled
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.gains import receive
from rules_core.games.uranus.referee.market_opening import PLACE_A_DIE
from rules_core.games.uranus.referee.shops import go_shopping, offers
from rules_core.games.uranus.referee.state import Die, GameState, Gate, Stage

TYPE_FOR_RARE_SHOP = 2
_GATE_OPENS = {
    Gate.RED: "mandates, and exchanging a card for fuel",
    Gate.BLUE: "satellites, and exchanging a card for scraps",
    Gate.GREEN: "civilization techs, fusion and antitoxin",
}
_SHORT_GATE_OPENS = {
    Gate.RED: ("Mandates", "Get fuel"),
    Gate.BLUE: ("Satellites", "Get scrap"),
    Gate.GREEN: ("Civ tech", "Fusion"),
}


def take_go(state: GameState) -> Flow[None]:
    market = state.market
    seat = market.shopper
    player = state.players[seat]
    why = "A shop has one slot for each number of pips"
    die, shop = yield from ask(state, seat, "place", PLACE_A_DIE, _placements(state, seat), why=why)
    player.unplaced.remove(die)
    (market.shops[shop] if shop else market.gold).append(die)
    in_secret = False
    if shop:
        receive(state, seat, goods := shop_yield(state, shop, die))
        text = f"{mention(seat)} gets {spelled(goods)}"
        why = f"A {die.pips} in the shop: {shop.label}"
        yield Event("place", text, why, tone=Tone.QUIET, owner=seat)
        in_secret = yield from go_shopping(state, seat, shop)
    yield from _take_die(state, seat, shop, secret=in_secret)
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
            # With only one die for a shop, its name is enough.
            label, group = (die.label, (shop.label,)) if len(fitting) > 1 else (shop.label, ())
            window = partial(_shop_window, state, seat, shop, die)
            options.append(Option(f"{shop}:{die.id}", label, (die, shop), group, preview=window))
    why = "No shop has a slot free, so it goes to a gold slot for nothing"
    return options or [Option(f"gold:{die.id}", die.label, (die, None), why=why) for die in dice]


def _shop_window(state: GameState, seat: int, shop: Shop, die: Die) -> list[Widget]:
    goods = shop_yield(state, shop, die)
    lines = [f"{die.label} collects {spelled(goods)}"]
    short = [die.label, *(f"+{short_spelled({kind: n})}" for kind, n in goods.items())]
    if offers(state, seat, shop):
        lines.append("Cards are on sale here")
        short.append("may buy")
    return [Text(lines, glance=True, short=Text(short))]


def _takings(state: GameState, there: Shop | None) -> Iterator[tuple[Die, Shop | None]]:
    """Every die on the board but the one just placed `there`."""
    for shop, dice in ((None, state.market.gold), *state.market.dice_by_shop()):
        for die in dice[:-1] if shop is there else dice:
            yield die, shop


def _die_about(die: Die, where: str) -> list[Widget]:
    short = Text(["Opens:", *_SHORT_GATE_OPENS[die.colour], f"({where})"])
    return [
        Text([f"The {die.colour} gate opens {_GATE_OPENS[die.colour]}"], glance=True, short=short)
    ]


def _take_option(die: Die, shop: Shop | None, has_twin: bool) -> Option[tuple[Die, Shop | None]]:
    """Two dice may look alike, but taking one frees its slot in that shop."""
    where, short_where = (shop.label, shop.short) if shop else ("a gold slot", "Gold")
    return Option(
        f"{shop or 'gold'}:{die.id}",
        f"{die.label} from {where}",
        (die, shop),
        preview=partial(_die_about, die, short_where),
        short=f"{die.label} {short_where}" if has_twin else die.label,
    )


def _take_die(state: GameState, seat: int, there: Shop | None, *, secret: bool) -> Flow[None]:
    """The dice that would open a gate are listed first."""
    gates = state.players[seat].gates
    takings = sorted(dict.fromkeys(_takings(state, there)), key=lambda t: t[0].colour in gates)
    dice = [die for die, _ in takings]
    options = [_take_option(die, shop, dice.count(die) > 1) for die, shop in takings]
    why = "Its colour opens a gate, and its pips count in production"
    die, shop = yield from ask(state, seat, "take", "take a die", options, secret=secret, why=why)
    (state.market.shops[shop] if shop else state.market.gold).remove(die)
    player = state.players[seat]
    player.dice.append(die)
    if die.colour not in player.gates:
        player.gates.append(die.colour)
    text = f"{mention(seat)} takes a {die.colour} {die.pips}"
    yield Event("take", text, why, tone=Tone.QUIET, owner=seat)
