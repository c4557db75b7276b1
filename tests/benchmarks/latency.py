"""From a key's edge to the last pixel of its panel's first update, for presses that are answers.

The time is the real work, with the synced save, plus the bytes' time on a 400 kHz bus.
"""

import tempfile
import time
import warnings
from pathlib import Path
from statistics import median, quantiles

from luma.oled.device import ssd1306

from tests.benchmarks.bus import STOCK_FRAME
from tests.benchmarks.figures import Figure
from tests.firmware_py.box import Box
from tests.tools import ROOT

MS_A_BYTE = 9 / 400
"""Eight bits and an acknowledgement."""


class Stopwatch:
    def __init__(self, box):
        self.box, self.answers, self._running = box, [], None
        for mock, device in zip(box.headless.panels, box.daemon.rig.panels, strict=True):
            self._watch(mock, device)

    def _watch(self, mock, device):
        set_key, show = mock.set_key, device.show

        def timed_key(key, down):
            if down:
                self._running = (device, self.box.match.rev, self._bytes(), time.perf_counter())
            set_key(key, down)

        def timed_show(*frame):
            show(*frame)
            if self._running and self._running[0] is device:
                (_, rev, sent, began), self._running = self._running, None
                work = (time.perf_counter() - began) * 1000
                if self.box.match.rev != rev:
                    self.answers.append(work + (self._bytes() - sent) * MS_A_BYTE)

        mock.set_key, device.show = timed_key, timed_show

    def _bytes(self):
        return sum(panel.glass.bytes_received for panel in self.box.headless.panels)


def answer_times(game, seed, bots=()):
    # Beside the checkout, because /tmp may be memory, where a sync costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=ROOT) as folder,
        Box(Path(folder), "wired-table", seed) as box,
    ):
        box.watchful = False
        box.start(game, players=4, bots=bots)
        for seat in box.match.setup.people:
            box.panel(seat + 1).pick(box.match.setup.names[seat])
        stopwatch = Stopwatch(box)
        box.follow_hints(lambda seat: 0 if seat is None else seat + 1)
        return stopwatch.answers, box.image


def stock_luma_five_screens(image):
    class Nowhere:
        command = data = cleanup = staticmethod(lambda *sent: None)

    with warnings.catch_warnings(action="ignore"):
        device, times = ssd1306(Nowhere()), []
        device.persist = True
        for _ in range(20):
            began = time.perf_counter()
            device.display(image)
            times.append((time.perf_counter() - began) * 1000 + STOCK_FRAME * MS_A_BYTE)
    return 5 * median(times)


def measure():
    times = []
    for game in ("cosmic-race", "blast-off", "kobold-racing", "constellations"):
        answers, image = answer_times(game, 1)
        times += answers
    stock = stock_luma_five_screens(image)
    yield Figure("key to pixel, median, five screens", median(times), stock, "ms", at_most=0.2)
    frame = STOCK_FRAME * MS_A_BYTE
    for label, bots, target in (("four people", (), 1.5), ("with three bots", (1, 2, 3), 1.0)):
        times = [time for seed in (1, 2) for time in answer_times("uranus", seed, bots)[0]]
        slow = quantiles(times, n=100)[-1]
        yield Figure(f"key to pixel, 99th percentile, Uranus, {label}", slow, frame, "ms", target)
