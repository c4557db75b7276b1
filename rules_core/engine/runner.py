"""Driving a game's turns forward, from one question to the next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules_core.engine.corrections import Field, Value
from rules_core.engine.die import Die
from rules_core.engine.draws import Draws
from rules_core.engine.errors import Refusal, quote, suggest
from rules_core.engine.events import Event
from rules_core.engine.game import Result, Rules, Setup
from rules_core.engine.migrations import migrated
from rules_core.engine.overview import Overview
from rules_core.engine.requests import (
    Choice,
    Cover,
    Explanation,
    Flow,
    Option,
    Pick,
    Request,
    Roll,
    Shuffle,
    WhoRolls,
)
from rules_core.engine.settings import DiceSource
from rules_core.engine.validation import whole_number

S = TypeVar("S")

_MOST_TURNS_UNANSWERED = 10_000
_WAITING = object()


class Prompt(Struct, frozen=True, gc=False):
    """The open question."""

    seat: int | None
    """None where anyone may answer."""
    ask: str
    text: str
    options: Sequence[Option[Any]]
    chance: bool = False
    """The table enters what its own dice show."""
    secret: bool = False
    why: Explanation = ""
    short: str = ""
    """Its text on a small screen, if that differs."""
    owner: int | None = None
    """Whose turn it is, where anyone may answer."""
    cover: Cover | None = None
    """What everyone else is shown instead."""
    listed: Sequence[Option[Any]] = ()
    """The options with the unavailable ones in their places, if there are any of those."""

    @property
    def question(self) -> tuple[int | None, str, str]:
        """Its seat, kind and words. `Match.question` tells one asking from the next."""
        return self.seat, self.ask, self.text

    def public_text(self, names: Sequence[str]) -> str:
        """What the whole table may know of it."""
        if self.cover:
            return self.cover.text
        return f"{names[self.seat]} chooses" if self.secret and self.seat is not None else self.text

    def options_for(self, seat: int | None) -> list[Option[Any]]:
        """Those that are that seat's to pick, or anyone's."""
        return [option for option in self.options if self.is_for(seat, option)]

    def is_for(self, seat: int | None, option: Option[Any]) -> bool:
        whose = self.seat if option.seat is None else option.seat
        return whose in (None, seat) and option.only_for in (None, seat)

    def option(self, id: str) -> Option[Any]:
        for option in self.options:
            if option.id == id:
                return option
        advice = suggest(id, [option.id for option in self.options])
        raise Refusal("illegal-option", f"{quote(id)} is not an option now; {advice}")


class Checkpoint(Struct, frozen=True, omit_defaults=True):
    """Everything at the start of a turn."""

    state: msgspec.Raw
    draws: dict[str, int]
    dice: DiceSource
    in_set_up: bool = False
    format: Annotated[int, Meta(ge=1)] = 1
    """Of the state: one more than the migrations that its game had then."""


def _leave_out_setup(value: object) -> None:
    if not isinstance(value, Setup):
        raise NotImplementedError(f"a state holds plain data, not {type(value).__name__}")


_encode_state = msgspec.json.Encoder(enc_hook=_leave_out_setup).encode


class Runner(Generic[S]):
    """A game in motion. It only goes forward; to go back, restore a checkpoint and replay."""

    state: S
    checkpoint: Checkpoint
    prompt: Prompt | None
    result: Result | None

    def __init__(self, rules: Rules[S], setup: Setup[Any], seed: int, dice: DiceSource) -> None:
        self.rules = rules
        self.setup = setup
        self.seed = seed
        self.dice = dice
        self.events: list[Event] = []
        """Told so far. The caller empties it."""
        self.throws: list[tuple[Die, bytes]] = []
        """The dice that the box has rolled. The caller empties it."""
        self.chances = 0
        """How many rolls, shuffles and picks the box has drawn."""
        self._is_replaying = False
        self._draws = Draws(seed)
        self._format = len(rules.migrations) + 1
        self._decode_state = msgspec.json.Decoder(rules.state, dec_hook=lambda *_: setup).decode

    def start(self) -> None:
        self.state = self.rules.start(self.setup)
        self.begin_turn(in_set_up=True)

    def restore(self, checkpoint: Checkpoint) -> None:
        self.state = self.state_at(checkpoint)
        self._draws.counts = dict(checkpoint.draws)
        self.dice = checkpoint.dice
        self.begin_turn(in_set_up=checkpoint.in_set_up)

    @contextmanager
    def replaying(self) -> Iterator[None]:
        """Nobody sees the questions that it passes, so only the last is laid out."""
        self._is_replaying = True
        try:
            yield
        finally:
            self._is_replaying = False
        if self.prompt and isinstance(self._request, Choice) and self._request.lay_out:
            self._offer(self._request)

    def begin_turn(self, *, in_set_up: bool = False) -> None:
        """Drop the turn in progress, and play on from the state as it stands."""
        self._flow = self._turns(in_set_up)
        self._run(None)

    def answer(self, option: Option[Any], number: int | None = None) -> None:
        self._turns_unanswered = 0
        if (takes := option.number) is None:
            self._run(option.value)
        else:
            self._run(takes.read(takes.usual if number is None else number))

    def switch_dice(self, dice: DiceSource) -> None:
        self.dice = dice
        rollers = "The box rolls" if dice is DiceSource.BOX else "The table rolls"
        self.events.append(Event("dice", f"{rollers} the dice"))
        self._ask_again()

    def fields(self) -> list[Field]:
        if self.prompt is None or self.checkpoint.in_set_up:
            return []
        fields = self.rules.fields(self.state)
        if self._turn_is_untouched():
            return fields
        if isinstance(self._request, Choice) and callable(self._request.options):
            return [field for field in fields if field.mid_turn]
        return []

    def correct(self, id: str, value: object) -> None:
        field, choice = self._correction(id, value)
        untouched = self._turn_is_untouched()
        field.apply(choice)
        change = f"{field.label_of(field.value)} to {field.label_of(choice)}"
        why = "The table is always right"
        self.events.append(Event("correction", f"{field.label}: {change}", why, owner=field.owner))
        if untouched:
            self.begin_turn()
        else:
            self._ask_again()

    def snapshot(self) -> bytes:
        return _encode_state(self.state)

    def state_at(self, checkpoint: Checkpoint) -> S:
        if checkpoint.format == self._format:
            return self._decode_state(checkpoint.state)
        if checkpoint.format > self._format:
            raise Refusal("newer-format", "it was saved by a newer version of its game")
        old = msgspec.json.decode(checkpoint.state)
        new = migrated(old, checkpoint.format, self.rules.migrations)
        return self._decode_state(msgspec.json.encode(new))

    def copy_of_state(self) -> S:
        return self._decode_state(self.snapshot())

    def masked(self, seat: int | None) -> S:
        """A copy of the state with only what that seat (None: the table) may know."""
        state = self.copy_of_state()
        if self.rules.mask:
            self.rules.mask(state, seat)
        return state

    def overview(self) -> Overview:
        rules, public = self.rules, self.masked(None)
        return (
            rules.overview(public) if rules.overview else Overview.of_view(rules.view(public, None))
        )

    def is_bot(self, seat: int | None) -> bool:
        """A question for anyone falls to a bot only where no person is playing."""
        return not self.setup.people if seat is None else seat in self.setup.bots

    def _correction(self, id: str, value: object) -> tuple[Field, Value]:
        fields = {field.id: field for field in self.fields()}
        if id not in fields:
            advice = suggest(id, fields)
            raise Refusal("unknown-field", f"{quote(id)} cannot be corrected now; {advice}")
        field = fields[id]
        for choice in field.choices:
            if str(choice) == str(value):
                return field, choice
        advice = suggest(value, field.choices)
        if field.number:
            least, most = field.number
            if (number := whole_number(str(value))) is not None and least <= number <= most:
                return field, number
            advice = f"give a whole number from {least:,} to {most:,}"
        raise Refusal("illegal-value", f"{id} cannot be {quote(value)}; {advice}")

    def _turn_is_untouched(self) -> bool:
        return (
            self._turns_unanswered > 0
            and self._draws.counts == self.checkpoint.draws
            and self.snapshot() == bytes(self.checkpoint.state)
        )

    def _take_checkpoint(self, in_set_up: bool) -> None:
        state = msgspec.Raw(self.snapshot())
        counts = dict(self._draws.counts)
        self.checkpoint = Checkpoint(state, counts, self.dice, in_set_up, self._format)

    def _turns(self, in_set_up: bool) -> Flow[None]:
        """Turn after turn, until there is a result."""
        rules, state = self.rules, self.state
        self.result, self._turns_unanswered = None, 0
        if in_set_up:
            self._take_checkpoint(in_set_up=True)
            yield from rules.set_up(state)
        while self._turns_unanswered < _MOST_TURNS_UNANSWERED:
            self._turns_unanswered += 1
            self._take_checkpoint(in_set_up=False)
            if result := rules.result(state):
                self.prompt, self.result = None, result
                return
            yield from rules.turn(state)
        raise RuntimeError(f"{_MOST_TURNS_UNANSWERED} turns passed without a question or a result")

    def _ask_again(self) -> None:
        if (reply := self._serve(self._request)) is not _WAITING:
            self._run(reply)

    def _run(self, reply: Any) -> None:
        flow = self._flow
        try:
            while reply is not _WAITING:
                request = flow.send(reply)
                # Most requests are events, and most of the rest are choices.
                while type(request) is Event:
                    self.events.append(request)
                    request = next(flow)
                self._request = request
                reply = self._offer(request) if type(request) is Choice else self._serve(request)
        except StopIteration:
            if self.result is None:
                raise

    def _serve(self, request: Request) -> Any:
        """The reply to a request, or _WAITING with the prompt set."""
        if isinstance(request, Roll):
            return self._roll(request)
        if isinstance(request, Choice):
            return self._offer(request)
        if isinstance(request, Event):
            return self.events.append(request)
        if isinstance(request, WhoRolls):
            return self.dice is DiceSource.TABLE
        self.chances += 1
        if isinstance(request, Shuffle):
            return self._draws.shuffle(request.purpose, request.items)
        if isinstance(request, Pick):
            return self._draws.pick(request.purpose, request.items)
        raise TypeError(f"a turn yielded {request!r}; is a `yield from` missing?")

    def _offer(self, choice: Choice) -> Any:
        options = choice.options() if callable(choice.options) else choice.options
        if choice.lay_out and not self._is_replaying:
            options = choice.lay_out(list(options))
        listed: Sequence[Option[Any]] = ()
        for option in options:
            if option.unavailable:
                listed, options = options, [other for other in options if not other.unavailable]
                break
        if not options:
            raise RuntimeError(f"the question {choice.ask!r} has no options")
        if len(options) == 1 and not self._press_is_the_point(choice, options[0]):
            return options[0].value
        self.prompt = Prompt(
            choice.seat,
            choice.ask,
            choice.text,
            options,
            False,
            choice.secret,
            choice.why,
            choice.short,
            choice.owner,
            choice.cover,
            listed,
        )
        return _WAITING

    def _press_is_the_point(self, choice: Choice, option: Option[Any]) -> bool:
        if option.number:
            return True
        waits = choice.wait or (option.rolls and self.dice is DiceSource.BOX)
        return waits and not self.is_bot(choice.seat)

    def _roll(self, roll: Roll) -> Any:
        if self.dice is DiceSource.BOX or self.is_bot(roll.seat) or not roll.count:
            self.chances += 1
            faces = self._draws.dice(roll.purpose, len(roll.die.faces), roll.count)
            self.throws.append((roll.die, faces))
            return roll.read(faces)
        self.prompt = Prompt(roll.seat, "dice", roll.text, roll.entries(), True, False, roll.why)
        return _WAITING


class OneWayRunner(Runner[S]):
    """For games that nobody will undo, correct or save: it takes no checkpoints."""

    def _take_checkpoint(self, in_set_up: bool) -> None:
        pass
