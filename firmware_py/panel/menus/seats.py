"""Who sits where in a game that is being set up."""

from collections.abc import Callable
from functools import partial

from firmware_py.panel.menus.draft import Draft
from firmware_py.panel.menus.keyboard import type_in
from firmware_py.panel.sheets import CLOSE, Context, Effect, Item, Open, Prepare, Sheet
from firmware_py.table.actions import AddName
from firmware_py.table.draft import names_on_offer
from rules_core.engine import Level

_BOTS = {
    Level.EASY: ("Easy bot", "It plays like a beginner"),
    Level.NORMAL: ("Bot", "The box plays this seat"),
    Level.HARD: ("Hard bot", "It plays to win"),
}


def seats(draft: Draft, start: Callable[[], Item], context: Context) -> Sheet:
    items = [
        Item(
            f"Seat {seat + 1}",
            [Open(partial(_candidates, draft, start, seat))],
            value=f"{name} ({_BOTS[draft.levels[seat]][0].lower()})"
            if seat in draft.bots
            else name,
        )
        for seat, name in enumerate(draft.seat_names())
    ]
    return Sheet("Names and bots", [*items, start()], note="OK chooses who sits there")


def _candidates(draft: Draft, start: Callable[[], Item], seat: int, context: Context) -> Sheet:
    """The cursor starts on a name that has no seat yet, and never on the bot."""
    players, seated = draft.choices.players, draft.seat_names()

    def seating(name: str, level: Level | None = None) -> list[Effect]:
        others = {s: n for s, n in draft.choices.names.items() if s != seat and n != name}
        bots = set(draft.bots) - {seat} | ({seat} if level else set())
        levels = draft.choices.levels | ({seat: level} if level else {})
        following = f"Seat {seat + 2}" if seat + 1 < players else start().name
        return [
            draft.choosing(names=others | ({seat: name} if name else {}), bots=bots, levels=levels),
            *(CLOSE, CLOSE, Open(partial(seats, draft, start), following)),
        ]

    def seating_as_listed(typed: str, context: Context) -> list[Effect]:
        listed = {name.casefold(): name for name in names_on_offer(context.page)}
        return seating(listed.get(typed.casefold(), typed))

    items = [
        Item(name, seating(name), value=f"seat {seated.index(name) + 1}")
        if name in seated
        else Item(name, seating(name), usual=True)
        for name in names_on_offer(context.page)
    ]
    typing = type_in("Name", lambda new: [AddName(new), Prepare(partial(seating_as_listed, new))])
    items.append(Item("New name", [typing], "/new", opens=True, usual=True))
    items.append(Item(draft.game.colours(players)[seat], seating(""), "/colour", value="a person"))
    reason = _why_no_bot(draft, seat)
    for level in draft.game.modes[draft.choices.mode].levels or [Level.NORMAL]:
        label, about = _BOTS[level]
        effects = [] if reason else seating("", level)
        note = reason or about
        items.append(Item(label, effects, f"/{level}", note=note, unavailable=bool(reason)))
    return Sheet(f"Who is in seat {seat + 1}?", items, numbered=False)


def _why_no_bot(draft: Draft, seat: int) -> str:
    if not draft.has_bot:
        return f"No bots in {draft.choices.mode} mode"
    is_the_last_person = len({*draft.bots, seat}) == draft.choices.players
    return "One person has to play" if is_the_last_person else ""
