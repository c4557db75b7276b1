"""A plug-in game with faults in it."""

import pickle
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from firmware_py.cli.main import starboard
from rules_core import catalog
from rules_core.engine import (
    Dice,
    Event,
    GameFault,
    Match,
    Option,
    Result,
    Text,
    Tone,
    agree,
    choose,
)
from tests.rules_core import pig


def turn_that_breaks_on_banking(state):
    yield from pig.turn(state)
    if any(state.banked):
        raise KeyError("the piggy bank")


def replayed(box, number=1):
    """The last line of the traceback, or None where the report plays without a fault."""
    report = box.folder.reports / f"fault-{number}.json"
    done = CliRunner().invoke(starboard, ["replay", str(report)])
    assert done.exit_code in (0, 1)
    return done.stderr.splitlines()[-1] if done.exit_code else None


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

    assert replayed(box) == "KeyError: 'the piggy bank'"
    plug_in(pig.PIG)
    assert replayed(box) is None


def test_a_view_that_breaks_leaves_the_question_answerable(box, plug_in):
    plug_in(pig.pig_with(view=lambda state, seat: 1 / 0))
    box.start("pig", dice="table")
    box.pick("4")
    assert box.shows("No picture") and box.shows("Bank 4")
    assert len(list(box.folder.reports.iterdir())) == 1 and "ZeroDivisionError" in replayed(box)


def test_a_view_that_cannot_be_drawn_is_reported_once_and_the_menu_still_opens(box, plug_in):
    plug_in(pig.pig_with(view=lambda state, seat: [pig.Text([None], glance=True)]))
    box.start("pig")
    box.wait(60)
    assert box.shows("cannot be drawn") and len(list(box.folder.reports.iterdir())) == 1
    box.hold_back()
    box.pick("Other games")
    box.start("blast-off")
    assert box.shows("needs Venus") and replayed(box)


def test_a_game_that_cannot_start_leaves_the_last_one_on_the_table(box, plug_in):
    plug_in(pig.pig_with(start=lambda setup: [][0]))
    box.start("blast-off")
    box.hold_back()
    box.pick("Other games")
    box.start("pig")
    assert box.shows("needs Venus") and "IndexError" in replayed(box)


def turn_that(misbehaves):
    def turn(state):
        if (yield from choose(0, "go", "Ready?", [Option("a", "Bad", 1), Option("b", "Good", 0)])):
            yield from misbehaves(state) or ()

    return turn


@pytest.mark.parametrize(
    "misbehaves",
    [
        lambda state: [Event("x", 7)],
        lambda state: [Event("x", "\ud800")],
        lambda state: [Event("x", "Hello", facts=(object(),))],
        lambda state: [Event("x", "Hello", seats=0)],
        lambda state: [Event("x", "Hello", tone=Tone.LOUD, show=Dice([6]))],
        lambda state: setattr(state, "pot", "full"),
        lambda state: setattr(state, "pot", 1),
        lambda state: setattr(state, "pot", 2),
    ],
    ids=["number", "surrogate", "object", "seats", "widget", "state", "scores", "ranking"],
)
def test_what_could_not_be_read_back_is_a_fault_and_never_reaches_the_disk(
    box, plug_in, misbehaves
):
    results = {1: Result(["many", "few"], [0], [0, 1]), 2: Result([1, 0], [5], [5])}
    plug_in(pig.pig_with(turn=turn_that(misbehaves), result=lambda state: results.get(state.pot)))
    box.start("pig")
    box.pick("Bad", settle=False)
    assert box.shows("That went wrong") and box.match.step == 0 and replayed(box)
    box.settle()
    box.pick("Good")
    box.restart()
    assert box.match.step == 1 and not box.store.rescues


@pytest.mark.parametrize(
    "option",
    [
        Option("a", "Odd", 1, preview=lambda: [Text([1 / 0])]),
        Option("a", "Odd", 1, why=lambda: 1 / 0),
    ],
    ids=["preview", "why"],
)
def test_a_fault_in_what_is_worked_out_late_replays_too(box, plug_in, option):
    plug_in(pig.pig_with(turn=lambda state: choose(0, "go", "Ready?", [option], wait=True)))
    box.start("pig")
    box.hold_back()
    box.pick("Why")
    assert "ZeroDivisionError" in replayed(box)


def test_a_listener_that_breaks_stops_nothing(box):
    box.expects_faults = True
    box.daemon.controls.speech = SimpleNamespace(follow=lambda: 1 / 0, is_on=True, was_heard=True)
    box.press("next")
    box.start("blast-off")
    box.press("ok", "ok")
    assert box.match.step == 2


def test_a_saved_game_whose_plug_in_has_gone_does_not_stop_the_boot(box, plug_in, monkeypatch):
    plug_in(pig.PIG)
    box.start("pig")
    monkeypatch.undo()
    box.restart()
    assert box.shows("STARBOARD") and len(box.store.listings()) == 1


def test_a_fault_can_be_sent_to_another_process():
    game = pig.pig_with(turn=lambda state: choose(0, "move", "Move", []))
    with pytest.raises(GameFault) as raised:
        Match(game, agree(game, seed=1))
    assert "has no options" in str(pickle.loads(pickle.dumps(raised.value)))
