"""`make bench`: each figure beside its baseline from the same run, as a Markdown table."""

import sys
from importlib import import_module

BENCHMARKS = [
    *("bus", "latency", "engine_speed", "saves", "daemon", "workbench"),
    *("bots", "opponents", "presses"),
]

if __name__ == "__main__":
    print("| measure | Starboard | baseline | ratio | target |\n|---|---|---|---|---|")
    missed = 0
    for wanted in sys.argv[1:] or BENCHMARKS:
        name, *arguments = wanted.split(":")
        for figure in import_module(f"tests.benchmarks.{name}").measure(*arguments):
            print(figure, flush=True)
            missed += not figure.met
    sys.exit(1 if missed else 0)
