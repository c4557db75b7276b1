"""The easy bot, and the hard one that gives the hints."""

import pytest

from rules_core.engine import BotSeat, Draws, Level, Match, settings_for
from rules_core.games.constellations import GAME, easy_bot, hard_bot
from tests.rules_core.games.constellations.table import BLUE, RED, Table, claims


def seat_at(table, memory=()):
    seat, prompt = table.prompt.seat, table.prompt
    masked = table.runner.masked(seat)
    return BotSeat(masked, seat, prompt.ask, prompt.options, iter(memory), Draws(1))


def test_easy_takes_the_cheaper_constellation_and_hard_the_richer():
    seat = seat_at(Table("AAAD", "GG", sky=["Aries", "Lyra"]))
    assert (easy_bot.play(seat), hard_bot.play(seat).option) == ("claim-aries", "claim-lyra")


def test_easy_gambles_the_stars_that_it_needs_and_hard_a_spare_one():
    table = Table("BBB", "AAAGG", sky=["Lyra"])
    table.play("BB")
    assert easy_bot.play(seat_at(table)) == "alpha"
    assert hard_bot.play(seat_at(table)).option == "gamma"


def test_hard_says_when_a_claim_completes_a_set():
    table = Table("AADG", "GG", sky=["Aries", "Orion"], claims=claims(RED, 3, 3))
    assert hard_bot.play(seat_at(table)) == ("claim-aries", "It completes a set: 5 points")


@pytest.mark.parametrize(("won", "laid"), [("B", "gamma"), ("G", "beta")])
def test_hard_lays_the_star_that_its_rival_is_known_to_lack(won, laid):
    earlier = Table("BBGG", "BBGG", sky=["Aries"])
    earlier.play(won * 4)
    table = Table("BBGG", won * 4, sky=["Aries"])
    advice = hard_bot.play(seat_at(table, earlier.events[::-1]))
    assert advice == (laid, "It is unlikely to be guessed")


def test_hard_expects_a_rival_to_lay_what_they_can_spare():
    earlier = Table("AAGG", "AAGG", sky=["Aries"])
    earlier.play("AGAG")
    table = Table("AGBB", "AAGG", sky=["Auriga"], mover=BLUE)
    table.play("GG")
    assert hard_bot.play(seat_at(table, earlier.events[::-1])).option == "gamma"


@pytest.mark.parametrize(("players", "preset"), [(3, "rulebook"), (4, "evening")])
def test_hints_finish_a_game_and_each_has_a_short_reason(players, preset):
    levels = dict.fromkeys(range(1, players), Level.EASY)
    match = Match(GAME, settings_for(GAME, seed=3, players=players, levels=levels, preset=preset))
    while match.prompt and match.step < 500:
        option, why = match.advice()
        assert 0 < len(why) <= 40
        match.answer(option)
    assert match.result
