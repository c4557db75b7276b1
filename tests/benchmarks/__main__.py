"""`make bench`: each figure beside its baseline from the same run, as a Markdown table."""

import sys
from importlib import import_module

BENCHMARKS = ["bus", "latency", "engine_speed", "saves", "daemon", "workbench", "bots"]

if __name__ == "__main__":
    print("| measure | Starboard | baseline | ratio | target |\n|---|---|---|---|---|")
    missed = 0
    for name in sys.argv[1:] or BENCHMARKS:
        for figure in import_module(f"tests.benchmarks.{name}").measure():
            print(figure, flush=True)
            missed += not figure.met
    sys.exit(1 if missed else 0)
