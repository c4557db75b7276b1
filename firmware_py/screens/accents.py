"""Accented Latin letters, each put together from its plain letter and a mark."""

import unicodedata

from PIL import Image

from firmware_py.screens.bitmaps import sheet

_ABOVE = {
    "\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde",
    "\u0304": "macron", "\u0306": "breve", "\u0307": "dot", "\u0308": "diaeresis",
    "\u030a": "ring", "\u030b": "double-acute", "\u030c": "caron",
}  # fmt: skip
_BELOW = {"\u0326": "cedilla", "\u0327": "cedilla", "\u0328": "ogonek"}
_ROWS_UNDER_A_MARK = (0, 2, 3, 4, 6)
"""Of a tall letter, which has to duck."""
_MARK_ROWS = 2
_ROWS = 8


def accented(letter: str) -> Image.Image | None:
    """In the regular font. None unless it is one of its letters with one known mark."""
    plain, *marks = list(unicodedata.normalize("NFD", letter))
    if not (plain.isascii() and plain.isalpha()) or len(marks) != 1:
        return None
    if (name := _ABOVE.get(marks[0]) or _BELOW.get(marks[0])) is None:
        return None
    base, mark = sheet("regular")[plain], sheet("accents")[name]
    is_above = marks[0] in _ABOVE
    if is_above and plain == "i":
        base = sheet("regular")["ı"]
    glyph = Image.new("1", (max(base.width, mark.width), _ROWS))
    left = (glyph.width - base.width) // 2
    if is_above and base.crop((0, 0, base.width, _MARK_ROWS)).getbbox():
        for y, row in enumerate(_ROWS_UNDER_A_MARK, _MARK_ROWS):
            glyph.paste(base.crop((0, row, base.width, row + 1)), (left, y))
    else:
        glyph.paste(base, (left, 0))
    glyph.paste(255, ((glyph.width - mark.width) // 2, 0 if is_above else _ROWS - 1), mark)
    return glyph
