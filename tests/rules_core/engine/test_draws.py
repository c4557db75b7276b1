from collections import Counter
from hashlib import sha256, shake_128
from itertools import permutations

import pytest

from rules_core.engine.draws import Draws


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_draw_is_the_documented_hash():
    """Saved games hold seeds and not dice, so this can never change."""
    block = shake_128(sha256(b"starboard:2a").digest() + b"0:storm").digest(40)
    assert Draws(42).below("storm", 1000) == int.from_bytes(block[:8], "big") % 1000
    assert list(Draws(42).dice("storm", 6, 20)) == [b % 6 for b in block if b < 252][:20]


def test_one_purpose_does_not_disturb_another():
    alone, interrupted = Draws(1), Draws(1)
    interrupted.dice("other", 6, 5)
    assert alone.dice("mine", 6, 30) == interrupted.dice("mine", 6, 30)


@pytest.mark.parametrize("other", [2, -1, 1 + 2**64])
def test_seeds_differ(other):
    assert Draws(1).dice("d", 6, 30) != Draws(other).dice("d", 6, 30)


def test_dice_are_fair():
    # 20.5 is the 0.1% point of chi-squared with 5 degrees of freedom. Without the rejection of
    # bytes 252 to 255, this many dice would score about 120.
    assert chi_squared(Counter(Draws(5).dice("d", 6, 1_000_000)), 6) < 20.5


def test_every_order_of_a_shuffle_is_as_likely():
    draws, orders = Draws(5), Counter()
    for _ in range(6000):
        cards = [0, 1, 2]
        draws.shuffle("deck", cards)
        orders[tuple(cards)] += 1
    assert set(orders) == set(permutations(range(3)))
    assert chi_squared(orders, 6) < 20.5
