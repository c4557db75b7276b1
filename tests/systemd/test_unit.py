import os
import re
import socket
import subprocess
import tempfile
from contextlib import closing

import pytest

from firmware_py.daemon.watchdog import Watchdog
from firmware_py.devices.pi import PICO
from tests.tools import ROOT, STARBOARD, Running, need

UNIT = ROOT / "systemd/starboard.service"


def analyze(*arguments):
    command = [need("systemd-analyze"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_unit_verifies_without_a_word(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/starboard/venv/bin/starboard", STARBOARD[0]))
    done = analyze("verify", "--recursive-errors=no", unit)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_its_exposure_is_three_and_a_half_or_less():
    report = analyze("security", "--offline=true", "--no-pager", UNIT).stdout
    assert float(re.search(r"exposure level for \S+ (\d+\.\d)", report)[1]) <= 3.5


def test_the_udev_rule_is_for_the_device_that_the_daemon_looks_for():
    rule = (ROOT / "systemd/70-starboard.rules").read_text()
    assert tuple(int(id, 16) for id in re.findall(r'ATTRS{id\w+}=="(\w+)"', rule)) == PICO


@pytest.fixture
def systemd():
    # A socket's path has to be short, which pytest's own folders are not.
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)) as listener,
    ):
        listener.bind(f"{folder}/notify")
        yield listener


def environment(systemd, seconds):
    return {"NOTIFY_SOCKET": systemd.getsockname(), "WATCHDOG_USEC": str(int(seconds * 1e6))}


def messages(systemd):
    heard = []
    try:
        while True:
            heard.append(systemd.recv(100, socket.MSG_DONTWAIT))
    except BlockingIOError:
        return heard


def test_the_running_daemon_says_that_it_is_ready_and_then_keeps_feeding(systemd):
    systemd.settimeout(30)
    with Running("sim", "--port", 0, env=os.environ | environment(systemd, 0.2)):
        assert [systemd.recv(100) for _ in range(4)] == [b"READY=1", *[b"WATCHDOG=1"] * 3]


def run_for(box, watchdog, seconds, each_turn=lambda: None):
    """The daemon's own loop, with its waits on the virtual clock."""
    clock, daemon, end = box.headless.clock, box.daemon, box.headless.clock.now + seconds

    def wait(timeout, files):
        clock.now += max(timeout, 0)
        each_turn()
        daemon.stopping = clock.now > end

    daemon.rig.inbox.wait, daemon.stopping = wait, False
    daemon.run([watchdog])


def test_a_hung_loop_starves_the_watchdog(box, systemd):
    def hang():
        assert messages(systemd) == [b"READY=1", b"WATCHDOG=1"]
        box.headless.clock.now += 600

    run_for(box, Watchdog(environment(systemd, 30), box.daemon.rig.input_alive), 60, hang)
    assert messages(systemd) == []


def lose_the_callbacks(box):
    pin = box.simulator.board.pins.pin(13)
    pin.when_changed = None
    pin.drive_low()


def lose_the_thread(box):
    box.simulator.board.input_alive = lambda: False


@pytest.mark.parametrize("fault", [lose_the_callbacks, lose_the_thread])
def test_dead_input_starves_the_watchdog(box, systemd, fault):
    watchdog = Watchdog(environment(systemd, 30), box.daemon.rig.input_alive)
    run_for(box, watchdog, 29)
    assert messages(systemd).count(b"WATCHDOG=1") == 4
    fault(box)
    run_for(box, watchdog, 10)
    messages(systemd)
    run_for(box, watchdog, 60)
    assert messages(systemd) == []
