"""The timer: setting it, its face, and its time in the corner of a game's screens."""

from dataclasses import dataclass, replace
from functools import partial

from firmware_py.panel.sheets import (
    CLOSE,
    CLOSE_ALL,
    Assign,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Sheet,
    confirmation,
    submenu,
)
from firmware_py.table import clock as clocks
from firmware_py.table.clock import Clock, Limit, PassTurn, PauseClock, StartClock, Style, duration
from firmware_py.table.lots import stand_ins
from firmware_py.table.page import Page
from rules_core.engine import Roster, Row, Text, Widget

_THE_GAMES = 0
"""In place of a number of players."""
_TIMES_IN_A_ROW = 4


@dataclass
class _Draft:
    limit: Limit
    players: int
    by_hand: bool


def with_the_time(sheet: Sheet, context: Context) -> Sheet:
    clock = context.page.clock.read()
    if clock is None or clock.seat is None:
        return sheet
    corner = "paused" if clock.is_paused else clock.face + "!" * (clock.left <= clock.warns_at)
    game = context.page.game if context.page.clock.is_the_games else None
    if clock.by_hand and clock.is_running:
        # The heading may be about someone else.
        corner = f"{game.tokens[clock.seat] if game else f'#{clock.seat + 1}'} {corner}"
    return replace(sheet, corner=corner, ticks=clock.is_running)


def passing_by_hand(context: Context) -> list[Item]:
    """For the end of a question's options, where the game does not pass the turn itself."""
    clock = context.page.clock.read()
    if clock is None or clock.seat is None or not clock.by_hand or clock.is_paused:
        return []
    note = f"The timer is on {clock.names[clock.seat]}"
    return [Item("Pass the turn", [PassTurn(clock.passes)], "/pass", note=note)]


def total_times(page: Page) -> list[Widget]:
    """Each player's, for the podium."""
    clock = page.clock.read() if page.clock.is_the_games else None
    return [_used(clock)] if clock else []


def face(context: Context) -> Sheet | None:
    if (clock := context.page.clock.read()) is None:
        return None
    more = submenu("More", _more)
    if clock.seat is None:
        items = [submenu("Turn off", _confirm_stop), more]
        return Sheet(clock.limit.style, items, [_used(clock)], purpose="timer")
    pause = Item(
        "Go on" if clock.is_paused else "Pause",
        [PauseClock(not clock.is_paused)],
        usual=clock.is_paused,
    )
    passing = [Item("Pass", [PassTurn(clock.passes)])] * clock.by_hand
    state = "paused" if clock.is_paused else "time is up" if clock.left <= 0 else "to play"
    return Sheet(
        f" {state}",
        [*passing, pause, more],
        [Text([clock.face], large=True)],
        who=clock.names[clock.seat],
        ticks=clock.is_running,
        purpose=("timer", clock.passes, clock.is_paused),
    )


def _open(context: Context) -> list[Effect]:
    if context.page.clock.read():
        return [Open(face)]
    usual, game = context.page.clock.usual, context.page.game
    players = _THE_GAMES if context.page.game_in_play else len(game.names) if game else 2
    return [Open(partial(_settings, _Draft(usual.limit, players, usual.by_hand)))]


def _settings(draft: _Draft, context: Context) -> Sheet | None:
    if context.page.clock.read():
        return None
    limit, styles = draft.limit, list(Style)
    style = styles[(styles.index(limit.style) + 1) % len(styles)]
    next_kind = Assign(draft, "limit", Limit(style, clocks.USUAL_LIMITS[style]))
    items = [_start(draft), Item("Kind", [next_kind], value=limit.style, note=limit.style.about)]
    if limit.style is not Style.STOPWATCH:
        items.append(submenu("Time", partial(_pick_time, draft), duration(limit.seconds)))
    if limit.style is Style.CHESS_CLOCK:
        note = "Added after each turn"
        items.append(submenu("Bonus", partial(_pick_bonus, draft), duration(limit.bonus), note))
    items.append(submenu("Players", partial(_pick_players, draft), _players(draft.players)))
    if draft.players == _THE_GAMES:
        switch, how = Assign(draft, "by_hand", not draft.by_hand), _how(by_hand=draft.by_hand)
        items.append(Item("Turns", [switch], value=how, note="What passes the turn"))
    return Sheet("Timer", items, numbered=False)


def _start(draft: _Draft) -> Item:
    """A timer that the game works needs no screen of its own."""
    start = StartClock(draft.limit, stand_ins(draft.players), draft.by_hand)
    then = [CLOSE_ALL] if draft.players == _THE_GAMES else [CLOSE, Open(face)]
    return Item("Start", [start, *then], note=draft.limit.style.about)


def _players(count: int) -> str:
    return "this game's" if count == _THE_GAMES else str(count)


def _how(*, by_hand: bool) -> str:
    return "by a press" if by_hand else "by the game"


def _pick_time(draft: _Draft, context: Context) -> Sheet:
    style, bonus = draft.limit.style, draft.limit.bonus
    limits = {duration(s): Limit(style, s, bonus) for s in clocks.OFFERED_SECONDS[style]}
    each = "player" if style is Style.CHESS_CLOCK else "turn"
    return _pick_limit(f"Time for each {each}", draft, limits)


def _pick_bonus(draft: _Draft, context: Context) -> Sheet:
    style, seconds = draft.limit.style, draft.limit.seconds
    limits = {duration(bonus): Limit(style, seconds, bonus) for bonus in clocks.OFFERED_BONUSES}
    return _pick_limit("After each turn, add", draft, limits)


def _pick_limit(heading: str, draft: _Draft, limits: dict[str, Limit]) -> Sheet:
    items = [
        Item(label, [Assign(draft, "limit", limit), CLOSE], usual=limit == draft.limit)
        for label, limit in limits.items()
    ]
    return Sheet(heading, items, columns=_TIMES_IN_A_ROW)


def _pick_players(draft: _Draft, context: Context) -> Sheet:
    counts = range(_THE_GAMES if context.page.game_in_play else 1, clocks.MOST_PLAYERS + 1)
    items = [
        Item(
            _players(n).capitalize(), [Assign(draft, "players", n), CLOSE], usual=n == draft.players
        )
        for n in counts
    ]
    return Sheet("How many players?", items, numbered=False)


def _more(context: Context) -> Sheet | None:
    if (clock := context.page.clock.read()) is None:
        return None
    items = [Item("Times", [Read("Times", _times)], opens=True, note="Each player's total")]
    if clock.by_hand and clock.seat is not None:
        can = context.page.clock.can_take_back
        note = "A pass by mistake" if can else "There is no pass to take back"
        effects: list[Effect] = [clocks.TakeBackPass(), CLOSE] if can else []
        items.append(Item("Take back", effects, note=note, unavailable=not can))
        items.append(submenu("Whose turn", _whose_turn))
    return Sheet(clock.limit.style, [*items, submenu("Turn off", _confirm_stop)], numbered=False)


def _times(page: Page) -> list[Widget]:
    return [clock.times] if (clock := page.clock.read()) else []


def _used(clock: Clock) -> Roster:
    rows = [Row(name, [clock.total(seat)]) for seat, name in enumerate(clock.names)]
    return Roster(["Time used"], rows)


def _whose_turn(context: Context) -> Sheet | None:
    if (clock := context.page.clock.read()) is None:
        return None
    items = [
        Item(name, [PassTurn(to=seat), CLOSE, CLOSE], str(seat), usual=seat == clock.seat)
        for seat, name in enumerate(clock.names)
    ]
    return Sheet("Whose turn is it?", items)


def _confirm_stop(context: Context) -> Sheet | None:
    if context.page.clock.read() is None:
        return None
    items = [Item("Keep it on", [CLOSE]), Item("Turn off", [clocks.StopClock()])]
    return confirmation("Turn the timer off?", items, "Its times are forgotten")


def clock_item(context: Context) -> Item:
    value = "on" if context.page.clock.read() else ""
    note = "Turn timer or chess clock"
    return Item("Timer", [Prepare(_open)], value=value, opens=True, note=note)
