"""On the orbits, nothing that matters hides anything else."""

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from firmware_py.screens.canvas import SCREEN, Canvas
from firmware_py.screens.widgets import orbits
from rules_core.engine import Body, Icon, Orbits

RINGS = list(map(str, range(17)))


def drawn(*bodies, mark=None):
    canvas = Canvas()
    orbits.draw(canvas, SCREEN, Orbits(RINGS, 24, list(bodies)), mark)
    return canvas.image


def where(image, without):
    return ImageChops.difference(image, without).getbbox()


@pytest.mark.parametrize("ring", [3, 16])
@pytest.mark.parametrize("spoke", [0, 6, 12, 18])
def test_the_goals_name_touches_its_planet(ring, spoke):
    planet = drawn(Body(ring, spoke, Icon.PLANET, goal=True))
    named = drawn(Body(ring, spoke, Icon.PLANET, label="Mercury", goal=True))
    disc, name = where(planet, drawn()), where(named, planet)
    gaps = [max(disc[n] - name[n + 2], name[n] - disc[n + 2]) for n in (0, 1)]
    assert abs(max(gaps)) <= 2


def shows(image, body):
    """Whether the body's own pixels, with the dark ones among them, are somewhere in the image."""
    alone = drawn(body)
    left, top, right, bottom = box = where(alone, drawn())
    part = alone.crop(box).tobytes()
    return any(
        image.crop((left + dx, top + dy, right + dx, bottom + dy)).tobytes() == part
        for dx in range(-16, 17)
        for dy in range(-16, 17)
    )


def test_the_name_hides_no_craft_and_no_planet():
    goal = Body(4, 6, Icon.PLANET, label="Mars", goal=True)
    others = [Body(9, 6, token="R"), Body(10, 3, Icon.PLANET), Body(10, 9, Icon.PLANET)]
    unnamed = drawn(replace(goal, label=""), *others)
    named = drawn(goal, *others)
    assert named != unnamed
    assert all(shows(named, body) for body in others)


def test_four_craft_on_one_planet_are_all_seen_and_so_is_the_planet():
    bodies = [Body(9, 6, Icon.PLANET, goal=True), *(Body(9, 6, token=token) for token in "RBGY")]
    image = drawn(*bodies)
    assert all(shows(image, body) for body in bodies)


def test_craft_keep_their_places_whoever_moves_and_wherever_the_cursor_is():
    red, blue, planet = Body(3, 1, token="R"), Body(4, 1, token="B"), Body(8, 1, Icon.PLANET)
    plain = drawn(planet, red, blue)
    assert drawn(planet, blue, red) == plain
    for marked in (drawn(planet, red, blue, mark=(ring, 1)) for ring in (4, 8)):
        left, top, right, bottom = where(marked, plain)
        assert max(right - left, bottom - top) <= 7
        assert all(shows(marked, body) for body in (red, blue, planet))
