"""What the table view and a replay draw of a game, as JSON."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage
from firmware_py.web.tool_states import State
from rules_core.engine import Cue, Dice, Event, Overview, Result, Tone
from rules_core.engine.mentions import with_names

EVENTS_SHOWN = 16


def live_overview(game: GamePage | None, invitation: str) -> State:
    """With no game, the code that phones scan."""
    if game is None:
        return {"code": _qr_code(invitation)}
    undone = [Event("undo", f"Undone: {redo}")] if (redo := game.redo()) else []
    events = [*undone, *islice(game.log(), EVENTS_SHOWN)]
    state = overview_state(game.overview(), events, game.turn, game.result)
    return {"overview": with_names(state, game.names)}


def overview_state(
    overview: Overview, events: Sequence[Event], turn: int | None, result: Result | None
) -> State:
    """`events` are the latest, newest first."""
    state: State = {
        "standings": overview.standings,
        "leaders": overview.leaders,
        "board": overview.board and in_full([overview.board])[0],
        "widgets": in_full(overview.widgets),
        "news": [_line(event) for event in events],
        "roll": _roll(events, turn),
    }
    if result:
        final = [_final_standing(result, seat) for seat in range(len(result.scores))]
        state |= {"standings": final, "leaders": result.winners, "is_over": True}
    return state


def players_state(
    names: Sequence[str], tokens: Sequence[str], colours: Sequence[str]
) -> list[State]:
    return [
        {"name": name, "token": token, "colour": colour.lower()}
        for name, token, colour in zip(names, tokens, colours, strict=False)
    ]


@lru_cache(maxsize=1)
def _qr_code(address: str) -> list[str] | None:
    """None for an address that only this computer can reach."""
    import segno

    if address.startswith("http://127."):
        return None
    return ["".join(map(str, row)) for row in segno.make_qr(address).matrix]


def _line(event: Event) -> State:
    # The heading says whose turn it is, so a new turn does not lead the news.
    is_loud = event.tone in (Tone.LOUD, Tone.LASTING) and event.cue is not Cue.TURN
    return {"text": event.text, "why": event.why, "seat": event.owner, "is_loud": is_loud}


def _final_standing(result: Result, seat: int) -> State:
    """A result's unit is a plural, and there are no places where a rival won."""
    score, place = result.scores[seat], result.place_of(seat) if result.winners else None
    return {"value": score, "unit": "" if score == 1 else result.unit, "place": place}


def _roll(events: Sequence[Event], turn: int | None) -> State | None:
    """The latest dice, and whether the turn that they were rolled in is over."""
    for at, event in enumerate(events):
        if isinstance(event.show, Dice):
            has_passed = any(later.cue is Cue.TURN for later in events[:at])
            is_anothers = None not in (turn, event.owner) and event.owner != turn
            return {"at": at, "dice": in_full([event.show])[0], "over": has_passed or is_anothers}
    return None
