import pytest

from rules_core.engine import DiceSource
from rules_core.engine.requests import explain
from tests.rules_core.games.kobold_racing.table import Table


def test_a_swerve_costs_a_point_of_speed_and_no_step_goes_back():
    table = Table(grub=(1, 2, 2))
    steps = ["diagonal-up", "forward", "diagonal-down", "side-up", "side-down"]
    assert set(table.options) == {*steps, "straight-on", "full-action"}
    table.answer("side-down")
    assert table.at("grub") == (1, 3)
    assert table.prompt.text == "Red has 2 speed and 0 swerves left"
    assert table.options == ["straight-on", "forward"]


def test_only_the_square_entered_matters():
    table = Table(grub=(1, 2), skit=(2, 2), cog=(1, 3))
    table.answer("diagonal-down")
    assert table.at("grub") == (2, 3)


@pytest.mark.parametrize(
    ("start", "end"), [((1, 2, 4), (6, 2)), ((1, 3, 4), (4, 3)), ((4, 1, 4), (6, 1))]
)
def test_straight_on_ends_with_the_speed_before_a_crash_or_on_an_item(start, end):
    table = Table(grub=start)
    table.answer("straight-on")
    assert table.at("grub") == end


def test_all_speed_must_be_spent_unless_the_table_agrees_otherwise():
    assert "stop" not in Table(grub=(1, 2)).options
    table = Table(grub=(1, 2), movement="up-to-speed")
    table.answer("forward", "stop")
    assert (table.at("grub"), table.prompt.ask) == ((2, 2), "shift")


@pytest.mark.parametrize(
    ("gear", "stick"), [(1, {"2": 1, "3": 2}), (2, {"1": 1, "2": 2, "3": 3}), (4, {"1": 3, "2": 4})]
)
def test_the_three_keys_shift_by_one_gear(gear, stick):
    table = Table(grub=(1, 2, gear))
    table.answer("straight-on")
    assert {option.key: option.value.gear for option in table.prompt.options} == stick


def test_shifting_ends_the_turn():
    table = Table(grub=(1, 2), skit=(1, 6))
    table.answer("straight-on", "shift-up")
    assert (table["grub"].gear, table.mover) == (2, "skit")


def test_grub_rams_skit_and_wins_by_three():
    table = Table(grub=(1, 2, 3), skit=(2, 2, 2))
    table.answer("forward")
    assert table.dice == (6, 3)
    table.answer(4)
    assert table.dice == (3, 3)
    table.answer(1)
    assert (table.at("skit"), table["skit"].hp, table["skit"].gear) == ((5, 2), 3, 1)
    assert (table.at("grub"), table["grub"].gear) == ((2, 2), 2)


def test_a_tie_only_drops_the_gears_and_the_mover_may_still_act_and_shift():
    table = Table(grub=(1, 2, 3), skit=(2, 2, 2))
    table.answer("forward", 2, 2)
    assert (table.at("grub"), table["grub"].hp, table["grub"].gear) == ((1, 2), 10, 2)
    assert (table.at("skit"), table["skit"].hp, table["skit"].gear) == ((2, 2), 6, 1)
    assert table.options == ["keep", "shift-down", "shift-up", "action"]


def test_a_losing_mover_is_pushed_back_the_way_it_came():
    table = Table(skit=(3, 4), grub=(4, 5))
    table.answer("diagonal-down", 0, 2)
    assert (table.at("skit"), table["skit"].hp, table.at("grub")) == ((1, 2), 4, (4, 5))


def test_a_push_stops_harmlessly_at_a_cart_or_a_barrel():
    table = Table(grub=(1, 2), skit=(2, 2), cog=(3, 2))
    table.answer("forward", 3, 0)
    assert (table.at("grub"), table.at("skit"), table["cog"].hp) == ((1, 2), (2, 2), 7)
    table = Table(grub=(2, 3), skit=(3, 3))
    table.answer("forward", 3, 0)
    assert (table.at("skit"), table["skit"].hp, table.prompt.ask) == ((4, 3), 3, "shift")


def test_a_push_into_a_wall_rolls_the_lowered_gear():
    table = Table(grub=(6, 1), skit=(7, 1, 4))
    table.answer("forward", 2, 0)
    assert table.dice == (3, 4)
    table.answer(1)
    assert (table.at("skit"), table["skit"].hp, table["skit"].gear) == ((8, 1), 3, 1)


def test_a_push_that_ends_beside_a_wall_does_not_hit_it():
    table = Table(grub=(6, 1), skit=(7, 1, 4))
    table.answer("forward", 1, 0)
    assert (table.at("skit"), table["skit"].gear, table.prompt.ask) == ((8, 1), 3, "shift")


def test_a_barrel_rolls_three_dice_and_is_smashed_if_it_loses():
    table = Table(grub=(4, 3))
    table.answer("forward", 2)
    assert table.dice == (3, 3)
    table.answer(1)
    assert table.at("grub") == (5, 3)
    assert [p.icon for p in table.view()[0].pieces if (p.x, p.y) == (4, 2)] == [None]


def test_a_barrel_that_wins_hurts_and_pushes():
    table = Table(grub=(4, 3))
    table.answer("forward", 1, 3)
    assert (table.at("grub"), table["grub"].hp, table.state.smashed) == ((2, 3), 8, [])


def test_fletch_hits_a_wall_in_top_gear():
    table = Table(fletch=(8, 1, 4))
    table.answer("forward")
    assert table.dice == (4, 4)
    table.answer(3)
    assert (table.at("fletch"), table["fletch"].hp, table["fletch"].gear) == ((8, 1), 5, 1)
    assert table.options == ["keep", "shift-up"]


def test_the_side_of_the_map_is_a_wall_that_costs_the_gears_even_with_no_hits():
    table = Table(fletch=(2, 1, 3))
    table.answer("side-up", 0)
    assert (table.at("fletch"), table["fletch"].hp, table["fletch"].gear) == ((2, 1), 8, 1)


def test_the_back_of_line_one_is_a_wall():
    table = Table(skit=(1, 2), grub=(2, 2))
    table.answer("forward", 0, 1)
    assert table.dice == (1, 4)


def test_a_crash_is_marked_and_gives_its_odds():
    # Two dice against two, each hitting 2 times in 3: they tie (1 + 16 + 16) times in 81.
    table = Table(skit=(1, 2), ember=(2, 2))
    ram = table.prompt.option("forward")
    assert (ram.label, ram.short) == ("Step forward and ram Blue", "Ram!")
    assert table.prompt.option("diagonal-up").label == "Swerve up"
    assert explain(ram.why).endswith("Win 30%, tie 41%, lose 30%")
    table.answer("forward")
    assert explain(table.prompt.why).endswith("Win 30%, tie 41%, lose 30%")


def test_a_wreck_ends_the_turn_and_costs_the_next():
    table = Table(fletch=(8, 1, 4), grub=(1, 2), hp=2, holding=["Bomb"])
    table.answer("forward", 2)
    assert (table["fletch"].hp, table["fletch"].gear, table.hand("fletch")) == (8, 1, ["Bomb"])
    table.answer("straight-on", "keep")
    assert "skip" in table.kinds
    assert table.mover == "grub"
    table.answer("straight-on", "keep")
    assert table.mover == "fletch"


def test_a_wreck_can_be_pushed_but_not_hurt():
    table = Table(grub=(1, 2), skit=(2, 2))
    table["skit"].skips = True
    table.answer("forward", 2, 0)
    assert (table.at("skit"), table["skit"].hp) == ((4, 2), 6)


def test_the_first_cart_past_the_last_line_wins_at_once():
    table = Table(grub=(39, 4, 4), skit=(12, 3))
    table.answer("straight-on")
    assert (table.result.winners, table.result.scores) == ([0], [41, 12])


def test_a_cart_pushed_over_the_line_wins():
    table = Table(grub=(39, 4), skit=(40, 4))
    table.answer("forward", 3, 0)
    assert table.result.winners == [1]


def test_a_ram_that_cannot_be_avoided_waits_with_its_odds():
    table = Table(grub=(1, 2), skit=(3, 2))
    table.runner.switch_dice(DiceSource.BOX)
    table.answer("full-action")
    assert (table.at("grub"), table.options) == ((2, 2), ["forward"])
    assert explain(table.prompt.option("forward").why).startswith("Red rolls 6 dice against 2. Win")


def test_a_step_at_a_wall_is_marked_and_no_other():
    table = Table(grub=(8, 2))
    assert [(o.label, o.short) for o in table.prompt.options if "Crash" in o.short] == [
        ("Swerve up into a wall", "Crash! ▲")
    ]


def test_each_side_of_a_collision_is_asked_for_by_name():
    table = Table(grub=(4, 3))
    table.answer("forward")
    assert table.prompt.text.startswith("Red rolls 4 dice:")
    table.answer(1)
    assert table.prompt.text.startswith("Red rolls Barrel's 3 dice:")


def test_straight_on_for_one_square_is_offered_only_beside_swerves():
    assert Table(grub=(3, 3)).options[0] == "straight-on"
    table = Table(cog=(3, 3, 4))
    assert table.options == ["forward", "full-action"]


def test_a_smashed_barrel_is_out_of_the_way_for_good():
    table = Table(grub=(4, 3), skit=(4, 2))
    table.answer("forward", 1, 0, "keep")
    table.runner.correct("line-seat-0", 9)
    table.answer("diagonal-down")
    assert table.at("skit") == (5, 3)


def test_winning_an_item_square_in_a_collision_draws_a_card():
    table = Table(grub=(5, 1), skit=(6, 1))
    table.stack("Bomb")
    table.answer("forward", 1, 0)
    assert (table.at("grub"), table.hand("grub"), table.state.deck) == ((6, 1), ["Bomb"], [])


@pytest.mark.parametrize(
    ("hits", "verdict"),
    [((1, 0), "Red wins by 1"), ((0, 1), "Blue wins by 1"), ((1, 1), "No winner")],
)
def test_a_collision_names_its_winner(hits, verdict):
    table = Table(grub=(2, 2), skit=(3, 2))
    table.answer("forward", *hits)
    assert table.events[0].text == f"Red rams Blue: {verdict}"


def test_the_others_are_ranked_by_the_line_that_they_reached():
    table = Table(grub=(40, 4), skit=(2, 2), cog=(12, 3))
    table.answer("forward")
    assert table.result.ranking == [0, 2, 1]


def test_a_wreck_is_left_in_gear_one():
    table = Table(grub=(1, 2), skit=(1, 3, 4))
    table["skit"].hp = 2
    table.answer("action", 2)
    assert (table["skit"].gear, table["skit"].hp, table["skit"].skips) == (1, 6, True)


@pytest.mark.parametrize("dice", list(DiceSource))
def test_a_wall_roll_is_shown_only_if_the_box_threw_it(dice):
    table = Table(fletch=(8, 1, 4))
    table.runner.switch_dice(dice)
    table.answer("forward", *([0] if dice is DiceSource.TABLE else []))
    wall = next(event for event in table.events if event.kind == "wall")
    assert (wall.show is not None) == (dice is DiceSource.BOX)
