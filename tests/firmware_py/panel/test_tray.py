"""The dice tray and the lots, by the panel's keys."""

from firmware_py.table.actions import Begin
from firmware_py.table.tray import Hold, Throw
from rules_core.catalog import find_game
from rules_core.engine import Match, settings_for


def lying(box):
    return box.front_end.page.tray.lying


def test_a_roll_is_built_with_four_keys_and_repeated_with_one(build_box):
    box = build_box("adafruit-bonnet")
    box.pick("Dice tray", "Build a roll", "d8", "4", "Keep or drop", "Drop lowest", "1")
    box.pick("Add a number", "+3", "Throw")
    faces = sorted(map(int, lying(box).faces))
    assert box.shows("4d8dl1+3") and box.shows(f"({faces[0]})")
    assert box.shows(f"={sum(faces[1:]) + 3}")
    box.press("ok")
    assert box.shows("Throw 2") and sorted(map(int, lying(box).faces)) != faces
    assert box.clipped == []


def test_favourites_and_the_last_roll_are_there_after_a_restart(box):
    box.pick("Dice tray", "d20", "More", "Favourite", "Other dice", "d12")
    [face] = lying(box).faces
    box.restart()
    box.pick("Dice tray")
    assert box.shows("d12") and face in box.text
    box.press("back")
    assert box.shows("[1] d20: favourite") and box.shows("[2] d12: recent")


def test_a_sheets_dice_come_first_and_some_can_be_held(box):
    box.perform(Throw("d20"))
    pad = find_game("score-pad")
    box.perform(Begin(settings_for(pad, seed=1, pack=pad.packs["yacht"].read_text("utf-8"))))
    box.hold_back()
    box.pick("Dice tray")
    assert box.cursor == "5d6: this game"
    box.press("ok")
    first = lying(box).faces
    box.pick("Hold")
    box.press("ok", "next", "next", "ok")
    box.pick("Throw")
    second = lying(box).faces
    assert box.shows(f"[{first[0]}] {second[1]} [{first[2]}]") and second != first
    box.pick("Throw all")
    assert box.shows("Hold which?") and box.shows("Throw 1")
    box.pick("Done")
    assert not box.front_end.has_a_menu_open


def test_the_tray_does_not_touch_a_games_dice(box):
    box.start("blast-off")
    untouched = Match(box.match.game, box.match.settings)
    box.hold_back()
    box.pick("Dice tray", "d6", "Again", "More", "Done")
    box.pick("Roll")
    untouched.answer("roll")
    assert box.match.prompt.text == untouched.prompt.text and box.match.rev == untouched.rev


def test_any_roll_fits_the_screen_and_can_be_held(box):
    box.pick("Dice tray", "2d6")
    rolls = ["12d1000+1000000", "2d[1,1]!", "1000d6", "30colour", f"3d[{'w' * 40},b]", "7d20>=9"]
    for sheet in ("Again", "Holding 1"):
        for dice in rolls:
            box.perform(Throw(dice))
            box.perform(Hold((0,)))
            assert box.shows(sheet) and box.clipped == []
        box.press("2")


def test_who_goes_first_among_people_who_count_off(box):
    box.pick("Who goes first", "3", "Draw who is first")
    first, second, third = box.front_end.page.tray.drawn.order
    assert {first, second, third} == {"Player 1", "Player 2", "Player 3"}
    assert box.shows(f"{first} Then {second} and {third}")


def test_teams_are_drawn_among_those_who_play(box):
    names = ["Ada", "Bo", "Cy", "Di", "Ed"]
    (box.folder.path / "names.txt").write_text("\n".join(names))
    box.pick("Who goes first", "Who plays", "Bo", "Done", "Draw teams", "2 teams")
    assert [name for name in names if not box.shows(name)] == ["Bo"]
    assert box.shows("Team 2:") and box.clipped == []
