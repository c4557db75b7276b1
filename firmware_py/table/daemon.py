"""The daemon's loop: key, queue, match, store, screens, bus. One thread does it all."""

import logging
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from firmware_py.devices.keys import Key, Press
from firmware_py.devices.panels import PanelDevice
from firmware_py.devices.rig import Rig
from firmware_py.screens.scenes import Notice
from firmware_py.table import idle
from firmware_py.table.dialogs import Item
from firmware_py.table.menus import in_game, playing
from firmware_py.table.panel import Panel
from firmware_py.table.self_test import SelfTest
from firmware_py.table.station import Station
from firmware_py.table.table import News, Table, is_fault
from rules_core.engine import Cue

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
        self.stations: dict[str, Station] = {}
        self.test: SelfTest | None = None
        self.extras: list[Callable[[Panel], Item]] = []
        self.listeners: list[Callable[[News], None]] = []
        """Told of each piece of news, after the panels."""
        self.stopping = False
        self._plugs: list[tuple[PanelDevice, bool]] = []
        self._powering_off = False
        self._last_activity = rig.clock()
        self._dirty = True
        self._rest = idle.rest_at(self._last_activity, self._last_activity)
        table.restore_last_game()
        for held in rig.held_pins:
            _log.warning("%s: %s", held, held.fix)
            table.announce(f"GPIO {held.pin} is taken", f"{held}. See starboard doctor")
        self._follow_the_plugs()

    @property
    def has_buzzer(self) -> bool:
        return self.rig.buzzer is not None

    @property
    def shared_panel(self) -> Panel:
        return self.stations[self.rig.panels[0].id].panel

    def self_test(self) -> None:
        buzzer = self.rig.buzzer
        self.test = SelfTest(self.rig.panels, (lambda: buzzer.play(Cue.WIN)) if buzzer else None)

    def power_off(self) -> None:
        self.rig.board.power_off()
        self._powering_off = True

    def run(self, companions: Sequence[Companion] = ()) -> None:
        """Until SIGTERM, SIGINT or `stop`."""
        with self.stopped_by_signals():
            while not self.stopping:
                deadline = self.step()
                for companion in companions:
                    deadline = min(deadline, companion.tick(self.rig.clock()))
                if self.table.news:
                    continue
                files = [file for part in (self.rig, *companions) for file in part.files()]
                if not self.stopping:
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
        self._pass_on_news()
        while self.rig.presses:
            press = self.rig.presses.popleft()
            if station := self.stations.get(press.panel):
                self._take(station, press)
                self._draw(station)
                self.rig.flush()
        deadline = min(deadline, self._tick_the_table())
        if self._dirty:
            self._dirty = False
            for station in self.stations.values():
                self._draw(station)
        now = self.rig.clock()
        beats = [station.panel.beat_ends for station in self.stations.values()]
        # Drawing may have started a tune, or lost a screen that has to be tried again.
        deadline = min(deadline, self._rest.until, self.rig.tick(now), *beats)
        unfinished = (
            self.table.store.progress
            or self.rig.presses
            or self.table.news
            or self._plugs_changed()
        )
        return now if unfinished else deadline

    def _tick_the_table(self) -> float:
        now = self.rig.clock()
        deadline = self.table.tick(now)
        self._pass_on_news()
        for station in self.stations.values():
            if now >= station.panel.beat_ends:
                station.panel.end_beat()
                self._dirty = True
        if self.test:
            deadline = min(deadline, self.test.tick(now))
            self._dirty, self._last_activity = True, now
            if self.test.done:
                self.test = None
        if (rest := idle.rest_at(now, self._last_activity)) != self._rest:
            self._rest, self._dirty = rest, True
        return deadline

    def _plugs_changed(self) -> bool:
        return self._plugs != [(device, device.online) for device in self.rig.panels]

    def _follow_the_plugs(self) -> None:
        """A seat whose panel is gone, or has lost its screen, goes to the shared panel."""
        if not self._plugs_changed():
            return
        devices, seating, match = self.rig.panels, self.table.seating, self.table.match
        self._plugs = [(device, device.online) for device in devices]
        known = {station.device: station for station in self.stations.values()}
        self.stations = {d.id: known.get(d) or Station(d, self._new_panel(d)) for d in devices}
        present = {device.id for device in devices[1:] if device.online}
        for gone in seating.present - present:
            if match and (seat := seating.seat_of(gone, match)) is not None:
                name = match.setup.names[seat]
                self.table.announce("Panel unplugged", f"{name} plays on the shared panel for now")
        seating.plug_in(present)

    def _new_panel(self, device: PanelDevice) -> Panel:
        return Panel(
            device.id,
            self.table,
            self,
            shared=device is self.rig.panels[0],
            has_dial=Key.ONE in device.keys,
            base=playing.base,
            on_back=in_game.offer_undo,
            on_hold=in_game.open_menu,
        )

    def _take(self, station: Station, press: Press) -> None:
        asleep = not self._rest.brightness
        self._wake()
        self._powering_off = False
        if asleep:
            return
        if self.test:
            self.test.press(press)
            return
        with self._faults_contained(station.panel, f"pressing {press.key}"):
            station.panel.press(press)
        self._pass_on_news()

    def _wake(self) -> None:
        self._last_activity, self._dirty = self.rig.clock(), True
        self._rest = idle.rest_at(self._last_activity, self._last_activity)

    def _pass_on_news(self) -> None:
        while self.table.news:
            news = self.table.news.popleft()
            self._wake()
            for hear in (*(s.panel.hear for s in self.stations.values()), *self.listeners):
                try:
                    hear(news)
                except Exception as error:
                    self.table.report("passing on news", error, once=True)

    @contextmanager
    def _faults_contained(self, panel: Panel, doing: str, *, once: bool = False) -> Iterator[None]:
        """Whatever a game or a menu does wrong, the box stays up at its last good prompt."""
        try:
            yield
        except Exception as error:
            if is_fault(error):
                panel.close_all()
                self.table.report(doing, error, once=once)
            else:
                panel.say("Not possible", str(error))

    def _draw(self, station: Station) -> None:
        panel, device = station.panel, station.device
        self._compose(station)
        waiting = panel.seat is not None and not panel.is_asked and not self.test
        brightness = min(self._rest.brightness, idle.WAITING if waiting else idle.BRIGHT)
        station.send(brightness, self._rest.shift, self.rig.clock())
        device.light(self.test.lights(device) if self.test else bool(brightness) and panel.is_asked)
        if not self.test:
            panel.shown(self.rig.clock())
        while panel.cues:
            cue = panel.cues.pop(0)
            if panel.shared and self.rig.buzzer and not self.table.muted:
                self.rig.buzzer.play(cue)

    def _compose(self, station: Station) -> None:
        names = self.table.match.setup.names if self.table.match else ()
        with self._faults_contained(station.panel, "drawing a screen", once=True):
            scene = self.test.scene(station.device) if self.test else station.panel.scene()
            station.compose(scene, names)
            return
        station.panel.close_all()
        station.compose(Notice("This cannot be drawn", note="Hold BACK for the menu"))

    def _turn_out_the_lights(self) -> None:
        """After a power-off, the words on when to unplug are left on the screen."""
        for station in self.stations.values():
            station.device.light(False)
            if not self._powering_off:
                station.go_dark(self.rig.clock())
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
