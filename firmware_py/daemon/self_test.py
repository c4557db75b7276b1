"""The self-test: each screen, key, light and buzzer in turn. Silence counts as a failure."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from math import inf

from firmware_py.devices.keys import Key, Press
from firmware_py.devices.panels import PanelDevice
from firmware_py.screens.scenes import Notice, Scene, TestCard
from rules_core.engine.wording import counted

PATIENCE = 15.0
_SUMMARY_SECONDS = 8.0


class Part(Enum):
    KEY = "key"
    SCREEN = "screen"
    LED = "light"
    BUZZER = "buzzer"


_QUESTIONS = {
    Part.SCREEN: "Is the frame whole?",
    Part.LED: "Is the light on?",
    Part.BUZZER: "Did you hear a tune?",
}
_FIXES = {
    Part.KEY: "check its wire to the pin, and to ground",
    Part.SCREEN: "check its wires and address, and whether its chip is ssd1306 or sh1106",
    Part.LED: "check its resistor, and that the long leg faces the pin",
    Part.BUZZER: "it must be a passive one; check its wires",
}


@dataclass(frozen=True)
class Trial:
    panel: PanelDevice
    number: int
    part: Part
    key: Key | None = None

    @property
    def name(self) -> str:
        what = f"key {self.key.upper()}" if self.key else self.part.value
        return "The buzzer" if self.part is Part.BUZZER else f"Panel {self.number} {what}"


class SelfTest:
    def __init__(self, panels: Sequence[PanelDevice], sound: Callable[[], None] | None) -> None:
        self._faults: dict[str, str] = {}
        """What to do about each part that failed."""
        self.passes = 0
        self.done = False
        self._sound = sound
        self._trials: deque[Trial] = deque()
        for number, panel in enumerate(panels):
            self._trials += [Trial(panel, number, Part.KEY, key) for key in panel.keys]
            parts = [Part.SCREEN, *[Part.LED] * panel.has_led]
            self._trials += [Trial(panel, number, part) for part in parts]
        if sound:
            self._trials.append(Trial(panels[0], 0, Part.BUZZER))
        self._heard_instead: Press | None = None
        self._deadline = inf

    @property
    def failures(self) -> list[str]:
        return [f"{part}: {fix}" for part, fix in self._faults.items()]

    @property
    def instruction(self) -> str:
        if not self._trials:
            return ""
        trial = self._trials[0]
        task = "press it" if trial.key else f"{_QUESTIONS[trial.part]} OK: yes, BACK: no"
        return f"{trial.name}: {task}"

    def lights(self, panel: PanelDevice) -> bool:
        return self._trying(Part.LED) and self._trials[0].panel is panel

    def scene(self, panel: PanelDevice) -> Scene:
        if not self._trials:
            if not self.failures:
                return Notice("All is well", note=counted(self.passes, "check") + " passed")
            names = list(self._faults)
            return Notice(counted(len(names), "fault"), note=", ".join(names[:3]))
        trial = self._trials[0]
        if panel is not trial.panel:
            return Notice("Self-test", note=f"Now: {trial.name}")
        if trial.key:
            other = self._heard_instead
            note = f"That was {other.key.upper()}" if other else f"Self-test, panel {trial.number}"
            return Notice(f"Press {trial.key.upper()}", note=note)
        return TestCard([trial.name, "", _QUESTIONS[trial.part], "", "OK: yes    BACK: no"])

    def press(self, press: Press) -> None:
        if press.held or not self._trials:
            self._faults |= {"The test": "it was stopped early"} if self._trials else {}
            self.done = True
            return
        trial = self._trials[0]
        if trial.key is None:
            if press.key in (Key.OK, Key.BACK):
                self._close_trial(passed=press.key is Key.OK)
        elif (press.panel, press.key) == (trial.panel.id, trial.key):
            self._close_trial(passed=True)
        elif self._heard_instead and self._heard_instead[:2] == press[:2]:
            self._close_trial(passed=False)
        else:
            self._heard_instead = press

    def tick(self, now: float) -> float:
        if now >= self._deadline:
            if self._trials:
                self._close_trial(passed=False)
            else:
                self.done = True
        while self._trying(Part.SCREEN) and not self._trials[0].panel.online:
            self._close_trial(passed=False)
        if self._deadline == inf:
            self._deadline = now + (PATIENCE if self._trials else _SUMMARY_SECONDS)
            if self._sound and self._trying(Part.BUZZER):
                self._sound()
        return self._deadline

    def _trying(self, part: Part) -> bool:
        return bool(self._trials) and self._trials[0].part is part

    def _close_trial(self, *, passed: bool) -> None:
        trial = self._trials.popleft()
        if passed:
            self.passes += 1
        elif other := self._heard_instead:
            self._faults[trial.name] = f"it reads as {other.key.upper()}; swap the wires"
        else:
            self._faults[trial.name] = _FIXES[trial.part]
        self._heard_instead, self._deadline = None, inf
