"""A pack that an owner has typed keeps the whole contract, in every mode."""

from dataclasses import replace
from types import SimpleNamespace

from rules_core.conformance import check_game


def check_pack(game, text, players, seed, scramble=None):
    retyped = replace(game, house_pack=SimpleNamespace(read_text=lambda encoding: text))
    for mode, rules in game.modes.items():
        secrets = scramble if rules.mask else None
        check_game(retyped, mode, players=players, seed=seed, steps=30, scramble=secrets)
