import pytest

from rules_core.engine import BadFile, Match, agree
from rules_core.games.constellations import GAME

HOUSE = GAME.house_pack_text()


def read(text):
    return agree(GAME, seed=1, pack=text).setup(GAME).pack


def test_the_house_pack_has_five_of_each_size_and_needs_each_star_fifteen_times():
    cards = read(HOUSE).constellations
    assert sorted((len(card.price), card.points) for card in cards) == sorted(
        [(3, 3), (4, 4), (5, 5)] * 5
    )
    assert sorted(star for card in cards for star in card.price) == sorted("ABGD" * 15)


def test_stars_may_be_typed_loosely():
    pack = read(HOUSE.replace('"ABG"', '" g, a b"'))
    assert pack.constellations[0].price == ("A", "B", "G")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"ABG"', '"ABS"', r"constellations\[1].stars has 'S'"),
        ('"ABG"', '"AB"', r"constellations\[1].stars lists 2"),
        ('"Aries"', '"triangulum"', r"constellations\[2].name is that of an earlier"),
        ('"Aries"', '" "', r"constellations\[2].name"),
        ("stall-hand = 7", "stall-hand = 10", "stars has 39 cards"),
        ("delta = 9\nsupernova = 3", "delta = 1\nsupernova = 0", "stars has 28 cards"),
        ("9\ndelta = 9\nsupernova = 3", "20\ndelta = 1\nsupernova = 0", r"\[5].stars cannot be"),
    ],
)
def test_an_impossible_pack_is_refused(old, new, complaint):
    with pytest.raises(BadFile, match=complaint):
        read(HOUSE.replace(old, new))


def test_bots_finish_with_the_fewest_stars_that_a_pack_may_have():
    pack = HOUSE.replace("= 9", "= 5").replace("nova = 3", "nova = 1").replace("d = 7", "d = 5")
    assert Match(GAME, agree(GAME, seed=1, players=4, bots=range(4), pack=pack)).result
