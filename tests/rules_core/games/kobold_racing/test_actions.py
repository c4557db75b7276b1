import pytest

from rules_core.games.kobold_racing.pack import FullAction, Pace
from tests.rules_core.games.kobold_racing.table import Table


def test_the_one_action_may_come_between_steps():
    table = Table(grub=(1, 2, 2), skit=(3, 1), holding=["Bomb"])
    assert "action" not in table.options
    table.answer("forward", "action")
    assert table.dice == (4, 4)
    table.answer(3)
    assert table["skit"].hp == 3
    assert table.prompt.text == "Red has 2 speed and 1 swerve left"
    assert "item-bomb" not in table.options


def test_magic_is_rolled_against_magic_defence():
    table = Table(ember=(4, 2), howl=(1, 2))
    table.answer("action")
    assert table.dice == (4, 5)


def test_a_shot_takes_the_nearest_cart_in_the_lane_and_passes_barrels():
    table = Table(fletch=(3, 3), skit=(6, 3), cog=(7, 3))
    table.answer("action", 2)
    assert (table["skit"].hp, table["cog"].hp) == (4, 7)


@pytest.mark.parametrize(
    ("fletch", "skit"), [((8, 1), (10, 1)), ((1, 2), (7, 2)), ((1, 2), (2, 3)), ((2, 2), (1, 2))]
)
def test_a_shot_needs_a_target_ahead_in_range_with_no_wall_between(fletch, skit):
    assert "action" not in Table(fletch=fletch, skit=skit).options


def test_a_near_attack_picks_one_cart_and_ignores_walls():
    table = Table(skit=(8, 1), grub=(10, 1), cog=(6, 3), howl=(5, 1))
    table.answer("action")
    assert table.options == ["seat-1", "seat-2"]
    table.answer("seat-2", 2)
    assert (table["grub"].hp, table["cog"].hp) == (10, 5)


def test_a_burst_rolls_for_each_neighbour():
    table = Table(howl=(2, 2), grub=(1, 1), skit=(3, 2), cog=(4, 2))
    table.answer("action", 1, 2)
    assert [table[name].hp for name in ("grub", "skit", "cog")] == [9, 4, 7]


def test_a_cart_that_is_out_is_no_target():
    table = Table(fletch=(1, 2), skit=(2, 2), cog=(3, 2))
    table["skit"].skips = True
    table.answer("action", 2)
    assert table["cog"].hp == 5


def test_a_full_action_must_come_before_any_step_or_action():
    table = Table(grub=(1, 2, 2))
    table.answer("forward")
    assert "full-action" not in table.options
    table = Table(grub=(1, 2), holding=["Grease"])
    table.answer("item-grease")
    assert "full-action" not in table.options


def test_charge_adds_two_collision_dice_and_uses_up_the_action():
    table = Table(grub=(1, 2, 2), skit=(4, 2))
    table.answer("full-action")
    assert table.dice == (7, 3)
    table.answer(1, 1)
    assert table.options == ["keep", "shift-up"]


def test_weave_trades_a_point_of_speed_for_any_number_of_swerves():
    table = Table(skit=(1, 1, 4))
    table.answer("full-action", *["side-down"] * 4)
    assert (table.at("skit"), table.prompt.ask) == ((1, 5), "shift")


def test_volley_shoots_even_after_a_crash():
    table = Table(fletch=(8, 1, 4), skit=(12, 3))
    table.answer("full-action", "forward", 0)
    assert table.dice == (5, 4)


def test_a_wreck_loses_the_closing_effect():
    table = Table(fletch=(8, 1, 4), skit=(12, 3), hp=1)
    table.answer("full-action", "forward", 1)
    assert (table.mover, table.prompt.ask) == ("skit", "move")


def test_blink_jumps_its_gear_over_anything_to_a_free_square():
    table = Table(ember=(13, 3, 3))
    table.answer("full-action")
    assert (table.at("ember"), table.prompt.ask) == ((16, 3), "shift")
    assert "full-action" not in Table(ember=(13, 3, 2)).options


def test_blink_can_cross_the_finish():
    table = Table(ember=(40, 1, 4))
    table.answer("full-action")
    assert table.result.winners == [0]


def test_mend_moves_two_and_heals_three():
    table = Table(howl=(1, 2, 4), hp=2)
    table.answer("full-action", "straight-on")
    assert (table.at("howl"), table["howl"].hp) == ((3, 2), 5)


def test_rocket_adds_two_speed_and_costs_two_hp():
    table = Table(cog=(1, 2, 3))
    table.answer("full-action")
    assert (table.at("cog"), table["cog"].hp) == ((7, 2), 5)


def test_an_item_square_gives_one_card_a_turn():
    table = Table(skit=(5, 1, 2))
    table.stack("Bomb", "Bomb")
    table.answer("forward", "side-down", "side-up")
    assert (table.at("skit"), table.hand("skit")) == ((6, 1), ["Bomb"])


def test_a_full_hand_or_a_push_draws_nothing():
    table = Table(grub=(5, 1), holding=["Bomb", "Grease"])
    table.answer("forward")
    assert table.hand("grub") == ["Bomb", "Grease"]
    table = Table(grub=(4, 1), skit=(5, 1))
    table.answer("forward", 1, 0)
    assert (table.at("skit"), table.hand("skit")) == ((6, 1), [])


def test_used_cards_come_back_when_the_deck_is_empty():
    table = Table(grub=(5, 1), holding=["Grease"])
    table.stack()
    table.answer("item-grease", "forward")
    assert table.hand("grub") == ["Grease"]


def test_with_no_cards_left_nothing_is_drawn():
    table = Table(grub=(5, 1))
    table.stack()
    table.answer("forward")
    assert table.hand("grub") == []


def test_a_trapped_chest_drops_a_gear_but_not_this_turns_speed():
    table = Table(grub=(5, 1, 2))
    table.stack("Trapped Chest")
    table.answer("forward")
    assert (table["grub"].gear, table.hand("grub")) == (1, [])
    assert table.prompt.text == "Red has 2 speed and 1 swerve left"


def test_a_hot_pepper_restarts_a_spent_move_but_not_a_crashed_one():
    table = Table(grub=(1, 2), holding=["Hot Pepper"])
    table.answer("straight-on", "item-hot-pepper", "straight-on")
    assert table.at("grub") == (5, 2)
    table = Table(grub=(8, 1), holding=["Hot Pepper"])
    table.answer("forward", 0)
    assert "item-hot-pepper" not in table.options


def test_grease_adds_two_swerves_and_needs_speed_left():
    table = Table(grub=(1, 2, 4), holding=["Grease"])
    table.answer("item-grease")
    assert table.prompt.text == "Red has 5 speed and 3 swerves left"
    table = Table(grub=(1, 2), holding=["Grease"])
    table.answer("straight-on")
    assert "item-grease" not in table.options


@pytest.mark.parametrize(("hp", "healed"), [(3, 7), (9, 10)])
def test_a_bandage_heals_four_up_to_full(hp, healed):
    table = Table(grub=(1, 2), holding=["Bandage"], hp=hp)
    table.answer("item-bandage")
    assert (table["grub"].hp, table.hand("grub")) == (healed, [])


def test_a_bandage_needs_lost_hp():
    assert "item-bandage" not in Table(grub=(1, 2), holding=["Bandage"]).options


def test_a_hex_doll_picks_among_the_other_carts_furthest_ahead():
    table = Table(grub=(30, 2), skit=(20, 3), cog=(20, 4), howl=(2, 2), holding=["Hex Doll"])
    table.answer("item-hex-doll")
    assert table.options == ["seat-1", "seat-2"]


@pytest.mark.parametrize(("margin", "hp", "hand"), [(1, 5, ["Pot Lid"]), (2, 6, [])])
def test_a_pot_lid_cancels_damage_of_two_or_more_but_not_the_push(margin, hp, hand):
    table = Table(grub=(1, 2), skit=(2, 2))
    table.give(table["skit"], "Pot Lid")
    table.answer("forward", margin, 0)
    assert (table["skit"].hp, table.hand("skit"), table.at("skit")) == (hp, hand, (2 + margin, 2))


def test_a_pot_lid_also_stops_the_price_of_a_rocket():
    table = Table(cog=(1, 2), holding=["Pot Lid"])
    table.answer("full-action")
    assert (table["cog"].hp, table.hand("cog")) == (7, [])


def test_a_rocket_over_the_line_wins_before_it_wrecks():
    table = Table(cog=(39, 4), hp=1)
    table.answer("full-action")
    assert (table.result.winners, table["cog"].hp) == ([0], 1)


def test_blink_draws_the_item_that_it_lands_on():
    table = Table(ember=(4, 1, 2))
    table.stack("Bomb")
    table.answer("full-action")
    assert table.hand("ember") == ["Bomb"]


def test_a_full_action_never_has_less_than_no_speed():
    assert FullAction("Crawl", extra_speed=-3).pace(Pace(2, 1)) == (0, 0)
    assert FullAction("Stand", speed=0).pace(Pace(2, 1)) == (0, 0)


def test_two_copies_of_an_item_are_one_option_and_one_is_spent():
    table = Table(grub=(1, 2), holding=["Grease", "Grease"])
    assert table.options.count("item-grease") == 1
    table.answer("item-grease")
    assert table.hand("grub") == ["Grease"]


@pytest.mark.parametrize(
    ("grub", "in_range"),
    [((1, 1), True), ((5, 5), True), ((6, 3), False), ((3, 6), False)],
)
def test_a_sling_reaches_two_lines_and_two_lanes_each_way(grub, in_range):
    assert ("action" in Table(skit=(3, 3), grub=grub).options) == in_range


def test_a_shot_backwards_takes_the_nearest_cart_behind():
    table = Table(ember=(5, 2), grub=(2, 2), cog=(3, 2), skit=(6, 2))
    table.answer("action", 1)
    assert [table[name].hp for name in ("grub", "cog", "skit")] == [10, 6, 6]


def test_a_full_action_cannot_follow_a_stop():
    table = Table(grub=(1, 2), movement="up-to-speed")
    table.answer("stop")
    assert table.options == ["keep", "shift-up"]


def test_mend_at_full_hp_only_moves():
    table = Table(howl=(1, 2))
    table.answer("full-action", "straight-on")
    assert (table.at("howl"), "heal" in table.kinds) == ((3, 2), False)


def test_grease_works_with_one_point_of_speed_left():
    table = Table(grub=(1, 2), holding=["Grease"])
    table.answer("side-down", "item-grease", "side-down")
    assert table.at("grub") == (1, 4)
