"""Notices, early presses, idle screens and sound, on the virtual clock."""

from firmware_py.daemon import idle
from firmware_py.devices.keys import Key


def tones_during(box, seconds):
    heard = set()
    for _ in range(round(seconds * 100)):
        heard.add(box.simulator.board.tone)
        box.headless.advance(0.01)
    return heard - {0}


def test_a_roll_stays_long_enough_to_be_read(box):
    box.start("blast-off")
    box.press("ok", settle=False)
    box.headless.advance(1)
    assert box.shows("rolls") and box.cursor is None
    box.settle()
    assert box.shows("rolled")


def test_presses_land_the_dice_then_skip_the_notice_and_answer_nothing(box):
    box.start("blast-off")
    box.press("ok", "next", settle=False)
    assert box.shows("rolls")
    box.press("ok", settle=False)
    assert box.shows("rolled") and box.match.step == 1


def test_a_press_just_after_a_notice_has_gone_was_meant_for_the_notice(box):
    box.start("blast-off")
    box.press("ok", settle=False)
    while not box.shows("rolled"):
        box.headless.advance(0.05)
    box.press("ok")
    assert box.match.step == 1


def test_a_press_made_before_a_prompt_was_drawn_does_not_answer_it(box):
    box.start("cosmic-race", mode="assist")
    box.pick("Red")
    box.mock.set_key(Key.OK, True)
    box.headless.clock.now += 0.001
    box.mock.set_key(Key.THREE, True)
    box.headless.clock.now += 0.02
    box.wait(1)
    assert [event.kind for event in box.match.news] == ["stop"]


def test_an_idle_screen_dims_shifts_and_sleeps_and_the_waking_press_only_wakes(box):
    box.start("blast-off")
    bright, picture = box.mock.glass.contrast, box.image
    box.wait(idle.DIM_AFTER + 1)
    assert box.mock.glass.contrast < bright and box.image == picture
    box.wait(idle.SHIFT_EVERY)
    assert box.image != picture
    assert box.image.crop((1, 0, 128, 64)) == picture.crop((0, 0, 127, 64))
    box.wait(idle.SLEEP_AFTER)
    assert not box.mock.glass.on
    box.press("ok")
    assert (box.image, box.mock.glass.contrast, box.match.step) == (picture, bright, 0)


def test_turn_accident_and_win_each_have_their_tune_and_end_in_silence(box):
    box.start("cosmic-race", mode="assist", players=1)
    tunes = []
    for presses in (["Stop"], ["Crash"], ["More", "Rival finished"]):
        box.pick(*presses, settle=False)
        tunes.append(frozenset(tones_during(box, 4)))
        assert box.simulator.board.tone == 0
    assert all(tunes) and len(set(tunes)) == 3


def test_mute_is_remembered(box):
    box.start("blast-off")
    box.press("ok", settle=False)
    assert tones_during(box, 1)
    box.settle()
    box.press("back", "ok")
    box.hold_back()
    box.set("Sound", "off")
    box.restart()
    box.press("ok", settle=False)
    assert not tones_during(box, 1)
