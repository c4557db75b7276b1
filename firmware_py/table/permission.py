"""Whether an actor may do something, and whether it came in time. Nothing else decides either."""

from typing import Any, get_args

from firmware_py.table import actions
from firmware_py.table.actions import Action, Actor, Move, Position, Role
from firmware_py.table.clock import ClockAction
from firmware_py.table.seating import Seating
from firmware_py.table.tray import TrayAction
from rules_core.engine import Match, Option, Prompt, Refusal

_FOR_ANY_GAME = {*get_args(TrayAction), *get_args(ClockAction)}
_PLAYING = {
    *(actions.Answer, actions.Undo, actions.Redo, actions.Correct, actions.SwitchDice),
    *(actions.PlayAgain, actions.HurryBot, actions.RefuseUndo),
    *_FOR_ANY_GAME,
}
_RUNNING_THE_BOX = {
    *(actions.Begin, actions.Resume, actions.Delete, actions.SaveEverything, actions.Remember),
    *(actions.FreeSeats, actions.Admit, actions.TurnAway, actions.OpenDoor),
    *(actions.AddName, actions.RemoveName, actions.LiftCurtain, actions.NameHost),
}
_HOSTING = {
    *(actions.Begin, actions.Resume, actions.Remember, actions.AddName),
    *(actions.SavePack, actions.TakeBackup),
}
_ALLOWED: dict[Role, set[Any]] = {
    Role.SHARED: {*_PLAYING, *_RUNNING_THE_BOX},
    Role.PANEL: {*_PLAYING, *_RUNNING_THE_BOX, actions.ClaimSeat},
    Role.PHONE: {*_PLAYING, actions.AskToJoin, actions.AskToHost, actions.AskToUndo},
    Role.SCRIPT: {*_PLAYING, actions.Begin, actions.Resume},
    Role.WATCHER: set(),
    Role.BOX: {
        *(actions.LetBotPlay, actions.PanelsPresent, actions.PhonesPresent),
        *(actions.Remember, actions.SaveEverything),
    },
}


def check_allowed(actor: Actor, seat: int | None, action: Action, seating: Seating) -> None:
    """A phone that has been let in has the tray and the timer, even with no seat."""
    kind = type(action)
    if actor.role is Role.PHONE and actor.id == seating.host and kind in _HOSTING:
        return
    if kind not in _ALLOWED[actor.role]:
        raise Refusal("not-allowed", "That cannot be done from here")
    if actor.role is Role.PHONE and seat is None and kind is not actions.AskToJoin:
        needs_no_seat = kind in _FOR_ANY_GAME or kind is actions.AskToHost
        if not (needs_no_seat and actor.id in seating.admitted):
            raise Refusal("no-seat", "This phone has no seat.")


def options_open_to(
    actor: Actor, seat: int | None, viewer: int | None, match: Match
) -> list[Option[Any]]:
    """`seat` is the actor's own, and `viewer` is the one whose secrets it may see now."""
    prompt = match.by_seat.prompt
    if prompt is None or match.bot_is_next or actor.role in (Role.WATCHER, Role.BOX):
        return []
    if actor.role is Role.SCRIPT:
        return list(prompt.options)
    if actor.role is Role.PHONE and seat is None:
        return []
    if prompt.secret and prompt.seat != viewer:
        # Another seat's secret question may hold options of this seat's own, to act out of turn.
        return [
            option
            for option in prompt.options
            if seat is not None and option.seat == viewer == seat
        ]
    return list(prompt.options) if actor.role is Role.SHARED else prompt.options_for(seat)


def listed_with(
    options: list[Option[Any]], actor: Actor, seat: int | None, prompt: Prompt
) -> list[Option[Any]]:
    """An actor's options, with those of its own that are unavailable in their places."""
    if not prompt.listed or actor.role is Role.SCRIPT:
        return options
    return [o for o in prompt.listed if actor.role is Role.SHARED or prompt.is_for(seat, o)]


def check_in_time(actor: Actor, move: Move, now: Position, match: Match, last_answer: int) -> None:
    """Where several seats answer at once, a neighbour's answer does not make this one late.

    `last_answer` is the rev that this actor last answered, so that a double tap counts once.
    """
    if move.at is None or move.at == now:
        return
    if isinstance(move, actions.Answer) and actor.role is not Role.SCRIPT and match.prompt:
        is_same_question = move.at.game == now.game and match.question <= move.at.rev < now.rev
        is_still_there = any(option.id == move.option for option in match.prompt.options)
        if is_same_question and is_still_there and move.at.rev > last_answer:
            return
    raise Refusal("stale", f"that answers rev {move.at.rev}, but the game is at rev {now.rev}")
