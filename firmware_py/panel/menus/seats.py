"""Who sits where in a game that is being set up."""

from collections.abc import Callable
from functools import partial

from firmware_py.panel.menus.draft import Draft, names_on_offer
from firmware_py.panel.menus.keyboard import type_in
from firmware_py.panel.sheets import CLOSE, Context, Effect, Item, Open, Prepare, Sheet
from firmware_py.table.actions import AddName


def seats(draft: Draft, start: Callable[[], Item], context: Context) -> Sheet:
    items = [
        Item(
            f"Seat {seat + 1}",
            [Open(partial(_candidates, draft, start, seat))],
            value=f"{name} (bot)" if seat in draft.bots else name,
        )
        for seat, name in enumerate(draft.seat_names())
    ]
    return Sheet("Names and bots", [*items, start()], note="OK chooses who sits there")


def _candidates(draft: Draft, start: Callable[[], Item], seat: int, context: Context) -> Sheet:
    """The cursor starts on a name that has no seat yet, and never on the bot."""
    players, seated = draft.choices.players, draft.seat_names()

    def seating(name: str, *, is_bot: bool = False) -> list[Effect]:
        others = {s: n for s, n in draft.choices.names.items() if s != seat and n != name}
        bots = set(draft.bots) - {seat} | ({seat} if is_bot else set())
        following = f"Seat {seat + 2}" if seat + 1 < players else start().name
        return [
            draft.choosing(names=others | ({seat: name} if name else {}), bots=bots),
            *(CLOSE, CLOSE, Open(partial(seats, draft, start), following)),
        ]

    def seating_as_listed(typed: str, context: Context) -> list[Effect]:
        listed = {name.casefold(): name for name in names_on_offer(context)}
        return seating(listed.get(typed.casefold(), typed))

    items = [
        Item(name, seating(name), value=f"seat {seated.index(name) + 1}")
        if name in seated
        else Item(name, seating(name), usual=True)
        for name in names_on_offer(context)
    ]
    typing = type_in("Name", lambda new: [AddName(new), Prepare(partial(seating_as_listed, new))])
    items.append(Item("New name", [typing], "/new", opens=True, usual=True))
    items.append(Item(draft.game.colours(players)[seat], seating(""), "/colour", value="no name"))
    reason = _why_no_bot(draft, seat)
    effects = [] if reason else seating("", is_bot=True)
    note = reason or "The box plays this seat"
    items.append(Item("Bot", effects, "/bot", note=note, unavailable=bool(reason)))
    return Sheet(f"Who is in seat {seat + 1}?", items, numbered=False)


def _why_no_bot(draft: Draft, seat: int) -> str:
    if not draft.has_bot:
        return f"No bots in {draft.choices.mode} mode"
    is_the_last_person = len({*draft.bots, seat}) == draft.choices.players
    return "One person has to play" if is_the_last_person else ""
