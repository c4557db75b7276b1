from dataclasses import replace

import pytest

from rules_core import catalog
from rules_core.engine import Advice, Level, Match, Preset, Refusal, TableOption, settings_for
from rules_core.simulation import Experiment
from tests.rules_core import pig


def banking_at(enough):
    return lambda seat: Advice("bank" if seat.state.pot >= enough else "roll", f"Bank at {enough}")


GAME = replace(
    pig.pig_with(other_bots={Level.HARD: banking_at(1)}),
    options=[TableOption("fast", "Fast"), TableOption("loud", "Loud")],
    presets=[Preset("evening", "Both", {"fast": "on", "loud": "on"})],
)


def test_an_option_overrides_its_preset_and_no_preset_means_the_defaults():
    assert settings_for(GAME, seed=1).options == {"fast": "off", "loud": "off"}
    chosen = settings_for(GAME, seed=1, preset=" Evening", options={"loud": "off"})
    assert chosen.options == {"fast": "on", "loud": "off"}


def test_an_unknown_preset_or_a_missing_level_is_named():
    with pytest.raises(Refusal, match="no preset 'evenin'; did you mean 'evening'"):
        settings_for(GAME, seed=1, preset="evenin")
    with pytest.raises(Refusal, match="no easy bot"):
        settings_for(GAME, seed=1, levels={1: Level.EASY})


def test_a_normal_level_is_the_same_as_a_plain_bot():
    assert settings_for(GAME, seed=1, levels={1: Level.NORMAL}) == settings_for(
        GAME, seed=1, bots=[1]
    )


def test_a_seat_is_played_by_the_bot_of_its_level():
    match = Match(
        GAME, settings_for(GAME, seed=1, players=2, levels=dict.fromkeys([0, 1], Level.HARD))
    )
    answers = " ".join(given.option for given in match.journal[0].inputs)
    rolls = [event.facts[0] for event in match.past_events() if event.kind == "roll"]
    assert answers.count("bank") == sum(pips > 1 for pips in rolls)


def test_advice_comes_from_the_hard_bot_with_its_reason():
    assert Match(GAME, settings_for(GAME, seed=1)).advice() == ("roll", "Bank at 1")


def test_wins_are_counted_by_place_in_the_first_round(monkeypatch):
    game = pig.pig_with(order_of_play=lambda state: [2, 0, 1])
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {game.id: game})
    tally = Experiment(settings_for(game, seed=1, players=3, bots=range(3))).run(range(30))
    by_place = [tally.wins_by_turn_order[place] for place in range(3)]
    assert by_place == [tally.wins[seat] for seat in (2, 0, 1)] != [tally.wins[s] for s in range(3)]
