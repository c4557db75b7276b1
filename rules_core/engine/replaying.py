"""Giving a runner its inputs: a new one, or a journal's again from the start of their turn."""

from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from rules_core.engine.errors import Refusal, quote
from rules_core.engine.journal import Answer, Correction, DiceSwitch, Input, Journal, Step
from rules_core.engine.requests import Option
from rules_core.engine.runner import Checkpoint, Runner


class TurnStart(NamedTuple):
    number: int
    """Of the step in which the turn began."""
    step: Step
    checkpoint: Checkpoint


def apply_input(runner: Runner[Any], given: Input) -> None:
    if (prompt := runner.prompt) is None:
        raise Refusal("game-over", "the game is over")
    match given:
        case Answer():
            if given.ask != prompt.ask:
                raise Refusal("stale", f"the question is {prompt.ask}, not {given.ask}")
            option = prompt.option(given.option)
            number = None if given.value is None else number_for(option, given.value)
            runner.answer(option, number)
        case Correction():
            runner.correct(given.field, given.value)
        case DiceSwitch():
            runner.switch_dice(given.value)


def number_for(option: Option[Any], value: object) -> int | None:
    """The value, if the option takes a number and this is one that it allows."""
    if (takes := option.number) is None:
        return None
    if type(value) is int and takes.least <= value <= takes.most:
        return value
    given = "" if value is None else f", not {quote(value)}"
    problem = f"{option.id} takes a whole number from {takes.least:,} to {takes.most:,}{given}"
    raise Refusal("illegal-value", problem)


def start_of_turn(journal: Journal, number: int) -> TurnStart:
    """Of the turn that is in progress after that step."""
    while (checkpoint := (step := journal[number]).checkpoint) is None:
        if step.lost:
            raise Refusal("lost", "the moves before this were lost with a damaged file")
        number -= 1
    return TurnStart(number, step, checkpoint)


def replays(runner: Runner[Any], journal: Journal, start: TurnStart, number: int) -> bool:
    """Run from a turn's start to the end of a step. False if today's rules do not get there."""
    own = start.step.inputs[start.step.inputs_before_checkpoint :]
    later = [journal[n].inputs for n in range(start.number + 1, number + 1)]
    runner.events, runner.throws = [], []
    # Whatever today's rules make of the old answers, the turn's start is sound.
    with suppress(Exception):
        with runner.replaying():
            runner.restore(start.checkpoint)
            for given in chain(own, *later):
                apply_input(runner, given)
        bot_is_next = runner.prompt is not None and runner.is_bot(runner.prompt.seat)
        return not bot_is_next or journal[number].bots_to_come
    return False
