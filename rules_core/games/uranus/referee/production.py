"""Phase 2 on the tableau: production dice, conversions, advances and repairs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from operator import attrgetter

from rules_core.engine import Event, Flow, Option, Text, Tone, Widget
from rules_core.games.uranus import civilization
from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.civilization import (
    ADVANCE_ABOUT,
    MOST_PIPS,
    TYPE_STEPS,
    Advance,
    Civ,
    Conversion,
)
from rules_core.games.uranus.counters import amounts
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.goods import Goods, Resource, affords, less, pay, spelled
from rules_core.games.uranus.referee.abilities.deeds import trigger
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.gains import gain, receive
from rules_core.games.uranus.referee.hands import draw_cards
from rules_core.games.uranus.referee.holdings import (
    antitoxin,
    is_poisoned,
    most_hearts,
    reasons,
    total,
    working,
)
from rules_core.games.uranus.referee.luck import can_set_a_die, pay_to_set_a_die
from rules_core.games.uranus.referee.table import Die, Feat, Gate, Table

CODEX_SECTION = 3
CONVERSION_SECTION = 4

_PIPS = attrgetter("pips")


def production_options(table: Table) -> Iterator[Option[Action]]:
    dice = {die.pips: die for die in sorted(table.player.unused_dice, key=_PIPS)}
    for pips, die in dice.items():
        yield from _placements(table, die, [pips], grouped=len(dice) > 1)
    if dice and can_set_a_die(table, table.seat, Rule.SET_PIPS):
        why = "Set a die's pips as it enters production"
        for pips, die in dice.items():
            if any(_placements(table, die, _other_pips(die), grouped=True)):
                setting = action(set_pips, die)
                yield Option(f"set-pips:{pips}", f"The {pips}", setting, ("Set a die",), why=why)


def _other_pips(die: Die) -> list[int]:
    return [pips for pips in range(1, MOST_PIPS + 1) if pips != die.pips]


def _placements(
    table: Table, die: Die, faces: Iterable[int], *, grouped: bool
) -> Iterator[Option[Action]]:
    filled, stock, production = table.turn.filled, table.player.civ.stock, table.pack.production
    sections = range(1, CODEX_SECTION + bool(working(table, table.seat, Rule.CODEX)))
    may_convert = CONVERSION_SECTION not in dict(filled)
    for pips in faces:
        for section in sections:
            slot = production.slot(section, pips)
            if (section, pips) not in filled and affords(stock, slot.cost):
                yield _placement(die, pips, section, slot.label, slot.caption, grouped)
        if may_convert:
            label, why = f"Convert +{pips}", f"{pips} more conversions this turn"
            yield _placement(die, pips, CONVERSION_SECTION, label, why, grouped)


@lru_cache(maxsize=1024)
def _placement(
    die: Die, pips: int, section: int, label: str, why: str, grouped: bool
) -> Option[Action]:
    placing, group = action(produce, die, pips, section), (f"Die {pips}",) * grouped
    return Option(f"produce:{pips}:{section}", label, placing, group, why=why)


def set_pips(table: Table, die: Die) -> Flow[None]:
    yield pay_to_set_a_die(table, table.seat, Rule.SET_PIPS)
    if options := list(_placements(table, die, _other_pips(die), grouped=True)):
        placing = yield from ask(table, table.seat, "set-pips", "set it to?", options)
        yield from placing.perform(table)


def produce(table: Table, die: Die, pips: int, section: int) -> Flow[None]:
    seat, turn = table.seat, table.turn
    table.player.produced.append(die)
    turn.filled.append((section, pips))
    rule = f"A {pips} in production section {section}"
    if section == CONVERSION_SECTION:
        text = f"Conversions left: {conversions_left(table)}"
        yield Event("produce", text, rule, tone=table.routine(seat))
        return
    slot = table.pack.production.slot(section, pips)
    pay(table.player.civ.stock, slot.cost)
    receive(table, seat, slot.gain)
    for resource, amount in slot.ore_discount.items():
        turn.ore_discount[resource] = turn.ore_discount.get(resource, 0) + amount
    why = reasons(
        f"{rule}. {slot.caption}",
        working(table, seat, Rule.CODEX) if section == CODEX_SECTION else (),
    )
    yield Event(
        "produce", f"{table.name(seat)}: {slot.label.lower()}", why, tone=table.routine(seat)
    )
    yield from draw_cards(table, seat, slot.cards, rule)


def conversions_left(table: Table) -> int:
    die = sum(pips for section, pips in table.turn.filled if section == CONVERSION_SECTION)
    cards = total(working(table, table.seat, Rule.CONVERSIONS))
    return max(0, table.player.civ.black + die + cards - table.turn.converted)


def conversion_price(table: Table, line: Conversion) -> Goods:
    price, discount = line.price(table.pack), table.turn.ore_discount
    return less(price, discount) if discount and line is Conversion.ORE else price


def conversion_options(table: Table) -> Iterator[Option[Action]]:
    civ, green_gate = table.player.civ, Gate.GREEN in table.player.gates
    prices = table.pack.chart
    if table.turn.ore_discount:
        prices = {line: conversion_price(table, line) for line in prices}
    payable = [(line, price) for line, price in prices.items() if affords(civ.stock, price)]
    if not payable or not conversions_left(table):
        return
    level = antitoxin(table, table.seat)
    for line, price in payable:
        if civilization.knows_how(civ, line, antitoxin=level, green_gate=green_gate):
            id, label, why = f"convert:{line}", line.capitalize(), f"It takes {spelled(price)}"
            making, stock = action(convert, line), partial(_rare_stock, table)
            yield Option(id, label, making, ("Convert",), why=why, stay=True, preview=stock)


def _rare_stock(table: Table) -> list[Widget]:
    lines = [
        " ".join(amounts(table.player.civ, [Resource.ORE, Resource.URANIUM])),
        f"Fusion {table.player.civ.stock[Resource.FUSION]}",
        f"Antitoxin {antitoxin(table, table.seat)}",
        f"{conversions_left(table)} left",
    ]
    return [Text(lines, glance=True)]


def convert(table: Table, line: Conversion) -> Flow[None]:
    seat, price = table.seat, conversion_price(table, line)
    civilization.convert(table.player.civ, line, price)
    table.turn.converted += 1
    table.note(seat, Feat(FeatKind.CONVERT, line))
    table.note(seat, Feat(FeatKind.GAIN, line))
    extras = working(table, seat, Rule.CONVERSIONS)
    why = reasons(
        f"It takes {spelled(price)}", extras if conversions_left(table) < total(extras) else ()
    )
    yield Event("convert", f"{table.name(seat)} makes 1 {line}", why, tone=table.routine(seat))
    if line is Conversion.ORE:
        yield from trigger(table, seat, Trigger.ORE_MADE)


def advance_options(table: Table) -> Iterator[Option[Action]]:
    for track in civilization.advances(table.player.civ, table.pack):
        why = f"{spelled(track.price(table.pack))} for {ADVANCE_ABOUT[track]}"
        label, step = f"{track.capitalize()} +1", action(advance, track)
        tracks = partial(_tracks, table.player.civ)
        yield Option(
            f"advance:{track}", label, step, ("Advance",), why=why, stay=True, preview=tracks
        )


def _tracks(civ: Civ) -> list[Widget]:
    lines = [
        " ".join(amounts(civ, [Resource.KNOWLEDGE, Resource.URANIUM])),
        f"Step {civ.step} Type {civ.type}",
        f"Black {civ.black}",
        f"Purple {civ.purple}",
    ]
    return [Text(lines, glance=True)]


def advance(table: Table, track: Advance) -> Flow[None]:
    seat, civ = table.seat, table.player.civ
    reached = civilization.advance(civ, track, table.pack)
    is_new_type = track is Advance.CIV and civ.step in TYPE_STEPS
    tone = Tone.PLAIN if is_new_type else table.routine(seat)
    why = f"It takes {spelled(track.price(table.pack))}"
    yield Event("advance", f"{table.name(seat)}: {reached}", why, tone=tone)
    if track is Advance.CIV:
        table.note(seat, Feat(FeatKind.GAIN, "step"))
        gift = table.pack.advances.gifts[civ.step - 1]
        yield gain(table, seat, gift, f"The gift of civ step {civ.step}")


def repair_options(table: Table) -> Iterator[Option[Action]]:
    """No repair holds inside a toxic layer."""
    damaged = civilization.can_repair(table.player.civ, most_hearts(table, table.seat), table.pack)
    if damaged and not is_poisoned(table, table.seat):
        why = f"A heart costs {spelled(table.pack.repair)}"
        yield Option("repair", "Repair", action(repair), why=why)


def repair(table: Table) -> Flow[None]:
    civilization.repair(table.player.civ, table.pack)
    text = f"{table.name(table.seat)} repairs: hearts {table.player.civ.hearts}"
    why = f"A heart costs {spelled(table.pack.repair)}"
    yield Event("repair", text, why, tone=table.routine(table.seat))
