"""Reports of faults in a game's code, with all that it takes to play up to them again."""

import traceback
from itertools import count
from pathlib import Path

import msgspec

from firmware_py.store.folder import StateFolder
from rules_core.engine import Match, StarboardError

_MOST_REPORTS = 100


def write_report(
    folder: StateFolder, match: Match | None, doing: str, fault: BaseException
) -> Path | None:
    """The report's path, or None where it could not be written."""
    report: dict[str, object] = {"doing": doing, "traceback": traceback.format_exception(fault)}
    try:
        if match:
            report["settings"] = match.settings
            report["inputs"] = [
                i for n in range(match.step) for i in match.journal[n + 1].inputs[:1]
            ]
        folder.reports.mkdir(exist_ok=True)
        paths = (folder.reports / f"fault-{n}.json" for n in count(1))
        path = next(p for n, p in enumerate(paths, 1) if n == _MOST_REPORTS or not p.exists())
        path.write_bytes(msgspec.json.format(msgspec.json.encode(report)))
    except (OSError, StarboardError):
        return None
    return path
