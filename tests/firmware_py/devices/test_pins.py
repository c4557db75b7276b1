"""Pins that something else holds, and the level that ours are left at."""

import pytest

from firmware_py.devices.errors import HardwareError
from firmware_py.sim.board import MockBoard
from rules_core.engine import Cue


def hold(monkeypatch, holders):
    monkeypatch.setattr(MockBoard, "holder_of", lambda board, pin: holders.get(pin))


@pytest.mark.parametrize(("profile", "pin"), [("basic", 18), ("basic", 16), ("adafruit-bonnet", 4)])
def test_the_box_says_so_and_plays_without_a_part_that_it_can_spare(
    build_box, monkeypatch, profile, pin
):
    hold(monkeypatch, {pin: "onewire"})
    box = build_box(profile)
    said = " ".join(" ".join(text) for text in box.headless.report()["screens"][0]["passed"])
    assert f"GPIO {pin} is taken" in said and "'onewire'" in said
    box.start("blast-off")
    assert box.match and pin not in {p._number for p in box.simulator.board.pins.pins.values()}


@pytest.mark.parametrize(
    ("profile", "pin", "use"), [("basic", 13, "buttons.ok"), ("waveshare-hat", 24, "screen.dc")]
)
def test_a_part_that_it_cannot_spare_is_named_with_its_holder(
    build_box, monkeypatch, profile, pin, use
):
    hold(monkeypatch, {pin: "gpio-fan"})
    with pytest.raises(HardwareError, match=rf"GPIO {pin} .*{use}\) is held by 'gpio-fan'"):
        build_box(profile)


@pytest.mark.parametrize("cue", Cue)
def test_the_buzzers_pin_is_low_in_every_silence(box, cue):
    board, heard = box.simulator.board, False
    box.daemon.rig.buzzer.play(cue)
    for _ in range(100):
        box.headless.advance(0.01)
        heard = heard or board.tone > 0
        assert board.tone or not board.pins.pin(18).state
    assert heard and not board.tone
