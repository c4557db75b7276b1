"""The easy and the hard bot, and the presets as whole games."""

from dataclasses import replace

import pytest

from rules_core.conformance import check_game
from rules_core.engine import DiceSource, Level, Mode
from rules_core.engine.bots import consult
from rules_core.engine.mentions import with_names
from rules_core.games.uranus import GAME
from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.hidden import scramble
from tests.rules_core.games.uranus.seating import BLUE, Seated, dice, hold
from tests.rules_core.scene import Scene

LONGEST_REASON = 36


def advice(table, level=Level.HARD):
    option, why = consult(table.runner, level, (), "test")
    return option.id, with_names(why, table.runner.setup.names)


@pytest.mark.parametrize("preset", ["evening", "rulebook"])
def test_hard_gives_a_short_reason_for_every_answer_and_beats_easy(preset):
    table, levels = Scene(GAME, dice=DiceSource.BOX, preset=preset), (Level.HARD, Level.EASY)
    while prompt := table.runner.prompt:
        option, why = advice(table, levels[prompt.seat])
        assert prompt.seat or 0 < len(why) <= LONGEST_REASON, (prompt.ask, option, why)
        assert table.state.round.number < 30
        table.answer(option)
    assert table.result.winners == [0]


def test_hard_pushes_a_rival_into_the_toxin_and_normal_does_not():
    table = Seated(2)
    table.state.players[1].cell, table.blue.hand = (10, 6), ["Blue"]
    table.begin()
    assert advice(table) == ("play:blue", "It pushes Green into the toxin")
    assert advice(table, Level.NORMAL)[0] == "done"


def test_hard_makes_ore_for_scoring_once_its_antitoxin_is_full():
    table = Seated(2)
    table.land(table.blue, 4)
    hold(table.blue, fuel=2, scraps=2)
    table.produce()
    assert advice(table) == ("convert:ore", "Save ore for scoring")


def test_easy_takes_the_biggest_die_where_hard_opens_the_green_gate():
    table = Seated(2)
    table.blue.gates, table.blue.unplaced = [Gate.RED], dice("red", 1)
    table.state.market.gold, table.state.market.shopper = dice("green", 4) + dice("red", 6), BLUE
    table.begin(Stage.MARKET).answer("fuel-depot:red-1")
    assert advice(table, Level.EASY)[0] == "gold:red-6"
    assert advice(table) == ("gold:green-4", "Antitoxin needs a green die")


@pytest.mark.parametrize("mode", list(Mode))
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_the_contract_holds_under_a_preset(preset, mode):
    fixed = [replace(o, values=(preset.options.get(o.id, o.values[0]),)) for o in GAME.options]
    steps, hidden = (24, scramble) if mode is Mode.REFEREE else (8, None)
    check_game(replace(GAME, options=fixed), mode, players=2, seed=2, steps=steps, scramble=hidden)


def test_hard_asks_to_cut_in_once_it_has_a_use_for_that():
    table = Seated(2, gates="any-turn")
    hold(table.blue)
    table.produce()
    assert advice(table)[0] == "done"
    table.orbit(table.blue, "Drone Harvester", (10, 18))
    table.produce()
    assert advice(table)[0] == "watch"
