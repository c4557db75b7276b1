"""A slip of the finger never crosses to another screen, and deliberate repeats are not slowed."""

from tests.tools import json_lines, starboard


def test_it_never_lifts_the_curtain_on_anothers_hand(box):
    box.start("constellations", players=3)
    curtains = 0
    for _ in range(25):
        if box.shows("Pass the box"):
            curtains += 1
            step = box.match.step
            box.double("ok")
            assert box.match.step == step and not box.shows("Pass the box")
        seat = box.match.prompt.seat
        box.double("ok")
        assert box.match.prompt.seat == seat or box.shows("Pass the box")
    assert curtains > 5


def test_it_never_skips_the_podium(box):
    box.watchful = False
    box.start("blast-off", players=1)
    box.follow_hints()
    box.press("back", "ok")
    game = box.match
    box.move_to(game.prompt.option(game.hint()).short or game.prompt.option(game.hint()).label)
    for _ in range(3):
        box.double("ok")
        assert box.match is game and game.result


def test_it_plays_no_move_after_an_undo(box):
    box.start("cosmic-race", mode="assist")
    box.pick("Red", "Stop", "Stop")
    box.press("back")
    box.double("ok")
    assert box.match.step == 2 and box.match.redoable


def test_it_takes_no_turn_for_the_next_player(box):
    box.start("cosmic-race", mode="assist")
    box.pick("Red")
    box.move_to("Stop")
    box.double("ok")
    assert box.match.step == 2


def test_a_repeat_that_means_the_same_counts_twice(box):
    box.pick("Blast-Off!")
    box.move_to("Players")
    box.double("ok")
    assert box.cursor == "Players: 4"
    box.double("next")
    assert box.cursor == "How to play"


def test_a_script_can_double_tap():
    done = starboard("sim", "--headless", "--seed", 1, stdin="double next\n")
    assert "▶ [3] Deadly Kobold Racing" in json_lines(done.stdout)[1]["screens"][0]["text"]
