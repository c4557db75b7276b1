"""The daemon as a process: its start, its idling, and its memory. Linux only."""

import compileall
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.tools import ROOT, Running, starboard

IDLE_SECONDS = 30
STARTS = 9
COMMAND = [sys.executable, "-m", "firmware_py.cli.main"]

# `starboard run`, with the mock board in place of the Pi.
IDLE_DAEMON = """
import sys
from firmware_py.cli import main, run
from firmware_py.sim.board import MockBoard
run.Pi = lambda chip: print(flush=True) or MockBoard(run.load_profile("basic"))
main.main()
"""


def first_line_after(command):
    began = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, cwd=ROOT
    ) as run:
        assert run.stdout.readline()
        return (time.perf_counter() - began) * 1000


def start_up(label, folder):
    ours = [*COMMAND, "sim", "--headless", "--state-dir", folder]
    imports = [sys.executable, "-c", "import gpiozero, luma.oled.device; print(flush=True)"]
    rounds = [(first_line_after(ours), first_line_after(imports)) for _ in range(STARTS)]
    return Figure(f"start to first frame, {label}", *map(min, zip(*rounds, strict=True)), "ms", 3)


def status(process, file, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/{file}").read_text())[1])


def megabytes(process):
    return status(process, "status", "VmRSS") / 1024


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle(folder):
    with Running("run", "--state-dir", folder, command=[sys.executable, "-c", IDLE_DAEMON]) as box:
        time.sleep(3)
        cpu, writes = cpu_seconds(box.process), status(box.process, "io", "syscw")
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(box.process) - cpu) / IDLE_SECONDS
        yield Figure("idle, processor", 100 * share, None, "% of a core", at_most=1)
        yield Figure("idle, memory", megabytes(box.process), None, "MB", at_most=60)
        yield Figure("idle, writes", status(box.process, "io", "syscw") - writes, None, "calls", 0)


def memory(folder):
    chaos, sizes = random.Random(1), {}
    keys = ["ok"] * 40 + ["next"] * 20 + ["prev", "1", "2", "3"] * 4 + ["back"] * 6 + ["hold back"]
    with Running("sim", "--headless", "--seed", 1, "--state-dir", folder, command=COMMAND) as box:
        for presses in range(1, 100_001):
            box.send(chaos.choice(keys))
            if presses in (10_000, 100_000):
                sizes[presses] = megabytes(box.process)
    return Figure(
        "memory after 100,000 presses, against 10,000", *reversed(sizes.values()), "MB", 1.1
    )


def measure():
    # An install compiles the package, as it did the baseline's.
    for package in ("rules_core", "firmware_py"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as in_play:
        starboard("play", "uranus", "--players", 4, "--json", "--state-dir", in_play)
        yield start_up("the list of games", empty)
        yield start_up("in a game of Uranus", in_play)
        yield from idle(in_play)
        yield memory(empty)
