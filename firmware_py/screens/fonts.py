"""Three sizes of lettering. Any text can be set: what has no glyph is transliterated."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import Image

from firmware_py.screens.accents import accented
from firmware_py.screens.bitmaps import doubled, sheet

ELLIPSIS = "…"


class RunsOn(str):
    """A wrapped line, whose words go on in the next."""


@dataclass(frozen=True)
class Font:
    sheet: str
    height: int
    """Of a capital."""
    line: int
    """From one line's top to the next."""
    scale: int = 1
    capitals_only: bool = False

    def spell(self, text: str) -> str:
        """The text in the glyphs that there are."""
        return _spell(self, text)

    def render(self, text: str) -> Image.Image:
        return _render(self, text)

    def width(self, text: str) -> int:
        return _width(self, text)

    def shorten(self, text: str, width: int) -> str:
        text = self.spell(text)
        if self.width(text) <= width:
            return text
        text = text[: width // 2]
        while text and self.width(text + ELLIPSIS) > width:
            text = text[:-1]
        return text.rstrip() + ELLIPSIS

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in self.spell(text).split():
            if lines and self.width(joined := f"{lines[-1]} {word}") <= width:
                lines[-1] = joined
            else:
                lines += self._break_word(word, width)
        return [*map(RunsOn, lines[:-1]), *lines[-1:]]

    def _break_word(self, word: str, width: int) -> list[str]:
        if self.width(word) <= width:
            return [word]
        parts = [""]
        for letter in word:
            if parts[-1] and self.width(parts[-1] + letter) > width:
                parts.append("")
            parts[-1] += letter
        return parts


TINY = Font("tiny", height=5, line=6, capitals_only=True)
REGULAR = Font("regular", height=7, line=9)
LARGE = Font("regular", height=14, line=17, scale=2)


@cache
def _glyph(font: Font, letter: str) -> Image.Image:
    picture = _drawing(font, letter) or Image.new("1", (2, 1))
    return doubled(picture) if font.scale == 2 else picture


def _drawing(font: Font, letter: str) -> Image.Image | None:
    """The tiny font has no room for accents."""
    return sheet(font.sheet).get(letter) or (None if font.capitals_only else accented(letter))


@lru_cache(maxsize=2048)
def _spell(font: Font, text: str) -> str:
    if not text.isascii():
        from anyascii import anyascii

        text = "".join(letter if _drawing(font, letter) else anyascii(letter) for letter in text)
    if font.capitals_only:
        text = text.upper()
    return "".join(" " if c.isspace() else c if _drawing(font, c) else "?" for c in text)


@lru_cache(maxsize=4096)
def _width(font: Font, text: str) -> int:
    advances = (_glyph(font, letter).width + font.scale for letter in font.spell(text))
    return max(sum(advances) - font.scale, 0)


@lru_cache(maxsize=512)
def _render(font: Font, text: str) -> Image.Image:
    picture = Image.new("1", (font.width(text), font.line - 1))
    x = 0
    for letter in font.spell(text):
        glyph = _glyph(font, letter)
        picture.paste(glyph, (x, 0))
        x += glyph.width + font.scale
    return picture
