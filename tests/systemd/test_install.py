"""The installer, against a scratch root. apt and a running systemd are the Pi's own."""

import os
import subprocess
import sys
import sysconfig

import pytest

from firmware_py.devices.hotspot import CONNECTION, Hotspot
from tests.tools import ROOT, need

CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[cm5]\ndtoverlay=dwc2"
# The dependencies are borrowed from this venv, so that the tests need no network.
OFFLINE = {
    "PIP_NO_DEPS": "1",
    "PIP_NO_INDEX": "1",
    "PIP_COMPILE": "0",
    "PIP_NO_BUILD_ISOLATION": "0",
    "PIP_IGNORE_INSTALLED": "1",
    "PYTHONPATH": sysconfig.get_path("purelib"),
}


@pytest.fixture
def root(tmp_path):
    need("systemd-sysusers")
    if os.geteuid() != 0:
        pytest.skip("systemd-sysusers needs root, even on a scratch root")
    root = tmp_path / "root"
    (root / "boot/firmware").mkdir(parents=True)
    (root / "boot/firmware/config.txt").write_text(CONFIG)
    return root


def install(root, *arguments):
    command = [sys.executable, ROOT / "systemd/install.py", "--root", root, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | OFFLINE)


def files(root):
    paths = (path for path in root.rglob("*") if "venv" not in path.parts and not path.is_dir())
    return {
        str(p.relative_to(root)): p.readlink() if p.is_symlink() else p.read_text() for p in paths
    }


def bus_lines(root):
    block = (root / "boot/firmware/config.txt").read_text().removeprefix(CONFIG)
    return [line for line in block.splitlines() if line.startswith("dtparam")]


def test_install_upgrade_change_of_profile_and_uninstall(root):
    done = install(root, "--profile", "wired-table")
    assert done.returncode == 0, done.stderr
    assert "python3-lgpio" in done.stdout and "Reboot" in done.stdout
    assert bus_lines(root) == [
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
        "dtparam=spi=off",
    ]
    assert "starboard:" in (root / "etc/passwd").read_text()
    assert (root / "etc/systemd/system/multi-user.target.wants/starboard.service").is_symlink()
    wifi = Hotspot.installed(root / "etc/starboard/wifi.json")
    (connection,) = (root / "etc/NetworkManager/system-connections").iterdir()
    wanted = {f"id={CONNECTION}", f"ssid={wifi.name}", f"psk={wifi.password}", "proto=rsn"}
    assert wanted <= set(connection.read_text().splitlines()) and len(wifi.password) == 10
    assert connection.stat().st_mode & 0o077 == 0 and wifi.password not in done.stdout
    assert (root / "etc/starboard/wifi.json").stat().st_mode & 0o007 == 0
    command = [root / "opt/starboard/venv/bin/starboard", "sim", "--headless", "--profile"]
    box = subprocess.run(
        [*command, root / "etc/starboard/profile.toml"],
        input=b"",
        capture_output=True,
        cwd=root,
        env=os.environ | OFFLINE,
    )
    assert box.stdout.count(b"STARBOARD") == 5

    (root / "var/lib/starboard").mkdir(parents=True)
    (root / "var/lib/starboard/games.sqlite").write_text("a year of games")
    before = files(root)
    again = install(root)
    assert files(root) == before and "systemctl restart" in again.stdout

    refused = install(root, "--profile", "wired-tabel")
    assert refused.returncode == 2 and "did you mean 'wired-table'" in refused.stderr
    assert files(root) == before

    install(root, "--profile", "waveshare-hat")
    assert bus_lines(root) == ["dtparam=spi=on"]
    assert not (root / "etc/modules-load.d/starboard.conf").exists()

    for _ in range(2):
        assert install(root, "--uninstall").returncode == 0
    left = files(root)
    assert left["boot/firmware/config.txt"] == CONFIG
    assert {name for name in left if "starboard" in name} == {
        "etc/starboard/profile.toml",
        "etc/starboard/wifi.json",
        "var/lib/starboard/games.sqlite",
    }
    assert left["var/lib/starboard/games.sqlite"] == "a year of games"
    assert not (root / "opt/starboard").exists()


def test_a_dry_run_says_everything_and_changes_nothing(root):
    done = install(root, "--dry-run", "--profile", "adafruit-bonnet")
    assert "i2c_arm_baudrate=400000" in done.stdout
    assert f"would write {root}/etc/systemd/system/starboard.service" in done.stdout
    assert [path.name for path in root.iterdir()] == ["boot"]
    assert files(root) == {"boot/firmware/config.txt": CONFIG}


def test_it_refuses_a_system_that_is_not_a_pis(tmp_path):
    done = install(tmp_path)
    assert done.returncode == 2 and "not Raspberry Pi OS" in done.stderr
    assert list(tmp_path.iterdir()) == []
