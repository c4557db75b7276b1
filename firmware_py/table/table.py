"""The table: `perform` is the one way to change it, and `page_for` the one way to see it.

Every change is saved before any page shows it.
"""

import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import assert_never

from msgspec.structs import replace

from firmware_py.seeds import seed_or_fresh
from firmware_py.store.reports import write_report
from firmware_py.store.store import SavedMatch, Store
from firmware_py.table import actions, permission
from firmware_py.table.actions import Action, Actor, Position, Role
from firmware_py.table.changes import change_match
from firmware_py.table.clock import ClockAction
from firmware_py.table.consent import Consent
from firmware_py.table.library import Library
from firmware_py.table.movers import seat_answering
from firmware_py.table.news import News, Told, notice
from firmware_py.table.page import Page, Viewer
from firmware_py.table.pages import Standpoint, game_page
from firmware_py.table.saving import Saving
from firmware_py.table.seat_changes import change_seats
from firmware_py.table.seating import Seating
from firmware_py.table.timekeeping import Timekeeper
from firmware_py.table.tray import TrayAction, Trays
from rules_core.catalog import find_game
from rules_core.engine import Cue, Event, GameFault, Match, Refusal, Settings, StarboardError, Tone

_log = logging.getLogger(__name__)


def is_fault(error: Exception) -> bool:
    """Whether it is a fault in the code, and not something that a player can be told."""
    return isinstance(error, GameFault) or not isinstance(error, StarboardError)


class Table:
    def __init__(
        self,
        store: Store,
        seed: int | None = None,
        *,
        is_live: bool = True,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """With a `seed`, each game's own is that plus the number of games begun before it.

        At a live table people watch the bots play, and play on through a failing disk.
        A command's table waits for the bots, and refuses what it cannot save.
        """
        self.library = Library(store)
        self._store, self._seed, self._is_live = store, seed, is_live
        self._news = News()
        self._saving = Saving(store, self._news, plays_on=is_live)
        self._seating = Seating(self.library)
        self._trays = Trays(seed_or_fresh(seed), self.library, self._seating, self._saving)
        self._timekeeper = Timekeeper(now, self.library, self._saving)
        self._consent = Consent()
        self._games_so_far = 0
        self._behind_curtain: dict[str, int] = {}
        self._last_answers: dict[Actor, int] = {}
        self._faults_told: set[str] = set()

    @property
    def version(self) -> int:
        """No page has changed while this has not."""
        return self._news.version

    @property
    def is_rebuilding(self) -> bool:
        """The saved games are being repaired or migrated, a little at each `tick`."""
        return self._store.progress is not None

    def perform(self, actor: Actor, action: Action) -> None:
        """Or raise with nothing changed: a Refusal with its reason, or a reported GameFault."""
        seat = self._standpoint(actor).seat if self._saving.current else None
        permission.check_allowed(actor, seat, action, self._seating)
        try:
            if isinstance(action, actions.Move):
                self._move(actor, action)
            elif isinstance(action, actions.SeatAction):
                change_seats(self._seating, self._saving, self._news, actor, action)
            elif isinstance(action, TrayAction):
                self._trays.perform(actor.id, action)
            elif isinstance(action, ClockAction):
                self._timekeeper.perform(action)
            else:
                self._run_the_box(actor, action)
        except Exception as error:
            if not is_fault(error):
                raise
            where = self.report(f"doing {action}", error)
            self._get_past_a_broken_bot(action)
            raise GameFault(f"{error}; the report is {where}") from error
        self._news.touch()

    def page_for(self, viewer: Viewer) -> Page:
        actor, seating, saved = viewer.actor, self._seating, self._saving.current
        runs_the_box = actor.role in (Role.SHARED, Role.PANEL)
        is_host = actor.role is Role.PHONE and actor.id == seating.host

        def known(phones: dict[str, str]) -> dict[str, str]:
            return {id: name for id, name in phones.items() if runs_the_box or id == actor.id}

        here = (seating.claims if is_host else known(seating.claims)).items()

        game = None
        if saved:
            standpoint, report = self._standpoint(actor), partial(self.report, once=True)
            game = game_page(standpoint, self._position, saved.id, viewer.peeking, report)
        told = [] if viewer.seen is None else self._news.since(viewer.seen)
        return Page(
            version=self.version,
            game=game,
            news=[event for each in told for event in self._news_for(actor, each)],
            was_hurried=any(each.was_hurried for each in told),
            unsaved=self._saving.is_behind,
            progress=self._store.progress,
            tray=self._trays.page_for(actor.id),
            clock=self._timekeeper.page,
            guests=known(seating.admitted),
            knocking=known(seating.waiting),
            names_on_phones=[name for id, name in here if id in seating.phones],
            names_held=known(seating.claims),
            host=seating.host if runs_the_box or is_host else None,
            would_host=known({id: seating.claims.get(id, "") for id in seating.would_host}),
            notice=self._news.last_notice,
            seat_panels=sorted(seating.panels),
            library=self.library if runs_the_box or is_host else None,
        )

    def open_the_last_game(self) -> None:
        """At boot. Whatever is wrong with it, the box comes up."""
        try:
            if not self._store.progress:
                saved = self._saving.find(None)
                self._put_on(saved, needs_saving=bool(saved.match.journal.unsaved()))
        except StarboardError as error:
            if is_fault(error):
                self.report("opening the last game", error)
            elif error.code != "no-game" and not self._store.progress:
                self.announce("The last game cannot be opened", str(error))
        if not self._store.writable and not self._store.progress:
            self._saving.warn()
        self._saving.tell_of_damage()

    def tick(self, now: float) -> float:
        """Catch up with the disk, and return when to do so again."""
        if self._saving.rebuild_a_little(now):
            self._saving.save() if self._saving.current else self.open_the_last_game()
        return self._saving.catch_up(now)

    def tick_the_clock(self) -> tuple[Cue | None, float]:
        """What the timer has to sound, and when its face next changes."""
        alarm, changes_at = self._timekeeper.tick()
        if alarm:
            self._news.touch()
        return alarm, changes_at

    def announce(self, text: str, why: str = "") -> None:
        self._news.announce(text, why)

    def refresh(self) -> None:
        """Something about the box has changed, which screens may have to show."""
        self._news.touch()

    def report(self, doing: str, fault: Exception, *, once: bool = False) -> Path | None:
        """`once` is for a fault that comes back at every try, with nobody pressing anything."""
        if once and repr(fault) in self._faults_told:
            return None
        self._faults_told.add(repr(fault))
        saved = self._saving.current
        path = write_report(self._store.folder, saved.match if saved else None, doing, fault)
        if self._is_live:
            _log.error("a fault while %s: %s; report: %s", doing, fault, path)
        self.announce("That went wrong", f"Nothing is lost. See {path.name}" if path else "")
        return path

    @property
    def _match(self) -> Match:
        if self._saving.current is None:
            raise Refusal("no-game", "There is no game on the table")
        return self._saving.current.match

    @property
    def _position(self) -> Position:
        return Position(self._games_so_far, self._match.rev)

    def _standpoint(self, actor: Actor) -> Standpoint:
        return Standpoint(actor, self._match, self._seating, self._behind_curtain, self._consent)

    def _news_for(self, actor: Actor, told: Told) -> Iterable[Event]:
        if told.is_from_the_box:
            return () if actor.role is Role.SCRIPT else told.events
        then = Standpoint(actor, self._match, self._seating, told.behind_curtain)
        return then.as_told(told.events, then.secrets_of)

    def _move(self, actor: Actor, move: actions.Move) -> None:
        match, standpoint = self._match, self._standpoint(actor)
        permission.check_in_time(
            actor, move, self._position, match, self._last_answers.get(actor, -1)
        )
        if isinstance(move, actions.PlayAgain):
            self._play_again(standpoint)
        elif isinstance(move, actions.AskToUndo):
            assert standpoint.seat is not None
            self._consent.ask_to_undo(standpoint.seat, match)
        elif isinstance(move, actions.RefuseUndo):
            self._consent.check_undo(actor, standpoint.seat, match, redo=False)
            self._consent.refuse_undo()
        elif isinstance(move, actions.LiftCurtain):
            if (seat := standpoint.curtain_for) is not None:
                self._behind_curtain = self._behind_curtain | {actor.id: seat}
            self._seating.were_away -= {actor.id}
        else:
            self._change(standpoint, move)

    def _change(self, standpoint: Standpoint, change: actions.Change) -> None:
        actor, match, mover = standpoint.actor, standpoint.match, standpoint.seat
        rev, consent = match.rev, self._consent
        if isinstance(change, actions.Undo | actions.Redo):
            consent.check_undo(actor, mover, match, redo=isinstance(change, actions.Redo))
        if isinstance(change, actions.Answer) and mover is None:
            mover = seat_answering(match.by_seat.prompt, change.option)
        self._seating.note_who_is_away()
        change_match(match, change, standpoint.options)
        self._saving.save()
        if isinstance(change, actions.Answer):
            self._last_answers[actor] = rev
        if isinstance(change, actions.Answer | actions.Correct | actions.SwitchDice):
            consent.movers.note(match.step, mover)
        if match.rev != rev:
            consent.start_afresh()
        self._tell(match.news, was_hurried=isinstance(change, actions.HurryBot))

    def _play_again(self, standpoint: Standpoint) -> None:
        """A phone speaks for its own player, and the box for everyone."""
        match, seat, consent = standpoint.match, standpoint.seat, self._consent
        if match.result is None:
            raise Refusal("not-over", "The game is not over")
        if standpoint.actor.role is Role.PHONE and seat is not None:
            consent.want_another |= {seat}
            if not consent.want_another.issuperset(match.setup.people):
                return
        self._begin(replace(match.settings, dice=match.dice), keeps_its_seed=False)

    def _tell(self, events: list[Event], *, was_hurried: bool = False) -> None:
        """A curtain stays up while the same seat is asked secrets, and nothing draws all eyes."""
        self._timekeeper.follow_the_game()
        self._news.tell(events, self._behind_curtain, was_hurried=was_hurried)
        prompt = self._match.by_seat.prompt
        all_look = any(e.seats is None and e.tone in (Tone.LOUD, Tone.LASTING) for e in events)
        asked = prompt.seat if prompt and prompt.secret and not all_look else None
        self._behind_curtain = {id: s for id, s in self._behind_curtain.items() if s == asked}

    def _get_past_a_broken_bot(self, action: Action) -> None:
        """It would break again, so the move before it is taken back; or else the game put away."""
        if isinstance(action, actions.LetBotPlay | actions.HurryBot):
            if self._match.undoable:
                self._match.undo()
                self._saving.save()
                self._tell([])
            else:
                self._saving.current = None
                self._forget_the_game()

    def _forget_the_game(self) -> None:
        self._news.forget_the_game()
        self._timekeeper.follow_the_game()

    def _run_the_box(self, actor: Actor, action: actions.BoxAction) -> None:
        match action:
            case actions.Begin(settings, keeps_its_seed):
                self._begin(settings, keeps_its_seed=keeps_its_seed)
            case actions.Resume(id):
                self._put_on(self._saving.find(id))
            case actions.Delete(id):
                self._saving.delete(id)
                if self._saving.current is None:
                    self._forget_the_game()
            case actions.SaveEverything():
                self._saving.insist()
            case actions.Remember(preference, value):
                self.library.remember(preference, value)
            case actions.AddName(name):
                self.library.add_name(name)
            case actions.RemoveName(name):
                self.library.remove_name(name)
            case actions.SavePack(game, text, over):
                self.library.save_pack(find_game(game), text, over)
            case actions.TakeBackup():
                who = self._seating.claims[actor.id]
                self.announce(f"{who} takes a backup", "It holds every hand and the dice to come")
            case _:
                assert_never(action)

    def _begin(self, settings: Settings, *, keeps_its_seed: bool) -> None:
        if not keeps_its_seed:
            settings = replace(settings, seed=seed_or_fresh(self._seed) + self._saving.games_begun)
        match = Match(find_game(settings.game), settings, bots_wait=self._is_live)
        self._put_on(SavedMatch(match), is_new=True)
        self._seating.were_away = frozenset()

    def _put_on(
        self, saved: SavedMatch, *, needs_saving: bool = True, is_new: bool = False
    ) -> None:
        is_there_already = saved is self._saving.current
        if needs_saving:
            self._saving.switch_to(saved)
        else:
            self._saving.current = saved
        if is_new:
            self._timekeeper.take_up_a_new_game()
        self._games_so_far += 1
        self._consent = Consent()
        self._behind_curtain, self._last_answers, self._faults_told = {}, {}, set()
        self._news.forget_the_game()
        news = [] if is_there_already else saved.match.news
        if is_new and self._is_live and self._timekeeper.read():
            news = [notice("The timer is still on", "The menu's Timer turns it off"), *news]
        # Nobody can know whether these were copied to the board before the game was put away.
        latest = saved.match.journal[saved.match.step].events if self._is_live else []
        self._tell([*news, *(e for e in latest if e.tone is Tone.LASTING and e not in news)])
