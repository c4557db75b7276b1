"""Each case against each board that it is for, with a plug in every socket.

Outlines, holes and sockets' centres are the published ones, as NopSCADlib and AnchorSCAD list them.
The plugs' bodies are generous sizes of our own. Millimetres, with x along the board from the
SD card's end (the Pico's from its far end), y from the edge with the power socket, and z from
the board's top.
"""

import subprocess
from typing import NamedTuple

import pytest

from tests.tools import ROOT, need

THICKNESS = 1.4
REACH = 30
"""A plug and its cable come in from outside the case."""

USB_C, MICRO_USB, JACK = (12.4, 6.5, 1.6), (10.6, 8, 1.3), (10, 10, 3)
HDMI, MINI_HDMI, MICRO_HDMI = (21, 11, 3.2), (19, 9, 1.7), (12, 7.5, 1.5)
"""A plug's width and height, and the height of its middle."""
NETWORK, TWO_USB = (16, 13.5, 21), (15, 16, 17.5)
"""A socket's width, height and depth."""


class Board(NamedTuple):
    size: tuple
    holes: tuple
    """The first one's x and y, then how far apart they are."""
    long_edge: dict
    short_edge: dict

    def solids(self):
        (length, width), overhang = self.size, 2.5
        yield (0, 0, -THICKNESS + 0.01), (length, width, THICKNESS + 3)
        for x, (across, high, middle) in self.long_edge.items():
            yield (x - across / 2, -REACH, middle - high / 2), (across, REACH, high)
        for y, (across, high, depth) in self.short_edge.items():
            if (across, high, depth) == MICRO_USB:
                yield (length + 1.3, y - across / 2, depth - high / 2), (REACH, across, high)
            else:
                yield (length + overhang - depth, y - across / 2, 0), (depth + REACH, across, high)


FULL = (85, 56), (3.5, 3.5, 58, 49)
ZERO = Board((65, 30), (3.5, 3.5, 58, 23), {12.4: MINI_HDMI, 41.4: MICRO_USB, 54: MICRO_USB}, {})
PI_3 = Board(
    *FULL, {10.6: MICRO_USB, 32: HDMI, 53.5: JACK}, {10.25: NETWORK, 29: TWO_USB, 47: TWO_USB}
)
PI_4 = Board(
    *FULL,
    {11.2: USB_C, 26: MICRO_HDMI, 39.5: MICRO_HDMI, 54: JACK},
    {9: TWO_USB, 27: TWO_USB, 45.75: NETWORK},
)
PI_5 = Board(
    *FULL,
    {11.2: USB_C, 25.8: MICRO_HDMI, 39.2: MICRO_HDMI},
    {10.2: NETWORK, 29.1: TWO_USB, 47: TWO_USB},
)
PICO = Board((51, 21), (2, 4.8, 47, 11.4), {}, {10.5: MICRO_USB})


def overlaps(tmp_path, case, pi, board, turn, solids):
    """Whether the tray meets these solids, once the board is screwed down in it."""
    x, y, along, across = board.holes
    cubes = "".join(f"translate({list(at)}) cube({list(size)});" for at, size in solids)
    (tmp_path / "fit.scad").write_text(
        f"include <{ROOT}/hardware/case/{case}.scad>\n!intersection() {{"
        f"{case.removesuffix('-panel')}_tray();"
        f"translate([each holes_at, wall + lift + {THICKNESS}]) rotate({turn})"
        f"translate([{-x - along / 2}, {-y - across / 2}]) {{ {cubes} }} }}"
    )
    flags = ["-D", f'pi="{pi}"', "-D", "$fn=8", "-o", tmp_path / "fit.stl"]
    done = subprocess.run(
        [need("openscad"), *flags, tmp_path / "fit.scad"], capture_output=True, text=True
    )
    assert done.returncode == 0 or "top level object is empty" in done.stderr, done.stderr
    return done.returncode == 0


@pytest.mark.parametrize(
    "fitting",
    [
        ("hub", "zero", ZERO, 180),
        *(("hub", "full", board, 180) for board in (PI_3, PI_4, PI_5)),
        ("seat-panel", "", PICO, 90),
    ],
    ids=["Zero", "Pi 3", "Pi 4", "Pi 5", "Pico"],
)
def test_the_board_its_plugs_and_its_screws_fit(fitting, tmp_path):
    board = fitting[2]
    x, y, along, across = board.holes
    holes = [(x + dx, y + dy) for dx in (0, along) for dy in (0, across)]
    screws = [((x - 0.5, y - 0.5, -4), (1, 1, 4)) for x, y in holes]
    assert not overlaps(tmp_path, *fitting, [*board.solids(), *screws])
    # Just beside the screw, the board rests on its standoff.
    assert overlaps(tmp_path, *fitting, [((x + 1.2, y, -THICKNESS - 0.1), (0.2, 0.2, 0.2))])
