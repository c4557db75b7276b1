"""Noticing that a contract is complete, and paying it."""

from collections.abc import Sequence

from rules_core.engine import Event, Flow, mention
from rules_core.games.uranus.cards import Contract, Deck
from rules_core.games.uranus.referee.abilities.effect_handlers import happen
from rules_core.games.uranus.referee.gains import reward_milestones
from rules_core.games.uranus.referee.holdings import Use
from rules_core.games.uranus.referee.state import Feat, GameState, Gate, Holding


def settle_contracts(state: GameState) -> Flow[None]:
    turn = state.turn
    if not turn.feats or Gate.RED not in state.player.gates:
        return
    mandates = state.held_in(state.seat, Deck.MANDATES)
    # One reward may complete another contract, but a pack's cards must not feed each other forever.
    for _ in mandates:
        feats = len(turn.feats)
        for mandate in mandates:
            if contract := state.pack.cards[mandate.name].contract:
                yield from _settle(state, mandate, contract)
        if len(turn.feats) == feats:
            break


def _settle(state: GameState, mandate: Holding, contract: Contract) -> Flow[None]:
    turn, counted = state.turn, []
    for index in range(turn.settled.get(mandate.name, 0), len(turn.feats)):
        feat = turn.feats[index]
        if feat.kind is contract.feat and (
            not contract.each_of or feat.subject in contract.each_of
        ):
            counted.append(feat)
            if is_met(contract, counted):
                turn.settled[mandate.name] = index + 1
                yield from _pay(state, mandate, tuple(counted))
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


def _pay(state: GameState, mandate: Holding, feats: tuple[Feat, ...]) -> Flow[None]:
    name = mandate.name
    if name not in state.player.completed:
        state.player.completed.append(name)
    why = f"{name}: {state.pack.captions[name]}"
    yield Event("contract", f"{mention(state.seat)} completes {name}", why, owner=state.seat)
    for effect in state.pack.cards[name].effects:
        yield from happen(state, Use(state.seat, mandate, effect, feats))
    yield from reward_milestones(state, state.seat)
