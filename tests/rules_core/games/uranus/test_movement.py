"""Movement cards, the tug of war, slow zones and crashes."""

import pytest

from rules_core.engine import Text
from tests.rules_core.games.uranus.seating import Seated, hold, stock


@pytest.fixture
def scene():
    return Seated()


def test_a_direction_moves_every_ship_as_its_owner_sees_it_and_only_the_player_pays(scene):
    scene.play("Fwd x2")
    assert scene.cells == [(10, 18), (18, 10), (10, 2), (2, 10)]
    assert [player.civ.stock["fuel"] for player in scene.state.players] == [0, 2, 2, 2]


def test_a_colour_is_a_compass_heading_and_the_edge_stops_a_ship_unharmed(scene):
    scene.play("Red")
    assert scene.cells == [(11, 20), (20, 10), (11, 0), (1, 10)]
    assert scene.hearts == [2, 2, 2, 2]


def test_a_split_card_takes_the_chosen_side(scene):
    scene.play("Fwd/Left", side="left")
    assert scene.cells == [(9, 20), (20, 11), (11, 0), (0, 9)]


def test_a_wild_card_follows_the_colour_die(scene):
    scene.play("Wild", "green")
    assert scene.cells == [(10, 19), (20, 9), (10, 0), (0, 9)]


def test_the_player_pays_even_if_their_own_ship_cannot_move(scene):
    scene.play("Back x2")
    assert (scene.blue.cell, scene.blue.civ.stock["fuel"]) == ((10, 20), 0)


def test_a_card_that_cannot_be_paid_for_is_not_offered(scene):
    hold(scene.blue, fuel=1)
    scene.blue.hand = ["Fwd", "Fwd x2"]
    assert scene.begin().offered("play") == ["play:fwd"]


def test_crossing_the_belt_costs_a_heart_and_carries_a_point(scene):
    hold(scene.blue, fuel=3)
    scene.blue.cell = (10, 18)
    scene.play("Fwd x2")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((10, 17), 1)
    scene.play("Fwd")
    assert (scene.blue.cell, scene.blue.civ.hearts, stock(scene.blue)) == ((10, 16), 1, {})


def test_each_belt_cell_entered_costs_a_heart(scene):
    scene.blue.cell = (10, 17)
    scene.play("Left x2")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((9, 17), 1)


@pytest.mark.parametrize(("start", "points"), [((1, 19), 2), ((3, 16), 3), ((10, 15), 1)])
def test_deep_space_takes_two_points_and_its_belt_three(scene, start, points):
    hold(scene.blue, fuel=3)
    scene.blue.cell = start
    for _ in range(points):
        assert scene.blue.cell == start
        scene.play("Red")
    assert scene.blue.cell == (start[0] + 1, start[1])


def test_carried_points_are_lost_on_another_heading_and_at_the_turns_end(scene):
    hold(scene.blue, fuel=9)
    scene.blue.cell = (1, 19)
    for card in ("Red", "Green", "Red"):
        scene.play(card)
    scene.end_turn()
    scene.play("Red")
    assert scene.blue.cell == (1, 19)


def test_a_crash_costs_a_heart_and_stops_the_ship_before_the_rock(scene):
    scene.state.asteroids = [(10, 19), (18, 10)]
    scene.play("Fwd x2")
    assert scene.cells[:2] == [(10, 20), (19, 10)]
    assert scene.hearts == [1, 1, 2, 2]
    assert scene.state.asteroids == [(10, 19), (18, 10)]


def test_a_moon_is_a_rock_too(scene):
    scene.blue.cell = (5, 16)
    scene.play("Fwd x2")
    assert (scene.blue.cell, scene.blue.civ.hearts) == ((5, 16), 1)


def test_ships_share_cells_and_a_ship_with_no_hearts_still_moves(scene):
    scene.red.cell, scene.blue.civ.hearts = (10, 20), 0
    scene.play("Green")
    assert scene.cells[:2] == [(10, 19), (10, 19)]
    assert scene.hearts[:2] == [0, 2]


def test_being_pushed_onto_another_base_makes_contact_once(scene):
    hold(scene.blue, fuel=3)
    scene.red.cell = (9, 0)
    for card in ("Red", "Yellow", "Red"):
        scene.play(card)
    assert scene.red.civ.stock["knowledge"] == 2
    assert scene.blue.civ.stock["knowledge"] == 0


def test_an_empty_seats_base_gives_contact():
    scene = Seated(players=2)
    scene.blue.cell = (19, 10)
    scene.play("Red")
    assert scene.blue.civ.stock["knowledge"] == 2


@pytest.mark.parametrize(
    ("limit", "purple", "plays"), [("roomy", 1, 3), ("roomy", 2, 4), ("strict", 1, 1)]
)
def test_the_purple_die_limits_the_cards_played(limit, purple, plays):
    scene = Seated(play_limit=limit)
    hold(scene.blue, fuel=9)
    scene.blue.civ.purple, scene.blue.hand = purple, ["Back"] * 6
    scene.begin().answer(*["play:back"] * plays)
    assert not scene.offered("play")


def test_a_preview_shows_where_every_ship_would_end_and_changes_nothing(scene):
    scene.blue.hand, scene.blue.cell = ["Fwd x2"], (10, 18)
    scene.state.asteroids = [(18, 10)]
    option = scene.begin().prompt.option("play:fwd-x2")
    before = scene.runner.snapshot()
    (words,) = [widget for widget in option.preview() if isinstance(widget, Text)]
    assert words.lines == [
        "Blue ends at blue sector D4, with radiation damage",
        "Red ends at red sector B4, with crash damage",
        "Green ends at green sector C4",
        "Yellow ends at yellow sector C4",
    ]
    assert words.short.lines == [
        "Blue hits belt",
        "and loses 1 heart",
        "Red loses 1 heart",
        "Green 2 nearer",
        "Yellow 2 nearer",
    ]
    assert option.why() == "North to D4. You lose 1 heart. The belt has to be crossed. Hurts Red"
    assert option.leads_to() is None
    assert scene.runner.snapshot() == before


def test_one_line_tells_the_card_and_where_it_took_each_ship_that_moved(scene):
    scene.fit(scene.red, "Landing Gear")
    scene.state.asteroids, scene.green.cell = [(19, 10)], (10, 3)
    scene.play("Fwd")
    assert [event.text for event in scene.events] == [
        "Blue plays Forward",
        "Red lands on a rock",
        "Blue's Forward card moves Blue to Blue B4, Red to Red B4, "
        "Green partway south and Yellow to Yellow B4",
    ]
