"""Whose move each step of the game was: for undoing, and for what has happened since."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from rules_core.engine import Event, Match, Prompt, StarboardError
from rules_core.engine.journal import Answer, Journal

_MOST_STEPS_BACK = 100


def seat_answering(prompt: Prompt | None, option_id: str) -> int | None:
    """None where anyone could have."""
    for option in prompt.options if prompt else ():
        if prompt and option.id == option_id:
            seats = (option.seat, option.only_for, prompt.seat)
            return next((seat for seat in seats if seat is not None), None)
    return None


class Movers:
    """A step that no one seat made, such as a correction at the shared panel, is the table's."""

    def __init__(self) -> None:
        self._seats: dict[int, int | None] = {}

    def note(self, step: int, seat: int | None) -> None:
        self._seats[step] = seat

    def of(self, match: Match, step: int) -> int | None:
        if len(people := match.setup.people) == 1:
            return people[0]
        if step not in self._seats:
            self._seats[step] = _worked_out(match, step)
        return self._seats[step]

    def events_since(self, match: Match, seat: int) -> Iterator[Event]:
        """Newest first, as far back as that seat's last move. A correction is its maker's."""
        for number in range(match.step, max(match.step - _MOST_STEPS_BACK, -1), -1):
            step, mover = match.journal[number], self._seats.get(number)
            is_an_answer = all(isinstance(given, Answer) for given in step.inputs[:1])
            for event in reversed(step.events):
                is_unowned = event.owner is None and not is_an_answer
                yield replace(event, owner=mover) if is_unowned else event
            if mover == seat or len(match.setup.people) == 1:
                return
            if number not in self._seats and any(event.owner == seat for event in step.events):
                return


def _worked_out(match: Match, step: int) -> int | None:
    """For a step from before the game was put away: a copy goes back to the question."""
    journal = match.journal
    with suppress(StarboardError):
        for given in journal[step].inputs[:1]:
            if isinstance(given, Answer):
                before = Journal(length=step, step=step - 1, rev=0, recall=journal.peek)
                copy = Match(match.game, match.settings, before, bots_wait=True)
                return seat_answering(copy.by_seat.prompt, given.option)
    return None
