"""The Moon: its steps, its riders and the turns it gives."""

import pytest

from rules_core.games.blast_off import GAME
from rules_core.games.blast_off.order import TurnOrder
from tests.rules_core.games.blast_off.table import BLUE, GREEN, RED, YELLOW, Board
from tests.rules_core.scene import Scene


def test_the_moon_steps_after_every_turn_and_comes_round_again():
    board = Board(moon=23)
    board.movers(2)
    assert board.moon == 1


@pytest.mark.parametrize(
    ("orbit", "spoke", "pips", "lands"),
    [(4, 10, 4, True), (4, 10, 3, False), (9, 10, 6, True), ("M", 7, 5, True), (8, 7, 3, False)],
)
def test_the_moon_is_reached_along_a_spoke_or_from_behind(orbit, spoke, pips, lands):
    board = Board(moon=10)
    board.fly(RED, orbit, spoke)
    board.roll(pips)
    assert ("land-moon" in board.options) == lands


def test_a_moon_landing_is_carried_a_step_and_then_plays_again():
    board = Board(moon=10)
    board.fly(RED, 7, 10)
    board.roll(1)
    assert set(board.options) == {"land-moon", "along", "inward"}
    board.answer("land-moon")
    assert (board.prompt.seat, board.plans) == (RED, ["roll"])
    board.roll(3)
    assert board.marks["outward"] == (10, 11)
    board.answer("outward")
    assert (board.prompt.seat, board.moon) == (BLUE, 12)


def test_a_taken_moon_can_be_waited_for_but_not_landed_on():
    board = Board(moon=10)
    board.set_down(BLUE, "Moon")
    board.fly(RED, 6, 10)
    assert board.plans == ["roll", "wait"]
    board.roll(2)
    assert set(board.options) == {"along", "inward"}


@pytest.mark.parametrize(
    ("orbit", "spoke", "may_wait"),
    [(7, 11, True), ("M", 13, True), (8, 16, True), (8, 17, False), (9, 11, False), (7, 9, False)],
)
def test_a_craft_by_its_path_may_wait_for_the_moon_to_come(orbit, spoke, may_wait):
    board = Board(moon=10)
    board.fly(RED, orbit, spoke)
    assert ("wait" in board.plans) == may_wait


def test_the_moon_steps_after_a_waited_turn():
    board = Board(moon=10)
    board.fly(RED, 7, 12)
    board.answer("wait")
    assert (board.where(RED), board.moon, board.prompt.seat) == ((7, 12), 11, BLUE)


def green_in_the_moons_way(*rules, rider=None):
    board = Board(*rules, players=3, moon=4)
    board.fly(GREEN, "M", 5)
    if rider is not None:
        board.set_down(rider, "Moon")
    board.play()
    return board


def test_a_caught_craft_plays_twice_and_keeps_its_regular_turn():
    board = green_in_the_moons_way()
    assert board.where(GREEN) == "Moon"
    assert board.movers(5) == [GREEN, GREEN, BLUE, GREEN, RED]


def test_with_crush_landing_it_goes_home_instead():
    board = green_in_the_moons_way("crush-landing")
    assert board.where(GREEN) == "Earth"
    assert board.movers(3) == [BLUE, GREEN, RED]


@pytest.mark.parametrize(("rules", "green"), [((), ("M", 5)), (("crush-landing",), "Earth")])
def test_a_moon_with_a_rider_passes_over_or_crushes(rules, green):
    board = green_in_the_moons_way(*rules, rider=BLUE)
    assert (board.where(GREEN), board.where(BLUE), board.prompt.seat) == (green, "Moon", BLUE)


def test_the_newest_extra_turns_come_first_and_the_oldest_lapse():
    order = TurnOrder([0, 0, 0], next_regular=GREEN)
    order.grant(RED, 2, most=2)
    order.grant(BLUE, 2, most=2)
    order.grant(RED, 1, most=2)
    movers = []
    for _ in range(5):
        order.advance()
        movers.append(order.mover)
    assert movers == [RED, BLUE, BLUE, RED, GREEN]


def test_owed_turns_survive_a_return_to_earth():
    board = Board("collision-course", players=3, moon=4)
    board.fly(GREEN, "M", 5)
    board.fly(BLUE, 10, 5)
    board.play()
    board.roll(3)
    board.answer("collide-outward")
    assert (board.where(GREEN), board.prompt.seat) == ("Earth", GREEN)


def test_moon_hop_allows_two_stays_which_earn_nothing():
    board = Board("moon-hop", moon=10)
    board.fly(RED, 7, 10)
    board.roll(1)
    board.answer("land-moon", "stay")
    assert board.prompt.seat == BLUE
    board.play()
    board.answer("stay")
    board.play()
    assert (board.where(RED), board.moon, board.plans) == ("Moon", 15, ["roll"])


@pytest.mark.parametrize(("pips", "moon"), [(5, 11), (6, 12)])
def test_with_six_sixty_a_stayer_rolls_only_for_the_moon(pips, moon):
    board = Board("moon-hop", "six-sixty", moon=10)
    board.set_down(RED, "Moon")
    board.answer("stay", pips)
    assert (board.where(RED), board.moon, board.prompt.seat) == ("Moon", moon, BLUE)


@pytest.mark.parametrize(("pips", "lands"), [(2, False), (3, True)])
def test_after_turning_to_the_moon_the_old_distance_still_lands(pips, lands):
    board = Board("turning-manoeuvre", moon=10)
    board.fly(RED, 10, 10)
    board.answer("turn-inward")
    board.play()
    board.roll(pips)
    assert ("land-moon" in board.options) == lands


def test_a_turn_to_the_moon_holds_for_one_turn_only():
    board = Board("turning-manoeuvre", players=1, moon=10)
    board.fly(RED, 10, 10)
    board.answer("turn-inward")
    board.play(2)
    board.roll(6)
    assert "land-moon" not in board.options


def test_a_6_moves_the_moon_just_within_reach():
    board = Board("six-sixty", moon=10)
    board.fly(RED, "M", 5)
    board.roll(6)
    assert board.marks["land-moon"] == ("M", 11)
    board.answer("land-moon")
    assert (board.where(RED), board.moon, board.prompt.seat) == ("Moon", 12, RED)


def test_a_roller_caught_by_its_own_6_moves_and_is_then_owed_two_turns():
    board = Board("six-sixty", moon=10)
    board.fly(RED, "M", 11)
    board.roll(6)
    board.answer("outward")
    assert board.where(RED) == (13, 11)
    assert board.movers(3) == [RED, RED, BLUE]


def test_a_roller_crushed_by_its_own_6_loses_the_move():
    board = Board("six-sixty", "crush-landing", moon=10)
    board.fly(RED, "M", 11)
    board.roll(6)
    assert (board.where(RED), board.moon, board.prompt.seat) == ("Earth", 12, BLUE)


def test_crush_landing_leaves_a_deliberate_landing_alone():
    board = Board("crush-landing", moon=10)
    board.fly(RED, 7, 10)
    board.roll(1)
    board.answer("land-moon")
    assert (board.where(RED), board.prompt.seat) == ("Moon", RED)


def test_an_extra_turn_is_announced_as_one():
    board = Board("moon-hop", moon=5)
    board.fly(RED, 8, 5)
    board.roll(1)
    board.answer("land-moon")
    assert board.prompt.text == "Red's extra turn"
    board.answer("stay")
    board.play()
    assert board.prompt.text == "Red needs Venus"


def test_a_craft_that_the_moon_passed_over_can_land_once_the_rider_is_gone():
    board = Board(moon=5)
    board.fly(RED, "M", 5)
    board.roll(1)
    assert board.options[0] == "land-moon"


def test_a_hemmed_in_rider_uses_up_a_stay():
    board = Board("moon-hop", players=4, moon=5)
    board.set_down(RED, "Moon")
    for seat, place in (BLUE, ("M", 7)), (GREEN, (9, 5)), (YELLOW, (6, 5)):
        board.fly(seat, *place)
    board.roll(2)
    assert board.where(RED) == "Moon"
    board.give_turn(RED)
    board.answer("stay")
    board.give_turn(RED)
    assert board.plans == ["roll"]


@pytest.mark.parametrize("delay", ["wait", "stay-put"])
def test_a_turn_to_the_moon_lapses_in_a_turn_without_a_move(delay):
    board = Board("collision-course", players=3, moon=8)
    board.fly(BLUE, 16, 13)
    board.fly(GREEN, 13, 10)
    board.fly(RED, *((8, 10) if delay == "wait" else (16, 10)))
    board.state.craft.moon_lock = 4
    board.begin_turn()
    board.answer(*(["wait"] if delay == "wait" else [3, delay]))
    board.give_turn(RED)
    board.roll(6)
    assert "land-moon" not in board.options


def test_the_moon_starts_on_spoke_1_between_orbits_7_and_8():
    flight = Scene(GAME).state
    assert flight.sky.address(flight.moon) == "the Moon's path, spoke 1"
    assert flight.sky.ring_names[6:9] == ["7", "M", "8"]


def test_being_caught_earns_two_turns_however_many_a_pack_lets_one_be_owed():
    pack = GAME.house_pack_text().replace("most-owed-turns = 2", "most-owed-turns = 6")
    board = Board(moon=4, pack=pack)
    board.fly(BLUE, "M", 5)
    board.play()
    assert [board.state.order.mover, *board.state.order.owed] == [BLUE, BLUE]


def test_the_table_is_told_of_a_crush():
    board = Board("crush-landing", moon=4)
    board.fly(BLUE, "M", 5)
    board.play()
    assert board.events[-1].text == "The Moon crushes Blue"
