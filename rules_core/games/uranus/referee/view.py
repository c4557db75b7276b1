"""What a seat sees: a glance that suits the moment, and pages for the rest."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Card,
    Cards,
    Counter,
    Counters,
    Icon,
    Text,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SLOTS, place_name
from rules_core.games.uranus.counters import (
    all_counters,
    count_of,
    hearts_counter,
    points_counter,
    short_counters,
    short_stock,
    standings,
    stock_counters,
)
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.chart import chart, coordinates, whereabouts
from rules_core.games.uranus.referee.flight import holder
from rules_core.games.uranus.referee.holdings import antitoxin, is_poisoned, scramblers
from rules_core.games.uranus.referee.movement_cards import hidden_cards_decide_phase_one, plays_left
from rules_core.games.uranus.referee.shops import CURRENCY, Source, on_sale
from rules_core.games.uranus.referee.state import Die, GameState, Holding, Stage
from rules_core.games.uranus.referee.terraforming import terms
from rules_core.games.uranus.table_options import goal

_EVERYDAY = (Resource.FUEL, Resource.SCRAPS, Resource.DUST)


def view(state: GameState, viewer: int | None) -> list[Widget]:
    if viewer != state.seat and _seems_to_be_moving(state):
        state = replace(state, stage=Stage.MOVE)
    asked = state.market.shopper if state.at_market else state.seat
    seat = asked if viewer is None else viewer
    levels = [antitoxin(state, other) for other in state.setup.seats]
    return [
        _status(state, seat),
        chart(state, seat, glance=state.in_flight),
        *([] if viewer is None else _secrets(state, viewer)),
        *(widget for other in state.round.order_from(seat) for widget in _tableau(state, other)),
        *_market(state),
        _planet(state),
        standings([player.civ for player in state.players], levels, asked),
        *_sky(state),
    ]


def _seems_to_be_moving(state: GameState) -> bool:
    """Until a die is used, the others may not see whether Phase 1 had anything left to offer."""
    has_just_begun = state.stage is Stage.PRODUCE and not state.turn.filled
    return has_just_begun and hidden_cards_decide_phase_one(state)


def _status(state: GameState, seat: int) -> Counters:
    """What matters now. Four short lines leave a small screen room for the map or the options."""
    player = state.players[seat]
    civ, title = player.civ, ""
    counters, short = stock_counters(civ, _EVERYDAY), short_stock(civ, _EVERYDAY)
    if state.in_flight:
        return _flight_status(state, seat)
    if state.at_market:
        title = f"Dice to place: {_dice(player.unplaced)}"
        short.append(f"Dice {','.join(str(die.pips) for die in player.unplaced) or '-'}")
    elif state.stage is Stage.TERRAFORM:
        title = f"{goal(state.setup)} terra points win"
        counters.insert(0, points_counter(civ))
        short.insert(0, f"{civ.points} of {goal(state.setup)}")
    else:
        counters += stock_counters(civ, [Resource.KNOWLEDGE])
        short += short_stock(civ, [Resource.KNOWLEDGE])
    return Counters(counters, seat, title=title, glance=True, short=Text(short))


def _flight_status(state: GameState, seat: int) -> Counters:
    player = state.players[seat]
    civ, title, place = player.civ, whereabouts(player), coordinates(player)
    if is_poisoned(state, seat):
        title, place = f"{title}: toxic!", "TOXIC!"
    counters = [*stock_counters(civ, [Resource.FUEL]), hearts_counter(civ)]
    short = [place, *short_stock(civ, [Resource.FUEL]), f"HP {civ.hearts}"]
    if seat == state.seat and state.stage is Stage.MOVE:
        counters.append(count_of(plays_left(state), "play left", "plays left", Icon.CARD))
        short.append(f"Plays {plays_left(state)}")
    return Counters(counters, seat, title=title, glance=True, short=Text(short))


def _dice(dice: Iterable[Die]) -> str:
    return ", ".join(f"{die.colour} {die.pips}" for die in dice) or "none"


def _short_dice(dice: Iterable[Die]) -> str:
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
        heading, points = player.carried
        yield f"{counted(points, 'point')} carried {heading.compass}"


def _secrets(state: GameState, seat: int) -> Iterator[Widget]:
    player, hand = state.players[seat], sorted(state.players[seat].hand)
    short = Cards([Card(name) for name in hand], title="Hand")
    yield Cards([Card(state.pack.moves[name].label) for name in hand], title="Hand", short=short)
    if player.loot:
        yield Text([_explained(state, name) for name in player.loot], title="Loot")
    if player.forecast:
        lines = [f"Storm in orbit {state.forecast}", f"Storm die shows {player.forecast}"]
        yield Text(lines, title="Forecast")


def _explained(state: GameState, name: str, notes: Sequence[str] = ()) -> str:
    heading = f"{name} ({', '.join(notes)})" if notes else name
    return f"{heading}: {state.pack.cards[name].caption()}"


def _tableau(state: GameState, seat: int) -> Iterator[Widget]:
    """A small screen's first page has room for the ship's place beside the counters."""
    player, level, who = state.players[seat], antitoxin(state, seat), mention(seat)
    hand, loot = len(player.hand), len(player.loot)
    ship = ", ".join([whereabouts(player), *_conditions(state, seat)])
    counters = [
        *all_counters(player.civ, level),
        count_of(hand, "card in hand", "cards in hand", Icon.CARD),
        Counter("loot", loot, Icon.ITEM),
    ]
    short = [*short_counters(player.civ, level), ship, f"Cards {hand} Loot {loot}"]
    yield Counters(counters, seat, short=Text(short, title=who))

    cards = [_explained(state, held.name, _notes(state, held)) for held in player.holdings]
    lines = [
        f"Ship: {ship}",
        f"Open gates: {listed(player.gates) or 'none'}",
        f"Production dice: {_dice(player.unused_dice)}",
    ]
    short = [
        f"Gates: {' '.join(player.gates) or 'shut'}",
        f"Dice: {_short_dice(player.unused_dice)}",
    ]
    yield Text([*lines, *cards], title=f"{who}'s tableau", short=Text([*short, *cards], title=who))


def _notes(state: GameState, holding: Holding) -> list[str]:
    notes = []
    if not holding.level:
        notes.append("idle")
    elif state.pack.cards[holding.name].upgrades:
        notes.append(f"level {holding.level}")
    if holding.store:
        notes.append(f"holds {holding.store}")
    if holding.cell:
        notes += [place_name(holding.cell), counted(holding.hearts, "heart")]
    if holding.place:
        place = state.pack.planet.bench[holding.place - 1]
        notes.append(f"slot {place.slot}, from {counted(place.points, 'point')}")
    return notes


def _market(state: GameState) -> Iterator[Widget]:
    slots = [("Gold slots", state.market.gold)]
    slots += [(shop.label, dice) for shop, dice in state.market.dice_by_shop() if dice]
    decks, face_up = [], []
    for deck, currency in CURRENCY.items():
        offers = on_sale(state, deck)
        prices = ", ".join(f"{offer.name or 'blind buy'} {offer.price}" for offer in offers)
        decks.append(f"{deck.upper()}, in {currency}: {prices}")
        face_up += [offer.name for offer in offers if offer.source in (Source.ROW, Source.STACK)]
    lines = [f"{where}: {_dice(dice)}" for where, dice in slots]
    short = [f"{where} {_short_dice(dice)}" for where, dice in slots]
    yield Text([*lines, *decks], title="Market", short=Text([*short, *decks], title="Market"))
    if state.at_market:
        yield Text([_explained(state, name) for name in face_up], title="On sale")


def _planet(state: GameState) -> Text:
    lines = []
    for slot in SLOTS:
        ships = [mention(s) for s in state.setup.seats if state.players[s].civ.slot == slot]
        heading = f"Slot {slot}, storm die {sky.storm_die(state.pack, slot)}"
        lines.append(f"{heading}: {listed(ships)}" if ships else heading)
    for name, work in state.pack.terraforming.items():
        slots = f"slot{'s' * (len(work.slots) > 1)} {','.join(map(str, work.slots))}"
        lines.append(f"{name} ({slots}), {terms(work)}")
    return Text(lines, title="Uranus")


def _sky(state: GameState) -> Iterator[Widget]:
    if state.round.is_first_turn and state.storm:
        yield sky.orbits_with(Icon.STORM, [state.storm])
    elif state.comets:
        yield sky.orbits_with(Icon.COMET, state.comets)
