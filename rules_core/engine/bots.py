"""Asking a game's bot, with no more than its seat may know."""

from collections.abc import Iterable
from typing import Any

from rules_core.engine.draws import Draws
from rules_core.engine.events import Event
from rules_core.engine.game import BotSeat
from rules_core.engine.requests import Option
from rules_core.engine.runner import Runner


def ask_bot(runner: Runner[Any], past: Iterable[Event], moment: str) -> Option[Any]:
    """Its answer to the open prompt. `past` is newest first; `moment` names its stream of luck."""
    bot, prompt = runner.rules.bot, runner.prompt
    assert bot is not None and prompt is not None
    memory = (event for event in past if event.visible_to(prompt.seat))
    # A seed of its own, so that a bot cannot work out the game's dice.
    draws = Draws(Draws(runner.seed).below(moment, 2**63))
    state = runner.masked(prompt.seat)
    answer = bot(BotSeat(state, prompt.seat, prompt.ask, prompt.options, memory, draws))
    for option in prompt.options:
        if option.id == answer:
            return option
    raise RuntimeError(f"the bot answered {answer!r}, which {prompt.ask!r} does not offer")


def seated_moment(step: int, inputs_so_far: int) -> str:
    return f"bot:{step}:{inputs_so_far}"
