"""Past games, played again from their record."""

import pytest

from firmware_py.history.records import past_games
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import Event, Match, Refusal, agree
from rules_core.engine.journal import LOST_STEP


def saved(folder, match):
    with Store(StateFolder(folder), "a test") as store:
        store.save(SavedMatch(match))
    return past_games(StateFolder(folder))


def played(game_id, **settings):
    """To its end, with what the table saw whenever a person was asked."""
    game = find_game(game_id)
    match = Match(game, agree(game, seed=2, **settings))
    seen = [match.by_seat.overview()]
    while match.prompt:
        match.answer(match.hint())
        seen.append(match.by_seat.overview())
    return match, seen


def test_each_move_shows_what_the_table_saw_and_no_secret(tmp_path):
    match, seen = played("constellations")
    with saved(tmp_path, match) as past:
        replay = past.replay(1)
        moments = replay.moments(0, len(replay), 5)
        assert [moment.overview for moment in moments] == seen
        assert replay.moments(17, 3, 5) == moments[17:20] and replay.moments(len(seen), 3, 5) == []
        assert replay.moments(0, 2, 5) == moments[:2]
    assert moments[-1].result == match.by_seat.result
    assert all(event.seats is None for moment in moments for event in moment.events)


def test_a_game_of_bots_has_a_moment_for_each_of_their_answers(tmp_path):
    match, _ = played("blast-off", players=1, bots=[0])
    with saved(tmp_path, match) as past:
        replay = past.replay(1)
        first, *_, last = replay.moments(0, len(replay), 5)
    assert match.step == 0 and len(replay) == len(match.journal[0].inputs) + 1
    assert (first.overview.standings[0].value, last.overview.standings[0].value) == (0, 8)


def test_a_lost_move_is_passed_over(tmp_path):
    match, seen = played("blast-off", players=1)
    match.journal._steps[5] = LOST_STEP
    with saved(tmp_path, match) as past:
        moments = past.replay(1).moments(0, 1000, 5)
    assert moments[5].headline == "This move cannot be shown"
    assert [moment.overview for moment in moments[10:]] == seen[10:]


def test_an_unfinished_game_is_not_replayed(tmp_path):
    game = find_game("constellations")
    with saved(tmp_path, Match(game, agree(game, seed=2))) as past, pytest.raises(Refusal):
        past.replay(1)


def test_a_secret_that_was_saved_in_its_owners_words_gets_their_name(tmp_path):
    match, _ = played("blast-off", names=["Ada"])
    match.journal[1].events.append(Event("drawn", "You drew Beta", seats=(0,)))
    with saved(tmp_path, match) as past:
        assert "Ada: You drew Beta" in [line.text for line in past.log(past.game(1))]
