"""A match: the one door through which panels, terminals, bots and tests all play."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from rules_core.engine.bots import ask_bot, consult, seated_moment
from rules_core.engine.by_seat import BySeat
from rules_core.engine.corrections import Field, Value
from rules_core.engine.errors import GameFault, Refusal, StarboardError
from rules_core.engine.events import Event, Tone
from rules_core.engine.game import Advice, Game, Level, Result
from rules_core.engine.guide import Guide
from rules_core.engine.journal import Answer, Correction, DiceSwitch, Input, Journal, Step
from rules_core.engine.mentions import mention, with_names
from rules_core.engine.replaying import TurnStart, apply_input, number_for, replays, start_of_turn
from rules_core.engine.runner import Checkpoint, Prompt, Runner
from rules_core.engine.settings import DiceSource, Settings, settings_for
from rules_core.engine.widgets import Widget

MOST_BOT_ANSWERS = 50_000

_TURN_RESTARTED = Event(
    "restart",
    "This turn starts again",
    "It was saved under rules that have since changed",
    tone=Tone.LOUD,
)

_decode_outcome = msgspec.json.Decoder(tuple[Step, Result | None]).decode


class Match:
    """A game being played. A request that raises leaves it as it was."""

    def __init__(
        self,
        game: Game,
        settings: Settings,
        journal: Journal | None = None,
        *,
        bots_wait: bool = False,
    ) -> None:
        """Start a match, or with a journal go on from where that stands.

        Bots answer within the change before them, unless `bots_wait` for `let_a_bot_play`.
        """
        self.game = game
        self.settings = settings
        self.journal = journal or Journal()
        self.news: list[Event] = []
        """What the last change told."""
        self._bots_wait = bots_wait
        self._guide: Guide | None = None
        self._named: tuple[Prompt | None, Prompt | None] = None, None
        with self._faults_named():
            self.setup = settings.setup(game, has_begun=bool(self.journal.length))
            self._runner: Runner[Any] = Runner(
                game.modes[settings.mode], self.setup, settings.seed, settings.dice
            )
            if self.journal.length:
                self._go_to(self.journal.step)
                self._catch_up_with_the_bots()
            else:
                self._runner.start()
                self._write(0, Step("", [], []), None, 0)
        self.question = self.rev
        """The open question's identity: the `rev` at which it was asked.

        It stays the same while several seats answer at once, and their options come and go.
        """
        self.by_seat = BySeat(self._runner, self._faults_named)
        """Its texts before the names are filled in, for a display that picks its own."""

    @property
    def prompt(self) -> Prompt | None:
        """None once the game is over."""
        prompt = self._runner.prompt
        if prompt is not self._named[0]:
            self._named = prompt, with_names(prompt, self.setup.names)
        return self._named[1]

    @property
    def result(self) -> Result | None:
        return with_names(self._runner.result, self.setup.names)

    @property
    def title(self) -> str:
        """What is being played. For a tool, that is the table's title or else its pack's name."""
        return self.setup.title

    @property
    def dice(self) -> DiceSource:
        return self._runner.dice

    @property
    def step(self) -> int:
        return self.journal.step

    @property
    def rev(self) -> int:
        return self.journal.rev

    @property
    def bot_is_next(self) -> bool:
        """Only where `bots_wait`."""
        return (prompt := self._runner.prompt) is not None and self._runner.is_bot(prompt.seat)

    @property
    def undoable(self) -> Step | None:
        return self.journal[self.step] if self.step else None

    @property
    def redoable(self) -> Step | None:
        return self.journal[self.step + 1] if self.step + 1 < self.journal.length else None

    def answer(self, option: str, *, rev: int | None = None, value: object = None) -> None:
        """`value` is the whole number, for an option that takes one."""
        if rev is not None and rev != self.rev:
            raise Refusal("stale", f"that answers rev {rev}, but the game is at rev {self.rev}")
        prompt = self._open_prompt()
        chosen = prompt.option(option)
        seat = prompt.seat if chosen.seat is None else chosen.seat
        who = "" if seat is None else f"{mention(seat)}: "
        label = "a secret choice" if prompt.secret else chosen.label
        question, given = self.question, Answer(prompt.ask, option, number_for(chosen, value))
        is_unseen = prompt.cover is not None and prompt.cover.seat != seat
        self._take_step(given, "A move" if is_unseen else who + label)
        if chosen.seat is not None and _goes_on(prompt, self._runner.prompt):
            self.question = question

    def let_a_bot_play(self, *, whole_turn: bool = False) -> None:
        """Until there is something to watch, or with `whole_turn` until another seat is asked."""
        runner = self._runner
        if runner.prompt is None or not self.bot_is_next:
            raise Refusal("no-bot", "it is no bot's turn")
        seat = runner.prompt.seat

        def goes_on() -> bool:
            shows = any(e.seats is None and e.tone is not Tone.QUIET for e in runner.events)
            return (
                runner.prompt is not None
                and runner.prompt.seat == seat
                and (whole_turn or not shows)
            )

        with self._all_or_nothing():
            self._amend(goes_on)

    def correct(self, field: str, value: Value) -> None:
        self._open_prompt()
        self._take_step(Correction(field, value), "A correction")

    def switch_dice(self, dice: DiceSource) -> None:
        self._open_prompt()
        self._take_step(DiceSwitch(DiceSource(dice)), "A change of dice")

    def repeat(self, given: Input) -> None:
        """Give an input from a record again."""
        self._take_step(given, "A replayed step")

    def undo(self) -> None:
        if (step := self.undoable) is None:
            raise Refusal("nothing-to-undo", "there is nothing to undo")
        told = [Event("undo", f"Undone: {step.summary}", tone=Tone.QUIET)]
        if step.revealed:
            why = "Dice and cards will come up the same again"
            told.append(Event("undo-revealed", "Undone, but the luck stays", why))
        self._move_to(self.step - 1, told)

    def redo(self) -> None:
        if (step := self.redoable) is None:
            raise Refusal("nothing-to-redo", "there is nothing to redo")
        self._move_to(self.step + 1, step.events)

    def renamed(self, seat: int, name: str) -> "Match":
        """This match with another name in a seat. It takes over the journal."""
        names = [name if n == seat else old for n, old in enumerate(self.setup.names)]
        checked = settings_for(self.game, seed=0, players=len(names), names=names).names
        settings = replace(self.settings, names=checked)
        return Match(self.game, settings, self.journal, bots_wait=self._bots_wait)

    def view(self, seat: int | None = None) -> list[Widget]:
        """What a seat may see; with None, what the whole table may."""
        return with_names(self.by_seat.view(seat), self.setup.names)

    def fields(self) -> list[Field]:
        """What can be corrected now."""
        return with_names(self.by_seat.fields(), self.setup.names)

    @property
    def guide(self) -> Guide:
        """How to play at this table. Players are mentioned by seat."""
        self._guide = self._guide or self.game.guide(self.settings.mode, self.setup)
        return self._guide

    @property
    def has_secrets(self) -> bool:
        return self._runner.rules.mask is not None

    @property
    def can_hint(self) -> bool:
        return bool(
            self._runner.rules.bot and (prompt := self._runner.prompt) and not prompt.chance
        )

    def hint(self) -> str:
        """What the normal bot would answer, from the asked seat's view alone."""
        return self.advice(Level.NORMAL).option

    def advice(self, level: Level = Level.HARD) -> Advice:
        """The same from a bot of this level, or else the normal one, and its reason."""
        prompt = self._open_prompt()
        if not self.can_hint:
            has_bot = any(rules.bot for rules in self.game.modes.values())
            reason = "it needs referee mode" if has_bot else f"{self.game.title} has no bot"
            reason = "only the dice can answer this" if prompt.chance else reason
            raise Refusal("no-hint", f"there is no hint: {reason}")
        with self._faults_named():
            option, why = consult(self._runner, level, (), f"hint:{self.step}")
        return Advice(option.id, why)

    def past_events(self, seat: int | None = None) -> Iterator[Event]:
        """The events that a seat (None: the table) has seen, newest first."""
        return (event for event in self._events_back_from(self.step) if event.visible_to(seat))

    def _events_back_from(self, step: int) -> Iterator[Event]:
        for number in range(step, -1, -1):
            yield from reversed(self.journal[number].events)

    def _open_prompt(self) -> Prompt:
        if (prompt := self._runner.prompt) is None:
            raise Refusal("game-over", "the game is over")
        if self.bot_is_next:
            raise Refusal("bots-turn", "a bot is playing")
        return prompt

    @contextmanager
    def _faults_named(self, attempt: Input | None = None) -> Iterator[None]:
        try:
            yield
        except StarboardError:
            raise
        except Exception as error:
            fault = GameFault(f"{self.game.title} went wrong: {error!r}")
            fault.match, fault.attempt = self, attempt
            raise fault from error

    @contextmanager
    def _all_or_nothing(self, attempt: Input | None = None) -> Iterator[None]:
        step = self.step
        try:
            with self._faults_named(attempt):
                yield
        except StarboardError:
            self._go_to(step)
            raise

    def _take_step(self, given: Input, summary: str) -> None:
        checkpoint, chances = self._runner.checkpoint, self._runner.chances
        self._runner.events, self._runner.throws = [], []
        with self._all_or_nothing(given):
            apply_input(self._runner, given)
            # An event says more than a label, and gives away less: no place of a tile, say.
            told = (event.text for event in self._runner.events if event.seats is None)
            summary = with_names(next(told, summary), self.setup.names)
            self._write(self.step + 1, Step(summary, [given], []), checkpoint, chances)
        self.question = self.rev

    def _write(self, number: int, begun: Step, checkpoint: Checkpoint | None, chances: int) -> None:
        step = self._played_on(number, begun, checkpoint, chances, lambda: not self._bots_wait)
        self.journal.write(number, step)
        self.news = step.events

    def _amend(self, bots_go_on: Callable[[], bool]) -> None:
        runner, so_far = self._runner, self.journal[self.step]
        runner.events, runner.throws = [], []
        step = self._played_on(self.step, so_far, runner.checkpoint, runner.chances, bots_go_on)
        self.journal.amend(step)
        self.news = step.events[len(so_far.events) :]

    def _catch_up_with_the_bots(self) -> None:
        """The step may have been saved by a table that was still watching them."""
        if self.bot_is_next and not self._bots_wait:
            self._amend(lambda: True)

    def _played_on(
        self,
        number: int,
        so_far: Step,
        old_checkpoint: Checkpoint | None,
        old_chances: int,
        bots_go_on: Callable[[], bool],
    ) -> Step:
        """The step with all that the runner has done since, and with the bots' answers."""
        runner, inputs = self._runner, list(so_far.inputs)
        before = len(inputs)
        while (prompt := runner.prompt) and runner.is_bot(prompt.seat) and bots_go_on():
            if len(inputs) > MOST_BOT_ANSWERS:
                raise RuntimeError(f"the bots gave {MOST_BOT_ANSWERS} answers without an end")
            earlier = reversed(so_far.events), self._events_back_from(number - 1)
            past = chain(reversed(runner.events), *earlier)
            option = ask_bot(runner, past, seated_moment(number, len(inputs))).id
            checkpoint = runner.checkpoint
            inputs.append(Answer(prompt.ask, option))
            apply_input(self._runner, inputs[-1])
            if runner.checkpoint is not checkpoint:
                before = len(inputs)
        events = [_with_its_names(event, self.setup.names) for event in runner.events]
        reveals = runner.chances > old_chances or any(event.reveals for event in events)
        dice = {die: list(faces) for die, faces in so_far.dice.items()}
        for die, faces in runner.throws:
            dice.setdefault(die.id, []).extend(die.faces[face] for face in faces)
        step = replace(
            so_far,
            inputs=inputs,
            events=so_far.events + events,
            revealed=so_far.revealed or reveals,
            dice=dice,
            bots_to_come=self.bot_is_next,
        )
        if runner.checkpoint is not old_checkpoint:
            step = replace(step, checkpoint=runner.checkpoint, inputs_before_checkpoint=before)
        self._check_that_it_reads_back(step)
        return step

    def _check_that_it_reads_back(self, step: Step) -> None:
        """A game's wrong type is a fault now, and not a damaged save at the next boot."""
        _decode_outcome(msgspec.json.encode((step, self.result)))
        if step.checkpoint:
            self._runner.state_at(step.checkpoint)
        if result := self.result:
            named = {*result.winners, *result.ranking}
            if not all(seat in self.setup.seats and seat < len(result.scores) for seat in named):
                raise ValueError(f"{result} names a seat that has no player or no score")

    def _move_to(self, number: int, news: list[Event]) -> None:
        with self._all_or_nothing():
            if self._go_to(number):
                self.journal.stand_at(number)
                self.news = []
                self._catch_up_with_the_bots()
                self.news = news + self.news
        self.question = self.rev

    def _go_to(self, number: int) -> bool:
        """Replay up to a step from its turn's start. False if the turn had to start again."""
        start = start_of_turn(self.journal, number)
        if replays(self._runner, self.journal, start, number):
            return True
        self._restart_turn(start)
        return False

    def _restart_turn(self, start: TurnStart) -> None:
        number, opening, checkpoint = start
        self._runner.throws = []
        self._runner.restore(checkpoint)
        self._runner.events = [_TURN_RESTARTED]
        inputs = opening.inputs[: opening.inputs_before_checkpoint]
        self._write(number, Step(opening.summary, inputs, opening.events), None, -1)
        self.news = self.news[len(opening.events) :]


def _goes_on(asked: Prompt, now: Prompt | None) -> bool:
    """Whether a question that was open to several seats still is."""
    if now is None or (now.seat, now.ask) != (asked.seat, asked.ask):
        return False
    own = [option for option in now.options if option.seat is not None]
    # A new owner makes a new question, unless the turn brings nobody anything new to pick.
    listed = {(option.id, option.seat) for option in asked.listed or asked.options}
    is_same = now.owner == asked.owner or all((o.id, o.seat) in listed for o in own)
    return bool(own) and is_same


def _with_its_names(event: Event, names: Sequence[str]) -> Event:
    """The log keeps the names that it was written with. Displays can still pick their own."""
    named = with_names(event, names)
    if named is event:
        return event
    pattern = event.text if named.text != event.text else ""
    return replace(named, pattern=pattern, short=event.short, to_owner=event.to_owner)
