"""All that the daemon asks of the kernel, against what its unit allows.

lgpio, nmcli and systemctl are stood in for here. `make virtual-pi` runs the real ones.
"""

import os
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.tools import ROOT, need

UNIT = (ROOT / "systemd/starboard.service").read_text()


@cache
def calls_in(name):
    if not name.startswith("@"):
        return {name}
    listing = subprocess.check_output([need("systemd-analyze"), "syscall-filter", name], text=True)
    members = re.findall(r"^ +([@\w-]+)$", listing, re.MULTILINE)
    return set().union(*map(calls_in, members))


def forbidden_by(unit, trace):
    allowed = set()
    for names in re.findall(r"^SystemCallFilter=(.*)", unit, re.MULTILINE):
        calls = set().union(*map(calls_in, names.lstrip("~").split()))
        allowed = allowed - calls if names.startswith("~") else allowed | calls
    allowed |= set(re.search(r"^RestrictAddressFamilies=(.*)", unit, re.MULTILINE)[1].split())
    if os.geteuid() == 0:
        # SQLite hands its journals to the file's owner only as root, which the service is not.
        allowed.add("fchown")
    calls = re.findall(r"^\d+ +(\w+)\(", trace, re.MULTILINE)
    return {*calls, *re.findall(r"socket(?:pair)?\((AF_\w+)", trace)} - allowed


@pytest.fixture
def walk(tmp_path):
    need("espeak-ng")
    (tmp_path / "alsa.conf").write_text("pcm.default { type null }")
    environment = {
        "PATH": f"{ROOT}/tests/stand_ins{os.pathsep}{os.environ['PATH']}",
        "NMCLI_FOLDER": str(tmp_path),
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "NOTIFY_SOCKET": f"{tmp_path}/none",
    }
    strace = [need("strace"), "--follow-forks", "-s0", "-o", tmp_path / "trace"]
    command = [*strace, sys.executable, "-m", "tests.systemd.walk", tmp_path / "state"]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()), (tmp_path / "trace").read_text()


def test_no_menu_needs_a_system_call_or_a_socket_family_that_the_unit_forbids(walk):
    picked, trace = walk
    assert {"Show the code", "Own Wi-Fi", "Speech", "Sound", "Self-test", "Power off"} <= picked
    assert {"Start", "Dice tray", "Correct", "Hint", "Log", "Delete for good"} <= picked
    assert forbidden_by(UNIT, trace) == set()
    tighter = UNIT.replace(" AF_NETLINK\n", "\n").replace("~@privileged", "~@sync")
    assert {"AF_NETLINK", "fdatasync"} <= forbidden_by(tighter, trace)
