import tomllib
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules_core.engine import BadFile, Draws, settings_for
from rules_core.games.cosmic_race import GAME
from tests.rules_core.games.any_pack import check_pack
from tests.rules_core.games.cosmic_race.hidden import scramble
from tests.rules_core.scene import Scene
from tests.tools import scaled

MIXES = [(3, 2, 1, 2, 1), (5, 1, 1, 1, 1), (1, 1, 5, 1, 1), (1, 1, 1, 5, 1), (1, 1, 1, 1, 5)]
STEERING = "[steering]\nforward = {}\ndiagonal = {}\nsideways = {}\nspeed = {}\nracetrack = {}\n"


@st.composite
def maps(draw, lanes):
    rows = draw(st.integers(1, 5))
    spaces = ["."] * lanes * rows
    for symbol, most in ("#", len(spaces) // 2), ("*", 5), ("o", 1):
        for space in draw(st.lists(st.integers(0, len(spaces) - 1), max_size=most)):
            spaces[space] = symbol
    gap = draw(st.sampled_from(["", " ", "\t"]))
    return "map = '''\n" + "\n".join(gap.join(spaces[n::lanes]) for n in range(lanes)) + "'''\n"


@st.composite
def packs(draw):
    tiles = maps(draw(st.integers(4, 8)))
    return (
        'game = "cosmic-race"\n'
        f"trophy-points = {draw(st.lists(st.integers(0, 99), min_size=4, max_size=4))}\n"
        f"stall-rounds = {draw(st.integers(1, 3))}\n"
        + STEERING.format(*draw(st.sampled_from(MIXES)))
        + f"[fuel-station]\n{draw(tiles)}"
        + "".join(f"[[tiles]]\n{tile}" for tile in draw(st.lists(tiles, min_size=3, max_size=4)))
    )


def loaded(text):
    return settings_for(GAME, seed=1, pack=text).setup(GAME).pack


def all_stars(race):
    held = [points for pilot in race.pilots for points in pilot.stars]
    return Counter([*(star.points for star in race.track.stars), *race.track.spare_stars, *held])


@pytest.mark.soak
@settings(max_examples=scaled(12, 200))
@given(packs(), st.integers(1, 4), st.integers(0, 999))
def test_on_any_track_no_piece_is_lost_and_no_ship_stands_on_another_thing(pack, players, seed):
    try:
        scene = Scene(GAME, pack=pack, players=players, seed=seed)
    except BadFile as refusal:
        # These maps are well formed, so only a blocked way can be held against them.
        assert "no way through" in str(refusal) or "no push clears" in str(refusal)
        assume(False)
    race, whims, mix = scene.state, Draws(seed), tomllib.loads(pack)["steering"]
    for _ in range(150):
        assert all_stars(race) == {1: 7, 2: 8, 3: 4, 5: 1}
        assert Counter(race.steering.tiles.values()) == mix
        taken = [*race.track.asteroids, *(ship.space for ship in race.track.ships)]
        assert len(set(taken)) == len(taken)
        assert all(1 <= space.lane <= race.track.lanes for space in taken)
        if scene.prompt:
            scene.answer(whims.pick("option", scene.options))
    check_pack(GAME, pack, players, seed, scramble)


def with_station(text):
    return GAME.house_pack_text().replace("..\n..\n..\n..\n", text)


@given(
    st.lists(st.sampled_from(["..", ".#", "#."]), min_size=3, max_size=3),
    st.text(" \t", max_size=2),
)
def test_a_fuel_station_with_an_open_lane_is_laid_as_it_was_typed(lanes, gap):
    lanes = ["..", *lanes]
    # An empty row at each end lets a ship reach the open lane from any tile.
    pack = with_station("\n".join(gap.join(f".{lane}.") for lane in lanes))
    track = Scene(GAME, pack=pack).state.track
    laid = {(space.row, space.lane) for space in track.asteroids if 17 <= space.row <= 20}
    assert laid == {(18 + lane.index("#"), n) for n, lane in enumerate(lanes, 1) if "#" in lane}


@given(
    st.text(".*#Oo \t\n\u00a0\u2028", max_size=40), st.sampled_from("0x\u00df"), st.integers(0, 40)
)
def test_a_scribble_with_a_stray_symbol_is_refused_by_its_key(scribble, stray, place):
    with pytest.raises(BadFile, match=r"fuel-station\.map"):
        loaded(with_station(scribble[:place] + stray + scribble[place:]))
