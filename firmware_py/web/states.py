"""A page as the JSON that a browser draws, in whole words and with whole names."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any
from zlib import crc32

from firmware_py.table.actions import Position
from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Page, Question
from firmware_py.web import tool_states
from firmware_py.web.messages import Pane, Part
from firmware_py.web.overview_state import players_state
from firmware_py.web.tool_states import State
from rules_core.engine import Dice, Event, Mode, Option, Refusal, StarboardError, mention
from rules_core.engine.mentions import with_names
from rules_core.tray import BadNotation

_LOG_LINES = 30
_EVENTS_SEARCHED = 200
_EVENTS_EXPLAINED = 8
_EVENTS_IN_A_MARK = 12
_CAME_LATE = ("stale", "illegal-option", "no-bot")


@dataclass
class Wanted:
    """What one phone has asked to see."""

    pane: Pane = "game"
    preview: str = ""
    part: Part = ""
    at: Position | None = None
    """A hint is shown only for as long as the game stands there."""


def for_a_tv(page: Page, pane: Pane) -> State:
    tray = page.tray and tool_states.everyones_tray(page.tray)
    state: State = {"clock": tool_states.running_clock(page), "tray": tray}
    if game := page.game:
        state |= with_names(_game(page, game, pane), game.names)
    return state


def for_a_phone(page: Page, wanted: Wanted) -> State:
    game, name = page.game, next(iter(page.guests.values()), None)
    if page.knocking or name is None:
        return {"name": name, "status": "waiting" if page.knocking else "stranger"}
    state: State = {"name": name, "status": "lobby", "clock": tool_states.running_clock(page)}
    if wanted.pane == "dice" and page.tray:
        state["tray"] = tool_states.own_tray(page.tray)
    if wanted.pane == "timer":
        state["timer"] = tool_states.clock_settings(page)
    if game is None or game.seat is None:
        return state
    part = "" if wanted.part == "hint" and wanted.at != game.position else wanted.part
    seated = {"status": "seated", "seat": game.seat, "part": part, "shown": _part(game, part)}
    seated |= _game(page, game, wanted.pane) | _moves(game, wanted.preview)
    return state | with_names(seated, game.names)


def complaint(refusal: StarboardError | None) -> State:
    """A tap that came late gets no words: the page that replaces its own shows why."""
    if isinstance(refusal, BadNotation):
        mistake = {"typed": refusal.typed, "position": refusal.position}
        return {"complaint": refusal.problem, "mistake": mistake}
    came_late = refusal is not None and refusal.code in _CAME_LATE
    return {"complaint": "" if came_late else str(refusal or ""), "came_late": came_late}


def _game(page: Page, game: GamePage, pane: Pane) -> State:
    events = list(islice(game.log(), _EVENTS_SEARCHED))
    # Only dice are shown again: an event's other pictures are for that moment alone.
    roll = next((event for event in events if isinstance(event.show, Dice)), None)
    undone = [{"text": f"Undone: {redo}", "why": ""}] if (redo := game.redo()) else []
    state: State = {
        **game.position._asdict(),
        "title": game.title,
        "mode": game.mode,
        "house": game.values is None and game.mode is Mode.REFEREE,
        "players": players_state(game.names, game.tokens, game.colours),
        "asked": game.turn,
        "headline": game.headline,
        "widgets": in_full(game.widgets()),
        "roll": roll and {"text": roll.text, "dice": roll.show},
        "log": undone + [{"text": e.text, "why": e.why} for e in events[:_LOG_LINES]],
        "lasting": [] if game.result else [_lasting(event, events) for event in game.lasting()],
    }
    if result := game.result:
        clock = page.clock.read() if page.clock.is_the_games else None
        state["scores"] = [
            [
                *(result.place_of(seat), mention(seat), f"{result.scores[seat]} {result.unit}"),
                *([clock.total(seat)] if clock else []),
            ]
            for seat in result.ranking
        ]
    if pane == "help":
        state["guide"] = _guide(game)
    return state


def _lasting(event: Event, events: Sequence[Event]) -> State:
    """Events have no ids, so a phone knows one again by a mark made of what led up to it."""
    lead_up = events[events.index(event) :][:_EVENTS_IN_A_MARK]
    return {
        "mark": crc32(repr([each.text for each in lead_up]).encode()),
        "text": event.text,
        "why": event.why,
        "widgets": in_full(filter(None, [event.show])),
    }


def _guide(game: GamePage) -> State:
    guide = game.guide()
    lessons = [
        {
            "title": each.title,
            "lines": [*each.lines],
            "widgets": in_full(filter(None, [each.picture])),
        }
        for each in guide.lessons
    ]
    return {"lessons": lessons, "legend": [*guide.legend.items()]}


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
            "options": [_option(option, question) for option in question.listed],
            "ask": question.ask,
            "tip": question.tip,
            "preview": widgets and {"option": previewing, "widgets": widgets},
            "hints": question.has_hint,
        }
    return state


def _option(option: Option[Any], question: Question) -> State:
    number = option.number
    return {
        "id": option.id,
        "label": option.label,
        "group": option.group,
        "mark": option.mark,
        "cost": option.cost,
        "detail": option.detail,
        "why": "" if option.unavailable else question.why(option),
        "stay": option.stay,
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
            for f in game.fields()
        ]
    if part == "hint" and game.question:
        with suppress(Refusal):
            return game.question.hint().id
    return None
