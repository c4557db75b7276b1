"""What a page is sent. Everything here is built from one seat's view, or from the table's."""

from itertools import islice
from typing import Any

from rules_core.engine import Dice, Match, Option, Widget
from rules_core.engine.wording import verdict

State = dict[str, Any]

_LOG_LINES = 30
_EVENTS_SEARCHED = 200


def game_state(match: Match, seat: int | None, view: list[Widget]) -> State:
    names, prompt, result = match.setup.names, match.prompt, match.result
    events = list(islice(match.past_events(seat), _EVENTS_SEARCHED))
    undone = [event for event in match.news if event.kind.startswith("undo")]
    # Only dice are shown again: an event's other pictures are for that moment alone.
    roll = next((event for event in events if isinstance(event.show, Dice)), None)
    state: State = {
        "title": match.game.title,
        "house": match.setup.pack.house and match.settings.mode == "referee",
        "players": [
            {"name": n, "token": t} for n, t in zip(names, match.setup.tokens, strict=True)
        ],
        "asked": prompt and prompt.seat,
        "widgets": view,
        "roll": roll and {"text": roll.text, "dice": roll.show},
        "log": [{"text": e.text, "why": e.why} for e in [*undone[::-1], *events[:_LOG_LINES]]],
    }
    if result:
        state["headline"] = verdict(names, result.winners, result.headline)
        state["scores"] = [
            [result.place_of(seat), names[seat], f"{result.scores[seat]} {result.unit}"]
            for seat in result.ranking
        ]
    elif prompt:
        is_mine = seat is not None and prompt.seat == seat
        state["headline"] = prompt.text if is_mine else prompt.public_text(names)
    return state


def moves(match: Match, seat: int, previewing: str) -> State:
    """What a seat can do."""
    options = match.prompt.options_for(seat) if match.prompt else []
    preview = next((o.preview for o in options if o.id == previewing), None)
    return {
        "options": [_option(option) for option in options],
        "preview": preview and {"option": previewing, "widgets": preview()},
        "undo": match.undoable and match.undoable.summary,
    }


def _option(option: Option[Any]) -> State:
    return {
        "id": option.id,
        "label": option.label,
        "group": option.group,
        "mark": option.mark,
        "why": option.why if isinstance(option.why, str) else "",
        "stay": option.stay,
        "previews": option.preview is not None and not option.stay,
    }
