"""What back does: a press offers to undo, and a hold opens the menu."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from firmware_py.screens.shortening import small
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.menus.box import box_items
from firmware_py.table.menus.corrections import corrections
from firmware_py.table.menus.home import home
from firmware_py.table.menus.playing import answer, options_for
from firmware_py.table.menus.tray import tray_item
from firmware_py.table.panel import Panel
from rules_core.engine import Match, Roster, Row, Text, Widget
from rules_core.engine.requests import explain

_EVENTS_EXPLAINED = 15
_EVENTS_LOGGED = 100


def offer_undo(panel: Panel) -> None:
    if match := panel.table.match:
        panel.open(partial(_undo, match, match.rev))


def open_menu(panel: Panel) -> None:
    panel.open(_menu)


def _undo(match: Match, rev: int, panel: Panel) -> Sheet | None:
    if match.rev != rev:
        # Another panel has moved on: this is not the step that was meant.
        return None
    if match.undoable is None:
        words = Text(["Nothing to undo", "Hold BACK for the menu"], glance=True)
        return Sheet("", [Item("Go on", panel.close)], [words])
    items = [Item("Undo", partial(panel.table.play, Match.undo)), Item("Keep", panel.close)]
    step = Text([match.undoable.summary], glance=True)
    return Sheet("Take this back?", items, [step], "Hold BACK for the menu")


def _menu(panel: Panel) -> Sheet:
    match = panel.table.match
    items = [
        *(_match_items(panel, match) if match else ()),
        tray_item(panel),
        panel.submenu("Other games", home),
        *_seat_items(panel),
        *box_items(panel),
    ]
    return Sheet("Menu", items, numbered=False)


def _match_items(panel: Panel, match: Match) -> Iterator[Item]:
    def reader(label: str, widgets: partial[list[Widget]]) -> Item:
        return Item(label, partial(panel.read, label, widgets), opens=True)

    def play(request: partial[None]) -> None:
        panel.close_all()
        panel.table.play(request)

    if step := match.redoable:
        yield Item("Redo", partial(play, partial(Match.redo)), note=step.summary)
    yield reader("Look", partial(_look, panel, match))
    yield reader("Why", partial(_why, panel, match))
    yield reader("Scores", partial(_scores, panel, match))
    if match.has_secrets and panel.shared and len(match.setup.people) > 1:
        yield panel.submenu("My secrets", partial(_whose_secrets, match))
    if match.can_hint:
        yield panel.submenu("Hint", partial(_hint, match))
    if match.prompt:
        yield panel.submenu("Correct", corrections)
        switch = partial(Match.switch_dice, dice=match.dice.other)
        yield Item("Who rolls", partial(play, switch), value=match.dice)
    yield reader("Log", partial(_log, panel, match))


def _seat_items(panel: Panel) -> Iterator[Item]:
    seating = panel.table.seating

    def release(panels: set[str]) -> None:
        seating.release(panels)
        panel.close_all()

    if panel.seat is not None:
        yield Item("Leave this seat", partial(release, {panel.id}))
    elif panel.shared and seating.present:
        yield Item("Claim seats again", partial(release, seating.present))


def _look(panel: Panel, match: Match) -> list[Widget]:
    return small(match.view(panel.viewer))


def _scores(panel: Panel, match: Match) -> list[Widget]:
    if result := match.result:
        rows = [
            Row(match.setup.names[seat], [str(result.scores[seat])], seat in result.winners)
            for seat in result.ranking
        ]
        return [Roster([result.unit], rows, title="Final score")]
    return [widget for widget in _look(panel, match) if isinstance(widget, Roster)]


def _why(panel: Panel, match: Match) -> list[Widget]:
    """The open question and the option under the cursor; then the latest results."""
    prompt = match.prompt
    now = [panel.cursor_why, prompt.why] if prompt and panel.may_show(prompt) else []
    events = islice((e for e in match.past_events(panel.viewer) if e.why), _EVENTS_EXPLAINED)
    return [
        *(Text([why]) for why in map(explain, now) if why),
        *(Text([event.text, f"Why: {event.why}"]) for event in events),
    ]


def _log(panel: Panel, match: Match) -> list[Widget]:
    events = islice(match.past_events(panel.viewer), _EVENTS_LOGGED)
    return [Text([f"- {event.text}" for event in events], title="Newest first")]


def _whose_secrets(match: Match, panel: Panel) -> Sheet:
    def secrets_of(seat: int) -> list[Widget]:
        public = match.view(None)
        own = [widget for widget in match.view(seat) if widget not in public]
        told = islice((e for e in match.past_events(seat) if e.seats), _EVENTS_EXPLAINED)
        return [*sorted(own, key=lambda w: w.glance), Text([event.text for event in told])]

    names = match.setup.names
    items = [
        Item(names[seat], partial(panel.read, names[seat], partial(secrets_of, seat)))
        for seat in panel.table.seating.free_seats(match)
    ]
    note = "Others: look away" if items else "Each seat has its own panel"
    return Sheet("Pass the box to", items, note=note)


def _hint(match: Match, panel: Panel) -> Sheet | None:
    prompt = match.prompt
    if not prompt or not match.can_hint:
        return None
    option = prompt.option(match.hint())
    if not panel.may_show(prompt) or option not in options_for(panel, prompt):
        words = Text(["Only the player who is asked gets a hint"], glance=True)
        return Sheet("Hint", [Item("Go on", panel.close_all)], [words])
    words = Text([" / ".join([*option.group, option.label])], glance=True)
    items = [Item("Do it", partial(answer, panel, option)), Item("No", panel.close_all)]
    return Sheet("The bot would pick", items, [words])
