"""Assist mode: few presses, and the Moon never forgotten."""

import pytest

from rules_core.engine import DiceSource, Tone
from tests.rules_core.games.blast_off.table import BLUE, GREEN, PLANETS, RED, Scorepad


def press(pad, key):
    (option,) = [o for o in pad.prompt.options if o.key == key and not o.group and o.seat is None]
    pad.answer(option.id)
    assert all(event.tone in (Tone.QUIET, Tone.PLAIN) for event in pad.events)


def test_a_turn_without_a_landing_is_one_press():
    pad = Scorepad(players=3, dice=DiceSource.BOX)
    for key, mover in ("1", RED), ("3", BLUE), ("1", GREEN), ("1", RED):
        press(pad, key)
        assert (pad.state.order.mover, pad.options[0]) == (mover, "roll")
        assert pad.prompt.text.endswith("Then move the Moon 1 space")


def test_a_turn_with_a_landing_is_two():
    pad = Scorepad(players=1, dice=DiceSource.BOX)
    for _ in PLANETS:
        press(pad, "1")
        press(pad, "2")
    assert pad.result.winners == [RED]


def test_the_roll_and_the_movers_checklist_stay_in_view():
    pad = Scorepad()
    pad.play("landed", pips=4)
    die, ticks = [widget for widget in pad.view() if widget.glance]
    assert pad.prompt.text.startswith("Red is on Venus.") and pad.labels["roll"] == "Blue rolls"
    assert die.faces == ["4"]
    assert [item.label for item in ticks.items if item.done] == ["Venus"]
    assert [item.label for item in ticks.items if item.current] == ["Mercury"]


@pytest.mark.parametrize(
    ("rules", "pips", "early"),
    [(["six-sixty"], 6, True), (["six-sixty"], 5, False), ([], 6, False)],
)
def test_a_6_under_six_sixty_recalls_the_early_step(rules, pips, early):
    pad = Scorepad(*rules)
    pad.play(pips=pips)
    assert pad.prompt.text.endswith("Move the Moon 1 space first, and 1 after") == early


def test_a_scoring_landing_shows_the_new_total():
    pad = Scorepad("planet-points", players=1)
    pad.play("landed")
    pad.play("landed")
    assert pad.events[-1].text == "Red lands on Mercury for 5 points"
    assert [widget.title for widget in pad.view() if widget.glance][-1] == "Red: 9 points"


def test_a_moon_that_has_caught_someone_is_not_moved_twice():
    pad = Scorepad()
    pad.play("caught-1")
    assert pad.prompt.text == "Red rolled 3"
    pad.play()
    assert pad.prompt.text == "Blue rolled 3. Then move the Moon 1 space"


@pytest.mark.parametrize("press", ["landed", "on-moon", "no-roll"])
def test_entries_keep_their_places(press):
    pad = Scorepad()
    pad.play()
    before = pad.options
    pad.answer(press)
    assert [option.id for option in pad.prompt.listed] == before
    assert pad.prompt.listed[1].unavailable


def test_each_key_names_the_player_it_is_for():
    pad = Scorepad()
    pad.play()
    assert pad.prompt.owner == RED
    assert [(o.key, o.label, o.short) for o in pad.prompt.options if o.key] == [
        ("1", "Blue rolls", ""),
        ("2", "Red landed on Venus", "Red landed"),
        ("3", "Blue takes a turn without rolling", "Blue waits"),
    ]


def test_a_turn_has_one_landing_at_most_and_none_without_a_roll():
    pad = Scorepad()
    pad.play("landed")
    assert not {"landed", "on-moon"} & set(pad.options)
    pad.answer("no-roll")
    assert not {"landed", "on-moon"} & set(pad.options)


def rollers(pad, turns):
    seats = []
    for _ in range(turns):
        pad.play()
        seats.append(pad.state.order.mover)
    return seats


def test_a_moon_landing_rolls_again():
    pad = Scorepad()
    pad.play("on-moon")
    assert rollers(pad, 2) == [RED, BLUE]


def test_a_caught_player_rolls_twice_before_the_order_resumes():
    pad = Scorepad(players=3)
    pad.play("caught-2")
    assert rollers(pad, 5) == [GREEN, GREEN, BLUE, GREEN, RED]


def test_nobody_is_caught_under_crush_landing():
    pad = Scorepad("crush-landing")
    pad.play()
    assert pad.options == ["roll", "landed", "no-roll", "on-moon"]


def test_the_last_landed_is_earth_when_the_tour_returns_there():
    pad = Scorepad("return-to-earth")
    pad.needs(BLUE, "Earth")
    pad.needs(RED, "Earth")
    pad.play("landed")
    assert (pad.result.scores, pad.result.winners) == ([8, 8], [RED])
