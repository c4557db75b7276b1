import tomllib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.engine import BadFile, Draws
from rules_core.games.constellations import GAME
from tests.rules_core.games.any_pack import check_pack
from tests.rules_core.games.constellations.hidden import scramble
from tests.rules_core.scene import Scene
from tests.tools import scaled

NAMES = ["Lyra", "Ursa Major", "Alpha", "End", "?", "Bo\u00f6tes", "x" * 40]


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


def deck_of(typed):
    return Counter({name[0].upper(): count for name, count in typed["stars"].items()})


def key_at_fault(typed):
    """What a refusal has to name, or None for a pack that can be played."""
    deck = deck_of(typed)
    if deck.total() <= 4 * typed["stall-hand"]:
        return "stars has"
    for number, card in enumerate(typed["constellations"], 1):
        if (Counter(card["stars"].upper()) - deck).total() > deck["S"]:
            return rf"constellations\[{number}]\.stars"
    return None


def all_stars(cosmos):
    played = [star for slot in cosmos.slots for star in (slot.laid, slot.answer) if star]
    return Counter(
        s for held in (*cosmos.hands, cosmos.pile, cosmos.discards, played) for s in held
    )


@pytest.mark.soak
@settings(max_examples=scaled(20, 200))
@given(packs(), st.integers(2, 4), st.integers(0, 999))
def test_a_deck_is_refused_by_its_faulty_key_or_else_keeps_every_card_in_play(pack, players, seed):
    typed = tomllib.loads(pack)
    if key := key_at_fault(typed):
        with pytest.raises(BadFile, match=key):
            Scene(GAME, pack=pack)
        return
    scene, whims = Scene(GAME, pack=pack, players=players, seed=seed), Draws(seed)
    cosmos, points = scene.state, {card["name"]: card["points"] for card in typed["constellations"]}
    for _ in range(150):
        assert all_stars(cosmos) == deck_of(typed)
        assert len(cosmos.deck) + len(cosmos.sky) + len(cosmos.claims) == len(points)
        assert all(claim.points == points[claim.name] for claim in cosmos.claims)
        if scene.prompt:
            scene.answer(whims.pick("option", scene.options))
    check_pack(GAME, pack, players, seed, scramble)
