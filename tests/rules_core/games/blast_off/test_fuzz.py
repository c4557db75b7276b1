import tomllib
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.engine import BadFile, Icon, Match, agree
from rules_core.games.blast_off import GAME
from tests.rules_core.games.any_pack import check_pack

NAMES = ["Venus", "Far Side", "M", "7", " ", "Roll", "\u00c6ther", "x" * 40]


@st.composite
def planets(draw, name, orbits, spokes):
    orbit, spoke = draw(st.integers(1, orbits)), draw(st.integers(0, spokes - 1))
    deep, wide = draw(st.integers(1, 2)), draw(st.integers(1, 4))
    return (
        f'[[planets]]\nname = "{name}"\n'
        f"orbits = {list(range(orbit, min(orbit + deep, orbits + 1)))}\n"
        f"spokes = {[(spoke + n) % spokes + 1 for n in range(wide)]}\n"
        f"points = {draw(st.lists(st.integers(0, 20), min_size=4, max_size=4))}\n"
    )


@st.composite
def packs(draw):
    orbits, spokes = draw(st.integers(6, 24)), draw(st.integers(8, 48))
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=3, unique=True))
    return (
        f'game = "blast-off"\norbits = {orbits}\nspokes = {spokes}\n'
        f"moon-after-orbit = {draw(st.integers(1, orbits - 1))}\n"
        f"moon-starts-on-spoke = {draw(st.integers(1, spokes))}\n"
        f"reach = {draw(st.integers(1, 6))}\n"
        f"most-owed-turns = {draw(st.integers(2, 6))}\n"
    ) + "".join(draw(planets(name, orbits, spokes)) for name in names)


def is_impossible(typed):
    """A planet has no name, lies across the Moon's path, or lies on another."""
    planets, moon = typed["planets"], typed["moon-after-orbit"]
    spaces = [set(product(planet["orbits"], planet["spokes"])) for planet in planets]
    return (
        any(not planet["name"].strip() for planet in planets)
        or any({moon, moon + 1} <= set(planet["orbits"]) for planet in planets)
        or any(one & other for one, other in combinations(spaces, 2))
    )


@settings(max_examples=25)
@given(packs(), st.integers(1, 4), st.integers(0, 999))
def test_a_board_is_played_as_typed_unless_a_planet_is_impossible(pack, players, seed):
    typed = tomllib.loads(pack)
    if is_impossible(typed):
        with pytest.raises(BadFile, match=r"planets\[\d]"):
            agree(GAME, seed=seed, pack=pack).setup(GAME)
        return
    orbits = Match(GAME, agree(GAME, seed=seed, players=players, pack=pack)).view()[0]
    assert (len(orbits.rings), orbits.spokes) == (typed["orbits"] + 1, typed["spokes"])
    assert [
        (body.label, int(orbits.rings[body.ring]), body.spoke + 1)
        for body in orbits.bodies
        if body.icon is Icon.PLANET
    ] == [(planet["name"], planet["orbits"][0], planet["spokes"][0]) for planet in typed["planets"]]
    check_pack(GAME, pack, players, seed)
