"""The box's own Wi-Fi, through NetworkManager.

The installer makes the connection and its password. The service may only switch it on and off.
"""

import os
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from firmware_py.devices.errors import HardwareError

CONNECTION = "starboard-wifi"
INSTALLED = Path("/etc/starboard/wifi.json")

_PATIENCE = 45
_RADIO_SECONDS = 20
_NOT_RUNNING_STATUS = 8


class _NotRunning(HardwareError):
    pass


class Hotspot(msgspec.Struct, frozen=True):
    name: str
    password: str

    @classmethod
    def installed(cls, path: Path = INSTALLED) -> "Hotspot":
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError):
            raise HardwareError("It is not set up. Run the installer again") from None

    def start(self) -> None:
        """This takes seconds."""
        # Just after boot, NetworkManager and the radio are still coming up.
        for _ in range(_RADIO_SECONDS):
            with suppress(_NotRunning):
                if _has_radio():
                    break
            time.sleep(1)
        if not _has_radio():
            raise HardwareError("No Wi-Fi radio answers")
        if not _is_running():
            _nmcli("connection", "up", "id", CONNECTION)

    def stop(self) -> None:
        """NetworkManager then goes back to the home network by itself."""
        if _is_running():
            _nmcli("connection", "down", "id", CONNECTION)


def _is_running() -> bool:
    return CONNECTION in _nmcli("--get-values", "NAME", "connection", "show", "--active").split()


def _has_radio() -> bool:
    if _nmcli("radio", "wifi").strip() != "enabled":
        raise HardwareError("Wi-Fi is off. Set its country in raspi-config")
    devices = _nmcli("--get-values", "TYPE,STATE", "device").splitlines()
    return any(re.match("wifi:(?!unavailable|unmanaged)", device) for device in devices)


def _nmcli(*arguments: str) -> str:
    try:
        done = subprocess.run(
            ["nmcli", "--wait", str(_PATIENCE), *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=2 * _PATIENCE,
            env=os.environ | {"LC_ALL": "C"},
        )
    except FileNotFoundError:
        raise HardwareError("NetworkManager is not installed") from None
    except (OSError, subprocess.TimeoutExpired):
        raise HardwareError("NetworkManager does not answer") from None
    if done.returncode == _NOT_RUNNING_STATUS:
        raise _NotRunning("NetworkManager is not running")
    if done.returncode:
        complaint = done.stderr.partition("\n")[0]
        raise HardwareError(complaint.rpartition(": ")[2] or "NetworkManager refused")
    return done.stdout
