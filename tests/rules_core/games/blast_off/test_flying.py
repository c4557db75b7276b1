"""Blasting off, flying and landing on planets."""

import pytest

from rules_core.engine import DiceSource, Mode, Tone
from rules_core.games.blast_off import GAME
from tests.rules_core.games.blast_off.table import BLUE, GREEN, RED, YELLOW, Board
from tests.rules_core.scene import Scene


def test_any_seat_may_be_drawn_to_go_first():
    firsts = {Scene(GAME, mode=Mode.REFEREE, players=4, seed=s).prompt.seat for s in range(30)}
    assert firsts == {RED, BLUE, GREEN, YELLOW}


def test_play_goes_round_the_table():
    assert Board(players=3).movers(4) == [RED, BLUE, GREEN, RED]


def test_a_roll_takes_the_screen_and_then_asks_for_a_move():
    board = Board()
    board.fly(RED, 10, 20)
    board.roll(4)
    (roll,) = board.events
    assert (roll.kind, roll.text, roll.tone) == ("roll", "Red rolls 4", Tone.LOUD)
    assert roll.show.faces == ["4"]
    assert (board.prompt.ask, board.prompt.text) == ("move", "Red rolled 4")
    assert board.marks == {"along": (10, 24), "outward": (14, 20), "inward": (7, 20)}


def test_the_box_waits_for_a_press_before_it_rolls():
    board = Board(dice=DiceSource.BOX)
    assert (board.prompt.text, board.options) == ("Red needs Venus", ["roll"])


def test_a_blast_off_takes_any_spoke_from_four_lists_of_six():
    board = Board()
    board.roll(3)
    groups = [option.group for option in board.prompt.options if option.group]
    quarters = ["Upper right", "Lower right", "Lower left", "Upper left"]
    assert groups == [("Other ways", quarter) for quarter in quarters for _ in range(6)]
    board.answer("spoke-17")
    assert board.where(RED) == (3, 17)


def test_the_first_way_off_earth_is_the_goals_spoke():
    board = Board()
    board.roll(3)
    assert (board.options[0], board.labels["outward"]) == ("outward", "Blast off towards Venus")
    assert board.marks["outward"] == (3, 2)


def test_a_blast_off_can_land_on_mercury():
    board = Board("turning-manoeuvre")
    board.needs(RED, "Mercury")
    board.roll(5)
    assert board.options[0] == "land-mercury"
    assert "spoke-6" not in board.options


def test_a_4_lands_on_mars_from_three_steps_away():
    board = Board()
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(4)
    assert board.marks == {"land-mars": (11, 9), "along": (8, 13), "inward": (5, 9)}
    board.answer("land-mars")
    assert (board.where(RED), board.state.goal(RED)) == ("Mars", "Jupiter")


def test_a_2_falls_short_of_mars_and_counts_the_moons_path_as_a_step():
    board = Board()
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(2)
    assert board.marks == {"along": (8, 11), "outward": (10, 9), "inward": (7, 9)}


def test_labels_say_what_each_move_leaves_to_do_with_the_least_first():
    board = Board()
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(2)
    # Along overshoots: 22 spokes round, and 3 orbits out.
    assert [(option.short, option.detail) for option in board.prompt.options] == [
        ("Outward", "Then any roll can land"),
        ("Inward", "Then roll 5 or more to land"),
        ("Clockwise", "Ends 25 steps from Mars"),
    ]


@pytest.mark.parametrize(("orbit", "options"), [(3, "outward"), (14, "inward")])
def test_a_move_may_not_overrun_the_board(orbit, options):
    board = Board()
    board.fly(RED, orbit, 20)
    board.roll(3)
    assert set(board.options) == {"along", options}


def test_a_craft_passes_over_others_but_may_not_stop_on_one():
    board = Board(players=3)
    board.fly(BLUE, 10, 23)
    board.fly(GREEN, 11, 21)
    board.fly(RED, 10, 21)
    board.roll(2)
    assert set(board.options) == {"outward", "inward"}


def test_a_lone_move_is_made_without_asking():
    board = Board()
    board.fly(BLUE, 13, 10)
    board.fly(RED, 16, 10)
    board.roll(3)
    assert (board.where(RED), board.prompt.seat) == ((16, 13), BLUE)


def hemmed_in(*rules):
    board = Board(*rules, players=3)
    board.fly(BLUE, 16, 13, needs="Mars")
    board.fly(GREEN, 13, 10)
    board.fly(RED, 16, 10)
    board.roll(3)
    return board


def test_a_hemmed_in_craft_loses_only_this_turn():
    board = hemmed_in()
    assert (board.where(RED), board.moon) == ((16, 10), 15)
    assert board.movers(3) == [BLUE, GREEN, RED]


def test_a_collision_is_never_forced():
    board = hemmed_in("collision-course")
    assert board.options == ["stay-put", "collide-along", "collide-inward"]


def test_a_collision_sends_both_home_with_their_checklists():
    board = hemmed_in("collision-course")
    board.answer("collide-along")
    assert [board.where(seat) for seat in (RED, BLUE, GREEN)] == ["Earth", "Earth", (13, 10)]
    assert board.state.goal(BLUE) == "Mars"


def test_a_craft_on_a_planets_space_can_be_rammed_by_one_that_could_land():
    board = Board("collision-course")
    board.fly(BLUE, 9, 2)
    board.fly(RED, 11, 2)
    board.roll(2)
    assert board.options == ["land-venus", "outward", "along", "collide-inward"]


def test_a_craft_with_a_free_move_may_not_stay_put():
    board = Board("collision-course")
    board.fly(BLUE, 16, 13)
    board.fly(RED, 16, 10)
    board.roll(3)
    assert board.options == ["inward", "collide-along"]


def test_a_landed_craft_fills_no_space_and_cannot_be_rammed():
    board = Board("collision-course")
    board.set_down(BLUE, "Mars")
    board.fly(RED, 11, 7)
    board.roll(2)
    board.answer("along")
    assert (board.where(RED), board.where(BLUE)) == ((11, 9), "Mars")


@pytest.mark.parametrize("pips", range(1, 7))
def test_from_beside_venus_every_roll_can_land(pips):
    board = Board()
    board.fly(RED, 10, 2)
    board.roll(pips)
    assert board.options[0] == "land-venus"


def test_a_craft_on_the_planets_space_does_not_bar_a_landing():
    board = Board()
    board.fly(BLUE, 9, 2)
    board.fly(RED, 10, 2)
    board.roll(1)
    assert "land-venus" in board.options


@pytest.mark.parametrize("needs", ["Venus", "Jupiter"])
def test_any_planet_but_the_next_is_only_flown_over(needs):
    board = Board()
    board.fly(RED, 10, 9, needs=needs)
    board.roll(1)
    assert set(board.options) == {"along", "outward", "inward"}


def test_a_landed_craft_must_leave_from_where_it_landed():
    board = Board(players=1)
    board.fly(RED, 10, 2)
    board.roll(6)
    board.answer("land-venus")
    assert board.plans == ["roll"]
    board.roll(1)
    assert board.marks["along"] == (9, 3)


def test_a_landed_craft_with_no_move_stays_and_scores_nothing():
    board = Board("planet-points", players=3)
    board.fly(BLUE, 15, 2)
    board.fly(GREEN, 12, 23)
    board.set_down(RED, "Neptune", needs="Pluto")
    board.roll(3)
    assert (board.where(RED), board.state.score(RED), board.prompt.seat) == ("Neptune", 0, BLUE)


def test_two_craft_queue_for_uranus():
    board = Board(players=4)
    board.set_down(YELLOW, "Uranus", needs="Neptune")
    board.fly(BLUE, 14, 19, needs="Uranus")
    board.fly(GREEN, 15, 20, needs="Uranus")
    board.give_turn(BLUE)
    assert board.plans == ["roll", "wait"]
    board.answer("wait")
    board.roll(2)
    assert "land-uranus" not in board.options

    board.give_turn(YELLOW)
    board.play(3)
    board.give_turn(BLUE)
    assert board.plans == ["roll"]
    board.roll(6)
    board.answer("land-uranus")
    assert (board.prompt.seat, board.plans) == (GREEN, ["roll", "wait"])


@pytest.mark.parametrize(
    ("orbit", "spoke", "may_wait"),
    [(11, 3, True), (11, 2, False), (6, 9, True), (5, 9, False), (11, 10, False), (10, 8, False)],
)
def test_waiting_needs_a_taken_planet_within_six_straight_steps(orbit, spoke, may_wait):
    board = Board()
    board.set_down(BLUE, "Mars")
    board.fly(RED, orbit, spoke, needs="Mars")
    assert ("wait" in board.plans) == may_wait


def test_turning_to_face_mars_takes_a_turn_and_then_a_4_lands():
    board = Board("turning-manoeuvre")
    board.fly(RED, 8, 9, needs="Mars")
    assert board.labels == {"roll": "Roll", "turn-outward": "Turn to face Mars"}
    board.answer("turn-outward")
    assert (board.where(RED), board.prompt.seat) == ((8, 9), BLUE)
    board.play()
    assert board.plans == ["roll"]
    board.roll(4)
    assert "land-mars" in board.options


def test_without_turning_a_4_stops_over_mars_and_any_roll_then_lands():
    board = Board("turning-manoeuvre", players=1)
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(4)
    assert board.marks == {"along": (8, 13), "outward": (12, 9), "inward": (5, 9)}
    board.answer("outward")
    board.roll(5)
    assert "land-mars" in board.options


def test_a_craft_faces_the_way_it_last_flew():
    board = Board("turning-manoeuvre", players=1)
    board.fly(RED, 8, 9, needs="Mars")
    board.roll(1)
    board.answer("outward")
    board.roll(2)
    assert "land-mars" in board.options


def test_a_clockwise_landing_needs_no_turn():
    board = Board("turning-manoeuvre")
    board.fly(RED, 11, 7, needs="Mars", facing="inward")
    board.roll(2)
    assert "land-mars" in board.options


def test_a_craft_may_turn_towards_a_taken_planet():
    board = Board("turning-manoeuvre")
    board.set_down(BLUE, "Mars")
    board.fly(RED, 14, 9, needs="Mars")
    assert board.plans == ["roll", "turn-inward", "wait"]


def test_a_flight_from_earth_is_a_blast_off_and_later_ones_are_moves():
    board = Board(players=1)
    board.play()
    assert board.kinds == ["blast-off", "moon"]
    board.play()
    assert board.kinds == ["move", "moon"]


@pytest.mark.parametrize(("players", "told"), [(1, ["goal"]), (2, ["goal", "first-player"])])
def test_lots_are_drawn_only_among_rivals(players, told):
    assert Scene(GAME, players=players).kinds == told


BOARD_RULINGS = {"stay-put", "shared-planets", "inward-to-land", "wait-anywhere"}


@pytest.mark.parametrize(
    ("players", "mode", "left_out"),
    [
        (2, Mode.REFEREE, set()),
        (1, Mode.REFEREE, {"collision-course", "stay-put", "shared-planets", "head-start"}),
        (4, Mode.ASSIST, {"collision-course", "turning-manoeuvre", "moon-hop"} | BOARD_RULINGS),
    ],
)
def test_a_table_is_offered_only_the_options_that_matter_to_it(players, mode, left_out):
    assert list(GAME.player_counts) == [1, 2, 3, 4]
    assert {option.id for option in GAME.options if not option.matters(players, mode)} == left_out


def test_on_the_way_home_a_label_counts_the_steps_to_earth():
    board = Board("return-to-earth")
    board.fly(RED, 7, 10, needs="Earth")
    board.roll(1)
    assert board.details == {
        "inward": "Then roll 6 to land",
        "along": "Ends 7 steps from Earth",
        "outward": "Ends 8 steps from Earth",
    }


def test_a_blast_off_names_the_planets_on_its_spokes_and_any_craft_to_ram():
    board = Board("collision-course")
    board.fly(BLUE, 3, 2)
    board.roll(3)
    labels = [board.labels[f"spoke-{spoke}"] for spoke in (1, 2, 6)]
    assert labels == [
        "Blast off along spoke 1",
        "Blast off along spoke 2, and ram Blue",
        "Blast off along spoke 6, towards Mercury",
    ]
    assert "outward" not in board.options


def test_a_label_counts_the_steps_to_the_goal_and_not_to_a_nearer_planet():
    board = Board()
    board.fly(RED, 11, 7)
    board.roll(1)
    assert board.details["along"] == "Closest way: 20 steps to go"


def test_the_cursor_starts_on_a_turn_towards_the_goal():
    board = Board("turning-manoeuvre")
    board.fly(RED, 8, 9, needs="Mars")
    assert [option.id for option in board.prompt.options if option.usual] == ["turn-outward"]


def test_the_cursor_starts_on_stay_put_where_every_flight_would_miss_the_goal():
    board = Board("stay-put")
    board.fly(BLUE, 7, 2)
    board.fly(RED, 4, 2)
    board.roll(3)
    assert [option.id for option in board.prompt.options if option.usual] == ["stay-put"]
