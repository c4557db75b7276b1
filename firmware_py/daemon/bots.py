"""Letting the bots play between presses, no faster than the table can read."""

from collections.abc import Collection
from contextlib import suppress
from math import inf

from firmware_py.panel.notices import reading_time
from firmware_py.panel.panel import Panel
from firmware_py.table.actions import THE_BOX, LetBotPlay
from firmware_py.table.table import Table
from rules_core.engine import GameFault

_NOTHING_TO_READ = 0.4
_MENU_PATIENCE = 20.0
"""Seconds that the bots wait for someone who is in a menu, or at a result, and presses nothing."""


class BotPace:
    def __init__(self, table: Table) -> None:
        self.due_at: float | None = None
        """When a bot plays next, unless a menu holds it up."""
        self._table = table
        self._timed_version = -1

    def tick(self, now: float, panels: Collection[Panel], last_press: float) -> float:
        """It comes after the panels are drawn. Returns when it next needs a turn."""
        shared = next(iter(panels))
        if not (shared.page.game and shared.page.game.bot_is_playing):
            self.due_at = None
            return inf
        if any(panel.notices and not panel.notices.waits_for_a_press for panel in panels):
            self.due_at = None
            return inf
        is_held_up = bool(shared.notices) or any(panel.has_a_menu_open for panel in panels)
        if is_held_up and now < last_press + _MENU_PATIENCE:
            self.due_at = None
            return last_press + _MENU_PATIENCE
        if self.due_at is None or self._timed_version != self._table.version:
            said = shared.last_word
            self.due_at = now + (reading_time(said.text) if said else _NOTHING_TO_READ)
            self._timed_version = self._table.version
        if now < self.due_at:
            return self.due_at
        # The table reports a bot that breaks, and gets past it.
        with suppress(GameFault):
            self._table.perform(THE_BOX, LetBotPlay())
        self.due_at = now
        return now
