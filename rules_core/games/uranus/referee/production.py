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
from rules_core.games.uranus.referee.abilities.effect_handlers import trigger
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.gains import gain, receive
from rules_core.games.uranus.referee.hands import draw_cards
from rules_core.games.uranus.referee.holdings import (
    active_effects,
    antitoxin,
    is_poisoned,
    most_hearts,
    reasons,
    total,
)
from rules_core.games.uranus.referee.luck import can_set_a_die, pay_to_set_a_die
from rules_core.games.uranus.referee.state import Die, Feat, GameState, Gate

CODEX_SECTION = 3
CONVERSION_SECTION = 4

_PIPS = attrgetter("pips")


def production_options(state: GameState) -> Iterator[Option[Action]]:
    dice = {die.pips: die for die in sorted(state.player.unused_dice, key=_PIPS)}
    for pips, die in dice.items():
        yield from _placements(state, die, [pips], grouped=len(dice) > 1)
    if dice and can_set_a_die(state, state.seat, Rule.SET_PIPS):
        why = "Set a die's pips as it enters production"
        for pips, die in dice.items():
            if any(_placements(state, die, _other_pips(die), grouped=True)):
                setting = action(set_pips, die)
                yield Option(f"set-pips:{pips}", f"The {pips}", setting, ("Set a die",), why=why)


def _other_pips(die: Die) -> list[int]:
    return [pips for pips in range(1, MOST_PIPS + 1) if pips != die.pips]


def _placements(
    state: GameState, die: Die, faces: Iterable[int], *, grouped: bool
) -> Iterator[Option[Action]]:
    filled, stock, production = state.turn.filled, state.player.civ.stock, state.pack.production
    sections = range(1, CODEX_SECTION + bool(active_effects(state, state.seat, Rule.CODEX)))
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


def set_pips(state: GameState, die: Die) -> Flow[None]:
    yield pay_to_set_a_die(state, state.seat, Rule.SET_PIPS)
    if options := list(_placements(state, die, _other_pips(die), grouped=True)):
        placing = yield from ask(state, state.seat, "set-pips", "set it to?", options)
        yield from placing.perform(state)


def produce(state: GameState, die: Die, pips: int, section: int) -> Flow[None]:
    seat, turn = state.seat, state.turn
    state.player.produced.append(die)
    turn.filled.append((section, pips))
    rule = f"A {pips} in production section {section}"
    if section == CONVERSION_SECTION:
        text = f"Conversions left: {conversions_left(state)}"
        yield Event("produce", text, rule, tone=state.routine(seat))
        return
    slot = state.pack.production.slot(section, pips)
    pay(state.player.civ.stock, slot.cost)
    receive(state, seat, slot.gain)
    for resource, amount in slot.ore_discount.items():
        turn.ore_discount[resource] = turn.ore_discount.get(resource, 0) + amount
    why = reasons(
        f"{rule}. {slot.caption}",
        active_effects(state, seat, Rule.CODEX) if section == CODEX_SECTION else (),
    )
    yield Event(
        "produce", f"{state.name(seat)}: {slot.label.lower()}", why, tone=state.routine(seat)
    )
    yield from draw_cards(state, seat, slot.cards, rule)


def conversions_left(state: GameState) -> int:
    die = sum(pips for section, pips in state.turn.filled if section == CONVERSION_SECTION)
    cards = total(active_effects(state, state.seat, Rule.CONVERSIONS))
    return max(0, state.player.civ.black + die + cards - state.turn.converted)


def conversion_price(state: GameState, line: Conversion) -> Goods:
    price, discount = line.price(state.pack), state.turn.ore_discount
    return less(price, discount) if discount and line is Conversion.ORE else price


def conversion_options(state: GameState) -> Iterator[Option[Action]]:
    civ, green_gate = state.player.civ, Gate.GREEN in state.player.gates
    prices = state.pack.chart
    if state.turn.ore_discount:
        prices = {line: conversion_price(state, line) for line in prices}
    payable = [(line, price) for line, price in prices.items() if affords(civ.stock, price)]
    if not payable or not conversions_left(state):
        return
    level = antitoxin(state, state.seat)
    for line, price in payable:
        if civilization.knows_how(civ, line, antitoxin=level, green_gate=green_gate):
            id, label, why = f"convert:{line}", line.capitalize(), f"It takes {spelled(price)}"
            making, stock = action(convert, line), partial(_rare_stock, state)
            yield Option(id, label, making, ("Convert",), why=why, stay=True, preview=stock)


def _rare_stock(state: GameState) -> list[Widget]:
    lines = [
        " ".join(amounts(state.player.civ, [Resource.ORE, Resource.URANIUM])),
        f"Fusion {state.player.civ.stock[Resource.FUSION]}",
        f"Antitoxin {antitoxin(state, state.seat)}",
        f"{conversions_left(state)} left",
    ]
    return [Text(lines, glance=True)]


def convert(state: GameState, line: Conversion) -> Flow[None]:
    seat, price = state.seat, conversion_price(state, line)
    civilization.convert(state.player.civ, line, price)
    state.turn.converted += 1
    state.note(seat, Feat(FeatKind.CONVERT, line))
    state.note(seat, Feat(FeatKind.GAIN, line))
    extras = active_effects(state, seat, Rule.CONVERSIONS)
    why = reasons(
        f"It takes {spelled(price)}", extras if conversions_left(state) < total(extras) else ()
    )
    yield Event("convert", f"{state.name(seat)} makes 1 {line}", why, tone=state.routine(seat))
    if line is Conversion.ORE:
        yield from trigger(state, seat, Trigger.ORE_MADE)


def advance_options(state: GameState) -> Iterator[Option[Action]]:
    for track in civilization.advances(state.player.civ, state.pack):
        why = f"{spelled(track.price(state.pack))} for {ADVANCE_ABOUT[track]}"
        label, step = f"{track.capitalize()} +1", action(advance, track)
        tracks = partial(_tracks, state.player.civ)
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


def advance(state: GameState, track: Advance) -> Flow[None]:
    seat, civ = state.seat, state.player.civ
    reached = civilization.advance(civ, track, state.pack)
    is_new_type = track is Advance.CIV and civ.step in TYPE_STEPS
    tone = Tone.PLAIN if is_new_type else state.routine(seat)
    why = f"It takes {spelled(track.price(state.pack))}"
    yield Event("advance", f"{state.name(seat)}: {reached}", why, tone=tone)
    if track is Advance.CIV:
        state.note(seat, Feat(FeatKind.GAIN, "step"))
        gift = state.pack.advances.gifts[civ.step - 1]
        yield gain(state, seat, gift, f"The gift of civ step {civ.step}")


def repair_options(state: GameState) -> Iterator[Option[Action]]:
    """No repair holds inside a toxic layer."""
    damaged = civilization.can_repair(state.player.civ, most_hearts(state, state.seat), state.pack)
    if damaged and not is_poisoned(state, state.seat):
        why = f"A heart costs {spelled(state.pack.repair)}"
        yield Option("repair", "Repair", action(repair), why=why)


def repair(state: GameState) -> Flow[None]:
    civilization.repair(state.player.civ, state.pack)
    text = f"{state.name(state.seat)} repairs: hearts {state.player.civ.hearts}"
    why = f"A heart costs {spelled(state.pack.repair)}"
    yield Event("repair", text, why, tone=state.routine(state.seat))
