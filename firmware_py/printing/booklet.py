"""Laying a kit out on pages."""

from enum import Enum
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from firmware_py.printing import boards
from firmware_py.printing.guide_pages import guide_columns
from firmware_py.printing.manual import Manual
from firmware_py.printing.pen import DARK, GREY, Box, Pen
from firmware_py.printing.pieces import (
    Strip,
    draw_face,
    draw_strips,
    gap,
    height_of,
    strips_of,
    words,
)
from rules_core.engine import Board, Deck, Handout, Kit

_MARGIN = 10.0
_FOOT = 6.0
_CAPTION = 7.0
_GUTTER = 4.0
_LEAST_CAPTION_WIDTH = 36.0
_BODY_TYPE = 3.1
_GUIDE_COLUMNS = 3


class Paper(Enum):
    A4 = (210.0, 297.0)
    LETTER = (215.9, 279.4)


def make_pdf(
    kit: Kit, title: str, footer: str, paper: Paper, manual: Manual | None = None
) -> bytes:
    booklet = _Booklet(title, footer, paper)
    if manual or kit.guide:
        booklet.add_guide(kit, manual or Manual())
    for part in kit.parts:
        match part:
            case Board():
                booklet.add_board(part)
            case Deck():
                booklet.add_deck(part)
            case Handout():
                booklet.add_handout(part)
    return booklet.finish()


class _Booklet:
    """Things are put on shelves, left to right and top to bottom."""

    def __init__(self, title: str, footer: str, paper: Paper) -> None:
        self._title, self._footer = title, footer
        width, self._page_height = paper.value
        self._page = Box(0, 0, width, self._page_height - _FOOT).inset(_MARGIN)
        self._file = BytesIO()
        self._canvas = Canvas(self._file, (width * mm, self._page_height * mm), invariant=True)
        self._canvas.setTitle(title)
        self._pen = Pen(self._canvas)
        self._pages = 0
        self._x = self._y = self._shelf = 0.0
        self._turn_page()

    def add_guide(self, kit: Kit, manual: Manual) -> None:
        """On pages of its own, since the rest are cut up."""
        width = (self._page.width - _GUTTER * (_GUIDE_COLUMNS - 1)) / _GUIDE_COLUMNS
        title = [*words(self._title, 8, self._page.width, bold=True)]
        height = self._page.height - height_of(title) - _GUTTER
        for number, column in enumerate(guide_columns(kit, manual, width, height)):
            if number % _GUIDE_COLUMNS == 0:
                self._add_strips(title, self._page.width)
            x, y, *_ = self._take(width, height, _GUTTER)
            draw_strips(self._pen, column, x, y, width)
        self._y = self._page.y + self._page.height

    def add_board(self, board: Board) -> None:
        """In parts, to be cut out and butted together, where one page is too small."""
        rows = boards.parts_of(board, self._page.width, self._page.height - _CAPTION)
        parts = [part for row in rows for part in row]
        for number, part in enumerate(parts):
            caption = board.layout.title
            if len(parts) > 1:
                row, column = divmod(number, len(rows[0]))
                caption += f": part {number + 1} of {len(parts)}"
                caption += f" (row {row + 1}, column {column + 1})" * (len(rows) > 1)
            width = max(part.width, _LEAST_CAPTION_WIDTH)
            x, y, *_ = self._take(width, part.height + _CAPTION, _GUTTER)
            self._pen.text(caption, x, y + 3, 3.6, bold=True, room=width)
            window = part._replace(x=x, y=y + _CAPTION)
            with self._pen.window(window, part.x, part.y):
                boards.draw(self._pen, board)
            if len(parts) > 1:
                self._pen.rectangle(window, GREY)

    def add_deck(self, deck: Deck) -> None:
        if not any(face.copies for face in deck.faces):
            return
        width, height = deck.cut.value
        self._end_shelf()
        if _CAPTION + height > self._room_left:
            self._turn_page()
        x, y, *_ = self._take(self._page.width, _CAPTION)
        self._pen.text(deck.title, x, y + 3, 3.6, bold=True, room=self._page.width)
        for face in deck.faces:
            for _ in range(face.copies):
                draw_face(self._pen, self._take(width, height), face, deck)
        self._end_shelf()
        self._y += _GUTTER

    def add_handout(self, handout: Handout) -> None:
        width = self._page.width if handout.wide else (self._page.width - _GUTTER) / 2
        inside = width - 2 * _GUTTER
        strips = [gap(2), *words(handout.title, 4.6, inside, bold=True)]
        for widget in handout.widgets:
            strips += strips_of(widget, inside, _BODY_TYPE)
        self._add_strips([*strips, gap(3)], width, framed=True)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @property
    def _room_left(self) -> float:
        return self._page.y + self._page.height - self._y

    def _add_strips(self, strips: list[Strip], width: float, *, framed: bool = False) -> None:
        while strips:
            count = len(strips)
            while height_of(strips[:count]) > self._page.height:
                count -= 1
            box = self._take(width, height_of(strips[:count]), _GUTTER)
            if framed:
                self._pen.rectangle(box, GREY)
            margin = _GUTTER * framed
            draw_strips(self._pen, strips[:count], box.x + margin, box.y, width - 2 * margin)
            strips = strips[count:]

    def _take(self, width: float, height: float, gutter: float = 0) -> Box:
        if self._x + width > self._page.x + self._page.width + 1e-6:
            self._end_shelf()
        if height > self._room_left + 1e-6:
            self._turn_page()
        box = Box(self._x, self._y, width, height)
        self._x += width + gutter
        self._shelf = max(self._shelf, height + gutter)
        return box

    def _end_shelf(self) -> None:
        self._x, self._y, self._shelf = self._page.x, self._y + self._shelf, 0.0

    def _turn_page(self) -> None:
        if self._pages:
            self._canvas.showPage()
        self._pages += 1
        self._pen.begin_page(self._page_height)
        self._x, self._y, self._shelf = self._page.x, self._page.y, 0.0
        foot, y = f"{self._title}, page {self._pages}. {self._footer}", self._page_height - _MARGIN
        self._pen.text(foot, self._page.x, y, 2.6, ink=DARK, room=self._page.width)
