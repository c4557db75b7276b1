"""What a seat sees: a glance that suits the moment, and pages for the rest."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Card,
    Cards,
    Counter,
    Counters,
    Dice,
    Icon,
    Text,
    Tint,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SLOTS, Side, in_belt, place_name
from rules_core.games.uranus.cards import MovementCard
from rules_core.games.uranus.counters import (
    all_counters,
    antitoxin_counter,
    count_of,
    hearts_counter,
    points_counter,
    standings,
    stock_counters,
    wreck_mark,
)
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource, as_counter, spelled
from rules_core.games.uranus.referee.chart import chart, coordinates, whereabouts
from rules_core.games.uranus.referee.covers import seems_to_be_moving
from rules_core.games.uranus.referee.flight import holder
from rules_core.games.uranus.referee.goals import way_to_win
from rules_core.games.uranus.referee.holdings import (
    antitoxin,
    is_poisoned,
    owned_effects,
    plays_left,
    switched_off,
)
from rules_core.games.uranus.referee.production import conversions_left
from rules_core.games.uranus.referee.shops import CURRENCY, Source, on_sale
from rules_core.games.uranus.referee.state import Die, GameState, Holding, Player, Stage
from rules_core.games.uranus.referee.terraforming import added_by, terms
from rules_core.games.uranus.spending import wreck_advice

_EVERYDAY = (Resource.FUEL, Resource.SCRAPS, Resource.DUST)
_MOST_NAMED = 2
_FOR_TERRAFORMING = (*_EVERYDAY, Resource.ORE, Resource.URANIUM)


def view(state: GameState, viewer: int | None) -> list[Widget]:
    state = as_it_seems(state, viewer)
    asked = state.market.shopper if state.at_market else state.seat
    seat = asked if viewer is None else viewer
    levels = [antitoxin(state, other) for other in state.setup.seats]
    # Only the phone of a player who waits has room, and only with no map on it.
    has_room = viewer not in (None, asked) and not state.in_flight
    picks_a_slot = seat == asked and state.stage is Stage.MOVE and bool(state.player.civ.slot)
    return [
        *_status(state, seat),
        *([_slots(state)] if picks_a_slot else []),
        chart(state, seat, glance=state.in_flight and not picks_a_slot),
        *([] if viewer is None else _secrets(state, viewer)),
        replace(way_to_win(state, seat)[0], glance_if_room=has_room),
        *(widget for other in state.round.order_from(seat) for widget in _tableau(state, other)),
        *_market(state),
        _planet(state),
        standings([player.civ for player in state.players], levels, asked),
        *_sky(state),
    ]


def as_it_seems(state: GameState, viewer: int | None) -> GameState:
    is_covered = viewer != state.seat and seems_to_be_moving(state)
    return replace(state, stage=Stage.MOVE) if is_covered else state


def _slots(state: GameState) -> Text:
    """In place of the map, on which a landed ship's cards move nothing."""
    added = {slot: added_by(state.pack, slot, slot - 1) for slot in SLOTS[1:]}
    lines = [f"{slot}: {listed(names) or 'nothing'}" for slot, names in added.items()]
    return Text(lines, title="Slots add scoring", glance=True)


def _status(state: GameState, seat: int) -> list[Widget]:
    """What matters now: few enough counters to leave room for the map or the options."""
    player = state.players[seat]
    civ, cards = player.civ, _hand_counter(player)
    if state.in_flight:
        return [_flight_status(state, seat)]
    if_room = []
    if state.at_market:
        counters = [*stock_counters(civ, _EVERYDAY), cards]
    elif state.stage is Stage.TERRAFORM:
        counters = [points_counter(civ), *stock_counters(civ, _FOR_TERRAFORMING)]
        if_room = [cards]
    else:
        counters = [*stock_counters(civ, Resource), antitoxin_counter(antitoxin(state, seat))]
        if_room = [hearts_counter(civ)]
        if seat == state.seat and state.stage is Stage.PRODUCE:
            if_room.append(count_of(conversions_left(state), "conversion left", "conversions left"))
            if unused := player.unused_dice:
                # Drawn as dice, they would crowd out the options of a short phone.
                faces = f"to use: {', '.join(str(die.pips) for die in unused)}"
                if_room.append(count_of(len(unused), f"die {faces}", f"dice {faces}"))
    short = Counters(counters, seat, title=_danger(state, seat))
    title = _advice(state, seat)
    status = Counters([*counters, *if_room], seat, title=title, glance=True, short=short)
    return [status, *(_own_dice(player) if state.at_market else ())]


def _own_dice(player: Player) -> Iterator[Dice]:
    """A small screen has room only for the numbers still to be placed."""
    if player.unplaced:
        short = Text([f"Dice {' '.join(str(die.pips) for die in player.unplaced)}"])
        yield replace(coloured_dice("Dice to place", player.unplaced), glance=True, short=short)
    if player.dice:
        yield replace(coloured_dice("Dice taken", player.dice), glance=True, short=Text([]))


def coloured_dice(title: str, dice: Sequence[Die]) -> Dice:
    tints = [Tint(die.colour) for die in dice]
    return Dice([str(die.pips) for die in dice], tints=tints, title=title)


def _advice(state: GameState, seat: int) -> str:
    """What would save the ship, if it is in danger, and otherwise the way to the next goal."""
    if is_poisoned(state, seat):
        return "in toxin! Fly out of this layer or get antitoxin in your turn, or lose the ship"
    return (
        wreck_advice(state.players[seat].civ, state.pack) or f"next, {way_to_win(state, seat)[1]}"
    )


def _danger(state: GameState, seat: int) -> str:
    return "Toxic!" if is_poisoned(state, seat) else wreck_mark(state.players[seat].civ)


def _hand_counter(player: Player) -> Counter:
    return count_of(len(player.hand), "card in hand", "cards in hand", Icon.CARD)


def _flight_status(state: GameState, seat: int) -> Counters:
    player, danger = state.players[seat], _danger(state, seat)
    counters = [*stock_counters(player.civ, [Resource.FUEL]), hearts_counter(player.civ)]
    if seat == state.seat and state.stage is Stage.MOVE:
        counters.append(count_of(plays_left(state), "play left", "plays left", Icon.FORWARD))
    # With a name in it, the title would crowd the map out.
    short = Counters(counters, title=danger or f"At {coordinates(player)}")
    title = _advice(state, seat)
    if player.civ.slot:
        title = f"on slot {player.civ.slot}; {title}"
    return Counters(counters, seat, title=title, glance=True, short=short)


def _dice(dice: Iterable[Die]) -> str:
    return ", ".join(die.label.lower() for die in dice) or "none"


def conditions_of(state: GameState, seat: int) -> Iterator[str]:
    player = state.players[seat]
    scrambler = "Belt" if in_belt(player.cell) else "Satellite"
    off = switched_off(state, seat)
    cards = listed(off) if len(off) <= _MOST_NAMED else f"{len(off)} cards"
    conditions = {
        "Toxic!": is_poisoned(state, seat),
        "Wreck!": not player.civ.hearts,
        f"{scrambler} turns off {cards}": off,
        "Held by a satellite": holder(state, seat),
        "Hyperdrive": player.in_hyperdrive,
        "Comet to excavate": player.comet_sample and owned_effects(state, seat, Rule.EXCAVATE),
        f"Luck {len(player.luck)}": player.luck,
    }
    yield from (words for words, holds in conditions.items() if holds)
    if player.carried:
        yield f"Partway {player.carried[0].compass}"


def _secrets(state: GameState, seat: int) -> Iterator[Widget]:
    player, hand = state.players[seat], sorted(state.players[seat].hand)
    moves = [state.pack.moves[name] for name in hand]
    short = Text([move.label for move in moves] or ["No cards"], title="Hand")
    faces = [
        Card(move.label, text=movement_words(move), cost=[as_counter(Resource.FUEL, move.value)])
        for move in moves
    ]
    yield Cards(faces, title="Hand", short=short)
    if player.loot:
        short = Text([_explained(state, name) for name in player.loot], title="Loot")
        yield Cards([_face(state, name) for name in player.loot], title="Loot", short=short)
    if player.forecast:
        lines = [f"Storm in orbit {state.forecast}", f"Storm die shows {player.forecast}"]
        yield Text(lines, title="Forecast")


def movement_words(card: MovementCard) -> str:
    ways = [f"{Side(way).compass} ({way})" if way.is_colour else way for way in card.ways]
    return f"Every ship moves {card.value} {' or '.join(ways) or 'as the colour die says'}"


def _face(state: GameState, name: str, *cost: Counter) -> Card:
    text = state.pack.captions[name] if name else "The deck's top card, unseen"
    return Card(name or "Blind buy", text=text, cost=list(cost))


def _explained(
    state: GameState, name: str, notes: Sequence[str] = (), *, is_built: bool = False
) -> str:
    heading = f"{name} ({', '.join(notes)})" if notes else name
    card = state.pack.cards[name]
    text = (
        card.caption(with_building=False) if is_built and card.build else state.pack.captions[name]
    )
    return f"{heading}: {text}"


def _tableau(state: GameState, seat: int) -> Iterator[Widget]:
    """Both have one title, so an index lists them once."""
    player = state.players[seat]
    loot = Counter("loot", len(player.loot), Icon.ITEM)
    counters = [*all_counters(player.civ, antitoxin(state, seat)), _hand_counter(player), loot]
    yield Counters(counters, seat, title="goods and cards")
    lines = [
        f"Ship: {', '.join([whereabouts(player), *conditions_of(state, seat)])}",
        f"Open gates: {listed(player.gates) or 'none'}",
        f"Dice: {_dice(player.unused_dice)}",
        *(
            _explained(state, held.name, _notes(state, held), is_built=held.level > 0)
            for held in player.holdings
        ),
    ]
    yield Text(lines, title=f"{mention(seat)}: goods and cards")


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
    slots = [("Spare dice", state.market.gold)]
    slots += [(shop.label, dice) for shop, dice in state.market.dice_by_shop() if dice]
    yield Text([f"{where}: {_dice(dice)}" for where, dice in slots], title="Market dice")
    for deck, currency in CURRENCY.items():
        lines, offers = [], on_sale(state, deck)
        for offer in offers:
            price = spelled({currency: offer.price})
            if state.at_market and offer.source in (Source.ROW, Source.STACK):
                lines.append(_explained(state, offer.name, [price]))
            else:
                lines.append(f"{offer.name or 'Blind buy'} ({price})")
        words = Text(lines or ["Sold out"], title=f"{deck.capitalize()} on sale")
        if state.at_market and offers:
            faces = [_face(state, o.name, as_counter(currency, o.price)) for o in offers]
            yield Cards(faces, title=words.title, short=words)
        else:
            yield words


def _planet(state: GameState) -> Text:
    lines = []
    for slot in SLOTS:
        ships = [mention(s) for s in state.setup.seats if state.players[s].civ.slot == slot]
        heading = f"Slot {slot}, storm die {sky.storm_die(state.pack, slot)}"
        lines.append(f"{heading}: {listed(ships)}" if ships else heading)
    for name, work in state.pack.terraforming.items():
        slots = f"slot{'s' * (len(work.slots) > 1)} {','.join(map(str, work.slots))}"
        lines.append(f"{name} ({slots}), {terms(work)}")
    return Text(lines, title="Uranus board")


def _sky(state: GameState) -> Iterator[Widget]:
    if state.round.is_first_turn and state.storm:
        yield sky.orbits_with(Icon.STORM, [state.storm])
    elif state.comets:
        yield sky.orbits_with(Icon.COMET, state.comets)
