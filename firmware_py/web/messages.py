"""What a phone can say, and the action that each tap stands for."""

from typing import Literal

from msgspec import Struct

from firmware_py.table import actions, clock, lots, tray
from firmware_py.table.actions import Position
from rules_core.engine import DiceSource

Part = Literal["", "why", "hint", "correct", "log"]
"""What costs too much to work out unasked."""
Pane = Literal["game", "table", "dice", "timer", "help", "more"]


class _Message(Struct, tag_field="do", tag=str.lower, kw_only=True):
    serial: int = 0
    """The next state repeats it, so that a phone knows what came of this message."""


class Hello(_Message):
    token: str
    pane: Pane = "game"


class Open(_Message):
    pane: Pane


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
    value: int | None = None

    def action(self) -> actions.Move:
        return actions.Answer(self.option, self.value, at=self.position)


class Undo(_Tap):
    def action(self) -> actions.Move:
        return actions.Undo(at=self.position)


class AskUndo(_Tap):
    def action(self) -> actions.Move:
        return actions.AskToUndo(at=self.position)


class Keep(_Tap):
    def action(self) -> actions.Move:
        return actions.RefuseUndo(at=self.position)


class Host(_Message):
    def action(self) -> actions.SeatAction:
        return actions.AskToHost()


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


class Throw(_Message):
    dice: str

    def action(self) -> tray.TrayAction:
        return tray.Throw(self.dice)


class Rethrow(_Message):
    def action(self) -> tray.TrayAction:
        return tray.ThrowAgain()


class Hold(_Message):
    place: int
    held: bool

    def action(self) -> tray.TrayAction:
        return tray.Hold((self.place,), self.held)


class Favour(_Message):
    dice: str
    favourite: bool

    def action(self) -> tray.TrayAction:
        return tray.Favour(self.dice, self.favourite)


class Lots(_Message):
    among: tuple[str, ...]
    teams: int | None = None
    """With None, who goes first."""

    def action(self) -> tray.TrayAction:
        among, teams = self.among, self.teams
        return lots.DrawFirst(among) if teams is None else lots.DrawTeams(teams, among)


class Start(_Message):
    limit: clock.Limit
    names: tuple[str, ...] = ()
    by_hand: bool = False

    def action(self) -> clock.ClockAction:
        return clock.StartClock(self.limit, self.names, self.by_hand)


class Pass(_Message):
    seen: int
    to: int | None = None

    def action(self) -> clock.ClockAction:
        return clock.PassTurn(self.seen, self.to)


class Unpass(_Message):
    def action(self) -> clock.ClockAction:
        return clock.TakeBackPass()


class Pause(_Message):
    paused: bool

    def action(self) -> clock.ClockAction:
        return clock.PauseClock(self.paused)


class Stop(_Message):
    def action(self) -> clock.ClockAction:
        return clock.StopClock()


_ForTheGame = Answer | Undo | AskUndo | Keep | Redo | Correct | Dice | Hurry | Again
_ForTheTray = Throw | Rethrow | Hold | Favour | Lots
_ForTheTimer = Start | Pass | Unpass | Pause | Stop
Message = Hello | Open | Join | Host | Preview | Show | _ForTheGame | _ForTheTray | _ForTheTimer
