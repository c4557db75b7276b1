"""Cards and tiles: square when each has an icon, otherwise as wide as their labels."""

from math import ceil

from firmware_py.screens.canvas import DARK, LIT, WIDTH, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY, Font
from rules_core.engine.requests import Mark
from rules_core.engine.widgets import Card, Cards

_SMALLEST = 11
_LARGEST = 24
_PADDING = 5
_TITLE_GAP = 2


def least_size(cards: Cards) -> Size:
    if not cards.cards:
        return Size(0, 0)
    width = _card_width(cards, _SMALLEST)
    columns = cards.columns or min(len(cards.cards), max(WIDTH // (width + 1), 1))
    rows = ceil(len(cards.cards) / columns)
    return Size(columns * (width + 1) - 1, rows * (_SMALLEST + 1) - 1)


def draw(canvas: Canvas, area: Area, cards: Cards, mark: Mark | None) -> None:
    if not cards.cards:
        return
    height, columns = _largest_fit(cards, area)
    width = min(_card_width(cards, height), area.width)
    rows = ceil(len(cards.cards) / columns)
    whole = area.centred(columns * (width + 1) - 1, min(rows * (height + 1) - 1, area.height))
    whole = _after_the_title(canvas, whole, cards.title, (columns - len(cards.cards)) * (width + 1))
    # Of several cards that are alike, only one is played.
    marked = next((n for n, card in enumerate(cards.cards) if card.id and card.id == mark), None)
    for number, card in enumerate(cards.cards):
        row, column = divmod(number, columns)
        place = Area(whole.x + column * (width + 1), whole.y + row * (height + 1), width, height)
        if place.bottom > area.bottom:
            canvas.clipped.append(card.label)
        else:
            _draw_card(canvas, place, card, marked=number == marked)
    if face_up := [card.label for card in cards.cards if not card.face_down]:
        canvas.words.append(REGULAR.spell(", ".join(face_up)))


def _after_the_title(canvas: Canvas, row: Area, title: str, spare: int) -> Area:
    """A row with places to spare begins with its title."""
    width = TINY.width(title) + _TITLE_GAP
    if not title or width > spare:
        return row
    place, rest = row.cut_left(width)
    canvas.label(place._replace(width=width - _TITLE_GAP), title, TINY)
    return rest


def _font(height: int) -> Font:
    return LARGE if height >= LARGE.height + 6 else REGULAR


def _card_width(cards: Cards, height: int) -> int:
    lettered = (card.label for card in cards.cards if not card.icon and not card.face_down)
    return max([height, *(_font(height).width(label) + _PADDING for label in lettered)])


def _largest_fit(cards: Cards, area: Area) -> tuple[int, int]:
    """The height of a card, and the cards in a row."""
    count, columns = len(cards.cards), 1
    for height in range(_LARGEST, _SMALLEST - 1, -1):
        fitting = (area.width + 1) // (_card_width(cards, height) + 1)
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
