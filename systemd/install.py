#!/usr/bin/env python3
"""Turn a fresh 64-bit Raspberry Pi OS into a Starboard box, upgrade one, or uninstall.

Saved games, packs and names are never touched. Example:

    sudo systemd/install.py --profile adafruit-bonnet
"""

import argparse
import json
import os
import re
import secrets
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLONE = HERE.parent

PACKAGES = ("python3-venv", "python3-lgpio", "python3-spidev", "polkitd", "espeak-ng")
PACKAGES_FOR_PHONES = ("avahi-daemon", "dnsmasq-base")
PROGRAM = "opt/starboard"
VENV = "opt/starboard/venv"
COMMAND = "usr/local/bin/starboard"
PROFILE = "etc/starboard/profile.toml"
WIFI = "etc/starboard/wifi.json"
WIFI_CONNECTION = "etc/NetworkManager/system-connections/starboard-wifi.nmconnection"
MODULES = "etc/modules-load.d/starboard.conf"
BOOT_CONFIG = "boot/firmware/config.txt"
COPIES = {
    "starboard.service": "etc/systemd/system/starboard.service",
    "starboard.sysusers": "etc/sysusers.d/starboard.conf",
    "70-starboard.rules": "etc/udev/rules.d/70-starboard.rules",
    "starboard.polkit.js": "etc/polkit-1/rules.d/50-starboard.rules",
}
BUS_LINES = {
    ("i2c", True): ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"],
    ("i2c", False): ["dtparam=i2c_arm=off"],
    ("spi", True): ["dtparam=spi=on"],
    ("spi", False): ["dtparam=spi=off"],
}
BLOCK_START, BLOCK_END = "# Starboard: start", "# Starboard: end"
# No two of these look alike on the box's screen.
PASSWORD_LETTERS = "abcdefhjkmnprstuvwxyz2345678"

# This file runs before anything is installed, so the venv is asked what a profile needs.
READ_PROFILE = """
import json, sys
from firmware_py.devices.profile import load_profile, profile_text
from rules_core.engine import BadFile
try:
    profile = load_profile(sys.argv[1])
except BadFile as error:
    sys.exit(str(error))
buses = dict.fromkeys(profile.buses, True) | dict.fromkeys(profile.buses_in_the_way, False)
print(json.dumps({"text": profile_text(sys.argv[1]), "buses": buses}))
"""


class Failure(Exception):
    pass


@dataclass(frozen=True)
class System:
    """Says each change, and unless this is a dry run, makes it."""

    root: Path
    dry_run: bool

    @property
    def is_live(self) -> bool:
        return self.root == Path("/")

    def change(self, description: str, make: Callable[[], object]) -> None:
        print(f"{'would ' if self.dry_run else ''}{description}", flush=True)
        if not self.dry_run:
            make()

    def run(self, *command: str | Path) -> None:
        words = [str(word) for word in command]
        self.change(f"run {shlex.join(words)}", lambda: subprocess.run(words, check=True))

    def run_if_live(self, *command: str) -> None:
        """For what only a running system can do."""
        if self.is_live:
            self.run(*command)
        else:
            print(f"leave for the Pi itself: {shlex.join(command)}")

    def read(self, name: str) -> str | None:
        path = self.root / name
        return path.read_text("utf-8", "surrogateescape") if path.is_file() else None

    def write(self, name: str, text: str, mode: int = 0o644) -> bool:
        """Whether that changed anything. The file is whole even if the power fails."""
        path = self.root / name

        def replace() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            new = path.with_name(f"{path.name}.new")
            with new.open("w", encoding="utf-8", errors="surrogateescape") as file:
                new.chmod(mode)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            new.replace(path)

        if changed := self.read(name) != text:
            self.change(f"write {path}", replace)
        return changed

    def remove(self, name: str) -> None:
        path = self.root / name
        if path.is_dir() and not path.is_symlink():
            self.change(f"remove {path}", lambda: shutil.rmtree(path))
        elif os.path.lexists(path):
            self.change(f"remove {path}", path.unlink)


def install(system: System, profile: str | None) -> None:
    boot_config = system.read(BOOT_CONFIG)
    if boot_config is None:
        raise Failure(f"{system.root / BOOT_CONFIG} is missing: this is not Raspberry Pi OS")
    profile = profile or (str(system.root / PROFILE) if system.read(PROFILE) else "basic")
    install_program(system)
    text, buses = read_profile(system, profile)
    system.write(PROFILE, text)
    lines = [line for bus, on in sorted(buses.items()) for line in BUS_LINES[bus, on]]
    print(f"the buses are set by: {' '.join(lines) or 'the profile, once the venv can read it'}")
    needs_reboot = system.write(BOOT_CONFIG, with_block(boot_config, lines))
    if buses.get("i2c"):
        system.write(MODULES, "i2c-dev\n")
    else:
        system.remove(MODULES)
    install_service(system)
    install_wifi(system)
    if needs_reboot:
        print("Done. Reboot, and the box starts by itself.")
    else:
        system.run_if_live("systemctl", "restart", "starboard")
        print("Done.")


def install_program(system: System) -> None:
    venv, command = system.root / VENV, system.root / COMMAND
    system.run_if_live("apt-get", "update")
    packages = (*PACKAGES, *PACKAGES_FOR_PHONES)
    system.run_if_live("apt-get", "install", "--yes", "--no-install-recommends", *packages)
    # lgpio and spidev come from apt, so the venv has to see the system's packages.
    system.run(sys.executable, "-m", "venv", "--system-site-packages", venv)
    system.run(venv / "bin/python", "-m", "pip", "install", "--quiet", f"{CLONE}[print]")

    def link() -> None:
        command.parent.mkdir(parents=True, exist_ok=True)
        command.symlink_to(f"/{VENV}/bin/starboard")

    if not os.path.lexists(command):
        system.change(f"link {command}", link)


def read_profile(system: System, profile: str) -> tuple[str, dict[str, bool]]:
    """Its text, and each bus that has to be on or off."""
    python = system.root / VENV / "bin/python"
    command = [python if python.exists() else sys.executable, "-B", "-c", READ_PROFILE, profile]
    paths = os.pathsep.join(filter(None, [str(CLONE), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": paths}
    )
    if system.dry_run and "ModuleNotFoundError" in done.stderr:
        return "", {}
    if done.returncode:
        raise Failure(done.stderr.strip())
    answer = json.loads(done.stdout)
    return answer["text"], answer["buses"]


def install_service(system: System) -> None:
    for source, target in COPIES.items():
        system.write(target, (HERE / source).read_text("utf-8"))
    system.run("systemd-sysusers", f"--root={system.root}", "starboard.conf")
    system.run("systemctl", f"--root={system.root}", "enable", "starboard.service")
    if (user := os.environ.get("SUDO_USER", "root")) != "root":
        system.run_if_live("usermod", "--append", "--groups", "starboard", user)
    system.run_if_live("udevadm", "control", "--reload")
    system.run_if_live("systemctl", "daemon-reload")


def install_wifi(system: System) -> None:
    """The box's own network, with a name and a password that it keeps for good."""
    try:
        kept = json.loads(system.read(WIFI) or "{}")
        wifi = {"name": kept["name"], "password": kept["password"]}
    except (ValueError, LookupError, TypeError):
        password = "".join(secrets.choice(PASSWORD_LETTERS) for _ in range(10))
        wifi = {"name": f"STARBOARD-{secrets.randbelow(900) + 100}", "password": password}
    system.write(WIFI, json.dumps(wifi) + "\n", 0o640)
    system.run_if_live("chgrp", "starboard", f"/{WIFI}")
    connection = (HERE / Path(WIFI_CONNECTION).name).read_text("utf-8").format(**wifi)
    if system.write(WIFI_CONNECTION, connection, 0o600):
        reload_connections(system)


def reload_connections(system: System) -> None:
    # A box without NetworkManager lacks only its own Wi-Fi, and its menu says so.
    with suppress(OSError, subprocess.CalledProcessError):
        system.run_if_live("nmcli", "connection", "reload")


def uninstall(system: System) -> None:
    if system.read(COPIES["starboard.service"]):
        system.run_if_live("systemctl", "stop", "starboard")
        system.run("systemctl", f"--root={system.root}", "disable", "starboard.service")
    for name in (*COPIES.values(), WIFI_CONNECTION, MODULES, COMMAND, PROGRAM):
        system.remove(name)
    reload_connections(system)
    if (boot_config := system.read(BOOT_CONFIG)) is not None:
        system.write(BOOT_CONFIG, with_block(boot_config, []))
    system.run_if_live("systemctl", "daemon-reload")
    print("Done. Kept: /var/lib/starboard with its user, and /etc/starboard.")


def with_block(config: str, lines: list[str]) -> str:
    """config.txt with Starboard's own lines last, where they win; or, given none, without them."""
    rest = re.sub(f"\n{BLOCK_START}\n.*?{BLOCK_END}\n", "", config, flags=re.DOTALL)
    # An empty dtoverlay ends the last overlay, whose parameters these would otherwise be.
    block = ["", BLOCK_START, "[all]", "dtoverlay=", *lines, BLOCK_END, ""]
    return rest + "\n".join(block) if lines else rest


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--profile", help="a name or a file; by default the one installed, or basic"
    )
    parser.add_argument("--dry-run", action="store_true", help="say what would change")
    parser.add_argument("--uninstall", action="store_true", help="remove all but what you made")
    parser.add_argument("--root", type=Path, default=Path("/"), help="another root, for testing")
    arguments = parser.parse_args()
    system = System(arguments.root.resolve(), arguments.dry_run)
    # The service's own user has to be able to read what is installed.
    os.umask(0o022)
    try:
        if system.is_live and not system.dry_run and os.geteuid() != 0:
            raise Failure("run this with sudo, or with --dry-run")
        if arguments.uninstall:
            uninstall(system)
        else:
            install(system, arguments.profile)
    except (Failure, OSError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"install.py: {error}\n")


if __name__ == "__main__":
    main()
