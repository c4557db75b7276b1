"""Asking a game's bot, with no more than its seat may know."""

from collections.abc import Iterable
from typing import Any

from rules_core.engine.draws import Draws
from rules_core.engine.events import Event
from rules_core.engine.game import Advice, BotSeat, Level
from rules_core.engine.requests import Option
from rules_core.engine.runner import Runner


def ask_bot(runner: Runner[Any], past: Iterable[Event], moment: str) -> Option[Any]:
    """The answer of the bot in the asked seat."""
    assert runner.prompt is not None
    seat = runner.prompt.seat
    level = Level.NORMAL if seat is None else runner.setup.levels.get(seat, Level.NORMAL)
    return consult(runner, level, past, moment)[0]


def consult(
    runner: Runner[Any], level: Level, past: Iterable[Event], moment: str
) -> tuple[Option[Any], str]:
    """An answer and its reason. `past` is newest first; `moment` names the bot's stream of luck."""
    bot, prompt = runner.rules.other_bots.get(level) or runner.rules.bot, runner.prompt
    assert bot is not None and prompt is not None
    memory = (event for event in past if event.visible_to(prompt.seat))
    # A seed of its own, so that a bot cannot work out the game's dice.
    draws = Draws(Draws(runner.seed).below(moment, 2**63))
    state = runner.masked(prompt.seat)
    given = bot(BotSeat(state, prompt.seat, prompt.ask, prompt.options, memory, draws))
    answer, why = given if isinstance(given, Advice) else (given, "")
    for option in prompt.options:
        if option.id == answer:
            return option, why
    raise RuntimeError(f"the bot answered {answer!r}, which {prompt.ask!r} does not offer")


def seated_moment(step: int, inputs_so_far: int) -> str:
    return f"bot:{step}:{inputs_so_far}"
