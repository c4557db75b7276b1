"""One panel: it draws its page, and turns a press into an action."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from firmware_py.devices.keys import Key, Press
from firmware_py.panel import attention, notices, sheets
from firmware_py.panel.box import Box, BoxCommand
from firmware_py.panel.dialogs import Dialog, Menu, Poster, Reader
from firmware_py.panel.menus import guests, in_game, playing, question
from firmware_py.panel.sheets import CLOSE_ALL, Context, Effect
from firmware_py.screens.names import short_names
from firmware_py.screens.scenes import Scene
from firmware_py.table.actions import Actor, Answer, HurryBot, Role
from firmware_py.table.news import notice
from firmware_py.table.page import GamePage, Page, Submenu, Viewer
from firmware_py.table.table import Table
from rules_core.engine import Cue, Event, GameFault, StarboardError
from rules_core.engine.mentions import with_names

T = TypeVar("T")


class Panel:
    def __init__(self, actor: Actor, table: Table, box: Box, *, has_dial: bool, seen: int) -> None:
        """It is told the news from version `seen` on."""
        self.actor, self._table, self._box, self._has_dial = actor, table, box, has_dial
        self.page = table.page_for(Viewer(actor))
        self.notices = notices.Notices()
        self.last_word: Event | None = None
        self.cues: list[Cue] = []
        """For the daemon to sound."""
        self._seen = seen
        self._attention = attention.Attention()
        self._base = Menu(playing.base, has_dial)
        self._open: list[Dialog] = []
        self._places: dict[Submenu, str] = {}
        self._cue_after_notices: Cue | None = None
        self._needs_refresh = True
        self._keeps_its_cursor = False

    @property
    def has_a_menu_open(self) -> bool:
        return bool(self._open)

    def busy_until(self, now: float) -> float | None:
        """While a press would not count: when the next change is due."""
        if self.notices and not self.notices.waits_for_a_press:
            return self.notices.ends_at
        return self._attention.wary_until(now)

    def press(self, press: Press) -> None:
        self.follow()
        moves_cursor = press.key in (Key.PREV, Key.NEXT)
        is_harmless = not self.notices and (moves_cursor or press.held)
        if self._attention.is_early(press) and not is_harmless:
            return
        purpose = self._purpose()
        try:
            self._bring_about(self._effects_of(press))
        finally:
            self._needs_refresh = True
        self.follow()
        self._keeps_its_cursor = False
        if not is_harmless and self._purpose() != purpose:
            self._attention.guard_against_a_repeat(press)

    def follow(self) -> None:
        """Take in whatever has changed at the table."""
        if self._seen == self._table.version:
            return
        before, self.page = self.page, self._table.page_for(Viewer(self.actor, self._seen))
        self._seen, self._needs_refresh = self.page.version, True
        self._follow_the_game(before.game, self.page.game)
        self._tell_the_news(before)
        if self.actor.role is Role.SHARED:
            for asking in guests.new_questions(before, self.page):
                self._open = [dialog for dialog in self._open if not isinstance(dialog, Poster)]
                self._bring_about([asking])
                self._attention.start_afresh(attention.INTERRUPTION)

    def end_the_notice(self) -> None:
        """It has had its time."""
        self.notices.next()
        if not self.notices:
            self._attention.start_afresh(attention.LATE_SKIP)

    def show_the_time(self) -> bool:
        """The timer's face has changed. True if this screen shows it."""
        dialog = self._open[-1] if self._open else self._base
        ticks = isinstance(dialog, Menu) and dialog.sheet.ticks
        self._needs_refresh |= ticks
        return ticks

    def close_all(self) -> None:
        self._open, self._needs_refresh = [], True

    def scene(self) -> Scene:
        return self.notices.scene if self.notices else self._named(self._dialog().scene())

    def shown(self, now: float) -> None:
        """The scene is on the screen. Its time, and the presses that count, start here."""
        self._attention.note_shown(now)
        if self.notices:
            cue = self.notices.start_the_clock(now)
        else:
            cue, self._cue_after_notices = self._cue_after_notices, None
        if cue:
            self.cues.append(cue)

    def _purpose(self) -> Hashable:
        """What a press is for now."""
        if self.notices:
            return id(self.notices.scene)
        dialog = self._dialog()
        return dialog.sheet.purpose if isinstance(dialog, Menu) else type(dialog).__name__

    def _effects_of(self, press: Press) -> Sequence[Effect]:
        game = self.page.game
        if self.notices:
            # Going on from a result that waits is no sign of hurry.
            is_impatient = press.key is not Key.BACK and not self.notices.waits_for_a_press
            self.notices.skip(everything=press.key is Key.BACK)
            if not self.notices:
                self._attention.start_afresh()
            if not press.held:
                is_watching = game and game.bot_is_playing and not (self.notices or self._open)
                return [HurryBot()] if is_watching and is_impatient else ()
        dialog = self._dialog()
        if press.key is not Key.BACK:
            return dialog.press(press.key)
        leaving = [e for d in self._open[-1:] if isinstance(d, Menu) for e in d.sheet.on_back]
        if press.held:
            option = dialog.item.option if isinstance(dialog, Menu) and dialog.item else None
            leaving = [e for d in self._open if isinstance(d, Menu) for e in d.sheet.on_back]
            return [*leaving, CLOSE_ALL, in_game.open_menu(option.id if option else None)]
        if isinstance(dialog, Menu) and dialog.sheet.erase:
            return [dialog.sheet.erase]
        if self._open:
            return [sheets.CLOSE, *leaving]
        return [in_game.offer_undo(game.position)] if game else ()

    def _bring_about(self, effects: Sequence[Effect]) -> None:
        try:
            for effect in effects:
                self._apply(effect)
        except GameFault:
            # The table has reported it, and says so itself.
            self.close_all()
        except StarboardError as error:
            self._apply(sheets.Say("Not possible", str(error)))

    def _apply(self, effect: Effect) -> None:
        match effect:
            case sheets.Open(sheet, cursor_on):
                self._open.append(Menu(sheet, self._has_dial, cursor_on))
            case sheets.Prepare(build):
                self._bring_about(build(self._context()))
            case sheets.Read():
                self._open.append(Reader(effect, self._page_with_secrets, self._names))
            case sheets.Post():
                self._open.append(Poster(effect))
            case sheets.Close(everything):
                self._open = [] if everything else self._open[:-1]
            case sheets.Assign(draft, name, value):
                setattr(draft, name, value)
            case sheets.KeepPlace(path, option):
                self._places |= question.places_on_the_way(path, option)
                self._keeps_its_cursor = True
            case sheets.Say(text, why):
                self._show(notices.tell([notice(text, why)], None).passing)
            case _ if isinstance(effect, BoxCommand):
                self._box.obey(effect)
            case _:
                if isinstance(effect, Answer) and not (self._open or self._keeps_its_cursor):
                    self._base.cursor_on = ""
                self._table.perform(self.actor, effect)

    def _follow_the_game(self, before: GamePage | None, game: GamePage | None) -> None:
        if (before and before.position.game) != (game and game.position.game):
            self.notices.skip(everything=True)
            self._open, self._places, self.last_word = [], {}, None
        elif not before or not game or _asked(before) == _asked(game):
            # Where several seats answer at once, a neighbour's press must not move this cursor.
            return
        if not (self._keeps_its_cursor and _kind_asked(before) == _kind_asked(game)):
            self._base.cursor_on = ""
        was_watching = bool(before and before.bot_is_playing and game and not game.bot_is_playing)
        self._attention.start_afresh(attention.LATE_SKIP * was_watching)
        if game and game.result and not (before and before.result):
            self._cue_after_notices = Cue.WIN
        elif game and before and game.turn not in (None, before.turn) and not game.bot_is_playing:
            self._cue_after_notices = Cue.TURN

    def _tell_the_news(self, before: Page) -> None:
        page, game = self.page, self.page.game
        told = notices.tell(self._named(page.news), game.secrets_of if game else None)
        has_moved = (game and game.position) != (before.game and before.game.position)
        if has_moved:
            self.notices.let_go()
        if page.was_hurried:
            self.notices.skip(everything=True)
        else:
            self._show(told.passing)
        if has_moved or told.last_word or (game and game.bot_is_playing and told.passing):
            self.last_word = told.last_word
        self._cue_after_notices = told.cue or self._cue_after_notices
        tray, tray_before = page.tray, before.tray
        if tray and tray_before and tray.throws != tray_before.throws and (lying := tray.lying):
            in_the_air = notices.tumble(lying.widget)
            self.notices.add(in_the_air)
            self.cues += [] if in_the_air else [Cue.ROLL]

    def _show(self, passing: Sequence[notices.Passing]) -> None:
        if passing and not self.notices:
            self._attention.start_afresh()
        self.notices.add(passing)

    def _dialog(self) -> Dialog:
        if self._needs_refresh:
            context = self._context()
            while self._open and not self._open[-1].refresh(context):
                self._open.pop()
            if not self._open:
                self._base.refresh(context)
            self._needs_refresh = False
        return self._open[-1] if self._open else self._base

    def _context(self) -> Context:
        return Context(self.page, self._box.status, self.actor, self.last_word, self._places)

    def _page_with_secrets(self, seat: int | None) -> Page:
        return self.page if seat is None else self._table.page_for(Viewer(self.actor, peeking=seat))

    @property
    def _names(self) -> list[str]:
        return short_names(self.page.game.names) if self.page.game else []

    def _named(self, words: T) -> T:
        return with_names(words, self._names)


def _kind_asked(game: GamePage | None) -> object:
    return game and game.question and question.purpose_of(game, game.question)


def _asked(game: GamePage) -> object:
    """What the keys answer: a question by its identity, or else the curtain, a wait or the end."""
    if game.question:
        return game.question.id, game.secrets_of
    return game.curtain_for, game.bot_is_playing, game.result and game.position
