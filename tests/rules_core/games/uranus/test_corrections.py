"""Putting the table right."""

import pytest

from rules_core.engine import Match, Mode, agree
from rules_core.games.uranus import GAME
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import RED, Seated


def at_first_move():
    match = Match(GAME, agree(GAME, seed=1, players=2))
    while match.prompt.ask != "move":
        match.answer(match.prompt.options[0].id)
    return match


def values(match):
    return {field.id: field.value for field in match.fields()}


def test_a_ship_can_be_put_anywhere_but_reaches_uranus_only_by_its_slot():
    match = at_first_move()
    match.correct("y:0", 11)
    assert 10 not in next(field.choices for field in match.fields() if field.id == "y:0")
    match.correct("slot:0", 3)
    assert "y:0" not in values(match)
    match.correct("slot:0", 0)
    assert (values(match)["x:0"], values(match)["y:0"]) == (10, 11)


def test_the_turn_can_be_handed_to_another_seat():
    match = at_first_move()
    other = 1 - match.prompt.seat
    match.correct("turn", other)
    assert (match.prompt.seat, match.prompt.ask) == (other, "move")


def choices(fields):
    return {field.id: (min(field.choices), max(field.choices)) for field in fields}


@pytest.mark.parametrize("mode", Mode)
def test_each_counter_can_be_set_within_its_track(mode):
    match = Match(GAME, agree(GAME, seed=1, mode=mode)) if mode is Mode.ASSIST else at_first_move()
    tracks = {
        "fusion": (0, 30),
        "hearts": (0, 2),
        "antitoxin": (1, 9),
        "step": (0, 9),
        "black": (1, 6),
        "purple": (1, 6),
        "points": (0, 20),
    }
    assert {track: choices(match.fields())[f"{track}:1"] for track in tracks} == tracks
    for track in tracks:
        match.correct(f"{track}:1", 2)
    assert [values(match)[f"{track}:1"] for track in tracks] == [2] * len(tracks)


def test_a_fortified_ship_can_be_given_its_third_heart():
    scene = Seated()
    scene.fit(scene.red, "Fortify")
    found = choices(scene.begin().runner.fields())
    assert (found["hearts:1"], found["slot:1"], found["x:1"]) == ((0, 3), (0, 4), (0, 20))


def test_a_corrected_ship_meets_no_hazard():
    scene = Seated().begin()
    scene.runner.correct("y:0", 17)
    scene.runner.correct("x:0", 8)
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((8, 17), 2)
    scene.runner.correct("slot:0", 0)
    assert scene.blue.cell == (8, 17)


def test_a_ship_put_on_uranus_is_out_of_hyperdrive():
    scene = Seated()
    scene.red.in_hyperdrive = True
    scene.begin().runner.correct("slot:1", 2)
    assert (scene.red.cell, scene.red.civ.slot, scene.red.in_hyperdrive) == ((10, 10), 2, False)


def test_a_turn_handed_over_starts_afresh_in_phase_one():
    scene = Seated()
    scene.state.turn.plays = 3
    scene.begin(Stage.PRODUCE).runner.correct("turn", 0)
    assert (scene.prompt.ask, scene.state.turn.plays) == ("produce", 3)
    scene.runner.correct("turn", RED)
    assert (scene.prompt.ask, scene.prompt.seat, scene.state.turn.plays) == ("move", RED, 0)


def test_assist_mode_hands_over_a_turn_but_not_the_market():
    match = Match(GAME, agree(GAME, seed=1, mode=Mode.ASSIST))
    assert "turn" not in values(match)
    match.answer("done")
    other = 1 - values(match)["turn"]
    match.correct("turn", other)
    assert match.prompt.text.startswith(match.setup.names[other])
