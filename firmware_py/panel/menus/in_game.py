"""What back does: a press offers to undo, and a hold opens the menu."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from firmware_py.panel.menus.box import box_items
from firmware_py.panel.menus.corrections import corrections
from firmware_py.panel.menus.home import home
from firmware_py.panel.menus.playing import answering
from firmware_py.panel.menus.tray import TRAY
from firmware_py.panel.sheets import CLOSE, CLOSE_ALL, Context, Item, Open, Read, Sheet, submenu
from firmware_py.table import actions
from firmware_py.table.actions import Position, Role
from firmware_py.table.fitting import in_short
from firmware_py.table.page import GamePage, Page
from rules_core.engine import Refusal, Roster, Row, Text, Widget, mention

_EVENTS_EXPLAINED = 15
_EVENTS_LOGGED = 100


def offer_undo(at: Position) -> Open:
    return Open(partial(_undo, at))


def open_menu(option: str | None) -> Open:
    """`option` is the one that the cursor was on."""
    return Open(partial(_menu, option))


def _undo(at: Position, context: Context) -> Sheet | None:
    game = context.page.game
    if game is None or game.position != at:
        # It would now name another move.
        return None
    if game.undo is None:
        words = Text(["Nothing to undo", "Hold BACK for the menu"], glance=True)
        return Sheet("", [Item("Go on", [CLOSE])], [words])
    items = [Item("Undo", [actions.Undo(at=at)]), Item("Keep", [CLOSE])]
    return Sheet(
        "Take this back?", items, [Text([game.undo], glance=True)], "Hold BACK for the menu"
    )


def _menu(option: str | None, context: Context) -> Sheet:
    game = context.page.game
    items = [
        *(_game_items(game, option) if game else ()),
        TRAY,
        submenu("Other games", home),
        *_seat_items(context),
        *box_items(context),
    ]
    return Sheet("Menu", items, numbered=False)


def _game_items(game: GamePage, option: str | None) -> Iterator[Item]:
    if redo := game.redo():
        yield Item("Redo", [CLOSE_ALL, actions.Redo(at=game.position)], note=redo)
    for label, widgets in (("Look", _look), ("Why", partial(_why, option)), ("Scores", _scores)):
        yield Item(label, [Read(label, widgets)], opens=True)
    if game.may_peek is not None:
        yield submenu("My secrets", _whose_secrets)
    if game.question and game.question.has_hint:
        yield submenu("Hint", _hint)
    if game.result is None and not game.bot_is_playing:
        yield submenu("Correct", corrections)
        switch = actions.SwitchDice(game.dice.other, at=game.position)
        yield Item("Who rolls", [CLOSE_ALL, switch], value=game.dice)
    yield Item("Log", [Read("Log", _log)], opens=True)


def _seat_items(context: Context) -> Iterator[Item]:
    page = context.page
    if page.game and page.game.seat is not None:
        yield Item("Leave this seat", [actions.FreeSeats((context.actor.id,)), CLOSE_ALL])
    elif context.actor.role is Role.SHARED and page.seat_panels:
        yield Item("Claim seats again", [actions.FreeSeats(tuple(page.seat_panels)), CLOSE_ALL])


def _look(page: Page) -> list[Widget]:
    return in_short(page.game.widgets()) if page.game else []


def _scores(page: Page) -> list[Widget]:
    if page.game and (result := page.game.result):
        rows = [
            Row(mention(seat), [str(result.scores[seat])], seat in result.winners)
            for seat in result.ranking
        ]
        return [Roster([result.unit], rows, title="Final score")]
    return [widget for widget in _look(page) if isinstance(widget, Roster)]


def _why(option: str | None, page: Page) -> list[Widget]:
    if (game := page.game) is None:
        return []
    options = [o for o in game.question.options if o.id == option] if game.question else []
    return [Text([about, f"Why: {why}"]) for about, why in game.reasons(options, _EVENTS_EXPLAINED)]


def _log(page: Page) -> list[Widget]:
    events = islice(page.game.log(), _EVENTS_LOGGED) if page.game else ()
    return [Text([f"- {event.text}" for event in events], title="Newest first")]


def _whose_secrets(context: Context) -> Sheet | None:
    game = context.page.game
    if game is None or game.may_peek is None:
        return None
    public = _look(context.page) if game.secrets_of is None else []
    items = [
        Item(mention(seat), [Read(mention(seat), partial(_secrets, public), seat)])
        for seat in game.may_peek
    ]
    note = "Others: look away" if items else "Each seat has its own panel"
    return Sheet("Pass the box to", items, note=note)


def _secrets(public: list[Widget], page: Page) -> list[Widget]:
    own = [widget for widget in _look(page) if widget not in public]
    told = islice((e for e in page.game.log() if e.seats), _EVENTS_EXPLAINED) if page.game else ()
    return [*sorted(own, key=lambda widget: widget.glance), Text([event.text for event in told])]


def _hint(context: Context) -> Sheet | None:
    game = context.page.game
    if not game or not game.question or not game.question.has_hint:
        return None
    try:
        option = game.question.hint()
    except Refusal as refusal:
        return Sheet("Hint", [Item("Go on", [CLOSE_ALL])], [Text([str(refusal)], glance=True)])
    words = Text([" / ".join([*option.group, option.short or option.label])], glance=True)
    items = [Item("Do it", [CLOSE_ALL, *answering(option, game.position)]), Item("No", [CLOSE_ALL])]
    return Sheet("The bot would pick", items, [words])
