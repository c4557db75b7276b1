"""Reading a screen from its pixels alone."""

import segno

from firmware_py.screens.fonts import LARGE, REGULAR, TINY

_INVERT = bytes.maketrans(b"\0\xff", b"\xff\0")


def has_lettering(image, words, *, dark=False):
    """In any of the fonts: dark on light, or unless `dark` is asked for, light on dark."""
    screen = _rows(image)
    for font in (REGULAR, LARGE, TINY):
        lettering = _rows(font.render(words))[: font.height]
        inverse = [row.translate(_INVERT) for row in lettering]
        if _holds(screen, inverse) or (not dark and _holds(screen, lettering)):
            return True
    return False


def has_code(image, content):
    """Whether the left half is that QR code, at two pixels a module."""
    modules = segno.make_qr(content, error="L").matrix
    corner = (64 - 2 * len(modules)) // 2
    return list(modules) == [
        bytearray(not image.getpixel((corner + 2 * x, corner + 2 * y)) for x in range(len(row)))
        for y, row in enumerate(modules)
    ]


def _rows(image):
    pixels = image.convert("L").tobytes()
    return [pixels[y * image.width : (y + 1) * image.width] for y in range(image.height)]


def _holds(screen, picture):
    width = len(picture[0])
    return any(
        all(screen[y + dy][x : x + width] == row for dy, row in enumerate(picture))
        for y in range(len(screen) - len(picture) + 1)
        for x in range(len(screen[0]) - width + 1)
    )
