"""Orbits round a centre: the lit rings, the outermost, and the bodies on them."""

from dataclasses import dataclass
from itertools import chain
from math import cos, dist, inf, sin, tau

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
_CROSS = 5
_TOUCHING = 3
_FURTHEST_NAME = 10
_MODEL = Area(0, 0, 66, 45)
"""The room that a sky has beside a list of moves."""
_OVERSHOOT = 4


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


def _sky_in(area: Area, orbits: Orbits) -> _Sky:
    down = (min(area.height, area.width) - 1) // 2 - _MARGIN + 1
    across = min((area.width - 1) // 2 - _MARGIN + 1, int(down * _WIDEST))
    return _Sky(orbits, area.x + area.width // 2, area.y + area.height // 2, across, down)


def draw(canvas: Canvas, area: Area, orbits: Orbits, mark: Mark | None) -> None:
    sky = _sky_in(area, orbits)
    last = len(orbits.rings) - 1
    _draw_ring(canvas, sky, last, spacing=3 if last < _FEW_RINGS else 4)
    if last < _FEW_RINGS:
        quarters = [orbits.spokes * quarter / 4 for quarter in range(4)]
        canvas.draw.point([sky.place(r, spoke) for r in range(last) for spoke in quarters], LIT)
    for ring in orbits.lit:
        _draw_ring(canvas, sky, ring, spacing=1 if last < _FEW_RINGS else 2)
    _draw_bodies(canvas, sky, area, sky.spot(*mark, _CROSS) if isinstance(mark, tuple) else None)


def _draw_bodies(canvas: Canvas, sky: _Sky, area: Area, cross: Area | None) -> None:
    """A ring is a pixel from the next, so things step aside: craft, then moons, then the cross."""
    bodies = sky.orbits.bodies
    crafts = sorted((body for body in bodies if body.token), key=lambda c: (c.ring, c.token))
    spots = _spread(sky, crafts, area)
    scenery = [(body, _spot_of(sky, body)) for body in bodies if not body.token]
    fixed = [spot for body, spot in scenery if _is_fixed(body)]
    for n, (body, spot) in enumerate(scenery):
        if not _is_fixed(body) and not _is_free(spot, spots):
            scenery[n] = body, _nearest_free(spot, fixed + spots, area) or spot
    # The goal is last, since a craft's dark edge would break its ring.
    for body, spot in sorted([*scenery, *zip(crafts, spots, strict=True)], key=lambda b: b[0].goal):
        _draw_body(canvas, spot, body)
    taken = [*(spot for _, spot in scenery), *spots]
    if cross:
        cross = _nearest_free(cross, taken, area) or cross
        taken.append(cross)
    for goal, spot in scenery:
        if goal.goal and goal.label:
            _draw_name(canvas, goal.label, spot, taken, area)
    if cross:
        left, top, right, bottom = cross.corners
        canvas.fill(cross.inset(-1), DARK)
        canvas.draw.line((left, top, right, bottom), LIT)
        canvas.draw.line((left, bottom, right, top), LIT)


def _spread(sky: _Sky, crafts: list[Body], area: Area) -> list[Area]:
    """Each craft's side is settled on a sky of one size, so that it holds as the menus change."""
    model = _sky_in(_MODEL, sky.orbits)
    in_model, taken = _landmarks(model), _landmarks(sky)
    spots = []
    for craft in crafts:
        wanted = _spot_of(model, craft)
        aside = _nearest_free(wanted, in_model, _MODEL) or wanted
        in_model.append(aside)
        way = aside.x - wanted.x, aside.y - wanted.y
        spots.append(_step_aside(_spot_of(sky, craft), way, taken, area))
        taken.append(spots[-1])
    return spots


def _step_aside(spot: Area, way: tuple[int, int], taken: list[Area], area: Area) -> Area:
    """That way, and no further than it must."""
    length = max(abs(way[0]), abs(way[1]))
    for step in range(length + _OVERSHOOT if length else 0):
        dx, dy = (round(side * step / length) for side in way)
        place = _within(spot._replace(x=spot.x + dx, y=spot.y + dy), area)
        if _is_free(place, taken):
            return place
    aside = spot._replace(x=spot.x + way[0], y=spot.y + way[1])
    return _nearest_free(aside, taken, area) or spot


def _landmarks(sky: _Sky) -> list[Area]:
    """What craft keep clear of. It is the same whichever planet is the goal."""
    fixed = filter(_is_fixed, sky.orbits.bodies)
    return [_spot_of(sky, body).centred(ICON, ICON) for body in fixed]


def _is_fixed(body: Body) -> bool:
    return not body.token and (body.ring < 0 or _is_a_disc(body))


def _is_free(spot: Area, taken: list[Area]) -> bool:
    return not any(_overlap(spot.inset(-1), other) for other in taken)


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


def _draw_body(canvas: Canvas, spot: Area, body: Body) -> None:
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


def _draw_name(canvas: Canvas, label: str, goal: Area, taken: list[Area], area: Area) -> None:
    """As near the goal as hides nothing. Far off, it would seem to name another planet."""
    name = TINY.shorten(label, area.width - 2)
    place = _nearest_free(goal.centred(TINY.width(name), TINY.height), taken, area)
    if place is None or _gap(place, goal) > _FURTHEST_NAME:
        return
    canvas.fill(place.inset(-1), DARK)
    if _gap(place, goal) > _TOUCHING:
        _draw_leader(canvas, goal, place, taken)
    canvas.text(place, name, TINY)


def _draw_leader(canvas: Canvas, goal: Area, name: Area, taken: list[Area]) -> None:
    """It passes behind whatever lies between."""
    start = goal.centred(1, 1)
    end = _within(start, name)
    steps = max(abs(end.x - start.x), abs(end.y - start.y))
    for step in range(steps):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start[:2], end[:2], strict=True))
        if not any(_overlap(Area(x, y, 1, 1), other) for other in [*taken, name.inset(-1)]):
            canvas.draw.point((x, y), LIT)


def _nearest_free(wanted: Area, taken: list[Area], area: Area) -> Area | None:
    """A place of that size with a dark pixel all round it."""
    width, height = wanted.width, wanted.height
    # For each thing, the corners that would touch it: between these columns, and these rows.
    barred = [(o.x - width - 1, o.right + 1, o.y - height - 1, o.bottom + 1) for o in taken]
    columns = _by_distance(wanted.x, width, [b[:2] for b in barred], area.x, area.right)
    rows = _by_distance(wanted.y, height, [b[2:] for b in barred], area.y, area.bottom)
    best, least = None, inf
    for down, y in rows:
        spans = [(left, right) for left, right, top, bottom in barred if top < y < bottom]
        for across, x in columns:
            if across + down >= least:
                break
            if not any(left < x < right for left, right in spans):
                best, least = Area(x, y, width, height), across + down
    return best


def _by_distance(
    wanted: int, length: int, barred: list[tuple[int, int]], start: int, end: int
) -> list[tuple[float, int]]:
    """Along one side, the places worth trying, each after its squared distance."""
    places = {max(min(at, end - length), start) for at in (wanted, *chain(*barred))}
    # A long name may slide along its goal almost for nothing.
    slack = max(length - ICON, 0) // 2
    shifts = ((abs(at - wanted), at) for at in places)
    return sorted((max(shift - slack, 0) ** 2 + shift / 100, at) for shift, at in shifts)


def _within(place: Area, area: Area) -> Area:
    x, y = min(place.x, area.right - place.width), min(place.y, area.bottom - place.height)
    return Area(max(x, area.x), max(y, area.y), place.width, place.height)


def _gap(one: Area, other: Area) -> int:
    """From the middle of the second to the nearest part of the first, beyond the second's edge."""
    middle = other.centred(1, 1)
    return int(dist(middle[:2], _within(middle, one)[:2])) - other.width // 2 - 1


def _overlap(one: Area, other: Area) -> int:
    width = min(one.right, other.right) - max(one.x, other.x)
    height = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(width, 0) * max(height, 0)
