"""`starboard simulate` on two cores, and its memory on a long run."""

import json
import select
import subprocess
import time

from tests.benchmarks.daemon import COMMAND, megabytes
from tests.benchmarks.figures import Figure
from tests.tools import ROOT


def simulate(*flags):
    """Seconds from start to exit, and peak megabytes."""
    command = [*COMMAND, "simulate", "cosmic-race", "--seed", "1", "--json", *map(str, flags)]
    began, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as run:
        # Sampled, because the peak that the kernel reports would include this process's own.
        while not select.select([run.stdout], [], [], 0.1)[0]:
            peak = max(peak, megabytes(run))
        assert json.load(run.stdout)["finished"]
    return time.perf_counter() - began, peak


def measure():
    (one, large), (two, _) = (
        simulate("--policy", "random", "--games", 10_000, "--jobs", n) for n in (1, 2)
    )
    _, small = simulate("--policy", "random", "--games", 1000, "--jobs", 1)
    yield Figure(
        "simulate, two jobs against one", 10_000 / two, 10_000 / one, "games/s", at_least=1.6
    )
    yield Figure("simulate's memory, 10,000 games against 1,000", large, small, "MB", at_most=1.1)
