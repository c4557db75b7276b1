"""What a phone can say, and the action that each tap stands for."""

from typing import Literal

from msgspec import Struct

from firmware_py.table import actions
from firmware_py.table.actions import Position
from rules_core.engine import DiceSource

Part = Literal["", "why", "hint", "correct"]
"""What costs too much to work out unasked."""


class _Message(Struct, tag_field="do", tag=str.lower):
    pass


class Hello(_Message):
    token: str


class Join(_Message):
    name: str


class Preview(_Message):
    option: str


class _Tap(_Message):
    game: int
    rev: int

    @property
    def position(self) -> Position:
        """The one that the phone was showing."""
        return Position(self.game, self.rev)


class Show(_Tap):
    part: Part


class Answer(_Tap):
    option: str

    def action(self) -> actions.Move:
        return actions.Answer(self.option, at=self.position)


class Undo(_Tap):
    def action(self) -> actions.Move:
        return actions.Undo(at=self.position)


class Redo(_Tap):
    def action(self) -> actions.Move:
        return actions.Redo(at=self.position)


class Correct(_Tap):
    field: str
    value: int | str

    def action(self) -> actions.Move:
        return actions.Correct(self.field, self.value, at=self.position)


class Dice(_Tap):
    dice: DiceSource

    def action(self) -> actions.Move:
        return actions.SwitchDice(self.dice, at=self.position)


class Hurry(_Tap):
    def action(self) -> actions.Move:
        return actions.HurryBot(at=self.position)


class Again(_Tap):
    def action(self) -> actions.Move:
        return actions.PlayAgain(at=self.position)


Message = Hello | Join | Preview | Show | Answer | Undo | Redo | Correct | Dice | Hurry | Again
