"""The podium: the winner on the tallest block, with the others to either side."""

from firmware_py.screens.bitmaps import ICON
from firmware_py.screens.canvas import DARK, LIT, WIDTH, Align, Area, Canvas, Size
from firmware_py.screens.fonts import LARGE, REGULAR, TINY
from firmware_py.screens.names import short_names
from firmware_py.screens.scenes import Podium
from rules_core.engine.widgets import Icon

_LEFT_TO_RIGHT = (1, 0, 2, 3)
MOST_PLACES = len(_LEFT_TO_RIGHT)
_WIDEST_BLOCK = 42
_LOWEST_BLOCK = REGULAR.line + 2


def least_size(podium: Podium) -> Size:
    return Size(WIDTH, 32)


def draw(canvas: Canvas, area: Area, podium: Podium) -> None:
    ranks = [rank for rank in _LEFT_TO_RIGHT if rank < len(podium.places)]
    width = min(area.width // len(ranks), _WIDEST_BLOCK)
    left = area.centred(width * len(ranks), 0).x
    tallest = max(area.height - REGULAR.line - ICON - 2, _LOWEST_BLOCK + 3)
    drop = (tallest - _LOWEST_BLOCK) / max(len(ranks) - 1, 1)
    in_tiny = short_names([place.name for place in podium.places], width - 1, TINY)
    for rank, place in enumerate(podium.places[: len(ranks)]):
        equals = (
            n for n, p in enumerate(podium.places) if (p.score, p.won) == (place.score, place.won)
        )
        height = round(tallest - drop * next(equals))
        block = Area(left + ranks.index(rank) * width, area.bottom - height, width - 1, height)
        canvas.tile(block) if place.won else canvas.outline(block)
        score = str(place.score)
        roomy = height >= LARGE.height + 4 and LARGE.width(score) < block.width - 2
        small = REGULAR if REGULAR.width(score) <= block.width else TINY
        canvas.label(block, score, LARGE if roomy else small, DARK if place.won else LIT)
        font = REGULAR if REGULAR.width(place.name) <= block.width else TINY
        name = block._replace(y=block.y - font.line)
        canvas.text(
            name, place.name if font is REGULAR else in_tiny[rank], font, Align.CENTRE, noted=False
        )
        canvas.words.append(f"{REGULAR.spell(place.name)} {score}")
        if place.won and name.y - ICON - 1 >= area.y:
            canvas.icon(Area(block.x, name.y - ICON - 1, block.width, ICON), Icon.TROPHY)
