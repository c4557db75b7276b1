"""One or two experiments as a page of charts that needs nothing else to open."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from firmware_py.workbench.findings import Findings, bin_label, event_kinds, length_bins

_STYLE = """
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: 0.15rem 0.5rem; font-weight: normal; text-align: left; overflow-wrap: anywhere }
thead th { border-bottom: 1px solid #9aa5b5; font-weight: bold }
thead th:first-child { width: 11rem }
svg { width: 45%; height: 1rem; margin-right: 0.5rem; vertical-align: middle }
td rect { fill: #2f6fb8 } td + td rect { fill: #d9822b } line { stroke: #1b2433; stroke-width: 2 }
small { color: #4b5668 }
"""


class _Bar(NamedTuple):
    value: float
    text: str
    whisker: tuple[float, float] | None = None


def report(title: str, compared: list[Findings]) -> str:
    first, bins, kinds = compared[0], length_bins(compared), event_kinds(compared)
    settings = first.experiment.settings
    wins = [
        [_Bar(w.share, f"{w.share:.1%} ({w.interval})", (w.low, w.high)) for w in findings.wins]
        for findings in compared
    ]
    lengths = [[_Bar(s, f"{s:.1%}") for s in f.length_shares(bins)] for f in compared]
    events = [[_Bar(n := f.events_a_game(kind), f"{n:.2f}") for kind in kinds] for f in compared]
    sections = [
        f"<h1>{escape(title)}</h1>",
        f"<p>{first.tally.games:,} games, {len(settings.names)} players, policy "
        f"{first.experiment.policy}, seed {settings.seed}. No person played them.</p>",
        *(_summary(findings) for findings in compared),
        "<h2>Wins by seat</h2><p>Of finished games. The line is the 95% Wilson interval.</p>",
        _chart("Seat", [share.label for share in first.wins], compared, wins),
        "<h2>Game lengths</h2><p>Choices answered in a finished game.</p>",
        _chart("Choices", list(map(bin_label, bins)), compared, lengths),
        "<h2>Events</h2><p>The mean number in a game.</p>",
        _chart("Event", kinds, compared, events),
    ]
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        "<body><main>\n" + "\n".join(sections) + "\n</main></body></html>\n"
    )


def _summary(findings: Findings) -> str:
    tally = findings.tally
    games = "".join(
        f"<li>Seed {game.seed}: {escape(game.reason)}</li>" for game in tally.unfinished
    )
    return (
        f"<p><b>{escape(findings.label)}</b>: {tally.finished:,} finished, "
        f"with a median of {findings.lengths['median']} choices.</p>"
    ) + (f"<details><summary>Unfinished games</summary><ul>{games}</ul></details>" if games else "")


def _chart(
    corner: str, labels: Sequence[str], compared: list[Findings], columns: list[list[_Bar]]
) -> str:
    """A table whose cells are bars on one scale, so that it reads aloud as well as it looks."""
    bars = [bar for column in columns for bar in column]
    scale = max((bar.whisker[1] if bar.whisker else bar.value for bar in bars), default=0) or 1
    heads = "".join(f"<th>{escape(head)}</th>" for head in [corner, *(f.label for f in compared)])
    rows = (
        f'<tr><th scope="row">{escape(label)}</th>{"".join(_cell(bar, scale) for bar in row)}</tr>'
        for label, *row in zip(labels, *columns, strict=True)
    )
    return f"<table><thead><tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _cell(bar: _Bar, scale: float) -> str:
    shapes = f'<rect width="{bar.value / scale:.1%}" height="100%"/>'
    if bar.whisker:
        low, high = (end / scale for end in bar.whisker)
        shapes += f'<line x1="{low:.1%}" x2="{high:.1%}" y1="50%" y2="50%"/>'
    return f'<td><svg aria-hidden="true">{shapes}</svg><small>{bar.text}</small></td>'
