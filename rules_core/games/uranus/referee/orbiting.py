"""Running satellites: launching, calling, changing orbit, repairing, and their own drift."""

from collections.abc import Iterator

from rules_core.engine import D6, LETTER_DIE, Event, Flow, Option
from rules_core.games.uranus.board import (
    Cell,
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
from rules_core.games.uranus.goods import Goods, affords, pay, spelled
from rules_core.games.uranus.referee.abilities.deeds import start_working
from rules_core.games.uranus.referee.abilities.satellites import (
    pull_ships,
    release_ships,
    scout_bases,
)
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.flight import holder
from rules_core.games.uranus.referee.holdings import fitted
from rules_core.games.uranus.referee.luck import own_roll, own_side
from rules_core.games.uranus.referee.table import Gate, Holding, Table

CALL, CHANGE_ORBIT = "call", "change-orbit"


def satellite_options(table: Table) -> Iterator[Option[Action]]:
    if Gate.BLUE not in table.player.gates:
        return
    for satellite in table.held_in(table.seat, Deck.SATELLITES):
        for verb, label, price, order in _orders(table, satellite):
            if affords(table.player.civ.stock, price):
                id, group = f"{verb}:{slug(satellite.name)}", ("Cards", satellite.name)
                why = f"It takes {spelled(price)}"
                yield Option(id, label, order, group, mark=satellite.cell, why=why)


def _orders(table: Table, satellite: Holding) -> Iterator[tuple[str, str, Goods, Action]]:
    prices, name, cell = table.pack.orbiting, satellite.name, satellite.cell
    if cell is None:
        yield "launch", "Launch", prices.launch, action(launch, name)
        return
    if satellite.hearts < prices.hearts:
        yield "repair", "Repair", prices.repair, action(repair_satellite, name)
    sector = sector_of(cell)
    assert sector is not None
    if sector is not table.player.side and f"{name}:{CALL}" not in table.turn.used:
        home = cell
        while sector_of(home) is not table.player.side:
            home = orbited(home)
        yield CALL, "Call home", prices.call, action(steer, name, CALL, home)
    for verb, cells in (("inward", -1), ("outward", 1)):
        there = moved(cell, sector, cells)
        in_orbit = on_board(there) and not layer_of(there)
        if in_orbit and f"{name}:{CHANGE_ORBIT}" not in table.turn.used:
            order = action(steer, name, CHANGE_ORBIT, there)
            yield verb, f"To orbit {orbit_of(there)}", prices.change_orbit, order


def launch(table: Table, name: str) -> Flow[None]:
    seat, player = table.seat, table.player
    pay(player.civ.stock, table.pack.orbiting.launch)
    side = yield from own_side(table, seat, "launch")
    orbit = yield from own_roll(table, seat, "launch", LETTER_DIE)
    column = yield from own_roll(table, seat, "launch", D6)
    satellite = player.holding(name)
    satellite.level, satellite.hearts = 1, table.pack.orbiting.hearts
    satellite.cell = cell_at(side, orbit, int(column))
    if name not in player.launched:
        player.launched.append(name)
    yield Event("launch", f"{name} at {place_name(satellite.cell)}", "Three dice place a satellite")
    yield from start_working(table, seat, satellite)
    yield from take_station(table, seat, satellite)


def steer(table: Table, name: str, order: str, cell: Cell) -> Flow[None]:
    prices = table.pack.orbiting
    pay(table.player.civ.stock, prices.call if order == CALL else prices.change_orbit)
    table.turn.used.append(f"{name}:{order}")
    satellite = table.player.holding(name)
    satellite.cell = cell
    why = "Each order works once a turn for each satellite"
    yield Event("satellite", f"{name} to {place_name(cell)}", why, tone=table.routine(table.seat))
    yield from take_station(table, table.seat, satellite)


def repair_satellite(table: Table, name: str) -> Flow[None]:
    pay(table.player.civ.stock, table.pack.orbiting.repair)
    table.player.holding(name).hearts += 1
    why = f"A heart costs {spelled(table.pack.orbiting.repair)}"
    yield Event("repair", f"{name} is repaired", why, tone=table.routine(table.seat))


def take_station(table: Table, seat: int, satellite: Holding, *, pulls: bool = True) -> Flow[None]:
    """What a satellite does on coming to a new place."""
    release_ships(table)
    for use in fitted(table, seat):
        if use.holding is satellite and use.effect.rule is Rule.SCOUT:
            yield from scout_bases(table, use)
        if use.holding is satellite and use.effect.rule is Rule.HOLD and pulls:
            yield from pull_ships(table, use)


def drift(table: Table) -> Flow[None]:
    """Between turns each satellite moves on one sector, unless it is holding a ship."""
    anchored = [pull.holding for seat in table.setup.seats if (pull := holder(table, seat))]
    for _, satellite, cell in table.satellites():
        if not any(satellite is anchor for anchor in anchored):
            satellite.cell = orbited(cell)
    for seat, satellite, _ in table.satellites():
        yield from take_station(table, seat, satellite)
