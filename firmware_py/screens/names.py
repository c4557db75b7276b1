"""Players' names are up to 40 characters; a screen's line has about 25."""

from collections.abc import Sequence

from firmware_py.screens.fonts import REGULAR, Font

WIDEST_NAME = 42


def short_names(names: Sequence[str], width: int = WIDEST_NAME, font: Font = REGULAR) -> list[str]:
    """Each cut to fit. Those that would then look alike keep their last letter, or a number."""
    short = [font.shorten(name, width) for name in names]
    for endings in (
        [font.spell(name)[-1:] for name in names],
        [str(n + 1) for n in range(len(names))],
    ):
        alike = [short.count(name) > 1 for name in short]
        short = [
            font.shorten(name, width - font.width(ending) - 1) + ending if is_alike else cut
            for name, cut, ending, is_alike in zip(names, short, endings, alike, strict=True)
        ]
    return short
