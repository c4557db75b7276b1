"""Players' names are up to 40 characters; a screen's line has about 25."""

from collections.abc import Sequence

from firmware_py.screens.fonts import REGULAR

WIDEST_NAME = 42


def short_names(names: Sequence[str]) -> list[str]:
    """Each cut to fit. Those that would then look alike keep their last letter, or a number."""
    short = [REGULAR.shorten(name, WIDEST_NAME) for name in names]
    for endings in (
        [REGULAR.spell(name)[-1:] for name in names],
        [str(n + 1) for n in range(len(names))],
    ):
        alike = [short.count(name) > 1 for name in short]
        short = [
            REGULAR.shorten(name, WIDEST_NAME - REGULAR.width(ending) - 1) + ending
            if is_alike
            else cut
            for name, cut, ending, is_alike in zip(names, short, endings, alike, strict=True)
        ]
    return short
