"""The score pad's sheets, by the four keys."""

from firmware_py.table.actions import Begin
from tests.rules_core.games.score_pad.pads import pad, totals


def open_sheet(box, players, sheet=None):
    box.perform(Begin(pad(players, sheet=sheet).settings))
    box.settle()


def test_the_last_hand_of_hearts_is_worked_out(box):
    open_sheet(box, 4, "hearts")
    box.press("ok")
    box.enter(19)
    box.press(*["ok", "ok"] * 3)
    assert totals(box.match) == ["19", "0", "0", "7"]


def test_life_goes_down_one_a_press(box):
    open_sheet(box, 2, "life")
    box.press("next", "ok", "ok", "ok", "ok")
    assert box.shows("20 : 17")


def test_a_yacht_turn_ends_on_the_next_players_categories(box):
    open_sheet(box, 2, "yacht")
    box.press("next", "ok", "ok", "ok", "ok")
    assert totals(box.match) == ["6", "3"]
