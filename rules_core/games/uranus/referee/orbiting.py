"""Running satellites: launching, calling, changing orbit, repairing, and their own drift."""

from collections.abc import Iterator
from functools import partial

from rules_core.engine import D6, LETTER_DIE, Event, Flow, Option, mention
from rules_core.games.uranus.board import (
    Cell,
    Side,
    cell_at,
    layer_of,
    moved,
    on_board,
    orbit_of,
    orbited,
    place_name,
    sector_of,
)
from rules_core.games.uranus.cards import Deck, slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, affords, as_counters, it_takes, pay, spelled
from rules_core.games.uranus.referee.abilities.effect_handlers import activate
from rules_core.games.uranus.referee.abilities.satellites import (
    pull_ships,
    release_ships,
    scout_bases,
)
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.chart import map_alone
from rules_core.games.uranus.referee.flight import holder
from rules_core.games.uranus.referee.holdings import owned_effects
from rules_core.games.uranus.referee.luck import own_roll, own_side
from rules_core.games.uranus.referee.state import GameState, Gate, Holding

CALL, CHANGE_ORBIT = "call", "change-orbit"


def satellite_options(state: GameState) -> Iterator[Option[Action]]:
    player, prices, used = state.player, state.pack.orbiting, state.turn.used
    if Gate.BLUE not in player.gates:
        return
    stock = player.civ.stock
    for satellite in state.held_in(state.seat, Deck.SATELLITES):
        name, cell = satellite.name, satellite.cell
        if cell is None:
            if affords(stock, prices.launch):
                yield _order(
                    state, satellite, "launch", "Launch", prices.launch, action(launch, name)
                )
            continue
        if satellite.hearts < prices.hearts and affords(stock, prices.repair):
            repair = action(repair_satellite, name)
            yield _order(state, satellite, "repair", "Repair", prices.repair, repair)
        if affords(stock, prices.call) and f"{name}:{CALL}" not in used:
            home = _same_place_in(player.side, cell)
            if home != cell:
                call = action(steer, name, CALL, home)
                yield _order(state, satellite, CALL, "Call home", prices.call, call)
        if affords(stock, prices.change_orbit) and f"{name}:{CHANGE_ORBIT}" not in used:
            for verb, label, there in _next_orbits(cell):
                change = action(steer, name, CHANGE_ORBIT, there)
                yield _order(state, satellite, verb, label, prices.change_orbit, change)


def _order(
    state: GameState, satellite: Holding, verb: str, label: str, price: Goods, order: Action
) -> Option[Action]:
    return Option(
        f"{verb}:{slug(satellite.name)}",
        label,
        order,
        ("Cards", satellite.name),
        mark=satellite.cell,
        why=partial(it_takes, price),
        preview=map_alone(state),
        cost=as_counters(price),
    )


def _same_place_in(side: Side, cell: Cell) -> Cell:
    while sector_of(cell) is not side:
        cell = orbited(cell)
    return cell


def _next_orbits(cell: Cell) -> list[tuple[str, str, Cell]]:
    """The verb, the label and the cell of each change of orbit."""
    sector = sector_of(cell)
    assert sector is not None
    steps = (("inward", moved(cell, sector, -1)), ("outward", moved(cell, sector)))
    return [
        (verb, f"To orbit {orbit_of(there)}", there)
        for verb, there in steps
        if on_board(there) and not layer_of(there)
    ]


def launch(state: GameState, name: str) -> Flow[None]:
    seat, player = state.seat, state.player
    pay(player.civ.stock, state.pack.orbiting.launch)
    side = yield from own_side(state, seat, "launch")
    orbit = yield from own_roll(state, seat, "launch", LETTER_DIE)
    column = yield from own_roll(state, seat, "launch", D6)
    satellite = player.holding(name)
    satellite.level, satellite.hearts = 1, state.pack.orbiting.hearts
    satellite.cell = cell_at(side, orbit, int(column))
    if name not in player.launched:
        player.launched.append(name)
    there = place_name(satellite.cell)
    text, short = f"{mention(seat)} launches {name} to {there}", f"{name} at {there}"
    yield Event("launch", text, "Three dice place a satellite", owner=seat, short=short)
    yield from activate(state, seat, satellite)
    yield from take_station(state, seat, satellite)


def steer(state: GameState, name: str, order: str, cell: Cell) -> Flow[None]:
    prices = state.pack.orbiting
    pay(state.player.civ.stock, prices.call if order == CALL else prices.change_orbit)
    state.turn.used.append(f"{name}:{order}")
    satellite = state.player.holding(name)
    satellite.cell = cell
    why = "Each order works once a turn for each satellite"
    seat, there = state.seat, place_name(cell)
    text, short = f"{mention(seat)} moves {name} to {there}", f"{name} to {there}"
    yield Event("satellite", text, why, tone=state.routine(seat), owner=seat, short=short)
    yield from take_station(state, state.seat, satellite)


def repair_satellite(state: GameState, name: str) -> Flow[None]:
    pay(state.player.civ.stock, state.pack.orbiting.repair)
    state.player.holding(name).hearts += 1
    why = f"A heart costs {spelled(state.pack.orbiting.repair)}"
    text = f"{mention(state.seat)} repairs {name}"
    yield Event("repair", text, why, tone=state.routine(state.seat), owner=state.seat)


def take_station(
    state: GameState, seat: int, satellite: Holding, *, pulls: bool = True
) -> Flow[None]:
    """What a satellite does on coming to a new place."""
    release_ships(state)
    for use in owned_effects(state, seat, Rule.SCOUT):
        if use.holding is satellite:
            yield from scout_bases(state, use)
    for use in owned_effects(state, seat, Rule.HOLD):
        if use.holding is satellite and pulls:
            yield from pull_ships(state, use)


def drift(state: GameState) -> Flow[None]:
    """Between turns each satellite moves on one sector, unless it is holding a ship."""
    anchored = [pull.holding for seat in state.setup.seats if (pull := holder(state, seat))]
    for _, satellite, cell in state.satellites():
        if not any(satellite is anchor for anchor in anchored):
            satellite.cell = orbited(cell)
    for seat, satellite, _ in state.satellites():
        yield from take_station(state, seat, satellite)
