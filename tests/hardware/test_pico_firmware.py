"""The real panel firmware under MicroPython, on a pseudo-terminal, against the real daemon.

The firmware keeps real time, so these tests wait on conditions, and not on a virtual clock.
"""

import os
import subprocess
import time
import tty
from contextlib import ExitStack, closing

import pytest

from firmware_py.daemon.loop import Daemon
from firmware_py.devices.lines import seal
from firmware_py.devices.profile import Chip, load_profile
from firmware_py.devices.rig import Rig
from firmware_py.panel.menus import teaching
from firmware_py.sim.board import MockBoard
from firmware_py.sim.chips import OledChip
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Begin
from firmware_py.table.table import Table
from rules_core.catalog import find_game
from rules_core.engine import Mode, agree
from tests.tools import ROOT, need

FIRMWARE = ROOT / "hardware/pico/main.py"
PANEL = "usb-e6614104"
GP = {"ok": 12, "2": 19}


class Bench:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.write_failed = folder, stack, False
        profile = load_profile("usb-table")
        board = stack.enter_context(closing(MockBoard(profile)))
        board.panel_ports = lambda: [self.port]
        self.plug_in()
        store = stack.enter_context(Store(StateFolder(folder / "state"), "a test"))
        rig = stack.enter_context(closing(Rig(profile, board, time.monotonic)))
        self.daemon = Daemon(rig, Table(store, 1))
        self.daemon.table.library._remembered["tips"] = teaching._Tips(on=False)
        game = find_game("cosmic-race")
        settings = agree(game, seed=1, mode=Mode.ASSIST, players=1)
        self.daemon.table.perform(self.daemon.panels[0].actor, Begin(settings))

    def plug_in(self):
        self.ground()
        (self.folder / "wires").write_text("")
        self.wires = self.stack.enter_context((self.folder / "wires").open())
        self.chip, self.led, self._partial = OledChip(Chip.SSD1306), 0, ""
        near, self.far = os.openpty()
        self.stack.callback(os.close, self.far)
        tty.setraw(self.far)
        self.port = os.ttyname(self.far)
        stand_ins = str(ROOT / "tests/hardware/micropython")
        environment = {"MICROPYPATH": stand_ins, "PICO_FOLDER": str(self.folder)}
        command = [need("micropython"), FIRMWARE]
        self.pico = subprocess.Popen(command, stdin=near, stdout=near, env=environment)
        self.stack.callback(self.unplug, self.pico)
        os.close(near)

    def unplug(self, pico):
        pico.kill()
        pico.wait()

    def ground(self, *wires):
        (self.folder / "low.new").write_text(" ".join(map(str, wires)))
        (self.folder / "low.new").replace(self.folder / "low")

    def watch_wires(self):
        *lines, self._partial = (self._partial + self.wires.read()).split("\n")
        for kind, *words in map(str.split, lines):
            if kind == "pin":
                self.led = int(words[1])
            elif kind == "failed":
                self.write_failed = True
            else:
                self.chip.write(bytes.fromhex(words[0]))

    def until(self, condition, *, daemon_runs=True):
        give_up = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < give_up
            if daemon_runs:
                self.daemon.step()
            self.daemon.rig.inbox.wait(0.01, self.daemon.rig.files() if daemon_runs else [])
            self.watch_wires()

    def shows(self, words):
        attached = self.daemon.attached.get(PANEL)
        drawn = attached and self.chip.image().tobytes() == attached.frame.image.tobytes()
        return drawn and words in " ".join(attached.frame.text)

    def press(self, key, then):
        self.ground(GP[key])
        self.until(lambda: self.shows(then))
        self.ground()
        contacts = self.daemon.attached[PANEL].device._contacts
        self.until(lambda: not any(contact.closed for contact in contacts))


@pytest.fixture
def bench(tmp_path):
    with ExitStack() as stack:
        bench = Bench(tmp_path, stack)
        bench.until(lambda: bench.shows("Who sits here?"))
        bench.press("ok", then="Red at speed 1")
        yield bench


def test_it_plays_and_has_its_seat_again_on_another_port(bench):
    bench.until(lambda: bench.led)
    bench.press("2", then="Red at speed 2")
    first_port = bench.port
    bench.unplug(bench.pico)
    bench.until(lambda: PANEL not in bench.daemon.attached)
    bench.plug_in()
    bench.until(lambda: bench.shows("Red at speed 2"))
    assert bench.port != first_port
    bench.press("2", then="Red at speed 3")


def test_a_spike_on_a_keys_wire_is_no_press(bench):
    (bench.folder / "low.after").write_text("")
    bench.ground(f"spike-{GP['ok']}")
    bench.until(lambda: not (bench.folder / "low.after").exists())
    bench.press("2", then="Red at speed 2")
    assert bench.daemon.panels[0].page.game.step == 1


def test_after_noise_it_asks_for_the_screen_again(bench):
    bench.chip.ram[0][:] = bytes(128)
    os.write(bench.far, seal("DRAW", 9, 0, "AAAA") + b"\xff\xfe*\nDRAW 0 0 ////*00000000\n")
    bench.until(lambda: bench.shows("Red at speed 1"))


def test_its_screen_comes_back_after_a_loose_wire(bench):
    bench.ground("screen", GP["2"])
    bench.until(lambda: bench.write_failed)
    bench.chip.reset()
    bench.ground()
    bench.until(lambda: bench.shows("Red at speed 2"))


def test_without_a_heartbeat_it_wipes_the_seats_screen_until_the_box_is_back(bench):
    bench.until(lambda: bench.led)
    bench.until(lambda: not bench.led and not bench.shows("Red"), daemon_runs=False)
    bench.until(lambda: bench.shows("Red at speed 1"))


def test_it_compiles_for_the_pico(tmp_path):
    command = [need("mpy-cross"), "-march=armv6m", "-o", tmp_path / "main.mpy", FIRMWARE]
    assert subprocess.run(command).returncode == 0
