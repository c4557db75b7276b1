"""Plays at random, to find what a game's guide has to explain."""

from msgspec import Struct

from rules_core.engine import DiceSource, Draws, Icon
from tests.rules_core.scene import Scene


def icons_in(value):
    if isinstance(value, Icon):
        yield value
    elif isinstance(value, Struct):
        yield from icons_in([getattr(value, field) for field in value.__struct_fields__])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from icons_in(item)


def guide_of(game, mode, **settings):
    return game.guide(mode, Scene(game, mode=mode, **settings).runner.setup)


def words_of(guide):
    return " ".join(line for lesson in guide.lessons for line in lesson.lines)


def met_in_play(game, mode, *, games, answers):
    """The kinds of question and the icons, with the table's dice and three players."""
    asks, icons = set(), set(icons_in(guide_of(game, mode).lessons))
    for seed in range(games):
        scene, whims = (
            Scene(game, mode=mode, dice=DiceSource.TABLE, seed=seed, players=3),
            Draws(seed),
        )
        runner = scene.runner
        for _ in range(answers):
            if (prompt := runner.prompt) is None:
                break
            if prompt.ask not in asks:
                view = runner.rules.view(runner.state, None)
                icons |= set(icons_in([view, [option.cost for option in prompt.options]]))
            asks.add(prompt.ask)
            runner.answer(whims.pick("option", prompt.options))
    return asks, icons
