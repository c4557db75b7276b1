"""The tray, the lots and the timer, as the JSON that a browser draws."""

from math import inf
from typing import Any

from firmware_py.table import clock
from firmware_py.table.clock import Style
from firmware_py.table.page import Page
from firmware_py.table.tray import GAMES_OWN_DICE, USUAL_DICE, Lying, TrayPage
from rules_core.engine.mentions import with_names

State = dict[str, Any]


def own_tray(tray: TrayPage) -> State:
    return {
        "lying": tray.lying and _lying(tray.lying),
        "throws": tray.throws,
        "offered": tray.offered,
        "favourites": tray.favourites,
        "usual": [*USUAL_DICE, *GAMES_OWN_DICE],
        "names": tray.names(),
        "drawn": _drawn(tray),
    }


def everyones_tray(tray: TrayPage) -> State:
    latest = tray.latest and {"name": tray.latest[0]} | _lying(tray.latest[1])
    return {"lying": latest, "drawn": _drawn(tray)}


def running_clock(page: Page) -> State | None:
    """A browser counts on from these times by itself."""
    if (now := page.clock.read()) is None:
        return None
    is_the_games, game = page.clock.is_the_games, page.game
    players = [
        {"name": name, "spent": now.spent[seat], "left": _finite(now.left_for(seat))}
        for seat, name in enumerate(with_names(now.names, game.names if game else ()))
    ]
    return {
        "style": now.limit.style,
        "players": players,
        "has_stores": now.limit.style is Style.CHESS_CLOCK,
        "seat": now.seat,
        "own_seat": game.seat if game and is_the_games else None,
        "this_turn": now.this_turn,
        "warns_at": now.warns_at,
        "paused": now.is_paused,
        "by_hand": now.by_hand,
        "passes": now.passes,
        "can_take_back": page.clock.can_take_back,
    }


def clock_settings(page: Page) -> State:
    styles = [
        {
            "style": style,
            "about": style.about,
            "seconds": clock.OFFERED_SECONDS[style],
            "usual": clock.USUAL_LIMITS[style],
            "bonuses": clock.OFFERED_BONUSES if style is Style.CHESS_CLOCK else (),
        }
        for style in Style
    ]
    return {
        "styles": styles,
        "usual": page.clock.usual,
        "has_game": page.game_in_play is not None,
        "most_players": clock.MOST_PLAYERS,
        "names": page.tray.names() if page.tray else [],
    }


def _lying(lying: Lying) -> State:
    return {
        "dice": lying.dice,
        "widget": lying.widget,
        "spelled": lying.spelled,
        "throw": lying.throw,
        "earlier": lying.earlier,
    }


def _drawn(tray: TrayPage) -> State | None:
    return {"lines": tray.drawn.lines, "number": tray.drawn.number} if tray.drawn else None


def _finite(seconds: float) -> float | None:
    return None if seconds == inf else seconds
