"""A game at the keyboard: the board, what happened, and a numbered question."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from firmware_py.table import actions
from firmware_py.table.actions import Action, Actor, Role
from firmware_py.table.fitting import in_full
from firmware_py.table.page import GamePage, Question, Submenu, Viewer
from firmware_py.table.table import Table
from firmware_py.table.tray import Throw
from firmware_py.terminal.codes import codes_for, pick_from
from firmware_py.terminal.dice import print_dice
from firmware_py.terminal.drawing import draw_all, without_long_reading
from firmware_py.terminal.menu import Entry, Menu, aside
from rules_core.engine import Kind, Option, Refusal, Result, StarboardError, mention
from rules_core.engine.errors import quote
from rules_core.engine.mentions import with_names
from rules_core.engine.validation import whole_number

T = TypeVar("T")

_KEYBOARD = Actor(Role.SHARED)
_EVENTS_EXPLAINED = 8
_HELP = """Type an option's number, or press Enter for the one that is marked. Or type:
  Ada 12       where an option takes a number: the option or its player, then the number
  undo, redo   take an answer back, or put it back
  hint         what the bot would pick
  look         everything that there is to see
  why          the rules behind the options and the latest results
  correct      put a value right
  secrets      what only one player may see
  dice         switch between the box's dice and your own
  tray 3d6     throw dice for anything else: d20, 2d6+3, 4d6kh3, letter
  quit         stop; the game is saved"""


class _Quit(Exception):
    pass


class TerminalPlayer:
    def __init__(self, table: Table, opening: actions.Begin | actions.Resume) -> None:
        self._table, self._seen = table, table.version
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._path: Submenu = ()
        self._shows_a_secret = False
        self._explained: set[str] = set()
        table.perform(_KEYBOARD, opening)

    def play(self) -> None:
        game = self._game()
        settings = f", {game.mode} mode, with {game.values or 'house values'}"
        self._say(f"{game.title}{settings * (game.kind is Kind.GAME)}.", "bold")
        self._say("Type help for the commands.", "dim")
        try:
            self._show()
            while (game := self._game()).result is None or game.undo is not None:
                try:
                    self._obey(self._read("> "))
                except StarboardError as error:
                    self._say(str(error), "red")
        except (_Quit, KeyboardInterrupt):
            if (game := self._game()).result is None:
                self._say(f"\nSaved. `starboard resume {game.saved_as}` goes on from here.")

    def _game(self, peeking: int | None = None) -> GamePage:
        game = self._table.page_for(Viewer(_KEYBOARD, peeking=peeking)).game
        assert game is not None
        return game

    def _named(self, words: T) -> T:
        return with_names(words, self._game().names)

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(self._named(text), style))

    def _read(self, invitation: str) -> str:
        self._console.print(Text(self._named(invitation), "bold"), end="")
        line = sys.stdin.buffer.readline(1024).decode(errors="replace")
        if not line or line.strip().lower() in ("quit", "q", "exit"):
            raise _Quit
        if not sys.stdin.isatty():
            self._console.print()
        return line.strip()

    def _obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        game = self._game()
        moves: dict[str, Action] = {
            "undo": actions.Undo(),
            "redo": actions.Redo(),
            "dice": actions.SwitchDice(game.dice.other),
        }
        commands: dict[str, Callable[[GamePage], None]] = {
            "hint": self._hint,
            "look": self._look,
            "why": self._why,
            "correct": self._correct,
            "secrets": self._secrets,
        }
        if word in moves:
            self._perform(moves[word])
        elif word in commands:
            commands[word](game)
        elif word == "tray":
            self._throw(rest or "d6")
        elif word in ("help", "?"):
            self._say(_HELP)
        elif game.question:
            self._answer(game, game.question, line)
        else:
            raise _Quit

    def _perform(self, action: Action) -> None:
        self._table.perform(_KEYBOARD, action)
        self._path = ()
        self._show()

    def _show(self) -> None:
        page = self._table.page_for(Viewer(_KEYBOARD, self._seen))
        game, self._seen = self._game(), page.version
        self._console.rule(style="dim")
        own = [event for event in page.news if not event.visible_to(game.secrets_of)]
        self._tell((event.text, event.why) for event in own)
        if own and self._console.is_terminal:
            self._read("Enter hides that ")
        if game.secrets_of is None:
            self._hide_the_secret()
        self._tell((event.text, event.why) for event in page.news if event not in own)
        if game.curtain_for is not None:
            self._pass_to(game.curtain_for)
            self._table.perform(_KEYBOARD, actions.LiftCurtain())
            game = self._game()
        self._draw(game)
        if game.result:
            self._show_result(game, game.result)
        self._ask(game)

    def _pass_to(self, seat: int) -> None:
        self._read(f"Secret! Pass the keyboard to {mention(seat)}, then Enter ")
        self._shows_a_secret = True

    def _hide_the_secret(self) -> None:
        if self._shows_a_secret and self._console.is_terminal:
            # Clears the scrollback too, where the secret would stay.
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")
        self._shows_a_secret = False

    def _draw(self, game: GamePage, *, whole: bool = False) -> None:
        entries = self._entries(game)
        coded = ((entries[label], code) for code, label in codes_for(list(entries)).items())
        codes = {o.mark: code for o, code in coded if isinstance(o, Option) and o.mark is not None}
        view = self._named(in_full(game.widgets()))
        shown = view if whole else without_long_reading(view)
        self._console.print(draw_all(self._console, shown, codes))
        if len(shown) < len(view):
            self._say("Type look for the rest.", "dim")

    def _tell(self, lines: Iterable[tuple[str, str]]) -> None:
        for text, why in self._named([tuple(line) for line in lines]):
            self._console.print(Text.assemble("• ", text, (f"  ({why})" if why else "", "dim")))

    def _entries(self, game: GamePage) -> dict[str, Entry]:
        return Menu(game, game.question, self._path).entries if game.question else {}

    def _ask(self, game: GamePage) -> None:
        if (question := game.question) is None:
            return
        self._say(" / ".join([game.headline, *self._path]), "bold cyan")
        if question.tip and question.ask not in self._explained:
            self._explained.add(question.ask)
            self._say(question.tip, "dim")
        menu = Menu(game, question, self._path)
        asides = {label: aside(entry) for label, entry in menu.entries.items()}
        self._list(menu.entries, asides | {menu.usual: f"{asides[menu.usual]} [Enter]"})

    def _list(self, labels: Iterable[str], asides: dict[str, str]) -> None:
        entries = [
            Text.assemble(
                *([(label, "cyan")] if code == label else [(f"{code}) ", "cyan"), label]),
                (self._named(asides.get(label, "")), "dim"),
            )
            for code, label in codes_for(list(labels)).items()
        ]
        self._console.print(Columns(entries, padding=(0, 3)))

    def _answer(self, game: GamePage, question: Question, line: str) -> None:
        picked, number = Menu(game, question, self._path).pick(line)
        if not isinstance(picked, Option):
            self._path = picked
            self._ask(game)
            return
        if (takes := picked.number) and number is None:
            number = self._read_number(picked.label, (takes.least, takes.most), takes.usual)
        self._perform(actions.Answer(picked.id, number, at=game.position))

    def _read_number(self, label: str, limits: tuple[int, int], usual: int) -> int:
        least, most = limits
        typed = self._read(f"{label}, {least:,} to {most:,} [Enter: {usual}] ")
        number = whole_number(typed) if typed else usual
        if number is None or not least <= number <= most:
            problem = f"{quote(typed)} is not a whole number from {least:,} to {most:,}"
            raise Refusal("illegal-value", f"{problem}; nothing was entered")
        return number

    def _pick(self, question: str, choices: dict[str, T]) -> T:
        named = {self._named(label): choice for label, choice in choices.items()}
        self._say(question, "bold cyan")
        self._list(named, {})
        return pick_from(named, self._read("> "))

    def _look(self, game: GamePage) -> None:
        self._draw(game, whole=True)
        self._ask(game)

    def _hint(self, game: GamePage) -> None:
        if game.question is None:
            raise Refusal("game-over", "the game is over")
        option = game.question.hint()
        self._say(f"The bot would pick: {' / '.join([*option.group, option.label])}")

    def _why(self, game: GamePage) -> None:
        entries = self._entries(game).values()
        options = [entry for entry in entries if isinstance(entry, Option)]
        self._tell(reversed(game.reasons(options[::-1], _EVENTS_EXPLAINED)))

    def _correct(self, game: GamePage) -> None:
        fields = {f"{f.label} ({f.label_of(f.value)})": f for f in game.fields()}
        if not fields:
            raise Refusal("no-fields", "nothing can be corrected until this move is done")
        field = self._pick("Correct what?", fields)
        value: int | str
        if field.number:
            value = self._read_number(field.label, field.number, int(field.value))
        else:
            value = self._pick(field.label, {field.label_of(c): c for c in field.choices})
        self._perform(actions.Correct(field.id, value, at=game.position))

    def _secrets(self, game: GamePage) -> None:
        if not game.may_peek:
            self._look(game)
            return
        seat = self._pick("Whose?", {mention(seat): seat for seat in game.may_peek})
        self._pass_to(seat)
        self._draw(self._game(peeking=seat), whole=True)
        self._read("Enter hides it ")
        self._hide_the_secret()
        self._shows_a_secret = game.secrets_of is not None
        self._show()

    def _throw(self, dice: str) -> None:
        self._table.perform(_KEYBOARD, Throw(dice))
        if (tray := self._table.page_for(Viewer(_KEYBOARD)).tray) and (lying := tray.lying):
            print_dice(lying.widget)
            self._say(lying.spelled)

    def _show_result(self, game: GamePage, result: Result) -> None:
        self._say(game.headline, "bold yellow")
        for seat in result.ranking:
            score = f"{result.scores[seat]} {result.unit}"
            self._say(f"  {result.place_of(seat)}. {mention(seat)}: {score}")
        if game.undo is not None:
            self._say("Enter leaves the game; undo takes the last answer back.", "dim")
