"""The simulated box on a virtual clock, for scripts and tests."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from firmware_py.devices.keys import HOLD, Key
from firmware_py.files import write_file
from firmware_py.sim.board import MockPanel
from firmware_py.sim.simulator import Simulator
from firmware_py.store.own_files import refuse_own_file
from rules_core.engine.errors import Refusal, quote

TAP = 0.03
"""Seconds that a finger stays on a key, and then off it."""

_DOUBLE_TAP = 0.15
_LONGEST_WAIT_MS = 24 * 60 * 60 * 1000
_REPLUG_SECONDS = 2.5
_NUMBER = "([0-9]{1,12})"


class VirtualClock:
    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


@dataclass
class _Traffic:
    """What one screen has been sent since the last report."""

    bytes_before: int = 0
    writes_before: int = 0
    frames: int = 0
    texts: list[list[str]] = field(default_factory=list)


class Headless:
    def __init__(self, simulator: Simulator, clock: VirtualClock) -> None:
        self.simulator, self.clock = simulator, clock
        self.panels = simulator.board.panels
        self._traffic = [_Traffic() for _ in self.panels]
        self.settle()

    def obey(self, line: str) -> None:
        """Carry out one line, or raise a Refusal and change nothing."""
        command = " ".join(line.lower().split())
        if keys := re.fullmatch(rf"(?:{_NUMBER} ?: ?)?(hold |double )?({'|'.join(Key)})", command):
            number, key = int(keys[1] or 0), Key(keys[3])
            if keys[2] == "double ":
                self.double_tap(number, key)
            else:
                self.press(number, key, hold=bool(keys[2]))
        elif wait := re.fullmatch(rf"wait {_NUMBER}", command):
            if int(wait[1]) > _LONGEST_WAIT_MS:
                raise Refusal("limit", f"a wait has a limit of {_LONGEST_WAIT_MS} ms, one day")
            self.advance(int(wait[1]) / 1000)
        elif shot := re.fullmatch(rf"shot\s+{_NUMBER}\s+(.+)", line.strip(), re.IGNORECASE):
            self.shoot(int(shot[1]), Path(shot[2]))
        elif plug := re.fullmatch(rf"(un)?plug {_NUMBER}", command):
            self.plug(int(plug[2]), not plug[1])
        else:
            raise Refusal(
                "unknown-line",
                f"{quote(line.strip())} is not a line that the box knows; "
                "try ok, 2:next, hold back, double ok, wait 1500, shot 0 FILE.png, unplug 1 "
                "or plug 1",
            )
        self.settle()

    def press(self, number: int, key: Key, *, hold: bool = False) -> None:
        panel = self._panel(number)
        if key not in panel.keys:
            raise Refusal("no-key", f"panel {number} has no key {key}")
        panel.set_key(key, True)
        self.advance(HOLD + TAP if hold else TAP)
        panel.set_key(key, False)
        self.advance(TAP)

    def double_tap(self, number: int, key: Key) -> None:
        self.press(number, key)
        self.advance(_DOUBLE_TAP - 2 * TAP)
        self.press(number, key)

    def plug(self, number: int, plugged_in: bool) -> None:
        self._panel(number).plug(plugged_in)
        self.advance(_REPLUG_SECONDS if plugged_in else TAP)

    def shoot(self, number: int, path: Path) -> None:
        refuse_own_file(path, self.simulator.store.folder)
        picture = BytesIO()
        self._panel(number).glass.image().save(picture, "PNG")
        write_file(path, picture.getvalue())

    def advance(self, seconds: float) -> None:
        end = self.clock.now + seconds
        while (deadline := self._step()) <= end:
            self.clock.now = max(deadline, self.clock.now)
        self.clock.now = end
        self._step()

    def settle(self) -> None:
        """Let dice land, notices go by and bots play, until every panel is ready for a key."""
        self._step()
        while (until := self.busy_until()) is not None:
            self.advance(until - self.clock.now + 1e-6)

    def busy_until(self) -> float | None:
        daemon = self.simulator.daemon
        if daemon.controls.test:
            return None
        if daemon.table.is_rebuilding:
            return self.clock.now
        times = [daemon.bots.due_at, *(panel.busy_until(self.clock.now) for panel in daemon.panels)]
        return min((time for time in times if time is not None), default=None)

    def report(self) -> dict[str, object]:
        screens = []
        for number, panel in enumerate(self.panels):
            traffic, glass, text = self._traffic[number], panel.glass, self.simulator.text(panel)
            screens.append(
                {
                    "text": text,
                    "bytes": glass.bytes_received - traffic.bytes_before,
                    "frames": traffic.frames,
                    "passed": traffic.texts[:-1],
                    "led": panel.led,
                }
            )
            self._traffic[number] = _Traffic(glass.bytes_received, glass.writes)
        return {"screens": screens}

    def _panel(self, number: int) -> MockPanel:
        if number >= len(self.panels):
            last = len(self.panels) - 1
            raise Refusal("no-panel", f"there is no panel {number}; the last is {last}")
        return self.panels[number]

    def _step(self) -> float:
        deadline = self.simulator.daemon.step()
        while self.simulator.board.serve():
            self._count_frames()
            deadline = self.simulator.daemon.step()
        self._count_frames()
        return deadline

    def _count_frames(self) -> None:
        for panel, traffic in zip(self.panels, self._traffic, strict=True):
            if panel.glass.writes > traffic.writes_before:
                traffic.writes_before = panel.glass.writes
                traffic.frames += 1
                traffic.texts.append(self.simulator.text(panel))
