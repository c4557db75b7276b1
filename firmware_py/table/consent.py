"""What one phone may not do alone: take back another's move, or clear everyone's result."""

from dataclasses import dataclass, field
from typing import NamedTuple

from firmware_py.table.actions import Actor, Role
from firmware_py.table.movers import Movers
from rules_core.engine import Match, Refusal


class UndoRequest(NamedTuple):
    """It never names the mover, who may have been answering a covered question."""

    by: int
    is_for_the_viewer: bool = False
    was_refused: bool = False


@dataclass
class Consent:
    movers: Movers = field(default_factory=Movers)
    undo_request: UndoRequest | None = None
    want_another: frozenset[int] = frozenset()
    """The seats that have asked to play again."""

    def start_afresh(self) -> None:
        """The game has moved, so whatever was asked is out of date."""
        self.undo_request, self.want_another = None, frozenset()

    def may_undo(self, actor: Actor, seat: int | None, match: Match, *, redo: bool = False) -> bool:
        if (match.redoable if redo else match.undoable) is None or actor.role is not Role.PHONE:
            return True
        return seat is not None and self.movers.of(match, match.step + redo) == seat

    def check_undo(self, actor: Actor, seat: int | None, match: Match, *, redo: bool) -> None:
        if not self.may_undo(actor, seat, match, redo=redo):
            raise Refusal("not-yours", "That move is not yours. It needs its player, or the box.")

    def ask_to_undo(self, seat: int, match: Match) -> None:
        if match.undoable is None:
            raise Refusal("nothing-to-undo", "There is nothing to undo.")
        if self.undo_request and self.undo_request.was_refused:
            raise Refusal("refused", "The answer was no. The box can still take it back.")
        self.undo_request = self.undo_request or UndoRequest(seat)

    def refuse_undo(self) -> None:
        self.undo_request = self.undo_request and self.undo_request._replace(was_refused=True)
