"""From an action to the match's own request."""

from typing import Any, assert_never

from firmware_py.table import actions
from rules_core.engine import Match, Option, Refusal
from rules_core.engine.errors import quote, suggest


def change_match(match: Match, change: actions.Change, options: list[Option[Any]]) -> None:
    """`options` are the actor's own, so that a refusal tells nothing of another's."""
    match change:
        case actions.Answer(id):
            ids = [option.id for option in options]
            if match.result is None and id not in ids:
                problem = f"{quote(id)} is not an option now; {suggest(id, ids)}"
                raise Refusal("illegal-option", problem)
            match.answer(id)
        case actions.Undo():
            match.undo()
        case actions.Redo():
            match.redo()
        case actions.Correct(field, value):
            match.correct(field, value)
        case actions.SwitchDice(dice):
            match.switch_dice(dice)
        case actions.LetBotPlay() | actions.HurryBot():
            match.let_a_bot_play(whole_turn=isinstance(change, actions.HurryBot))
        case _:
            assert_never(change)
