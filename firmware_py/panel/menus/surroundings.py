"""What goes round a game's entries: whose turn it is, the board at a glance, the last word."""

from dataclasses import replace

from firmware_py.panel.sheets import Context, Sheet
from firmware_py.table.fitting import in_short
from firmware_py.table.library import Progress
from firmware_py.table.page import GamePage
from rules_core.engine import Counters, Widget, mention


def headed(sheet: Sheet, game: GamePage, seat: int | None) -> Sheet:
    """A heading that begins with that player has the name on a tab; any other, their letter."""
    if seat is None:
        return sheet
    if sheet.heading[:1] == mention(seat):
        return replace(sheet, who=mention(seat), heading=sheet.heading[1:].lstrip(":,"))
    return replace(sheet, who=game.tokens[seat], heading=f" {sheet.heading}")


def glance(game: GamePage, under_the_name_of: int | None = None) -> list[Widget]:
    """Under a player's name, the counters are that player's."""
    widgets = game.widgets()
    shown = [widget for widget in widgets if widget.glance]
    if under_the_name_of is not None:
        own = [widget for widget in widgets if _owner_of(widget) == under_the_name_of]
        others = [widget for widget in shown if _owner_of(widget) is None]
        shown = [widget for widget in own if widget.glance] or own[:1]
        shown += others
    return in_short(shown)


def last_word(context: Context, game: GamePage) -> str:
    said = context.last_word
    note = said.text if said and said.visible_to(game.secrets_of) else ""
    return f"{warning(context)} {note}".strip()


def warning(context: Context) -> str:
    page = context.page
    in_progress = [rebuilding(page.progress)] if page.progress else []
    return " ".join(["NOT SAVED!"] * page.unsaved + in_progress)


def rebuilding(progress: Progress) -> str:
    return f"{'Repairing' if progress.is_repair else 'Updating'} saves: {progress.percent}%"


def _owner_of(widget: Widget) -> int | None:
    return widget.owner if isinstance(widget, Counters) else None
