"""The box's icons as outlines, for pages to draw in any size and colour."""

from math import cos, sin, tau

from firmware_py.screens.bitmaps import LARGE_ICON, icon_runs
from rules_core.engine import Icon

_SIDE = 24


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


def _points(*radii: float, repeats: int, y: float = 12) -> str:
    """Round the middle from the top, at each of these distances in turn."""
    count = len(radii) * repeats
    turns = ((r, tau * n / count) for n, r in enumerate(radii * repeats))
    return "M" + "L".join(f"{12 + r * sin(a):.1f} {y - r * cos(a):.1f}" for r, a in turns) + "z"


_TILE = "M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z"
_PIPS = _circle(7.5, 7.5, 2) + _circle(12, 12, 2) + _circle(16.5, 16.5, 2)

# Where two parts of a shape overlap, there is a hole.
_SHAPES: dict[str, str] = {
    Icon.BARREL: "M6 2h12q1.3 2.2 1.9 5H4.1Q4.7 4.2 6 2zM3.8 8.5h16.4q.6 3.5 0 7"
    "H3.8q-.6-3.5 0-7zM4.1 17h15.8q-.6 2.8-1.9 5H6q-1.3-2.2-1.9-5z",
    Icon.BOOK: "M1 4q6-2 10 1v16q-4-3-10-1zM23 4q-6-2-10 1v16q4-3 10-1z",
    Icon.CARD: "M7 1h10q3 0 3 3v16q0 3-3 3H7q-3 0-3-3V4q0-3 3-3zM12 7l-4 5 4 5 4-5z",
    Icon.COMET: "M23 1l-6 11 4-2-8 10A6.4 6.4 0 1 1 4 11l10-8-2 4z" + _circle(8.5, 15.5, 3),
    Icon.DARK_DIE: _TILE + "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2z" + _PIPS,
    Icon.DIAGONAL: "M1 10h8l6-6-3-3h10v10l-3-3-4 4 4 4 3-3v10H12l3-3-6-6H1z",
    Icon.DRONE: "M7 10a5 6.5 0 0 1 10 0q7 1 7 4t-6 3.7L20 22h-2l-2.5-4h-7L6 22H4l2-4.3"
    "Q0 17 0 14t7-4z" + "".join(_circle(x, 14, 1.5) for x in (6, 12, 18)),
    Icon.DUST: "M10 5l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM19 1l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"
    + _circle(20, 20, 1.5),
    Icon.FLAG: "M3 1h2.5v22H3zM6.5 2H22v13H6.5zM9 4h5v4.5H9zM14 8.5h5.5V13H14z",
    Icon.FLASK: "M8 1h8v2h-1v6l7 11q1 3-2 3H4q-3 0-2-3L9 9V3H8zM11 3v7l-2.5 4h7L13 10V3z",
    Icon.FORWARD: "M1 9.5h12V3l10 9-10 9v-6.5H1z",
    Icon.FUEL: "M4 2h11v9h3v7h2V8l-3-3 1.5-1.5L22 7v13h-6v-7h-1v7h1v3H2v-3h2zM6.5 4.5v6h6v-6z",
    Icon.FUSION: _points(12, 6.5, repeats=8) + _circle(12, 12, 3),
    Icon.HAZE: _circle(7, 15, 5) + _circle(16, 7, 4) + _circle(18, 18, 3) + _circle(6, 5, 2),
    Icon.HEART: "M12 22C-8 9 6-4 12 6C18-4 32 9 12 22z",
    Icon.HOME: "M12 1l12 11h-3v10h-6v-7H9v7H3V12H0z",
    Icon.ITEM: _TILE + "M7.5 9.5a4.5 4.5 0 1 1 7 3.6q-1.2.8-1.2 1.9h-2.6"
    "q0-2.5 2-3.7a1.9 1.9 0 1 0-2.6-1.8z" + _circle(12, 18, 1.6),
    Icon.LIGHT_DIE: _TILE + _PIPS,
    Icon.MOON: "M13 1A11 11 0 1 0 22.5 16A9 9 0 0 1 13 1z",
    Icon.ORE: "M7 4h10l6 7-11 11L1 11zM8 6l-3.5 4H10l1-4z",
    Icon.PLANET: _circle(12, 12, 12) + "M3 8h18l.6 2H2.4zM2.6 14.5h18.8l-.6 1.5H3.2z",
    Icon.PUSH: "M1 10h7V5l8 7-8 7v-5H1zM17 2h6v20h-6z",
    Icon.RAYS: "M10 9L6 2.5A11 11 0 0 0 1 12h7.5zM14 9l4-6.5A11 11 0 0 1 23 12h-7.5z"
    "M10.3 15l-3.8 6.5a11 11 0 0 0 11 0L13.7 15z" + _circle(12, 12, 2),
    Icon.ROCK: "M9 1l8 1 6 7-1 8-6 6-9-1-6-7 1-8z"
    + _circle(9, 9, 2.2)
    + _circle(16, 15, 1.8)
    + _circle(9, 16.5, 1),
    Icon.SCRAP: _points(11.5, 11.5, 8, 8, repeats=7) + _circle(12, 12, 3.5),
    Icon.SIDEWAYS: "M12 0l7 8h-5v8h5l-7 8-7-8h5V8H5z",
    Icon.SPEED: "M2 21A12 12 0 1 1 22 21zM10 15l8-8-4.5 10.5a2.2 2.2 0 0 1-3.5-2.5z",
    Icon.STAR: _points(12, 5.2, repeats=5, y=13),
    Icon.STORM: "M11 0h8l-5 9h7L7 24l3-11H4z",
    Icon.TROPHY: "M6 2h12v2h5q0 8-6.5 9Q15 15 13.5 15.5V19H18v3H6v-3h4.5v-3.5"
    "Q9 15 7.5 13Q1 12 1 4h5zM3.2 6q.5 3.5 3.3 4.6L6 6zM20.8 6H18l-.5 4.6Q20.3 9.5 20.8 6z",
    Icon.WALL: "M.5.5h11v7H.5zM12.5.5h11v7h-11zM0 8.5h5.5v7H0zM6.5 8.5h11v7h-11z"
    "M18.5 8.5H24v7h-5.5zM.5 16.5h11v7H.5zM12.5 16.5h11v7h-11z",
    "chequers": "".join(
        f"M{x * 6} {y * 6}h6v6h-6z" for x in range(4) for y in range(4) if (x + y) % 2
    ),
}


def icon_sheet() -> str:
    """An icon that has no outline here is drawn with the small screen's pixels."""
    shapes = {icon.value: (LARGE_ICON, _pixels(icon)) for icon in Icon if icon not in _SHAPES}
    shapes |= {name: (_SIDE, path) for name, path in _SHAPES.items()}
    symbols = "".join(
        f'<symbol id="{name}" viewBox="0 0 {side} {side}">'
        f'<path fill-rule="evenodd" d="{path}"/></symbol>'
        for name, (side, path) in shapes.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def _pixels(icon: Icon) -> str:
    return "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in icon_runs(icon))
