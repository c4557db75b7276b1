"""Putting cards on a tableau, improving them, and taking them off again."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Text, Widget, counted, mention
from rules_core.games.uranus.cards import Deck, FeatKind, slug
from rules_core.games.uranus.civilization import TOP_TYPE
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import (
    Goods,
    Resource,
    affords,
    as_counters,
    it_takes,
    lack_of,
    pay,
)
from rules_core.games.uranus.referee.abilities.effect_handlers import activate
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.damage import poison
from rules_core.games.uranus.referee.gains import AUGMENT_SLOTS, gain, reward_milestones
from rules_core.games.uranus.referee.holdings import (
    antitoxin,
    gate_is_open,
    is_poisoned,
    most_hearts,
    owned_effects,
)
from rules_core.games.uranus.referee.state import Feat, GameState, Holding, Stage

DRAFT_SLOTS = 2
TYPE_WITH_ANOTHER_SLOT = 2
TRADED_IN = 0
"""In place of a place on the bench."""


def room_for(state: GameState, seat: int, deck: Deck) -> int:
    """How many augments, or drafts of one colour, the seat may hold."""
    if deck is Deck.AUGMENTS:
        return AUGMENT_SLOTS
    return DRAFT_SLOTS + (state.players[seat].civ.type >= TYPE_WITH_ANOTHER_SLOT)


def acquire(state: GameState, seat: int, name: str, place: int | None = None) -> Flow[None]:
    """A power's `place` on the bench is asked for, unless it is given."""
    deck = state.pack.deck_of[name]
    if deck is Deck.POWERS:
        place = (yield from _pick_a_place(state, seat, name)) if place is None else place
        yield from _bench(state, seat, name, place)
    else:
        was_poisoned = is_poisoned(state, seat)
        if len(held := state.held_in(seat, deck)) >= room_for(state, seat, deck):
            cards = state.pack.cards
            options = [
                Option(slug(h.name), h.name, h.name, why=cards[h.name].caption) for h in held
            ]
            old = yield from ask(state, seat, "replace", "give up which card?", options)
            give_up(state, seat, state.players[seat].holding(old))
        at_once = deck in (Deck.AUGMENTS, Deck.MANDATES)
        yield from _fit(state, seat, Holding(name, level=int(at_once)))
        if is_poisoned(state, seat) and not was_poisoned:
            yield from poison(state, seat)
    yield from reward_milestones(state, seat)


def _fit(state: GameState, seat: int, holding: Holding) -> Flow[None]:
    state.players[seat].holdings.append(holding)
    yield from activate(state, seat, holding)


def _pick_a_place(state: GameState, seat: int, name: str) -> Flow[int]:
    """The first free place is the plain way to keep it, and the others are a submenu away."""
    bench, does = state.pack.planet.bench, state.pack.captions[name]
    taken = {power.place: power for power in state.held_in(seat, Deck.POWERS)}
    first = free_bench_place(state, seat)
    keeps = first is not None and state.players[seat].civ.type >= TOP_TYPE
    gives = f"Gives {state.pack.knowledge.power} knowledge"
    options = [Option("trade", "Trade it in", TRADED_IN, detail=gives, usual=not keeps)]
    for number, place in enumerate(bench, 1):
        id, where = f"bench:{number}", f"slot {place.slot}, from {counted(place.points, 'point')}"
        why = f"Its Terra Tech works on Uranus, on {where}"
        if number == first:
            keep = Option(id, f"Keep it. {does}", number, why=why, short="Keep it", usual=keeps)
            face = partial(list[Widget], [Text([does], glance=True)])
            options.append(
                replace(keep, detail=f"Terra Tech needs slot {place.slot}", preview=face)
            )
        elif number not in taken:
            label, short = f"Terra Tech on {where}", f"Slot {place.slot} at {place.points} points"
            options.append(
                Option(id, label, number, ("Keep for another slot",), short=short, why=why)
            )
        elif first is None:
            options.append(Option(id, taken[number].name, number, ("Swap for",), why=why))
    return ask(state, seat, "bench", f"keep {name}?", options, why=does)


def _bench(state: GameState, seat: int, name: str, number: int) -> Flow[None]:
    """A new power takes a place for good, or is traded in at once."""
    if any(power.place == number for power in state.held_in(seat, Deck.POWERS)):
        yield from trade_power(state, seat, number)
    if number:
        yield from _fit(state, seat, Holding(name, place=number))
    else:
        state.market.displays[Deck.POWERS].discards.append(name)
        yield _traded(state, seat, name)


def free_bench_place(state: GameState, seat: int) -> int | None:
    taken = {power.place for power in state.held_in(seat, Deck.POWERS)}
    return next((n for n in range(1, len(state.pack.planet.bench) + 1) if n not in taken), None)


def trade_options(state: GameState) -> Iterator[Option[Action]]:
    for power in state.player.holdings:
        if power.place:
            id, trade = f"trade:{power.place}", action(trade_power, state.seat, power.place)
            label = f"Trade {power.name} for {state.pack.knowledge.power} knowledge"
            yield Option(id, label, trade, ("Trade power",), why=label, short=power.name)


def trade_power(state: GameState, seat: int, place: int) -> Flow[None]:
    power = next(held for held in state.players[seat].holdings if held.place == place)
    give_up(state, seat, power)
    yield _traded(state, seat, power.name)


def _traded(state: GameState, seat: int, name: str) -> Event:
    knowledge = {Resource.KNOWLEDGE: state.pack.knowledge.power}
    return gain(state, seat, knowledge, f"A power was traded in ({name})", state.routine(seat))


def give_up(state: GameState, seat: int, holding: Holding) -> None:
    """Augments and powers go to their discards, and a draft under the first stack of its colour."""
    player, deck = state.players[seat], state.pack.deck_of[holding.name]
    player.holdings.remove(holding)
    player.civ.hearts = min(player.civ.hearts, most_hearts(state, seat))
    if deck in state.market.displays:
        state.market.displays[deck].discards.append(holding.name)
    else:
        state.market.stacks[deck][0].insert(0, holding.name)


def improvement_price(state: GameState, holding: Holding) -> Goods | None:
    """What its next level costs. A civ tech's first level is building it."""
    card = state.pack.cards[holding.name]
    if holding.level == 0:
        return card.build if state.pack.deck_of[holding.name] is Deck.TECHS else None
    return card.upgrades[holding.level - 1] if holding.level <= len(card.upgrades) else None


def improvement_options(state: GameState) -> Iterator[Option[Action]]:
    """Satellites improve in either phase, and all else in Phase 2. Out of turn, only drafts do."""
    player, is_phase_two = state.player, state.stage is Stage.PRODUCE
    for holding in player.holdings:
        is_out_of_turn = state.stage is Stage.CUT_IN and holding.name in state.pack.techs
        if not (is_phase_two or holding.cell or is_out_of_turn):
            continue
        name, price = holding.name, improvement_price(state, holding)
        if price is None or not affords(player.civ.stock, price):
            continue
        if gate_is_open(state, state.seat, name):
            yield _improvement_option(state, holding, price)


def _improvement_option(state: GameState, holding: Holding, price: Goods) -> Option[Action]:
    name, verb = holding.name, "upgrade" if holding.level else "build"
    id, group = f"{verb}:{slug(name)}", (verb.capitalize(),)
    card = state.pack.cards[name]
    why = partial(card.caption, with_building=False)
    label, short, cost = f"Build {name}", "", as_counters(price)
    if holding.level:
        level = holding.level + 1
        why = partial(card.level_caption, level)
        label, short = f"Upgrade {name} to level {level}", f"{name} {level}"
    return Option(id, label, action(improve, name), group, why=why, short=short, cost=cost)


def barred_landing_gear(state: GameState) -> Iterator[Option[Action]]:
    """The upgrade that lets a ship land, with what it lacks, while that cannot be paid."""
    if owned_effects(state, state.seat, Rule.LAND_ON_URANUS):
        return
    for holding in state.player.holdings:
        if holding.name in state.pack.carriers[Rule.LAND_ON_URANUS]:
            price = improvement_price(state, holding)
            if price and (lack := lack_of(state.player.civ.stock, price)):
                option = _improvement_option(state, holding, price)
                yield replace(option, group=(), cost=(), unavailable=lack)


def improve(state: GameState, name: str) -> Flow[None]:
    seat, holding = state.seat, state.player.holding(name)
    price, level = improvement_price(state, holding), antitoxin(state, seat)
    assert price is not None
    pay(state.player.civ.stock, price)
    holding.level += 1
    who = mention(seat)
    if holding.level == 1:
        text, short = f"{who} builds {name}", ""
    else:
        text = f"{who} upgrades {name} to level {holding.level}"
        short = f"{who} has {name} {holding.level}"
    yield Event("improve", text, it_takes(price), owner=seat, short=short)
    if antitoxin(state, seat) > level:
        state.note(seat, Feat(FeatKind.GAIN, "antitoxin"))
    yield from activate(state, seat, holding)
