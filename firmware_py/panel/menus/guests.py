"""Asking the table whether a phone may have a seat."""

from functools import partial

from firmware_py.panel.sheets import Context, Item, Open, Sheet
from firmware_py.table.actions import Admit, TurnAway
from rules_core.engine import mention


def ask_about(phone: str) -> Open:
    return Open(partial(_question, phone))


def _question(phone: str, context: Context) -> Sheet | None:
    if (name := context.page.knocking.get(phone)) is None:
        return None
    game, items = context.page.game, [Item("Yes", [Admit(phone, None)])]
    if game and game.result is None:
        own = [seat for seat, held in enumerate(game.names) if held.casefold() == name.casefold()]
        seats = [seat for seat in own or game.people if seat in game.people]
        items = [
            Item(f"Yes, as {mention(seat)}", [Admit(phone, seat)], value="taken" * is_taken)
            for is_taken, seat in sorted((seat not in game.free_seats, seat) for seat in seats)
        ]
    # Shutting the door as well keeps a prankster from interrupting the game again.
    refuse = Item("No", [TurnAway(phone, shuts_the_door=True)])
    return Sheet(
        " asks for a seat", [*items, refuse], who=name, on_back=[TurnAway(phone)], purpose=phone
    )
