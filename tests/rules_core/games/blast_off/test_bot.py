"""The bot's judgement, and that its games end."""

from itertools import product

import pytest

from rules_core.engine import BotSeat, Match, agree
from rules_core.games.blast_off import GAME, bot
from tests.rules_core.games.blast_off.table import BLUE, RED, Board


def advice(board):
    prompt = board.prompt
    return bot.answer(BotSeat(board.state, prompt.seat, prompt.ask, prompt.options, (), None))


def test_bots_finish_under_every_combination_of_the_rulebooks_optional_rules():
    in_presets = {id for preset in GAME.presets for id in preset.options}
    ids = [option.id for option in GAME.options if option.id not in in_presets]
    for seed, values in enumerate(product(["off", "on"], repeat=len(ids))):
        players = 1 + (seed + seed // 4) % 4
        options = dict(zip(ids, values, strict=True))
        settings = agree(GAME, seed=seed, players=players, bots=range(players), options=options)
        match = Match(GAME, settings)
        rolls = sum(event.kind == "roll" for event in match.news)
        assert match.result.winners and rolls < 80 * players


def test_it_lines_up_rather_than_overshoot():
    board = Board()
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(2)
    assert advice(board) == "outward"


def test_it_waits_beside_a_taken_planet():
    board = Board()
    board.set_down(BLUE, "Mars")
    board.fly(RED, 11, 8, needs="Mars")
    assert advice(board) == "wait"


def test_it_turns_to_a_planet_that_is_one_step_away():
    board = Board("turning-manoeuvre")
    board.fly(RED, 10, 9, needs="Mars")
    assert advice(board) == "turn-outward"


@pytest.mark.parametrize(("rules", "plan"), [([], "wait"), (["crush-landing"], "roll")])
def test_it_stays_in_the_moons_way_only_when_that_pays(rules, plan):
    board = Board(*rules, moon=4)
    board.fly(RED, "M", 5, needs="Saturn")
    assert advice(board) == plan


def test_it_rams_a_rival_who_has_more_to_lose():
    board = Board("collision-course")
    board.fly(BLUE, 4, 5, needs="Mercury")
    board.fly(RED, 4, 3)
    board.roll(2)
    assert advice(board) == "collide-along"


@pytest.mark.parametrize(("blue", "lands"), [(8, True), (9, False)])
def test_it_ends_a_points_game_only_to_win(blue, lands):
    board = Board("planet-points")
    board.state.logbooks[BLUE].points = blue
    board.fly(RED, 15, 3, needs="Pluto")
    board.roll(2)
    assert (advice(board) == "land-pluto") == lands
