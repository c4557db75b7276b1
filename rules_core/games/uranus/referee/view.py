"""What a seat sees: a glance that suits the moment, and pages for the rest."""

from collections.abc import Iterable, Iterator

from rules_core.engine import Card, Cards, Icon, Text, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SLOTS, place_name
from rules_core.games.uranus.counters import amounts, counter_lines, standings
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.chart import chart, coordinates, whereabouts
from rules_core.games.uranus.referee.flight import holder
from rules_core.games.uranus.referee.holdings import antitoxin, is_poisoned, scramblers
from rules_core.games.uranus.referee.movement_cards import plays_left
from rules_core.games.uranus.referee.shops import CURRENCY, Source, on_sale
from rules_core.games.uranus.referee.table import HIDDEN, Die, Holding, Stage, Table
from rules_core.games.uranus.referee.terraforming import terms
from rules_core.games.uranus.table_options import goal

_EVERYDAY = (Resource.FUEL, Resource.SCRAPS, Resource.DUST)


def view(table: Table, viewer: int | None) -> list[Widget]:
    asked = table.market.shopper if table.at_market else table.seat
    seat = asked if viewer is None else viewer
    levels = [antitoxin(table, other) for other in table.setup.seats]
    return [
        Text(_status(table, seat), glance=True),
        chart(table, seat, glance=table.in_flight),
        *([] if viewer is None else _secrets(table, viewer)),
        *(_tableau(table, other) for other in table.round.order_from(seat)),
        *_market(table),
        _planet(table),
        standings(table.setup.names, [player.civ for player in table.players], levels, asked),
        *_sky(table),
    ]


def _status(table: Table, seat: int) -> list[str]:
    """Four short lines, which leave room for the map or for the list of options."""
    player = table.players[seat]
    civ = player.civ
    if table.in_flight:
        place = "TOXIC!" if is_poisoned(table, seat) else coordinates(player)
        lines = [place, *amounts(civ, [Resource.FUEL]), f"HP {civ.hearts}"]
        is_moving = seat == table.seat and table.stage is Stage.MOVE
        return [*lines, f"Plays {plays_left(table)}"] if is_moving else lines
    if table.at_market:
        pips = ",".join(str(die.pips) for die in player.unplaced)
        return [*amounts(civ, _EVERYDAY), f"Dice {pips or '-'}"]
    if table.stage is Stage.TERRAFORM:
        return [f"{civ.points} of {goal(table.setup)}", *amounts(civ, _EVERYDAY)]
    return amounts(civ, [*_EVERYDAY, Resource.KNOWLEDGE])


def _dice(dice: Iterable[Die]) -> str:
    return " ".join(f"{die.colour[0].upper()}{die.pips}" for die in dice) or "-"


def _conditions(table: Table, seat: int) -> Iterator[str]:
    player = table.players[seat]
    conditions = {
        "TOXIC!": is_poisoned(table, seat),
        "Scrambled": scramblers(table, seat),
        "Held": holder(table, seat),
        "Hyperdrive": player.in_hyperdrive,
        "Comet sample": player.comet_sample,
        f"Luck {len(player.luck)}": player.luck,
    }
    yield from (words for words, holds in conditions.items() if holds)
    if player.carried:
        yield f"+{player.carried[1]} {player.carried[0].compass}"


def _secrets(table: Table, seat: int) -> Iterator[Widget]:
    player = table.players[seat]
    yield Cards([Card(name) for name in sorted(player.hand)], title="Hand")
    if loot := [f"{name}: {table.pack.captions[name]}" for name in player.loot if name != HIDDEN]:
        yield Text(loot, title="Loot")
    if player.forecast:
        yield Text([f"Storm {table.forecast}", f"Storm die {player.forecast}"], title="Forecast")


def _tableau(table: Table, seat: int) -> Text:
    player, name = table.players[seat], table.name(seat)
    lines = [
        *counter_lines(player.civ, antitoxin(table, seat)),
        ", ".join([whereabouts(player), *_conditions(table, seat)]),
        f"Cards {len(player.hand)} Loot {len(player.loot)}",
        f"Gates: {' '.join(player.gates) or 'shut'}",
        f"Dice: {_dice(player.unused_dice)}",
        *(f"{_state(table, held)}: {table.pack.captions[held.name]}" for held in player.holdings),
    ]
    return Text(lines, title=name)


def _state(table: Table, holding: Holding) -> str:
    notes = []
    if not holding.level:
        notes.append("idle")
    elif table.pack.cards[holding.name].upgrades:
        notes.append(f"level {holding.level}")
    if holding.store:
        notes.append(f"holds {holding.store}")
    if holding.cell:
        notes.append(f"{place_name(holding.cell)}, HP {holding.hearts}")
    if holding.place:
        place = table.pack.planet.bench[holding.place - 1]
        notes.append(f"{place.points} points, slot {place.slot}")
    return f"{holding.name} ({', '.join(notes)})" if notes else holding.name


def _market(table: Table) -> Iterator[Widget]:
    lines = [f"Gold slots {_dice(table.market.gold)}"]
    lines += [f"{shop.label} {_dice(dice)}" for shop, dice in table.market.dice_by_shop() if dice]
    face_up = []
    for deck, currency in CURRENCY.items():
        offers = on_sale(table, deck)
        prices = ", ".join(f"{offer.name or 'blind'} {offer.price}" for offer in offers)
        lines.append(f"{deck.upper()}, in {currency}: {prices}")
        face_up += [offer.name for offer in offers if offer.source in (Source.ROW, Source.STACK)]
    yield Text(lines, title="Market")
    if table.at_market:
        yield Text([f"{name}: {table.pack.captions[name]}" for name in face_up], title="On sale")


def _planet(table: Table) -> Text:
    lines = []
    for slot in SLOTS:
        ships = [table.name(s) for s in table.setup.seats if table.players[s].civ.slot == slot]
        lines.append(f"Slot {slot} (S{sky.storm_die(table.pack, slot)}) {' '.join(ships)}".strip())
    for name, work in table.pack.terraforming.items():
        lines.append(f"{name} (slot {'/'.join(map(str, work.slots))}), {terms(work)}")
    return Text(lines, title="Uranus")


def _sky(table: Table) -> Iterator[Widget]:
    if table.round.is_first_turn and table.storm:
        yield sky.orbits_with(Icon.STORM, [table.storm])
    elif table.comets:
        yield sky.orbits_with(Icon.COMET, table.comets)
