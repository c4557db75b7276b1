"""Boards, drawn from the same widgets and with the same coordinates as the screens."""

from math import cos, sin, tau

from firmware_py.printing.pen import GREY, INK, PALE, WHITE, Box, Pen
from rules_core.engine import Board, Body, Grid, Icon, Orbits

_RULER = 7.0
_HUB_RINGS = 4
_TERRAIN = {Icon.HAZE: GREY, Icon.FLAG: GREY, Icon.FUEL: GREY}


def size_of(board: Board) -> tuple[float, float]:
    layout, square = board.layout, board.square_mm
    if isinstance(layout, Grid):
        return _RULER + layout.width * square, _RULER + layout.height * square
    side = 2 * (_RULER + (len(layout.rings) + _HUB_RINGS) * square)
    return side, side


def draw(pen: Pen, board: Board) -> None:
    """With its top left at the origin."""
    if isinstance(board.layout, Grid):
        _draw_grid(pen, board.layout, board.square_mm)
    else:
        _Sky(pen, board.layout, board.square_mm, size_of(board)[0] / 2).draw()


def _draw_grid(pen: Pen, grid: Grid, side: float) -> None:
    def square(x: int, y: int) -> Box:
        return Box(_RULER + x * side, _RULER + y * side, side, side)

    for x in range(grid.width):
        for y in range(grid.height):
            pen.rectangle(square(x, y), GREY)
    for piece in grid.pieces:
        x_mm, y_mm = square(piece.x, piece.y).middle
        if piece.token:
            pen.text(piece.token, x_mm, y_mm, side * 0.45, bold=True, centred=True, ink=GREY)
        elif piece.icon is Icon.WALL:
            pen.rectangle(square(piece.x, piece.y), GREY, GREY)
        elif piece.icon:
            pen.icon(piece.icon, x_mm, y_mm, side * 0.6, _TERRAIN.get(piece.icon, INK))
    pen.rectangle(Box(_RULER, _RULER, grid.width * side, grid.height * side))
    for x, label in enumerate(grid.x_labels):
        pen.text(label, square(x, 0).middle[0], _RULER / 2, 3.5, centred=True, room=side)
    for y, label in enumerate(grid.y_labels):
        pen.text(label, _RULER / 2, square(0, y).middle[1], 3.5, centred=True, room=_RULER)


class _Sky:
    def __init__(self, pen: Pen, orbits: Orbits, ring_width: float, centre: float) -> None:
        self.pen, self.orbits, self.width, self.centre = pen, orbits, ring_width, centre

    def draw(self) -> None:
        pen, orbits, rings = self.pen, self.orbits, len(self.orbits.rings)
        for ring in range(rings - 1, -2, -1):
            fill = PALE if ring in orbits.lit else WHITE
            pen.circle(self.centre, self.centre, self._radius(ring + 0.5), GREY, fill)
        for spoke in range(orbits.spokes):
            pen.line(self._at(-0.5, spoke - 0.5), self._at(rings - 0.5, spoke - 0.5), GREY)
            outside = self._at(rings - 0.5 + _RULER / 2 / self.width, spoke)
            pen.text(str(spoke + 1), *outside, 4, bold=True, centred=True)
        covered = {place for body in orbits.bodies for place in self._places(body)}
        for spoke in range(0, orbits.spokes, max(orbits.spokes // 4, 1)):
            for ring, name in enumerate(orbits.rings):
                if (ring, spoke) not in covered:
                    pen.text(name, *self._at(ring, spoke), self.width / 3, centred=True, ink=GREY)
        for body in orbits.bodies:
            self._draw_body(body)

    def _draw_body(self, body: Body) -> None:
        x, y = self._at(body.ring + (body.rings - 1) / 2, body.spoke + (body.spokes - 1) / 2)
        size = self.width * (0.7 if body.ring >= 0 else 2.5)
        if body.ring < 0:
            x = y = self.centre
        elif body.icon is Icon.PLANET:
            for ring, spoke in self._places(body):
                edge = [spoke - 0.5 + step / 8 for step in range(9)]
                inner = [self._at(ring - 0.5, along) for along in edge]
                self.pen.polygon(inner + [self._at(ring + 0.5, at) for at in edge[::-1]], PALE)
        if body.icon:
            self.pen.icon(body.icon, x, y - bool(body.label) * size / 4, size, GREY)
        self.pen.text(body.label, x, y + size * 0.55, 3.6, bold=True, centred=True)

    def _places(self, body: Body) -> list[tuple[int, int]]:
        spokes = [(body.spoke + n) % self.orbits.spokes for n in range(body.spokes)]
        return [(body.ring + n, spoke) for n in range(body.rings) for spoke in spokes]

    def _radius(self, ring: float) -> float:
        return (_HUB_RINGS + ring + 0.5) * self.width

    def _at(self, ring: float, spoke: float) -> tuple[float, float]:
        angle, radius = tau * spoke / self.orbits.spokes, self._radius(ring)
        return self.centre + radius * sin(angle), self.centre - radius * cos(angle)
