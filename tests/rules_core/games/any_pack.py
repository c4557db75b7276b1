"""What holds for whatever an owner types: the pack is refused with a reason, or it plays."""

from dataclasses import replace
from types import SimpleNamespace

from rules_core.conformance import check_game
from rules_core.engine import BadFile, agree


def check_pack(game, text, players, seed, scramble=None):
    try:
        agree(game, seed=seed, pack=text).setup(game)
    except BadFile:
        return
    retyped = replace(game, house_pack=SimpleNamespace(read_text=lambda encoding: text))
    for mode, rules in game.modes.items():
        secrets = scramble if rules.mask else None
        check_game(retyped, mode, players=players, seed=seed, steps=30, scramble=secrets)
