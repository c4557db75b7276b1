"""A bar chart of shares."""

from collections.abc import Sequence

import click
from rich.bar import END_BLOCK_ELEMENTS, FULL_BLOCK
from rich.cells import cell_len

_BAR = 36
_EIGHTHS = len(END_BLOCK_ELEMENTS)
_LEAST_SHOWN = 0.0001


def print_bars(rows: Sequence[tuple[str, float, str]], title: str = "") -> None:
    """Each row is a label, its share of the whole, and a remark.

    It is printed a line at a time: a rich table of a roll's many outcomes would take minutes.
    """
    if title:
        click.secho(title, italic=True)
    largest = max((share for _, share, _ in rows), default=0) or 1
    labels = max((cell_len(label) for label, _, _ in rows), default=0)
    remarks = max((len(remark) for _, _, remark in rows), default=0)
    for label, share, remark in rows:
        whole, part = divmod(int(_BAR * _EIGHTHS * share / largest), _EIGHTHS)
        bar = (FULL_BLOCK * whole + END_BLOCK_ELEMENTS[part])[:_BAR].ljust(_BAR)
        columns = [
            " " * (labels - cell_len(label) + 1) + label,
            click.style(bar, fg="cyan"),
            _percent(share).rjust(len("100.00%")),
            click.style(remark.rjust(remarks), dim=True),
        ]
        click.echo("  ".join(columns if remark else columns[:-1]))


def _percent(share: float) -> str:
    """Only what never happens reads as nought."""
    return f"<{_LEAST_SHOWN:.2%}" if 0 < share < _LEAST_SHOWN else f"{share:.2%}"
