from importlib.metadata import EntryPoint

import pytest

from rules_core import catalog
from rules_core.catalog import all_games, built_in_games, titles
from rules_core.engine import Match, agree


def test_the_table_of_titles_agrees_with_the_games():
    assert titles() == {game.id: game.title for game in all_games()}


def test_a_broken_plug_in_is_left_out_and_the_others_are_found(monkeypatch, caplog):
    values = ["no_such_package:GAME", "tests.rules_core.pig:RULES", "tests.rules_core.pig:PIG"]
    entries = [EntryPoint(f"game-{n}", value, "starboard.games") for n, value in enumerate(values)]
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: entries)
    assert list(catalog._plug_ins.__wrapped__()) == ["pig"]
    assert "game-0 is left out" in caplog.text and "is not a Game" in caplog.text


@pytest.mark.parametrize("game", built_in_games(), ids=lambda game: game.id)
def test_a_seat_that_is_renamed_in_mid_game_has_its_new_name_everywhere(game):
    match = Match(game, agree(game, seed=1, names=["Quentin", "Xavier"]))
    for _ in range(8):
        match.answer(match.hint())
    match = match.renamed(0, "Ada").renamed(1, "Bo")
    while match.prompt and match.step < 80:
        labels = [item.label for item in (*match.prompt.options, *match.fields())]
        match.answer(match.hint())
        shown = str([labels, match.news, match.view(), match.prompt and match.prompt.text])
        assert "Quentin" not in shown and "Xavier" not in shown
