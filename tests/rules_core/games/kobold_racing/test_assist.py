from rules_core.engine import DiceSource, Mode, Tone
from rules_core.engine.requests import explain
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.table import dice_asked
from tests.rules_core.scene import Scene

RED, BLUE = 0, 1


def table():
    """Red starts, with weight 3, defence 4 and four gears. Blue has 1, 5 and two gears."""
    scene = Scene(GAME, mode=Mode.ASSIST)
    scene.answer(3, 4, 4, 1, 5, 2, 3, 4, 3, 0)
    return scene


def gears(scene):
    return [player.gear for player in scene.state.players]


def widget(scene, title, seat=None):
    return next(widget for widget in scene.view(seat) if widget.title == title)


def test_a_shift_ends_the_turn_and_the_npcs_share_the_last():
    scene = table()
    scene.answer("shift-up", "shift-up")
    assert (gears(scene), scene.prompt.ask) == ([2, 2], "npcs")
    scene.answer("done", "shift-down")
    assert (gears(scene), scene.prompt.seat) == ([1, 2], BLUE)
    assert "shift-up" not in scene.options


def test_each_player_has_their_own_same_roll():
    scene = table()
    scene.answer("new-roll", 5, 4, 2, "keep")
    assert "same-roll" not in scene.options
    scene.answer("keep", "done", "same-roll")
    assert dice_asked(scene) == (5, 4)


def test_a_roll_shows_its_dice_with_the_hits_marked():
    scene = table()
    scene.runner.switch_dice(DiceSource.BOX)
    scene.answer("new-roll", 12, 5)
    dice = scene.view()[0]
    assert len(dice.faces) == 12
    assert dice.hits == [face in "56" for face in dice.faces]
    assert f"{sum(dice.hits)} hit" in scene.events[-1].text


def test_a_collision_rolls_both_sides_and_drops_both_gears():
    scene = table()
    scene.answer("shift-up", "shift-up", "done", "collide", "seat-1")
    assert dice_asked(scene) == (5, 3)
    scene.answer(4)
    assert dice_asked(scene) == (3, 3)
    scene.answer(1)
    assert (gears(scene), scene.events[-1].text) == (
        [1, 1],
        "Blue takes 3 damage, and is pushed 3 squares",
    )


def test_every_collision_gives_its_odds_first():
    # Two dice against one, each hitting 2 times in 3: 16, 9 and 2 in 27.
    scene = table()
    scene.answer("keep", "collide")
    assert all("Win " in explain(option.why) for option in scene.prompt.options)
    assert explain(scene.prompt.option("obstacle-1").why).endswith("Win 59%, tie 33%, lose 7%")


def test_a_wall_rolls_the_gear_against_defence_and_leaves_gear_one():
    scene = table()
    scene.answer("set-gear", "seat-1", 2, "wall", "seat-1")
    assert dice_asked(scene) == (2, 5)
    scene.answer(0)
    assert gears(scene) == [1, 1]


def test_a_skipped_turn_is_passed_over_once():
    scene = table()
    scene.answer("skip", "seat-1")
    assert widget(scene, "Gears").lines == ["Red: gear 1", "Blue: gear 1, skips a turn"]
    assert widget(scene, "Gears").short.lines == ["Red: 1", "Blue: out"]
    scene.answer("keep")
    assert scene.prompt.ask == "npcs"
    scene.answer("done", "keep")
    assert scene.prompt.seat == BLUE


def test_the_npc_screen_gives_the_speed_table():
    scene = table()
    scene.answer("keep", "keep")
    rows = [(row.name, *row.values) for row in widget(scene, "Rivals' moves").rows]
    assert rows == [
        ("0 players ahead", "2", "1"),
        ("1 player ahead", "3", "1"),
        ("2 or 3 players ahead", "3", "2"),
        ("4 or more players ahead", "4", "2"),
    ]


def test_an_npc_attacks_with_its_own_dice():
    scene = table()
    scene.answer("keep", "keep", "attack-npc-bonk", 5)
    assert dice_asked(scene) == (4, 5)


def test_an_npc_that_loses_by_two_sits_out_one_round():
    scene = table()
    scene.answer("collide", "npc-bonk", 2, 0, "keep", "keep")
    assert "Bonk" in scene.prompt.text
    assert "attack-npc-bonk" not in scene.options
    scene.answer("done", "keep", "keep")
    assert "attack-npc-bonk" in scene.options


def test_an_npc_spun_out_on_its_own_turn_sits_out_the_next():
    scene = table()
    scene.answer("keep", "keep", "collide", "npc-bonk")
    assert scene.options == ["seat-0", "seat-1"]
    scene.answer("seat-0", 0, 2, "done", "keep", "keep")
    assert "attack-npc-bonk" not in scene.options
    scene.answer("done", "keep", "keep")
    assert "attack-npc-bonk" in scene.options


def test_a_seat_sees_its_own_dial():
    scene = table()
    scene.answer("shift-up")
    assert [widget(scene, "Gear", seat).value for seat in (None, RED, BLUE)] == [1, 2, 1]


def test_the_table_says_who_finished():
    for cart, winners in [("seat-1", [BLUE]), ("npc-will", [])]:
        scene = table()
        scene.answer("finished", cart)
        assert scene.result.winners == winners


def test_an_npc_ram_at_the_only_player_waits_with_its_odds():
    scene = Scene(GAME, mode=Mode.ASSIST, players=1, dice=DiceSource.BOX)
    scene.answer(3, 4, 4, "keep", "collide", "npc-bonk")
    assert "4 dice against 4. Win" in explain(scene.prompt.option("seat-0").why)


def test_with_every_npc_spun_out_only_a_player_can_collide():
    scene = table()
    for npc in ("bonk", "twang", "arcane", "will"):
        scene.answer("skip", f"npc-{npc}")
    assert "collide" in scene.options
    scene.answer("keep", "keep")
    assert "collide" not in scene.options


def test_a_roll_takes_one_to_twelve_dice_and_a_dc_from_two_to_six():
    scene = table()
    scene.answer("new-roll")
    assert scene.options == [str(dice) for dice in range(1, 13)]
    scene.answer(3)
    assert sorted(scene.options) == list("23456")


def test_the_mover_stands_first_in_a_list_of_carts():
    scene = table()
    scene.answer("keep", "wall")
    assert scene.options[:2] == ["seat-1", "seat-0"]


def test_an_npc_that_takes_two_from_a_wall_spins_out():
    scene = table()
    scene.answer("wall", "npc-will")
    assert dice_asked(scene) == (2, 3)
    scene.answer(2)
    assert "spin-out" in scene.kinds


def test_a_roll_gives_way_to_the_dial_at_the_next_entry():
    scene = table()
    scene.answer("collide", "seat-1", 2, 0)
    assert scene.view()[0].lines == ["Red wins by 2"]
    scene.answer("keep")
    assert scene.view()[0].title == "Gear"


def test_a_sheet_can_be_corrected_but_no_top_gear_below_the_gear():
    scene = table()
    scene.answer("set-gear", "seat-0", 3)
    choices = {field.id: list(field.choices) for field in scene.runner.fields()}
    assert choices["top-gear-seat-0"] == [3, 4, 5, 6]
    assert choices["gear-seat-0"] == [1, 2, 3, 4]
    assert choices["weight-seat-0"] == [0, 1, 2, 3, 4, 5, 6]


def lasting(scene):
    return [event.text for event in scene.events if event.tone is Tone.LASTING]


def test_damage_to_copy_to_a_sheet_waits_and_a_miss_does_not():
    scene = table()
    scene.answer("wall", "seat-0", 1)
    assert lasting(scene) == ["Red takes 1 damage"]
    scene.answer("wall", "seat-0", 0)
    assert lasting(scene) == []
    scene.answer("collide", "npc-bonk", 2, 0)
    assert lasting(scene) == ["Bonk takes 2 damage, and is pushed 2 squares"]


def test_a_spun_out_npc_keeps_its_place_among_the_attacks():
    scene = table()
    scene.answer("skip", "npc-bonk", "keep", "keep")
    attacks = [(o.label, o.unavailable) for o in scene.prompt.listed if o.group == ("Attack",)]
    assert attacks == [("Bonk", "Bonk is spun out"), ("Twang", ""), ("Arcane", ""), ("Will", "")]
