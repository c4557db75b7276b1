"""Bytes on the I2C bus over a whole refereed game, played through the keys."""

import tempfile
from pathlib import Path
from statistics import median

from firmware_py.devices.pixels import to_pages
from rules_core.catalog import built_in_games
from tests.benchmarks.figures import Figure
from tests.firmware_py.box import Box

STOCK_FRAME = 1034
# The cheapest way to aim at a span: page addressing's three bytes, and two transfers' two each.
ADDRESSING = 7


def least_bytes(before, after):
    total = 0
    for old, new in zip(before, after, strict=True):
        if changed := [x for x in range(128) if old[x] != new[x]]:
            total += changed[-1] - changed[0] + 1 + ADDRESSING
    return total


def play(box, game, cursor_moves):
    """Our bytes, the least for the same frames, and the number of frames."""
    glass, device, headless = box.mock.glass, box.daemon.rig.panels[0], box.headless
    frames, show, press = [to_pages(box.image)], device.show, headless.press

    def record(image, *rest):
        frames.append(to_pages(image))
        show(image, *rest)

    def count(panel, key, **how):
        before = glass.bytes_received
        press(panel, key, **how)
        if key in ("prev", "next"):
            cursor_moves.append(glass.bytes_received - before)

    device.show, headless.press, before = record, count, glass.bytes_received
    box.start(game.id)
    box.follow_hints()
    assert box.match.result
    costs = list(map(least_bytes, frames, frames[1:]))
    return glass.bytes_received - before, sum(costs), sum(map(bool, costs))


def measure():
    cursor_moves = []
    for game in built_in_games():
        with tempfile.TemporaryDirectory() as folder, Box(Path(folder)) as box:
            ours, least, frames = play(box, game, cursor_moves)
        yield Figure(f"bus, {game.title}, against the least", ours, least, "B", at_most=1.1)
        yield Figure("the same, against stock luma", ours, frames * STOCK_FRAME, "B")
    yield Figure("bus, median cursor move", median(cursor_moves), STOCK_FRAME, "B", at_most=1 / 3)
