"""The record of a match: its steps, and how far along them the table stands."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine.corrections import Value
from rules_core.engine.events import Event
from rules_core.engine.runner import Checkpoint
from rules_core.engine.settings import DiceSource

_STEPS_KEPT_AT_HAND = 200


class Answer(Struct, frozen=True, tag="answer", tag_field="do"):
    ask: str
    option: str


class Correction(Struct, frozen=True, tag="correct", tag_field="do"):
    field: str
    value: Value


class DiceSwitch(Struct, frozen=True, tag="dice", tag_field="do"):
    value: DiceSource


Input: TypeAlias = Answer | Correction | DiceSwitch


class Step(Struct, frozen=True, omit_defaults=True):
    """One input from a person, and all that followed before a person was asked again.

    Step 0 is the start of the match, and has only the bots' inputs.
    """

    summary: str
    """What an undo would take back, fit for the whole table to read."""
    inputs: list[Input]
    events: list[Event]
    revealed: bool = False
    checkpoint: Checkpoint | None = None
    """The start of the last turn that began in this step, if one did."""
    inputs_before_checkpoint: int = 0
    dice: dict[str, list[str]] = {}
    """The faces that the box rolled, by the id of their die."""
    lost: bool = False
    """It only holds the place of a step that damage to the file took."""
    bots_to_come: bool = False
    """A bot is asked next, and its answers will be added to this step."""


LOST_STEP = Step("", [], [], lost=True)


class Journal:
    """Steps by number. Saved ones are fetched through `recall` only when they are needed.

    Those of the turn in progress are always at hand, so the game outlives damage to its file.
    """

    def __init__(
        self,
        *,
        length: int = 0,
        step: int = -1,
        rev: int = -1,
        recall: Callable[[int], Step] | None = None,
    ) -> None:
        self.length = length
        self.step = step
        """The last step that stands. Those after it were undone, and can be redone."""
        self.rev = rev
        self.recall = recall
        self._steps: dict[int, Step] = {}
        self._saved = length

    def __getitem__(self, number: int) -> Step:
        if number not in self._steps and self.recall:
            self._steps[number] = self.recall(number)
        return self._steps[number]

    def peek(self, number: int) -> Step:
        """The step, without keeping it at hand."""
        return self.recall(number) if number not in self._steps and self.recall else self[number]

    def write(self, number: int, step: Step) -> None:
        """Make this the last step; any from there on are gone."""
        for dropped in range(number + 1, self.length):
            self._steps.pop(dropped, None)
        self._steps[number] = step
        self.length = number + 1
        self._saved = min(self._saved, number)
        self.stand_at(number)

    def amend(self, step: Step) -> None:
        """Put more into the last step. It is still the same change, so `rev` stays."""
        self._steps[self.step] = step
        self._saved = min(self._saved, self.step)

    def stand_at(self, number: int) -> None:
        self.step = number
        self.rev += 1

    def unsaved(self) -> range:
        return range(self._saved, self.length)

    def mark_saved(self, recall: Callable[[int], Step]) -> None:
        self._saved = self.length
        self.recall = recall
        if len(self._steps) > _STEPS_KEPT_AT_HAND:
            starts = (n for n, step in self._steps.items() if step.checkpoint and n <= self.step)
            this_turn = range(max(starts, default=0), self.step + 1)
            self._steps = {n: step for n, step in self._steps.items() if n in this_turn}

    def at_hand(self) -> dict[int, Step]:
        return {n: step for n, step in self._steps.items() if not step.lost}
