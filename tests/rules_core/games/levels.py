"""Asking the bots of each level, and holding a game to its contract under a preset."""

from dataclasses import replace

from rules_core.conformance import check_game
from rules_core.engine import Advice, DiceSource, Level
from rules_core.engine.bots import consult
from tests.rules_core.scene import Scene

MOST_ANSWERS = 2000
LONGEST_REASON = 44


def advice(scene, level, moment="test"):
    option, why = consult(scene.runner, level, (), moment)
    return Advice(option.id, why)


def check_every_level(game, **settings):
    """One of each plays a game out, and the hard one gives a short reason for every answer."""
    levels = list(Level)
    scene = Scene(game, dice=DiceSource.BOX, players=len(levels), **settings)
    for answers in range(MOST_ANSWERS):
        if (prompt := scene.runner.prompt) is None:
            return
        level = Level.HARD if prompt.seat is None else levels[prompt.seat]
        option, why = advice(scene, level, f"answer:{answers}")
        assert level is not Level.HARD or 0 < len(why) <= LONGEST_REASON, (prompt.ask, option, why)
        scene.runner.answer(prompt.option(option))
    raise AssertionError(f"{game.title} did not end")


def check_preset(game, mode, preset):
    """`check_game` draws each option's value, so it is left only the preset's."""
    options = [replace(o, values=(preset.options.get(o.id, o.values[0]),)) for o in game.options]
    check_game(replace(game, options=options), mode, players=3, seed=5, steps=80)
