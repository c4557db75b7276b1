"""How to play, as text with the terminal's pictures."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from firmware_py.terminal.drawing import draw_all, symbol
from rules_core.engine import Guide

_WIDEST_PARAGRAPH = 80


def print_guide(heading: str, guide: Guide) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    width = min(console.width, _WIDEST_PARAGRAPH)
    console.print(Text(heading, "bold"))
    for lesson in guide.lessons:
        console.print(Text(f"\n{lesson.title}", "bold underline"))
        if lesson.picture:
            console.print(draw_all(console, [lesson.picture], {}))
        for paragraph in lesson.lines:
            console.print(Text(paragraph), width=width)
    if guide.legend:
        legend = Table.grid(padding=(0, 2))
        for icon, meaning in guide.legend.items():
            legend.add_row(symbol(icon), Text(meaning))
        console.print(Text("\nLegend", "bold underline"))
        console.print(legend, width=width)
