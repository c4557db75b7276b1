"""A plug-in game with faults in it."""

import pytest
from click.testing import CliRunner

from firmware_py.cli.main import starboard
from rules_core import catalog
from tests.rules_core import pig


def turn_that_breaks_on_banking(state):
    yield from pig.turn(state)
    if any(state.banked):
        raise KeyError("the piggy bank")


@pytest.fixture
def plug_in(monkeypatch, box):
    def plug_in(game):
        monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
        box.expects_faults = True
        box.press("next")

    return plug_in


def test_the_box_is_back_at_the_last_good_prompt_and_the_report_replays_the_fault(box, plug_in):
    plug_in(pig.pig_with(turn=turn_that_breaks_on_banking))
    box.start("pig", dice="table")
    box.pick("4")
    box.pick("Bank 4", settle=False)
    assert box.shows("That went wrong") and box.shows("fault-1.json")
    box.settle()
    assert box.shows("Pot 4") and box.match.step == 1
    box.pick("Roll", "3")
    assert box.shows("Pot 7")

    replay = ["replay", str(box.folder.reports / "fault-1.json")]
    done = CliRunner().invoke(starboard, replay)
    assert done.exit_code == 1 and "KeyError: 'the piggy bank'" in done.stderr
    plug_in(pig.PIG)
    assert CliRunner().invoke(starboard, replay).exit_code == 0


def test_a_view_that_breaks_leaves_the_question_answerable(box, plug_in):
    plug_in(pig.pig_with(view=lambda state, seat: 1 / 0))
    box.start("pig", dice="table")
    box.pick("4")
    assert box.shows("No picture") and box.shows("Bank 4")


def test_a_view_that_cannot_be_drawn_is_reported_once_and_the_menu_still_opens(box, plug_in):
    plug_in(pig.pig_with(view=lambda state, seat: [pig.Text([None], glance=True)]))
    box.start("pig")
    box.wait(60)
    assert box.shows("cannot be drawn") and len(list(box.folder.reports.iterdir())) == 1
    box.hold_back()
    box.pick("Other games")
    box.start("blast-off")
    assert box.shows("needs Venus")


def test_a_game_that_cannot_start_leaves_the_last_one_on_the_table(box, plug_in):
    plug_in(pig.pig_with(start=lambda setup: [][0]))
    box.start("blast-off")
    box.hold_back()
    box.pick("Other games")
    box.start("pig")
    assert box.shows("needs Venus")


def test_a_saved_game_whose_plug_in_has_gone_does_not_stop_the_boot(box, plug_in, monkeypatch):
    plug_in(pig.PIG)
    box.start("pig")
    monkeypatch.undo()
    box.restart()
    assert box.shows("STARBOARD") and len(box.daemon.table.store.listings()) == 1
