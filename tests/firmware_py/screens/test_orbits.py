"""The goal's name on the orbits."""

import pytest
from PIL import ImageChops

from firmware_py.screens.canvas import SCREEN, Canvas
from firmware_py.screens.widgets import orbits
from rules_core.engine import Body, Icon, Orbits

RINGS = list(map(str, range(17)))


def drawn(*bodies):
    canvas = Canvas()
    orbits.draw(canvas, SCREEN, Orbits(RINGS, 24, list(bodies)), None)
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


def test_the_name_moves_aside_for_a_craft():
    goal, craft = Body(4, 6, Icon.PLANET, label="Mars", goal=True), Body(9, 6, token="R")
    token = where(drawn(craft), drawn())
    assert drawn(goal).crop(token) != drawn().crop(token)
    assert drawn(goal, craft).crop(token) == drawn(craft).crop(token)
