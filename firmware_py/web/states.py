"""A page as the JSON that a browser draws, in whole words and with whole names."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from firmware_py.table.actions import Position
from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Page, Question
from firmware_py.web.messages import Part
from rules_core.engine import Dice, Mode, Option, Refusal, mention
from rules_core.engine.mentions import with_names

State = dict[str, Any]

_LOG_LINES = 30
_EVENTS_SEARCHED = 200
_EVENTS_EXPLAINED = 8


@dataclass
class Wanted:
    """What one phone has asked to see."""

    preview: str = ""
    part: Part = ""
    at: Position | None = None
    """The part is shown only for as long as the game stands there."""


def for_a_tv(page: Page) -> State:
    return with_names(_game(page.game), page.game.names) if page.game else {}


def for_a_phone(page: Page, wanted: Wanted) -> State:
    game, name = page.game, next(iter(page.guests.values()), None)
    if page.knocking:
        return {"name": name, "status": "waiting"}
    if game is None or game.seat is None:
        return {"name": name, "status": "lobby" if name else "stranger"}
    seated = {"status": "seated", "seat": game.seat, **game.position._asdict()}
    part = wanted.part if wanted.at == game.position else ""
    state = _game(game) | _moves(game, wanted.preview) | {"part": part, "shown": _part(game, part)}
    return {"name": name} | seated | with_names(state, game.names)


def _game(game: GamePage) -> State:
    events = list(islice(game.log(), _EVENTS_SEARCHED))
    # Only dice are shown again: an event's other pictures are for that moment alone.
    roll = next((event for event in events if isinstance(event.show, Dice)), None)
    undone = [{"text": f"Undone: {redo}", "why": ""}] if (redo := game.redo()) else []
    state: State = {
        "title": game.title,
        "house": game.values is None and game.mode is Mode.REFEREE,
        "players": [{"name": n, "token": t} for n, t in zip(game.names, game.tokens, strict=True)],
        "asked": game.turn,
        "headline": game.headline,
        "widgets": in_full(game.widgets()),
        "roll": roll and {"text": roll.text, "dice": roll.show},
        "log": undone + [{"text": e.text, "why": e.why} for e in events[:_LOG_LINES]],
    }
    if result := game.result:
        state["scores"] = [
            [result.place_of(seat), mention(seat), f"{result.scores[seat]} {result.unit}"]
            for seat in result.ranking
        ]
    return state


def _moves(game: GamePage, previewing: str) -> State:
    state: State = {
        "options": [],
        "undo": game.undo,
        "redo": game.redo(),
        "dice": None if game.result or game.bot_is_playing else game.dice,
        "bot": game.bot_is_playing,
    }
    if question := game.question:
        shown = (o for o in question.options if o.id == previewing and o.preview)
        widgets = next((in_full(question.preview(option)) for option in shown), None)
        state |= {
            "question": f"{question.id.game} {question.id.rev}",
            "kind": f"{question.seat} {question.ask}",
            "options": [_option(option, question) for option in question.options],
            "preview": widgets and {"option": previewing, "widgets": widgets},
            "hints": question.has_hint,
        }
    return state


def _option(option: Option[Any], question: Question) -> State:
    return {
        "id": option.id,
        "label": option.label,
        "group": option.group,
        "mark": option.mark,
        "cost": option.cost,
        "detail": option.detail,
        "why": question.why(option),
        "stay": option.stay,
        "previews": option.preview is not None and not option.stay,
    }


def _part(game: GamePage, part: Part) -> object:
    if part == "why":
        return [tuple(reason) for reason in game.reasons((), _EVENTS_EXPLAINED)]
    if part == "correct":
        return [
            {
                "id": f.id,
                "label": f.label,
                "value": f.value,
                "choices": [(c, f.label_of(c)) for c in f.choices],
            }
            for f in game.fields()
        ]
    if part == "hint" and game.question:
        with suppress(Refusal):
            return game.question.hint().id
    return None
