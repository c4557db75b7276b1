"""Noticing that a contract is complete, and paying it."""

from collections.abc import Sequence

from rules_core.engine import Event, Flow
from rules_core.games.uranus.cards import Contract, Deck
from rules_core.games.uranus.referee.abilities.deeds import happen
from rules_core.games.uranus.referee.gains import reward_milestones
from rules_core.games.uranus.referee.holdings import Use
from rules_core.games.uranus.referee.table import Feat, Gate, Holding, Table


def settle_contracts(table: Table) -> Flow[None]:
    turn = table.turn
    if not turn.feats or Gate.RED not in table.player.gates:
        return
    mandates = table.held_in(table.seat, Deck.MANDATES)
    # One reward may complete another contract, but a pack's cards must not feed each other forever.
    for _ in mandates:
        feats = len(turn.feats)
        for mandate in mandates:
            if contract := table.pack.cards[mandate.name].contract:
                yield from _settle(table, mandate, contract)
        if len(turn.feats) == feats:
            break


def _settle(table: Table, mandate: Holding, contract: Contract) -> Flow[None]:
    turn, counted = table.turn, []
    for index in range(turn.settled.get(mandate.name, 0), len(turn.feats)):
        feat = turn.feats[index]
        if feat.kind is contract.feat and (
            not contract.each_of or feat.subject in contract.each_of
        ):
            counted.append(feat)
            if is_met(contract, counted):
                turn.settled[mandate.name] = index + 1
                yield from _pay(table, mandate, tuple(counted))
                counted = []


def is_met(contract: Contract, feats: Sequence[Feat]) -> bool:
    subjects = {feat.subject for feat in feats}
    latest_fuel = sum(feat.fuel for feat in feats[-contract.times :])
    return (
        len(feats) >= contract.times
        and len(subjects) >= contract.different
        and subjects.issuperset(contract.each_of)
        and (contract.most_fuel is None or latest_fuel <= contract.most_fuel)
    )


def _pay(table: Table, mandate: Holding, feats: tuple[Feat, ...]) -> Flow[None]:
    name = mandate.name
    if name not in table.player.completed:
        table.player.completed.append(name)
    why = f"{name}: {table.pack.captions[name]}"
    yield Event("contract", f"{table.name(table.seat)} completes {name}", why)
    for effect in table.pack.cards[name].effects:
        yield from happen(table, Use(table.seat, mandate, effect, feats))
    yield from reward_milestones(table, table.seat)
