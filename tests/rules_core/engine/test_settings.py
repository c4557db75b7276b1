import pytest

from rules_core.engine import Mode, Refusal, agree
from tests.rules_core.pig import PIG


def test_seats_without_a_name_take_a_colour_that_is_free():
    assert agree(PIG, seed=1, players=3, names=["  blue "]).names == ("blue", "Green", "Red")


def test_names_set_the_number_of_players():
    assert len(agree(PIG, seed=1, names=["A", "B", "C"]).names) == 3


def test_options_are_read_as_people_type_them():
    assert agree(PIG, seed=1, options={"Long_Game ": " ON"}).options == {"long-game": "on"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 5}, "1 to 4 players, not 5"),
        ({"mode": Mode.ASSIST}, "no assist mode"),
        ({"bots": [2]}, "no seat 2"),
        ({"names": ["Ada", "ADA"]}, "two players"),
        ({"names": ["x" * 41]}, "limit of 40"),
        ({"names": ["\x1b[2J"]}, "cannot be shown"),
        ({"names": [" "]}, "empty"),
        ({"names": ["A", "B"], "players": 1}, "2 names for 1"),
        ({"options": {"lung-game": "on"}}, "did you mean 'long-game'"),
        ({"options": {"long-game": "maybe"}}, "choose from off, on"),
    ],
)
def test_what_cannot_be_is_refused_by_name(settings, message):
    with pytest.raises(Refusal, match=message):
        agree(PIG, seed=1, **settings)
