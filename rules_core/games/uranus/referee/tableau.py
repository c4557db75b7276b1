"""Putting cards on a tableau, improving them, and taking them off again."""

from collections.abc import Iterator
from functools import lru_cache

from rules_core.engine import Event, Flow, Option
from rules_core.games.uranus.cards import Deck, FeatKind, slug
from rules_core.games.uranus.goods import Goods, Resource, affords, pay, spelled
from rules_core.games.uranus.referee.abilities.deeds import start_working
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.damage import poison
from rules_core.games.uranus.referee.gains import AUGMENT_SLOTS, gain, reward_milestones
from rules_core.games.uranus.referee.holdings import (
    antitoxin,
    gate_is_open,
    is_poisoned,
    most_hearts,
)
from rules_core.games.uranus.referee.table import Feat, Holding, Stage, Table

DRAFT_SLOTS = 2
TYPE_WITH_ANOTHER_SLOT = 2


def room_for(table: Table, seat: int, deck: Deck) -> int:
    """How many augments, or drafts of one colour, the seat may hold."""
    if deck is Deck.AUGMENTS:
        return AUGMENT_SLOTS
    return DRAFT_SLOTS + (table.players[seat].civ.type >= TYPE_WITH_ANOTHER_SLOT)


def acquire(table: Table, seat: int, name: str) -> Flow[None]:
    deck = table.pack.deck_of[name]
    if deck is Deck.POWERS:
        yield from _bench(table, seat, name)
    else:
        was_poisoned = is_poisoned(table, seat)
        if len(held := table.held_in(seat, deck)) >= room_for(table, seat, deck):
            captions = table.pack.captions
            options = [Option(slug(h.name), h.name, h.name, why=captions[h.name]) for h in held]
            old = yield from ask(table, seat, "replace", "give up which?", options)
            give_up(table, seat, table.players[seat].holding(old))
        at_once = deck in (Deck.AUGMENTS, Deck.MANDATES)
        yield from _fit(table, seat, Holding(name, level=int(at_once)))
        if is_poisoned(table, seat) and not was_poisoned:
            yield from poison(table, seat)
    yield from reward_milestones(table, seat)


def _fit(table: Table, seat: int, holding: Holding) -> Flow[None]:
    table.players[seat].holdings.append(holding)
    yield from start_working(table, seat, holding)


def _bench(table: Table, seat: int, name: str) -> Flow[None]:
    """A new power takes a place for good, or is traded in at once."""
    bench = table.pack.planet.bench
    taken = {power.place: power for power in table.held_in(seat, Deck.POWERS)}
    options = [Option("trade", "Trade it in", 0, why="For knowledge")]
    for number, place in enumerate(bench, 1):
        why = f"Its Terra Tech unlocks at {place.points} points, and works on slot {place.slot}"
        if number not in taken:
            label = f"{place.points}pt slot {place.slot}"
            options.append(Option(f"bench:{number}", label, number, why=why))
        elif len(taken) == len(bench):
            options.append(
                Option(f"bench:{number}", taken[number].name, number, ("Swap for",), why=why)
            )
    why = table.pack.captions[name]
    number = yield from ask(table, seat, "bench", f"bench {name}?", options, why=why)
    if number in taken:
        yield from trade_power(table, seat, number)
    if number:
        yield from _fit(table, seat, Holding(name, place=number))
    else:
        table.market.displays[Deck.POWERS].discards.append(name)
        yield _traded(table, seat, name)


def trade_options(table: Table) -> Iterator[Option[Action]]:
    for holding in table.player.holdings:
        if holding.place:
            yield _trade_option(table.seat, holding.name, holding.place, table.pack.knowledge.power)


@lru_cache(maxsize=256)
def _trade_option(seat: int, name: str, place: int, knowledge: int) -> Option[Action]:
    trade, why = action(trade_power, seat, place), f"Give it up for {knowledge} knowledge"
    return Option(f"trade:{place}", name, trade, ("Trade power",), why=why)


def trade_power(table: Table, seat: int, place: int) -> Flow[None]:
    power = next(held for held in table.players[seat].holdings if held.place == place)
    give_up(table, seat, power)
    yield _traded(table, seat, power.name)


def _traded(table: Table, seat: int, name: str) -> Event:
    knowledge = {Resource.KNOWLEDGE: table.pack.knowledge.power}
    return gain(table, seat, knowledge, f"A power was traded in ({name})", table.routine(seat))


def give_up(table: Table, seat: int, holding: Holding) -> None:
    """Augments and powers go to their discards, and a draft under the first stack of its colour."""
    player, deck = table.players[seat], table.pack.deck_of[holding.name]
    player.holdings.remove(holding)
    player.civ.hearts = min(player.civ.hearts, most_hearts(table, seat))
    if deck in table.market.displays:
        table.market.displays[deck].discards.append(holding.name)
    else:
        table.market.stacks[deck][0].insert(0, holding.name)


def improvement_price(table: Table, holding: Holding) -> Goods | None:
    """What its next level costs. A civ tech's first level is building it."""
    card = table.pack.cards[holding.name]
    if holding.level == 0:
        return card.build if table.pack.deck_of[holding.name] is Deck.TECHS else None
    return card.upgrades[holding.level - 1] if holding.level <= len(card.upgrades) else None


def improvement_options(table: Table) -> Iterator[Option[Action]]:
    """Satellites improve in either phase, and all else in Phase 2."""
    player, is_phase_two = table.player, table.stage is Stage.PRODUCE
    for holding in player.holdings:
        if not (is_phase_two or holding.cell):
            continue
        name, price = holding.name, improvement_price(table, holding)
        if price is None or not affords(player.civ.stock, price):
            continue
        if gate_is_open(table, table.seat, name):
            verb = "upgrade" if holding.level else "build"
            why = f"It takes {spelled(price)}. {table.pack.captions[name]}"
            group = (verb.capitalize(),)
            yield Option(f"{verb}:{slug(name)}", name, action(improve, name), group, why=why)


def improve(table: Table, name: str) -> Flow[None]:
    seat, holding = table.seat, table.player.holding(name)
    price, level = improvement_price(table, holding), antitoxin(table, seat)
    assert price is not None
    pay(table.player.civ.stock, price)
    holding.level += 1
    done = f"builds {name}" if holding.level == 1 else f"has {name} {holding.level}"
    yield Event("improve", f"{table.name(seat)} {done}", f"It takes {spelled(price)}")
    if antitoxin(table, seat) > level:
        table.note(seat, Feat(FeatKind.GAIN, "antitoxin"))
    yield from start_working(table, seat, holding)
