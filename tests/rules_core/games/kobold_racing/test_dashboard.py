"""What a person sees of their options: fixed places, prices, and where the cursor starts."""

import pytest

from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import PACK, Table, usual
from tests.rules_core.scene import Scene


def entries(table):
    return {option.id: option for option in table.prompt.listed or table.prompt.options}


@pytest.mark.parametrize(
    ("grub", "start"),
    [
        ((1, 2), "forward"),
        # Lane 2 is open from line 2 to 14.
        ((1, 2, 3), "straight-on"),
        # A wall on (9, 1), and a barrel on (5, 3).
        ((8, 1), "diagonal-down"),
        ((4, 3), "diagonal-up"),
        # Walls on (32, 3) and (32, 4).
        ((31, 4), "diagonal-down"),
    ],
)
def test_the_cursor_starts_on_the_straightest_step_that_need_not_crash(grub, start):
    assert usual(Table(grub=grub)) == start


def test_the_cursor_starts_on_an_attack_with_someone_in_range():
    assert usual(Table(grub=(1, 2, 2), skit=(1, 3))) == "action"


def test_a_turn_in_the_first_gear_opens_on_the_steering():
    table = Table(grub=(1, 2), skit=(2, 3))
    assert usual(table) == "forward"
    table.answer("forward")
    assert usual(table) == "action"


@pytest.mark.parametrize(
    ("grub", "detail"),
    [
        # A wall on (9, 1), with an item on (6, 1); a barrel on (5, 3).
        ((6, 1), "2 squares, up to a wall"),
        ((2, 3), "2 squares, up to a barrel"),
        ((4, 1), "2 squares, to draw an item"),
        ((1, 2), "2 squares straight on"),
        # An item on (35, 2), and a wall behind it.
        ((33, 2), "To an item, facing a wall"),
    ],
)
def test_a_run_says_where_it_ends(grub, detail):
    run = entries(Table(grub=grub))["straight-on"]
    assert (run.short, run.detail) == ("Go ahead", detail)


def test_the_slides_are_under_their_own_name():
    assert entries(Table(grub=(1, 2)))["side-up"].group == ("Slide",)


def test_boxed_in_at_the_start_the_cursor_never_points_at_the_wall():
    scene = Scene(GAME, players=1, seed=4)
    scene.answer("ember")
    assert usual(scene) == "lane-5"
    scene.answer("lane-1")
    assert usual(scene) == "side-down"


@pytest.mark.parametrize(("cog", "gear"), [((1, 2, 1), "shift-up"), ((1, 1, 3), "keep")])
def test_the_cursor_starts_on_the_highest_gear_that_has_a_clear_way(cog, gear):
    # Cog's gear 4 has six speed and no swerve: from (5, 1), that is into the wall on (9, 1).
    table = Table(cog=cog)
    while table.prompt.ask != "shift":
        table.answer("forward")
    assert usual(table) == gear


def test_entries_keep_their_places_and_say_why_they_are_out():
    table = Table(grub=(1, 2, 3), holding=["Bandage", "Pot Lid"])
    before = list(entries(table))
    table.answer("diagonal-up")
    assert list(entries(table)) == before
    assert {id: o.unavailable for id, o in entries(table).items() if o.unavailable} == {
        **dict.fromkeys(
            ["diagonal-up", "diagonal-down", "side-up", "side-down"], "No swerves left"
        ),
        "action": "Nobody is in range",
        "item-bandage": "You are at full health",
        "item-pot-lid": "It works by itself",
        "full-action": "Only as your turn begins",
    }


def test_each_step_gives_its_price_or_its_risk():
    steps = entries(Table(grub=(4, 1, 2), skit=(5, 1)))
    assert steps["diagonal-up"].detail == "You take up to 2 damage, and drop to gear 1"
    assert steps["forward"].detail == "You roll 5 dice, Blue rolls 2. The loser is hurt"
    assert [(c.value, c.label) for c in steps["diagonal-down"].cost] == [
        (1, "speed"),
        (1, "swerve"),
    ]


def test_each_gear_says_what_it_gives():
    table = Table(grub=(1, 2))
    table.answer("straight-on")
    gears = entries(table)
    assert gears["shift-up"].detail == "Gear 2: speed 3, 1 swerve"
    assert gears["shift-down"].unavailable == "This is the lowest gear"


def test_a_gear_that_cannot_miss_a_wall_says_so_and_so_does_the_question():
    # Cog's gear 4 has six speed and no swerve: from (5, 1), that is into the wall on (9, 1).
    table = Table(cog=(1, 1, 3))
    while table.prompt.ask != "shift":
        table.answer("forward")
    assert table.prompt.short == "Red: gear 4 would crash"
    assert entries(table)["shift-up"].detail == "Gear 4 would hit a wall"
    assert "hit" not in entries(table)["keep"].detail


def test_an_attack_names_and_marks_its_target():
    club = entries(Table(grub=(1, 2), bonk=(2, 2)))["action"]
    assert (club.detail, club.mark) == ("Attack Bonk (rival 1): 4 dice", (1, 1))


def test_a_drawn_item_says_where_it_is_kept():
    square = min(PACK.track.items, key=lambda square: square.place)
    table = Table(grub=(square.line - 1, square.lane))
    table.stack("Hot Pepper")
    table.answer("forward")
    assert table.events[-1].why == "To play it, pick Items"
    assert entries(table)["item-hot-pepper"].group == ("Items",)


def test_the_rivals_are_introduced_by_their_tokens():
    scene = Scene(GAME, players=1)
    scene.answer("ember", "lane-1")
    (rivals,) = [event for event in scene.events if event.kind == "rivals"]
    assert "4 is Will" in rivals.text and rivals.short.startswith("Carts 1 to 4")


def test_facing_a_wall_that_can_be_dodged_the_cursor_keeps_its_gear_and_says_so():
    # A wall on (9, 1).
    table = Table(grub=(6, 1))
    table.answer("forward", "forward")
    assert usual(table) == "keep" and "crash" not in table.prompt.text
    assert entries(table)["keep"].detail == "Speed 2 can dodge the wall"


def test_a_slide_that_is_the_only_safe_step_is_in_sight_and_says_why():
    table = Table(grub=(8, 1, 3), skit=(12, 2))
    slide, swerve = entries(table)["side-down"], entries(table)["diagonal-down"]
    assert (slide.usual, slide.group, slide.detail) == (True, (), "Sideways, to dodge a crash")
    assert swerve.detail == "A crash lies that way"


def test_only_the_viewers_cart_stands_out():
    table = Table(grub=(1, 2), skit=(1, 3))
    for seat, token in [(None, "R"), (1, "B")]:
        carts = [piece for piece in table.view(seat)[0].pieces if piece.token]
        assert [cart.token for cart in carts if not cart.faint] == [token]


def test_an_item_drawn_after_the_action_says_that_it_must_wait():
    table = Table(grub=(5, 1), skit=(5, 2))
    table.stack("Bomb")
    table.answer("action", 0, "forward")
    assert [e.why for e in table.events if e.kind == "item"] == ["From next turn, pick Items"]
