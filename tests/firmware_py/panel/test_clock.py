"""The timer on the small screen, by its keys."""

import pytest

from firmware_py.table.actions import Answer, Begin
from firmware_py.table.clock import Limit, StartClock, Style
from rules_core import catalog
from rules_core.catalog import find_game
from rules_core.engine import Cue, Option, Text, choose, settings_for
from tests.rules_core import pig


def begin(box, game, **settings):
    box.perform(Begin(settings_for(find_game(game), seed=1, **settings), keeps_its_seed=True))


@pytest.mark.parametrize("profile", ["basic", "adafruit-bonnet"])
def test_a_chess_clock_with_no_game_passes_at_one_press(build_box, profile):
    box = build_box(profile)
    box.pick("Timer", "Kind", "Time", "3:00", "Start")
    box.wait(5)
    assert box.shows("Player 1 to play") and box.shows("2:55")
    box.double("ok")
    assert box.shows("Player 2 to play") and box.shows("3:00")
    box.pick("Pause")
    box.wait(30)
    assert box.shows("paused") and box.shows("3:00")
    box.press("ok", "ok")
    assert box.shows("Player 1 to play")
    box.pick("More", "Take back")
    assert box.shows("Player 2 to play")
    box.pick("More", "Turn off", "Turn off")
    assert box.shows("STARBOARD") and box.clipped == []


def test_a_games_heading_has_the_time_and_the_buzzer_warns(box, monkeypatch):
    box.start("cosmic-race", mode="assist")
    box.pick("Red")
    box.hold_back()
    box.pick("Timer", "Time", "0:15", "Start")
    heard = []
    monkeypatch.setattr(box.daemon.controls, "sound", heard.append)
    box.wait(3)
    assert box.text[0].endswith(" 0:12") and heard == []
    box.wait(14)
    assert box.text[0].endswith(" -0:02!") and heard == [Cue.WARNING, Cue.ACCIDENT]
    box.pick("Stop")
    assert box.text[0].startswith("Blue") and box.text[0].endswith(" 0:15")
    box.restart()
    assert box.text[0].endswith(" paused")


def test_the_score_pad_passes_by_a_press_and_the_podium_has_the_totals(box):
    begin(box, "score-pad")
    box.perform(StartClock(Limit(Style.STOPWATCH), by_hand=True))
    box.move_to("Pass the turn")
    box.wait(4)
    box.press("ok")
    box.wait(2)
    assert box.text[0].endswith(" B 0:02")
    box.perform(Answer("finish"))
    if not box.shows("Red 0:0"):
        box.wait(3)
    spent = box.daemon.panels[0].page.clock.read().spent
    assert box.shows(f"Red 0:0{int(spent[0])}") and box.shows("Blue 0:02") and 4 < spent[0] < 6


def test_pictures_still_take_turns_while_the_time_runs(box, monkeypatch):
    long = [Text([f"Line {n}" for n in range(8)], glance=True)]
    game = pig.pig_with(
        turn=lambda state: choose(0, "go", "Ready?", [Option("go", "Go", 0)], wait=True),
        view=lambda state, seat: long,
    )
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    begin(box, "pig")
    box.perform(StartClock(Limit()))
    assert box.shows("Line 0")
    box.wait(3.5)
    assert not box.shows("Line 0")


def test_the_screen_stays_on_only_while_there_is_time_left(box):
    box.perform(StartClock(Limit(Style.CHESS_CLOCK, 1000), ("Ada", "Bo")))
    box.pick("Timer")
    for seconds, is_on in [(490, True), (490, True), (30, True), (901, False)]:
        box.headless.clock.now += seconds
        box.wait(0)
        assert box.mock.glass.on == is_on


def test_after_a_finished_game_the_timer_runs_on_its_own(box):
    begin(box, "score-pad", players=3)
    box.pick("Finish")
    box.pick("Games", "Timer")
    assert box.shows("Players: 3")
    box.pick("Start")
    box.wait(5)
    assert box.shows("Player 1 to play") and box.shows("0:55")


def test_a_timer_that_was_left_on_says_so(box):
    box.perform(StartClock(Limit(Style.TURN_TIMER, 60), ["Ada", "Bo"]))
    box.move_to("Timer")
    assert box.cursor == "Timer: on"
    box.pick("Blast-Off!")
    box.pick("Start", settle=False)
    assert box.shows("The timer is still on")
