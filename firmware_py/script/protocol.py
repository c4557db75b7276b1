"""`play --json`: a request in, a reply out, one line each. docs/scripting.md describes them."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from firmware_py.script.json_lines import print_json, raw_lines, text_of
from firmware_py.table import actions
from firmware_py.table.actions import Actor, Position, Role
from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Question, Viewer
from firmware_py.table.table import Table
from rules_core.engine import DiceSource, Event, Field, Option, Refusal, StarboardError
from rules_core.engine.mentions import with_names

Reply = dict[str, Any]


class _Request(Struct, tag_field="do", tag=str.lower):
    pass


class Answer(_Request):
    option: str
    rev: int | None = None
    value: Any = None
    """Anything, so that a wrong one is an `illegal-value` and not a bad request."""


class Undo(_Request):
    pass


class Redo(_Request):
    pass


class Prompt(_Request):
    pass


class View(_Request):
    seat: int | None = None


class Hint(_Request):
    pass


class Fields(_Request):
    pass


class Correct(_Request):
    field: str
    value: int | str


class Dice(_Request):
    value: DiceSource


Request = Answer | Undo | Redo | Prompt | View | Hint | Fields | Correct | Dice

_decode = msgspec.json.Decoder(Request).decode


_SCRIPT = Actor(Role.SCRIPT)


class ScriptPlayer:
    def __init__(self, table: Table, opening: actions.Begin | actions.Resume) -> None:
        self._table, self._seen = table, table.version
        table.perform(_SCRIPT, opening)

    def play(self) -> None:
        """Until the input ends."""
        print_json(self.position())
        for line in raw_lines():
            print_json(self.reply_to(line))

    def reply_to(self, line: bytes) -> Reply:
        try:
            return self._reply(_parse(text_of(line)))
        except StarboardError as error:
            return {"type": "error", "code": error.code, "text": str(error)}

    def position(self) -> Reply:
        """With the events since the last one."""
        page = self._table.page_for(Viewer(_SCRIPT, self._seen))
        self._seen = page.version
        assert page.game is not None
        return with_names(_position(page.game, page.news), page.game.names)

    def _reply(self, request: Request) -> Reply:
        peeking = request.seat if isinstance(request, View) else None
        game = self._table.page_for(Viewer(_SCRIPT, peeking=peeking)).game
        assert game is not None
        match request:
            case View():
                return {"type": "view", "widgets": with_names(in_full(game.widgets()), game.names)}
            case Hint():
                if game.question is None:
                    raise Refusal("game-over", "the game is over")
                return {"type": "hint", "option": game.question.hint().id}
            case Fields():
                fields = [_field(field) for field in with_names(game.fields(), game.names)]
                return {"type": "fields", "fields": fields}
            case Answer() | Undo() | Redo() | Correct() | Dice():
                self._table.perform(_SCRIPT, _action(request, game.position))
        return self.position()


def _parse(line: str) -> Request:
    try:
        request: Request = _decode(line)
    except msgspec.ValidationError as error:
        raise Refusal("bad-request", f"the request is wrong: {str(error)[:200]}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("malformed", f"the line is not one JSON object: {error}") from None
    return request


def _action(request: Answer | Undo | Redo | Correct | Dice, now: Position) -> actions.Change:
    match request:
        case Answer(option, rev, number):
            return actions.Answer(option, number, at=None if rev is None else now._replace(rev=rev))
        case Undo():
            return actions.Undo()
        case Redo():
            return actions.Redo()
        case Correct(field, value):
            return actions.Correct(field, value)
        case Dice(dice):
            return actions.SwitchDice(dice)


def _position(game: GamePage, events: Sequence[Event]) -> Reply:
    told = [
        {"kind": e.kind, "text": e.text, "seats": e.seats, "why": e.why, "owner": e.owner}
        for e in events
    ]
    where = {"rev": game.position.rev, "step": game.step}
    if result := game.result:
        outcome = {"scores": result.scores, "winners": result.winners, "ranking": result.ranking}
        return {"type": "over", **where, **outcome, "events": told}
    question = game.question
    assert question is not None
    extras = {"chance": question.chance, "secret": question.secret, "why": question.why(None)}
    return {
        "type": "prompt",
        **where,
        "seat": question.seat,
        **_owner(question.owner),
        "ask": question.ask,
        "text": game.headline,
        **{name: value for name, value in extras.items() if value},
        "options": [_option(option, question) for option in question.options],
        "events": told,
    }


def _field(field: Field) -> Reply:
    always = {"id": field.id, "label": field.label, "value": field.value}
    number = {"number": field.number} if field.number else {}
    return {**always, "choices": list(field.choices), **number, **_owner(field.owner)}


def _owner(seat: int | None) -> Reply:
    return {} if seat is None else {"owner": seat}


def _option(option: Option[Any], question: Question) -> Reply:
    extras = {
        "group": " / ".join(option.group),
        "why": question.why(option),
        "cost": option.cost,
        "detail": option.detail,
        "number": option.number and [option.number.least, option.number.most],
    }
    seat = {} if option.seat is None else {"seat": option.seat}
    given = {name: value for name, value in extras.items() if value}
    return {"id": option.id, "label": option.label, **seat, **given}
