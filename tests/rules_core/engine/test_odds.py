import subprocess
import sys
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from rules_core.engine import (
    LETTER_DIE,
    STORM_DICE,
    Refusal,
    face_odds,
    hit_odds,
    margin_odds,
    roll_hits,
    roll_off_why,
    storm_why,
)
from rules_core.engine.draws import Draws

THROWS = 20_000


def throws(draws, count, dc, purpose):
    """The hits of many pools, thrown as a turn throws them."""
    roll = next(roll_hits(count, dc, purpose, 0, "Hits?"))
    return [
        roll.read(draws.dice(purpose, len(roll.die.faces), roll.count)).value for _ in range(THROWS)
    ]


def assert_agree(outcomes, odds):
    """Each outcome's count lies within four standard deviations of its exact share."""
    counts = Counter(outcomes)
    assert set(counts) <= set(odds)
    for outcome, chance in odds.items():
        deviation = sqrt(THROWS * chance * (1 - chance))
        assert abs(counts[outcome] - THROWS * chance) <= 4 * deviation + 1, outcome


def test_four_dice_at_dc_3_follow_the_binomial():
    assert hit_odds(4, 3) == {n: Fraction(ways, 81) for n, ways in enumerate([1, 8, 24, 32, 16])}


def test_a_margin_is_the_first_pool_less_the_second():
    eighths = {-1: 1, 0: 3, 1: 3, 2: 1}
    assert margin_odds(2, 1, 4) == {margin: Fraction(n, 8) for margin, n in eighths.items()}


@pytest.mark.parametrize(("count", "dc", "hits"), [(0, 3, 0), (5, 1, 5), (5, 7, 0)])
def test_a_foregone_pool_has_one_outcome(count, dc, hits):
    assert hit_odds(count, dc) == {hits: 1}


def test_a_die_gives_the_chance_of_each_face():
    assert face_odds(STORM_DICE[1]) == {"hit": Fraction(1, 3), "miss": Fraction(2, 3)}
    assert face_odds(LETTER_DIE) == dict.fromkeys("ABCEFG", Fraction(1, 6))


def test_the_limit_is_a_hundred_dice_a_pool():
    assert sum(margin_odds(100, 100, 3).values()) == 1
    for count, against in [(101, 1), (1, 101), (-1, 1)]:
        with pytest.raises(Refusal, match="limit of 100 dice") as refusal:
            margin_odds(count, against, 3)
        assert refusal.value.code == "limit"


def test_why_gives_percentages():
    assert roll_off_why(1, 1, 3) == "Win 22%, tie 56%, lose 22%"
    assert storm_why(STORM_DICE[3]) == "Storm 3: hit 67%, miss 33%"


def test_why_never_rounds_a_long_shot_to_a_certainty():
    assert roll_off_why(10, 0, 3) == "Win >99%, tie <1%, lose 0%"


@pytest.mark.parametrize(("count", "dc"), [(1, 6), (3, 4), (7, 3)])
def test_the_engines_pools_agree_with_the_exact_odds(count, dc):
    assert_agree(throws(Draws(1), count, dc, "pool"), hit_odds(count, dc))


@pytest.mark.parametrize(("count", "against"), [(2, 2), (6, 3)])
def test_the_engines_roll_offs_agree_with_the_exact_odds(count, against):
    draws = Draws(2)
    pairs = zip(throws(draws, count, 3, "red"), throws(draws, against, 3, "blue"), strict=True)
    assert_agree([red - blue for red, blue in pairs], margin_odds(count, against, 3))


def test_the_engine_loads_without_icepool():
    check = "import sys, rules_core.engine; sys.exit('icepool' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
