"""A page as the JSON that a browser draws, in whole words and with whole names."""

from collections.abc import Sequence
from itertools import islice
from zlib import crc32

from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Page
from firmware_py.web import tool_states
from firmware_py.web.messages import Pane
from firmware_py.web.overview_state import players_state
from firmware_py.web.tool_states import State
from rules_core.engine import Cards, Dice, Event, Mode, mention
from rules_core.engine.mentions import with_names

_LOG_LINES = 30
_EVENTS_SEARCHED = 200
_EVENTS_IN_A_MARK = 12
_EVENTS_IN_A_MOMENT = 6


def for_a_tv(page: Page, pane: Pane) -> State:
    tray = page.tray and tool_states.everyones_tray(page.tray)
    state: State = {"clock": tool_states.running_clock(page), "tray": tray}
    if game := page.game:
        state |= with_names(game_state(page, game, pane), game.names)
    return state


def game_state(page: Page, game: GamePage, pane: Pane) -> State:
    events = list(islice(game.log(), _EVENTS_SEARCHED))
    # Only dice are shown again: an event's other pictures are for that moment alone.
    cards = next((e for e in events[:_EVENTS_IN_A_MOMENT] if isinstance(e.show, Cards)), None)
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
        "last_look": cards and _marked(cards, events),
        "log": undone + [{"text": e.text, "why": e.why} for e in events[:_LOG_LINES]],
        "lasting": [] if game.result else [_marked(event, events) for event in game.lasting()],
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


def _marked(event: Event, events: Sequence[Event]) -> State:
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
