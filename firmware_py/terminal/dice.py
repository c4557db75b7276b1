"""Dice in the terminal, each drawn as its shape."""

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from rules_core.engine import D6, Dice

_IN_A_ROW = 6
_MOST_PRINTED = 24
_PIPS = {
    "1": ("     ", "  ●  ", "     "),
    "2": ("    ●", "     ", "●    "),
    "3": ("    ●", "  ●  ", "●    "),
    "4": ("●   ●", "     ", "●   ●"),
    "5": ("●   ●", "  ●  ", "●   ●"),
    "6": ("●   ●", "●   ●", "●   ●"),
}
_FACE = "#####"
_DRAWINGS = r"""
    /\    |    /\    |   _/\_   |   _.._   |   ____   |  .----.  |
   /  \   |  /    \  | /      \ |.'      '.|  /    \  | /      \ |
  /    \  |< #####  >| \##### / |\ #####  /| /##### \ || #####  ||
 /##### \ |  \    /  |  \    /  | \      / | \      / | \      / |
/________\|    \/    |   '..'   |  \____/  |  \____/  |  '----'  |
""".strip("\n").splitlines()
_WIDTH = 10
_ROUND = 0
_SHAPES = {
    sides: "\n".join(line[place * (_WIDTH + 1) :][:_WIDTH] for line in _DRAWINGS)
    for place, sides in enumerate((4, 8, 10, 12, 20, _ROUND))
}


def print_dice(dice: Dice) -> None:
    """Unless there are so many that they would scroll away."""
    if len(dice.faces) <= _MOST_PRINTED:
        Console().print(_rows(dice))


def draw_dice(dice: Dice) -> RenderableType:
    total = [Text(f"Total {dice.total}", "bold")] if dice.total else []
    return Group(_rows(dice), *total)


def _rows(dice: Dice) -> RenderableType:
    drawn = [_die(dice, number) for number in range(len(dice.faces))]
    rows = []
    for start in range(0, len(drawn), _IN_A_ROW):
        rows.append(row := Table.grid(padding=(0, 1) if dice.sides else 0))
        row.add_row(*drawn[start : start + _IN_A_ROW])
    return Group(*rows)


def _die(dice: Dice, number: int) -> RenderableType:
    is_hit, is_dropped, is_held = (
        bool(marks and marks[number]) for marks in (dice.hits, dice.dropped, dice.held)
    )
    face, sides = dice.faces[number], dice.sides[number] if dice.sides else len(D6.faces)
    style = "dim" if is_dropped else "bold" if is_hit else ""
    picture: RenderableType
    if sides == len(D6.faces):
        inside = Text("\n".join(_PIPS.get(face) or ("", face.upper().center(5), "")))
        picture = Panel(inside, box.HEAVY if is_hit else box.ROUNDED, expand=False, style=style)
        width = max(cell_len(face), 5) + 4
    else:
        shape = _SHAPES.get(sides, _SHAPES[_ROUND])
        picture, width = Text(shape.replace(_FACE, f"{face:^4}".rjust(5)), style), _WIDTH
    if not (dice.sides or dice.dropped or dice.held):
        return picture
    marks = {"dropped": is_dropped, "held": is_held, "hit": is_hit}
    caption = next((word for word, applies in marks.items() if applies), "")
    name = "" if sides == len(D6.faces) else f"d{sides}"
    return Group(picture, Text((caption or name).center(width), style))
