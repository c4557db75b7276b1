"""One or two experiments as a page of charts that needs nothing else to open."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware_py.templates import render
from firmware_py.workbench.findings import Findings, bin_label, event_kinds, length_bins


class _Bar(NamedTuple):
    value: float
    text: str
    whisker: tuple[float, float] | None = None


class _Chart(NamedTuple):
    rows: list[tuple[str, Sequence[_Bar]]]
    scale: float


def report(title: str, compared: list[Findings]) -> str:
    first, bins, kinds = compared[0], length_bins(compared), event_kinds(compared)
    wins = [
        [_Bar(w.share, f"{w.share:.1%} ({w.interval})", (w.low, w.high)) for w in findings.wins]
        for findings in compared
    ]
    lengths = [[_Bar(s, f"{s:.1%}") for s in f.length_shares(bins)] for f in compared]
    events = [[_Bar(n := f.events_a_game(kind), f"{n:.2f}") for kind in kinds] for f in compared]
    return render(
        "report.html",
        title=title,
        compared=compared,
        wins=_chart([share.label for share in first.wins], wins),
        lengths=_chart(list(map(bin_label, bins)), lengths),
        events=_chart(kinds, events),
    )


def _chart(labels: Sequence[str], columns: list[list[_Bar]]) -> _Chart:
    bars = [bar for column in columns for bar in column]
    scale = max((bar.whisker[1] if bar.whisker else bar.value for bar in bars), default=0) or 1
    return _Chart(list(zip(labels, zip(*columns, strict=True), strict=True)), scale)
