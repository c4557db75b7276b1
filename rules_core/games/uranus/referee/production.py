"""Phase 2 on the tableau: production dice, conversions, advances and repairs."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Widget, counted, mention
from rules_core.games.uranus import civilization
from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.civilization import (
    FULL_ANTITOXIN,
    MOST_PIPS,
    TOP_TYPE,
    Advance,
    Conversion,
)
from rules_core.games.uranus.counters import advancing_counters, converting_counters
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.goods import (
    Goods,
    affords,
    as_counters,
    it_takes,
    lack_of,
    less,
    pay,
    spelled,
)
from rules_core.games.uranus.pack import Yield
from rules_core.games.uranus.referee.abilities.effect_handlers import trigger
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.gains import gain, receive
from rules_core.games.uranus.referee.hands import draw_cards
from rules_core.games.uranus.referee.holdings import (
    active_effects,
    antitoxin,
    can_manufacture,
    is_poisoned,
    most_hearts,
    reasons,
    total,
)
from rules_core.games.uranus.referee.luck import can_set_a_die, cost_to_set_a_die, pay_to_set_a_die
from rules_core.games.uranus.referee.state import Die, Feat, GameState, Gate
from rules_core.games.uranus.spending import (
    advance_option,
    advanced,
    conversion_option,
    repair_option,
    repaired,
)

CODEX_SECTION = 3
CONVERSION_SECTION = 4


def production_options(state: GameState) -> Iterator[Option[Action]]:
    dice = {die.pips: die for die in sorted(state.player.unused_dice, key=lambda die: die.pips)}
    for pips, die in dice.items():
        yield from _placements(state, die, [pips], grouped=len(dice) > 1)
    if dice and can_set_a_die(state, state.seat, Rule.SET_PIPS):
        why = "Set a die's pips as it enters production"
        cost = cost_to_set_a_die(state, state.seat, Rule.SET_PIPS)
        for pips, die in dice.items():
            if any(_placements(state, die, _other_pips(die), grouped=True)):
                id, setting = f"set-pips:{pips}", action(set_pips, die)
                yield Option(id, f"The {pips}", setting, ("Set a die",), why=why, cost=cost)


def _other_pips(die: Die) -> list[int]:
    return [pips for pips in range(1, MOST_PIPS + 1) if pips != die.pips]


def _yield_option(
    die: Die, pips: int, section: int, slot: Yield, group: tuple[str, ...]
) -> Option[Action]:
    # With no detail, a phone would print the rule, which repeats the price.
    uses = "" if group and not slot.cost else f"Uses your {pips}"
    return Option(
        f"produce:{pips}:{section}",
        slot.outcome.capitalize(),
        action(produce, die, pips, section),
        group,
        why=partial(_slot_rule, section, pips, slot),
        short=slot.short,
        detail=slot.outcome.capitalize() if slot.cards or slot.ore_discount else uses,
        cost=as_counters(slot.cost),
    )


def _slot_rule(section: int, pips: int, slot: Yield) -> str:
    return f"A {pips} in production section {section}. {slot.caption}"


def _conversions_option(die: Die, pips: int, group: tuple[str, ...]) -> Option[Action]:
    return Option(
        f"produce:{pips}:{CONVERSION_SECTION}",
        f"{counted(pips, 'more conversion')} this turn",
        action(produce, die, pips, CONVERSION_SECTION),
        group,
        why=f"The die in section {CONVERSION_SECTION} adds its pips in conversions",
        short=counted(pips, "conversion"),
        detail=f"Convert {pips} more this turn",
    )


def yielding_sections(state: GameState, seat: int) -> range:
    """Those that give something for a die. The last needs a Codex."""
    return range(1, CODEX_SECTION + bool(active_effects(state, seat, Rule.CODEX)))


def has_room(filled: list[tuple[int, int]], section: int, pips: int) -> bool:
    """The conversion section takes one die, and each other one a die of each number."""
    if section == CONVERSION_SECTION:
        return section not in dict(filled)
    return (section, pips) not in filled


def _placements(
    state: GameState, die: Die, faces: Iterable[int], *, grouped: bool
) -> Iterator[Option[Action]]:
    filled, stock, production = state.turn.filled, state.player.civ.stock, state.pack.production
    sections = yielding_sections(state, state.seat)
    for pips in faces:
        group = (f"Use the {pips}",) if grouped else ()
        for section in sections:
            slot = production.slot(section, pips)
            if has_room(filled, section, pips) and affords(stock, slot.cost):
                yield _yield_option(die, pips, section, slot, group)
        if has_room(filled, CONVERSION_SECTION, pips):
            yield _conversions_option(die, pips, group)


def set_pips(state: GameState, die: Die) -> Flow[None]:
    yield pay_to_set_a_die(state, state.seat, Rule.SET_PIPS)
    if options := list(_placements(state, die, _other_pips(die), grouped=True)):
        placing = yield from ask(state, state.seat, "set-pips", "set it to?", options)
        yield from placing.perform(state)


def produce(state: GameState, die: Die, pips: int, section: int) -> Flow[None]:
    seat, turn = state.seat, state.turn
    state.player.produced.append(die)
    turn.filled.append((section, pips))
    who, rule, tone = (
        mention(seat),
        f"A {pips} in production section {section}",
        state.routine(seat),
    )
    if section == CONVERSION_SECTION:
        left = conversions_left(state)
        text, short = f"{who} has {counted(left, 'conversion')} left", f"Conversions left: {left}"
        yield Event("produce", text, rule, tone=tone, owner=seat, short=short)
        return
    slot = state.pack.production.slot(section, pips)
    pay(state.player.civ.stock, slot.cost)
    receive(state, seat, slot.gain)
    for resource, amount in slot.ore_discount.items():
        turn.ore_discount[resource] = turn.ore_discount.get(resource, 0) + amount
    codices = active_effects(state, seat, Rule.CODEX) if section == CODEX_SECTION else []
    why = reasons(_slot_rule(section, pips, slot), codices)
    text, short = (
        f"{who} produces: {slot.outcome}",
        f"{who} gets {slot.short.lower()}" if slot.gain else "",
    )
    yield Event("produce", text, why, tone=tone, owner=seat, short=short)
    yield from draw_cards(state, seat, slot.cards, rule)


def conversions_left(state: GameState) -> int:
    die = sum(pips for section, pips in state.turn.filled if section == CONVERSION_SECTION)
    cards = total(active_effects(state, state.seat, Rule.CONVERSIONS))
    return max(0, state.player.civ.black + die + cards - state.turn.converted)


def conversion_price(state: GameState, line: Conversion) -> Goods:
    price, discount = line.price(state.pack), state.turn.ore_discount
    return less(price, discount) if discount and line is Conversion.ORE else price


def conversion_options(state: GameState) -> Iterator[Option[Action]]:
    if not conversions_left(state):
        return
    civ, green_gate = state.player.civ, can_manufacture(state, state.seat)
    level, preview = antitoxin(state, state.seat), partial(rare_stock, state)
    for line in Conversion:
        if not civilization.bar_to(civ, line, antitoxin=level, green_gate=green_gate):
            price = conversion_price(state, line)
            if affords(civ.stock, price):
                yield conversion_option(line, state.pack, price, action(convert, line), preview)


def barred_conversions(state: GameState) -> Iterator[Option[Action]]:
    """Fusion and antitoxin, with what stands in the way, for a player who would look for them.

    That is one who holds the goods, or whose next goal is antitoxin.
    """
    seat, civ, level = state.seat, state.player.civ, antitoxin(state, state.seat)
    if level >= FULL_ANTITOXIN:
        return
    has_green = Gate.GREEN in state.player.gates
    for line in (Conversion.FUSION, Conversion.ANTITOXIN):
        price = conversion_price(state, line)
        lack = lack_of(civ.stock, price)
        if lack and civ.type < TOP_TYPE:
            continue
        if bar := (
            civilization.bar_to(civ, line, antitoxin=level, green_gate=has_green)
            or "Jammed here" * (not can_manufacture(state, seat))
            or lack
            or "No conversions left this turn" * (not conversions_left(state))
        ):
            preview = partial(rare_stock, state)
            option = conversion_option(line, state.pack, price, action(convert, line), preview, bar)
            # With a price, a phone would print the option's purpose too.
            yield replace(option, group=(), cost=())


def rare_stock(state: GameState) -> list[Widget]:
    civ, level, left = state.player.civ, antitoxin(state, state.seat), conversions_left(state)
    return [converting_counters(state.seat, civ, level, left)]


def convert(state: GameState, line: Conversion) -> Flow[None]:
    seat, price = state.seat, conversion_price(state, line)
    civilization.convert(state.player.civ, line, price)
    state.turn.converted += 1
    state.note(seat, Feat(FeatKind.CONVERT, line))
    state.note(seat, Feat(FeatKind.GAIN, line))
    extras = active_effects(state, seat, Rule.CONVERSIONS)
    why = reasons(it_takes(price), extras if conversions_left(state) < total(extras) else ())
    text = f"{mention(seat)} makes 1 {line.product}"
    yield Event("convert", text, why, tone=state.routine(seat), owner=seat)
    if line is Conversion.ORE:
        yield from trigger(state, seat, Trigger.ORE_MADE)


def advance_options(state: GameState) -> Iterator[Option[Action]]:
    civ = state.player.civ
    for track in Advance:
        if not civilization.bar_to_advancing(civ, track, state.pack):
            yield advance_option(track, state.pack, action(advance, track), partial(tracks, state))


def tracks(state: GameState) -> list[Widget]:
    return [advancing_counters(state.seat, state.player.civ)]


def advance(state: GameState, track: Advance) -> Flow[None]:
    seat, civ = state.seat, state.player.civ
    civilization.advance(civ, track, state.pack)
    yield advanced(seat, civ, track, state.pack, state.routine(seat))
    if track is Advance.CIV:
        state.note(seat, Feat(FeatKind.GAIN, "step"))
        gift = state.pack.advances.gifts[civ.step - 1]
        why = f"The gift of civilization step {civ.step}"
        gained = gain(state, seat, gift, why, state.routine(seat))
        yield replace(gained, short=f"Gift: {spelled(gift)}")


def repair_options(state: GameState) -> Iterator[Option[Action]]:
    """No repair holds inside a toxic layer."""
    bar = civilization.bar_to_repair(state.player.civ, most_hearts(state, state.seat), state.pack)
    if not bar and not is_poisoned(state, state.seat):
        yield repair_option(state.pack, action(repair))


def repair(state: GameState) -> Flow[None]:
    civilization.repair(state.player.civ, state.pack)
    yield repaired(state.seat, state.player.civ, state.pack, state.routine(state.seat))
