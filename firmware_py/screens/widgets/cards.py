"""Cards and tiles: square when each has an icon, otherwise as wide as their labels."""

from math import ceil

from firmware_py.screens.canvas import DARK, LIT, WIDTH, Align, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY, Font
from rules_core.engine.requests import Mark
from rules_core.engine.widgets import Card, Cards

_SMALLEST = 11
_LARGEST = 24
_PADDING = 5
_TITLE_GAP = 2
_WIDEST_MARGIN = 100


def least_size(cards: Cards) -> Size:
    if not cards.cards:
        return Size(0, 0)
    width = _card_width(cards, _SMALLEST)
    columns = cards.columns or min(len(cards.cards), max(WIDTH // (width + 1), 1))
    rows = ceil(len(cards.cards) / columns)
    return Size(_margin(cards) + columns * (width + 1) - 1, rows * (_SMALLEST + 1) - 1)


def draw(canvas: Canvas, area: Area, cards: Cards, mark: Mark | None) -> None:
    if not cards.cards:
        return
    height, columns = _largest_fit(cards, area)
    width = min(_card_width(cards, height), area.width)
    rows = ceil(len(cards.cards) / columns)
    margin = _margin(cards)
    whole = area.centred(
        margin + columns * (width + 1) - 1, min(rows * (height + 1) - 1, area.height)
    )
    titles, whole = whole.cut_left(margin)
    for row, title in enumerate(cards.row_titles):
        _draw_title(canvas, Area(titles.x, titles.y + row * (height + 1), margin, height), title)
    whole = _after_the_title(canvas, area, whole, cards, (columns - len(cards.cards)) * (width + 1))
    # Of several cards that are alike, only one is played.
    marked = next((n for n, card in enumerate(cards.cards) if card.id and card.id == mark), None)
    for number, card in enumerate(cards.cards):
        row, column = divmod(number, columns)
        place = Area(whole.x + column * (width + 1), whole.y + row * (height + 1), width, height)
        if place.bottom > area.bottom:
            canvas.clipped.append(card.label)
        else:
            _draw_card(canvas, place, card, marked=number == marked or card.current)
    if face_up := [card.label for card in cards.cards if not card.face_down]:
        canvas.words.append(REGULAR.spell(", ".join(face_up)))


def _after_the_title(canvas: Canvas, area: Area, row: Area, cards: Cards, spare: int) -> Area:
    """A row with places to spare begins with its title, which may reach into the room beside it."""
    width = _title_width(cards.title)
    lacking = max(width - spare, 0)
    if not cards.title or spare <= 0 or row.width + lacking > area.width:
        return row
    place, rest = area.centred(row.width + lacking, row.height).cut_left(width)
    _draw_title(canvas, place, cards.title)
    return rest


def _title_width(title: str) -> int:
    return max(map(TINY.width, title.split("\n"))) + _TITLE_GAP


def _draw_title(canvas: Canvas, area: Area, title: str) -> None:
    lines = title.split("\n")
    block = area.centred(area.width, len(lines) * TINY.line - 1)
    for number, line in enumerate(lines):
        place = Area(area.x, block.y + number * TINY.line, area.width - _TITLE_GAP, TINY.line)
        canvas.text(place, TINY.shorten(line, place.width), TINY, Align.RIGHT)


def _margin(cards: Cards) -> int:
    """The room for the titles of the rows."""
    return min(max(map(_title_width, cards.row_titles), default=0), _WIDEST_MARGIN)


def _font(height: int) -> Font:
    return LARGE if height >= LARGE.height + 6 else REGULAR


def _card_width(cards: Cards, height: int) -> int:
    lettered = (card.label for card in cards.cards if not card.icon and not card.face_down)
    return max([height, *(_font(height).width(label) + _PADDING for label in lettered)])


def _largest_fit(cards: Cards, area: Area) -> tuple[int, int]:
    """The height of a card, and the cards in a row."""
    count, columns = len(cards.cards), 1
    for height in range(_LARGEST, _SMALLEST - 1, -1):
        fitting = (area.width - _margin(cards) + 1) // (_card_width(cards, height) + 1)
        columns = cards.columns or min(max(fitting, 1), count)
        if columns <= fitting and ceil(count / columns) * (height + 1) - 1 <= area.height:
            return height, columns
    return _SMALLEST, columns


def _draw_card(canvas: Canvas, area: Area, card: Card, *, marked: bool) -> None:
    canvas.tile(area) if marked else canvas.outline(area)
    ink = DARK if marked else LIT
    if card.face_down:
        canvas.label(area, "?", TINY if area.height < 15 else REGULAR, ink)
    elif card.icon:
        canvas.icon(area.inset(2), card.icon, ink)
    else:
        canvas.label(area, card.label, _font(area.height), ink)
