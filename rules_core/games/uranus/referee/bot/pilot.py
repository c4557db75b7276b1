"""The bot at the helm: it rehearses each move, and weighs where that leaves its ship."""

from heapq import heappop, heappush

from msgspec.structs import replace

from rules_core.games.uranus.board import (
    INNERMOST_ORBIT,
    MOONS,
    SIDES,
    URANUS,
    Cell,
    Side,
    Way,
    in_belt,
    layer_of,
    moved,
    on_board,
    ring,
    terrain_cost,
)
from rules_core.games.uranus.cards import Contract, FeatKind
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, affords
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.bot.plan import Plan
from rules_core.games.uranus.referee.holdings import plays_left
from rules_core.games.uranus.referee.movement_cards import fuel_cost, move_ships
from rules_core.games.uranus.referee.rehearsal import rehearse
from rules_core.games.uranus.referee.state import GameState, Play, Player
from rules_core.games.uranus.referee.terraforming import expected_points

POINT = 2.2
"""The worth of a terra point."""

_HASTE = (0.0, 1.3, 1.8, 2.6)
"""The worth of one movement point towards Uranus, by the layers cleared."""
_SAFETY_MARGIN = 2
"""Rings to keep clear of the toxin, since a rival's card can push a ship that far."""
_BELT_TOLL = 2
_DEATH = 40


def _shortest_ways() -> dict[Cell, int]:
    points: dict[Cell, int] = {}
    frontier = [(0, URANUS)]
    while frontier:
        so_far, cell = heappop(frontier)
        if cell not in points:
            points[cell] = so_far
            for heading in SIDES:
                if on_board(near := moved(cell, heading)) and near not in MOONS:
                    toll = _BELT_TOLL * in_belt(cell)
                    heappush(frontier, (so_far + terrain_cost(near) + toll, near))
    return points | {moon: points[moved(moon, Side.BLUE)] + 1 for moon in MOONS}


_POINTS_TO_URANUS = _shortest_ways()
"""From each cell, with a toll for the belt's damage."""


def berth(plan: Plan, cell: Cell) -> float:
    """How good a place in space is to stop in."""
    worth = -_HASTE[plan.layers] * _POINTS_TO_URANUS[cell] - in_belt(cell) / 2
    if plan.layers < 3:
        margin = 0 if plan.is_insured else _SAFETY_MARGIN
        too_close = INNERMOST_ORBIT - plan.layers + margin - ring(cell)
        worth -= (_HASTE[plan.layers] + 0.6) * max(0, too_close)
    if (depth := layer_of(cell) - plan.layers) > 0:
        worth -= _DEATH + 10 * depth
    return worth


def _slot(plan: Plan, slot: int) -> float:
    works = plan.pack.terraforming.values() if plan.civ.type == 3 else ()
    within_reach = (w for w in works if slot in w.slots and affords(plan.stock, w.cost))
    best = sorted(map(expected_points, within_reach))[-plan.pack.planet.actions :]
    return 5 + POINT * sum(best) - slot / 4


def _standing(plan: Plan, state: GameState) -> float:
    ship = state.players[plan.seat]
    worth = _slot(plan, ship.civ.slot) if ship.civ.slot else berth(plan, ship.cell)
    worth += ship.civ.hearts
    if not ship.civ.hearts and not affords(ship.civ.stock, plan.pack.repair):
        worth -= _DEATH / 4
    if state.has_rock(ship.cell) and plan.card_with(Rule.EXCAVATE):
        worth += 4
    return worth + _momentum(plan, ship)


def _momentum(plan: Plan, ship: Player) -> float:
    """Points carried in a slow zone count only if more cards can follow them."""
    if ship.carried is None or plan.seat != plan.state.seat:
        return 0
    heading, points = ship.carried
    followers = sum(heading in _headings(plan, card) for card in plan.player.hand)
    needed = 1 if ship is plan.player else 2
    onward = moved(ship.cell, heading)
    if min(followers, plays_left(plan.state)) < needed or not on_board(onward):
        return 0
    gain = berth(plan, onward) - berth(plan, ship.cell)
    return max(0, gain) * points / (1 + terrain_cost(ship.cell))


def move(plan: Plan, candidate: Action) -> float:
    """What a move gains, with a little for the harm that it does to rivals."""
    before = plan.state
    after, _ = rehearse(before, candidate)
    stock = after.players[plan.seat].civ.stock
    found = {kind: stock[kind] - had for kind, had in plan.stock.items() if stock[kind] > had}
    harm = sum(
        before.players[rival].civ.hearts - after.players[rival].civ.hearts
        for rival in before.rivals(plan.seat)
    )
    spite = 3 if any(deal.feat is FeatKind.CRASH for deal in plan.open_contracts) else 0.2
    worth = _standing(plan, after) - _standing(plan, before) + spite * harm
    worth += plan.setback_to_rivals(after)
    return worth + (plan.worth(found) if found else 0)


def play(plan: Plan, candidate: Play) -> float:
    is_wild = candidate.way is None and not candidate.shift
    outcomes = [replace(candidate, way=Way(side)) for side in SIDES] if is_wild else [candidate]
    worth = sum(move(plan, action(move_ships, outcome)) for outcome in outcomes) / len(outcomes)
    worth -= plan.cost({Resource.FUEL: fuel_cost(plan.state, candidate)})
    worth += sum(spare(plan, card) - 0.2 for card in (candidate.thrust, candidate.coast) if card)
    return worth + sum(_furthers(plan, candidate, deal) for deal in plan.open_contracts) - 0.1


def _furthers(plan: Plan, candidate: Play, contract: Contract) -> float:
    """A bonus for a card that brings a contract nearer, if that can still be completed."""
    done = [feat for feat in plan.state.turn.feats if feat.kind is contract.feat]
    room = min(plays_left(plan.state), len(plan.player.hand))
    if contract.feat is FeatKind.PLAY:
        is_free = candidate.coast or plan.card_with(Rule.FUEL_CARDS) or contract.most_fuel is None
        return 1.5 * bool(is_free and 0 < contract.times - len(done) <= room)
    way, seen = candidate.way, {feat.subject for feat in done}
    if way is None or contract.feat not in (FeatKind.HEADING, FeatKind.COLOUR):
        return 0
    ways = {way for card in plan.player.hand for way in plan.pack.moves[card].ways}
    counting = {way for way in ways if way.is_colour or contract.feat is FeatKind.HEADING}
    fresh = {way.heading(plan.player.side) for way in counting} - seen
    in_reach = 0 < contract.different - len(seen) <= min(room, len(fresh))
    return 3.0 * (in_reach and way in counting and way.heading(plan.player.side) in fresh)


def _headings(plan: Plan, card: str) -> list[Side]:
    return [way.heading(plan.player.side) for way in plan.pack.moves[card].ways]


def _is_collected(plan: Plan, card: str) -> bool:
    """Whether a contract counts colours, and this is the only card in hand of one of them."""
    if plan.layers == 3 or all(deal.feat is not FeatKind.COLOUR for deal in plan.contracts):
        return False
    ways = [way for held in plan.player.hand for way in plan.pack.moves[held].ways]
    return any(way.is_colour and ways.count(way) == 1 for way in plan.pack.moves[card].ways)


def spare(plan: Plan, card: str) -> float:
    """0 for a card that it has no use for, and less for one that it would rather keep."""
    if plan.civ.slot:
        return -0.5
    if _is_collected(plan, card):
        return -2.0
    cell, points = plan.player.cell, _POINTS_TO_URANUS
    steps = [
        points.get(moved(cell, heading), 99) - points[cell] for heading in _headings(plan, card)
    ]
    inward, outward = any(step < 0 for step in steps), any(step > 0 for step in steps)
    if inward and plan.layers:
        return -_HASTE[plan.layers] * plan.pack.moves[card].value / 2
    near_toxin = plan.layers < 3 and ring(cell) <= INNERMOST_ORBIT + _SAFETY_MARGIN - plan.layers
    ways_out = [ring(moved(cell, heading)) > ring(cell) for heading in _headings(plan, card)]
    return -3.0 if near_toxin and outward and any(ways_out) else 0.0
