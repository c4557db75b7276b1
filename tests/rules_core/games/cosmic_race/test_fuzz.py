from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.games.cosmic_race import GAME
from tests.rules_core.games.any_pack import check_pack
from tests.rules_core.games.cosmic_race.hidden import scramble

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


@settings(max_examples=25)
@given(packs(), st.integers(1, 4), st.integers(0, 999))
def test_any_track_is_refused_or_plays(pack, players, seed):
    check_pack(GAME, pack, players, seed, scramble)


@given(st.text(".*#Oo0 \t\r\n\u00a0\u2028\u00df", max_size=40))
def test_any_scribble_for_a_map_is_refused_or_plays(scribble):
    house = GAME.house_pack_text()
    check_pack(GAME, house.replace("..\n..\n..\n..\n", scribble), 2, 1, scramble)
