import pytest

from rules_core.engine import BotSeat, Match, Mode, agree
from rules_core.engine.draws import Draws
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import Table


def advice(table):
    prompt = table.prompt
    seat = BotSeat(
        table.runner.masked(prompt.seat), prompt.seat, prompt.ask, prompt.options, (), Draws(1)
    )
    return GAME.modes[Mode.REFEREE].bot(seat)


def test_it_swerves_round_a_wall():
    assert advice(Table(grub=(8, 1, 3))) == "diagonal-down"


def test_it_attacks_when_it_can():
    assert advice(Table(grub=(1, 2), skit=(1, 3))) == "action"


def test_it_shifts_up_on_a_clear_road():
    table = Table(grub=(1, 2))
    table.answer("straight-on")
    assert advice(table) == "shift-up"


def test_it_stays_out_of_a_gear_that_cannot_swerve_round_the_wall_ahead():
    table = Table(cog=(3, 1, 3), holding=["Pot Lid", "Pot Lid"])
    table.answer("straight-on")
    assert advice(table) == "keep"


def test_it_rockets_for_the_finish_but_not_into_a_wreck():
    assert advice(Table(cog=(37, 4))) == "full-action"
    assert advice(Table(cog=(1, 2), hp=2)) != "full-action"


@pytest.mark.parametrize("players", GAME.player_counts)
@pytest.mark.parametrize("movement", ["all-speed", "up-to-speed"])
def test_bots_finish_a_race(players, movement):
    options = {"movement": movement}
    settings = agree(GAME, seed=players, players=players, bots=range(players), options=options)
    assert Match(GAME, settings).result


def test_it_beats_a_random_driver():
    wins = 0
    for seed in range(10):
        match, whims = Match(GAME, agree(GAME, seed=seed, bots=[seed % 2])), Draws(seed)
        while match.prompt:
            match.answer(whims.pick("option", match.prompt.options).id)
        wins += match.result.winners == [seed % 2]
    assert wins >= 7
