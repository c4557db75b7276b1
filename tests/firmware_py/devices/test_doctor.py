"""The doctor, on a pretend /proc and /dev with a mock board."""

import json
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from firmware_py.cli.selftest import Examiner
from firmware_py.daemon.self_test import PATIENCE
from firmware_py.devices.doctor import Doctor
from firmware_py.devices.errors import HardwareError
from firmware_py.devices.pi import header_chip
from firmware_py.devices.profile import load_profile
from firmware_py.sim.board import MockBoard
from tests.tools import starboard

SPEED = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    for name, content in {
        "proc/device-tree/model": b"Raspberry Pi 5 Model B Rev 1.0\0",
        "dev/i2c-1": b"",
        SPEED: (400_000).to_bytes(4, "big"),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


def faults(root, profile="basic", *, wired_as=None, meddle=lambda board: None, running=False):
    profile = load_profile(profile)

    def open_board():
        board = MockBoard(wired_as or profile)
        meddle(board)
        return board

    findings = Doctor(profile, open_board, running, root).findings()
    return {check: f"{found}; {fix}" for check, found, fix in findings if fix}


@pytest.mark.parametrize("profile", ["basic", "adafruit-bonnet", "wired-table", "usb-table"])
def test_a_sound_box_has_no_faults(root, profile):
    assert faults(root, profile) == {}


def test_a_bus_that_is_off_slow_or_in_the_way(root):
    assert faults(root, "waveshare-hat")["SPI"].startswith("is off; run systemd/install.py")
    (root / "dev/spidev0.0").touch()
    (root / SPEED).write_bytes((100_000).to_bytes(4, "big"))
    found = faults(root, "wired-table")
    assert "keys on its pins" in found["SPI"] and "100 kHz" in found["I2C speed"]


def test_a_screen_at_the_other_address(root):
    basic = load_profile("basic")
    moved = replace(basic.panels[0], screen=replace(basic.panels[0].screen, address=0x3D))
    assert (
        "set address = 0x3D" in faults(root, wired_as=replace(basic, panels=(moved,)))["screen 0"]
    )


def test_the_one_dead_screen_is_named_unless_the_daemon_is_using_the_multiplexer(root):
    def meddle(board):
        board.panels[3].plug(False)

    found = faults(root, "wired-table", meddle=meddle)
    assert list(found) == ["screen 3"] and "0x3C on channel 3" in found["screen 3"]
    assert faults(root, "wired-table", meddle=meddle, running=True) == {}


def test_a_missing_multiplexer_and_missing_usb_panels(root):
    basic = load_profile("basic")
    assert "no multiplexer" in faults(root, "wired-table", wired_as=basic)["screen 0"]
    assert "none is plugged in" in faults(root, "usb-table", wired_as=basic)["USB panels"]


def test_a_pin_that_something_else_holds_is_named_with_its_holder(root):
    def meddle(board):
        board.holder_of = {4: "onewire@4", 5: "lg", 2: "i2c"}.get

    found = faults(root, "adafruit-bonnet", meddle=meddle)
    assert "GPIO 4 (panels[1].buttons.ok) is held by 'onewire@4'" in found["pin 4"]
    assert "config.txt" in found["pin 4"] and "another program" in found["pin 5"]
    assert list(found) == ["pin 4", "pin 5"]
    assert list(faults(root, "adafruit-bonnet", meddle=meddle, running=True)) == ["pin 4"]


def test_missing_groups(root, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("os.getgroups", list)
    assert "usermod -aG gpio,i2c,dialout" in faults(root, "usb-table")["groups"]


def test_a_missing_pin_factory(root):
    def meddle(board):
        raise HardwareError("lgpio is missing: sudo apt install python3-lgpio")

    assert faults(root, meddle=meddle) == {
        "pin factory": "lgpio is missing; sudo apt install python3-lgpio"
    }


def test_the_headers_chip_is_found_by_label_whatever_its_number(tmp_path):
    labels = {0: "gpio-brcmstb@107d508500", 4: "raspberrypi-exp-gpio", 11: "pinctrl-rp1"}
    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()
    lgpio = SimpleNamespace(
        error=OSError,
        gpiochip_open=lambda number: number,
        gpiochip_close=lambda handle: None,
        gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
    )
    assert header_chip(lgpio, tmp_path) == 11


def test_off_a_pi_both_commands_fail_and_say_what_to_do(tmp_path):
    (tmp_path / "state/packs").mkdir(parents=True)
    (tmp_path / "state/packs/ours.toml").write_text('game = "blast-off"\nspokez = 3')
    done = starboard("doctor", "--json")
    found = {finding["check"]: finding for finding in json.loads(done.stdout)}
    assert done.returncode == 1 and "starboard sim" in found["board"]["fix"]
    assert found["state folder"]["ok"] and "ours.toml: spokez" in found["pack"]["found"]
    done = starboard("selftest")
    assert done.returncode == 1 and "starboard sim" in done.stdout


def test_the_selftest_command_says_each_step_and_stops_with_the_failures(box, capsys):
    examiner = Examiner(box.daemon)
    while not box.daemon.stopping:
        examiner.tick(box.headless.clock.now)
        box.headless.advance(PATIENCE / 2)
    assert "Panel 0 key OK: press it" in capsys.readouterr().out
    assert len(examiner.failures) == 7 + 2
