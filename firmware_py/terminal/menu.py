"""One level of a question as a numbered list, and what a typed line picks from it."""

from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from firmware_py.table.fitting import price_of
from firmware_py.table.page import GamePage, Question, Submenu
from firmware_py.terminal.codes import pick_from
from rules_core.engine import Option, Refusal
from rules_core.engine.mentions import with_names
from rules_core.engine.validation import whole_number

Entry: TypeAlias = Option[Any] | Submenu


class Picked(NamedTuple):
    entry: Entry
    number: int | None = None
    """If one was typed after it."""


class Menu:
    def __init__(self, game: GamePage, question: Question, path: Submenu) -> None:
        self._names, self._question = game.names, question
        self.entries: dict[str, Entry] = {}
        """By label."""
        for entry in question.entries_at(path):
            if isinstance(entry, Option):
                label = with_names(entry.label, game.names)
                self.entries[f"{label} ({entry.id})" if label in self.entries else label] = entry
            else:
                self.entries[f"{with_names(entry[-1], game.names)}…"] = entry
        self.entries |= {"Back": path[:-1]} if path else {}

    @property
    def usual(self) -> str:
        """The label of what Enter picks."""
        within = {label: self._within(entry) for label, entry in self.entries.items()}
        usual = (label for label, options in within.items() if any(o.usual for o in options))
        return next(usual, None) or next(filter(within.get, within), next(iter(within)))

    def pick(self, line: str) -> Picked:
        """By its code, its label or its id; or a player's name. A number may follow."""
        try:
            entry = self._entry(line)
        except Refusal:
            head, _, tail = line.rpartition(" ")
            if (number := whole_number(tail)) is None or not (option := self._takes_a_number(head)):
                raise
            return Picked(option, number)
        if isinstance(entry, Option) and entry.unavailable:
            words = with_names(f"{entry.label}: {entry.unavailable}", self._names)
            raise Refusal("illegal-option", words)
        inside = self._within(entry)
        return Picked(inside[0] if len(inside) == 1 and inside[0].number else entry)

    def _entry(self, typed: str) -> Entry:
        by_id = {o.id: o for o in self._question.options if not o.id.isdecimal()}
        return by_id.get(typed) or pick_from(self.entries, typed, self.usual)

    def _within(self, entry: Entry) -> list[Option[Any]]:
        """The options that it leads to, and that can be picked now."""
        if isinstance(entry, Option):
            return [] if entry.unavailable else [entry]
        path_to = self._question.path_to
        return [o for o in self._question.options if path_to(o)[: len(entry)] == entry]

    def _takes_a_number(self, typed: str) -> Option[Any] | None:
        """The only option of that entry or that player which does."""
        wanted = typed.strip().casefold()
        seats = [seat for seat, name in enumerate(self._names) if name.casefold() == wanted]
        options = [option for option in self._question.options if option.seat in seats]
        if wanted and not options:
            with suppress(Refusal):
                options = self._within(self._entry(typed.strip()))
        found = [option for option in options if option.number]
        return found[0] if len(found) == 1 else None


def aside(entry: Entry) -> str:
    """What follows its label."""
    if not isinstance(entry, Option):
        return ""
    words = [
        price_of(entry),
        f"Not now: {entry.unavailable}" if entry.unavailable else entry.detail,
    ]
    return f" ({'. '.join(filter(None, words))})" if any(words) else ""
