"""The timer at the table, on a clock that the test moves."""

from contextlib import ExitStack

import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table import actions
from firmware_py.table.actions import THE_BOX, Actor, Answer, Role
from firmware_py.table.clock import (
    Limit,
    PassTurn,
    PauseClock,
    StartClock,
    StopClock,
    Style,
    TakeBackPass,
)
from firmware_py.table.page import Viewer
from firmware_py.table.seating import phone_id
from firmware_py.table.table import Table
from rules_core import catalog
from rules_core.engine import Cover, Cue, Option, Refusal, choose, settings_for
from tests.rules_core import pig

SHARED = Actor(Role.SHARED, "shared")
A_MINUTE = Limit(Style.TURN_TIMER, 60)
BLITZ = Limit(Style.CHESS_CLOCK, 180, bonus=2)


class Evening:
    def __init__(self, folder):
        self.folder, self.now, self.running = folder, 0.0, ExitStack()
        self.restart()

    def restart(self):
        """A monotonic clock starts anywhere at a boot."""
        self.running.close()
        self.now -= 1000
        self.store = self.running.enter_context(Store(StateFolder(self.folder), "a test"))
        self.table = Table(self.store, now=lambda: self.now)
        self.table.open_the_last_game()

    @property
    def page(self):
        return self.table.page_for(Viewer(SHARED))

    @property
    def clock(self):
        return self.page.clock.read()

    def do(self, *steps):
        """Each is an action, an option's id, or seconds to wait."""
        for step in steps:
            if isinstance(step, int | float):
                self.now += step
            else:
                self.table.perform(SHARED, Answer(step) if isinstance(step, str) else step)

    def begin(self, game, seed=1, **settings):
        settings = settings_for(catalog.find_game(game), seed=seed, **settings)
        self.do(actions.Begin(settings, keeps_its_seed=True))

    def race(self, seed=1):
        self.begin("cosmic-race", seed, mode="assist")
        self.do("seat-0")


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    with evening.running:
        yield evening


def test_a_turn_timer_starts_again_each_turn_and_adds_up_the_totals(evening):
    evening.do(StartClock(A_MINUTE, ("Ada", "Bo", "Cy")), 20, PassTurn(), 75)
    assert (evening.clock.seat, evening.clock.face) == (1, "-0:15")
    evening.do(PassTurn(), 5, PassTurn(), 0.5)
    assert (evening.clock.seat, evening.clock.face) == (0, "1:00")
    assert evening.clock.spent == (20.5, 75, 5)


def test_a_chess_clock_keeps_each_store_and_adds_its_bonus(evening):
    evening.do(StartClock(BLITZ, ("White", "Black")), 30, PassTurn(), 10, PassTurn(), 1)
    assert [row.values for row in evening.clock.times.rows] == [["0:31", "2:31"], ["0:10", "2:52"]]


def test_a_pause_costs_nobody_and_earns_no_bonus(evening):
    evening.do(StartClock(BLITZ, ("White", "Black")), PauseClock(), 500, PassTurn(), PassTurn())
    evening.do(PauseClock(False), 10)
    assert evening.clock.face == "2:50"


def test_a_pass_is_made_once_and_can_be_taken_back(evening):
    evening.do(StartClock(BLITZ, ("White", "Black")), 30, PassTurn(seen=0), 4)
    with pytest.raises(Refusal, match="just been passed"):
        evening.do(PassTurn(seen=0))
    evening.do(TakeBackPass())
    assert (evening.clock.seat, evening.clock.spent, evening.clock.face) == (0, (34, 0), "2:26")
    with pytest.raises(Refusal, match="no pass"):
        evening.do(TakeBackPass())


def test_it_warns_once_sounds_once_and_never_moves(evening):
    evening.race()
    evening.do(StartClock(A_MINUTE))
    started, position, heard = evening.now, evening.page.game.position, []
    while evening.now < started + 100:
        alarm, changes_at = evening.table.tick_the_clock()
        heard += [(round(evening.now - started), alarm)] if alarm else []
        evening.now = changes_at
    assert heard == [(50, Cue.WARNING), (60, Cue.ACCIDENT)]
    assert evening.page.game.position == position and evening.clock.seat == 0


def test_it_follows_the_games_turns_and_an_undo_gives_no_time_back(evening):
    evening.race()
    evening.do(StartClock(A_MINUTE), 10, "faster", 5, "stop", 7)
    assert (evening.clock.seat, evening.clock.spent) == (1, (15, 7))
    evening.do(actions.Undo(), 1)
    assert (evening.clock.seat, evening.clock.spent) == (0, (16, 7))
    with pytest.raises(Refusal, match="game says whose turn"):
        evening.do(PassTurn())


def test_a_bots_time_is_nobodys(evening):
    evening.begin("blast-off", bots=[0, 1], players=3)
    evening.do(StartClock(A_MINUTE))
    while not evening.page.game.bot_is_playing:
        evening.do(evening.page.game.question.hint().id)
    evening.do(30)
    assert evening.clock.seat is None and evening.clock.spent == (0, 0, 0)


def test_it_does_not_tell_who_is_asked_under_cover(evening, monkeypatch):
    options = [Option("yes", "Yes", 0), Option("no", "No", 1)]
    game = pig.pig_with(turn=lambda state: choose(1, "trap", "?", options, cover=Cover(0, "Wait")))
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    evening.begin("pig")
    evening.do(StartClock(A_MINUTE), actions.LiftCurtain())
    assert evening.clock.seat == 0


def test_with_the_score_pad_people_pass_the_turn_and_finishing_stops_it(evening):
    evening.begin("score-pad")
    evening.do(evening.page.clock.usual, 10, Answer("score:0", 5), 10, PassTurn(), 3, "finish", 99)
    assert evening.clock.spent == (20, 3)


def test_it_comes_back_paused_as_the_turn_last_changed(evening):
    evening.race()
    evening.do(StartClock(BLITZ), 30, "stop", 12)
    evening.restart()
    evening.do(500)
    assert evening.clock.is_paused and (evening.clock.seat, evening.clock.spent) == (1, (30, 0))
    evening.do(PauseClock(False), 5, PauseClock())
    evening.restart()
    assert evening.clock.spent == (30, 5)


def test_time_going_by_writes_nothing_and_changes_no_page(evening, monkeypatch):
    evening.race()
    evening.do(StartClock(Limit(Style.STOPWATCH)))
    written, version = [], evening.table.version
    monkeypatch.setattr(evening.store, "prefer", lambda *what: written.append(what))
    for _ in range(600):
        evening.now = evening.table.tick_the_clock()[1]
    assert evening.table.version == version and evening.clock.face == "10:00"
    evening.do("faster")
    assert written == []
    evening.do("stop")
    assert len(written) == 1


def test_each_game_keeps_its_own_times(evening):
    evening.race(seed=1)
    evening.do(StartClock(A_MINUTE), 20)
    evening.race(seed=2)
    evening.do(5)
    assert evening.clock.spent == (5, 0)
    evening.do(actions.Resume(1), 9)
    assert evening.clock.is_paused and evening.clock.spent == (20, 0)
    evening.do(StopClock(), actions.Resume(2))
    assert evening.clock.spent == (5, 0)
    evening.do(actions.Delete(2))
    assert evening.clock is None


def test_last_weeks_timer_does_not_start_with_a_new_game(evening):
    evening.do(StartClock(A_MINUTE, ("Ada", "Bo")))
    evening.restart()
    evening.race()
    assert evening.clock is None and evening.page.clock.usual.limit == A_MINUTE


def test_a_garbled_clock_is_off(evening):
    clock = {"limit": {}, "names": ["Ada"], "by_hand": True, "spent": [], "turns": [0], "seat": 3}
    evening.store.prefer("clock", {"clocks": [["", clock]]})
    evening.restart()
    assert evening.clock is None


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (StartClock(A_MINUTE), "needs its players"),
        (StartClock(A_MINUTE, tuple("ABCDEFGHI")), "1 to 8 players, not 9"),
        (StartClock(Limit(Style.TURN_TIMER, 0), ("Ada",)), "5 seconds to 24 hours"),
        (StartClock(Limit(Style.CHESS_CLOCK, 60, -1), ("Ada",)), "A bonus"),
        (StartClock(A_MINUTE, (" ",)), "cannot be empty"),
        (PauseClock(), "timer is off"),
    ],
)
def test_what_cannot_be_is_refused(evening, action, words):
    with pytest.raises(Refusal, match=words):
        evening.do(action)
    assert evening.clock is None


def test_a_phone_works_it_once_it_is_let_in(evening):
    phone, start = Actor(Role.PHONE, phone_id("a")), StartClock(A_MINUTE, ("Ada",))
    evening.table.perform(phone, actions.AskToJoin("Ada"))
    for outsider in (phone, Actor(Role.WATCHER), THE_BOX):
        with pytest.raises(Refusal):
            evening.table.perform(outsider, start)
    evening.do(actions.Admit(phone.id, None))
    evening.table.perform(phone, start)
    assert evening.clock.is_running
