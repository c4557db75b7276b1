"""What back does: a press offers to undo, and a hold opens the menu."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from firmware_py.panel.menus.box import box_items
from firmware_py.panel.menus.clock import clock_item
from firmware_py.panel.menus.corrections import corrections
from firmware_py.panel.menus.home import home
from firmware_py.panel.menus.lots import WHO_GOES_FIRST
from firmware_py.panel.menus.question import answering
from firmware_py.panel.menus.teaching import HOW_TO_PLAY, chapters_of
from firmware_py.panel.menus.tray import TRAY
from firmware_py.panel.sheets import (
    CLOSE,
    CLOSE_ALL,
    Chapter,
    Context,
    Item,
    Open,
    Read,
    Sheet,
    submenu,
)
from firmware_py.table import actions
from firmware_py.table.actions import Position, Role
from firmware_py.table.fitting import in_short
from firmware_py.table.page import GamePage, Page
from rules_core.engine import Refusal, Roster, Row, Text, Widget, mention

_EVENTS_EXPLAINED = 30
_EVENTS_LOGGED = 100
_FEW_PAGES = 3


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
        return Sheet("", [Item("Go on", [CLOSE])], [words], purpose="undo")
    items = [Item("Undo", [actions.Undo(at=at)]), Item("Keep", [CLOSE])]
    words = Text([game.undo], glance=True)
    return Sheet("Take this back?", items, [words], "Hold BACK for the menu", purpose="undo")


def _menu(option: str | None, context: Context) -> Sheet:
    game = context.page.game
    items = [
        *(_game_items(game, option) if game else ()),
        TRAY,
        clock_item(context),
        WHO_GOES_FIRST,
        submenu("Other games", home, note="This one stays saved" * bool(game)),
        *_seat_items(context),
        *box_items(context),
    ]
    return Sheet("Menu", items, numbered=False)


def _game_items(game: GamePage, option: str | None) -> Iterator[Item]:
    if redo := game.redo():
        yield Item("Redo", [CLOSE_ALL, actions.Redo(at=game.position)], note=redo)
    has_index = len(_index_of(in_short(game.widgets()))) > _FEW_PAGES
    looking = Open(_index) if has_index else Read("Look", _look)
    yield Item("Look", [looking], opens=True, note="The whole board")
    for label, content, note in (
        (HOW_TO_PLAY, _lessons, "The goal, a turn, the icons"),
        ("Why", partial(_why, option), "The rule behind it"),
        ("Scores", _scores, "How everyone stands"),
    ):
        yield Item(label, [Read(label, content)], opens=True, note=note)
    if game.may_peek is not None:
        yield submenu("My secrets", _whose_secrets, note="What only you may see")
    if game.question and game.question.has_hint:
        yield submenu("Hint", _hint, note="What the bot would pick")
    if game.result is None and not game.bot_is_playing:
        yield submenu("Correct", corrections, note="Put a value right")
        switch = actions.SwitchDice(game.dice.other, at=game.position)
        yield Item("Who rolls", [CLOSE_ALL, switch], value=game.dice, note="The box, or real dice")
    yield Item("Log", [Read("Log", _log)], opens=True, note="What has happened lately")


def _seat_items(context: Context) -> Iterator[Item]:
    page = context.page
    if page.game and page.game.seat is not None:
        yield Item("Leave this seat", [actions.FreeSeats((context.actor.id,)), CLOSE_ALL])
    elif context.actor.role is Role.SHARED and page.seat_panels:
        yield Item("Claim seats again", [actions.FreeSeats(tuple(page.seat_panels)), CLOSE_ALL])


def _look(page: Page) -> list[Widget]:
    return in_short(page.game.widgets()) if page.game else []


def _index(context: Context) -> Sheet | None:
    items = [
        Item(title, [Read("Look", _look, opens_at=place)], opens=True)
        for title, place in _index_of(_look(context.page)).items()
    ]
    return Sheet("Look at what?", items, numbered=False) if items else None


def _index_of(widgets: Sequence[Widget]) -> dict[str, int]:
    """Where each title first comes. What has none goes with the one before it."""
    index: dict[str, int] = {}
    for place, widget in enumerate(widgets):
        if widget.title or not place:
            index.setdefault(widget.title or "At a glance", place)
    return index


def _lessons(page: Page) -> Sequence[Chapter]:
    return chapters_of(page.game.guide()) if page.game else []


def _scores(page: Page) -> list[Widget]:
    if page.game and (result := page.game.result):
        rows = [
            Row(mention(seat), [str(result.scores[seat])], seat in result.winners)
            for seat in result.ranking
        ]
        return [Roster([result.unit], rows, title="Final score")]
    tables = [widget for widget in _look(page) if isinstance(widget, Roster)]
    players = [mention(seat) for seat in range(len(page.game.names))] if page.game else []
    of_players = [t for t in tables if any(p in row.name for p in players for row in t.rows)]
    # Here a lit row would be taken for the leader's.
    return [
        replace(table, rows=[replace(row, current=False) for row in table.rows])
        for table in of_players or tables
    ]


def _why(option: str | None, page: Page) -> list[Widget]:
    if (game := page.game) is None:
        return []
    options = [o for o in game.question.options if o.id == option] if game.question else []
    reasons = dict.fromkeys(game.reasons(options, _EVENTS_EXPLAINED))
    return [Text([about, f"Why: {why}"]) for about, why in reasons]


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
        option, why = game.question.advice()
    except Refusal as refusal:
        return Sheet("Hint", [Item("Go on", [CLOSE_ALL])], [Text([str(refusal)], glance=True)])
    words = Text([" / ".join([*option.group, option.short or option.label])], glance=True)
    items = [Item("Do it", [CLOSE_ALL, *answering(option, game.position)]), Item("No", [CLOSE_ALL])]
    return Sheet("The bot would pick", items, [words], why)
