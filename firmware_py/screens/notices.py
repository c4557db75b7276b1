"""One thing with the whole screen to itself."""

from msgspec.structs import replace

from firmware_py.screens import pictures
from firmware_py.screens.canvas import (
    DARK,
    HEIGHT,
    SCREEN,
    WIDTH,
    Align,
    Area,
    Canvas,
    block_height,
)
from firmware_py.screens.fonts import LARGE, REGULAR
from firmware_py.screens.paging import cut_to_fit, text_pages
from firmware_py.screens.scenes import Notice, Picture

_LEAST_PICTURE = 20
_NOTE_GAP = 4
_GO_ON = "OK"
_GO_ON_KEY = Area(WIDTH - 15, HEIGHT - REGULAR.line, 15, REGULAR.line)


def pages_of_notice(notice: Notice) -> list[Notice]:
    """Itself where it fits. Otherwise its words come first, and then its picture."""
    picture = notice.picture
    if picture and _fits_above(picture, _caption(notice, notice.text)):
        return [notice]
    room = _room_for_words(notice).height // REGULAR.line
    lines = len(REGULAR.wrap(notice.text, WIDTH) + REGULAR.wrap(notice.note, WIDTH))
    pages = [replace(notice, picture=None)] if notice.text or notice.note else []
    if lines > room - bool(notice.note):
        texts = text_pages([notice.text, notice.note], room)
        pages = [Notice("", note=" ".join(page), waits=notice.waits) for page in texts]
    if picture:
        parts = cut_to_fit(picture, lambda part: _fits_above(part, _caption(notice, "")))
        pages += [Notice("", part, waits=notice.waits) for part in parts]
    return pages


def draw_notice(canvas: Canvas, notice: Notice) -> None:
    if notice.picture:
        _draw_with_its_picture(canvas, notice, notice.picture)
    else:
        _draw_words(canvas, _room_for_words(notice), notice)
    if notice.waits:
        canvas.tile(_GO_ON_KEY)
        canvas.label(_GO_ON_KEY, _GO_ON, REGULAR, DARK)
        canvas.words.append(f"▶ {_GO_ON}")


def _room_for_words(notice: Notice) -> Area:
    return SCREEN.cut_bottom(_GO_ON_KEY.height * notice.waits)[1]


def _caption(notice: Notice, *texts: str) -> list[str]:
    """Its last line leaves room for the key that goes on."""
    lines = [line for text in texts for line in REGULAR.wrap(text, WIDTH)]
    is_in_the_way = not lines or REGULAR.width(lines[-1]) > _GO_ON_KEY.x - _NOTE_GAP
    return [*lines, *[""] * (notice.waits and is_in_the_way)]


def _above(caption: list[str]) -> Area:
    return SCREEN.cut_bottom(len(caption) * REGULAR.line + bool(caption))[1]


def _fits_above(picture: Picture, caption: list[str]) -> bool:
    size = pictures.least_size(picture)
    return max(size.height, _LEAST_PICTURE) <= _above(caption).height and size.width <= WIDTH


def _draw_with_its_picture(canvas: Canvas, notice: Notice, picture: Picture) -> None:
    """The note is an aside, left to the Why menu where it would crowd the picture out."""
    caption = _caption(notice, notice.text, notice.note)
    if not _fits_above(picture, caption):
        caption = _caption(notice, notice.text)
    pictures.draw(canvas, _above(caption), [picture], None)
    for row, line in enumerate(caption, -len(caption)):
        width = _GO_ON_KEY.x if notice.waits and row == -1 else WIDTH
        place = Area(0, HEIGHT + 1 + row * REGULAR.line, width, REGULAR.line)
        canvas.text(place, line, REGULAR, Align.CENTRE)


def _draw_words(canvas: Canvas, area: Area, notice: Notice) -> None:
    text, note = REGULAR.wrap(notice.text, WIDTH), REGULAR.wrap(notice.note, WIDTH)
    gap = _NOTE_GAP * bool(text and note)
    note_height = block_height(len(note)) + gap
    large = LARGE.wrap(notice.text, WIDTH)
    unbroken = " ".join(large) == " ".join(text)
    font = LARGE if unbroken and len(large) * LARGE.line + note_height <= area.height else REGULAR
    lines = large if font is LARGE else text
    height = block_height(len(lines), font)
    whole = area.centred(WIDTH, min(height + note_height, area.height))
    top, rest = whole.cut_top(min(height, whole.height))
    canvas.lines(top, lines, font, Align.CENTRE)
    canvas.lines(rest.cut_top(gap)[1], note, REGULAR, Align.CENTRE)
