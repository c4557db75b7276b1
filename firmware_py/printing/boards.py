"""Boards, drawn from the same widgets and with the same coordinates as the screens."""

from itertools import pairwise, product
from math import ceil, cos, sin, tau

from firmware_py.printing.pen import DARK, GREY, INK, PALE, WHITE, Box, Pen
from rules_core.engine import Board, Body, Grid, Icon, Orbits

_RULER = 6.0
_HUB_RINGS = 3
_HEAVY_LINE = 0.8
_SPOKES_BETWEEN_NAMES = 3


def parts_of(board: Board, width: float, height: float) -> list[list[Box]]:
    """The board in rows of even parts, none above that size. A grid is cut between squares."""
    layout, side = board.layout, board.square_mm
    if isinstance(layout, Grid):
        left, top = _rulers(layout)
        xs, ys = _cuts(left, layout.width, side, width), _cuts(top, layout.height, side, height)
    else:
        across = 2 * _outer_radius(layout, side)
        xs, ys = (_even_cuts(across, room) for room in (width, height))
    return [[Box(x, y, x2 - x, y2 - y) for x, x2 in pairwise(xs)] for y, y2 in pairwise(ys)]


def draw(pen: Pen, board: Board) -> None:
    """With its top left at the origin."""
    if isinstance(board.layout, Grid):
        _Squares(pen, board, board.layout).draw()
    else:
        _Sky(pen, board.layout, board.square_mm).draw()


def _cuts(ruler: float, squares: int, side: float, room: float) -> list[float]:
    parts = ceil(squares / max((room - ruler) // side, 1))
    return [0, *(ruler + side * (squares * part // parts) for part in range(1, parts + 1))]


def _even_cuts(length: float, room: float) -> list[float]:
    parts = ceil(length / room)
    return [length * part / parts for part in range(parts + 1)]


def _rulers(grid: Grid) -> tuple[float, float]:
    return _RULER * bool(grid.y_labels), _RULER * bool(grid.x_labels)


def _outer_radius(orbits: Orbits, ring_width: float) -> float:
    return _RULER + (len(orbits.rings) + _HUB_RINGS) * ring_width


class _Squares:
    def __init__(self, pen: Pen, board: Board, grid: Grid) -> None:
        self.pen, self.board, self.grid, self.side = pen, board, grid, board.square_mm
        self.left, self.top = _rulers(grid)

    def draw(self) -> None:
        pen, grid, side = self.pen, self.grid, self.side
        for place in product(range(grid.width), range(grid.height)):
            pen.rectangle(self._square(*place), GREY, PALE if place in self.board.shaded else None)
        for piece in grid.pieces:
            square = self._square(piece.x, piece.y)
            if piece.token:
                pen.text(piece.token, *square.middle, side / 3, centred=True, ink=DARK)
            elif piece.icon is Icon.WALL:
                pen.rectangle(square, INK, DARK)
            elif piece.icon:
                has_caption = (piece.x, piece.y) in self.board.captions
                x, y = square.middle
                pen.icon(piece.icon, x, y + has_caption * side / 10, side / 2, DARK)
        for place, caption in self.board.captions.items():
            square = self._square(*place)
            pen.text(caption, square.middle[0], square.y + 2.4, 2.5, centred=True, room=side - 2)
        self._draw_borders()
        self._draw_rulers()

    def _draw_borders(self) -> None:
        grid, zones, side = self.grid, self.board.zones, self.side
        for (x, y), zone in zones.items():
            left, top, *_ = self._square(x, y)
            for neighbour, end in (
                ((x - 1, y), (left, top + side)),
                ((x, y - 1), (left + side, top)),
            ):
                if zones.get(neighbour, zone) != zone:
                    self.pen.line((left, top), end, thickness=_HEAVY_LINE)
        self.pen.rectangle(Box(self.left, self.top, grid.width * side, grid.height * side))

    def _draw_rulers(self) -> None:
        for x, label in enumerate(self.grid.x_labels):
            self.pen.text(label, self._square(x, 0).middle[0], _RULER / 2, 3.5, centred=True)
        for y, label in enumerate(self.grid.y_labels):
            self.pen.text(label, _RULER / 2, self._square(0, y).middle[1], 3.5, centred=True)

    def _square(self, x: int, y: int) -> Box:
        return Box(self.left + x * self.side, self.top + y * self.side, self.side, self.side)


class _Sky:
    """Turned by half a spoke from the screen's, so that page edges fall between spaces."""

    def __init__(self, pen: Pen, orbits: Orbits, ring_width: float) -> None:
        self.pen, self.orbits, self.width = pen, orbits, ring_width
        self.centre = _outer_radius(orbits, ring_width)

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
        for spoke in range(1, orbits.spokes, _SPOKES_BETWEEN_NAMES):
            for ring, name in enumerate(orbits.rings):
                if (ring, spoke) not in covered:
                    pen.text(name, *self._at(ring, spoke), self.width / 3, centred=True, ink=DARK)
        for body in orbits.bodies:
            self._draw_body(body)

    def _draw_body(self, body: Body) -> None:
        pen, width = self.pen, self.width
        if body.ring < 0:
            if body.icon:
                pen.icon(body.icon, self.centre, self.centre - width / 2, width * 2, DARK)
            pen.text(body.label, self.centre, self.centre + width * 1.2, 5, bold=True, centred=True)
            return
        for ring, spoke in self._places(body):
            edge = [spoke - 0.5 + step / 8 for step in range(9)]
            inner = [self._at(ring - 0.5, along) for along in edge]
            pen.polygon(inner + [self._at(ring + 0.5, along) for along in edge[::-1]], PALE)
        for ring, spoke in self._places(body):
            if body.label and ring == body.ring:
                self._write_along(body.label, ring, spoke)
            elif body.icon:
                pen.icon(body.icon, *self._at(ring, spoke), width * 0.6, DARK)

    def _write_along(self, label: str, ring: int, spoke: int) -> None:
        """Along the ring, and never upside down."""
        degrees = (360 * (spoke + 0.5) / self.orbits.spokes + 90) % 180 - 90
        room = tau * self._radius(ring) / self.orbits.spokes - 2
        with self.pen.turned(*self._at(ring, spoke), degrees):
            self.pen.text(label, 0, 0, self.width * 0.45, bold=True, centred=True, room=room)

    def _places(self, body: Body) -> list[tuple[int, int]]:
        spokes = [(body.spoke + n) % self.orbits.spokes for n in range(body.spokes)]
        return [(body.ring + n, spoke) for n in range(body.rings) for spoke in spokes]

    def _radius(self, ring: float) -> float:
        return (_HUB_RINGS + ring + 0.5) * self.width

    def _at(self, ring: float, spoke: float) -> tuple[float, float]:
        angle, radius = tau * (spoke + 0.5) / self.orbits.spokes, self._radius(ring)
        return self.centre + radius * sin(angle), self.centre - radius * cos(angle)
