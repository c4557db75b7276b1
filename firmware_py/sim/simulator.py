"""The real daemon on a mock board."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from firmware_py.daemon.loop import Daemon
from firmware_py.devices.board import Clock
from firmware_py.devices.profile import Profile
from firmware_py.devices.rig import Rig
from firmware_py.screens.canvas import Frame
from firmware_py.sim.board import MockBoard, MockPanel
from firmware_py.store.store import Store
from firmware_py.table.table import Table


@dataclass(frozen=True)
class Simulator:
    profile: Profile
    board: MockBoard
    daemon: Daemon
    store: Store

    def frame(self, panel: MockPanel) -> Frame | None:
        """What the daemon means that panel to show."""
        attached = self.daemon.attached.get(panel.id)
        return attached.frame if attached else None

    def text(self, panel: MockPanel) -> list[str]:
        """The words on its screen. A dark screen has none."""
        frame = self.frame(panel)
        return frame.text if frame and panel.glass.on else []


@contextmanager
def simulate(profile: Profile, store: Store, seed: int | None, clock: Clock) -> Iterator[Simulator]:
    with closing(MockBoard(profile)) as board, closing(Rig(profile, board, clock)) as rig:
        yield Simulator(profile, board, Daemon(rig, Table(store, seed, now=clock)), store)
