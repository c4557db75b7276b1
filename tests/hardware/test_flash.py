"""`starboard flash`, with the real mpremote against MicroPython's REPL on a pseudo-terminal."""

import os
import subprocess
import tty

import pytest
from click.testing import CliRunner

from firmware_py.cli import flash
from firmware_py.cli.main import starboard as cli
from firmware_py.devices import flashing
from tests.tools import ROOT, need, starboard

FIRMWARE = (ROOT / "hardware/pico/main.py").read_text()


@pytest.fixture
def port(tmp_path):
    near, far = os.openpty()
    tty.setraw(far)
    environment = {"MICROPYPATH": str(ROOT / "tests/hardware/micropython")}
    # The REPL starts only on a terminal, so it has one of its own, joined to the port.
    command = [need("socat"), "STDIO", f"EXEC:{need('micropython')},pty,raw,echo=0"]
    with subprocess.Popen(command, stdin=near, stdout=near, env=environment, cwd=tmp_path) as pico:
        yield os.ttyname(far)
        pico.terminate()
    os.close(near)
    os.close(far)


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """It says that the service is running, and writes down what it is asked."""
    program = tmp_path / "bin/systemctl"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\necho "$@" >>{tmp_path}/asked\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    return lambda: [line.split()[1] for line in (tmp_path / "asked").read_text().splitlines()[1:]]


def test_one_command_pauses_the_service_and_leaves_the_firmware_on_the_pico(
    port, systemctl, tmp_path
):
    (tmp_path / "main.py").write_text("old")
    done = starboard("flash", "--port", port, "--chip", "SH1106", "--upside-down")
    assert done.returncode == 0, done.stderr
    expected = FIRMWARE.replace("FIRST_COLUMN = 0", "FIRST_COLUMN = 2")
    assert (tmp_path / "main.py").read_text() == expected.replace("DOWN = False", "DOWN = True")
    assert systemctl() == ["stop", "start"]


def test_the_service_comes_back_after_a_failure(systemctl, tmp_path):
    done = starboard("flash", "--port", tmp_path / "nothing")
    assert done.returncode == 2 and "did not take the firmware" in done.stderr
    assert systemctl() == ["stop", "start"]


@pytest.mark.parametrize(
    ("ports", "drive", "flags", "advice"),
    [
        ([], None, [], "no Pico is plugged in"),
        (["a", "b"], None, [], "Picos on a, b: give --port or --all"),
        ([], "sda1", [], "give it with --micropython"),
        ([], None, ["--micropython", __file__], "hold BOOTSEL"),
        ([], "sda1", ["--micropython", __file__], "is not a .uf2 file"),
    ],
)
def test_it_says_what_is_missing(monkeypatch, ports, drive, flags, advice):
    monkeypatch.setattr(flash, "pico_ports", lambda: ports)
    monkeypatch.setattr(flashing, "waiting_for_micropython", lambda: drive)
    done = CliRunner().invoke(cli, ["flash", *flags])
    assert done.exit_code == 2 and advice in done.stderr
