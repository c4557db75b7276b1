import re
import runpy
import subprocess

import pytest

from firmware_py.devices.profile import BUILT_IN, load_profile
from tests.tools import ROOT, need

wiring = runpy.run_path(str(ROOT / "hardware/wiring.py"))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_parts_pins_and_picture_are_current(name):
    for file, text in wiring["documents"](load_profile(name), name).items():
        assert (ROOT / "hardware/profiles" / file).read_text("utf-8") == text, "see `make wiring`"


def test_pins_are_numbered_as_on_the_boards():
    pi, pico = wiring["pi_header"](load_profile("basic")), wiring["pico_header"]()
    assert [pi.wires[n].to for n in (3, 5, 33)] == ["screen SDA", "screen SCL", "key OK"]
    assert [pico.wires[n].to for n in (6, 7, 16, 36)] == [
        "screen SDA",
        "screen SCL",
        "key OK",
        "screen VCC",
    ]
    for connector in (pi, pico):
        grounds = (n for n, wire in connector.wires.items() if wire.kind == "ground")
        assert {connector.pins[n] for n in grounds} == {"GND"}


@pytest.mark.parametrize(
    ("case", "settings"),
    [
        ("hub", []),
        ("hub", ['pi="full"', "speed_dial=false", "seat_cables=4"]),
        ("seat-panel", []),
        ("seat-panel", ["usb=false"]),
    ],
)
def test_each_case_compiles_to_two_solid_pieces(case, settings, tmp_path):
    flags = [flag for setting in [*settings, "$fn=8"] for flag in ("-D", setting)]
    model, source = tmp_path / "case.stl", ROOT / f"hardware/case/{case}.scad"
    command = [need("openscad"), "--hardwarnings", *flags, "-o", model, source]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and model.stat().st_size, done.stderr
    # CGAL counts the space outside as a volume. Newer OpenSCADs do not count at all.
    assert re.findall(r"Volumes:\s+(\d+)", done.stderr) in (["3"], [])
