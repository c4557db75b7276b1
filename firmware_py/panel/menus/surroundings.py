"""What goes round a game's entries: whose turn it is, the board at a glance, the last word."""

from collections.abc import Sequence
from dataclasses import replace

from firmware_py.panel.sheets import Context, Sheet
from firmware_py.screens.canvas import WIDTH
from firmware_py.screens.fonts import ELLIPSIS, REGULAR
from firmware_py.screens.names import short_names
from firmware_py.table.fitting import in_short
from firmware_py.table.library import Progress
from firmware_py.table.page import GamePage
from rules_core.engine import Counters, Widget, mention
from rules_core.engine.mentions import with_names


def headed(sheet: Sheet, game: GamePage, seat: int | None) -> Sheet:
    """A heading that begins with that player has the name on a tab; any other, their letter."""
    if seat is None:
        return sheet
    if sheet.heading[:1] == mention(seat):
        return replace(sheet, who=mention(seat), heading=sheet.heading[1:].lstrip(":,"))
    return replace(sheet, who=game.tokens[seat], heading=f" {sheet.heading}")


def glance(game: GamePage, under_the_name_of: int | None = None) -> list[Widget]:
    """Under a player's name, the counters are that player's."""
    # On the shared panel, one person's hand or dial would pass for that of the bot who is playing.
    is_watching = game.bot_is_playing and game.seat is None and game.question is None
    widgets = game.public_widgets() if is_watching else game.widgets()
    shown = [widget for widget in widgets if widget.glance]
    if under_the_name_of is not None:
        own = [widget for widget in widgets if _owner_of(widget) == under_the_name_of]
        others = [widget for widget in shown if _owner_of(widget) is None]
        shown = [widget for widget in own if widget.glance] or own[:1]
        shown += others
    return in_short(shown)


def last_word(context: Context, game: GamePage) -> str:
    said = context.last_word
    note = _as_news(said.text, game) if said and said.visible_to(game.secrets_of) else ""
    return f"{warning(context)} {note}".strip()


def _as_news(text: str, game: GamePage) -> str:
    """A mark tells it from what an entry would do, unless that would cost the board a line."""
    marked, names = f"» {text}", short_names(game.names)
    plain_lines, marked_lines = (REGULAR.wrap(with_names(t, names), WIDTH) for t in (text, marked))
    return marked if len(marked_lines) == len(plain_lines) else text


def in_a_line(labels: Sequence[str]) -> str:
    """As many of them as there is room for."""
    counts = range(len(labels), 0, -1)
    lines = (", ".join(labels[:n]) + ELLIPSIS * (n < len(labels)) for n in counts)
    return next((line for line in lines if REGULAR.width(line) <= WIDTH), "")


def warning(context: Context) -> str:
    page = context.page
    in_progress = [rebuilding(page.progress)] if page.progress else []
    return " ".join(["NOT SAVED!"] * page.unsaved + in_progress)


def rebuilding(progress: Progress) -> str:
    return f"{'Repairing' if progress.is_repair else 'Updating'} saves: {progress.percent}%"


def _owner_of(widget: Widget) -> int | None:
    return widget.owner if isinstance(widget, Counters) else None
