"""Orbits round a centre: the lit rings, the outermost, and the bodies on them."""

from dataclasses import dataclass
from math import cos, sin, tau

from firmware_py.screens.bitmaps import ICON, SMALL_ICON
from firmware_py.screens.canvas import DARK, LIT, Area, Canvas, Size
from firmware_py.screens.fonts import TINY
from rules_core.engine.requests import Mark
from rules_core.engine.widgets import Body, Icon, Orbits

_MARGIN = 4
_HUB = 4
"""The radius left free for whatever is at the centre."""
_WIDEST = 2.2
_FEW_RINGS = 8
_GOAL = 9


@dataclass(frozen=True)
class _Sky:
    orbits: Orbits
    x: int
    y: int
    across: int
    down: int

    def place(self, ring: float, spoke: float) -> tuple[int, int]:
        if ring < 0:
            return self.x, self.y
        angle = tau * spoke / self.orbits.spokes
        dx, dy = sin(angle), -cos(angle)
        if self.orbits.square:
            longer = max(abs(dx), abs(dy))
            dx, dy = dx / longer, dy / longer
        across, down = self.radii(ring)
        return round(self.x + dx * across), round(self.y + dy * down)

    def radii(self, ring: float) -> tuple[int, int]:
        share = (ring + 1) / len(self.orbits.rings)
        return (
            round(_HUB + (self.across - _HUB) * share),
            round(_HUB + (self.down - _HUB) * share),
        )

    def spot(self, ring: float, spoke: float, side: int) -> Area:
        x, y = self.place(ring, spoke)
        return Area(x - side // 2, y - side // 2, side, side)


def least_size(orbits: Orbits) -> Size:
    return Size(44, 34)


def draw(canvas: Canvas, area: Area, orbits: Orbits, mark: Mark | None) -> None:
    down = (min(area.height, area.width) - 1) // 2 - _MARGIN + 1
    across = min((area.width - 1) // 2 - _MARGIN + 1, int(down * _WIDEST))
    sky = _Sky(orbits, area.x + area.width // 2, area.y + area.height // 2, across, down)
    last = len(orbits.rings) - 1
    _draw_ring(canvas, sky, last, spacing=3 if last < _FEW_RINGS else 4)
    if last < _FEW_RINGS:
        quarters = [orbits.spokes * quarter / 4 for quarter in range(4)]
        canvas.draw.point([sky.place(r, spoke) for r in range(last) for spoke in quarters], LIT)
    for ring in orbits.lit:
        _draw_ring(canvas, sky, ring, spacing=1 if last < _FEW_RINGS else 2)
    for body in sorted(orbits.bodies, key=lambda body: (bool(body.token), body.goal)):
        _draw_body(canvas, sky, body)
    for goal in (body for body in orbits.bodies if body.goal):
        _draw_name(canvas, sky, goal, area)
    if isinstance(mark, tuple):
        x, y = sky.place(*mark)
        canvas.fill(Area(x - 2, y - 2, 5, 5), DARK)
        canvas.draw.line((x - 2, y - 2, x + 2, y + 2), LIT)
        canvas.draw.line((x - 2, y + 2, x + 2, y - 2), LIT)


def _draw_ring(canvas: Canvas, sky: _Sky, ring: int, spacing: int) -> None:
    across, down = sky.radii(ring)
    if sky.orbits.square:
        sides = [(dx, dy) for dx in range(-across, across + 1) for dy in (-down, down)]
        ends = [(dx, dy) for dy in range(-down, down + 1) for dx in (-across, across)]
        dots = [(dx, dy) for dx, dy in sides if dx % spacing == 0]
        dots += [(dx, dy) for dx, dy in ends if dy % spacing == 0]
        canvas.draw.point([(sky.x + dx, sky.y + dy) for dx, dy in dots], LIT)
    elif spacing == 1:
        canvas.draw.ellipse((sky.x - across, sky.y - down, sky.x + across, sky.y + down), None, LIT)
    else:
        count = 4 * round(tau * (across + down) / 8 / (spacing + 0.5))
        canvas.draw.point(
            [sky.place(ring, sky.orbits.spokes * n / count) for n in range(count)], LIT
        )


def _spot_of(sky: _Sky, body: Body) -> Area:
    if body.token:
        side = ICON
    elif _is_a_disc(body):
        side = _GOAL if body.goal else 3 if body.spokes == 1 else 5
    else:
        side = ICON if len(sky.orbits.rings) <= _FEW_RINGS else SMALL_ICON
    return sky.spot(body.ring + (body.rings - 1) / 2, body.spoke + (body.spokes - 1) / 2, side)


def _is_a_disc(body: Body) -> bool:
    return body.icon is Icon.PLANET and body.ring >= 0


def _draw_body(canvas: Canvas, sky: _Sky, body: Body) -> None:
    spot = _spot_of(sky, body)
    if body.token:
        canvas.tile(spot.inset(-1), DARK)
        canvas.token(spot, body.token)
    elif _is_a_disc(body) and body.goal:
        canvas.draw.ellipse(spot.corners, DARK, LIT)
        canvas.tile(spot.inset(2))
    elif _is_a_disc(body):
        canvas.tile(spot.inset(-1), DARK)
        canvas.tile(spot)
    elif body.icon:
        canvas.tile(spot.inset(-1), DARK)
        canvas.icon(spot, body.icon)


def _draw_name(canvas: Canvas, sky: _Sky, goal: Body, area: Area) -> None:
    """Against the goal, on whichever side hides least. A craft or the Moon counts for most."""
    name = TINY.shorten(goal.label, area.width - 2)
    width, height, spot = TINY.width(name) + 2, TINY.height + 2, _spot_of(sky, goal)
    middle = spot.centred(width, height)

    def within_the_area(x: int, y: int) -> Area:
        x, y = min(x, area.right - width), min(y, area.bottom - height)
        return Area(max(x, area.x), max(y, area.y), width, height)

    def hides(place: Area) -> int:
        return sum(
            _overlap(place, _spot_of(sky, body)) * (1 if _is_a_disc(body) and not body.goal else 20)
            for body in sky.orbits.bodies
        )

    sides = [(spot.right, middle.y), (spot.x - width, middle.y)]
    for x in (middle.x, spot.x, spot.right - width):
        sides += [(x, spot.y - height), (x, spot.bottom)]
    place = min((within_the_area(x, y) for x, y in sides), key=hides)
    canvas.fill(place, DARK)
    canvas.text(place.inset(1), name, TINY)


def _overlap(one: Area, other: Area) -> int:
    width = min(one.right, other.right) - max(one.x, other.x)
    height = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(width, 0) * max(height, 0)
