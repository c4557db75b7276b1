"""Running an experiment's games on several processes."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier

from rules_core.simulation import Experiment, Tally

_LARGEST_BATCH = 50
_BATCHES_A_JOB = 32


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    experiment: Experiment, games: int, jobs: int, on_progress: Callable[[int], object]
) -> tuple[Tally, float]:
    """The tally, which is the same for any number of jobs, and the seconds after start-up."""
    jobs = min(jobs, games)
    size = min(max(games // (jobs * _BATCHES_A_JOB), 1), _LARGEST_BATCH)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    tally = Tally()
    with _workers(experiment, jobs) as run_batches:
        began = time.perf_counter()
        for batch in run_batches(batches):
            tally.add(batch)
            on_progress(batch.games)
        return tally, time.perf_counter() - began


@contextmanager
def _workers(
    experiment: Experiment, jobs: int
) -> Iterator[Callable[[Iterator[range]], Iterator[Tally]]]:
    if jobs == 1:
        _warm_up(experiment)
        yield lambda batches: map(experiment.run, batches)
        return
    # Not fork: the progress bar has a thread.
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(jobs + 1)
    with context.Pool(jobs, _start_worker, (experiment, ready)) as pool:
        ready.wait()
        yield lambda batches: pool.imap_unordered(experiment.run, batches)


def _start_worker(experiment: Experiment, ready: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        _warm_up(experiment)
    finally:
        ready.wait()


def _warm_up(experiment: Experiment) -> None:
    """Import the game and read its pack, before the clock starts."""
    experiment.run(range(0))
