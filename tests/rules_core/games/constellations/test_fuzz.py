from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.games.constellations import GAME
from tests.rules_core.games.any_pack import check_pack
from tests.rules_core.games.constellations.hidden import scramble

NAMES = ["Lyra", "Ursa Major", "Alpha", "End", "?", " ", "Bo\u00f6tes", "x" * 40]


@st.composite
def packs(draw):
    text = (
        'game = "constellations"\n'
        f"stall-hand = {draw(st.integers(5, 7))}\n"
        f"stall-rounds = {draw(st.integers(1, 3))}\n"
        f"[stars]\nsupernova = {draw(st.integers(0, 6))}\n"
    )
    for star in "alpha", "beta", "gamma", "delta":
        text += f"{star} = {draw(st.sampled_from([9, 20, 5, 1, 0]))}\n"
    for name in draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True)):
        stars, points = draw(st.text("ABGDab", min_size=3, max_size=5)), draw(st.integers(1, 10))
        text += f'[[constellations]]\nname = "{name}"\nstars = "{stars}"\npoints = {points}\n'
    return text


@settings(max_examples=25)
@given(packs(), st.integers(2, 4), st.integers(0, 999))
def test_any_deck_is_refused_or_plays(pack, players, seed):
    check_pack(GAME, pack, players, seed, scramble)
