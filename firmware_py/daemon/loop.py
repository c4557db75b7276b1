"""The daemon's loop: key, action, table, store, page, pixels. One thread does it all."""

import logging
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Protocol

from firmware_py.daemon import idle
from firmware_py.daemon.attached_panel import AttachedPanel
from firmware_py.daemon.bots import BotPace
from firmware_py.daemon.controls import Controls
from firmware_py.devices.keys import Key, Press
from firmware_py.devices.panels import PanelDevice
from firmware_py.devices.rig import Rig
from firmware_py.panel.panel import Panel
from firmware_py.screens.scenes import Notice
from firmware_py.table.actions import THE_BOX, Actor, PanelsPresent, Role
from firmware_py.table.table import Table

_log = logging.getLogger(__name__)


class Companion(Protocol):
    """Something that works on the daemon's thread, after each of its steps."""

    def tick(self, now: float) -> float:
        """Returns when it next needs a turn."""

    def files(self) -> list[int]:
        """Those whose input should wake the loop."""


class Daemon:
    def __init__(self, rig: Rig, table: Table) -> None:
        self.rig, self.table = rig, table
        self.controls = Controls(rig, table)
        self.bots = BotPace(table)
        self.attached: dict[str, AttachedPanel] = {}
        """By id, with the shared panel first."""
        self.stopping = False
        self._plugs: list[tuple[PanelDevice, bool]] = []
        self._seen = table.version
        self._last_press = -inf
        self._last_activity = rig.clock()
        self._dirty = True
        self._clock_face = ""
        self._rest = idle.rest_at(self._last_activity, self._last_activity)
        table.open_the_last_game()
        for held in rig.held_pins:
            _log.warning("%s: %s", held, held.fix)
            table.announce(f"GPIO {held.pin} is taken", f"{held}. See starboard doctor")
        self._follow_the_plugs()

    @property
    def panels(self) -> list[Panel]:
        return [attached.panel for attached in self.attached.values()]

    @property
    def is_asleep(self) -> bool:
        return not self._rest.brightness

    def run(self, companions: Sequence[Companion] = ()) -> None:
        """Until SIGTERM, SIGINT or `stop`."""
        with self.stopped_by_signals():
            while not self.stopping:
                deadline = self.step()
                for companion in companions:
                    deadline = min(deadline, companion.tick(self.rig.clock()))
                files = [file for part in (self.rig, *companions) for file in part.files()]
                if not self.stopping and self._seen == self.table.version:
                    self.rig.inbox.wait(deadline - self.rig.clock(), files)
        self._turn_out_the_lights()

    def stop(self) -> None:
        self.stopping = True
        self.rig.inbox.post(lambda: None)

    def step(self) -> float:
        """Do all that is due, and return when something next will be."""
        deadline = self.rig.tick(self.rig.clock())
        self._follow_the_plugs()
        # A phone may have just answered, and a waiting press was not for what came of that.
        self._follow_the_table()
        while self.rig.presses:
            press = self.rig.presses.popleft()
            if attached := self.attached.get(press.panel):
                self._take(attached.panel, press)
                self._draw(attached)
                self.rig.flush()
                self._follow_the_table()
        deadline = min(deadline, self._let_time_pass())
        if self._dirty or self.rig.clock() >= self._next_part_at:
            self._dirty = False
            for attached in self.attached.values():
                self._draw(attached)
        now = self.rig.clock()
        deadline = min(deadline, self.bots.tick(now, self.panels, self._last_press))
        notices = [panel.notices.ends_at for panel in self.panels]
        # Drawing may have started a tune, or lost a screen that has to be tried again.
        deadline = min(deadline, self._rest.until, self.rig.tick(now), self._next_part_at, *notices)
        has_news = self._seen != self.table.version or self.table.is_rebuilding
        return now if has_news or self.rig.presses or self._plugs_changed() else deadline

    @property
    def _next_part_at(self) -> float:
        times = (attached.next_part_at for attached in self.attached.values())
        return min(times) if self._rest.brightness else inf

    def _let_time_pass(self) -> float:
        now, controls = self.rig.clock(), self.controls
        deadline = min(self.table.tick(now), self._keep_time(now))
        self._follow_the_table()
        for panel in self.panels:
            if now >= panel.notices.ends_at:
                panel.end_the_notice()
                self._dirty = True
        if controls.test:
            deadline = min(deadline, controls.test.tick(now))
            self._dirty, self._last_activity = True, now
            if controls.test.done:
                controls.test = None
        if (rest := idle.rest_at(now, self._last_activity)) != self._rest:
            self._rest, self._dirty = rest, True
        return deadline

    def _keep_time(self, now: float) -> float:
        alarm, changes_at = self.table.tick_the_clock()
        if alarm:
            self.controls.sound(alarm)
        clock = self.panels[0].page.clock.read()
        if clock and clock.face != self._clock_face:
            self._clock_face = clock.face
            # A dark screen would spend the press that passes the turn on waking.
            if 0 < clock.left < inf and now - self._last_activity > idle.SLEEP_AFTER / 2:
                self._last_activity = now - idle.DIM_AFTER
            for panel in self.panels:
                self._dirty |= panel.show_the_time() and bool(self._rest.brightness)
        return changes_at

    def _plugs_changed(self) -> bool:
        return self._plugs != [(device, device.online) for device in self.rig.panels]

    def _follow_the_plugs(self) -> None:
        """A panel that has lost its screen counts as gone."""
        if not self._plugs_changed():
            return
        devices = self.rig.panels
        self._plugs = [(device, device.online) for device in devices]
        known = {attached.device: attached for attached in self.attached.values()}
        self.attached = {device.id: known.get(device) or self._attach(device) for device in devices}
        present = frozenset(device.id for device in devices[1:] if device.online)
        self.table.perform(THE_BOX, PanelsPresent(present))

    def _attach(self, device: PanelDevice) -> AttachedPanel:
        actor = Actor(Role.SHARED if device is self.rig.panels[0] else Role.PANEL, device.id)
        has_dial = Key.ONE in device.keys
        panel = Panel(actor, self.table, self.controls, has_dial=has_dial, seen=self._seen)
        return AttachedPanel(device, panel)

    def _take(self, panel: Panel, press: Press) -> None:
        was_asleep = not self._rest.brightness
        self._wake()
        self._last_press, self.controls.is_powering_off = self.rig.clock(), False
        if was_asleep:
            return
        if self.controls.test:
            self.controls.test.press(press)
            return
        with self._faults_contained(panel, f"pressing {press.key}"):
            panel.press(press)

    def _wake(self) -> None:
        self._last_activity, self._dirty = self.rig.clock(), True
        self._rest = idle.rest_at(self._last_activity, self._last_activity)

    def _follow_the_table(self) -> None:
        while self._seen != self.table.version:
            self._seen = self.table.version
            self._wake()
            for panel in self.panels:
                with self._faults_contained(panel, "passing on news", once=True):
                    panel.follow()
            if self.controls.speech:
                with self._faults_contained(None, "speaking", once=True):
                    self.controls.speech.follow()

    @contextmanager
    def _faults_contained(
        self, panel: Panel | None, doing: str, *, once: bool = False
    ) -> Iterator[None]:
        """Whatever a game or a menu does wrong, the box stays up at its last good prompt."""
        try:
            yield
        except Exception as error:
            if panel:
                panel.close_all()
            self.table.report(doing, error, once=once)

    def _draw(self, attached: AttachedPanel) -> None:
        panel, test, now = attached.panel, self.controls.test, self.rig.clock()
        self._compose(attached)
        is_waiting = attached.has_a_seat and not attached.is_asked and not test
        brightness = min(self._rest.brightness, idle.WAITING if is_waiting else idle.BRIGHT)
        attached.send(brightness, self._rest.shift, now)
        device = attached.device
        device.light(test.lights(device) if test else bool(brightness) and attached.is_asked)
        if not test:
            panel.shown(self.rig.clock())
        cues, panel.cues = panel.cues, []
        for cue in cues if panel.actor.role is Role.SHARED else ():
            self.controls.sound(cue)

    def _compose(self, attached: AttachedPanel) -> None:
        test, now = self.controls.test, self.rig.clock()
        with self._faults_contained(attached.panel, "drawing a screen", once=True):
            attached.compose(test.scene(attached.device) if test else attached.panel.scene(), now)
            return
        attached.compose(Notice("This cannot be drawn", note="Hold BACK for the menu"), now)

    def _turn_out_the_lights(self) -> None:
        """After a power-off, the words on when to unplug are left on the screen."""
        for attached in self.attached.values():
            attached.device.light(False)
            if not self.controls.is_powering_off:
                attached.go_dark(self.rig.clock())
        self.rig.flush()

    @contextmanager
    def stopped_by_signals(self) -> Iterator[None]:
        before = {
            number: signal.signal(number, lambda *_: self.stop())
            for number in (signal.SIGTERM, signal.SIGINT)
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
