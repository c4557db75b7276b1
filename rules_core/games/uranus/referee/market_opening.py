"""Opening the market: every die is rolled afresh."""

from rules_core.engine import Cover, Flow, Option, mention, roll_d6, table_rolls
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.asking import addressed, ask
from rules_core.games.uranus.referee.state import Die, GameState, Gate
from rules_core.games.uranus.table_options import MARKET, varies

GOLD_DICE_OF_A_COLOUR = 2

_EXTRA_DIE = "extra die's colour?"


def roll_market(state: GameState) -> Flow[None]:
    market = state.market
    market.shops, market.gold = {shop: [] for shop in Shop}, []
    for player in state.players:
        player.dice, player.produced, player.exchanged = [], [], []
    for colour in Gate:
        for _ in range(GOLD_DICE_OF_A_COLOUR):
            pips = yield from roll_d6("gold dice", None, _gold_die(colour))
            market.gold.append(Die(colour, pips))
    for seat in state.round.order_from(state.round.opener):
        yield from _roll_own_dice(state, seat)


def first_question(state: GameState) -> Flow[Cover]:
    """The first thing that a person will be asked when the market opens."""
    if (yield from table_rolls()):
        return Cover(None, _gold_die(Gate.RED))
    order = state.round.order_from(state.round.opener)
    people = [seat for seat in order if seat not in state.setup.bots] or list(order)
    for seat in people:
        if _extra_dice(state, seat):
            return Cover(seat, addressed(seat, _EXTRA_DIE))
    return Cover(people[0], addressed(people[0], place_a_die(1, len(Gate))))


def place_a_die(number: int, of: int) -> str:
    return f"place die {number} of {of}"


def _gold_die(colour: Gate) -> str:
    return f"Market's {colour} die?"


def _gets_promised_dice(state: GameState, seat: int) -> bool:
    """With a market before every turn, a promised die waits for its owner's own."""
    return seat == state.seat or not varies(state.setup, MARKET)


def _extra_dice(state: GameState, seat: int) -> int:
    player = state.players[seat]
    promised = len(player.extra_dice) if _gets_promised_dice(state, seat) else 0
    return min(player.civ.made_die + promised, state.pack.market.most_dice - len(Gate))


def _roll_own_dice(state: GameState, seat: int) -> Flow[None]:
    player, colours, extra = state.players[seat], list(Gate), _extra_dice(state, seat)
    if _gets_promised_dice(state, seat):
        player.extra_dice = []
    for _ in range(extra):
        options = [Option(gate.value, gate.capitalize(), gate) for gate in Gate]
        colours.append((yield from ask(state, seat, "extra-die", _EXTRA_DIE, options)))
    for colour in colours:
        pips = yield from roll_d6(f"market:{seat}", seat, f"{mention(seat)}'s {colour} die?")
        player.unplaced.append(Die(colour, pips))
