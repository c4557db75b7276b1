import pytest

from rules_core.engine import Refusal
from rules_core.tray import Tray, parse_dice

TIMES = 60_000


@pytest.mark.parametrize(
    ("dice", "shares"),
    [
        ("d6", dict.fromkeys("123456", 1 / 6)),
        (" 2D6 ", {str(total): (6 - abs(7 - total)) / 36 for total in range(2, 13)}),
        ("letter", dict.fromkeys("ABCEFG", 1 / 6)),
        ("Color", dict.fromkeys(["blue", "red", "green", "yellow"], 1 / 4)),
        ("storm1", {"hit": 2 / 6, "miss": 4 / 6}),
        ("storm2", {"hit": 3 / 6, "miss": 3 / 6}),
        ("storm3", {"hit": 4 / 6, "miss": 2 / 6}),
    ],
)
def test_each_die_has_its_faces_in_their_shares(dice, shares):
    counts = Tray(1).tally(parse_dice(dice), TIMES)
    assert sum(counts.values()) == TIMES
    assert {face: n / TIMES for face, n in counts.items()} == pytest.approx(shares, abs=0.007)


@pytest.mark.parametrize("dice", ["", "0d6", "1001d6", "9" * 5000 + "d6", "storm4", "²d6"])
def test_other_dice_are_refused(dice):
    with pytest.raises(Refusal):
        parse_dice(dice)


def test_a_thousand_dice_are_allowed():
    assert len(Tray(1).throw(parse_dice("1000d6"))) == 1000
