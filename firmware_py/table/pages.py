"""Making one viewer's page of a game. Nothing else decides what is secret from whom."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from firmware_py.table.actions import Actor, Position, Role
from firmware_py.table.consent import Consent, UndoRequest
from firmware_py.table.page import GamePage, Question
from firmware_py.table.permission import listed_with, options_open_to
from firmware_py.table.seating import Seating
from rules_core.engine import (
    Event,
    Guide,
    Level,
    Match,
    Option,
    Overview,
    Prompt,
    Refusal,
    Text,
    Widget,
    mention,
)
from rules_core.engine.game import COLOURS
from rules_core.engine.requests import explain
from rules_core.engine.wording import verdict

T = TypeVar("T")

OUT_OF_TURN = "out-of-turn"
_NO_PICTURE: list[Widget] = [Text(["No picture"], glance=True)]


@dataclass(frozen=True)
class Standpoint:
    """Where one actor stands to the match on the table."""

    actor: Actor
    match: Match
    seating: Seating
    behind_curtain: Mapping[str, int]
    consent: Consent = field(default_factory=Consent)

    @property
    def seat(self) -> int | None:
        has_own = self.actor.role in (Role.PANEL, Role.PHONE)
        return self.seating.seat_of(self.actor.id, self.match.setup) if has_own else None

    @property
    def free_seats(self) -> list[int]:
        return self.seating.free_seats(self.match.setup)

    @property
    def open_seats(self) -> list[int]:
        setup = self.match.setup
        colours = {*COLOURS, *self.match.game.colours(setup.players)}
        unnamed = (seat for seat in setup.people if setup.names[seat] in colours)
        return [seat for seat in unnamed if not self.seating.holder_of(setup.names[seat])]

    def may_undo(self, *, redo: bool = False) -> bool:
        return self.consent.may_undo(self.actor, self.seat, self.match, redo=redo)

    @property
    def undo_request(self) -> UndoRequest | None:
        """It goes to the mover's phone, and with no such phone here to the shared panel."""
        if (request := self.consent.undo_request) is None or request.was_refused:
            return request
        mover, setup = self.consent.movers.of(self.match, self.match.step), self.match.setup
        phones = [id for id in self.seating.phones if self.seating.seat_of(id, setup) == mover]
        has_a_phone = mover is not None and bool(phones)
        is_asked = self.actor.id in phones if has_a_phone else self.actor.role is Role.SHARED
        return request._replace(is_for_the_viewer=is_asked)

    def since_own_move(self) -> Iterator[Event]:
        if (seat := self.seat) is not None:
            events = self.consent.movers.events_since(self.match, seat)
            yield from self.as_told(events, self.secrets_of)

    @property
    def secrets_of(self) -> int | None:
        """One person among bots needs no curtain, unless they have a screen of their own."""
        if self.actor.role is not Role.SHARED:
            return None if self._is_covered else self.seat
        people = self.match.setup.people
        seat = people[0] if len(people) == 1 else self.behind_curtain.get(self.actor.id)
        return seat if seat in self.free_seats else None

    @property
    def options(self) -> list[Option[Any]]:
        return options_open_to(self.actor, self.seat, self.secrets_of, self.match)

    @property
    def curtain_for(self) -> int | None:
        prompt = self.match.by_seat.prompt
        if self._is_covered:
            return self.seat
        if self.actor.role is not Role.SHARED or prompt is None or not prompt.secret:
            return None
        return prompt.seat if prompt.seat in self.free_seats and not self.options else None

    @property
    def may_peek(self) -> Sequence[int] | None:
        if self.actor.role is Role.SCRIPT:
            return self.match.setup.seats
        is_passed_round = self.actor.role is Role.SHARED and len(self.match.setup.people) > 1
        return self.free_seats if is_passed_round and self.match.has_secrets else None

    @property
    def _is_covered(self) -> bool:
        has_onlookers = len(self.match.setup.people) > 1 and self.match.result is None
        return self.actor.id in self.seating.were_away and has_onlookers and self.match.has_secrets

    def as_told(self, events: Iterable[Event], viewer: int | None) -> Iterator[Event]:
        """Those that it may see, in the words that suit it."""
        for event in events:
            if self.actor.role is Role.SCRIPT:
                yield event
            elif not event.visible_to(viewer):
                continue
            elif event.to_owner and event.owner == viewer:
                yield replace(event, text=event.to_owner, short="", to_owner="", pattern="")
            else:
                yield replace(event, text=event.pattern or event.text, to_owner="", pattern="")


def game_page(
    standpoint: Standpoint,
    position: Position,
    saved_as: int | None,
    peeking: int | None,
    report: Callable[[str, Exception], object],
) -> GamePage:
    """A fault in what a game works out on request is given to `report`, and spoils nothing else."""

    def guarded(doing: str, work_out: Callable[[], T], instead: T) -> T:
        try:
            return work_out()
        except Exception as fault:
            report(doing, fault)
            return instead

    def guide() -> Guide:
        return guarded("working out How to play", lambda: match.guide, Guide([]))

    @cache
    def view(seat: int | None) -> list[Widget]:
        return guarded("working out a view", lambda: match.by_seat.view(seat), _NO_PICTURE)

    match, setup = standpoint.match, standpoint.match.setup
    if peeking is not None and peeking not in (standpoint.may_peek or ()):
        last = setup.players - 1
        raise Refusal("unknown-seat", f"there is no seat {peeking} here; seats are 0 to {last}")
    viewer = standpoint.secrets_of if peeking is None else peeking
    prompt, options = match.by_seat.prompt, standpoint.options
    question = None
    if prompt and options:
        question = Question(
            id=position._replace(rev=match.question),
            seat=prompt.seat,
            ask=prompt.ask,
            options=options,
            listed=listed_with(options, standpoint.actor, standpoint.seat, prompt),
            owner=prompt.owner,
            tip=guide().tips.get(prompt.ask, ""),
            chance=prompt.chance,
            secret=prompt.secret,
            lists_every_seat=standpoint.actor.role is Role.SHARED,
            why=lambda option: guarded(
                "giving a reason", lambda: explain((option or prompt).why), ""
            ),
            preview=lambda option: guarded(
                "working out a preview", option.preview or list, _NO_PICTURE
            ),
            mark_of=lambda option: (
                guarded("working out a mark", option.leads_to, None)
                if option.leads_to
                else option.mark
            ),
            hint=lambda: _hint(match, Level.NORMAL, options)[0],
            advice=cache(lambda: _hint(match, Level.HARD, options)),
            has_hint=match.can_hint,
        )
    # A script answers for every seat, so no question is another's to it.
    is_a_script = standpoint.actor.role is Role.SCRIPT
    is_asked = bool(
        prompt and options and (is_a_script or prompt.seat == viewer or not prompt.secret)
    )
    if question and not is_asked:
        question = _out_of_turn(question, guide())
    turn, headline, short_headline = _headline(match, prompt, is_asked=is_asked)
    return GamePage(
        title=match.title,
        kind=match.game.kind,
        mode=match.settings.mode,
        values=None if setup.pack.house else setup.pack.name,
        saved_as=saved_as,
        position=position,
        step=match.step,
        dice=match.dice,
        names=setup.names,
        tokens=setup.tokens,
        colours=match.game.colours(setup.players),
        people=setup.people,
        seat=standpoint.seat,
        secrets_of=viewer,
        free_seats=standpoint.free_seats,
        open_seats=standpoint.open_seats,
        may_peek=standpoint.may_peek,
        turn=turn,
        headline=headline,
        short_headline=short_headline or headline,
        question=question,
        curtain_for=standpoint.curtain_for,
        bot_is_playing=match.bot_is_next,
        result=match.by_seat.result,
        undo=match.undoable.summary if match.undoable else None,
        redo=lambda: match.redoable.summary if match.redoable else None,
        may_undo=standpoint.may_undo,
        may_redo=lambda: standpoint.may_undo(redo=True),
        undo_request=standpoint.undo_request,
        want_another=sorted(standpoint.consent.want_another),
        guide=guide,
        widgets=lambda: view(viewer),
        public_widgets=lambda: view(None),
        overview=lambda: guarded(
            "working out a view", match.by_seat.overview, Overview(widgets=_NO_PICTURE)
        ),
        fields=cache(lambda: [] if match.bot_is_next else match.by_seat.fields()),
        log=lambda: standpoint.as_told(match.past_events(viewer), viewer),
        since_own_move=standpoint.since_own_move,
    )


def public_turn(match: Match) -> int | None:
    """Whose turn it is, as far as the whole table may know."""
    return _headline(match, match.by_seat.prompt, is_asked=False)[0]


def _out_of_turn(question: Question, guide: Guide) -> Question:
    """A seat's own options in another's secret question, with nothing of that question."""
    return dataclasses.replace(
        question,
        seat=None,
        ask=OUT_OF_TURN,
        listed=question.options,
        tip=guide.tips.get(OUT_OF_TURN, ""),
        secret=False,
        why=lambda option: question.why(option) if option else "",
        has_hint=False,
    )


def _hint(match: Match, level: Level, options: Sequence[Option[Any]]) -> tuple[Option[Any], str]:
    hinted, why = match.advice(level)
    for option in options:
        if option.id == hinted:
            return option, why
    raise Refusal("no-hint", "Only the player who is asked gets a hint")


def _headline(
    match: Match, prompt: Prompt | None, *, is_asked: bool
) -> tuple[int | None, str, str]:
    """Whose turn it is, and what is going on: in whole words, and in short if that differs."""
    mentions = [mention(seat) for seat in match.setup.seats]
    if prompt is None:
        result = match.by_seat.result
        assert result is not None
        return None, verdict(mentions, result.winners, result.headline), ""
    turn = prompt.owner if prompt.seat is None else prompt.seat
    if is_asked or not prompt.secret:
        return turn, prompt.text, prompt.short
    return prompt.cover.seat if prompt.cover else turn, prompt.public_text(mentions), ""
