"""A bar chart of shares."""

from collections.abc import Sequence

from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text


def print_bars(rows: Sequence[tuple[str, float, str]], title: str = "") -> None:
    """Each row is a label, its share of the whole, and a remark."""
    table = Table(box=None, show_header=False, title=Text(title) or None, title_justify="left")
    for _ in range(4):
        table.add_column(justify="right")
    largest = max((share for _, share, _ in rows), default=0) or 1
    for label, share, remark in rows:
        bar = Bar(largest, 0, share, width=36, color="cyan")
        table.add_row(Text(label), bar, f"{share:.2%}", Text(remark, style="dim"))
    Console().print(table)
