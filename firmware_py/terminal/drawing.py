"""Widgets as rich renderables. Every string goes in as Text, so none is ever read as markup."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from firmware_py.terminal.dice import draw_dice
from rules_core.engine import Icon, widgets
from rules_core.engine.requests import Mark

Codes = Mapping[Mark, str]
"""What to type for each marked place or card."""

_SYMBOLS: dict[Icon, tuple[str, str]] = {
    Icon.BARREL: ("o", "orange3"),
    Icon.BOOK: ("¶", "bright_blue"),
    Icon.CARD: ("▯", "white"),
    Icon.DUST: ("∴", "grey62"),
    Icon.FLASK: ("Δ", "green"),
    Icon.FUSION: ("✳", "bright_yellow"),
    Icon.ORE: ("◆", "orange3"),
    Icon.RAYS: ("☢", "green"),
    Icon.SCRAP: ("#", "grey62"),
    Icon.COMET: ("☄", "bright_cyan"),
    Icon.DARK_DIE: ("□", ""),
    Icon.LIGHT_DIE: ("■", "magenta"),
    Icon.DIAGONAL: ("↗", "green"),
    Icon.DRONE: ("¤", "magenta"),
    Icon.FLAG: ("▚", "white"),
    Icon.FORWARD: ("→", "green"),
    Icon.FUEL: ("≡", "blue"),
    Icon.HAZE: ("░", "green"),
    Icon.HEART: ("♥", "red"),
    Icon.HOME: ("⌂", "bright_blue"),
    Icon.ITEM: ("?", "yellow"),
    Icon.MOON: ("☾", "bright_white"),
    Icon.PLANET: ("O", "cyan"),
    Icon.PUSH: ("»", "magenta"),
    Icon.ROCK: ("●", "grey62"),
    Icon.SIDEWAYS: ("↕", "green"),
    Icon.SPEED: ("±", "yellow"),
    Icon.STAR: ("★", "yellow"),
    Icon.STORM: ("ϟ", "bright_yellow"),
    Icon.TROPHY: ("♛", "yellow"),
    Icon.WALL: ("█", "grey50"),
}
_TOKEN = "bold reverse"
_CODE = "bold cyan"
_METER = 12
_MOST_LINES_UNASKED = 14


def without_long_reading(view: list[widgets.Widget]) -> list[widgets.Widget]:
    """Where pages of text would push the board off the terminal, they wait to be asked for."""
    pages = [widget for widget in view if isinstance(widget, widgets.Text) and not widget.glance]
    if sum(len(page.lines) for page in pages) <= _MOST_LINES_UNASKED:
        return view
    return [widget for widget in view if widget not in pages]


def draw_all(console: Console, view: Iterable[widgets.Widget], codes: Codes) -> RenderableType:
    """The widgets side by side, on as many shelves as they need."""
    shelves: list[list[Panel]] = []
    room = 0
    for widget in view:
        title = Text(widget.title, style="bold") if widget.title else None
        panel = Panel.fit(_draw(widget, codes), title=title, title_align="left", border_style="dim")
        width = console.measure(panel).maximum
        if width > room:
            shelves.append([])
            room = console.width
        shelves[-1].append(panel)
        room -= width
    return Group(*map(_side_by_side, shelves))


def _side_by_side(parts: Sequence[RenderableType]) -> Table:
    row = Table.grid()
    row.add_row(*parts)
    return row


def _draw(widget: widgets.Widget, codes: Codes) -> RenderableType:
    match widget:
        case widgets.Text():
            styles = ["bold" if widget.large else "", *[""] * len(widget.lines)]
            return _lines(map(Text, widget.lines, styles))
        case widgets.Dice():
            return draw_dice(widget)
        case widgets.Dial():
            marks = range(1, widget.top + 1)
            return Text(" ").join(
                Text(f"[{n}]", _TOKEN) if n == widget.value else Text(f" {n} ") for n in marks
            )
        case widgets.Meter():
            filled = round(_METER * min(widget.value, widget.top) / max(widget.top, 1))
            return Text(f"{'█' * filled:░<{_METER}} {widget.value}/{widget.top}")
        case widgets.Counters():
            return _lines(Text(f"{counter.value:>2} {counter.label}") for counter in widget.items)
        case widgets.Checklist():
            return _lines(map(_check, widget.items))
        case widgets.Cards():
            return _cards(widget, codes)
        case widgets.Grid():
            return _grid(widget, codes)
        case widgets.Orbits():
            return _orbits(widget, codes)
        case widgets.Roster():
            return _roster(widget)


def _lines(lines: Iterable[Text]) -> Text:
    return Text("\n").join(lines)


def symbol(icon: Icon | None, token: str = "") -> Text:
    if token:
        return Text(token, _TOKEN)
    return Text(*_SYMBOLS[icon]) if icon else Text("·", "dim")


def _check(item: widgets.Check) -> Text:
    mark = "✓" if item.done else "▶" if item.current else " "
    return Text(f"{mark} {item.label}", "green" if item.done else "bold" if item.current else "dim")


def _card(card: widgets.Card, codes: Codes) -> Text:
    if card.face_down:
        return Text(codes[card.id], _CODE) if card.id in codes else Text("?", "dim")
    return symbol(card.icon) if card.icon else Text(card.label)


def _card_in_full(card: widgets.Card) -> Text:
    price = ", ".join(f"{part.value} {part.label}" for part in card.cost)
    heading = f"{card.label} ({price})" if price else card.label
    return Text(": ".join(filter(None, [heading, card.text])))


def _cards(cards: widgets.Cards, codes: Codes) -> RenderableType:
    if any(card.text or card.cost for card in cards.cards):
        return _lines(map(_card_in_full, cards.cards))
    table = Table(box=box.ROUNDED, show_header=False, show_lines=True, border_style="dim")
    faces = [_card(card, codes) for card in cards.cards]
    columns = cards.columns or 8
    for start in range(0, len(faces), columns):
        table.add_row(*faces[start : start + columns])
    return table if faces else Text("none", "dim")


def _chart(
    cells: dict[tuple[int, int], Text], x_labels: Sequence[str], y_labels: Sequence[str]
) -> Text:
    """Squares two characters wide, under a ruler that names as many columns as fit."""
    margin = max(map(len, y_labels), default=0)
    ruler = ""
    for x, label in enumerate(x_labels):
        if len(ruler) <= 2 * x:
            ruler = f"{ruler:<{2 * x}}{label} "
    rows = []
    for y, label in enumerate(y_labels):
        squares = (cells.get((x, y), symbol(None)) for x in range(len(x_labels)))
        rows.append(Text.assemble((f"{label:>{margin}} ", "dim"), Text(" ").join(squares)))
    heading = [Text(" " * (margin + 1) + ruler.rstrip(), "dim")] if ruler.strip() else []
    chart = _lines([*heading, *rows])
    chart.no_wrap, chart.overflow = True, "crop"
    return chart


def _marked(codes: Codes) -> dict[tuple[int, int], Text]:
    places = ((mark, code) for mark, code in codes.items() if isinstance(mark, tuple))
    return {mark: Text(code, _CODE) for mark, code in places if len(code) == 1}


def _grid(grid: widgets.Grid, codes: Codes) -> RenderableType:
    cells = {(piece.x, piece.y): symbol(piece.icon, piece.token) for piece in grid.pieces}
    cells = _marked(codes) | cells
    return _chart(cells, grid.x_labels or [""] * grid.width, grid.y_labels or [""] * grid.height)


def _orbits(orbits: widgets.Orbits, codes: Codes) -> RenderableType:
    """Unrolled, so that every place has a square: outward is up, and clockwise is to the right."""
    top = len(orbits.rings) - 1
    cells = {(x, top - ring): Text("-") for ring in orbits.lit for x in range(orbits.spokes)}
    for body in sorted(orbits.bodies, key=lambda body: bool(body.token)):
        drawn = symbol(body.icon, body.token)
        if body.icon is Icon.PLANET and body.label:
            drawn = Text(body.label[0].lower(), "bold yellow" if body.goal else "cyan")
        for ring in range(body.ring, body.ring + body.rings):
            for spoke in range(body.spoke, body.spoke + body.spokes):
                cells[spoke % orbits.spokes, top - ring] = drawn
    cells |= {(spoke, top - ring): code for (ring, spoke), code in _marked(codes).items()}
    spokes = ["" if orbits.square else str(n + 1) for n in range(orbits.spokes)]
    centre = [symbol(body.icon, body.token) for body in orbits.bodies if body.ring < 0]
    goals = [
        f"   {body.label}: orbit {orbits.rings[body.ring]}, spoke {body.spoke + 1}"
        for body in orbits.bodies
        if body.goal and body.ring >= 0
    ]
    legend = Text.assemble("Centre: ", Text(" ").join(centre), *goals)
    return Group(_chart(cells, spokes, orbits.rings[::-1]), legend)


def _roster(roster: widgets.Roster) -> RenderableType:
    table = Table(box=None, pad_edge=False, header_style="dim", show_header=any(roster.columns))
    table.add_column()
    for column in roster.columns:
        table.add_column(Text(column), justify="right")
    for row in roster.rows:
        name = Text(f"{'▶' if row.current else ' '} {row.name}")
        table.add_row(name, *map(Text, row.values), style="bold" if row.current else "")
    return table
