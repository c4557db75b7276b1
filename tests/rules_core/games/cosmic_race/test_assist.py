import pytest

from rules_core.engine import Dial, Mode, Tone
from rules_core.games.cosmic_race import GAME
from tests.rules_core.scene import Scene


def race(players=2, **settings):
    return Scene(GAME, mode=Mode.ASSIST, players=players, **settings).finish_set_up()


def keys(scene):
    return {option.key: option.id for option in scene.prompt.options if option.key}


def dial(scene, seat=None):
    return next(w.value for w in scene.view(seat) if isinstance(w, Dial) and w.glance)


def test_ok_stops_and_only_the_legal_speed_changes_are_on_keys():
    scene = race()
    assert (scene.options[0], keys(scene)) == ("stop", {"2": "faster", "3": "crash"})
    scene.answer("faster")
    assert keys(scene) == {"1": "slower", "2": "faster", "3": "crash"}
    scene.answer("faster")
    assert keys(scene) == {"1": "slower", "3": "crash"}


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("ending", ["stop", "crash"])
def test_a_turn_costs_one_press_and_one_for_each_speed_tile(players, ending):
    scene = race(players)
    for press in ("faster", "faster", "slower", ending):
        assert not scene.prompt.option(press).group
        scene.answer(press)
        assert [event.tone for event in scene.events] in ([Tone.QUIET], [Tone.PLAIN])
    assert (scene.prompt.ask, scene.prompt.seat) == ("turn", players - 1)


def test_the_table_sees_the_movers_dial_and_a_seat_its_own():
    scene = race()
    scene.answer("faster", "stop")
    assert (dial(scene), dial(scene, 0), dial(scene, 1)) == (1, 2, 1)


def test_a_crash_resets_the_dial_and_reminds_all_but_a_beginner_to_drop_a_star():
    scene = race(options={"beginner-1": "on"})
    scene.answer("faster", "crash", "faster", "crash")
    told = [event.text for event in scene.events if event.kind == "accident"]
    assert told == ["Red drops a star", "Blue crashes"]
    assert (dial(scene, 0), dial(scene, 1)) == (1, 1)


def test_a_ship_pushed_home_is_skipped_and_shown_in_the_order():
    scene = race(3)
    scene.answer("faster", "finished-seat-1")
    assert scene.prompt.seat == 0
    brief = scene.view()[1]
    assert brief.lines == ["Red: speed 2", "Blue: finished first", "Green: speed 1"]
    assert brief.short.lines == ["R:2", "B:1st", "G:1"]
    scene.answer("stop")
    assert scene.prompt.seat == 2


def test_only_the_last_racer_may_end_the_race():
    scene = race(3)
    scene.answer("finished-seat-0")
    assert "end-race" not in scene.options
    scene.answer("finished-seat-1", "end-race")
    assert scene.prompt.text == "Red has how many stars worth 1?"


def test_the_box_ranks_the_counted_stars_and_never_counts_more_than_exist():
    scene = race()
    scene.answer("finished-seat-1", "end-race", 5, 0, 0, 1)
    assert (scene.prompt.seat, scene.options) == (0, ["0", "1", "2"])
    scene.answer(2, 1, 2)
    assert (scene.result.scores, scene.result.winners) == ([10, 10], [1])


def test_solo_each_turn_ends_with_the_rivals_steps():
    scene = race(1, options={"rival-steps": "4"})
    scene.answer("stop")
    assert scene.events[0].text == "Red stops; rival moves 4"


def test_solo_stars_are_counted_only_after_a_win():
    won, lost = race(1), race(1)
    won.answer("finished-seat-0", 1, 1, 0, 0)
    lost.answer("finished-rival")
    assert (won.result.scores, won.result.winners) == ([3], [0])
    assert (lost.result.scores, lost.result.winners) == ([0], [])


def test_a_wrong_finisher_can_be_put_back_in_the_race():
    scene = race(3)
    scene.answer("finished-seat-1")
    scene.runner.correct("trophy-0", "gold")
    assert (scene.state.finishers, scene.prompt.seat) == ([0, 1], 2)
    scene.runner.correct("trophy-1", "racing")
    scene.answer("stop")
    assert scene.prompt.seat == 1


def test_a_miscount_can_be_corrected_while_others_count():
    scene = race()
    scene.answer("finished-seat-0", "end-race", 1, 0, 0, 0)
    scene.runner.correct("stars-0-worth-5", 1)
    scene.answer(0, 0, 0)
    assert scene.result.scores == [6, 0]
