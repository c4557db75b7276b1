"""A game at the keyboard: the board, what happened, and a numbered question."""

import sys
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, TypeVar

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from firmware_py.seeds import seed_or_fresh
from firmware_py.store.sitting import Sitting
from firmware_py.submenus import Submenu, entries_at
from firmware_py.terminal.codes import codes_for, pick_from
from firmware_py.terminal.drawing import draw_all, without_long_reading
from rules_core.engine import Event, Match, Option, Prompt, Result, StarboardError
from rules_core.engine.errors import Refusal
from rules_core.engine.requests import explain
from rules_core.engine.wording import verdict
from rules_core.tray import Tray, parse_dice

T = TypeVar("T")

_EVENTS_EXPLAINED = 8
_HELP = """Type an option's number, or press Enter for the first. Or type:
  undo, redo   take an answer back, or put it back
  hint         what the bot would pick
  look         everything that there is to see
  why          the rules behind the options and the latest results
  correct      put a value right
  secrets      what only one player may see
  dice         switch between the box's dice and your own
  tray 3d6     throw dice for anything else: d6, 3d6, letter, colour, storm1
  quit         stop; the game is saved"""


class _Quit(Exception):
    pass


class TerminalPlayer:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._tray = Tray(seed_or_fresh(None))
        self._curtain_lifted_for: int | None = None
        self._path: Submenu = ()

    @property
    def _match(self) -> Match:
        return self._sitting.match

    @property
    def _viewer(self) -> int | None:
        people = self._match.setup.people
        return people[0] if len(people) == 1 else self._curtain_lifted_for

    def play(self) -> None:
        match = self._match
        values = "house values" if match.setup.pack.house else match.setup.pack.name
        self._say(f"{match.game.title}, {match.settings.mode} mode, with {values}.", "bold")
        self._say("Type help for the commands.", "dim")
        try:
            self._show(match.news)
            while self._match.prompt or self._match.undoable:
                try:
                    self._obey(self._read("> "))
                except StarboardError as error:
                    self._say(str(error), "red")
        except (_Quit, KeyboardInterrupt):
            if self._match.prompt:
                self._say(f"\nSaved. `starboard resume {self._sitting.id}` goes on from here.")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style))

    def _read(self, invitation: str) -> str:
        self._console.print(Text(invitation, "bold"), end="")
        line = sys.stdin.buffer.readline(1024).decode(errors="replace")
        if not line or line.strip().lower() in ("quit", "q", "exit"):
            raise _Quit
        if not sys.stdin.isatty():
            self._console.print()
        return line.strip()

    def _obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "undo": lambda: self._change(Match.undo),
            "redo": lambda: self._change(Match.redo),
            "hint": self._hint,
            "look": self._look,
            "why": self._why,
            "correct": self._correct,
            "secrets": self._secrets,
            "dice": self._switch_dice,
            "tray": lambda: self._throw(rest or "d6"),
            "help": lambda: self._say(_HELP),
            "?": lambda: self._say(_HELP),
        }
        if word in commands:
            commands[word]()
        elif self._match.prompt:
            self._answer(self._match.prompt, line)
        else:
            raise _Quit

    def _change(self, change: Callable[[Match], None]) -> None:
        self._sitting.play(change)
        self._path = ()
        self._show(self._match.news)

    def _show(self, news: Iterable[Event]) -> None:
        prompt = self._match.prompt
        self._console.rule(style="dim")
        self._drop_curtain(keep_for=prompt.seat if prompt and prompt.secret else None)
        self._tell(event for event in news if event.visible_to(self._viewer))
        if prompt and prompt.secret and prompt.seat is not None:
            self._lift_curtain(prompt.seat)
        self._draw(self._viewer)
        if prompt:
            self._ask(prompt)
        elif self._match.result:
            self._show_result(self._match.result)

    def _draw(self, viewer: int | None, *, whole: bool = False) -> None:
        entries = self._entries(prompt) if (prompt := self._match.prompt) else {}
        coded = ((entries[label], code) for code, label in codes_for(list(entries)).items())
        codes = {o.mark: code for o, code in coded if isinstance(o, Option) and o.mark is not None}
        view = self._match.view(viewer)
        shown = view if whole else without_long_reading(view)
        self._console.print(draw_all(self._console, shown, codes))
        if len(shown) < len(view):
            self._say("Type look for the rest.", "dim")

    def _tell(self, events: Iterable[Event]) -> None:
        for event in events:
            why = f"  ({event.why})" if event.why else ""
            self._console.print(Text.assemble("• ", event.text, (why, "dim")))

    def _lift_curtain(self, seat: int) -> None:
        if self._viewer != seat:
            self._read(f"Secret! Pass the keyboard to {self._match.setup.names[seat]}, then Enter ")
            self._curtain_lifted_for = seat

    def _drop_curtain(self, keep_for: int | None = None) -> None:
        if self._curtain_lifted_for not in (None, keep_for):
            self._curtain_lifted_for = None
            if self._console.is_terminal:
                # Clears the scrollback too, where the secret would stay.
                self._console.file.write("\x1b[H\x1b[2J\x1b[3J")

    def _entries(self, prompt: Prompt) -> dict[str, Option[Any] | Submenu]:
        """The options and submenus at the open path, by label."""
        entries: dict[str, Option[Any] | Submenu] = {}
        for entry in entries_at(self._path, prompt.options, self._match.setup.names):
            if isinstance(entry, Option):
                label = entry.label
                entries[f"{label} ({entry.id})" if label in entries else label] = entry
            else:
                entries[f"{entry[-1]}…"] = entry
        return entries | ({"Back": self._path[:-1]} if self._path else {})

    def _ask(self, prompt: Prompt) -> None:
        self._say(" / ".join([prompt.text, *self._path]), "bold cyan")
        self._list(self._entries(prompt))

    def _list(self, labels: Iterable[str]) -> None:
        entries = [
            Text(label, "cyan") if code == label else Text.assemble((f"{code}) ", "cyan"), label)
            for code, label in codes_for(list(labels)).items()
        ]
        self._console.print(Columns(entries, padding=(0, 3)))

    def _answer(self, prompt: Prompt, line: str) -> None:
        by_id = {option.id: option for option in prompt.options if not option.id.isdecimal()}
        picked = by_id.get(line) or pick_from(self._entries(prompt), line)
        if isinstance(picked, Option):
            self._change(lambda match: match.answer(picked.id))
        else:
            self._path = picked
            self._ask(prompt)

    def _pick(self, question: str, choices: dict[str, T]) -> T:
        self._say(question, "bold cyan")
        self._list(choices)
        return pick_from(choices, self._read("> "))

    def _look(self) -> None:
        self._draw(self._viewer, whole=True)
        if prompt := self._match.prompt:
            self._ask(prompt)

    def _hint(self) -> None:
        hint, prompt = self._match.hint(), self._match.prompt
        assert prompt is not None
        option = prompt.option(hint)
        self._say(f"The bot would pick: {' / '.join([*option.group, option.label])}")

    def _why(self) -> None:
        told = (event for event in self._match.past_events(self._viewer) if event.why)
        self._tell(reversed(list(islice(told, _EVENTS_EXPLAINED))))
        if prompt := self._match.prompt:
            options = [o for o in self._entries(prompt).values() if isinstance(o, Option)]
            for label, why in [(prompt.text, prompt.why), *((o.label, o.why) for o in options)]:
                if why:
                    self._say(f"{label}: {explain(why)}")

    def _correct(self) -> None:
        fields = {f"{f.label} ({f.label_of(f.value)})": f for f in self._match.fields()}
        if not fields:
            raise Refusal("no-fields", "nothing can be corrected until this move is done")
        field = self._pick("Correct what?", fields)
        value = self._pick(field.label, {field.label_of(c): c for c in field.choices})
        self._change(lambda match: match.correct(field.id, value))

    def _secrets(self) -> None:
        setup = self._match.setup
        seat = self._pick("Whose?", {setup.names[seat]: seat for seat in setup.people})
        self._lift_curtain(seat)
        self._draw(seat, whole=True)
        self._read("Enter hides it ")
        self._drop_curtain()
        self._show(())

    def _switch_dice(self) -> None:
        self._change(lambda match: match.switch_dice(match.dice.other))

    def _throw(self, dice: str) -> None:
        handful = parse_dice(dice)
        self._say(handful.spelled(self._tray.throw(handful)))

    def _show_result(self, result: Result) -> None:
        names = self._match.setup.names
        self._say(verdict(names, result.winners, result.headline), "bold yellow")
        for seat in result.ranking:
            place = result.place_of(seat)
            self._say(f"  {place}. {names[seat]}: {result.scores[seat]} {result.unit}")
        if self._match.undoable:
            self._say("Enter leaves the game; undo takes the last answer back.", "dim")
