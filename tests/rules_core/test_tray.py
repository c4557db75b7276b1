"""The dice notation, its throws and its odds."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from time import process_time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.engine import D6, Refusal
from rules_core.tray import BadNotation, Handful, Tray, odds_of, parse_dice
from tests.tools import scaled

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


def test_a_thousand_dice_are_allowed():
    assert len(Tray(1).throw(parse_dice("1000d6"))) == 1000


def test_a_seed_gives_the_dice_that_it_gave_in_the_first_release():
    assert parse_dice("3d6") == Handful(D6, 3)
    assert Tray(7).throw(Handful(D6, 3)) == ["1", "2", "3"]
    assert Tray(7).tally(parse_dice("3d6"), 1000)["11"] == 128
    assert Tray(7).tally(parse_dice("storm1"), 1000) == {"hit": 315, "miss": 685}


@pytest.mark.parametrize(
    ("dice", "faces", "spelled"),
    [
        ("d%", "100", "100"),
        ("D6 + D4 - 1", "6 2", "6 + 2 - 1 = 7"),
        ("d20-d4", "3 4", "3 - 4 = -1"),
        ("4dF", "-1 0 1 -1", "-1 + 0 + 1 - 1 = -1"),
        ("4d6kh3", "6 1 5 3", "6 + (1 dropped) + 5 + 3 = 14"),
        ("3d6dh1", "5 2 4", "(5 dropped) + 2 + 4 = 6"),
        ("2d6!", "6 6 2 3", "(6! + 6! + 2) + 3 = 17"),
        ("2d6!kl1", "6 1 5", "(6! + 1 dropped) + 5 = 5"),
        ("3d6>=5", "5 4 6", "(5 hit, 4 miss, 6 hit) = 2"),
        ("2letter", "C A", "A C"),
        ("3", "", "3"),
    ],
)
def test_a_throw_shows_each_die_and_what_they_come_to(dice, faces, spelled):
    assert parse_dice(dice).spelled(faces.split()) == spelled


def test_a_die_is_thrown_nine_more_times_at_most():
    always = parse_dice("d[3,3]!")
    assert Tray(1).throw(always) == ["3"] * 10
    assert Tray(1).tally(always, 5) == {"30": 5} and odds_of(always) == {"30": 1}


@pytest.mark.parametrize(
    ("dice", "position", "cause"),
    [
        ("", 1, "expected dice"),
        ("²d6", 1, "expected dice"),
        ("storm4", 1, "storm3"),
        ("2d6 + ", 6, "expected dice"),
        ("2d6 x 3", 5, "does not belong"),
        ("2d", 3, "expected the sides"),
        ("d1", 2, "from 2 sides"),
        ("d1001", 2, "limit of 1,000 sides"),
        ("0d6", 1, "from 1 die"),
        ("600d6+401d4", 7, "limit of 1,000 dice"),
        ("9" * 4000 + "d6", 1, "limit of 1,000 dice"),
        ("1+" * 9000, 5001, "limit of 5,000 characters"),
        ("d6+1000001", 4, "limit of 1,000,000"),
        ("4d6kh5", 6, "from 1 to 4"),
        ("4d6dl4", 6, "from 1 to 4"),
        ("6d6>=", 6, "expected a number"),
        ("d[1,,2]", 5, "expected a number or a word"),
        ("d[a,b", 6, "expected a comma"),
        ("letter+3", 8, "words and numbers"),
        ("2letter!", 8, "cannot explode"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_pointed_at(dice, position, cause):
    with pytest.raises(BadNotation, match=f"position {position}: .*{cause}"):
        parse_dice(dice)


DIGITS = "d[" + ",".join(str(3**power) for power in range(13)) + "]"


@pytest.mark.parametrize(
    ("dice", "times"),
    [
        *((dice, None) for dice in ("101d2", "100d1000", "100d6!", "100letter", "60d100kh30")),
        *((dice, None) for dice in ("3d1000kh2", "100d1000!kh1", f"50{DIGITS}", "d1000!+d1000!")),
        *[("1000d6", 10**8), ("1000d20", 10**6), ("d[1,1]!", 10**8), ("100letter", 10**6)],
        (f"100{DIGITS}", 10**6),
    ],
)
def test_too_much_work_is_refused_before_it_is_begun(dice, times):
    started, notation = process_time(), parse_dice(dice)
    with pytest.raises(Refusal, match="limit of"):
        Tray(1).tally(notation, times) if times else odds_of(notation)
    assert process_time() - started < 0.5


FACES = {"d2": [1, 2], "d4": [1, 2, 3, 4], "dF": [-1, 0, 1], "d[-2,5,5]": [-2, 5, 5]}
FACES |= {"d[-3,-1]": [-3, -1], "d[-1,0]": [-1, 0], "d[2,2]": [2, 2]}
TESTS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


def one_die(faces, extra_throws):
    chances = Counter()
    for face in faces:
        again = extra_throws and face == max(faces)
        for rest, chance in (one_die(faces, extra_throws - 1) if again else {0: 1}).items():
            chances[face + rest] += Fraction(chance, len(faces))
    return chances


def enumerated(dice, outcome):
    """By going through every way that the dice can fall, with none of the tray's code."""
    chances = Counter()
    for fall in product(*(die.items() for die in dice)):
        chances[outcome([value for value, _ in fall])] += prod(chance for _, chance in fall)
    return chances


@st.composite
def terms(draw):
    """Some dice as typed, and the chance of each value that they may have."""
    name, explodes = draw(st.sampled_from(list(FACES))), draw(st.booleans())
    count = draw(st.integers(1, 2 if explodes else 4))
    typed, kept = f"{count}{name}{'!' * explodes}", slice(None)
    if count > 1 and draw(st.booleans()):
        n = draw(st.integers(1, count - 1))
        slices = {"kh": slice(-n, None), "kl": slice(n), "dh": slice(-n), "dl": slice(n, None)}
        selection = draw(st.sampled_from(list(slices)))
        typed, kept = f"{typed}{selection}{n}", slices[selection]
    test, target = draw(st.sampled_from(["", "", "", *TESTS])), draw(st.integers(-1, 6))

    def value(dice):
        return sum(TESTS[test](die, target) if test else die for die in sorted(dice)[kept])

    typed += f"{test}{target}" if test else ""
    return typed, enumerated([one_die(FACES[name], 9 * explodes)] * count, value)


@pytest.mark.soak
@settings(max_examples=scaled(40, 1000))
@given(terms(), st.sampled_from("+-"), terms(), st.integers(-3, 3), st.integers(0, 99))
def test_odds_are_those_of_plain_enumeration_and_throws_keep_to_them(
    first, sign, second, constant, seed
):
    notation = parse_dice(f"{first[0]}{sign}{second[0]}{constant:+}")
    join = operator.add if sign == "+" else operator.sub
    expected = enumerated([first[1], second[1]], lambda both: str(join(*both) + constant))
    assert odds_of(notation) == expected
    outcome = notation.outcome(Tray(seed).throw(notation))
    assert outcome in expected and Tray(seed).tally(notation, 1) == {outcome: 1}


def test_odds_of_words_are_those_of_plain_enumeration():
    storm = {"hit": Fraction(2, 3), "miss": Fraction(1, 3)}
    letter = dict.fromkeys("ABCEFG", Fraction(1, 6))
    expected = enumerated([storm, storm, letter, storm], lambda words: " ".join(sorted(words)))
    assert odds_of(parse_dice("2storm3 + letter + d[Hit,hit,miss]")) == expected


@pytest.mark.parametrize("dice", ["d300", "4d6kh3", "2d4!-d6", "6d6>=5", "3d4kl2=2", "2storm1"])
def test_many_throws_come_close_to_the_odds(dice):
    notation, times = parse_dice(dice), 20_000
    counts, odds = Tray(1).tally(notation, times), odds_of(notation)
    assert sum(counts.values()) == times and set(counts) <= set(odds)
    for outcome, chance in odds.items():
        assert abs(counts.get(outcome, 0) - times * chance) < 2 + 4 * (times * chance) ** 0.5


PIECES = ["d", "d6", "2d20", "df", "d%", "d[", "]", ",", "+", "-", "+", "!", "kh", "dl", ">=", "="]
PIECES += ["0", "1", "3", "1000", "letter", "storm", "hit", "d[a,b]", "d[1,-1]"]
valid = st.sampled_from(["d6", "3d8kh2", "4dF!", "2d[1,2]>1+4", "2letter", "d[a,b]+colour", ""])
noise = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=3).map("".join)


@pytest.mark.soak
@settings(max_examples=scaled(200, 10_000))
@given(valid, noise, st.integers(0, 12))
def test_any_text_is_a_roll_that_reads_back_or_is_refused_at_a_position(start, noise, place):
    text = start[:place] + noise + start[place:]

    def read(typed):
        try:
            return parse_dice(typed)
        except BadNotation as mistake:
            assert 1 <= mistake.position <= len(typed) + 1
            return mistake.problem, len("".join(typed[: mistake.position - 1].split()))

    result = read(text)
    if text.isascii():
        assert read(" ".join(text.upper())) == result
    if not isinstance(result, tuple):
        assert parse_dice(result.label) == result
        faces = Tray(1).throw(result)
        assert len(result.dice(faces)) == result.count
        assert result.spelled(faces).endswith(result.outcome(faces))


def test_every_order_and_every_pair_of_teams_is_as_likely_as_any_other():
    tray = Tray(1)
    orders = Counter("".join(tray.order("abc")) for _ in range(1200))
    teams = Counter(frozenset(tray.teams("abcd", 2)[0]) for _ in range(1200))
    for counts in orders, teams:
        assert list(counts.values()) == pytest.approx([200] * 6, abs=50)
