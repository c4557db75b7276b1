import pytest

from rules_core.engine import BotSeat, Match, agree
from rules_core.engine.draws import Draws
from rules_core.games.constellations import GAME, bot
from rules_core.games.constellations.memory import known_stars
from rules_core.games.constellations.stars import without
from tests.rules_core.games.constellations.table import BLUE, RED, Table, claims


def choice(table, memory=()):
    seat, prompt = table.prompt.seat, table.prompt
    masked = table.runner.masked(seat)
    return bot.play(BotSeat(masked, seat, prompt.ask, prompt.options, memory, Draws(1)))


def test_it_claims_the_richer_constellation_and_keeps_its_supernova():
    assert choice(Table("AAADS", "GG", sky=["Aries", "Lyra"])) == "claim-lyra"


def test_it_counts_a_set_bonus():
    table = Table("AAAD", "GG", sky=["Aries", "Lyra"], claims=claims(RED, 3, 3))
    assert choice(table) == "claim-aries"


def test_it_answers_with_a_star_that_it_can_spare():
    table = Table("BBB", "AAAG", sky=["Lyra"])
    table.play("BB")
    assert choice(table) == "gamma"


@pytest.mark.parametrize(("star", "answer"), [("B", "beta"), ("G", "gamma")])
def test_it_answers_with_the_star_that_it_saw_the_attacker_win(star, answer):
    earlier = Table("BBGG", "BBGG", sky=["Aries"])
    earlier.play(star * 4)
    table = Table("BGD", star * 4, sky=["Aries"], mover=BLUE)
    table.play(star * 2)
    assert choice(table, earlier.events[::-1]) == answer


def test_what_it_remembers_is_always_true():
    match, whims, remembered = Match(GAME, agree(GAME, seed=3)), Draws(3), 0
    while prompt := match.prompt:
        if prompt.ask == "turn":
            for seat, stars in known_stars(match.past_events()).items():
                assert without(stars, match._runner.state.hands[seat]) == []
                remembered += len(stars)
        match.answer(whims.pick("option", prompt.options).id)
    assert remembered
