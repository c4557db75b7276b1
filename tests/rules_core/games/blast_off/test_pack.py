"""Packs that cannot be played are refused, and odd ones that can be are played."""

import re

import pytest

from rules_core.engine import BadFile, Match, agree
from rules_core.games.blast_off import GAME
from tests.rules_core.games.blast_off.table import RED, Scorepad

SMALLEST = """
game = "blast-off"
orbits = 6
spokes = 9
moon-after-orbit = 1
moon-starts-on-spoke = 9
reach = 1
most-owed-turns = 6
planets = [
    {name = "Far Side", orbits = [3, 4, 5, 6], spokes = [8, 9, 1], points = [0, 0, 0, 20]},
    {name = "Near", orbits = [1], spokes = [4], points = [1, 1, 1, 1]},
]
"""


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("orbits = 16", "orbits = 15", "planets[7].orbits go past the last orbit, 15"),
        ("spokes = 24", "spokes = 22", "planets[7].spokes go past the last spoke, 22"),
        ("after-orbit = 7", "after-orbit = 8", "planets[1].orbits lie across the Moon's path"),
        ("after-orbit = 7", "after-orbit = 16", "moon-after-orbit must be inside the last orbit"),
        ("on-spoke = 1", "on-spoke = 25", "moon-starts-on-spoke is past the last spoke"),
        ("orbits = [8, 9]", "orbits = [8, 10]", "planets[1].orbits must be neighbours"),
        ("spokes = [4, 5]", "spokes = [5, 4]", "planets[8].spokes must be neighbours"),
        ("spokes = [9]", "spokes = [12]", "planets[4] shares a space with Mars"),
        ('"Pluto"', '"MARS"', "planets[8].name cannot be 'MARS'"),
        ('"Pluto"', '"moon"', "planets[8].name cannot be 'moon'"),
        ('"Pluto"', '" "', "planets[8].name"),
        ("[8, 7, 6, 5]", "[8, 7, 6]", "planets[8].points needs 4 numbers"),
    ],
)
def test_an_impossible_board_is_refused_by_key(old, new, complaint):
    pack = GAME.house_pack_text().replace(old, new)
    with pytest.raises(BadFile, match=re.escape(complaint)):
        agree(GAME, seed=1, pack=pack).setup(GAME)


@pytest.mark.parametrize("switch", ["off", "on"])
def test_four_bots_finish_on_a_tiny_board(switch):
    options = {option.id: switch for option in GAME.options}
    for seed in range(5):
        settings = agree(GAME, seed=seed, players=4, bots=range(4), options=options, pack=SMALLEST)
        assert Match(GAME, settings).result.winners


def test_the_points_that_the_rulebook_omits_are_changed_in_the_pack():
    pack = GAME.house_pack_text().replace("[8, 7, 6, 5]", "[12, 9, 6, 3]")
    pad = Scorepad("planet-points", pack=pack)
    pad.needs(RED, "Pluto")
    pad.play("landed")
    assert pad.result.scores == [12, 0]
