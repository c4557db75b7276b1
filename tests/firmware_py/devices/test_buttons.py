"""Bouncing contacts and fast encoders, through gpiozero's mock pins."""

import random
from contextlib import closing

import pytest

from firmware_py.devices.keys import Key
from firmware_py.devices.profile import Profile
from firmware_py.devices.rig import Rig
from firmware_py.sim.board import MockBoard
from firmware_py.sim.headless import VirtualClock
from rules_core.engine.validation import convert

OK, BACK, A, B = 6, 12, 20, 21


class Bench:
    def __init__(self, clicks="full"):
        panel = {"buttons": {"ok": OK, "back": BACK}, "encoder": {"a": A, "b": B, "clicks": clicks}}
        self.profile = convert({"panels": [panel]}, Profile, "test")
        self.board, self.clock = MockBoard(self.profile), VirtualClock()
        self.rig = Rig(self.profile, self.board, self.clock)
        self.chaos = random.Random(1)

    def close(self):
        self.rig.close()

    def set(self, number, closed, bounce=0.0):
        """Take a contact to a level, with up to 7 false edges on the way."""
        pin, start = self.board.pins.pin(number), self.clock.now
        pairs = self.chaos.randrange(4) if bounce else 0
        times = [0, *sorted(self.chaos.uniform(0, bounce) for _ in range(2 * pairs))]
        for edge, at in enumerate(times):
            self.clock.now = start + at
            pin.drive_low() if closed == (edge % 2 == 0) else pin.drive_high()

    def wait(self, seconds, *, busy=False):
        """A busy daemon gets to the edges only later."""
        self.clock.now += seconds
        if not busy:
            self.rig.tick(self.clock.now)

    @property
    def presses(self):
        self.wait(1)
        return [(press.key, press.held) for press in self.rig.presses]


@pytest.fixture
def bench():
    with closing(Bench()) as bench:
        yield bench


def test_ten_thousand_bouncing_presses_count_once_each(bench):
    made = []
    for _ in range(10_000):
        pin = bench.chaos.choice([OK, BACK])
        made.append((Key.OK if pin == OK else Key.BACK, False))
        for closed in (True, False):
            bench.set(pin, closed, bounce=bench.chaos.uniform(0, 0.005))
            bench.wait(bench.chaos.uniform(0.03, 0.15))
    assert bench.presses == made


def test_a_hold_is_told_by_its_timestamps_even_when_the_daemon_was_busy(bench):
    for seconds in (0.1, 0.9):
        bench.set(BACK, True, bounce=0.004)
        bench.wait(seconds, busy=True)
        bench.set(BACK, False, bounce=0.004)
        bench.wait(2, busy=True)
    assert bench.presses == [(Key.BACK, False), (Key.BACK, True)]


@pytest.mark.parametrize("half_period", [0.003, 0.01, 0.02])
def test_a_chattering_key_counts_once(bench, half_period):
    for edge in range(400):
        bench.set(OK, edge % 2 == 0)
        bench.wait(half_period)
    assert bench.presses == [(Key.OK, False)]


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize(("seconds", "presses"), [(1e-6, 0), (0.0015, 0), (0.0025, 1)])
@pytest.mark.parametrize("pin", [OK, BACK])
def test_a_level_has_to_hold_for_two_milliseconds(bench, pin, seconds, presses, busy):
    bench.set(pin, True)
    bench.wait(seconds, busy=busy)
    bench.set(pin, False)
    assert len(bench.presses) == presses


def test_a_burst_of_spikes_is_no_press_and_does_not_cost_the_next_one(bench):
    for edge in range(400):
        bench.set(OK, edge % 2 == 0)
        bench.wait(0.0001)
    bench.wait(0.01)
    assert not bench.rig.presses
    bench.set(OK, True)
    assert bench.presses == [(Key.OK, False)]


def test_late_callbacks_neither_stretch_a_spike_nor_squash_a_press(bench):
    pin = bench.board.pins.pin(OK)
    callback, pin.when_changed = pin.when_changed, None
    bench.board.age_of_edge = lambda ticks: bench.clock.now - ticks
    callback(0, 0)
    bench.wait(0.01)
    callback(1e-6, 1)
    assert bench.presses == []
    callback(0.5, 0)
    callback(0.55, 1)
    assert bench.presses == [(Key.OK, False)]


@pytest.mark.parametrize("clicks", ["full", "half"])
def test_a_spike_on_both_of_an_encoders_wires_is_no_click(clicks):
    with closing(Bench(clicks)) as bench:
        for pin, closed in ((A, True), (B, True), (A, False), (B, False)):
            bench.set(pin, closed)
            bench.wait(1e-5)
        assert bench.presses == []


def test_a_stuck_key_counts_once_and_the_others_still_work(bench):
    bench.set(OK, True)
    bench.wait(600)
    bench.set(BACK, True)
    bench.wait(0.1)
    bench.set(BACK, False)
    assert bench.presses == [(Key.OK, False), (Key.BACK, False)]


def test_a_key_that_is_down_at_boot_is_no_press(bench):
    bench.rig.close()
    pin = bench.board.pins.pin(BACK)
    pin.drive_high = lambda: None
    pin.drive_low()
    bench.rig = Rig(bench.profile, bench.board, bench.clock)
    del pin.drive_high
    bench.wait(5)
    bench.set(BACK, False)
    assert bench.presses == []


@pytest.mark.parametrize("clicks", ["full", "half"])
def test_fast_bouncing_turns_count_exactly(clicks):
    with closing(Bench(clicks)) as bench:
        made = []
        for _ in range(2000):
            key = bench.chaos.choice([Key.NEXT, Key.NEXT, Key.PREV])
            made.append((key, False))
            for pin in ((A, B) if key is Key.NEXT else (B, A)) * (2 if clicks == "full" else 1):
                bench.set(pin, bool(bench.board.pins.pin(pin).state), bounce=0.0002)
                bench.wait(0.0005, busy=True)
        assert bench.presses == made


def test_input_is_dead_once_a_pin_moves_and_no_callback_tells(bench):
    bench.set(OK, True)
    bench.wait(1)
    assert bench.rig.input_alive() and bench.rig.input_alive()
    bench.board.pins.pin(BACK).when_changed = None
    bench.set(BACK, True)
    assert [bench.rig.input_alive(), bench.rig.input_alive()] == [True, False]
