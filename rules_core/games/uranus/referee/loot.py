"""Natural loot, which gives resources at once, in a turn or in a response."""

from collections.abc import Iterator

from rules_core.engine import Flow, Option
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.gains import gain_antitoxin, gain_goods
from rules_core.games.uranus.referee.holdings import loot_effects, spend
from rules_core.games.uranus.referee.state import GameState

_NATURAL = {Rule.GAIN: gain_goods, Rule.ANTITOXIN: gain_antitoxin}


def natural_loot_options(state: GameState, seat: int) -> Iterator[Option[Action]]:
    for name in state.players[seat].loot:
        uses = loot_effects(state, seat, name)
        if uses and all(use.effect.rule in _NATURAL for use in uses):
            yield loot_option(state, name, action(cash_loot, seat, name))


def loot_option(state: GameState, name: str, use: Action) -> Option[Action]:
    card = state.pack.loot[name]
    detail = card.effects[0].summary if len(card.effects) == 1 else ""
    return Option(f"loot:{slug(name)}", name, use, ("Loot",), why=card.caption, detail=detail)


def cash_loot(state: GameState, seat: int, name: str) -> Flow[None]:
    uses = loot_effects(state, seat, name)
    yield spend(state, uses[0])
    if seat == state.seat:
        state.turn.played.append(name)
    for use in uses:
        yield from _NATURAL[use.effect.rule](state, use)
