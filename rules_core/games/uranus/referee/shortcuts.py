"""Phase 2 at the quick pace: one answer for a run of actions, each of which can be taken singly."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules_core.engine import (
    Counter,
    Counters,
    Event,
    Flow,
    Option,
    Widget,
    counted,
    listed,
    mention,
)
from rules_core.games.uranus import civilization
from rules_core.games.uranus.civilization import Advance, Conversion
from rules_core.games.uranus.goods import Goods, Resource, Stock, as_counters, spelled
from rules_core.games.uranus.referee import production
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.batches import Batch, good_batches, towards_antitoxin
from rules_core.games.uranus.referee.hushing import hushed
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.table_options import PACE, varies

_MOST_CARDS_NAMED = 3


def shortcut_options(state: GameState) -> Iterator[Option[Action]]:
    if varies(state.setup, PACE):
        for number, batch in enumerate(good_batches(state), 1):
            yield _batch_option(state, number, batch)
        yield from _climbs(state)
        yield from _chains(state)


def _in_a_row(state: GameState, steps: tuple[Action, ...]) -> Flow[None]:
    for step in steps:
        yield from step.perform(state)


def _summed_up(state: GameState, steps: tuple[Action, ...], text: str, short: str) -> Flow[None]:
    told = yield from hushed(_in_a_row(state, steps))
    seat, why = state.seat, ". ".join(event.text for event in told)
    yield Event("shortcut", text, why, tone=state.routine(seat), owner=seat, short=short)


def _batch_option(state: GameState, number: int, batch: Batch) -> Option[Action]:
    cards = [f'"{state.pack.moves[card].label}"' for card in batch.exchanged]
    discards = f"Discards {listed(cards) or 'no card'}"
    return Option(
        f"produce-all:{number}",
        f"Use all dice for {batch.outcome}",
        action(produce_all, batch),
        short=f"All dice: plan {number}",
        why=f"Repairs your ship. {discards}" if batch.hearts else discards,
        cost=batch.price,
        short_cost=_price_by_name(state, batch),
        preview=partial(_takings, batch),
    )


def _price_by_name(state: GameState, batch: Batch) -> str:
    """With its cards named, if two lines can hold them."""
    if not 0 < len(batch.exchanged) <= _MOST_CARDS_NAMED - len(batch.losses):
        return ""
    names = ", ".join(state.pack.moves[card].short for card in batch.exchanged)
    cards = f"card{'s' * (len(batch.exchanged) > 1)} {names}"
    return f"{spelled(batch.losses)} and {cards}" if batch.losses else cards


def _takings(batch: Batch) -> list[Widget]:
    return [Counters(batch.takings, title="You get", glance=True)]


def produce_all(state: GameState, batch: Batch) -> Flow[None]:
    who = mention(state.seat)
    return _summed_up(state, batch.steps, f"{who} gets {batch.outcome} in all", f"{who} produces")


def _climbs(state: GameState) -> Iterator[Option[Action]]:
    """As far as the knowledge goes, and as far as leaves some for making fusion."""
    civ, pack = state.player.civ, state.pack
    trial, keeping_some = replace(civ, stock=dict(civ.stock)), 0
    while not civilization.bar_to_advancing(trial, Advance.CIV, pack):
        civilization.advance(trial, Advance.CIV, pack)
        for resource, amount in pack.advances.gifts[trial.step - 1].items():
            trial.stock[resource] += amount
        if trial.stock[Resource.KNOWLEDGE]:
            keeping_some = trial.step - civ.step
    for steps in sorted({keeping_some, trial.step - civ.step} - {0, 1}):
        yield Option(
            f"advance:civ:{steps}",
            f"Civilization +{steps}",
            action(climb, steps, steps == keeping_some),
            cost=as_counters({kind: steps * amount for kind, amount in pack.advances.civ.items()}),
            preview=partial(production.tracks, state),
        )


def climb(state: GameState, steps: int, leaves_knowledge: bool) -> Flow[None]:
    return _in_a_row(state, (action(production.advance, Advance.CIV),) * steps)


def _chains(state: GameState) -> Iterator[Option[Action]]:
    """Each stops at an antitoxin, or where the conversions or the stock run out."""
    stock = state.player.civ.stock
    lines = towards_antitoxin(state, stock, production.conversions_left(state))
    change: Stock = dict.fromkeys(Resource, 0)
    for count, line in enumerate(lines, 1):
        for resource, amount in production.conversion_price(state, line).items():
            change[resource] -= amount
        if line is not Conversion.ANTITOXIN:
            change[Resource(line)] += 1
        if count > 1 and (line is Conversion.ANTITOXIN or count == len(lines)):
            yield _chain_option(state, tuple(lines[:count]), change)


def _chain_option(state: GameState, lines: tuple[Conversion, ...], change: Goods) -> Option[Action]:
    levels = lines.count(Conversion.ANTITOXIN)
    made = [f"{levels} antitoxin"] * bool(levels)
    made += [spelled({kind: amount}) for kind, amount in change.items() if amount > 0]
    label, short = f"Make {listed(made)}", ", ".join(f"+{each}" for each in made)
    if len(made) == 1 and levels and lines[-1] is not Conversion.ANTITOXIN:
        # It only makes good what the antitoxin used, and would look like the shorter chain.
        label, short = f"{label}, then {lines[-1]}", f"{short}, {lines[-1]}"
    cost = as_counters({kind: -amount for kind, amount in change.items() if amount < 0})
    return Option(
        f"convert-all:{len(lines)}",
        label,
        action(convert_all, lines, listed(made)),
        short=short,
        why=f"{counted(len(lines), 'conversion')}: {listed(lines)}",
        cost=cost,
        short_cost=f"{len(lines)} of {production.conversions_left(state)} conversions",
        preview=partial(_outlay, state, cost),
    )


def _outlay(state: GameState, cost: list[Counter]) -> list[Widget]:
    """A chain's price is too long for a line, so on a small screen it takes the stock's place."""
    short = Counters(cost, title="You pay")
    return [replace(stock, short=short) for stock in production.rare_stock(state)]


def convert_all(state: GameState, lines: tuple[Conversion, ...], made: str) -> Flow[None]:
    steps = tuple(action(production.convert, line) for line in lines)
    text = f"In all, {mention(state.seat)}'s {len(lines)} conversions come to {made}"
    return _summed_up(state, steps, text, f"Made {made}")
