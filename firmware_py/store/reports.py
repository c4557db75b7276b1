"""Reports of faults in a game's code, with all that it takes to play up to them again."""

import traceback
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from firmware_py.store.folder import StateFolder
from rules_core.engine import Match, Settings, StarboardError
from rules_core.engine.journal import Input

_MOST_REPORTS = 100


class Report(msgspec.Struct):
    doing: str
    traceback: list[str]
    settings: Settings | None = None
    inputs: list[Input] = []
    """The people's, in order. The last is the one that set the fault off, if one did."""


def write_report(
    folder: StateFolder, match: Match | None, doing: str, fault: BaseException
) -> Path | None:
    """The report's path, or None where it could not be written.

    `match` is the one on the table. A game's fault knows its own, which may be another.
    """
    match = getattr(fault, "match", None) or match
    report = Report(doing, traceback.format_exception(fault))
    try:
        if match:
            attempt: Any = getattr(fault, "attempt", None)
            steps = (match.journal[number + 1] for number in range(match.step))
            report.settings = match.settings
            report.inputs = [given for step in steps for given in step.inputs[:1]]
            report.inputs += [attempt] if attempt else []
        folder.reports.mkdir(exist_ok=True)
        paths = (folder.reports / f"fault-{n}.json" for n in count(1))
        path = next(p for n, p in enumerate(paths, 1) if n == _MOST_REPORTS or not p.exists())
        path.write_bytes(msgspec.json.format(msgspec.json.encode(report)))
    except (OSError, StarboardError):
        return None
    return path
