import pytest
from moon_ferry import GAME

from rules_core.conformance import check_game
from rules_core.engine import DiceSource, Match, Mode, settings_for


def play(*answers):
    """With the table's dice a roll is an answer like any other, so a test can choose it."""
    match = Match(GAME, settings_for(GAME, seed=1, dice=DiceSource.TABLE))
    for answer in answers:
        match.answer(answer)
    return match


def ferries(match):
    return [row.values for row in match.view()[0].rows]


@pytest.mark.parametrize("players", GAME.player_counts)
@pytest.mark.parametrize("seed", range(3))
def test_the_game_keeps_starboards_contract(players, seed):
    check_game(GAME, Mode.REFEREE, players=players, seed=seed)


def test_a_ferry_that_is_exactly_full_makes_a_trip():
    assert ferries(play("5", "send", "3", "load")) == [["0 of 8", "0"], ["0 of 8", "1"]]


def test_a_ferry_that_is_too_full_spills():
    match = play("5", "load", "4", "send")
    assert (match.news[-1].text, match.news[-1].owner) == ("Red spills!", 0)
    assert ferries(match) == [["0 of 8", "0"], ["0 of 8", "0"]]


def test_a_crate_that_fits_is_the_news_of_the_player_who_gets_it():
    told = play("5", "send").news[-1]
    assert (told.text, told.owner) == ("Blue's ferry now holds 5 tonnes of 8", 1)


def test_the_third_trip_wins():
    assert play(*["5", "load", "3", "send"] * 3).result.winners == [0]


def test_each_question_of_a_turn_has_a_tip():
    match = Match(GAME, settings_for(GAME, seed=1))
    tips = GAME.guide(Mode.REFEREE, match.setup).tips
    for answer in ("roll", "load"):
        assert match.prompt.ask in tips
        match.answer(answer)


def test_the_bot_overloads_its_neighbour():
    assert play("5", "load", "4").hint() == "send"
