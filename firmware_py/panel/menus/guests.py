"""What phones ask of the table: a seat, to be the host, or to take back another's move."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from firmware_py.panel.sheets import Context, Effect, Item, Open, Sheet
from firmware_py.table.actions import Admit, NameHost, Position, RefuseUndo, TurnAway, Undo
from firmware_py.table.page import GamePage, Page
from rules_core.engine import Text, mention

HOSTING = "A host starts games, and takes backups"


def new_questions(before: Page, page: Page) -> Iterator[Open]:
    """Phones that want a seat are asked about in the order in which they came."""
    first, first_before = (next(iter(each.knocking), None) for each in (page, before))
    if first is not None and first != first_before:
        yield Open(partial(_seat_question, first))
    for phone in page.would_host:
        if phone not in before.would_host:
            yield Open(partial(_host_question, phone))
    if page.game and _is_asked_to_undo(page) and not _is_asked_to_undo(before):
        yield Open(partial(_undo_question, page.game.position))


def _seat_question(phone: str, context: Context) -> Sheet | None:
    """The first answer, which is under OK, never takes anything from anyone."""
    page, game = context.page, context.page.game_in_play
    if (name := page.knocking.get(phone)) is None:
        return None
    held = {other.casefold() for id, other in page.names_held.items() if id != phone}
    items = _seats(phone, name, game, held) if game else _welcomes(phone, name, held)
    # Shutting the door as well keeps a prankster from interrupting the game again.
    refuse = Item("No", [TurnAway(phone, shuts_the_door=True)])
    # With no number keys, nobody is replaced before the cursor has shown the warning.
    sheet = Sheet(" asks for a seat", [*items, refuse], who=name, numbered=False)
    return replace(sheet, on_back=[TurnAway(phone)], purpose=phone)


def _welcomes(phone: str, name: str, held: set[str]) -> list[Item]:
    if name.casefold() not in held:
        hosting: list[Effect] = [Admit(phone, None), NameHost(phone)]
        return [
            Item("Yes", [Admit(phone, None)], note="A host can also start games"),
            Item("Yes, as host", hosting, note=HOSTING),
        ]
    same = Admit(phone, None, takes_the_name=True)
    return [
        Item("Yes", [Admit(phone, None)], note="The name is taken, so it gets a number"),
        Item(f"Replace {name}", [same], note="The other phone or panel is put out"),
    ]


def _seats(phone: str, name: str, game: GamePage, held: set[str]) -> list[Item]:
    names = {seat: game.names[seat].casefold() for seat in game.people}
    own = [seat for seat in names if names[seat] == name.casefold() and names[seat] not in held]
    free = own or game.open_seats
    is_taken = name.casefold() in held | set(names.values()) and not own
    note = "The name is taken, so it gets a number" if is_taken else "That seat is free"
    items = [Item(f"Yes, as {mention(seat)}", [Admit(phone, seat)], note=note) for seat in free]
    if not free:
        items.append(Item("Yes, with no seat", [Admit(phone, None)], note="Every seat is taken"))
    # A player who has lost their phone's token finds their own seat first among these.
    taken = sorted(set(names) - set(free), key=lambda seat: names[seat] != name.casefold())
    return items + [
        Item(
            f"Replace {mention(seat)}",
            [Admit(phone, seat)],
            note=f"{mention(seat)} loses the seat, and its hand",
        )
        for seat in taken * (not own)
    ]


def _host_question(phone: str, context: Context) -> Sheet | None:
    if (name := context.page.would_host.get(phone)) is None:
        return None
    refuse = [NameHost(phone, is_host=False)]
    items = [Item("No", refuse), Item("Yes", [NameHost(phone)])]
    return Sheet(" asks to host", items, note=HOSTING, who=name, on_back=refuse, purpose=phone)


def _is_asked_to_undo(page: Page) -> bool:
    return bool(page.game and page.game.undo_request and page.game.undo_request.is_for_the_viewer)


def _undo_question(at: Position, context: Context) -> Sheet | None:
    game = context.page.game
    if not (game and game.undo_request and game.position == at and _is_asked_to_undo(context.page)):
        return None
    keep, words = [RefuseUndo(at=at)], Text([game.undo or ""], glance=True)
    items = [Item("Keep", keep), Item("Undo", [Undo(at=at)])]
    who = mention(game.undo_request.by)
    return Sheet(" asks to undo", items, [words], who=who, on_back=keep, purpose="asked to undo")
