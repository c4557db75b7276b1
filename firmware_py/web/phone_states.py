"""What a phone is sent beside the game itself: its seat, its options, and what it asked to see."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from firmware_py.table.actions import Position
from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Page, Question
from firmware_py.web import tool_states
from firmware_py.web.messages import Pane, Part
from firmware_py.web.states import game_state
from firmware_py.web.tool_states import State
from rules_core.engine import Dice, Event, Option, Refusal, StarboardError, Text, Tone
from rules_core.engine.mentions import with_names
from rules_core.tray import BadNotation

_EVENTS_EXPLAINED = 8
_MOST_EVENTS = 300
_CAME_LATE = ("stale", "illegal-option", "no-bot")


@dataclass
class Wanted:
    """What one phone has asked to see."""

    pane: Pane = "game"
    preview: str = ""
    part: Part = ""
    at: Position | None = None
    """A hint is shown only for as long as the game stands there."""


def for_a_phone(page: Page, wanted: Wanted) -> State:
    game, name = page.game, next(iter(page.guests.values()), None)
    if page.knocking or name is None:
        return {"name": name, "status": "waiting" if page.knocking else "stranger"}
    state: State = {"name": name, "status": "lobby", "clock": tool_states.running_clock(page)}
    state |= {"host": page.host is not None, "would_host": bool(page.would_host)}
    state["unsaved"] = page.unsaved
    if wanted.pane == "dice" and page.tray:
        state["tray"] = tool_states.own_tray(page.tray)
    if wanted.pane == "timer":
        state["timer"] = tool_states.clock_settings(page)
    if game is None or game.seat is None:
        return state | {"playing": page.game_in_play and page.game_in_play.title}
    part = "" if wanted.part == "hint" and wanted.at != game.position else wanted.part
    seated = {"status": "seated", "seat": game.seat, "part": part, "shown": _part(game, part)}
    seated |= game_state(page, game, wanted.pane) | _moves(game, wanted.preview) | _consent(game)
    seated["lately"] = _lines(game.since_own_move())
    if part == "hint" and (advice := _advice(game)):
        seated["reason"] = advice[1]
    return state | with_names(seated, game.names)


def complaint(refusal: StarboardError | None) -> State:
    """A tap that came late gets no words: the page that replaces its own shows why."""
    if isinstance(refusal, BadNotation):
        mistake = {"typed": refusal.typed, "position": refusal.position}
        return {"complaint": refusal.problem, "mistake": mistake}
    came_late = refusal is not None and refusal.code in _CAME_LATE
    return {"complaint": "" if came_late else str(refusal or ""), "came_late": came_late}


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
            "is_own": question.seat is not None,
            "is_anothers": question.seat is None and question.owner not in (None, game.seat),
            "options": [_option(option, question) for option in question.listed],
            "ask": question.ask,
            "tip": question.tip,
            "preview": widgets and {"option": previewing, "widgets": widgets},
            "hints": question.has_hint,
        }
    return state


def _consent(game: GamePage) -> State:
    request = game.undo_request
    return {
        "may_undo": game.may_undo(),
        "may_redo": game.may_redo(),
        "undo_request": request and request._asdict(),
        "people": game.people,
        "want_another": game.want_another,
    }


def _lines(events: Iterable[Event]) -> list[State]:
    return [
        {
            "text": event.text,
            "why": event.why,
            "details": _details(event),
            "owner": event.owner,
            "dice": event.show if isinstance(event.show, Dice) else None,
        }
        for event in islice(events, _MOST_EVENTS)
    ]


def _details(event: Event) -> Sequence[str]:
    """What a result that waits on the box spells out, such as whom a comet has hit."""
    if event.tone is Tone.LASTING and isinstance(event.show, Text):
        return event.show.lines
    return ()


def _option(option: Option[Any], question: Question) -> State:
    number = option.number
    return {
        "id": option.id,
        "label": option.label,
        "group": option.group,
        "mark": question.mark_of(option),
        "cost": option.cost,
        "detail": option.detail,
        "why": question.why(option),
        "stay": option.stay,
        "stays_in_sight": option.key is not None,
        "is_the_movers": option.seat is None and not (option.stay or option.group),
        "previews": option.preview is not None and not (option.stay or option.unavailable),
        "usual": option.usual,
        "unavailable": option.unavailable,
        "number": number and {"least": number.least, "most": number.most, "usual": number.usual},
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
                "number": f.number and {"least": f.number[0], "most": f.number[1]},
            }
            for f in sorted(game.fields(), key=lambda f: f.owner != game.seat)
        ]
    if part == "log":
        return _lines(game.log())
    advice = _advice(game) if part == "hint" else None
    return advice and advice[0].id


def _advice(game: GamePage) -> tuple[Option[Any], str] | None:
    with suppress(Refusal):
        return game.question.advice() if game.question else None
    return None
