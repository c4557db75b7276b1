"""What satellites do from where they orbit."""

from collections.abc import Iterator

from rules_core.engine import D6, LETTER_DIE, Event, Flow, Option, pick
from rules_core.games.uranus.board import BASES, Cell, orbit_of, place_name
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.abilities.instants import transfer
from rules_core.games.uranus.referee.arrival import place
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.flight import holder, in_space, is_free
from rules_core.games.uranus.referee.gains import gain, make_contact
from rules_core.games.uranus.referee.hands import draw_loot
from rules_core.games.uranus.referee.holdings import Use, fitted
from rules_core.games.uranus.referee.table import Table


def harvests(table: Table, use: Use) -> list[Option[Cell | None]]:
    options: list[Option[Cell | None]] = [
        Option(f"asteroid:{x},{y}", place_name((x, y)), (x, y), mark=(x, y))
        for x, y in filter(use.reaches, table.asteroids)
    ]
    if use.holding.cell and orbit_of(use.holding.cell) in table.comets:
        options.insert(0, Option("comet", "Comet", None))
    return options


def harvest(table: Table, use: Use) -> Flow[None]:
    if asteroid := (yield from ask(table, use.seat, "dig", "harvest what?", harvests(table, use))):
        table.asteroids.remove(asteroid)
    yield from draw_loot(table, use.seat, use.effect.amount, use.why)


def pull_ships(table: Table, use: Use) -> Flow[None]:
    assert use.holding.cell is not None
    for rival in table.rivals(use.seat):
        caught = is_free(table, rival) and use.reaches(table.players[rival].cell)
        if caught and not fitted(table, rival, Rule.REFLECT_TECH):
            place(table, rival, use.holding.cell)
            table.players[rival].held = True
            yield use.told("held", f"{table.name(rival)} is held")


def release_ships(table: Table) -> None:
    """Any separation ends a hold."""
    for seat, player in enumerate(table.players):
        player.held = holder(table, seat) is not None


def scout_bases(table: Table, use: Use) -> Flow[None]:
    for cell, side in BASES.items():
        if use.reaches(cell):
            yield from make_contact(table, use.seat, side, use.why)


def has_no_forecast(table: Table, use: Use) -> bool:
    return not table.players[use.seat].forecast


def forecast(table: Table, use: Use) -> Flow[None]:
    """The box rolls these even for a table with its own dice, or they would be no secret."""
    table.forecast = table.forecast or (yield from pick("forecast", LETTER_DIE.faces))
    pips = table.players[use.seat].forecast = int(
        (yield from pick(f"forecast:{use.seat}", D6.faces))
    )
    text = f"Storm {table.forecast}, your storm die {pips}"
    why = "Storm dice 1, 2 and 3 hit on at most 2, 3 and 4"
    yield Event("forecast", text, why, (use.seat,), reveals=True)


def refuel_options(table: Table) -> Iterator[Option[Action]]:
    """Anyone's Refueler serves any ship in range, and needs no gate."""
    for owner in table.in_turn_order():
        for use in fitted(table, owner, Rule.REFUEL):
            if use.holding.store and use.reaches(table.player.cell):
                id, label = f"refuel:{slug(use.name)}:{owner}", f"Refuel +{use.holding.store}"
                yield Option(id, label, action(refuel, owner, use.name), why=use.why)


def refuel(table: Table, owner: int, name: str) -> Flow[None]:
    tanker = table.players[owner].holding(name)
    fuel, tanker.store = tanker.store, 0
    why = f"{name}: any ship in range may take its fuel"
    yield gain(table, table.seat, {Resource.FUEL: fuel}, why, table.routine(table.seat))


def can_haul(table: Table, use: Use) -> bool:
    return is_free(table, use.seat) and use.reaches(table.players[use.seat].cell)


def is_not_jamming(table: Table, use: Use) -> bool:
    return use.key not in table.players[use.seat].used


def jam(table: Table, use: Use) -> Flow[None]:
    """It is on for as long as it stands among the round's used effects."""
    table.players[use.seat].used.append(use.key)
    yield from ()


def spoils(table: Table, use: Use) -> list[Option[tuple[int, Resource]]]:
    return [
        Option(f"{kind}:{rival}", f"{table.name(rival)}'s {kind}", (rival, kind))
        for rival in table.rivals(use.seat)
        if in_space(table, rival) and use.reaches(table.players[rival].cell)
        for kind in use.effect.kinds
        if table.players[rival].civ.stock[kind]
    ]


def plunder(table: Table, use: Use) -> Flow[None]:
    """One resource at a time, all from the same rival."""
    victim = None
    for _ in range(use.effect.amount):
        options = [spoil for spoil in spoils(table, use) if victim in (None, spoil.value[0])]
        if options:
            victim, kind = yield from ask(table, use.seat, "plunder", "take what?", options)
            yield from transfer(table, use, victim, kind, 1)
