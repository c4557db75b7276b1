"""A finished game played again from its record, one answer at a time, as the table saw it."""

import logging
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec import Raw, Struct

from firmware_py.store.reading import SavedGames
from rules_core.catalog import find_game
from rules_core.engine import Event, Overview, Refusal, Result, mention
from rules_core.engine.replaying import apply_input
from rules_core.engine.runner import Runner
from rules_core.engine.wording import verdict

_NOT_REPLAYED = "This move cannot be shown"

_log = logging.getLogger(__name__)


class Moment(NamedTuple):
    """Its texts mention players by seat."""

    headline: str
    turn: int | None
    overview: Overview
    events: list[Event]
    """The latest public ones, newest first."""
    result: Result | None


class _Inputs(Struct):
    inputs: list[Raw]


class Replay:
    """Moment 0 is the first question. Each answer, a bot's too, leads to the next."""

    def __init__(self, saved: SavedGames, id: int) -> None:
        if saved.listing(id).result is None:
            raise Refusal("unfinished", f"game {id} is not finished")
        settings = saved.settings(id)
        self.game = find_game(settings.game)
        self.setup = settings.setup(self.game, has_begun=True)
        self._journal = saved.journal(id)
        rules = self.game.modes[settings.mode]
        self._new_runner = partial(Runner, rules, self.setup, settings.seed, settings.dice)
        steps = saved.standing_steps(_Inputs, id)
        opening, *rest = (len(step.inputs) if step else 0 for step in steps)
        self._moments = [opening + 1, *(max(answers, 1) for answers in rest)]
        """How many each step has. One that is lost has one, which says so."""

    def __len__(self) -> int:
        return sum(self._moments)

    def moments(self, first: int, most: int, events: int) -> list[Moment]:
        """From the first, each with so many events."""
        found: list[Moment] = []
        for number, count in enumerate(self._moments):
            wanted = range(count)[max(first, 0) :][: most - len(found)]
            if wanted:
                found += self._of_step(number, wanted, events)
            first -= count
        return found

    def _of_step(self, number: int, wanted: range, events: int) -> list[Moment]:
        found, runner = [], self._new_runner()
        try:
            earlier = list(islice(self._events_before(number), events))
            for _ in islice(self._play(runner, number), wanted.start, wanted.stop):
                found.append(self._moment(runner, earlier, events))
        except Exception:
            _log.debug("step %d cannot be replayed", number, exc_info=True)
            # The file is damaged here, or today's rules no longer take the old answers.
            found += [Moment(_NOT_REPLAYED, None, Overview(), [], None)] * (
                len(wanted) - len(found)
            )
        return found

    def _play(self, runner: Runner[Any], number: int) -> Iterator[None]:
        """Stops at each of a step's moments, with the step's events so far in the runner."""
        journal = self._journal
        if number:
            starts = (
                n for n in reversed(range(number)) if journal[n].checkpoint or journal[n].lost
            )
            opening = journal[start := next(starts)]
            if opening.checkpoint is None or journal[number].lost:
                raise Refusal("lost", "the moves before this were lost with a damaged file")
            runner.restore(opening.checkpoint)
            later = (journal[n].inputs for n in range(start + 1, number))
            for given in chain(opening.inputs[opening.inputs_before_checkpoint :], *later):
                apply_input(runner, given)
            runner.events = []
        else:
            runner.start()
            yield
        for given in journal[number].inputs:
            apply_input(runner, given)
            yield

    def _events_before(self, number: int) -> Iterator[Event]:
        told = (reversed(self._journal[n].events) for n in reversed(range(number)))
        return (event for event in chain.from_iterable(told) if event.seats is None)

    def _moment(self, runner: Runner[Any], earlier: list[Event], events: int) -> Moment:
        mentions = [mention(seat) for seat in self.setup.seats]
        public = (event for event in reversed(runner.events) if event.seats is None)
        latest = list(islice(chain(public, earlier), events))
        if (prompt := runner.prompt) is None:
            result = runner.result
            assert result is not None
            headline = verdict(mentions, result.winners, result.headline)
            return Moment(headline, None, runner.overview(), latest, result)
        turn = prompt.owner if prompt.seat is None else prompt.seat
        return Moment(prompt.public_text(mentions), turn, runner.overview(), latest, None)
