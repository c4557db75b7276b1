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
from rules_core.games.uranus.referee.state import HIDDEN, Die, GameState, Holding, Stage
from rules_core.games.uranus.referee.terraforming import terms
from rules_core.games.uranus.table_options import goal

_EVERYDAY = (Resource.FUEL, Resource.SCRAPS, Resource.DUST)


def view(state: GameState, viewer: int | None) -> list[Widget]:
    asked = state.market.shopper if state.at_market else state.seat
    seat = asked if viewer is None else viewer
    levels = [antitoxin(state, other) for other in state.setup.seats]
    return [
        Text(_status(state, seat), glance=True),
        chart(state, seat, glance=state.in_flight),
        *([] if viewer is None else _secrets(state, viewer)),
        *(_tableau(state, other) for other in state.round.order_from(seat)),
        *_market(state),
        _planet(state),
        standings(state.setup.names, [player.civ for player in state.players], levels, asked),
        *_sky(state),
    ]


def _status(state: GameState, seat: int) -> list[str]:
    """Four short lines, which leave room for the map or for the list of options."""
    player = state.players[seat]
    civ = player.civ
    if state.in_flight:
        place = "TOXIC!" if is_poisoned(state, seat) else coordinates(player)
        lines = [place, *amounts(civ, [Resource.FUEL]), f"HP {civ.hearts}"]
        is_moving = seat == state.seat and state.stage is Stage.MOVE
        return [*lines, f"Plays {plays_left(state)}"] if is_moving else lines
    if state.at_market:
        pips = ",".join(str(die.pips) for die in player.unplaced)
        return [*amounts(civ, _EVERYDAY), f"Dice {pips or '-'}"]
    if state.stage is Stage.TERRAFORM:
        return [f"{civ.points} of {goal(state.setup)}", *amounts(civ, _EVERYDAY)]
    return amounts(civ, [*_EVERYDAY, Resource.KNOWLEDGE])


def _dice(dice: Iterable[Die]) -> str:
    return " ".join(f"{die.colour[0].upper()}{die.pips}" for die in dice) or "-"


def _conditions(state: GameState, seat: int) -> Iterator[str]:
    player = state.players[seat]
    conditions = {
        "TOXIC!": is_poisoned(state, seat),
        "Scrambled": scramblers(state, seat),
        "Held": holder(state, seat),
        "Hyperdrive": player.in_hyperdrive,
        "Comet sample": player.comet_sample,
        f"Luck {len(player.luck)}": player.luck,
    }
    yield from (words for words, holds in conditions.items() if holds)
    if player.carried:
        yield f"+{player.carried[1]} {player.carried[0].compass}"


def _secrets(state: GameState, seat: int) -> Iterator[Widget]:
    player = state.players[seat]
    yield Cards([Card(name) for name in sorted(player.hand)], title="Hand")
    if loot := [f"{name}: {state.pack.captions[name]}" for name in player.loot if name != HIDDEN]:
        yield Text(loot, title="Loot")
    if player.forecast:
        yield Text([f"Storm {state.forecast}", f"Storm die {player.forecast}"], title="Forecast")


def _tableau(state: GameState, seat: int) -> Text:
    player, name = state.players[seat], state.name(seat)
    lines = [
        *counter_lines(player.civ, antitoxin(state, seat)),
        ", ".join([whereabouts(player), *_conditions(state, seat)]),
        f"Cards {len(player.hand)} Loot {len(player.loot)}",
        f"Gates: {' '.join(player.gates) or 'shut'}",
        f"Dice: {_dice(player.unused_dice)}",
        *(f"{_state(state, held)}: {state.pack.captions[held.name]}" for held in player.holdings),
    ]
    return Text(lines, title=name)


def _state(state: GameState, holding: Holding) -> str:
    notes = []
    if not holding.level:
        notes.append("idle")
    elif state.pack.cards[holding.name].upgrades:
        notes.append(f"level {holding.level}")
    if holding.store:
        notes.append(f"holds {holding.store}")
    if holding.cell:
        notes.append(f"{place_name(holding.cell)}, HP {holding.hearts}")
    if holding.place:
        place = state.pack.planet.bench[holding.place - 1]
        notes.append(f"{place.points} points, slot {place.slot}")
    return f"{holding.name} ({', '.join(notes)})" if notes else holding.name


def _market(state: GameState) -> Iterator[Widget]:
    lines = [f"Gold slots {_dice(state.market.gold)}"]
    lines += [f"{shop.label} {_dice(dice)}" for shop, dice in state.market.dice_by_shop() if dice]
    face_up = []
    for deck, currency in CURRENCY.items():
        offers = on_sale(state, deck)
        prices = ", ".join(f"{offer.name or 'blind'} {offer.price}" for offer in offers)
        lines.append(f"{deck.upper()}, in {currency}: {prices}")
        face_up += [offer.name for offer in offers if offer.source in (Source.ROW, Source.STACK)]
    yield Text(lines, title="Market")
    if state.at_market:
        yield Text([f"{name}: {state.pack.captions[name]}" for name in face_up], title="On sale")


def _planet(state: GameState) -> Text:
    lines = []
    for slot in SLOTS:
        ships = [state.name(s) for s in state.setup.seats if state.players[s].civ.slot == slot]
        lines.append(f"Slot {slot} (S{sky.storm_die(state.pack, slot)}) {' '.join(ships)}".strip())
    for name, work in state.pack.terraforming.items():
        lines.append(f"{name} (slot {'/'.join(map(str, work.slots))}), {terms(work)}")
    return Text(lines, title="Uranus")


def _sky(state: GameState) -> Iterator[Widget]:
    if state.round.is_first_turn and state.storm:
        yield sky.orbits_with(Icon.STORM, [state.storm])
    elif state.comets:
        yield sky.orbits_with(Icon.COMET, state.comets)
