from tests.rules_core.games.kobold_racing.table import Table


def choices(table, id):
    return next(field.choices for field in table.runner.fields() if field.id == id)


def test_a_gear_corrected_before_moving_sets_the_speed():
    table = Table(grub=(1, 2))
    table.runner.correct("gear-seat-0", 4)
    assert table.prompt.text == "Red has 5 speed and 1 swerve left"


def test_a_cart_can_be_moved_in_mid_turn():
    table = Table(grub=(1, 2, 2))
    table.answer("forward")
    table.runner.correct("lane-seat-0", 6)
    table.answer("straight-on")
    assert table.at("grub") == (4, 6)


def test_a_cart_can_be_put_only_on_a_free_square():
    table = Table(grub=(13, 2), skit=(13, 4))
    assert choices(table, "lane-seat-0") == [2, 3, 5]


def test_handing_over_the_turn_gives_a_fresh_move():
    table = Table(grub=(1, 2, 4), skit=(1, 6))
    table.answer("forward")
    table.runner.correct("turn", 1)
    assert table.prompt.text == "Blue has 2 speed and 2 swerves left"


def test_a_skip_can_be_put_right():
    table = Table(grub=(1, 2), skit=(1, 6))
    table.runner.correct("skips-seat-1", "yes")
    table.answer("straight-on", "keep")
    assert table.mover == "grub"


def test_hp_runs_from_one_to_full():
    assert list(choices(Table(skit=(1, 2)), "hp-seat-0")) == [1, 2, 3, 4, 5, 6]
