"""Bots play between presses, where people can watch them."""

import pytest

from firmware_py.devices.keys import Key
from rules_core import catalog
from rules_core.engine import Event, Match, Option, Tone, choose
from rules_core.engine.mentions import with_names
from tests.firmware_py.pixels import has_lettering
from tests.rules_core import pig
from tests.tools import json_lines, starboard


@pytest.fixture
def watching(box):
    """The person's move is made, and two bots have yet to answer it."""
    box.start("blast-off", players=3, bots=[1, 2])
    while not box.match.bot_is_next:
        box.settle()
        box.press("ok", settle=False)
        if not box.match.bot_is_next:
            box.settle()
    return box


def twin_of(match):
    twin = Match(match.game, match.settings)
    for number in range(1, match.step + 1):
        twin.repeat(match.journal[number].inputs[0])
    return twin


def test_the_persons_move_is_saved_and_shown_and_then_every_move_of_the_bots(watching):
    box, step = watching, watching.match.step
    assert len(box.store.games.step(1, step).inputs) == 1
    first = box.headless.report()["screens"][0]["text"]
    began = box.headless.clock.now
    box.settle()
    screen = box.headless.report()["screens"][0]
    shown = " ".join(" ".join(text) for text in [first, *screen["passed"], screen["text"]])
    events = twin_of(box.match).news
    worth_showing = [e.short or e.text for e in events if e.tone != "quiet"]
    worth_showing = with_names(worth_showing, box.match.setup.names)
    assert len(worth_showing) > 1 and all(text in shown for text in worth_showing)
    assert box.headless.clock.now - began > 0.6 * len(worth_showing)
    assert (box.match.step, box.store.games.step(1, step).events) == (step, events)


def test_older_news_does_not_come_back_after_a_bots_headline(watching):
    watching.headless.report()
    watching.settle()
    screens = [" ".join(text) for text in watching.headless.report()["screens"][0]["passed"]]
    landing = next(n for n, words in enumerate(screens) if "Blue lands on Venus" in words)
    assert screens[landing + 1 :] and "Red blasts off" not in " ".join(screens[landing:])


def test_a_lone_person_watches_the_table_while_the_bot_plays_and_not_their_own_dial(box):
    box.start("cosmic-race", bots=[1])
    while box.match.prompt.ask != "steer":
        box.follow_hints(most=1)
    box.move_to(box.match.prompt.option("stop").label)
    box.press("ok", settle=False)
    assert box.shows("Blue plays") and not box.shows("Your")


def test_a_press_hurries_one_bot_and_answers_nothing(watching):
    box, step = watching, watching.match.step
    box.headless.advance(0.3)
    first = box.daemon.panels[0].page.game.turn
    while box.daemon.panels[0].page.game.turn == first:
        box.press("ok", settle=False)
    assert box.match.bot_is_next
    while box.match.bot_is_next:
        box.press("ok", settle=False)
    box.press("ok")
    assert box.match.step == step


def test_going_on_from_a_result_that_waits_does_not_hurry_the_bot(box, monkeypatch):
    def turn(state):
        yield from choose(
            state.seat, "go", "Ready?", [Option("roll", "Go", 0), Option("bank", "No", 1)]
        )
        tone = Tone.LOUD if state.seat else Tone.LASTING
        yield Event("went", ["Copy this", "The bot went"][state.seat], tone=tone)
        state.seat = 1 - state.seat

    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": pig.pig_with(turn=turn)})
    box.goes_on = False
    box.start("pig", bots=[1])
    box.headless.press(0, Key.OK)
    box.headless.advance(3)
    assert box.shows("Copy this")
    box.film = []
    box.press("ok")
    assert any(has_lettering(frame, "The bot went") for frame in box.film)


def test_undo_takes_back_the_move_with_the_bots_however_far_they_are(watching):
    box, step = watching, watching.match.step
    while len(box.match.undoable.inputs) < 2:
        box.headless.advance(0.1)
    while not box.shows("Take this back?"):
        box.press("back", settle=False)
    box.pick("Undo")
    assert box.match.step == step - 1 and box.match.view() == twin_of(box.match).view()
    box.hold_back()
    box.pick("Redo")
    assert box.match.step == step and box.match.view() == twin_of(box.match).view()


def test_after_a_power_cut_the_bots_go_on_from_where_they_were(watching):
    box = watching
    box.restart()
    assert not box.match.bot_is_next and box.match.view() == twin_of(box.match).view()
    assert "restart" not in [event.kind for event in box.match.past_events()]


def test_a_script_that_resumes_there_finds_them_done(watching):
    twin = twin_of(watching.match)
    watching.__exit__()
    (reply,) = json_lines(starboard("resume", "--json").stdout)
    assert (reply["seat"], reply["ask"], reply["rev"]) == (0, twin.prompt.ask, twin.rev)


def test_a_bot_that_breaks_costs_only_the_move_before_it(box, monkeypatch):
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": pig.pig_with(bot=lambda me: 1 / 0)})
    box.expects_faults = True
    box.press("next")
    box.start("pig", bots=[1], dice="table")
    box.pick("4", "Bank 4")
    assert box.shows("Bank 4") and len(list(box.folder.reports.iterdir())) == 1
