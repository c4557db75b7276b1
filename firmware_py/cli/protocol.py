"""`play --json`: a request in, a reply out, one line each. docs/scripting.md describes them."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from firmware_py.cli.json_lines import print_json, raw_lines, text_of
from firmware_py.store.sitting import Sitting
from rules_core.engine import DiceSource, Event, Match, Option, Refusal, StarboardError

Reply = dict[str, Any]


class _Request(Struct, tag_field="do", tag=str.lower):
    pass


class Answer(_Request):
    option: str
    rev: int | None = None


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


def serve(sitting: Sitting) -> None:
    print_json(_position(sitting.match, sitting.match.news))
    for line in raw_lines():
        print_json(reply_to(sitting, line))


def reply_to(sitting: Sitting, line: bytes) -> Reply:
    try:
        return _reply(sitting, _parse(text_of(line)))
    except StarboardError as error:
        return {"type": "error", "code": error.code, "text": str(error)}


def _parse(line: str) -> Request:
    try:
        request: Request = _decode(line)
    except msgspec.ValidationError as error:
        raise Refusal("bad-request", f"the request is wrong: {str(error)[:200]}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("malformed", f"the line is not one JSON object: {error}") from None
    return request


def _reply(sitting: Sitting, request: Request) -> Reply:
    match = sitting.match
    match request:
        case Prompt():
            return _position(match, [])
        case View():
            return {"type": "view", "widgets": match.view(request.seat)}
        case Hint():
            return {"type": "hint", "option": match.hint()}
        case Fields():
            fields = [
                {"id": f.id, "label": f.label, "value": f.value, "choices": list(f.choices)}
                for f in match.fields()
            ]
            return {"type": "fields", "fields": fields}
    sitting.play(_change(request))
    return _position(match, match.news)


def _change(request: Answer | Undo | Redo | Correct | Dice) -> Callable[[Match], None]:
    match request:
        case Answer(option, rev):
            return lambda match: match.answer(option, rev=rev)
        case Undo():
            return Match.undo
        case Redo():
            return Match.redo
        case Correct(field, value):
            return lambda match: match.correct(field, value)
        case Dice(dice):
            return lambda match: match.switch_dice(dice)


def _position(match: Match, events: list[Event]) -> Reply:
    told = [{"kind": e.kind, "text": e.text, "seats": e.seats, "why": e.why} for e in events]
    where = {"rev": match.rev, "step": match.step}
    if result := match.result:
        outcome = {"scores": result.scores, "winners": result.winners, "ranking": result.ranking}
        return {"type": "over", **where, **outcome, "events": told}
    prompt = match.prompt
    assert prompt is not None
    flags = {name: True for name in ("chance", "secret") if getattr(prompt, name)}
    return {
        "type": "prompt",
        **where,
        "seat": prompt.seat,
        "ask": prompt.ask,
        "text": prompt.text,
        **flags,
        "options": [_option(option) for option in prompt.options],
        "events": told,
    }


def _option(option: Option[Any]) -> Reply:
    reply: Reply = {"id": option.id, "label": option.label}
    if option.group:
        reply["group"] = " / ".join(option.group)
    if option.seat is not None:
        reply["seat"] = option.seat
    if isinstance(option.why, str) and option.why:
        reply["why"] = option.why
    return reply
